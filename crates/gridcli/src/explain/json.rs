//! One case as a line of JSON, streamed: a route can have tens of millions of cells.

use std::fmt::{self, Display};
use std::io::{self, Write};

use gridio::Cell;

use super::destination::Destination;

/// An object that is being written.
pub struct Json<'a>(&'a mut Destination);

impl<'a> Json<'a> {
    pub(super) fn object(
        out: &'a mut Destination,
        case: u64,
        answer: &impl Display,
        fields: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        write!(out, r#"{{"case":{case},"answer":{}"#, serde_json::Value::from(answer.to_string()))?;
        let mut json = Self(out);
        fields(&mut json)?;
        json.0.write_all(b"}\n")
    }

    /// Adds a list of numbers.
    pub fn numbers(&mut self, name: &str, numbers: impl Iterator<Item = u64>) -> io::Result<()> {
        write!(self.0, r#","{name}":"#)?;
        list(self.0, numbers, |out, number| {
            out.write_all(itoa::Buffer::new().format(number).as_bytes())
        })
    }

    /// Adds a list of cells.
    pub fn cells(&mut self, name: &str, cells: impl Iterator<Item = Cell>) -> io::Result<()> {
        write!(self.0, r#","{name}":"#)?;
        cell_list(self.0, cells)
    }

    /// Adds a list of lists of cells.
    pub fn routes(&mut self, name: &str, routes: &[Vec<Cell>]) -> io::Result<()> {
        write!(self.0, r#","{name}":"#)?;
        list(self.0, routes.iter(), |out, route| cell_list(out, route.iter().copied()))
    }
}

impl fmt::Debug for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Json").finish_non_exhaustive()
    }
}

fn list<T>(
    out: &mut Destination,
    items: impl Iterator<Item = T>,
    mut write_item: impl FnMut(&mut Destination, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    items.enumerate().try_for_each(|(index, item)| {
        if index > 0 {
            out.write_all(b",")?;
        }
        write_item(out, item)
    })?;
    out.write_all(b"]")
}

/// A wait repeats a cell many times, so the last one's text is kept.
fn cell_list(out: &mut Destination, cells: impl Iterator<Item = Cell>) -> io::Result<()> {
    let (mut last, mut text, mut digits) = (None, String::new(), itoa::Buffer::new());
    list(out, cells, |out, cell| {
        if last.replace(cell) != Some(cell) {
            text.clear();
            for (sign, number) in [('[', cell.x), (',', cell.y)] {
                text.push(sign);
                text.push_str(digits.format(number));
            }
            text.push(']');
        }
        out.write_all(text.as_bytes())
    })
}
