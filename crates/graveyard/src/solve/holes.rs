//! Where each hole ends up, with a chain of holes followed only once.

use gridio::OutOfMemory;

use super::layout::Spot;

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

/// Where a hole is known to lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Grass(Spot),
    Hole(u32),
    /// The hole is on the chain that is being followed.
    Pending,
    Endless {
        gains_time: bool,
    },
}

#[derive(Debug, Default)]
pub(super) struct Holes {
    /// In the map's order, each with the time to its target.
    leads: Vec<(Target, i64)>,
    chain: Vec<u32>,
}

impl Holes {
    pub fn load(
        &mut self,
        leads: impl ExactSizeIterator<Item = (Target, i64)>,
    ) -> Result<(), OutOfMemory> {
        self.leads.clear();
        self.leads.try_reserve(leads.len())?;
        self.chain.try_reserve(leads.len())?;
        self.leads.extend(leads);
        (0..2).for_each(|_| self.skip_one_hole_each());
        Ok(())
    }

    /// Following a chain waits for a cache miss at each hole. Here the misses overlap, and every
    /// chain is at least halved. A loop may come to go round several times, which keeps its sign.
    fn skip_one_hole_each(&mut self) {
        for hole in 0..self.leads.len() {
            if let (Target::Hole(next), time) = self.leads[hole] {
                let (target, further) = self.leads[next as usize];
                self.leads[hole] = (target, time + further);
            }
        }
    }

    /// The grass on which a fall can end.
    pub fn landings(&self) -> impl Iterator<Item = Spot> {
        self.leads
            .iter()
            .filter_map(|lead| if let Target::Grass(spot) = lead.0 { Some(spot) } else { None })
    }

    /// Follows a hole to the end. Every hole on the way then leads straight there.
    #[inline(always)]
    pub fn fall(&mut self, mut hole: u32) -> Fall {
        let mut fall = loop {
            let (target, time) = &mut self.leads[hole as usize];
            match *target {
                Target::Grass(on) => break Fall::Lands { on, after: *time },
                Target::Endless { gains_time } => break Fall::Endless { gains_time },
                Target::Pending => break Fall::Endless { gains_time: self.lap_time(hole) < 0 },
                Target::Hole(next) => {
                    *target = Target::Pending;
                    self.chain.push(hole);
                    hole = next;
                }
            }
        };
        while let Some(hole) = self.chain.pop() {
            let (target, time) = &mut self.leads[hole as usize];
            match &mut fall {
                Fall::Lands { on, after } => {
                    *after += *time;
                    (*target, *time) = (Target::Grass(*on), *after);
                }
                &mut Fall::Endless { gains_time } => *target = Target::Endless { gains_time },
            }
        }
        fall
    }

    /// The time round the loop that the chain has just closed at `first`.
    fn lap_time(&self, first: u32) -> i64 {
        let lap = self.chain.iter().skip_while(|&&hole| hole != first);
        lap.map(|&hole| self.leads[hole as usize].1).sum()
    }
}
