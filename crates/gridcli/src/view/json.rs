//! One case as a line of JSON, streamed: a route can have tens of millions of cells.

use std::fmt::Display;
use std::io::{self, Write};

use gridio::{Cell, Size};

use super::{Distances, Exhibit, Explain, Meeting, Table};

/// `exhibit` must have its solution.
pub(crate) fn write<P: Explain>(
    out: impl Write,
    case: u64,
    title: Option<&str>,
    exhibit: &Exhibit<'_, P>,
) -> io::Result<()> {
    let Some((answer, witness)) = &exhibit.solution else { return Ok(()) };
    Json::object(out, case, answer, |json| {
        if let Some(title) = title {
            write!(json.0, r#","title":{}"#, serde_json::Value::from(title))?;
        }
        P::write_fields(exhibit.map, witness, json)?;
        exhibit.distances.iter().try_for_each(|found| json.distances(exhibit.size(), found))
    })
}

/// An object that is being written.
#[derive(Debug)]
pub struct Json<W>(W);

impl<W: Write> Json<W> {
    fn object(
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

    /// One table stands alone, and any other number of them in a list.
    fn distances(&mut self, size: Size, distances: &Distances) -> io::Result<()> {
        self.0.write_all(br#","distances":"#)?;
        match &distances.tables[..] {
            [only] => table(&mut self.0, size, only)?,
            all => list(&mut self.0, all.iter(), |out, one| table(out, size, one))?,
        }
        match distances.meeting {
            Some(Meeting::On(Cell { x, y })) => write!(self.0, r#","meeting":[{x},{y}]"#),
            Some(Meeting::Outside) => self.0.write_all(br#","meeting":[]"#),
            None => Ok(()),
        }
    }
}

fn table(out: &mut impl Write, size: Size, table: &Table) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    list(out, 0..size.height(), |out, y| {
        list(out, 0..size.width(), |out, x| match (table.value)(Cell::new(x, y)) {
            Some(value) => out.write_all(digits.format(value).as_bytes()),
            None => out.write_all(b"null"),
        })
    })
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
