//! The best time so far for every cell, and the two ways to improve one: a step and a fall.

use std::iter;

use gridio::OutOfMemory;
use gridio::memory::Pages;

use super::front::Front;
use super::holes::{Fall, Holes, Target};
use super::label::{Arrival, Label};
use super::layout::{Layout, Spot};
use super::sparse::SparseTable;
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

/// A step from grass into a hole: four times the grass's spot, plus the direction.
type Plunge = u32;

/// The memory for a field's holes.
#[derive(Debug, Default)]
pub(super) struct Underground {
    holes: Holes,
    /// For each landing, the grass from which the fall that gave it its time began.
    sources: SparseTable,
}

pub(super) struct Field<'a, L> {
    labels: &'a mut [L],
    underground: &'a mut Underground,
    layout: Layout,
    pub entrance: Spot,
    pub exit: Spot,
    /// No path without repeats ends earlier than this.
    floor: i64,
}

impl<'a, L: Label> Field<'a, L> {
    pub fn new(
        map: &Map,
        pages: &'a mut Pages,
        underground: &'a mut Underground,
        floor: i64,
    ) -> Result<Self, OutOfMemory> {
        let (layout, holes) = (Layout::new(map.size()), map.holes());
        let stride = layout.stride as usize;
        if pages.bytes().len() / size_of::<L>() < layout.len {
            // The old memory goes first, so that the two are never held at once.
            *pages = Pages::default();
            *pages = Pages::new(layout.len.saturating_mul(size_of::<L>()))?;
        }
        let labels = &mut pages.as_mut_slice()[..layout.len];
        labels.fill(L::UNREACHED);
        labels[..stride].fill(L::BLOCKED);
        labels[layout.len - stride..].fill(L::BLOCKED);
        labels.iter_mut().skip(stride - 1).step_by(stride).for_each(|label| *label = L::BLOCKED);
        map.gravestones().iter().for_each(|cell| labels[layout.spot(cell) as usize] = L::BLOCKED);
        for (index, hole) in holes.iter().enumerate() {
            labels[layout.spot(hole.from) as usize] = L::of_hole(index);
        }
        let (entrance, exit) = (layout.spot(map.entrance()), layout.spot(map.exit()));
        labels[entrance as usize] = L::last_at(0);

        let target = |spot| labels[spot as usize].hole().map_or(Target::Grass(spot), Target::Hole);
        underground
            .holes
            .load(holes.iter().map(|hole| (target(layout.spot(hole.to)), hole.time.into())))?;
        if !holes.is_empty() {
            underground.sources.reset(layout.len, underground.holes.landings())?;
        }
        Ok(Self { labels, underground, layout, entrance, exit, floor })
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    pub fn time_at_exit(&self) -> Option<i64> {
        Some(self.labels[self.exit as usize]).filter(|&label| label != L::UNREACHED).map(L::time)
    }

    /// Steps on from every spot of `front` that still has `time`. Replaces `next` with the spots
    /// that this improves, and `plunges` with the steps into holes.
    #[inline(always)]
    pub fn step(
        &mut self,
        time: i64,
        front: &Front,
        next: &mut Front,
        plunges: &mut Front,
    ) -> Result<(), OutOfMemory> {
        let slots = [next.slots(4 * front.len())?, plunges.slots(4 * front.len())?];
        let [stepped, plunged] =
            step(self.labels, self.layout, self.exit, time, front.as_slice(), slots);
        next.set_len(stepped);
        plunges.set_len(plunged);
        Ok(())
    }

    /// Falls down a hole that is entered at `time`. Returns the landing and its time, if improved.
    #[inline(always)]
    pub fn fall(&mut self, plunge: Plunge, time: i64) -> Result<Option<(Spot, i64)>, Halt> {
        let (from, direction) = (plunge / 4, plunge as usize % 4);
        let mouth = self.layout.neighbours(from)[direction];
        let Some(hole) = self.labels[mouth as usize].hole() else { return Ok(None) };
        let (landing, time) = match self.underground.holes.fall(hole) {
            Fall::Lands { on, after } => (on, time + after),
            Fall::Endless { gains_time: false } => return Ok(None),
            Fall::Endless { gains_time: true } => return Err(Halt::EndlessFall(mouth)),
        };
        let label = &mut self.labels[landing as usize];
        if time >= label.time() {
            return Ok(None);
        }
        *label = L::new(time, Arrival { direction, fell: true });
        self.underground.sources.set(landing, from);
        // Stopping here is also what keeps times within a label.
        if time < self.floor { Err(Halt::Cycle(landing)) } else { Ok(Some((landing, time))) }
    }

    /// `spot`, the grass that gave it its time, and so on: to the entrance, or for ever.
    pub fn links_back(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        iter::successors(Some(spot), |&spot| {
            let label = self.labels[spot as usize];
            match label.arrival() {
                _ if spot == self.entrance && label.time() == 0 => None,
                Arrival { fell: true, .. } => self.underground.sources.get(spot),
                Arrival { direction, .. } => Some(self.layout.neighbours(spot)[3 - direction]),
            }
        })
    }

    /// `links`, each followed by the hole that its fall began with, if it fell.
    pub fn with_holes(&self, links: impl Iterator<Item = Spot>) -> impl Iterator<Item = Spot> {
        links.flat_map(|spot| {
            let Arrival { direction, fell } = self.labels[spot as usize].arrival();
            let from = self.links_back(spot).nth(1).filter(|_| fell);
            iter::once(spot).chain(from.map(|from| self.layout.neighbours(from)[direction]))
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

/// The hot loop of [`Field::step`]. Returns how many slots of each list it filled.
#[inline(always)]
fn step<L: Label>(
    labels: &mut [L],
    layout: Layout,
    exit: Spot,
    time: i64,
    front: &[Spot],
    [next, plunges]: [&mut [u32]; 2],
) -> [usize; 2] {
    let (outdated, no_gain) = (L::last_at(time - 1), L::last_at(time + 1));
    let (mut stepped, mut plunged) = (0, 0);
    let stride = layout.stride as usize;
    for &from in front {
        let at = from as usize;
        if labels[at] <= outdated || from == exit {
            continue;
        }
        let mut visit = |direction, to: usize| {
            let label = &mut labels[to];
            if *label <= no_gain {
                return;
            }
            if label.hole().is_some() {
                plunges[plunged] = 4 * from + direction as Plunge;
                plunged += 1;
            } else {
                *label = L::new(time + 1, Arrival { direction, fell: false });
                next[stepped] = to as Spot;
                stepped += 1;
            }
        };
        // As a loop this is not unrolled, and takes twice the instructions.
        visit(0, at - stride);
        visit(1, at - 1);
        visit(2, at + 1);
        visit(3, at + stride);
    }
    [stepped, plunged]
}
