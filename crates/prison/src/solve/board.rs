//! The map as tiles of 8×8 cells, a bit each.
//!
//! A cell's bit is `8 * x + y`, so a byte is a column. That is how a row's eight symbols fall out
//! of one word with a shift and a mask.

use gridio::{Cell, OutOfMemory, memory};

use crate::Map;

/// Some cells of one tile.
pub(super) type Bits = u64;

const TOP: Bits = 0x0101_0101_0101_0101;
const BOTTOM: Bits = TOP << 7;
const LEFT: Bits = 0xff;

/// The cells of the same tile that are one step up, left, right and down from `bits`.
#[inline(always)]
pub(super) fn steps_within(bits: Bits) -> [Bits; 4] {
    [(bits & !TOP) >> 1, bits >> 8, bits << 8, (bits & !BOTTOM) << 1]
}

/// The same for the steps that cross into the tile above, to the left, to the right and below.
#[inline(always)]
pub(super) fn steps_across(bits: Bits) -> [Bits; 4] {
    [(bits & TOP) << 7, bits << 56, bits >> 56, (bits & BOTTOM) >> 7]
}

/// A set of cells within one tile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patch {
    pub tile: usize,
    pub bits: Bits,
}

impl Patch {
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.tile == other.tile && self.bits & other.bits != 0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tile {
    /// Floor and doors.
    pub open: Bits,
    pub doors: Bits,
    /// The open cells on the map's border.
    pub border: Bits,
    /// The open cells where three ways can meet.
    pub junctions: Bits,
}

#[derive(Debug, Default)]
pub(super) struct Board {
    pub tiles: Vec<Tile>,
    /// The index offsets from a tile to the tile on its right, and to the tile below.
    across: usize,
    down: usize,
}

impl Board {
    pub fn load(&mut self, map: &Map) -> Result<(), OutOfMemory> {
        // Tiles run in lines along the map's short side, each ending in at least one cell of wall,
        // with a line of wall at either end. A thin map then spends little on its border.
        let (width, height) = (map.size().width(), map.size().height());
        let line = width.min(height) as usize / 8 + 1;
        let lines = width.max(height).div_ceil(8) as usize + 2;
        (self.across, self.down) = if width <= height { (1, line) } else { (line, 1) };
        memory::fill(&mut self.tiles, line * lines, Tile::default())?;
        self.copy_terrain(map);
        self.mark_border(width, height);
        (line..line * (lines - 1)).for_each(|tile| self.mark_junctions(tile));
        Ok(())
    }

    fn copy_terrain(&mut self, map: &Map) {
        for (y, row) in map.symbols.rows().enumerate() {
            let mut at = self.patch(Cell::new(0, y as u32)).tile;
            let mut copy = |symbols: u64| {
                // Of `.`, `$`, `#` and `*`, only a door has bit 0, and only floor has bit 2.
                let tile = &mut self.tiles[at];
                let doors = symbols & TOP;
                tile.doors |= doors << (y % 8);
                tile.open |= (doors | symbols >> 2 & TOP) << (y % 8);
                at += self.across;
            };
            let (eights, rest) = row.as_chunks();
            eights.iter().for_each(|&eight| copy(u64::from_le_bytes(eight)));
            if !rest.is_empty() {
                copy(rest.iter().rfold(0, |word, &symbol| word << 8 | u64::from(symbol)));
            }
        }
    }

    fn mark_border(&mut self, width: u32, height: u32) {
        let mut mark = |cell, edge: Bits| {
            let at = self.patch(cell).tile;
            self.tiles[at].border |= edge & self.tiles[at].open;
        };
        for x in (0..width).step_by(8) {
            [0, height - 1].into_iter().for_each(|y| mark(Cell::new(x, y), TOP << (y % 8)));
        }
        for y in (0..height).step_by(8) {
            [0, width - 1].into_iter().for_each(|x| mark(Cell::new(x, y), LEFT << (x % 8 * 8)));
        }
    }

    fn mark_junctions(&mut self, at: usize) {
        let Tile { open, border, .. } = self.tiles[at];
        let within = steps_within(open);
        let neighbours = self.neighbours(at);
        // A step that arrives going up comes from the tile below, and so on.
        let entered =
            |way: usize| within[way] | steps_across(self.tiles[neighbours[3 - way]].open)[way];
        let [a, b, c, d] = [0, 1, 2, 3].map(entered);
        self.tiles[at].junctions = open & (a & b & (c | d) | c & d & (a | b)) | border;
    }

    /// The neighbouring tiles: above, left, right and below.
    #[inline(always)]
    pub fn neighbours(&self, tile: usize) -> [usize; 4] {
        [tile - self.down, tile - self.across, tile + self.across, tile + self.down]
    }

    fn first_tile(&self) -> usize {
        self.across.max(self.down)
    }

    #[inline]
    pub fn patch(&self, Cell { x, y }: Cell) -> Patch {
        let tile = self.first_tile() + x as usize / 8 * self.across + y as usize / 8 * self.down;
        Patch { tile, bits: 1 << (x % 8 * 8 + y % 8) }
    }

    /// One cell of `patch`, which lies on `map`.
    pub fn cell(&self, map: &Map, patch: Patch) -> Cell {
        let line = self.first_tile();
        let bit = patch.bits.trailing_zeros();
        let (along, within) = ((patch.tile / line - 1) as u32, (patch.tile % line) as u32);
        let is_tall = map.size().width() <= map.size().height();
        let (x, y) = if is_tall { (within, along) } else { (along, within) };
        Cell::new(8 * x + bit / 8, 8 * y + bit % 8)
    }
}
