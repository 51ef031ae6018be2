//! A value for each of some cells, without a table as large as the map.

use std::iter;
use std::ops::{Index, IndexMut};

use gridio::{OutOfMemory, memory};

use super::layout::CellIndex;

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    keys: u64,
    keys_before: u32,
}

/// A bit for each cell says whether it is a key, and the bits before it say where its value is.
#[derive(Debug, Default)]
pub(crate) struct SparseTable<T> {
    blocks: Vec<Block>,
    /// In the order of their keys.
    pub values: Vec<T>,
}

impl<T: Clone + Default> SparseTable<T> {
    /// Starts afresh with these `keys`, all below `len`.
    pub fn reset(
        &mut self,
        len: usize,
        keys: impl Iterator<Item = CellIndex>,
    ) -> Result<(), OutOfMemory> {
        memory::fill(&mut self.blocks, len.div_ceil(64), Block::default())?;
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
    pub fn keys(&self) -> impl Iterator<Item = CellIndex> {
        set_bits(self.blocks.iter().map(|block| block.keys))
    }

    /// Where the value of the last key up to `index` is. There must be such a key.
    #[inline]
    pub fn position(&self, index: CellIndex) -> usize {
        let block = self.blocks[index as usize / 64];
        (block.keys_before + (block.keys << (63 - index % 64)).count_ones()) as usize - 1
    }
}

/// The value of the last key up to a cell.
impl<T> Index<CellIndex> for SparseTable<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: CellIndex) -> &T {
        &self.values[self.position(index)]
    }
}

impl<T> IndexMut<CellIndex> for SparseTable<T> {
    #[inline]
    fn index_mut(&mut self, index: CellIndex) -> &mut T {
        let position = self.position(index);
        &mut self.values[position]
    }
}

/// The positions of the set bits, in order.
#[inline(always)]
pub(super) fn set_bits(words: impl Iterator<Item = u64>) -> impl Iterator<Item = CellIndex> {
    words.zip((0..).step_by(64)).flat_map(|(mut word, first): (u64, CellIndex)| {
        iter::from_fn(move || {
            let bit = (word != 0).then(|| word.trailing_zeros())?;
            word &= word - 1;
            Some(first + bit)
        })
    })
}
