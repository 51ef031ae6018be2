//! One case as a line of JSON, streamed: a route can have tens of millions of cells.

use std::fmt::Display;
use std::io::{self, Write};

use gridio::Cell;

/// An object that is being written.
#[derive(Debug)]
pub struct Json<W>(W);

impl<W: Write> Json<W> {
    pub(crate) fn object(
        mut out: W,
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
        list(&mut self.0, numbers, |out, number| {
            out.write_all(itoa::Buffer::new().format(number).as_bytes())
        })
    }

    /// Adds a list of cells.
    pub fn cells(&mut self, name: &str, cells: impl Iterator<Item = Cell>) -> io::Result<()> {
        write!(self.0, r#","{name}":"#)?;
        cell_list(&mut self.0, cells)
    }

    /// Adds a list of lists of cells.
    pub fn routes(&mut self, name: &str, routes: &[Vec<Cell>]) -> io::Result<()> {
        write!(self.0, r#","{name}":"#)?;
        list(&mut self.0, routes.iter(), |out, route| cell_list(out, route.iter().copied()))
    }
}

fn list<W: Write, T>(
    out: &mut W,
    items: impl Iterator<Item = T>,
    mut write_item: impl FnMut(&mut W, T) -> io::Result<()>,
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
fn cell_list(out: &mut impl Write, cells: impl Iterator<Item = Cell>) -> io::Result<()> {
    let mut last = None;
    let mut text = String::new();
    let mut digits = itoa::Buffer::new();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_is_one_line_and_text_stays_text() {
        let (mut out, cells) = (Vec::new(), [(1, 2), (1, 2), (10, 0)].map(Cell::from));
        Json::object(&mut out, 3, &"a\"\n", |json| {
            json.cells("route", cells.into_iter())?;
            json.numbers("none", std::iter::empty())
        })
        .unwrap();
        let expected = r#"{"case":3,"answer":"a\"\n","route":[[1,2],[1,2],[10,0]],"none":[]}"#;
        assert_eq!(str::from_utf8(&out).unwrap(), format!("{expected}\n"));
    }
}
