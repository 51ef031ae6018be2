//! Maps to text.

use std::borrow::Cow;
use std::fmt;

use crate::Map;

/// One case, without the count that opens an input.
pub(crate) struct Case<'a>(pub &'a Map);

impl fmt::Display for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.0.size().height(), self.0.size().width())?;
        rows(self.0).try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// A whole contest input, with this as its one case.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1\n{}", Case(self))
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Map").field("rows", &rows(self).collect::<Vec<_>>()).finish()
    }
}

fn rows(map: &Map) -> impl Iterator<Item = Cow<'_, str>> {
    map.symbols.rows().map(String::from_utf8_lossy)
}
