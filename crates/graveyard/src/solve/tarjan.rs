//! First in, first out: Bellman-Ford's order, with Tarjan's subtree disassembly.
//!
//! When a cell improves, so will all its descendants in the tree of links. Expanding them before
//! then is wasted, so they are made dormant until the improvement arrives. A negative cycle makes
//! a cell its own descendant, and so shows as a loop of dormant cells.
//!
//! A marked label is dormant. It is given the time that it is due to get, which turns worse moves
//! away, and since it sorts after the unmarked labels of that time, a move that ties wakes it.
//!
//! As in Pallottino's method, cells that are improved again go before new ones, which keeps those
//! subtrees small. But new cells wait only a few passes, so Bellman-Ford's bound holds: every route
//! of k moves is accounted for within [`PASSES_PER_ADVANCE`] · k passes.

use std::collections::VecDeque;
use std::mem;

use gridio::OutOfMemory;

use super::front::Front;
use super::label::{BY_FALL, TimeLabel};
use super::layout::CellIndex;
use super::tree::{EarlyExit, Progress, SearchTree, WORK_PER_LINK};

/// This saves about a third of the work on maps of short holes, and waiting longer saves no more.
const PASSES_PER_ADVANCE: usize = 4;
/// The holes among this many cells are fallen through together.
const BATCH: usize = 128;

#[derive(Debug, Default)]
pub(super) struct Tarjan {
    this_pass: Front,
    next_pass: Front,
    /// Cells that were reached for the first time.
    next_advance: Front,
    /// The cells that a pass improved while they were awake, and then their descendants.
    outdated: Front,
    holes: Holes,
    /// The roots of subtrees that were made dormant themselves, as on a negative cycle.
    suspects: VecDeque<CellIndex>,
    /// The cells that were expanded or made dormant.
    pub work: usize,
    next_cycle_check: usize,
}

impl Tarjan {
    pub fn start<L: TimeLabel>(&mut self, tree: &mut SearchTree<'_, L>) -> Result<(), OutOfMemory> {
        let entrance = tree.layout.entrance();
        tree.labels[entrance as usize] = tree.label(entrance).unmarked();
        self.work = 0;
        self.next_cycle_check = 0;
        self.suspects.clear();
        self.holes.len = 0;
        self.outdated.clear();
        self.next_pass.clear();
        self.next_advance.clear();
        self.next_advance.extend(&[entrance])
    }

    /// Searches on for about `budget` work.
    pub fn resume<L: TimeLabel>(
        &mut self,
        tree: &mut SearchTree<'_, L>,
        budget: usize,
    ) -> Result<Progress, EarlyExit> {
        let deadline = self.work.saturating_add(budget);
        while self.work < deadline {
            if self.next_pass.is_empty() {
                mem::swap(&mut self.next_pass, &mut self.next_advance);
            } else {
                self.next_pass.extend(self.next_advance.as_slice())?;
                self.next_advance.clear();
            }
            if self.next_pass.is_empty() {
                self.check_suspects(tree, usize::MAX)?;
                return Ok(Progress::Settled);
            }
            for _ in 0..PASSES_PER_ADVANCE {
                self.pass(tree)?;
                if !self.outdated.is_empty() {
                    self.disassemble(tree)?;
                } else if self.next_pass.is_empty() {
                    break;
                }
            }
            self.check_suspects(tree, self.work)?;
        }
        Ok(Progress::Unsettled)
    }

