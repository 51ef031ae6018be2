//! Evidence for an answer, and its check by the rules alone.

use std::collections::HashMap;

use gridio::{Cell, CellSet};

use crate::{Hole, Map, Outcome};

/// Evidence for an [`Outcome`]. In a list of cells, a hole's cell is followed by its destination.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Witness {
    /// For a finite answer: every cell from the entrance to the exit.
    Route(Vec<Cell>),
    /// For `Never`: a cycle of negative time, and a way to it.
    Cycle {
        /// From the entrance to the first cell of `cycle`.
        route: Vec<Cell>,
        /// One lap, which ends on the cell that it starts on.
        cycle: Vec<Cell>,
    },
    /// For `Impossible`: the cells that can be reached.
    Region(CellSet),
}

/// The first rule that a [`Witness`] or a [`Certificate`](crate::Certificate) breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// A route is empty or starts on the wrong cell, or a region lacks the entrance.
    #[error("the walk must start on {0}")]
    WrongStart(Cell),
    /// A route ends on the wrong cell.
    #[error("the walk must end on {0}")]
    WrongEnd(Cell),
    /// The cell is a gravestone or off the map.
    #[error("{0} cannot be entered")]
    Blocked(Cell),
    /// No step or hole leads from the first cell to the second.
    #[error("nothing leads from {0} to {1}")]
    IllegalMove(Cell, Cell),
    /// A lap takes this long, so it gains nothing.
    #[error("a lap takes {0} s, which is not negative")]
    NoGain(i64),
    /// A move leads out of the region, to this cell.
    #[error("the region leaves out {0}, which can be reached from it")]
    RegionLeaks(Cell),
    /// The region holds the exit.
    #[error("the region holds the exit")]
    RegionHoldsExit,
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

/// The outcome that `witness` demonstrates on `map`, in time linear in both.
///
/// It shares nothing with the search. It shows that a route is legal and what it takes, not that
/// none is quicker, and that a region shuts the exit out, not that it is free of negative cycles.
///
/// # Errors
///
/// The first rule that the witness breaks.
///
/// # Examples
///
/// ```
/// use graveyard::{Cell, Map, Outcome, Violation, Witness};
///
/// let map = Map::new(2, 2)?;
/// let [a, b, c] = [(0, 0), (1, 0), (1, 1)].map(Cell::from);
/// assert_eq!(graveyard::replay(&map, &Witness::Route(vec![a, b, c])), Ok(Outcome::Time(2)));
/// assert_eq!(graveyard::replay(&map, &Witness::Route(vec![a, c])), Err(Violation::IllegalMove(a, c)));
/// # Ok::<(), graveyard::MapError>(())
/// ```
pub fn replay(map: &Map, witness: &Witness) -> Result<Outcome, Violation> {
    let rules = Rules::new(map);
    match witness {
        Witness::Route(route) => rules.walk(route, map.entrance(), map.exit()).map(Outcome::Time),
        Witness::Cycle { route, cycle } => {
            let &junction = route.last().ok_or(Violation::WrongStart(map.entrance()))?;
            rules.walk(route, map.entrance(), junction)?;
            match rules.walk(cycle, junction, junction)? {
                ..0 => Ok(Outcome::Never),
                lap => Err(Violation::NoGain(lap)),
            }
        }
        Witness::Region(region) => rules.enclose(region).map(|()| Outcome::Impossible),
    }
}

/// The time on reaching each of `cells` in turn, from 0 on the first. For a cycle, the last is
/// what a lap takes.
///
/// # Errors
///
/// [`Violation::Blocked`] or [`Violation::IllegalMove`] at the first move that cannot be made.
///
/// # Examples
///
/// ```
/// use graveyard::{Cell, Hole, Map};
///
/// let mut map = Map::new(3, 1)?;
/// map.add_hole(Hole::new((1, 0), (0, 0), -4))?;
/// let lap = [(0, 0), (1, 0), (0, 0)].map(Cell::from);
/// assert_eq!(graveyard::timeline(&map, &lap)?, [0, 1, -3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn timeline(map: &Map, cells: &[Cell]) -> Result<Vec<i64>, Violation> {
    Rules::new(map).timeline(cells)
}

pub(crate) struct Rules<'a> {
    map: &'a Map,
    holes: HashMap<Cell, Hole>,
}

impl<'a> Rules<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self { map, holes: map.holes().iter().map(|&hole| (hole.from, hole)).collect() }
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.map.size().contains(cell) && !self.map.gravestones().contains(cell)
    }

    /// Where one can go from `cell`, and how long that takes.
    pub fn moves(&self, cell: Cell) -> impl Iterator<Item = (Cell, i64)> {
        let hole = self.map.has_hole(cell).then(|| self.holes[&cell]);
        let may_walk = hole.is_none() && cell != self.map.exit();
        let steps =
            self.map.size().neighbours(cell).filter(move |&to| may_walk && self.is_open(to));
        steps.map(|to| (to, 1)).chain(hole.map(|hole| (hole.to, hole.time.into())))
    }

    fn timeline(&self, cells: &[Cell]) -> Result<Vec<i64>, Violation> {
        let mut times = Vec::new();
        let mut now = 0_i64;
        for (index, &cell) in cells.iter().enumerate() {
            if !self.is_open(cell) {
                return Err(Violation::Blocked(cell));
            }
            if let Some(&from) = cells[..index].last() {
                let step = self.moves(from).find(|&(to, _)| to == cell);
                now += step.ok_or(Violation::IllegalMove(from, cell))?.1;
            }
            times.push(now);
        }
        Ok(times)
    }

    fn walk(&self, cells: &[Cell], start: Cell, end: Cell) -> Result<i64, Violation> {
        if cells.first() != Some(&start) {
            return Err(Violation::WrongStart(start));
        }
        let time = self.timeline(cells)?.pop();
        time.filter(|_| cells.last() == Some(&end)).ok_or(Violation::WrongEnd(end))
    }

    fn enclose(&self, region: &CellSet) -> Result<(), Violation> {
        if !region.contains(self.map.entrance()) {
            return Err(Violation::WrongStart(self.map.entrance()));
        }
        for cell in region.iter() {
            if !self.is_open(cell) {
                return Err(Violation::Blocked(cell));
            } else if cell == self.map.exit() {
                return Err(Violation::RegionHoldsExit);
            } else if let Some((to, _)) = self.moves(cell).find(|&(to, _)| !region.contains(to)) {
                return Err(Violation::RegionLeaks(to));
            }
        }
        Ok(())
    }
}
