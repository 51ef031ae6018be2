//! The cells that wait for a wave, earliest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use gridio::{OutOfMemory, memory};

use super::layout::CellIndex;

/// When a cell is due: by the rank of its region, then by time. One integer, for quick comparing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Due(u128);

impl Due {
    pub const NEVER: Self = Self(u128::MAX);

    pub fn new(rank: u32, time: i64) -> Self {
        Self(u128::from(rank) << 64 | u128::from(time.abs_diff(i64::MIN)))
    }

    pub fn time(self) -> i64 {
        i64::MIN.wrapping_add_unsigned(self.0 as u64)
    }

    pub fn next_second(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A cell and when it is due, ordered by that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    fn new(due: Due, index: CellIndex) -> Self {
        Self(due.0 << 32 | u128::from(index))
    }

    fn due(self) -> Due {
        Due(self.0 >> 32)
    }

    fn index(self) -> CellIndex {
        self.0 as CellIndex
    }
}

/// How many times can have a [`Group`] at once, and the size of heap from which that pays.
const GROUPS: usize = 4096;
const LARGE_HEAP: usize = 256;

/// Cells that are due together with one on the heap, and so need no place there themselves.
#[derive(Clone, Debug, Default)]
struct Group {
    due: Option<Due>,
    cells: Vec<CellIndex>,
}

/// A wave is only ever set aside for an earlier one, so whole fronts can wait on a stack, and only
/// single cells pay for the heap.
#[derive(Debug, Default)]
pub(super) struct Agenda {
    singles: BinaryHeap<Reverse<Entry>>,
    /// By time, modulo their number. There are none until the heap is large.
    groups: Vec<Group>,
    stacked: Vec<CellIndex>,
    /// For each stacked front, when it is due and where it starts in `stacked`.
    fronts: Vec<(Due, usize)>,
}

impl Agenda {
    #[inline]
    pub fn add(&mut self, due: Due, index: CellIndex) -> Result<(), OutOfMemory> {
        if let Some(group) = self.groups.get_mut(due.time() as usize % GROUPS) {
            if group.due == Some(due) {
                return memory::push(&mut group.cells, index);
            }
            group.due.get_or_insert(due);
        } else if self.singles.len() >= LARGE_HEAP {
            memory::fill(&mut self.groups, GROUPS, Group::default())?;
        }
        self.singles.try_reserve(1)?;
        self.singles.push(Reverse(Entry::new(due, index)));
        Ok(())
    }

    /// No front that is stacked already may be due earlier. One that is due as well is joined.
    #[inline]
    pub fn stack(&mut self, due: Due, indices: &[CellIndex]) -> Result<(), OutOfMemory> {
        if self.fronts.last().is_none_or(|&(top, _)| top != due) {
            memory::push(&mut self.fronts, (due, self.stacked.len()))?;
        }
        self.stacked.try_reserve(indices.len())?;
        self.stacked.extend_from_slice(indices);
        Ok(())
    }

    #[inline]
    pub fn earliest(&self) -> Due {
        let single = self.singles.peek().map_or(Due::NEVER, |entry| entry.0.due());
        single.min(self.fronts.last().map_or(Due::NEVER, |&(due, _)| due))
    }

    /// Hands over the cells that are due `now`. None may be due earlier.
    #[inline]
    pub fn take(
        &mut self,
        now: Due,
        mut take: impl FnMut(&[CellIndex]) -> Result<(), OutOfMemory>,
    ) -> Result<(), OutOfMemory> {
        if let Some((_, start)) = self.fronts.pop_if(|(due, _)| *due == now) {
            take(&self.stacked[start..])?;
            self.stacked.truncate(start);
        }
        while let Some(&Reverse(entry)) = self.singles.peek()
            && entry.due() == now
        {
            self.singles.pop();
            take(&[entry.index()])?;
        }
        if let Some(group) = self.groups.get_mut(now.time() as usize % GROUPS)
            && group.due == Some(now)
        {
            take(&mem::take(group).cells)?;
        }
        Ok(())
    }

    /// Empties the agenda, in no order.
    pub fn drain(&mut self) -> impl Iterator<Item = CellIndex> {
        self.fronts.clear();
        let grouped = self.groups.drain(..).flat_map(|group| group.cells);
        let singles = self.singles.drain().map(|entry| entry.0.index());
        self.stacked.drain(..).chain(singles).chain(grouped)
    }
}
