//! A spot for each of some spots, without a table as large as the map.

use gridio::{OutOfMemory, memory};

use super::layout::Spot;

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    keys: u64,
    keys_before: u32,
}

/// A bit for each spot says whether it is a key, and the bits before it say where its value is.
#[derive(Debug, Default)]
pub(crate) struct SparseTable {
    blocks: Vec<Block>,
    values: Vec<Spot>,
}

impl SparseTable {
    /// Starts afresh with these `keys`, all below `len`.
    pub fn reset(
        &mut self,
        len: usize,
        keys: impl Iterator<Item = Spot>,
    ) -> Result<(), OutOfMemory> {
        memory::fill(&mut self.blocks, len.div_ceil(64), Block::default())?;
        keys.for_each(|key| self.blocks[key as usize / 64].keys |= 1 << (key % 64));
        let mut count = 0;
        for block in &mut self.blocks {
            block.keys_before = count;
            count += block.keys.count_ones();
        }
        memory::fill(&mut self.values, count as usize, 0)
    }

    pub fn get(&self, key: Spot) -> Option<Spot> {
        let is_key = self.blocks[key as usize / 64].keys >> (key % 64) & 1 == 1;
        is_key.then(|| self.values[self.rank(key)])
    }

    /// `key` must be one of the keys.
    pub fn set(&mut self, key: Spot, value: Spot) {
        let rank = self.rank(key);
        self.values[rank] = value;
    }

    fn rank(&self, key: Spot) -> usize {
        let block = self.blocks[key as usize / 64];
        (block.keys_before + (block.keys & !(u64::MAX << (key % 64))).count_ones()) as usize
    }
}
