//! Bellman-Ford in two forms: a fast one on tiles of 8×8 cells, and a steady one on single cells.
//!
//! With holes into the past, a cell's time may improve after it has been passed on, and all the work
//! behind it is done again. The tile [`search`] makes that work cheap. A visit to a [`tile`] takes every
//! step within it at once, in vector registers. It then offers the tile's edges to its four neighbours,
//! and falls down its holes. The [`agenda`] has two orders in which to visit tiles.
//!
//! The search on [`cells`] avoids that work instead: when a time improves, it stops spreading the old
//! one. Each of the three searches is slow on some maps:
//!
//! | Search | Is slow where |
//! |---|---|
//! | Tiles that have been seen before, first (Pallottino's order) | long holes keep bringing better times to settled ground |
//! | Tiles with the greatest gain first (robust Dijkstra) | short holes improve a route a little at every step |
//! | Either order of tiles | a tile holds parts of several unrelated rooms |
//! | Cells | the ground is open, since it takes one step at a time |
//!
//! So they take turns in that order, and each resumes where it stopped. Most maps end in the first turn,
//! and the other searches then take no memory. The [`schedule`] gives this bound. If the cell search alone
//! would make s scans on a map of n cells, then all three together make at most those s scans and
//! (2 + ⌊s / 16n⌋) × (576 + n / 4) visits. That is O(n + s), and s is O(n²) at worst. If a time outgrows
//! 32-bit labels, everything starts again once, with 64-bit labels.
//!
//! Each cell's [`label`] links it to the cell that gave it its time. A loop of links is a negative cycle.
//!
//! For all three see Cherkassky, Georgiadis, Goldberg, Tarjan and Werneck, *Shortest-path feasibility
//! algorithms: an experimental evaluation* (2009), and Cherkassky and Goldberg, *Negative-cycle detection
//! algorithms* (1999).

mod agenda;
mod cells;
mod components;
mod ground;
mod label;
mod layout;
mod prefetch;
mod schedule;
mod search;
mod sparse;
mod tile;
mod transpose;
mod tree;

use std::fmt;

use gridio::OutOfMemory;

pub(crate) use ground::Ground;
pub(crate) use schedule::{Extras, Scheduler, Tuning};

use crate::Map;

/// The answer for one graveyard. It displays as the contest prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// The least time to the exit, which may be negative.
    Time(i64),
    /// The exit cannot be reached, and neither can a negative cycle.
    Impossible,
    /// A cycle of negative time can be reached, whether or not the exit can.
    Never,
}

impl Outcome {
    /// The least time, if there is one.
    pub fn time(self) -> Option<i64> {
        if let Self::Time(time) = self { Some(time) } else { None }
    }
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
/// For n cells it takes about O(n) time on most maps, and O(n²) at worst. It takes about 6 bytes a cell,
/// or 11 where times pass 2²⁶, and more on a map that is under 8 cells across. A map that is hard for its
/// first search, such as one of many closed rooms, takes up to three times as much.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
///
/// # Examples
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
    scheduler: Scheduler,
}

impl Solver {
    /// The same as [`solve`].
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    pub fn solve(&mut self, map: &Map) -> Result<Outcome, OutOfMemory> {
        self.scheduler.run(map, Tuning::default(), Extras::default())
    }
}

#[cfg(any(test, feature = "test-paths"))]
pub(crate) mod paths;
#[cfg(test)]
mod tests;
