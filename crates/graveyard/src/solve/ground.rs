//! What every attempt needs to know of a map, laid out in tiles.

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
    pub(super) exit: CellIndex,
    /// For each tile, with the cells that are off the map.
    pub(super) gravestones: Vec<Bits>,
    /// By the hole's cell.
    pub falls: SparseTable<Fall>,
}

impl Ground {
    #[inline(always)]
    pub fn load(&mut self, map: &Map) -> Result<(), OutOfMemory> {
        let (size, layout) = (map.size(), Layout::new(map.size()));
        (self.layout, self.exit) = (layout, layout.index(map.exit()));
        memory::fill(&mut self.gravestones, layout.tiles, Bits::MAX)?;
        for (band, top) in self.gravestones.chunks_mut(layout.across as usize).zip((0..).step_by(8))
        {
            for (tile, left) in band.iter_mut().zip((0..size.width()).step_by(8)) {
                let on_map = u8::MAX >> (left + 8).saturating_sub(size.width());
                for row in 0..(size.height() - top).min(8) {
                    let open = !map.gravestones().eight_from(Cell::new(left, top + row)) & on_map;
                    *tile ^= Bits::from(open) << (8 * row);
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

    /// The cells of `tile` that no step leaves.
    #[inline(always)]
    pub(super) fn stops(&self, tile: u32) -> Bits {
        let exit = Bits::from(tile == self.exit / 64) << (self.exit % 64);
        self.gravestones[tile as usize] | self.falls.keys_in(tile) | exit
    }
}
