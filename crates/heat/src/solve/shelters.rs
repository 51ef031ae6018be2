//! Dijkstra's algorithm from shelter to shelter, which settles narrow maps with long rests.
//!
//! Between two shelters, a best route takes a shortest way outdoors. It leaves as soon as it can
//! survive that, since resting at the far end is as good. So one arrival stands for a whole rest,
//! which the main search would follow second by second. The cost is a new flood around each
//! arrival, so this search must earn its budget: it earns for each second of rest that it skips,
//! once for each tile. On open ground it earns little, and soon gives up. See
//! <https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm>.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridio::memory;
use rustc_hash::FxHashMap;

use super::budget::{Budget, PER_VISIT};
use super::grid::{CellIndex, DiscomfortGrid, INDOORS, UNREACHED, WALL};
use crate::Outcome;
use crate::map::LIMIT;

/// The cost of checking an arrival, and the cost of putting an improving one through the heap.
const PER_ARRIVAL: usize = 1;
const PER_IMPROVEMENT: usize = 8;

/// An arrival in a shelter. These sort by time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    second: u64,
    discomfort: u8,
    index: CellIndex,
}

/// The exact outcome, unless the budget or the memory runs out. `grid` is left as it was.
pub(super) fn attempt(grid: &mut DiscomfortGrid, budget: &mut Budget) -> Option<Outcome> {
    let cooling = u64::from(grid.cooling);
    let mut shelters = Shelters::new(grid)?;
    let mut flood = Flood::default();
    // For each tile, the second until which its rests have been counted.
    let mut counted_until = memory::zeroed::<u64>(grid.len() / 64).ok()?;
    let mut queue =
        BinaryHeap::from([Reverse(Arrival { second: 0, discomfort: 0, index: grid.start })]);
    while let Some(Reverse(arrival)) = queue.pop() {
        if arrival.index == grid.goal {
            return Some(Outcome::Time(arrival.second));
        } else if !shelters.is_improved_by(arrival) {
            continue;
        }
        shelters.record(arrival)?;
        let rest = arrival.discomfort.checked_div(grid.cooling).unwrap_or(0);
        let counted = &mut counted_until[arrival.index as usize / 64];
        let from = arrival.second.max(*counted);
        *counted = from.max(arrival.second + u64::from(rest));
        budget.earn(PER_VISIT * (*counted - from) as usize);
        flood.spread(grid, arrival.index, budget)?;
        budget.spend(PER_ARRIVAL * flood.ends.len())?;
        queue.try_reserve(flood.ends.len()).ok()?;
        for &(index, outdoors) in &flood.ends {
            let heated =
                u64::from(arrival.discomfort) + u64::from(outdoors) * u64::from(grid.heating);
            let wait = match heated.saturating_sub(u64::from(LIMIT) - 1) {
                0 => 0,
                _ if cooling == 0 => continue,
                excess => excess.div_ceil(cooling),
            };
            let cooled = (wait * cooling).min(arrival.discomfort.into());
            let next = Arrival {
                second: arrival.second + wait + u64::from(outdoors) + u64::from(index != grid.goal),
                discomfort: (heated - cooled).saturating_sub(cooling) as u8,
                index,
            };
            if shelters.is_improved_by(next) {
                budget.spend(PER_IMPROVEMENT)?;
                queue.push(Reverse(next));
            }
        }
    }
    Some(Outcome::Unreachable)
}

/// The best arrival so far in each shelter.
struct Shelters {
    cooling: u64,
    /// A bit for each cell.
    reached: Vec<u64>,
    /// The [`Shelters::level`] of each recent arrival. Older arrivals have cooled to 0, and are
    /// dropped.
    recent: FxHashMap<CellIndex, u64>,
}

impl Shelters {
    fn new(grid: &DiscomfortGrid) -> Option<Self> {
        let reached = memory::zeroed(grid.len().div_ceil(64)).ok()?;
        Some(Self { cooling: grid.cooling.into(), reached, recent: FxHashMap::default() })
    }

    /// Discomfort + K × time, which resting does not change. A later arrival helps only if lower.
    fn level(&self, arrival: Arrival) -> u64 {
        self.cooling * arrival.second + u64::from(arrival.discomfort)
    }

    fn is_improved_by(&self, arrival: Arrival) -> bool {
        self.reached[arrival.index as usize / 64] >> (arrival.index % 64) & 1 == 0
            || self.recent.get(&arrival.index).is_some_and(|&level| self.level(arrival) < level)
    }

    fn record(&mut self, arrival: Arrival) -> Option<()> {
        if self.recent.len() == self.recent.capacity() {
            self.recent.retain(|_, level| *level > self.cooling * arrival.second);
            self.recent.try_reserve(self.recent.len() + 1).ok()?;
        }
        self.reached[arrival.index as usize / 64] |= 1 << (arrival.index % 64);
        self.recent.insert(arrival.index, self.level(arrival));
        Some(())
    }
}

/// A breadth-first search from one shelter over the outdoor cells that can be survived.
#[derive(Default)]
struct Flood {
    /// Here and in `ends`, each cell comes with the number of outdoor steps to it, including its own.
    cells: Vec<(CellIndex, u8)>,
    /// The shelters and the goal. One may be listed several times, nearest first.
    ends: Vec<(CellIndex, u8)>,
}

impl Flood {
    fn spread(
        &mut self,
        grid: &mut DiscomfortGrid,
        shelter: CellIndex,
        budget: &mut Budget,
    ) -> Option<()> {
        let goal = grid.goal;
        let furthest = (LIMIT - 1) / grid.heating.max(1);
        let (bytes, offsets) = grid.split();
        self.ends.clear();
        self.cells.clear();
        self.cells.push((shelter, 0));
        let mut done = 0;
        while done < self.cells.len().min(budget.left()) {
            let (from, outdoors) = self.cells[done];
            done += 1;
            for to in offsets.neighbours(from) {
                let byte = &mut bytes[to as usize];
                if *byte == WALL {
                    continue;
                } else if *byte & INDOORS != 0 && to != goal {
                    self.ends.push((to, outdoors));
                } else if outdoors < furthest && to == goal {
                    self.ends.push((to, outdoors + 1));
                } else if outdoors < furthest {
                    // Walling a cell off marks it as seen.
                    *byte = WALL;
                    self.cells.push((to, outdoors + 1));
                }
            }
        }
        self.cells[1..].iter().for_each(|&(index, _)| bytes[index as usize] = UNREACHED);
        budget.spend(self.cells.len())
    }
}
