//! Breadth-first waves, in rounds.
//!
//! Every step takes one second, so a wave that moves forward through time settles a field with no
//! heap. Only a hole can break that order. One that leads forward joins the wave when its time
//! comes. One that leads back must wait for the next *round*, which starts from all such landings
//! at once, earliest first, and spreads only over cells that it improves:
//!
//! ```text
//! time ─►      -9      -4       0       5
//! round 1                       S━━━━━━━O━━━━━━━━━━   the hole O leads back to -9
//! round 2       •━━━━━━━O━━━━━━━━━━━━                 this O leads back to -6
//! round 3            •━━━━━                           no hole improves: done
//! ```
//!
//! After round k, every route with fewer than k backward holes is accounted for. A round enters a
//! cell once at most, and on most maps rounds shrink fast: three floods' work in all. [`search`]
//! says what is done when they do not.
//!
//! Each cell remembers where its time came from. Times only ever fall strictly, so a loop among
//! those links is a negative cycle; and with a negative cycle in reach, such a loop appears within
//! E + 1 rounds for E holes. The worst case for n cells is therefore O(E · n log n).

mod agenda;
mod field;
mod front;
mod holes;
mod label;
mod layout;
mod search;
mod sparse;

use std::fmt;

use gridio::OutOfMemory;
use gridio::memory::Pages;

pub(crate) use layout::{Layout, Spot};
pub(crate) use sparse::SparseTable;

use crate::Map;
use field::{Field, Underground};
use label::Label;
use search::Queues;

/// The answer for one graveyard. It displays as the contest prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The least time to the exit, which may be negative.
    Time(i64),
    /// The exit cannot be reached, and neither can a negative cycle.
    Impossible,
    /// A cycle of negative time can be reached, whether or not the exit can.
    Never,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Time(time) => time.fmt(f),
            Self::Impossible => f.pad("Impossible"),
            Self::Never => f.pad("Never"),
        }
    }
}

/// Solves one map, exactly.
///
/// For n cells it takes about O(n) time on most maps and O(E · n log n) at worst with E holes, and
/// 4 or 8 bytes a cell.
///
/// ```
/// use graveyard::{Hole, Map, Outcome};
///
/// let mut map = Map::new(3, 2)?;
/// assert_eq!(graveyard::solve(&map)?, Outcome::Time(3));
/// map.add_hole(Hole::new((1, 0), (0, 0), -2))?;
/// assert_eq!(graveyard::solve(&map)?, Outcome::Never);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(map: &Map) -> Result<Outcome, OutOfMemory> {
    Solver::default().solve(map)
}

/// Keeps its memory from map to map, which pays when there are many small ones.
///
/// ```
/// let mut solver = graveyard::Solver::default();
/// for map in graveyard::parse("2 2\n0\n0\n3 1\n0\n0\n0 0\n")? {
///     assert_eq!(solver.solve(&map)?, graveyard::Outcome::Time(2));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    labels: Pages,
    underground: Underground,
    queues: Queues,
}

/// What a search leaves behind for a witness. Spots are listed from last to first, and of a chain
/// of holes only the first is there. A cycle's first spot is not repeated.
#[derive(Debug)]
pub(crate) enum Trace {
    Route(Vec<Spot>),
    Cycle(Vec<Spot>),
    /// The hole on this spot leads into a loop of holes that gains time.
    EndlessFall(Spot),
    NoWay,
}

impl Solver {
    /// The same as [`solve`].
    pub fn solve(&mut self, map: &Map) -> Result<Outcome, OutOfMemory> {
        self.search(map, None)
    }

    pub(crate) fn search(
        &mut self,
        map: &Map,
        trace: Option<&mut Trace>,
    ) -> Result<Outcome, OutOfMemory> {
        // No stored time is further from 0 than a path without repeats plus one fall. With 10⁸
        // holes of 2³¹ seconds that is under 2⁵⁹, which the wide label holds.
        let falls: i64 = map.holes().iter().map(|hole| i64::from(hole.time).abs()).sum();
        let longest_path = falls + map.size().area() as i64;
        if 2 * longest_path < i32::TIME_LIMIT {
            let field = Field::<i32>::new(map, &mut self.labels, &mut self.underground, -falls)?;
            search::run(field, &mut self.queues, trace)
        } else {
            let field = Field::<i64>::new(map, &mut self.labels, &mut self.underground, -falls)?;
            search::run(field, &mut self.queues, trace)
        }
    }
}
