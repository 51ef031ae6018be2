//! Dropping, repeating and turning a map's rows and columns, and other small changes to it.

use std::ops::Range;

use gridio::{Cell, Size};

use crate::translation::{Translated, catalogue, translated};

/// A recipe for a new map, made of an old map's rows and columns.
#[derive(Clone, Debug)]
pub struct Reshape {
    /// The old columns, in their new order.
    columns: Vec<u32>,
    rows: Vec<u32>,
    /// Whether the columns then become rows.
    is_transposed: bool,
}

impl Reshape {
    /// The recipe that leaves a map of this size unchanged.
    pub fn none(size: Size) -> Self {
        let [columns, rows] = [size.width(), size.height()].map(|side| (0..side).collect());
        Self { columns, rows, is_transposed: false }
    }

    /// Recipes that each drop half of the columns or of the rows, and leave at least two.
    pub fn halvings(size: Size) -> impl Iterator<Item = Self> {
        let halves =
            |side: u32| [0..side / 2, side.div_ceil(2)..side].into_iter().filter(move |_| side > 2);
        let narrower = halves(size.width()).map(move |half| Self::none(size).without_columns(half));
        narrower.chain(halves(size.height()).map(move |half| Self::none(size).without_rows(half)))
    }

    pub fn without_columns(mut self, dropped: Range<u32>) -> Self {
        self.columns.retain(|column| !dropped.contains(column));
        self
    }

    pub fn without_rows(mut self, dropped: Range<u32>) -> Self {
        self.rows.retain(|row| !dropped.contains(row));
        self
    }

    /// With its first column and row repeated until it is a square of this `side`.
    pub fn stretched_to(mut self, side: u32) -> Self {
        for lines in [&mut self.columns, &mut self.rows] {
            lines.splice(..0, vec![0; side as usize - lines.len()]);
        }
        self
    }

    pub fn mirrored(mut self) -> Self {
        self.columns.reverse();
        self
    }

    pub fn upside_down(mut self) -> Self {
        self.rows.reverse();
        self
    }

    pub fn transposed(self) -> Self {
        Self { is_transposed: true, ..self }
    }

    /// The new map's size, unless no row or no column is left.
    pub fn size(&self) -> Option<Size> {
        let Cell { x, y } = self.turn(self.columns.len() as u32, self.rows.len() as u32);
        Size::new(x, y).ok()
    }

    /// The old cell that a new `cell` is a copy of.
    pub fn source(&self, cell: Cell) -> Cell {
        let Cell { x, y } = self.turn(cell.x, cell.y);
        Cell::new(self.columns[x as usize], self.rows[y as usize])
    }

    /// Where an old `cell` ends up. If it is dropped, the nearest cell that is left.
    pub fn nearest(&self, cell: Cell) -> Cell {
        let place = |lines: &[u32], old: u32| {
            (0..).zip(lines).min_by_key(|(_, line)| line.abs_diff(old)).map_or(0, |(new, _)| new)
        };
        self.turn(place(&self.columns, cell.x), place(&self.rows, cell.y))
    }

    fn turn(&self, x: u32, y: u32) -> Cell {
        if self.is_transposed { Cell::new(y, x) } else { Cell::new(x, y) }
    }
}

/// Says that the map's text now has `symbol` at `cell`.
pub fn symbol_changed(cell: Cell, symbol: char) -> Translated {
    translated!(SYMBOL_CHANGED, row = cell.y + 1, column = cell.x + 1, value = symbol)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_follow_their_lines() {
        let same = || Reshape::none(Size::new(5, 3).unwrap());
        let cut = same().without_columns(2..5);
        assert_eq!(cut.size(), Size::new(2, 3).ok());
        assert_eq!(cut.nearest(Cell::new(3, 1)), Cell::new(1, 1));
        assert_eq!(same().without_rows(0..3).size(), None);
        let turned = same().without_rows(0..1).mirrored().transposed();
        assert_eq!(turned.size(), Size::new(2, 5).ok());
        assert_eq!(turned.nearest(Cell::new(4, 2)), Cell::new(1, 0));
        assert_eq!(turned.source(Cell::new(0, 4)), Cell::new(0, 1));
    }
}
