//! Taking lines out of a map.

use std::ops::Range;

use gridio::{Cell, Size};

/// Some columns or some rows to take out of a map.
#[derive(Clone, Debug)]
pub struct Cut {
    pub(crate) columns: Range<u32>,
    pub(crate) rows: Range<u32>,
}

impl Cut {
    /// Each half of the columns and of the rows, where that leaves at least two.
    pub fn halvings(size: Size) -> impl Iterator<Item = Self> {
        let halves =
            |side: u32| [0..side / 2, side.div_ceil(2)..side].into_iter().filter(move |_| side > 2);
        let columns = halves(size.width()).map(|columns| Self { columns, rows: 0..0 });
        columns.chain(halves(size.height()).map(|rows| Self { columns: 0..0, rows }))
    }

    /// The width and height that are left.
    pub fn sides(&self, size: Size) -> (u32, u32) {
        (size.width() - self.columns.len() as u32, size.height() - self.rows.len() as u32)
    }

    /// Where `cell` ends up, unless it is cut out.
    pub fn moved(&self, cell: Cell) -> Option<Cell> {
        let kept = !self.columns.contains(&cell.x) && !self.rows.contains(&cell.y);
        kept.then(|| Cell::new(closed_up(&self.columns, cell.x), closed_up(&self.rows, cell.y)))
    }

    /// Where `cell` of a map of `size` ends up. If it is cut out, the nearest cell that is left.
    pub fn nearest(&self, size: Size, cell: Cell) -> Cell {
        let (width, height) = self.sides(size);
        Cell::new(
            closed_up(&self.columns, cell.x).min(width - 1),
            closed_up(&self.rows, cell.y).min(height - 1),
        )
    }
}

fn closed_up(gap: &Range<u32>, position: u32) -> u32 {
    position - (position.clamp(gap.start, gap.end) - gap.start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_close_up_behind_a_cut() {
        let (cut, size) = (Cut { columns: 2..5, rows: 0..0 }, Size::new(5, 3).unwrap());
        assert_eq!(cut.sides(size), (2, 3));
        assert_eq!(cut.moved(Cell::new(3, 1)), None);
        assert_eq!(cut.nearest(size, Cell::new(3, 1)), Cell::new(1, 1));
        assert_eq!(Cut { columns: 0..0, rows: 0..2 }.moved(Cell::new(4, 2)), Some(Cell::new(4, 0)));
    }
}
