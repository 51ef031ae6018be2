//! One case as a line of JSON. It is streamed, since a route can have tens of millions of cells.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};

use gridio::{Cell, Size};
use serde_core::ser::{Serialize, SerializeMap, Serializer};

use super::{Distances, Explained, Table};

/// The buffer saves a dynamic call for every comma.
type JsonWriter<'w> = serde_json::Serializer<BufWriter<&'w mut dyn Write>>;

/// An object that is being written.
pub struct Json<'s, 'w>(<&'s mut JsonWriter<'w> as Serializer>::SerializeMap);

pub(crate) fn write(
    out: &mut dyn Write,
    case: u64,
    title: Option<&str>,
    explained: &Explained<'_>,
) -> io::Result<()> {
    let mut output = JsonWriter::new(BufWriter::new(out));
    let mut json = Json(output.serialize_map(None)?);
    json.field("case", case)?;
    json.field("answer", explained.answer())?;
    if let Some(title) = title {
        json.field("title", title)?;
    }
    explained.solution.iter().try_for_each(|solution| solution.write_fields(&mut json))?;
    if let Some(distances) = &explained.distances {
        json.distances(explained.map.size(), distances)?;
    }
    json.0.end()?;
    output.into_inner().into_inner()?.write_all(b"\n")
}

impl Json<'_, '_> {
    fn field(&mut self, name: &str, value: impl Serialize) -> io::Result<()> {
        Ok(self.0.serialize_entry(name, &value)?)
    }

    /// Adds a list of numbers.
    pub fn numbers(&mut self, name: &str, numbers: impl Iterator<Item = u64>) -> io::Result<()> {
        self.field(name, list(numbers))
    }

    /// Adds a list of cells.
    pub fn cells(&mut self, name: &str, cells: impl Iterator<Item = Cell>) -> io::Result<()> {
        self.field(name, cell_list(cells))
    }

    /// Adds a list of lists of cells.
    pub fn routes(&mut self, name: &str, routes: &[Vec<Cell>]) -> io::Result<()> {
        self.field(name, list(routes.iter().map(|route| cell_list(route.iter().copied()))))
    }

    /// A single table is written as it is, and any other number of them in a list.
    fn distances(&mut self, size: Size, distances: &Distances) -> io::Result<()> {
        match &distances.tables[..] {
            [only] => self.field("distances", rows(size, only))?,
            all => self.field("distances", list(all.iter().map(|table| rows(size, table))))?,
        }
        distances.mark.iter().try_for_each(|mark| {
            self.field(mark.field, list(mark.cell.into_iter().flat_map(|Cell { x, y }| [x, y])))
        })
    }
}

fn cell_list(cells: impl Iterator<Item = Cell>) -> impl Serialize {
    list(cells.map(|Cell { x, y }| [x, y]))
}

fn rows(size: Size, table: &Table) -> impl Serialize {
    let row = move |y| list((0..size.width()).map(move |x| (table.value)(Cell::new(x, y))));
    list((0..size.height()).map(row))
}

/// Serializes as a list, without collecting the items first. It can be written only once.
fn list(items: impl Iterator<Item: Serialize>) -> impl Serialize {
    struct List<I>(RefCell<I>);

    impl<I: Iterator<Item: Serialize>> Serialize for List<I> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(&mut *self.0.borrow_mut())
        }
    }

    List(RefCell::new(items))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_nest_and_text_stays_text() {
        let mut text = Vec::new();
        let mut output = JsonWriter::new(BufWriter::new(&mut text));
        let mut json = Json(output.serialize_map(None).unwrap());
        json.field("title", "a\"\n").unwrap();
        json.routes("routes", &[[(1, 2), (10, 0)].map(Cell::from).into(), vec![]]).unwrap();
        json.0.end().unwrap();
        drop(output);
        assert_eq!(text, br#"{"title":"a\"\n","routes":[[[1,2],[10,0]],[]]}"#);
    }
}
