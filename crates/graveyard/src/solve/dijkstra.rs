//! Earliest first: Dijkstra's order, in rounds.
//!
//! Every step takes one second, so the cells of one time form a front, and a breadth-first wave
//! needs no heap. A hole that leads forward joins the wave when its time comes. One that leads
//! back starts a wave of its own at once, and the later wave waits for it:
//!
//! ```text
//! time ─►      -9      -4       0       5
//! round 1                       S━━━O ┄ ┄ ┄ ━━━━━━    the hole O leads back to -9
//!               •━━━━━━━━━━━━━━━━━━━━                 this wave catches up, and the two merge
//! round 2            •━━━━━                           cells that improved after their turn
//! ```
//!
//! A round expands a cell once at most, taking off its label's mark. If the cell then improves, it
//! waits for the next round, so that all such corrections share one flood. After round k, every
//! route with fewer than k backward holes is accounted for, and usually far more. Once regions are
//! ranked, a hole to an earlier region counts as backward.

use std::mem;

use gridio::{OutOfMemory, memory};

use super::agenda::{Agenda, Due};
use super::front::Front;
use super::label::TimeLabel;
use super::layout::{CellIndex, Layout};
use super::regions::Ranks;
use super::tree::{EarlyExit, Progress, SearchTree, WORK_PER_LINK};

/// Marking this many labels takes about as long as expanding one cell.
const MARKS_PER_WORK: usize = 16;

/// What a deferred cell is expected to cost for each fall on its route: as much as there are falls,
/// within these bounds. Measured: with any one figure, either maps of short holes, whose routes have
/// many falls, keep this order for too long, or maps of long holes lose it too soon.
const WORK_PER_FALL: [usize; 2] = [12, 96];

/// How much work to do before handing over. The turn is cut short by as much as the work that it
/// leaves to later rounds is likely to cost, but not below `least`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub least: usize,
    pub most: usize,
}

#[derive(Debug, Default)]
pub(super) struct Dijkstra {
    ranks: Ranks,
    agenda: Agenda,
    /// For the next round.
    deferred: Vec<CellIndex>,
    fronts: [Front; 2],
    /// What [`step`] leaves: holes, and cells that are outdated or have been expanded.
    leftovers: Vec<CellIndex>,
    /// The cells that were expanded.
    pub work: usize,
    /// The work at which this turn ends, and how far that may be brought forward.
    deadline: usize,
    earliest_deadline: usize,
    next_cycle_check: usize,
    next_lap_check: usize,
    /// On the way to the cell that was last checked for a cycle.
    falls_on_route: usize,
}

impl Dijkstra {
    pub fn start(&mut self, entrance: CellIndex) -> Result<(), OutOfMemory> {
        self.ranks = Ranks::default();
        self.work = 0;
        self.next_cycle_check = 0;
        self.next_lap_check = 0;
        self.agenda.drain().for_each(drop);
        memory::fill(&mut self.deferred, 1, entrance)
    }

    /// Cuts this round short, and goes by `ranks` from the next.
    pub fn rank(&mut self, ranks: Ranks) -> Result<(), OutOfMemory> {
        self.ranks = ranks;
        self.agenda.drain().try_for_each(|index| memory::push(&mut self.deferred, index))
    }

    pub fn resume<L: TimeLabel>(
        &mut self,
        tree: &mut SearchTree<'_, L>,
        turn: Turn,
    ) -> Result<Progress, EarlyExit> {
        self.deadline = self.work.saturating_add(turn.most);
        self.earliest_deadline = self.work.saturating_add(turn.least);
        let [mut front, mut next] = mem::take(&mut self.fronts);
        let progress = loop {
            if self.agenda.earliest() == Due::NEVER {
                if self.deferred.is_empty() {
                    break Ok(Progress::Settled);
                }
                self.start_round(tree)?;
            }
            if self.work >= self.deadline {
                break Ok(Progress::Unsettled);
            }
            if let Err(exit) = self.wave(tree, &mut front, &mut next) {
                break Err(exit);
            }
        };
        self.fronts = [front, next];
        progress
    }

    fn start_round<L: TimeLabel>(
        &mut self,
        tree: &mut SearchTree<'_, L>,
    ) -> Result<(), OutOfMemory> {
        if self.work > 0 {
            tree.labels.iter_mut().for_each(|label| *label = label.marked());
            self.work += tree.layout.len / MARKS_PER_WORK;
        }
        // Drop duplicates: a second entry would find its cell expanded, and defer it again.
        self.deferred.sort_unstable();
        self.deferred.dedup();
        for index in self.deferred.drain(..) {
            self.agenda.add(Due::new(self.ranks.of(index), tree.label(index).time()), index)?;
        }
        Ok(())
    }

