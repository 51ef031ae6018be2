//! A Steiner tree on three terminals, by three 0-1 breadth-first searches on bitboards.
//!
//! The opened doors join three things: the two prisoners and the outside. The cheapest way to join
//! three is a shortest way from each to one *hub*, so the answer is the least sum of three
//! distances, counted in doors.
//!
//! ```text
//! A ──╮                         A ─── B ─── outside
//!     ●─── outside      or
//! B ──╯                         A ─── outside ─── B
//! ```
//!
//! If a prisoner's way to the hub is no shorter than their way to the nearer of the other two, they
//! may as well go there, as on the right. So each prisoner's flood stops at that nearer goal, which
//! also prices the plans on the right. A better hub must be a junction that both floods reached.
//! The flood from outside looks for one, and stops once it has opened too many doors to win.
//!
//! A flood fills all that one more door opens up, level by level: Dial's buckets, for weights of 0
//! and 1. It moves 8×8 cells at a time as one 64-bit word, and reaches each cell once: O(n) in all.
//!
//! See <https://en.wikipedia.org/wiki/Steiner_tree_problem> and, for the 0-1 search and Dial's
//! buckets, <https://cp-algorithms.com/graph/01_bfs.html>.

mod board;
mod flood;
mod junctions;
mod meeting;
mod tables;

use std::fmt;

use gridio::{Cell, OutOfMemory};

pub(crate) use tables::Tables;

use crate::Map;
use board::Board;
use flood::Flood;
use junctions::{JunctionLevels, Nearest};
use meeting::{Meeting, Plan};

/// The answer for one prison. A number of doors displays as the contest prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// The fewest doors to open so that both prisoners get out.
    Doors(u32),
    /// The first prisoner with no way out stands on this cell. The contest has no such maps.
    Trapped(Cell),
}

impl Outcome {
    /// The fewest doors, if both prisoners can get out.
    pub fn doors(self) -> Option<u32> {
        if let Self::Doors(doors) = self { Some(doors) } else { None }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Doors(doors) => doors.fmt(f),
            Self::Trapped(cell) => write!(f, "the prisoner at {cell} has no way out"),
        }
    }
}

/// Solves one map, exactly.
///
/// For n cells it takes O(n) time, and on most maps under 3 more bytes a cell.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
///
/// # Examples
///
/// ```
/// use prison::{Cell, Map, Outcome, Terrain};
///
/// let map = Map::new(5, 5, [(2, 2), (0, 0)], Terrain::Door)?;
/// assert_eq!(prison::solve(&map)?, Outcome::Doors(2));
/// let map = Map::new(5, 5, [(2, 2), (0, 0)], Terrain::Wall)?;
/// assert_eq!(prison::solve(&map)?, Outcome::Trapped(Cell::new(2, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(map: &Map) -> Result<Outcome, OutOfMemory> {
    Solver::default().solve(map)
}

/// Keeps its memory from map to map, which pays when there are many small ones.
///
/// ```
/// let mut solver = prison::Solver::default();
/// for map in prison::parse("2\n1 2\n$$\n2 1\n$\n$\n")? {
///     assert_eq!(solver.solve(&map)?, prison::Outcome::Doors(0));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    board: Board,
    flood: Flood,
    junction_levels: [JunctionLevels; 2],
}

impl Solver {
    /// The same as [`solve`].
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    pub fn solve(&mut self, map: &Map) -> Result<Outcome, OutOfMemory> {
        Ok(self.search(map)?.0)
    }

    /// The outcome and, unless they meet outside or not at all, the cell where the ways meet.
    pub(crate) fn search(&mut self, map: &Map) -> Result<(Outcome, Option<Cell>), OutOfMemory> {
        let Self { board, flood, junction_levels } = self;
        board.load(map)?;
        let trapped = |which: usize| Ok((Outcome::Trapped(map.prisoners()[which]), None));
        let prisoners @ [first, second] = map.prisoners().map(|cell| board.patch(cell));
        let Some(near_first) = junction_levels[0].fill(board, flood, first, second)? else {
            return trapped(0);
        };
        let Some(near_second) = junction_levels[1].fill(board, flood, second, first)? else {
            return trapped(1);
        };

        let through = |hub, doors| (Plan { doors, hub }, None);
        let (best, doors_between) = match (near_first, near_second) {
            (Nearest::Outside(a), Nearest::Outside(b)) => through(None, a + b),
            (Nearest::Outside(a), Nearest::OtherPrisoner(b)) => through(Some(first), a + b),
            (Nearest::OtherPrisoner(a), Nearest::Outside(b)) => through(Some(second), a + b),
            (Nearest::OtherPrisoner(between), Nearest::OtherPrisoner(_)) => {
                (Plan::NONE, Some(between))
            }
        };
        let plan =
            Meeting { board, junction_levels, prisoners, doors_between, best, least_pair: 0 }
                .improve(flood)?;
        if plan.doors == Plan::NONE.doors {
            return trapped(0);
        }
        Ok((Outcome::Doors(plan.doors), plan.hub.map(|hub| board.cell(map, hub))))
    }
}
