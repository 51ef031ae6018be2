//! Two label-correcting searches in a race: Dijkstra's order against Bellman-Ford's.
//!
//! With holes into the past, a cell's time may improve after it has been passed on, and all the
//! work behind it is done again. How often that happens depends on the order of expansion, and no
//! order is good on every map. But two fail for opposite reasons:
//!
//! | Search | Expands first | Is slow where |
//! |---|---|---|
//! | [`dijkstra`] | the earliest time | best routes take many holes, each found behind the last wave |
//! | [`tarjan`] | the fewest moves | best routes take far more moves than the first to arrive |
//!
//! So they take turns, each on a tree of its own, and the first to finish has the answer. Most maps
//! are settled in Dijkstra's first turn. If that fails, its order is refined by a topological order
//! of the walled [`regions`], which makes one flood of any number of rooms that do not lead back to
//! each other.
//!
//! Turns are paid for in counted work, whose unit is the flood: one expansion for each cell.
//! Dijkstra's order gets at most 5 floods to open with, 1.5 after ranking, and then half of what
//! Tarjan's has had. It gives up a turn as soon as it puts off more work than it does. So whatever
//! the map, the [`race`] takes at most 1.5 times Tarjan's work and 7 floods, and also at most 13
//! times Dijkstra's and 6 floods. Ranking reads each row's runs of grass once, for less than a flood.
//!
//! Each cell is linked to the one that gave it its time, and a loop of links is a negative cycle.
//! The worst case for n cells and E holes is Dijkstra's: O(E) rounds of O(n log n).
//!
//! | Method | Reference |
//! |---|---|
//! | Dijkstra's order | <https://en.wikipedia.org/wiki/Dijkstra%27s_algorithm> |
//! | Bellman-Ford's order | <https://en.wikipedia.org/wiki/Bellman%E2%80%93Ford_algorithm> |
//! | Tarjan's subtree disassembly, and Pallottino's two queues | Cherkassky and Goldberg, *Negative-cycle detection algorithms*, Mathematical Programming 85 (1999) |

mod agenda;
mod dijkstra;
mod front;
pub(crate) mod holes;
mod label;
mod layout;
mod race;
mod regions;
mod sparse;
mod tarjan;
mod tree;

use std::fmt;

use gridio::OutOfMemory;

pub(crate) use layout::Layout;
pub(crate) use race::{Extras, Race, Tuning};
pub(crate) use sparse::SparseTable;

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
/// For n cells it takes about O(n) time on most maps, and O(E · n log n) at worst with E holes. It
/// takes 4 or 8 bytes a cell, and twice that on a map that needs both of its searches.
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
    race: Race,
}

impl Solver {
    /// The same as [`solve`].
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    pub fn solve(&mut self, map: &Map) -> Result<Outcome, OutOfMemory> {
        self.race.run(map, Tuning::default(), Extras::default())
    }
}

#[cfg(any(test, fuzzing))]
pub(crate) mod paths;
#[cfg(test)]
mod tests;
