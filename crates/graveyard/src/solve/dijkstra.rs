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
use super::field::{EarlyExit, Field, Progress, WORK_PER_LINK};
use super::front::Front;
use super::label::Label;
use super::layout::{Layout, Spot};
use super::regions::Ranks;

/// Marking this many labels takes about as long as expanding one cell.
const MARKS_PER_WORK: usize = 16;

/// What a deferred spot is expected to cost for each fall on its route. Measured: with less, maps
/// of short holes keep this order for too long, and with more, maps of long ones lose it too soon.
const WORK_PER_DEBT: usize = 48;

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
    deferred: Vec<Spot>,
    fronts: [Front; 2],
    /// What [`step`] leaves: holes, and spots that are outdated or have been expanded.
    leftovers: Vec<Spot>,
    /// The cells that were expanded.
    pub work: usize,
    /// The work at which this turn ends, and how far that may be brought forward.
    deadline: usize,
    earliest_deadline: usize,
    next_cycle_check: usize,
    /// On the way to the spot that was last checked for a cycle.
    falls_on_route: usize,
}

impl Dijkstra {
    pub fn start(&mut self, entrance: Spot) -> Result<(), OutOfMemory> {
        self.ranks = Ranks::default();
        self.work = 0;
        self.next_cycle_check = 0;
        self.agenda.drain().for_each(drop);
        memory::fill(&mut self.deferred, 1, entrance)
    }

    /// Cuts this round short, and goes by `ranks` from the next.
    pub fn rank(&mut self, ranks: Ranks) -> Result<(), OutOfMemory> {
        self.ranks = ranks;
        self.agenda.drain().try_for_each(|spot| memory::push(&mut self.deferred, spot))
    }

    pub fn resume<L: Label>(
        &mut self,
        field: &mut Field<'_, L>,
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
                self.start_round(field)?;
            }
            if self.work >= self.deadline {
                break Ok(Progress::Unsettled);
            }
            if let Err(exit) = self.wave(field, &mut front, &mut next) {
                break Err(exit);
            }
        };
        self.fronts = [front, next];
        progress
    }

    fn start_round<L: Label>(&mut self, field: &mut Field<'_, L>) -> Result<(), OutOfMemory> {
        if self.work > 0 {
            field.labels.iter_mut().for_each(|label| *label = label.marked());
            self.work += field.layout.len / MARKS_PER_WORK;
        }
        // A second entry would find its spot expanded, and wait for yet another round.
        self.deferred.sort_unstable();
        self.deferred.dedup();
        for spot in self.deferred.drain(..) {
            self.agenda.add(Due::new(self.ranks.of(spot), field.label(spot).time()), spot)?;
        }
        Ok(())
    }

    /// Spreads the earliest wave until it dies out, an earlier one starts, or the turn is over.
    #[inline(always)]
    fn wave<'a, L: Label>(
        &mut self,
        field: &mut Field<'_, L>,
        mut front: &'a mut Front,
        mut next: &'a mut Front,
    ) -> Result<(), EarlyExit> {
        let mut now = self.agenda.earliest();
        let mut earliest = now;
        front.clear();
        loop {
            if earliest == now {
                self.agenda.take(now, |spots| front.extend(spots))?;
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
                field.labels,
                field.layout,
                now.time(),
                front.as_slice(),
                slots,
                &mut self.leftovers,
            );
            next.set_len(stepped);
            mem::swap(&mut front, &mut next);
            if !self.leftovers.is_empty() {
                self.finish_second(field, now)?;
                earliest = self.agenda.earliest();
            }
            now = now.next_second();
        }
    }

    /// Falls down the holes among the leftovers, and defers the spots that must wait.
    #[inline(never)]
    fn finish_second<L: Label>(
        &mut self,
        field: &mut Field<'_, L>,
        now: Due,
    ) -> Result<(), EarlyExit> {
        let deferred_before = self.deferred.len();
        for &(mut spot) in self.leftovers.as_slice() {
            // A spot that has improved since was seen to then.
            if field.label(spot).time() < now.time() {
                continue;
            }
            loop {
                if !field.label(spot).is_marked() {
                    break memory::push(&mut self.deferred, spot)?;
                }
                field.labels[spot as usize] = field.label(spot).unmarked();
                self.work += 1;
                let (landing, time) = field.fall(spot)?;
                if time >= field.label(landing).time() {
                    break;
                }
                field.land(landing, time, spot);
                // A chain of holes skips the agenda for as long as it would be due at once.
                let due = Due::new(self.ranks.of(landing), time);
                if !field.label(landing).is_hole() || due > now.next_second() {
                    break self.agenda.add(due, landing)?;
                }
                spot = landing;
            }
        }
        self.weigh_deferred(field, deferred_before)
    }

    /// Looks behind the deferred spots from `first` on for a cycle, and for what they will cost.
    fn weigh_deferred<L: Label>(
        &mut self,
        field: &Field<'_, L>,
        first: usize,
    ) -> Result<(), EarlyExit> {
        let deferred = &self.deferred[first..];
        // A lap of a negative cycle ends on a spot that has been expanded.
        if let Some(&spot) = deferred.first()
            && self.work >= self.next_cycle_check
        {
            let depth = field.depth(spot, |_| true).map_err(EarlyExit::Cycle)?;
            self.next_cycle_check = self.work + WORK_PER_LINK * depth.links;
            self.falls_on_route = depth.falls;
        }
        // Each fall on a route may take another round, so many corrections behind many falls are
        // the sign of a map that does not suit this order.
        let debt = deferred.len().saturating_mul(self.falls_on_route * WORK_PER_DEBT);
        self.deadline = self.deadline.saturating_sub(debt).max(self.earliest_deadline);
        Ok(())
    }
}

/// Steps on from the spots of `front`, which are at `time`. Lists the grass that this improves in
/// `next`. The holes, and the spots that it cannot step from, go in `leftovers`.
/// Returns the length of `next`.
#[inline(never)]
fn step<L: Label>(
    labels: &mut [L],
    layout: Layout,
    time: i64,
    front: &[Spot],
    next: &mut [Spot],
    leftovers: &mut Vec<Spot>,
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
fn leave(leftovers: &mut Vec<Spot>, spot: Spot) {
    assert!(leftovers.len() < leftovers.capacity(), "room was reserved");
    leftovers.push(spot);
}