    /// Passes each awake cell's time on to the cells that it improves or wakes.
    #[inline(never)]
    fn pass<L: TimeLabel>(&mut self, tree: &mut SearchTree<'_, L>) -> Result<(), EarlyExit> {
        mem::swap(&mut self.this_pass, &mut self.next_pass);
        self.work += self.this_pass.len();
        let (mut improved, mut new, mut outdated) = (0, self.next_advance.len(), 0);
        let room = 4 * self.this_pass.len();
        let improved_slots = self.next_pass.slots(room)?;
        let new_slots = self.next_advance.slots(new + room)?;
        let outdated_slots = self.outdated.slots(room)?;
        let mut list = |index, old: L| {
            if old.is_reached() {
                improved_slots[improved] = index;
                improved += 1;
                outdated_slots[outdated] = index;
                outdated += usize::from(!old.is_marked());
            } else {
                new_slots[new] = index;
                new += 1;
            }
        };
        let holes = &mut self.holes;
        for cells in self.this_pass.as_slice().chunks(BATCH) {
            let (labels, layout) = (&mut *tree.labels, tree.layout);
            for &from in cells {
                let own = labels[from as usize];
                if own.is_marked() {
                    continue;
                } else if own.is_hole() {
                    holes.push(from);
                    continue;
                }
                let time = own.time() + 1;
                let unbeaten = L::last_at(time).unmarked();
                layout.visit_neighbours(
                    labels,
                    from,
                    #[inline(always)]
                    |direction, to, label| {
                        let old = *label;
                        if old > unbeaten {
                            *label = old.at(time, direction).unmarked();
                            list(to, old);
                        }
                    },
                );
            }
            for &Landing { hole, cell, time } in holes.land(tree)? {
                let old = tree.label(cell);
                if old > L::last_at(time).unmarked() {
                    tree.fallen_from[cell] = hole;
                    tree.labels[cell as usize] = old.at(time, BY_FALL).unmarked();
                    list(cell, old);
                }
            }
        }
        self.next_pass.set_len(improved);
        self.next_advance.set_len(new);
        self.outdated.set_len(outdated);
        Ok(())
    }

    /// Makes all the descendants of the outdated cells dormant.
    #[inline(never)]
    fn disassemble<L: TimeLabel>(&mut self, tree: &mut SearchTree<'_, L>) -> Result<(), EarlyExit> {
        let roots = self.outdated.len();
        let (mut done, mut len) = (0, roots);
        while done < len {
            let end = done + BATCH;
            let slots = self.outdated.slots(len + 4 * BATCH)?;
            let (labels, layout) = (&mut *tree.labels, tree.layout);
            while done < len.min(end) {
                let from = slots[done];
                done += 1;
                let own = labels[from as usize];
                if own.is_hole() {
                    self.holes.push(from);
                    continue;
                }
                layout.visit_neighbours(
                    labels,
                    from,
                    #[inline(always)]
                    |direction, to, label| {
                        if label.is_unmarked_with(direction) {
                            *label = label.at(own.time() + 1, direction).marked();
                            slots[len] = to;
                            len += 1;
                        }
                    },
                );
            }
            for &Landing { hole, cell, time } in self.holes.land(tree)? {
                let old = tree.label(cell);
                if old.is_unmarked_with(BY_FALL) && tree.fallen_from[cell] == hole {
                    tree.labels[cell as usize] = old.at(time, BY_FALL).marked();
                    slots[len] = cell;
                    len += 1;
                }
            }
        }
        self.outdated.set_len(len);
        self.work += done;
        self.suspects.try_reserve(roots)?;
        let roots = &self.outdated.as_slice()[..roots];
        self.suspects.extend(roots.iter().filter(|&&root| tree.label(root).is_marked()));
        Ok(())
    }

    /// Checks as many as `work` pays for. Most that have had to wait are awake again, and free.
    fn check_suspects<L: TimeLabel>(
        &mut self,
        tree: &SearchTree<'_, L>,
        work: usize,
    ) -> Result<(), EarlyExit> {
        while self.next_cycle_check <= work
            && let Some(index) = self.suspects.pop_front()
        {
            let depth = tree.depth(index, L::is_marked).map_err(EarlyExit::Cycle)?;
            self.next_cycle_check += WORK_PER_LINK * depth.links;
        }
        Ok(())
    }
}

/// Where and when the fall down a hole ends.
#[derive(Clone, Copy, Debug, Default)]
struct Landing {
    hole: CellIndex,
    cell: CellIndex,
    time: i64,
}

/// The holes of one batch. Each fall misses the cache, and in a loop of their own the misses overlap.
#[derive(Debug)]
struct Holes {
    landings: [Landing; BATCH],
    len: usize,
}

impl Default for Holes {
    fn default() -> Self {
        Self { landings: [Landing::default(); BATCH], len: 0 }
    }
}

impl Holes {
    #[inline(always)]
    fn push(&mut self, hole: CellIndex) {
        self.landings[self.len].hole = hole;
        self.len += 1;
    }

    /// Empties the batch.
    #[inline(always)]
    fn land<L: TimeLabel>(
        &mut self,
        tree: &mut SearchTree<'_, L>,
    ) -> Result<&[Landing], EarlyExit> {
        let landings = &mut self.landings[..mem::take(&mut self.len)];
        for landing in &mut *landings {
            (landing.cell, landing.time) = tree.fall(landing.hole)?;
        }
        Ok(landings)
    }
}
