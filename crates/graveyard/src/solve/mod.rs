//! Label correcting on tiles of 8×8 cells, each settled in vector registers.
//!
//! With holes into the past, a cell's time may improve after it has been passed on, and all the work
//! behind it is done again. So that work is made cheap. A visit to a [`tile`] takes every step within it
//! at once, by sweeps and transposes. It then offers the tile's edges to its four neighbours, and falls
//! down its holes. The [`search`] visits each tile that was offered something better, until none is.
//!
//! How often a tile is visited depends on the order, and no order is good on every map. The [`agenda`]
//! has two, which fail for opposite reasons:
//!
//! | Order | Is slow where |
//! |---|---|
//! | Tiles that have been seen before, first (Pallottino's) | long holes keep bringing better times to ground that is settled |
//! | The greatest gain first, in rounds (robust Dijkstra) | short holes improve a route a little at every step |
//!
//! They make [`attempts`] in turn, each with four times its last allowance of visits, so the work is
//! within a constant factor of the better order's. Most maps need only the first attempt. The second order
//! visits every waiting tile in each round, which gives Bellman-Ford's worst case: O(n²) for n cells.
//!
//! Each cell's [`label`] links it to the one that gave it its time, and a loop of links is a negative
//! cycle. After n rounds, the links behind any cell that still improves run into one.
//!
//! For both orders see Cherkassky, Georgiadis, Goldberg, Tarjan and Werneck, *Shortest-path feasibility
//! algorithms: an experimental evaluation* (2009), and Cherkassky and Goldberg, *Negative-cycle detection
//! algorithms* (1999).

mod agenda;
mod attempts;
mod ground;
mod label;
mod layout;
mod prefetch;
mod search;
mod sparse;
mod tile;
mod transpose;
mod tree;

use std::fmt;

use gridio::OutOfMemory;

pub(crate) use attempts::{Attempts, Extras, Tuning};
pub(crate) use ground::Ground;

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
/// or 11 where times pass 2²⁶, and more on a map that is under 8 cells across.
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
    attempts: Attempts,
}

impl Solver {
    /// The same as [`solve`].
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    pub fn solve(&mut self, map: &Map) -> Result<Outcome, OutOfMemory> {
        self.attempts.run(map, Tuning::default(), Extras::default())
    }
}

#[cfg(any(test, fuzzing))]
pub(crate) mod paths;
#[cfg(test)]
mod tests;
