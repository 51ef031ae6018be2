//! The best time so far for every cell, and the two ways to improve one: a step and a fall.

use std::iter;

use gridio::{OutOfMemory, memory};

use super::holes::{Fall, Holes};
use super::label::{Arrival, Label};
use super::layout::{Layout, Spot};
use crate::Map;

/// Why a search ends early.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    /// The links back from this spot run into a loop.
    Cycle(Spot),
    /// The hole on this spot leads into a loop of holes that gains time.
    EndlessFall(Spot),
    OutOfMemory(OutOfMemory),
}

impl<E: Into<OutOfMemory>> From<E> for Halt {
    fn from(cause: E) -> Self {
        Self::OutOfMemory(cause.into())
    }
}

pub(super) struct Field<'a, L> {
    labels: &'a mut [L],
    holes: &'a mut Holes,
    layout: Layout,
    pub entrance: Spot,
    pub exit: Spot,
    /// No path without repeats ends earlier than this.
    floor: i64,
}

impl<'a, L: Label> Field<'a, L> {
    pub fn new(
        map: &Map,
        labels: &'a mut Vec<L>,
        holes: &'a mut Holes,
        floor: i64,
    ) -> Result<Self, OutOfMemory> {
        let layout = Layout::new(map.size());
        let stride = layout.stride as usize;
        memory::fill(labels, layout.len, L::UNREACHED)?;
        labels[..stride].fill(L::BLOCKED);
        labels[layout.len - stride..].fill(L::BLOCKED);
        labels.iter_mut().skip(stride - 1).step_by(stride).for_each(|label| *label = L::BLOCKED);
        map.gravestones().iter().for_each(|cell| labels[layout.spot(cell) as usize] = L::BLOCKED);
        for hole in map.holes() {
            labels[layout.spot(hole.from) as usize] = L::UNREACHED | L::DEAD_END;
        }
        let (entrance, exit) = (layout.spot(map.entrance()), layout.spot(map.exit()));
        labels[entrance as usize] = L::new(0, Arrival::Start);
        labels[exit as usize] = labels[exit as usize] | L::DEAD_END;
        holes.load(map, layout)?;
        Ok(Self { labels, holes, layout, entrance, exit, floor })
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    pub fn time_at(&self, spot: Spot) -> Option<i64> {
        Some(self.labels[spot as usize]).filter(|label| label.is_reached()).map(L::time)
    }

    /// Steps on from every spot of `front` that still has `time`. The spots that this improves go
    /// to `next`, and the holes among the front to `mouths`.
    #[inline(always)]
    pub fn step(
        &mut self,
        time: i64,
        front: &[Spot],
        next: &mut Vec<Spot>,
        mouths: &mut Vec<Spot>,
    ) -> Result<(), OutOfMemory> {
        next.try_reserve(4 * front.len())?;
        let (labels, layout) = (&mut *self.labels, self.layout);
        let (outdated, no_gain) = (L::last_at(time - 1), L::last_at(time + 1));
        for &spot in front {
            let label = labels[spot as usize];
            if label <= outdated {
                continue;
            }
            if label.is_dead_end() {
                if spot != self.exit {
                    memory::push(mouths, spot)?;
                }
                continue;
            }
            for (direction, to) in layout.neighbours(spot).into_iter().enumerate() {
                let label = &mut labels[to as usize];
                if *label > no_gain {
                    *label = L::new(time + 1, Arrival::Step(direction)) | (*label & L::DEAD_END);
                    next.push(to);
                }
            }
        }
        Ok(())
    }

    /// Falls down the hole on `mouth` at `time`. Returns the landing and its time, if improved.
    #[inline(always)]
    pub fn fall(&mut self, mouth: Spot, time: i64) -> Result<Option<(Spot, i64)>, Halt> {
        let (landing, time) = match self.holes.fall(mouth) {
            Fall::Lands { on, after } => (on, time + after),
            Fall::Endless { gains_time: true } => return Err(Halt::EndlessFall(mouth)),
            Fall::Endless { gains_time: false } => return Ok(None),
        };
        let label = &mut self.labels[landing as usize];
        if time >= label.time() {
            return Ok(None);
        }
        *label = L::new(time, Arrival::Fall) | (*label & L::DEAD_END);
        self.holes.set_source(landing, mouth);
        // Stopping here is also what keeps times within a label.
        if time < self.floor { Err(Halt::Cycle(landing)) } else { Ok(Some((landing, time))) }
    }

    /// `spot`, the spot that gave it its time, and so on: to the entrance, or for ever.
    pub fn links_back(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        iter::successors(Some(spot), |&spot| match self.labels[spot as usize].arrival() {
            Arrival::Step(direction) => Some(self.layout.neighbours(spot)[3 - direction]),
            Arrival::Fall => Some(self.holes.source(spot)),
            Arrival::Start => None,
        })
    }

    /// Follows the links back from `spot`, by Brent's method. Returns how many lead to the
    /// entrance, or else a spot on the loop that they run into.
    pub fn depth(&self, spot: Spot) -> Result<usize, Spot> {
        let (mut marker, mut depth) = (spot, 0_usize);
        for spot in self.links_back(spot).skip(1) {
            if spot == marker {
                return Err(spot);
            }
            depth += 1;
            if depth.is_power_of_two() {
                marker = spot;
            }
        }
        Ok(depth)
    }
}
