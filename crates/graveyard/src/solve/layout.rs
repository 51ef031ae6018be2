//! Cells as positions in a flat array, with a blocked border so that a step needs no range check.

use gridio::{Cell, Size};

/// A position in the flat array.
pub(crate) type Spot = u32;

/// A row above and below, and one column that is both the right border and the next row's left.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Layout {
    pub stride: u32,
    pub len: usize,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let stride = size.width() + 1;
        Self { stride, len: stride as usize * (size.height() as usize + 2) }
    }

    pub fn spot(self, cell: Cell) -> Spot {
        (cell.y + 1) * self.stride + cell.x
    }

    pub fn cell(self, spot: Spot) -> Cell {
        Cell::new(spot % self.stride, spot / self.stride - 1)
    }

    /// Up, left, right and down, so that the direction opposite to `d` is `3 - d`.
    pub fn neighbours(self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride, spot - 1, spot + 1, spot + self.stride]
    }
}
