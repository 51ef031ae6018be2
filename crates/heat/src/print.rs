//! Maps to text.

use std::borrow::Cow;
use std::fmt;

use crate::Map;

/// A whole contest input.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [cooling, heating] = self.rates;
        writeln!(f, "{} {}\n{cooling} {heating}", self.size().height(), self.size().width())?;
        rows(self).try_for_each(|row| writeln!(f, "{row}"))
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = rows(self).collect();
        f.debug_struct("Map").field("weather", &self.weather()).field("rows", &rows).finish()
    }
}

fn rows(map: &Map) -> impl Iterator<Item = Cow<'_, str>> {
    map.symbols.rows().map(String::from_utf8_lossy)
}
