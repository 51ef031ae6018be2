//! Evidence for an answer, and its check by the rules alone.

use std::collections::HashSet;

use gridio::{Cell, CellSet};

use crate::{Map, Outcome, Terrain};

/// Evidence for an [`Outcome`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Witness {
    /// For a number of doors: which, and how the prisoners then get out.
    Escape {
        /// The doors to open.
        doors: Vec<Cell>,
        /// For each of [`Map::prisoners`], every cell from theirs to the border.
        routes: [Vec<Cell>; 2],
    },
    /// For a trapped prisoner: the cells that they can reach with every door open.
    Region(CellSet),
}

/// The first rule that a [`Witness`] or a [`Certificate`](crate::Certificate) breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// A cell to open is no door, or is listed twice.
    #[error("{0} is not a closed door")]
    NotAClosedDoor(Cell),
    /// This prisoner's route is empty or starts elsewhere.
    #[error("the route must start on {0}")]
    WrongStart(Cell),
    /// A route ends on this cell, which is not on the border.
    #[error("the route ends on {0}, which is not on the border")]
    EndsInside(Cell),
    /// The cell is a wall or off the map.
    #[error("{0} cannot be entered")]
    Blocked(Cell),
    /// A route goes through this door, which was not opened.
    #[error("the door on {0} is closed")]
    ClosedDoor(Cell),
    /// Two cells in a row are not neighbours.
    #[error("no step leads from {0} to {1}")]
    IllegalMove(Cell, Cell),
    /// A step from this cell leaves the region or the map.
    #[error("the region can be left from {0}")]
    RegionLeaks(Cell),
    /// The region holds no prisoner.
    #[error("the region holds no prisoner")]
    RegionIsVacant,
    /// A certificate's table is missing, or is not of the map's size.
    #[error("the certificate has no table of the map's size")]
    WrongSize,
    /// A move reaches this cell better than the certificate allows.
    #[error("the certificate overlooks a better way to {0}")]
    Improvable(Cell),
    /// The certificate's own bound is not the witness's outcome.
    #[error("the certificate does not rule out a better answer")]
    NotProvedLeast,
}

/// The outcome that `witness` demonstrates on `map`, in time linear in the witness.
///
/// It shares nothing with the search. It shows that the doors suffice, not that fewer would not.
///
/// # Errors
///
/// The first rule that the witness breaks.
///
/// # Examples
///
/// ```
/// use prison::{Cell, Outcome, Violation, Witness};
///
/// let map = &prison::parse("1\n3 3\n$#*\n*$*\n***\n")?[0];
/// let ([first, second], door) = (map.prisoners(), Cell::new(1, 0));
/// let escape = |doors| Witness::Escape { doors, routes: [vec![first], vec![second, door]] };
/// assert_eq!(prison::replay(map, &escape(vec![door])), Ok(Outcome::Doors(1)));
/// assert_eq!(prison::replay(map, &escape(vec![])), Err(Violation::ClosedDoor(door)));
/// # Ok::<(), prison::ParseError>(())
/// ```
pub fn replay(map: &Map, witness: &Witness) -> Result<Outcome, Violation> {
    match witness {
        Witness::Escape { doors, routes } => {
            let mut opened = HashSet::new();
            for &door in doors {
                if map.terrain(door) != Some(Terrain::Door) || !opened.insert(door) {
                    return Err(Violation::NotAClosedDoor(door));
                }
            }
            for (prisoner, route) in map.prisoners().into_iter().zip(routes) {
                walk(map, &opened, prisoner, route)?;
            }
            Ok(Outcome::Doors(opened.len() as u32))
        }
        Witness::Region(region) => enclose(map, region).map(Outcome::Trapped),
    }
}

fn walk(
    map: &Map,
    opened: &HashSet<Cell>,
    prisoner: Cell,
    route: &[Cell],
) -> Result<(), Violation> {
    if route.first() != Some(&prisoner) {
        return Err(Violation::WrongStart(prisoner));
    }
    let mut here = prisoner;
    for &cell in &route[1..] {
        match map.terrain(cell) {
            None | Some(Terrain::Wall) => return Err(Violation::Blocked(cell)),
            _ if !cell.is_beside(here) => return Err(Violation::IllegalMove(here, cell)),
            Some(Terrain::Door) if !opened.contains(&cell) => {
                return Err(Violation::ClosedDoor(cell));
            }
            _ => here = cell,
        }
    }
    if map.is_border(here) { Ok(()) } else { Err(Violation::EndsInside(here)) }
}

/// The first prisoner whom `region` shuts in.
fn enclose(map: &Map, region: &CellSet) -> Result<Cell, Violation> {
    for cell in region.iter() {
        if matches!(map.terrain(cell), None | Some(Terrain::Wall)) {
            return Err(Violation::Blocked(cell));
        } else if map.is_border(cell) || map.exits(cell).any(|to| !region.contains(to)) {
            return Err(Violation::RegionLeaks(cell));
        }
    }
    map.prisoners().into_iter().find(|&cell| region.contains(cell)).ok_or(Violation::RegionIsVacant)
}
