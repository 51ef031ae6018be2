//! The order in which waves run.
//!
//! Any order gives the same answer, so all of this is about not flooding a field that a later hole
//! will flood again. Two departures from plain rounds help:
//!
//! - *Scouting* stops every wave after a little work, so that short ways to further holes are
//!   walked before large fields. A large map starts with a little of it. If rounds go on for long,
//!   a string of holes is probably being found one a round, so each is then followed by as much
//!   scouting as it cost itself. That at most doubles the worst case.
//! - Early on, while little is settled and so little can be lost, a hole into the past is followed
//!   at once. On a contest-size map that saves a third of the work.

use std::mem;

use gridio::{OutOfMemory, memory};

use super::agenda::Agenda;
use super::field::{Field, Halt};
use super::front::Front;
use super::label::Label;
use super::{Outcome, Trace};

/// Up to this many cells, a flood is too cheap to scout before the first.
const SMALL_MAP: usize = 4096;
/// Until this much work is done, holes into the past are followed at once.
const HASTY_WORK: usize = 1024;
/// The work that each wave gets when scouting starts.
const FIRST_ALLOWANCE: usize = 16;
/// Work between two checks for a cycle, for each link that the first one followed.
const WORK_PER_LINK: usize = 16;

#[derive(Debug, Default)]
pub(super) struct Queues {
    this_round: Agenda,
    next_round: Agenda,
    /// The fronts of waves that scouting has stopped.
    paused: Agenda,
    fronts: [Front; 2],
    plunges: Front,
}

struct Search<'a, L> {
    field: Field<'a, L>,
    queues: &'a mut Queues,
    /// How many spots have been taken from a front.
    work: usize,
    next_cycle_check: usize,
}

pub(super) fn run<L: Label>(
    field: Field<'_, L>,
    queues: &mut Queues,
    trace: Option<&mut Trace>,
) -> Result<Outcome, OutOfMemory> {
    let mut search = Search { field, queues, work: 0, next_cycle_check: 0 };
    let result = search.settle();
    let Search { field, .. } = search;
    let outcome = match result {
        Ok(()) => field.time_at_exit().map_or(Outcome::Impossible, Outcome::Time),
        Err(Halt::OutOfMemory(cause)) => return Err(cause),
        Err(_) => Outcome::Never,
    };
    if let Some(trace) = trace {
        *trace = match result {
            Err(Halt::EndlessFall(mouth)) => Trace::EndlessFall(mouth),
            Err(Halt::Cycle(spot)) => {
                let first = field.depth(spot).expect_err("the links back from here form a loop");
                let lap = field.links_back(first).skip(1).take_while(|&spot| spot != first);
                Trace::Cycle(memory::collect(field.with_holes([first].into_iter().chain(lap)))?)
            }
            _ if outcome == Outcome::Impossible => Trace::NoWay,
            _ => Trace::Route(memory::collect(field.with_holes(field.links_back(field.exit)))?),
        };
    }
    Ok(outcome)
}

impl<L: Label> Search<'_, L> {
    fn settle(&mut self) -> Result<(), Halt> {
        let Queues { this_round, next_round, paused, .. } = self.queues;
        [this_round, next_round, paused].into_iter().for_each(Agenda::clear);
        self.queues.next_round.add(0, &[self.field.entrance])?;
        let cells = self.field.len();
        if cells > SMALL_MAP {
            self.scout(cells / 64)?;
        }
        while !self.queues.next_round.is_empty() {
            let before = self.work;
            self.round(usize::MAX, usize::MAX)?;
            if 2 * self.work > 5 * cells {
                self.scout(self.work - before)?;
            }
        }
        Ok(())
    }

    fn scout(&mut self, budget: usize) -> Result<(), Halt> {
        let (deadline, mut allowance) = (self.work + budget, FIRST_ALLOWANCE);
        while self.work < deadline {
            if self.queues.next_round.is_empty() {
                if self.queues.paused.is_empty() {
                    break;
                }
                // No stopped wave has found a hole yet, so they all get further.
                mem::swap(&mut self.queues.next_round, &mut self.queues.paused);
                allowance *= 4;
            }
            self.round(allowance, deadline)?;
        }
        Ok(self.queues.next_round.absorb(&mut self.queues.paused)?)
    }

    /// Runs the next round's waves, earliest first. Each is paused once it has done `allowance`
    /// work, or the total has reached `deadline`.
    fn round(&mut self, allowance: usize, deadline: usize) -> Result<(), Halt> {
        mem::swap(&mut self.queues.this_round, &mut self.queues.next_round);
        let [mut front, mut next] = mem::take(&mut self.queues.fronts);
        let result = self.waves(allowance, deadline, &mut front, &mut next);
        self.queues.fronts = [front, next];
        result
    }

    fn waves<'a>(
        &mut self,
        allowance: usize,
        deadline: usize,
        mut front: &'a mut Front,
        mut next: &'a mut Front,
    ) -> Result<(), Halt> {
        while let Some(mut time) = self.queues.this_round.earliest() {
            let pause_at = self.work.saturating_add(allowance).min(deadline);
            front.set_len(0);
            loop {
                match self.queues.this_round.earliest() {
                    Some(due) if due == time => self.queues.this_round.take_earliest(front)?,
                    Some(due) if due < time => {
                        break self.queues.this_round.add(time, front.as_slice())?;
                    }
                    _ if front.is_empty() => break,
                    _ => {}
                }
                if self.work >= pause_at {
                    break self.queues.paused.add(time, front.as_slice())?;
                }
                self.work += front.len();
                self.field.step(time, front, next, &mut self.queues.plunges)?;
                if !self.queues.plunges.is_empty() {
                    self.fall(time + 1)?;
                }
                mem::swap(&mut front, &mut next);
                time += 1;
            }
        }
        Ok(())
    }

    /// Falls down the holes that were entered at `time`.
    fn fall(&mut self, time: i64) -> Result<(), Halt> {
        let Queues { this_round, next_round, plunges, .. } = self.queues;
        let may_go_back = self.work < HASTY_WORK;
        let mut improved = None;
        for &plunge in plunges.as_slice() {
            if let Some((landing, then)) = self.field.fall(plunge, time)? {
                let agenda =
                    if then >= time || may_go_back { &mut *this_round } else { &mut *next_round };
                agenda.add(then, &[landing])?;
                improved = Some(landing);
            }
        }
        if let Some(landing) = improved.filter(|_| self.work >= self.next_cycle_check) {
            let depth = self.field.depth(landing).map_err(Halt::Cycle)?;
            self.next_cycle_check = self.work + WORK_PER_LINK * depth;
        }
        Ok(())
    }
}
