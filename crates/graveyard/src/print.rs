//! Maps to text.

use std::fmt;

use crate::{Hole, Map};

/// One case, without the `0 0` that ends an input.
pub(crate) struct Case<'a>(pub &'a Map);

impl fmt::Display for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(map) = self;
        writeln!(f, "{} {}", map.size().width(), map.size().height())?;
        writeln!(f, "{}", map.gravestones().count())?;
        map.gravestones().iter().try_for_each(|cell| writeln!(f, "{} {}", cell.x, cell.y))?;
        writeln!(f, "{}", map.holes().len())?;
        map.holes().iter().try_for_each(|Hole { from, to, time }| {
            writeln!(f, "{} {} {} {} {time}", from.x, from.y, to.x, to.y)
        })
    }
}

/// A whole contest input, with this as its one case.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}0 0", Case(self))
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |Hole { from, to, time }: &Hole| format!("{from} to {to} in {time} s");
        f.debug_struct("Map")
            .field("size", &format_args!("{}", self.size()))
            .field("gravestones", &format_args!("{:?}", self.gravestones()))
            .field("holes", &self.holes().iter().map(describe).collect::<Vec<_>>())
            .finish()
    }
}
