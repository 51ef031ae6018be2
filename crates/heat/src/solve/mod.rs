//! Breadth-first search over cell and discomfort, with dominated states dropped.
//!
//! In textbook terms this is a resource-constrained shortest path, found by label setting. Every
//! move takes a second, so Dial's buckets shrink to this second's and the next. See
//! <https://en.wikipedia.org/wiki/Bucket_queue>.
//!
//! Being somewhere earlier and no hotter is never worse. So all that matters about a cell is the
//! least discomfort with which it has been reached *so far*, and a second of the search is
//!
//! ```text
//! least[cell] = min(least[cell], weather(cell, min of least over the cell and its neighbours))
//! ```
//!
//! The answer is the first second at which the goal has a value. A cell improves at most 100
//! times, which bounds the work by 100 n for n cells.
//!
//! Cells change only beside cells that changed the second before. That frontier is usually a thick
//! band, where [`tiles`] applies the rule to 64 cells at once in vector registers. In a corridor it
//! is a few cells, where [`cells`] follows them one by one. Both work on one grid, and the search
//! changes between them as the frontier thickens and thins.
//!
//! Two shortcuts are tried first. [`probe`] is A*, for a map so easy that little of it need be
//! seen. [`shelters`] is Dijkstra's algorithm, for a narrow, hot map where most seconds are spent
//! resting. They give up when their shared [`budget`] runs out. It grows by only half of the work
//! that the main search would do, so that is the most they can waste.

mod agenda;
mod budget;
mod cells;
mod grid;
mod probe;
mod rest;
mod shelters;
mod stencil;
mod tiles;

use std::{fmt, mem};

use fearless_simd::Level;
use gridio::OutOfMemory;
use gridio::memory::Pages;

pub(crate) use grid::{CellIndex, DiscomfortGrid};

use crate::Map;
use budget::Budget;
use cells::CellFront;
use tiles::TileFront;

/// The answer for one map. It displays as the contest prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// The least time to the goal, in seconds.
    Time(u64),
    /// The goal cannot be reached. The contest prints `-1`.
    Unreachable,
}

impl Outcome {
    /// The least time, if the goal can be reached.
    pub fn time(self) -> Option<u64> {
        if let Self::Time(time) = self { Some(time) } else { None }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Time(time) => time.fmt(f),
            Self::Unreachable => f.pad("-1"),
        }
    }
}

/// Solves one map, exactly.
///
/// For n cells it takes O(n) time, with up to 100 visits to a cell, and one more byte a cell.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
///
/// # Examples
///
/// ```
/// let map = heat::parse("2 5\n10 40\nS.H.E\n#####\n")?;
/// assert_eq!(heat::solve(&map)?, heat::Outcome::Time(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(map: &Map) -> Result<Outcome, OutOfMemory> {
    Solver::default().solve(map)
}

/// Keeps its memory from map to map of one size, which pays when a map is edited and solved again.
///
/// ```
/// use heat::{Solver, Weather};
///
/// let (mut solver, mut map) = (Solver::default(), heat::parse("1 5\n10 40\nS.H.E\n")?);
/// for (heating, time) in [(10, Some(4)), (40, Some(6)), (50, None)] {
///     map.set_weather(Weather { cooling: 10, heating });
///     assert_eq!(solver.solve(&map)?.time(), time);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    pages: Pages,
}

impl Solver {
    /// The same as [`solve`].
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    pub fn solve(&mut self, map: &Map) -> Result<Outcome, OutOfMemory> {
        self.solve_on(map, &mut Budget::new(map.size().area()))
    }

    fn solve_on(&mut self, map: &Map, budget: &mut Budget) -> Result<Outcome, OutOfMemory> {
        if let Some(outcome) = probe::attempt(map, budget) {
            return Ok(outcome);
        }
        let mut grid = DiscomfortGrid::reusing(mem::take(&mut self.pages), map)?;
        budget.add_grant();
        let outcome = match shelters::attempt(&mut grid, budget) {
            Some(outcome) => outcome,
            None => search(&mut grid, &mut (), Tuning::default())?,
        };
        self.pages = grid.into_pages();
        Ok(outcome)
    }
}

/// Callbacks from the search. Those that the constants switch off are compiled away.
pub(crate) trait Observer {
    const WANTS_ARRIVALS: bool = false;
    const WANTS_DISCOVERIES: bool = false;

    /// Called at least whenever a step into a shelter beats having stayed there.
    #[inline(always)]
    fn arrive(&mut self, _: CellIndex, _second: u64, _discomfort: u8) -> Result<(), OutOfMemory> {
        Ok(())
    }

    /// Called when a cell other than the start is first reached.
    #[inline(always)]
    fn discover(&mut self, _: CellIndex, _second: u64) {}
}

impl Observer for () {}

/// Choices that affect only speed. Tests vary them to take every path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// Detects the CPU's vector level. It is called lazily, since that costs more than a small map.
    pub level: fn() -> Level,
    /// The least work between two checks of how thick the frontier is.
    pub burst: usize,
    /// Switch to tiles at this many frontier cells per tile.
    pub thick: f64,
    /// Switch back to single cells below this many.
    pub thin: f64,
}

impl Default for Tuning {
    fn default() -> Self {
        // Measuring the frontier sorts it, which is cheap once in so long a burst. Stepping a tile
        // costs as much as one or two cells. The gap between `thick` and `thin` prevents constant
        // switching.
        Self { level: Level::new, burst: 2048, thick: 2.25, thin: 0.8 }
    }
}

pub(crate) fn search(
    grid: &mut DiscomfortGrid,
    observer: &mut impl Observer,
    tuning: Tuning,
) -> Result<Outcome, OutOfMemory> {
    let mut cells = CellFront::default();
    let mut tiles = None;
    cells.add(grid, grid.start)?;
    observer.arrive(grid.start, 0, 0)?;
    while !grid.is_goal_reached() {
        if cells.is_empty() {
            return Ok(Outcome::Unreachable);
        }
        cells.run(grid, observer, tuning.burst)?;
        if !grid.is_goal_reached() && cells.is_thick(tuning.thick) {
            let tiles = match &mut tiles {
                Some(tiles) => tiles,
                None => tiles.insert(TileFront::new(grid)?),
            };
            tiles.run(grid, &mut cells, observer, tuning)?;
        }
    }
    Ok(Outcome::Time(grid.second))
}

#[cfg(any(test, feature = "test-paths"))]
pub(crate) mod paths;
#[cfg(test)]
mod tests;
