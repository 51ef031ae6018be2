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
use super::field::{EarlyExit, Field, Progress, WORK_PER_LINK};
use super::front::Front;
use super::label::{Label, Link};
use super::layout::Spot;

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
    suspects: VecDeque<Spot>,
    batch: Batch,
    /// The cells that were expanded or made dormant.
    pub work: usize,
    next_cycle_check: usize,
}

impl Tarjan {
    pub fn start<L: Label>(&mut self, field: &mut Field<'_, L>) -> Result<(), OutOfMemory> {
        let entrance = field.layout.entrance();
        field.labels[entrance as usize] = field.label(entrance).unmarked();
        self.work = 0;
        self.next_cycle_check = 0;
        self.suspects.clear();
        self.outdated.clear();
        self.next_pass.clear();
        self.next_advance.clear();
        self.next_advance.extend(&[entrance])
    }

    /// Searches on for about `budget` work.
    pub fn resume<L: Label>(
        &mut self,
        field: &mut Field<'_, L>,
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
                self.check_suspects(field, usize::MAX)?;
                return Ok(Progress::Settled);
            }
            for _ in 0..PASSES_PER_ADVANCE {
                self.pass(field)?;
                if !self.outdated.is_empty() {
                    self.disassemble(field)?;
                } else if self.next_pass.is_empty() {
                    break;
                }
            }
            self.check_suspects(field, self.work)?;
        }
        Ok(Progress::Unsettled)
    }

    #[inline(always)]
    fn pass<L: Label>(&mut self, field: &mut Field<'_, L>) -> Result<(), EarlyExit> {
        mem::swap(&mut self.this_pass, &mut self.next_pass);
        self.work += self.this_pass.len();
        let mut improved = 0;
        let mut new = self.next_advance.len();
        let mut outdated = 0;
        for spots in self.this_pass.as_slice().chunks(batch::LEN) {
            let changes = self.batch.apply::<L, Relax>(field, spots)?;
            let improved_slots = self.next_pass.slots(improved + changes.len())?;
            let new_slots = self.next_advance.slots(new + changes.len())?;
            let outdated_slots = self.outdated.slots(outdated + changes.len())?;
            for &Change { spot, old } in changes {
                let old = L::narrow(old);
                improved_slots[improved] = spot;
                improved += usize::from(old.is_reached());
                new_slots[new] = spot;
                new += usize::from(!old.is_reached());
                outdated_slots[outdated] = spot;
                outdated += usize::from(!old.is_marked());
            }
        }
        self.next_pass.set_len(improved);
        self.next_advance.set_len(new);
        self.outdated.set_len(outdated);
        Ok(())
    }

    /// Makes all the descendants of the outdated cells dormant.
    #[inline(never)]
    fn disassemble<L: Label>(&mut self, field: &mut Field<'_, L>) -> Result<(), EarlyExit> {
        let roots = self.outdated.len();
        let mut done = 0;
        while done < self.outdated.len() {
            let len = self.outdated.len();
            let spots = &self.outdated.as_slice()[done..len.min(done + batch::LEN)];
            done += spots.len();
            let changes = self.batch.apply::<L, Disassemble>(field, spots)?;
            let slots = &mut self.outdated.slots(len + changes.len())?[len..];
            slots.iter_mut().zip(changes).for_each(|(slot, change)| *slot = change.spot);
            self.outdated.set_len(len + changes.len());
        }
        self.work += done;
        self.suspects.try_reserve(roots)?;
        let roots = &self.outdated.as_slice()[..roots];
        self.suspects.extend(roots.iter().filter(|&&root| field.label(root).is_marked()));
        Ok(())
    }

    /// Checks as many as `work` pays for. Most that have had to wait are awake again, and free.
    fn check_suspects<L: Label>(
        &mut self,
        field: &Field<'_, L>,
        work: usize,
    ) -> Result<(), EarlyExit> {
        while self.next_cycle_check <= work
            && let Some(spot) = self.suspects.pop_front()
        {
            let depth = field.depth(spot, L::is_marked).map_err(EarlyExit::Cycle)?;
            self.next_cycle_check += WORK_PER_LINK * depth.links;
        }
        Ok(())
    }
}

/// Passes a cell's time on to the cells that it improves or wakes.
struct Relax;

impl Rule for Relax {
    #[inline(always)]
    fn applies_from<L: Label>(label: L) -> bool {
        !label.is_marked()
    }

    #[inline(always)]
    fn apply<L: Label>(old: L, time: i64, link: Link, _: impl Fn() -> bool) -> (bool, L) {
        (old > L::last_at(time).unmarked(), old.at(time, link).unmarked())
    }
}

/// Passes a cell's time on to its children, and makes them dormant.
struct Disassemble;

impl Rule for Disassemble {
    #[inline(always)]
    fn applies_from<L: Label>(_: L) -> bool {
        true
    }

    #[inline(always)]
    fn apply<L: Label>(
        old: L,
        time: i64,
        link: Link,
        may_be_child: impl Fn() -> bool,
    ) -> (bool, L) {
        (old.is_unmarked_with(link) && may_be_child(), old.at(time, link).marked())
    }
}
