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

use super::batch::{self, Batch, Change, Rule};
use super::front::Front;
use super::label::{Link, TimeLabel};
use super::layout::CellIndex;
use super::tree::{EarlyExit, Progress, SearchTree, WORK_PER_LINK};

/// This saves about a third of the work on maps of short holes, and waiting longer saves no more.
const PASSES_PER_ADVANCE: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Tarjan {
    this_pass: Front,
    next_pass: Front,
    /// Cells that were reached for the first time.
    next_advance: Front,
    /// The cells that a pass improved while they were awake, and then their descendants.
    outdated: Front,
    /// The roots of subtrees that were made dormant themselves, as on a negative cycle.
    suspects: VecDeque<CellIndex>,
    batch: Batch,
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

    #[inline(always)]
    fn pass<L: TimeLabel>(&mut self, tree: &mut SearchTree<'_, L>) -> Result<(), EarlyExit> {
        mem::swap(&mut self.this_pass, &mut self.next_pass);
        self.work += self.this_pass.len();
        let mut improved = 0;
        let mut new = self.next_advance.len();
        let mut outdated = 0;
        for indices in self.this_pass.as_slice().chunks(batch::LEN) {
            let improved_slots = self.next_pass.slots(improved + 4 * indices.len())?;
            let new_slots = self.next_advance.slots(new + 4 * indices.len())?;
            let outdated_slots = self.outdated.slots(outdated + 4 * indices.len())?;
            let mut list = |index, old: L| {
                improved_slots[improved] = index;
                improved += usize::from(old.is_reached());
                new_slots[new] = index;
                new += usize::from(!old.is_reached());
                outdated_slots[outdated] = index;
                outdated += usize::from(!old.is_marked());
            };
            if indices.len() < batch::LEAST_LEN {
                for &from in indices {
                    batch::apply_singly::<L, Relax>(tree, from, &mut list)?;
                }
            } else {
                for &Change { index, old } in self.batch.apply::<L, Relax>(tree, indices)? {
                    list(index, L::narrow(old));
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
        let mut done = 0;
        while done < self.outdated.len() {
            let mut len = self.outdated.len();
            let slots = self.outdated.slots(len + 4 * batch::LEN)?;
            if len - done < batch::LEAST_LEN {
                let end = done + batch::LEN;
                while done < len.min(end) {
                    batch::apply_singly::<L, Disassemble>(
                        tree,
                        slots[done],
                        #[inline(always)]
                        |index, _| {
                            slots[len] = index;
                            len += 1;
                        },
                    )?;
                    done += 1;
                }
            } else {
                let indices = &slots[done..len.min(done + batch::LEN)];
                done += indices.len();
                for change in self.batch.apply::<L, Disassemble>(tree, indices)? {
                    slots[len] = change.index;
                    len += 1;
                }
            }
            self.outdated.set_len(len);
        }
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

/// Passes a cell's time on to the cells that it improves or wakes.
struct Relax;

impl Rule for Relax {
    #[inline(always)]
    fn applies_from<L: TimeLabel>(label: L) -> bool {
        !label.is_marked()
    }

    #[inline(always)]
    fn apply<L: TimeLabel>(old: L, time: i64, link: Link, _: impl Fn() -> bool) -> (bool, L) {
        (old > L::last_at(time).unmarked(), old.at(time, link).unmarked())
    }
}

/// Passes a cell's time on to its children, and makes them dormant.
struct Disassemble;

impl Rule for Disassemble {
    #[inline(always)]
    fn applies_from<L: TimeLabel>(_: L) -> bool {
        true
    }

    #[inline(always)]
    fn apply<L: TimeLabel>(
        old: L,
        time: i64,
        link: Link,
        may_be_child: impl Fn() -> bool,
    ) -> (bool, L) {
        (old.is_unmarked_with(link) && may_be_child(), old.at(time, link).marked())
    }
}
