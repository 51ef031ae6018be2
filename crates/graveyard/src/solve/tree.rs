//! The best time so far for every cell, and the link to the cell that it came from.

use gridio::OutOfMemory;
use gridio::memory::Pages;

use super::holes::Fall;
use super::label::{BY_FALL, BY_STARTING, TimeLabel};
use super::layout::{CellIndex, Layout};
use super::sparse::SparseTable;
use crate::Map;

/// Why a search ends early.
#[derive(Clone, Copy, Debug)]
pub(super) enum EarlyExit {
    /// The links back from this cell run into a loop.
    Cycle(CellIndex),
    OutOfMemory(OutOfMemory),
}

impl<E: Into<OutOfMemory>> From<E> for EarlyExit {
    fn from(cause: E) -> Self {
        Self::OutOfMemory(cause.into())
    }
}

/// Where a search stands after a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    /// No move improves any cell.
    Settled,
    Unsettled,
}

/// The length of a chain of links.
#[derive(Debug, Default)]
pub(super) struct Depth {
    pub links: usize,
    /// How many of them are falls.
    pub falls: usize,
}

/// The work that a search does for each link that it follows in looking for a cycle. A link takes
/// about as long as a cell, so this keeps those checks to a small part of the time.
pub(super) const WORK_PER_LINK: usize = 16;

/// The memory behind a [`SearchTree`].
#[derive(Debug, Default)]
pub(super) struct TreeMemory {
    labels: Pages,
    fallen_from: SparseTable<CellIndex>,
}

pub(super) struct SearchTree<'a, L> {
    pub labels: &'a mut [L],
    pub layout: Layout,
    falls: &'a SparseTable<Fall>,
    /// For each landing, the hole whose fall last improved it.
    pub fallen_from: &'a mut SparseTable<CellIndex>,
    /// No path without repeats ends earlier than this.
    floor: i64,
}

impl<'a, L: TimeLabel> SearchTree<'a, L> {
    pub fn new(
        map: &Map,
        falls: &'a SparseTable<Fall>,
        floor: i64,
        memory: &'a mut TreeMemory,
    ) -> Result<Self, OutOfMemory> {
        let TreeMemory { labels: pages, fallen_from } = memory;
        let layout = Layout::new(map.size());
        if pages.bytes().len() / size_of::<L>() < layout.len {
            // The old memory goes first, so that the two are never held at once.
            *pages = Pages::default();
            *pages = Pages::new(layout.len.saturating_mul(size_of::<L>()))?;
        }
        let labels = &mut pages.as_mut_slice()[..layout.len];
        labels.fill(L::UNREACHED_GRASS);
        layout.for_border(|index| labels[index as usize] = L::BLOCKED);
        map.gravestones().iter().for_each(|cell| labels[layout.index(cell) as usize] = L::BLOCKED);
        falls.keys().for_each(|index| labels[index as usize] = L::UNREACHED_HOLE);
        labels[layout.entrance() as usize] = labels[layout.entrance() as usize].at(0, BY_STARTING);
        fallen_from.reset(layout.len, falls.values.iter().map(|fall| fall.landing))?;
        Ok(Self { labels, layout, falls, fallen_from, floor })
    }

    #[inline(always)]
    pub fn label(&self, index: CellIndex) -> L {
        self.labels[index as usize]
    }

    /// Where and when the fall down `hole` ends. That time fits a label.
    #[inline(always)]
    pub fn fall(&mut self, hole: CellIndex) -> Result<(CellIndex, i64), EarlyExit> {
        let Fall { landing, duration } = self.falls[hole];
        let time = self.label(hole).time() + i64::from(duration);
        if time < self.floor {
            // Only a negative cycle leads this far back, and this fall may be what closes its loop.
            self.land(landing, self.floor, hole);
            return Err(EarlyExit::Cycle(landing));
        }
        Ok((landing, time))
    }

    /// Whether the fall down `hole` gains more than a straight walk back to it would take.
    pub fn outgains_walk_back(&self, hole: CellIndex) -> bool {
        let Fall { landing, duration } = self.falls[hole];
        duration < 0
            && u64::from(duration.unsigned_abs())
                > self.layout.cell(hole).distance(self.layout.cell(landing)) as u64
    }

    /// Gives `time` to the `landing` of `hole`.
    #[inline(always)]
    pub fn land(&mut self, landing: CellIndex, time: i64, hole: CellIndex) {
        self.labels[landing as usize] = self.label(landing).at(time, BY_FALL);
        self.fallen_from[landing] = hole;
    }

    /// The cell that gave `index` its time.
    #[inline(always)]
    pub fn parent(&self, index: CellIndex) -> Option<CellIndex> {
        match self.label(index).link() {
            BY_STARTING => None,
            BY_FALL => Some(self.fallen_from[index]),
            direction => Some(self.layout.step_back(index, direction)),
        }
    }

    /// Follows the links back from `index`, by Brent's method, while their labels pass `goes_on`.
    /// Returns how far that was, or else a cell on the loop that they run into.
    /// See <https://en.wikipedia.org/wiki/Cycle_detection#Brent's_algorithm>.
    pub fn depth(
        &self,
        mut index: CellIndex,
        goes_on: impl Fn(L) -> bool,
    ) -> Result<Depth, CellIndex> {
        let mut marker = index;
        let mut depth = Depth::default();
        while goes_on(self.label(index))
            && let Some(parent) = self.parent(index)
        {
            if parent == marker {
                return Err(parent);
            }
            depth.links += 1;
            depth.falls += usize::from(self.label(index).link() == BY_FALL);
            index = parent;
            if depth.links.is_power_of_two() {
                marker = index;
            }
        }
        Ok(depth)
    }
}
