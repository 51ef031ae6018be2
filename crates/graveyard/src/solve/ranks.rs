//! Numbers a set of spots from 0 without a table as large as the map.

use gridio::{OutOfMemory, memory};

use super::layout::Spot;

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    members: u64,
    members_before: u32,
}

#[derive(Debug, Default)]
pub(super) struct Ranks(Vec<Block>);

impl Ranks {
    /// Takes the set to be `members`, all below `len`. Returns how many differ.
    pub fn assign(
        &mut self,
        len: usize,
        members: impl Iterator<Item = Spot>,
    ) -> Result<usize, OutOfMemory> {
        memory::fill(&mut self.0, len.div_ceil(64), Block::default())?;
        for spot in members {
            self.0[spot as usize / 64].members |= 1 << (spot % 64);
        }
        let mut count = 0;
        for block in &mut self.0 {
            block.members_before = count;
            count += block.members.count_ones();
        }
        Ok(count as usize)
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot as usize / 64].members >> (spot % 64) & 1 == 1
    }

    /// How many members come before `spot`.
    pub fn of(&self, spot: Spot) -> usize {
        let block = self.0[spot as usize / 64];
        (block.members_before + (block.members & !(u64::MAX << (spot % 64))).count_ones()) as usize
    }
}
