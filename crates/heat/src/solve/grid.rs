//! The least discomfort so far on every cell, in tiles of 8×8 bytes: a cache line each.
//!
//! A cell's byte is twice its discomfort, plus 1 indoors. An unreached cell has discomfort 100 and
//! a wall is 255, so the least byte among neighbours belongs to the coolest one that was reached.

use std::array;

use gridio::memory::Pages;
use gridio::{Cell, OutOfMemory, Size};

use super::budget::CELLS_PER_LAYOUT_UNIT;
use crate::map::LIMIT;
use crate::{Map, Terrain};

pub(super) const INDOORS: u8 = 1;
pub(super) const UNREACHED: u8 = 2 * LIMIT;
pub(super) const WALL: u8 = u8::MAX;

/// A cell's index: 64 × its tile + 8 × its row in the tile + its column in the tile.
pub(crate) type CellIndex = u32;

/// A cell that was reached with this discomfort. The cell may since have improved again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Visit {
    pub index: CellIndex,
    pub discomfort: u8,
}

#[derive(Debug)]
pub(crate) struct DiscomfortGrid {
    pages: Pages,
    /// The index offsets from a tile to the tile on its right, and to the tile below.
    pub(super) across: u32,
    pub(super) down: u32,
    offsets: NeighbourOffsets,
    pub(super) size: Size,
    /// K and C, at most 100.
    pub cooling: u8,
    pub heating: u8,
    pub start: CellIndex,
    pub goal: CellIndex,
    /// How many seconds have been searched.
    pub second: u64,
    /// The work so far, including building this grid, in the budget's units.
    pub(super) work: usize,
}

impl DiscomfortGrid {
    pub fn new(map: &Map) -> Result<Self, OutOfMemory> {
        Self::reusing(Pages::default(), map)
    }

    /// A grid for `map` with nothing reached. It reuses `pages` if they are of the right size.
    pub(super) fn reusing(mut pages: Pages, map: &Map) -> Result<Self, OutOfMemory> {
        // Tiles run in lines along the map's short side, each ending in at least one cell of wall,
        // with a line of wall at either end. A thin map then spends little on its border.
        let size = map.size();
        let (width, height) = (size.width(), size.height());
        let line = width.min(height) / 8 + 1;
        let lines = width.max(height).div_ceil(8) + 2;
        let (across, down) = if width <= height { (1, line) } else { (line, 1) };
        let len = 64 * line as usize * lines as usize;
        if pages.bytes().len() != len {
            drop(pages);
            pages = Pages::new(len)?;
        }
        let offsets = NeighbourOffsets::new(across, down);

        let rate = |rate: u32| rate.min(LIMIT.into()) as u8;
        let (cooling, heating) = (rate(map.weather().cooling), rate(map.weather().heating));
        let mut grid = Self {
            pages,
            offsets,
            across,
            down,
            size,
            cooling,
            heating,
            start: 0,
            goal: 0,
            second: 0,
            work: size.area() / CELLS_PER_LAYOUT_UNIT,
        };
        (grid.start, grid.goal) = (grid.index(map.start()), grid.index(map.goal()));
        grid.copy_terrain(map);
        let start = grid.start as usize;
        grid.bytes_mut()[start] = INDOORS;
        Ok(grid)
    }

    pub(super) fn into_pages(self) -> Pages {
        self.pages
    }

    pub fn wall_up_goal(&mut self) {
        let goal = self.goal as usize;
        self.bytes_mut()[goal] = WALL;
    }

    fn copy_terrain(&mut self, map: &Map) {
        let first = self.index(Cell::new(0, 0)) as usize;
        let across = 64 * self.across as usize;
        let down = 64 * self.down as usize;
        let bytes = self.pages.as_mut_slice::<u8>();
        bytes.fill(b'#');
        for (y, row) in map.symbols.rows().enumerate() {
            let mut at = first + y / 8 * down + y % 8 * 8;
            let (eights, mut rest) = row.as_chunks::<8>();
            for eight in eights {
                bytes[at..at + 8].copy_from_slice(eight);
                at += across;
            }
            // A copy of fixed length is one instruction. A thin map needs only these short copies.
            for len in [4, 2, 1] {
                if let Some(part) = rest.split_off(..len) {
                    bytes[at..at + len].copy_from_slice(part);
                    at += len;
                }
            }
        }
        // With no heating, discomfort stays 0. Calling every cell a shelter then changes nothing,
        // and keeps the way between two shelters under 100 steps, which explaining relies on.
        let outdoors = UNREACHED | u8::from(self.heating == 0);
        for byte in bytes {
            *byte = match Terrain::from_symbol(*byte) {
                Terrain::Wall => WALL,
                Terrain::Indoors => UNREACHED | INDOORS,
                Terrain::Outdoors => outdoors,
            };
        }
    }

    /// The tile in column `x` and row `y` of tiles.
    pub(super) fn tile(&self, x: u32, y: u32) -> u32 {
        self.across.max(self.down) + x * self.across + y * self.down
    }

    /// The inverse of [`DiscomfortGrid::tile`].
    pub(super) fn tile_position(&self, tile: u32) -> (u32, u32) {
        let line = self.across.max(self.down);
        let (along, within) = (tile / line - 1, tile % line);
        if self.size.width() <= self.size.height() { (within, along) } else { (along, within) }
    }

    pub fn index(&self, Cell { x, y }: Cell) -> CellIndex {
        64 * self.tile(x / 8, y / 8) + y % 8 * 8 + x % 8
    }

    /// One more than the greatest cell index.
    pub fn len(&self) -> usize {
        self.bytes().len()
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.pages.bytes()
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        self.pages.as_mut_slice()
    }

    /// Borrows the cells and the table of neighbours at once.
    #[inline(always)]
    pub(super) fn split(&mut self) -> (&mut [u8], &NeighbourOffsets) {
        (self.pages.as_mut_slice(), &self.offsets)
    }

    pub(super) fn neighbours(&self, index: CellIndex) -> [CellIndex; 4] {
        self.offsets.neighbours(index)
    }

    /// The least discomfort so far, if the cell has been reached.
    #[inline(always)]
    pub fn discomfort(&self, index: CellIndex) -> Option<u8> {
        Some(self.bytes()[index as usize] / 2).filter(|&discomfort| discomfort < LIMIT)
    }

    pub fn is_shelter(&self, index: CellIndex) -> bool {
        let byte = self.bytes()[index as usize];
        byte != WALL && byte & INDOORS != 0
    }

    #[inline(always)]
    pub(super) fn is_goal_reached(&self) -> bool {
        self.discomfort(self.goal).is_some()
    }
}

/// For each of a tile's 64 cells, the index offsets of its neighbours: up, left, right and down.
#[derive(Debug)]
pub(super) struct NeighbourOffsets([[u32; 4]; 64]);

impl NeighbourOffsets {
    fn new(across: u32, down: u32) -> Self {
        let sideways = |leaves_tile| if leaves_tile { 64 * across - 7 } else { 1 };
        let upright = |leaves_tile| if leaves_tile { 64 * down - 56 } else { 8 };
        Self(array::from_fn(|within| {
            let (x, y) = (within % 8, within / 8);
            [upright(y == 0), sideways(x == 0), sideways(x == 7), upright(y == 7)]
        }))
    }

    #[inline(always)]
    pub fn neighbours(&self, index: CellIndex) -> [CellIndex; 4] {
        let [up, left, right, down] = self.0[index as usize % 64];
        [index - up, index - left, index + right, index + down]
    }
}
