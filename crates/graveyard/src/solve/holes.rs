//! The holes by position, with each chain of holes followed only once.

use gridio::{OutOfMemory, memory};

use super::layout::{Layout, Spot};
use super::ranks::Ranks;
use crate::Map;

/// How a fall ends, however many holes it passes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fall {
    Lands {
        on: Spot,
        after: i64,
    },
    /// It goes round a loop of holes for ever.
    Endless {
        gains_time: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Progress {
    /// The entry is the hole as the map gives it.
    #[default]
    Fresh,
    /// It is on the chain that is being followed.
    Following,
    /// The entry leads straight to the end of its chain.
    Shortcut,
    Endless {
        gains_time: bool,
    },
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    to: Spot,
    time: i64,
    progress: Progress,
}

#[derive(Debug, Default)]
pub(crate) struct Holes {
    mouths: Ranks,
    entries: Vec<Entry>,
    /// The ranks of the holes that are being followed.
    chain: Vec<u32>,
    landings: Ranks,
    /// For each landing, the hole that gave it its time.
    sources: Vec<Spot>,
}

impl Holes {
    pub fn load(&mut self, map: &Map, layout: Layout) -> Result<(), OutOfMemory> {
        let holes = map.holes();
        self.mouths.assign(layout.len, holes.iter().map(|hole| layout.spot(hole.from)))?;
        memory::fill(&mut self.entries, holes.len(), Entry::default())?;
        for hole in holes {
            self.entries[self.mouths.of(layout.spot(hole.from))] = Entry {
                to: layout.spot(hole.to),
                time: hole.time.into(),
                progress: Progress::Fresh,
            };
        }
        let landings =
            self.landings.assign(layout.len, holes.iter().map(|hole| layout.spot(hole.to)))?;
        memory::fill(&mut self.sources, landings, 0)?;
        Ok(self.chain.try_reserve(holes.len())?)
    }

    /// Where the hole on `spot` leads, if there is one: a single hop, unless it has been fallen down.
    pub fn hop(&self, spot: Spot) -> Option<Spot> {
        self.mouths.contains(spot).then(|| self.entries[self.mouths.of(spot)].to)
    }

    /// Follows the hole on `mouth` to the end. Every hole on the way remembers how it ends.
    pub(super) fn fall(&mut self, mouth: Spot) -> Fall {
        let mut spot = mouth;
        let mut fall = loop {
            if !self.mouths.contains(spot) {
                break Fall::Lands { on: spot, after: 0 };
            }
            let rank = self.mouths.of(spot);
            let entry = &mut self.entries[rank];
            match entry.progress {
                Progress::Fresh => entry.progress = Progress::Following,
                Progress::Following => break Fall::Endless { gains_time: self.lap_time(rank) < 0 },
                Progress::Shortcut => break Fall::Lands { on: entry.to, after: entry.time },
                Progress::Endless { gains_time } => break Fall::Endless { gains_time },
            }
            self.chain.push(rank as u32);
            spot = entry.to;
        };
        for rank in self.chain.drain(..).rev() {
            let entry = &mut self.entries[rank as usize];
            match &mut fall {
                Fall::Lands { on, after } => {
                    *after += entry.time;
                    *entry = Entry { to: *on, time: *after, progress: Progress::Shortcut };
                }
                &mut Fall::Endless { gains_time } => {
                    entry.progress = Progress::Endless { gains_time }
                }
            }
        }
        fall
    }

    /// The time round the loop that the chain has just closed at the hole of rank `first`.
    fn lap_time(&self, first: usize) -> i64 {
        let lap = self.chain.iter().map(|&rank| rank as usize).skip_while(|&rank| rank != first);
        lap.map(|rank| self.entries[rank].time).sum()
    }

    pub(super) fn set_source(&mut self, landing: Spot, mouth: Spot) {
        self.sources[self.landings.of(landing)] = mouth;
    }

    pub(super) fn source(&self, landing: Spot) -> Spot {
        self.sources[self.landings.of(landing)]
    }
}
