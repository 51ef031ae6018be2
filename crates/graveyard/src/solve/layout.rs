//! Cells as positions in tiles of 8×8.

use gridio::{Cell, Size};

/// A cell's index: 64 × its tile + 8 × its row in the tile + its column in the tile.
pub(crate) type CellIndex = u32;

/// Tiles lie in reading order. Each row of them ends in at least one column that is off the map and
/// counts as gravestones, so a step sideways needs no range check.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Layout {
    /// Tiles in a row.
    pub across: u32,
    pub tiles: usize,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let across = size.width() / 8 + 1;
        Self { across, tiles: across as usize * size.height().div_ceil(8) as usize }
    }

    #[inline(always)]
    pub fn index(self, Cell { x, y }: Cell) -> CellIndex {
        64 * (y / 8 * self.across + x / 8) + y % 8 * 8 + x % 8
    }

    pub fn cell(self, index: CellIndex) -> Cell {
        let (tile, within) = (index / 64, index % 64);
        Cell::new(tile % self.across * 8 + within % 8, tile / self.across * 8 + within / 8)
    }

    /// What to add to `index`, with wrapping, for the cells above, below, left and right of it.
    /// A neighbour that is off the map is a gravestone, or lies past the last tile.
    #[inline(always)]
    pub(super) fn steps(self, index: CellIndex) -> [CellIndex; 4] {
        let upright = |leaves_tile| if leaves_tile { 64 * self.across - 56 } else { 8 };
        let sideways = |leaves_tile| if leaves_tile { 64 - 7 } else { 1_u32 };
        [
            upright(index % 64 < 8).wrapping_neg(),
            upright(index % 64 >= 56),
            sideways(index.is_multiple_of(8)).wrapping_neg(),
            sideways(index % 8 == 7),
        ]
    }
}
