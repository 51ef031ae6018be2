//! The fewest doors to every cell, from each prisoner and from outside.

use gridio::{Cell, Grid, OutOfMemory};

use crate::solve::Tables;
use crate::{Map, Witness, explain};

/// Three tables of the fewest doors on the way to each cell, counting the cell's own. A way may pass
/// outside. Walls, and cells that cannot be reached, have `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Distances {
    /// In the order of [`Map::prisoners`].
    pub from_prisoners: [Grid<Option<u32>>; 2],
    /// From the ground around the map.
    pub from_outside: Grid<Option<u32>>,
    /// Where the routes of [`explain`] join. The sum of the three there, less 2 on a door, is the
    /// answer. `None` if the prisoners do as well to meet outside, or one is trapped.
    pub meeting: Option<Cell>,
}

/// The three tables whose least sum is the answer, in O(n) time and 24 bytes a cell.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
///
/// # Examples
///
/// ```
/// use prison::Cell;
///
/// let found = prison::distances(&"1\n3 4\n*#**\n*$$*\n****\n".parse()?)?;
/// assert_eq!(found.from_outside[Cell::new(2, 1)], Some(1));
/// assert_eq!(found.meeting, Some(Cell::new(1, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn distances(map: &Map) -> Result<Distances, OutOfMemory> {
    distances_with(map, &explain(map)?.witness)
}

pub(super) fn distances_with(map: &Map, witness: &Witness) -> Result<Distances, OutOfMemory> {
    let mut tables = Tables::new(map)?;
    let from_outside = tables.reach_from_border()?;
    let escapes = map.prisoners().map(|cell| from_outside[cell]);
    let mut from_prisoner = |which: usize| {
        let round_outside = |cell| Some(escapes[which]? + from_outside[cell]?);
        tables.reach_from(map.prisoners()[which], round_outside)
    };
    let from_prisoners = [from_prisoner(0)?, from_prisoner(1)?];
    let mut found = Distances { from_prisoners, from_outside, meeting: None };
    if let Witness::Escape { doors, routes: [first, second] } = witness
        && Some(doors.len() as u32) < escapes.into_iter().sum()
    {
        // Once the routes have joined, they stay together.
        let shared = first.iter().rev().zip(second.iter().rev()).take_while(|(a, b)| a == b);
        found.meeting = shared.last().map(|(&cell, _)| cell);
    }
    Ok(found)
}