    /// Spreads the earliest wave until it dies out, an earlier one starts, or the turn is over.
    #[inline(always)]
    fn wave<'a, L: TimeLabel>(
        &mut self,
        tree: &mut SearchTree<'_, L>,
        mut front: &'a mut Front,
        mut next: &'a mut Front,
    ) -> Result<(), EarlyExit> {
        let mut now = self.agenda.earliest();
        let mut earliest = now;
        front.clear();
        loop {
            if earliest == now {
                self.agenda.take(now, |indices| front.extend(indices))?;
                earliest = self.agenda.earliest();
            }
            if front.is_empty() {
                return Ok(());
            } else if earliest < now || self.work >= self.deadline {
                return Ok(self.agenda.stack(now, front.as_slice())?);
            }
            self.work += front.len();
            self.leftovers.clear();
            self.leftovers.try_reserve(4 * front.len())?;
            let slots = next.slots(4 * front.len())?;
            let stepped = step(
                tree.labels,
                tree.layout,
                now.time(),
                front.as_slice(),
                slots,
                &mut self.leftovers,
            );
            next.set_len(stepped);
            mem::swap(&mut front, &mut next);
            if !self.leftovers.is_empty() {
                self.finish_second(tree, now)?;
                earliest = self.agenda.earliest();
            }
            now = now.next_second();
        }
    }

    /// Falls down the holes among the leftovers, and defers the cells that must wait.
    #[inline(never)]
    fn finish_second<L: TimeLabel>(
        &mut self,
        tree: &mut SearchTree<'_, L>,
        now: Due,
    ) -> Result<(), EarlyExit> {
        let deferred_before = self.deferred.len();
        for &(mut index) in self.leftovers.as_slice() {
            // This entry is stale: the cell got an earlier time later, and was queued again then.
            if tree.label(index).time() < now.time() {
                continue;
            }
            loop {
                if !tree.label(index).is_marked() {
                    if tree.label(index).is_hole() {
                        check_lap(tree, index, self.work, &mut self.next_lap_check)?;
                    }
                    break memory::push(&mut self.deferred, index)?;
                }
                tree.labels[index as usize] = tree.label(index).unmarked();
                self.work += 1;
                let (landing, time) = tree.fall(index)?;
                if time >= tree.label(landing).time() {
                    break;
                }
                tree.land(landing, time, index);
                if !tree.label(landing).is_marked() {
                    check_lap(tree, index, self.work, &mut self.next_lap_check)?;
                }
                // A chain of holes skips the agenda for as long as it would be due at once.
                let due = Due::new(self.ranks.of(landing), time);
                if !tree.label(landing).is_hole() || due > now.next_second() {
                    break self.agenda.add(due, landing)?;
                }
                index = landing;
            }
        }
        self.weigh_deferred(tree, deferred_before)
    }

    /// Looks behind the deferred cells from `first` on for a cycle, and for what they will cost.
    fn weigh_deferred<L: TimeLabel>(
        &mut self,
        tree: &SearchTree<'_, L>,
        first: usize,
    ) -> Result<(), EarlyExit> {
        let deferred = &self.deferred[first..];
        // A lap of a negative cycle ends on a cell that has been expanded.
        if let Some(&index) = deferred.first()
            && self.work >= self.next_cycle_check
        {
            let depth = tree.depth(index, |_| true).map_err(EarlyExit::Cycle)?;
            self.next_cycle_check = self.work + WORK_PER_LINK * depth.links;
            self.falls_on_route = depth.falls;
        }
        // Each fall on a route may take another round, so many corrections behind many falls are
        // the sign of a map that does not suit this order.
        let ([least, most], falls) = (WORK_PER_FALL, self.falls_on_route);
        let debt = (falls * falls.clamp(least, most)).saturating_mul(deferred.len());
        self.deadline = self.deadline.saturating_sub(debt).max(self.earliest_deadline);
        Ok(())
    }
}

/// Looks for a cycle behind a `hole` if it could make one by itself, and `work` has paid for the last
/// such look. A later wave may overwrite that loop before any other check comes by.
#[inline]
fn check_lap<L: TimeLabel>(
    tree: &SearchTree<'_, L>,
    hole: CellIndex,
    work: usize,
    paid_at: &mut usize,
) -> Result<(), EarlyExit> {
    if work >= *paid_at && tree.outgains_walk_back(hole) {
        let depth = tree.depth(hole, |_| true).map_err(EarlyExit::Cycle)?;
        *paid_at = work + WORK_PER_LINK * depth.links;
    }
    Ok(())
}

/// Steps on from the cells of `front`, which are at `time`. Lists the grass that this improves in
/// `next`. The holes, and the cells that it cannot step from, go in `leftovers`.
/// Returns the length of `next`.
#[inline(never)]
fn step<L: TimeLabel>(
    labels: &mut [L],
    layout: Layout,
    time: i64,
    front: &[CellIndex],
    next: &mut [CellIndex],
    leftovers: &mut Vec<CellIndex>,
) -> usize {
    let unbeaten = L::last_at(time + 1);
    let mut stepped = 0;
    for &from in front {
        let own = &mut labels[from as usize];
        if !own.is_marked_grass_at(time) {
            leave(leftovers, from);
            continue;
        }
        *own = own.unmarked();
        layout.visit_neighbours(
            labels,
            from,
            #[inline(always)]
            |direction, to, label| {
                let old = *label;
                if old > unbeaten {
                    *label = old.at(time + 1, direction);
                    if old.is_hole() {
                        leave(leftovers, to);
                    } else {
                        next[stepped] = to;
                        stepped += 1;
                    }
                }
            },
        );
    }
    stepped
}

/// Being cold, and unable to reallocate, keeps the list out of the registers that [`step`] needs.
#[cold]
#[inline(always)]
fn leave(leftovers: &mut Vec<CellIndex>, index: CellIndex) {
    assert!(leftovers.len() < leftovers.capacity(), "room was reserved");
    leftovers.push(index);
}
