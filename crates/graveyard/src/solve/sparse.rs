//! A value for each of some cells, without a table as large as the map.

use std::ops::{Index, IndexMut};

use gridio::{OutOfMemory, memory};

use super::layout::CellIndex;
use super::tile::Bits;

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    keys: Bits,
    keys_before: u32,
}

/// A bit set of the keys, with packed values. A value's index is the number of key bits before it.
///
/// Its methods are inlined so that they can count bits with one instruction, where there is one.
#[derive(Debug, Default)]
pub(crate) struct SparseTable<T> {
    /// One for each tile.
    blocks: Vec<Block>,
    /// In the order of their keys.
    pub values: Vec<T>,
}

impl<T: Clone + Default> SparseTable<T> {
    /// Starts afresh with these `keys`.
    #[inline(always)]
    pub fn reset(
        &mut self,
        tiles: usize,
        keys: impl Iterator<Item = CellIndex>,
    ) -> Result<(), OutOfMemory> {
        memory::fill(&mut self.blocks, tiles, Block::default())?;
        keys.for_each(|key| self.blocks[key as usize / 64].keys |= 1 << (key % 64));
        let mut count = 0;
        for block in &mut self.blocks {
            block.keys_before = count;
            count += block.keys.count_ones();
        }
        memory::fill(&mut self.values, count as usize, T::default())
    }
}

impl<T> SparseTable<T> {
    #[inline(always)]
    pub(super) fn keys_in(&self, tile: u32) -> Bits {
        self.blocks[tile as usize].keys
    }

    /// The index of the first value in `tile`, or in the next tile that has one.
    #[inline(always)]
    pub(super) fn first_in(&self, tile: u32) -> Option<&T> {
        self.values.get(self.blocks[tile as usize].keys_before as usize)
    }

    #[inline(always)]
    pub(super) fn has(&self, index: CellIndex) -> bool {
        self.keys_in(index / 64) >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    fn position(&self, key: CellIndex) -> usize {
        let block = self.blocks[key as usize / 64];
        (block.keys_before + (block.keys & !(Bits::MAX << (key % 64))).count_ones()) as usize
    }
}

impl<T> Index<CellIndex> for SparseTable<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, key: CellIndex) -> &T {
        &self.values[self.position(key)]
    }
}

impl<T> IndexMut<CellIndex> for SparseTable<T> {
    #[inline(always)]
    fn index_mut(&mut self, key: CellIndex) -> &mut T {
        let position = self.position(key);
        &mut self.values[position]
    }
}
