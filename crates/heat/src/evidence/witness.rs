//! Evidence for an answer, and its check by the rules alone.

use gridio::{Cell, CellSet, Grid, OutOfMemory};

use crate::map::LIMIT;
use crate::{Map, Outcome, Terrain};

/// A step onto `cell`, then `wait` more seconds there. A route's first stop takes no step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stop {
    /// The cell that is stepped onto.
    pub cell: Cell,
    /// Seconds of staying put, after arriving.
    pub wait: u32,
}

/// What keeps a walk from its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Obstacle {
    /// There would be no way in any weather.
    Walls,
    /// There are ways, but each reaches a discomfort of 100.
    Heat,
}

/// Evidence for an [`Outcome`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Witness {
    /// For a reachable goal: the stops on the way to it. [`timeline`] spells out each second.
    Route(Vec<Stop>),
    /// For an unreachable goal: the cells that can be reached.
    Region {
        /// The least discomfort on each cell that can be reached.
        discomfort: Grid<Option<u8>>,
        /// What stops the walk from going further.
        obstacle: Obstacle,
    },
}

/// The first rule that a [`Witness`] or a [`Certificate`](crate::Certificate) breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// A route is empty or starts elsewhere, or a region lacks the start at discomfort 0.
    #[error("the walk must start on {0}, with no discomfort")]
    WrongStart(Cell),
    /// A route ends elsewhere.
    #[error("the walk must end on {0}")]
    WrongEnd(Cell),
    /// The cell is a wall or off the map.
    #[error("{0} cannot be entered")]
    Blocked(Cell),
    /// Two stops in a row are not neighbours.
    #[error("no step leads from {0} to {1}")]
    IllegalMove(Cell, Cell),
    /// Discomfort reaches 100 on this cell.
    #[error("discomfort reaches 100 on {0}")]
    Overheated(Cell),
    /// A move from the region reaches this cell with less discomfort than the region says.
    #[error("the region overlooks a way to {0}")]
    RegionLeaks(Cell),
    /// The region holds the goal.
    #[error("the region holds the goal")]
    RegionHoldsGoal,
    /// The witness blames walls where heat stops the walk, or the reverse.
    #[error("the wrong obstacle is blamed")]
    WrongObstacle,
    /// The system refused the memory to check a region.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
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
/// It shares nothing with the search. It shows that a route is legal and what it takes, not that
/// none is quicker.
///
/// # Errors
///
/// The first rule that the witness breaks.
///
/// # Examples
///
/// ```
/// use heat::{Cell, Outcome, Stop, Violation, Witness};
///
/// let map = heat::parse("1 2\n1 60\nSE\n")?;
/// let route = |wait| Witness::Route(vec![Stop { cell: map.start(), wait: 0 }, Stop { cell: map.goal(), wait }]);
/// assert_eq!(heat::replay(&map, &route(0)), Ok(Outcome::Time(1)));
/// assert_eq!(heat::replay(&map, &route(1)), Err(Violation::Overheated(Cell::new(1, 0))));
/// # Ok::<(), heat::ParseError>(())
/// ```
pub fn replay(map: &Map, witness: &Witness) -> Result<Outcome, Violation> {
    match witness {
        Witness::Route(route) => walk(map, route).map(Outcome::Time),
        Witness::Region { discomfort, obstacle } => {
            enclose(map, discomfort)?;
            (*obstacle == find_obstacle(map)?)
                .then_some(Outcome::Unreachable)
                .ok_or(Violation::WrongObstacle)
        }
    }
}

/// The cell and the discomfort at each second of `route`, from second 0. It does not check the
/// route: [`replay`] does.
///
/// ```
/// use heat::Stop;
///
/// let map = heat::parse("1 3\n5 20\nSE.\n")?;
/// let route = [Stop { cell: map.start(), wait: 1 }, Stop { cell: map.goal(), wait: 0 }];
/// let discomfort: Vec<u64> = heat::timeline(&map, &route).map(|(_, level)| level).collect();
/// assert_eq!(discomfort, [0, 0, 20]);
/// # Ok::<(), heat::ParseError>(())
/// ```
pub fn timeline(map: &Map, route: &[Stop]) -> impl Iterator<Item = (Cell, u64)> {
    let seconds = route.iter().flat_map(|stop| (0..=stop.wait).map(|_| stop.cell));
    seconds.scan(None, |before: &mut Option<u64>, cell| {
        *before = Some(before.map_or(0, |before| after(map, cell, before, 1)));
        before.map(|now| (cell, now))
    })
}

/// The discomfort after `seconds` on `cell`.
pub(crate) fn after(map: &Map, cell: Cell, before: u64, seconds: u64) -> u64 {
    match map.terrain(cell) {
        Some(Terrain::Indoors) => before.saturating_sub(seconds * u64::from(map.weather().cooling)),
        _ => before.saturating_add(seconds * u64::from(map.weather().heating)),
    }
}

pub(crate) fn find_obstacle(map: &Map) -> Result<Obstacle, OutOfMemory> {
    let unwalled = CellSet::flood(map.size(), map.start(), |cell| map.exits(cell))?;
    Ok(if unwalled.contains(map.goal()) { Obstacle::Heat } else { Obstacle::Walls })
}

fn check_open(map: &Map, cell: Cell) -> Result<(), Violation> {
    match map.terrain(cell) {
        None | Some(Terrain::Wall) => Err(Violation::Blocked(cell)),
        _ => Ok(()),
    }
}

fn walk(map: &Map, route: &[Stop]) -> Result<u64, Violation> {
    let first = route.first().filter(|stop| stop.cell == map.start());
    let mut here = map.start();
    let mut discomfort = 0;
    let mut time = u64::from(first.ok_or(Violation::WrongStart(here))?.wait);
    for &Stop { cell, wait } in &route[1..] {
        check_open(map, cell)?;
        if !cell.is_beside(here) {
            return Err(Violation::IllegalMove(here, cell));
        }
        // Discomfort only rises or only falls during a stop, so its end is the one to check.
        let seconds = 1 + u64::from(wait);
        here = cell;
        time += seconds;
        discomfort = after(map, cell, discomfort, seconds);
        if discomfort >= LIMIT.into() {
            return Err(Violation::Overheated(cell));
        }
    }
    if here == map.goal() { Ok(time) } else { Err(Violation::WrongEnd(map.goal())) }
}

/// If no move improves on the region, then by induction no walk does.
fn enclose(map: &Map, region: &Grid<Option<u8>>) -> Result<(), Violation> {
    let claim = |cell| region.get(cell).copied().flatten().map(u64::from);
    if claim(map.start()) != Some(0) {
        return Err(Violation::WrongStart(map.start()));
    } else if claim(map.goal()).is_some() {
        return Err(Violation::RegionHoldsGoal);
    }
    for cell in region.size().cells() {
        let Some(discomfort) = claim(cell) else { continue };
        check_open(map, cell)?;
        if discomfort >= LIMIT.into() {
            return Err(Violation::Overheated(cell));
        }
        for to in map.exits(cell).chain([cell]) {
            if after(map, to, discomfort, 1) < claim(to).unwrap_or(LIMIT.into()) {
                return Err(Violation::RegionLeaks(to));
            }
        }
    }
    Ok(())
}
