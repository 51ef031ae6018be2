//! What every search needs to know of a map, laid out in tiles.

use gridio::{Cell, OutOfMemory, memory};

use super::layout::{CellIndex, Layout};
use super::sparse::SparseTable;
use super::tile::Bits;
use crate::Map;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fall {
    pub landing: CellIndex,
    pub duration: i32,
}

#[derive(Debug, Default)]
pub(crate) struct Ground {
    pub layout: Layout,
    pub(super) area: usize,
    pub(super) exit: CellIndex,
    /// A bit mask for each row of each tile. Cells that are off the map count as gravestones.
    pub(super) gravestones: Vec<[u8; 8]>,
    /// Each hole's destination and time, keyed by the hole's cell.
    pub falls: SparseTable<Fall>,
}

impl Ground {
    #[inline(always)]
    pub fn load(&mut self, map: &Map) -> Result<(), OutOfMemory> {
        let (size, layout) = (map.size(), Layout::new(map.size()));
        (self.layout, self.area, self.exit) = (layout, size.area(), layout.index(map.exit()));
        memory::fill(&mut self.gravestones, layout.tiles, [u8::MAX; 8])?;
        for left in (0..size.width()).step_by(64) {
            let count = (size.width() - left).min(64);
            let off_map = !(u64::MAX >> (64 - count));
            for y in 0..size.height() {
                let rows = map.gravestones().bits_from(Cell::new(left, y)) | off_map;
                let first = (y / 8 * layout.across + left / 8) as usize;
                let tiles = &mut self.gravestones[first..first + count.div_ceil(8) as usize];
                for (tile, row) in tiles.iter_mut().zip(rows.to_le_bytes()) {
                    tile[y as usize % 8] = row;
                }
            }
        }
        self.falls.reset(layout.tiles, map.holes().iter().map(|hole| layout.index(hole.from)))?;
        for hole in map.holes() {
            let fall = Fall { landing: layout.index(hole.to), duration: hole.time };
            self.falls[layout.index(hole.from)] = fall;
        }
        Ok(())
    }

    /// The *landings*: the cells that holes lead to.
    pub(super) fn landings(&self) -> impl Iterator<Item = CellIndex> {
        self.falls.values.iter().map(|fall| fall.landing)
    }

    /// The cells of `tile` that no step leaves.
    #[inline(always)]
    pub(super) fn stops(&self, tile: u32) -> Bits {
        let exit = Bits::from(tile == self.exit / 64) << (self.exit % 64);
        Bits::from_le_bytes(self.gravestones[tile as usize]) | self.falls.keys_in(tile) | exit
    }
}
