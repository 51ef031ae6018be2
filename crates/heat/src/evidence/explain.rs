//! From a search to a witness.
//!
//! A search can improve cells hundreds of millions of times, too many to keep a parent for each.
//! But a route is fixed by its shelters: between two of them it is a shortest way outdoors, of
//! under 100 steps. So only arrivals in shelters are kept, and those ways are found again,
//! backwards from the goal.

use std::iter;

use gridio::{Cell, Grid, OutOfMemory, memory};

use crate::evidence::witness::find_obstacle;
use crate::map::LIMIT;
use crate::solve::{CellIndex, DiscomfortGrid, Observer, Tuning, search};
use crate::{Map, Outcome, Stop, Witness};

/// An outcome, with the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// What [`solve`](crate::solve()) answers.
    pub outcome: Outcome,
    /// The evidence for that outcome.
    pub witness: Witness,
}

impl Explanation {
    /// The cells of a quickest route, if there is one. A wait does not repeat its cell;
    /// [`timeline`](crate::timeline) gives the cell at each second.
    ///
    /// ```
    /// let found = heat::explain(&heat::parse("1 5\n10 40\nS.H.E\n")?)?;
    /// assert_eq!(found.route(), Some((0..5).map(|x| (x, 0).into()).collect()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self) -> Option<Vec<Cell>> {
        let Witness::Route(stops) = &self.witness else { return None };
        Some(stops.iter().map(|stop| stop.cell).collect())
    }
}

/// Solves one map and says why. Beside the search's memory it takes up to 6 bytes a cell. A route
/// takes a second search, and 16 bytes for each arrival in a shelter that beats all before it.
///
/// Which of several equally good witnesses it gives may change between releases.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
///
/// # Examples
///
/// ```
/// let map = heat::parse("1 5\n10 40\nS.H.E\n")?;
/// let heat::Witness::Route(stops) = heat::explain(&map)?.witness else { panic!() };
/// assert_eq!(stops.iter().map(|stop| stop.wait).collect::<Vec<_>>(), [0, 0, 2, 0, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(map: &Map) -> Result<Explanation, OutOfMemory> {
    explain_with(map, Tuning::default())
}

pub(crate) fn explain_with(map: &Map, tuning: Tuning) -> Result<Explanation, OutOfMemory> {
    let mut grid = DiscomfortGrid::new(map)?;
    // The history can be far larger than the map, so none is kept until a route is known to exist.
    let outcome = search(&mut grid, &mut (), tuning)?;
    let witness = match outcome {
        Outcome::Time(time) => {
            drop(grid);
            let mut grid = DiscomfortGrid::new(map)?;
            let latest = memory::zeroed(grid.len())?;
            let mut history = History { cooling: grid.cooling, latest, arrivals: Vec::new() };
            search(&mut grid, &mut history, tuning)?;
            Witness::Route(retrace(map, &grid, &history, time)?)
        }
        Outcome::Unreachable => Witness::Region {
            discomfort: Grid::from_fn(map.size(), |cell| grid.discomfort(grid.index(cell)))?,
            obstacle: find_obstacle(map)?,
        },
    };
    Ok(Explanation { outcome, witness })
}

#[derive(Clone, Copy, Debug)]
struct Arrival {
    second: u64,
    discomfort: u8,
    /// The number of the previous arrival in the same shelter.
    previous: u32,
}

/// The arrivals that made each shelter cooler than waiting there would. Numbers start at 1; 0 is none.
struct History {
    cooling: u8,
    latest: Vec<u32>,
    arrivals: Vec<Arrival>,
}

impl History {
    /// Finds an arrival from which resting gives at most `allowed` discomfort at `second`.
    fn arrival_for(&self, index: CellIndex, second: u64, allowed: u8) -> Option<Arrival> {
        let numbered = |number: u32| self.arrivals.get(number.checked_sub(1)? as usize).copied();
        iter::successors(numbered(self.latest[index as usize]), |arrival| {
            numbered(arrival.previous)
        })
        .find(|arrival| arrival.second <= second)
        .filter(|arrival| {
            let cooled = (second - arrival.second) * u64::from(self.cooling);
            u64::from(arrival.discomfort) <= u64::from(allowed) + cooled
        })
    }
}

impl Observer for History {
    const WANTS_ARRIVALS: bool = true;

    fn arrive(&mut self, index: CellIndex, second: u64, discomfort: u8) -> Result<(), OutOfMemory> {
        if self.arrival_for(index, second, discomfort).is_none() {
            let latest = &mut self.latest[index as usize];
            memory::push(&mut self.arrivals, Arrival { second, discomfort, previous: *latest })?;
            *latest = self.arrivals.len().try_into().map_err(|_| OutOfMemory::default())?;
        }
        Ok(())
    }
}

/// A cell that the route may enter at `second`, with at most `allowed` discomfort before that.
#[derive(Clone, Copy)]
struct Waypoint {
    cell: Cell,
    second: u64,
    allowed: u8,
    /// The index of the waypoint that comes after it on the route.
    onward: usize,
}

/// The route to the goal at `time`. No wait is too long or too short, as either would make a
/// quicker route.
fn retrace(
    map: &Map,
    grid: &DiscomfortGrid,
    history: &History,
    time: u64,
) -> Result<Vec<Stop>, OutOfMemory> {
    let mut route = vec![Stop { cell: map.goal(), wait: 0 }];
    let mut end =
        Waypoint { cell: map.goal(), second: time, allowed: LIMIT - 1 - grid.heating, onward: 0 };
    let mut waypoints = Vec::new();
    let mut is_waypoint = Grid::from_fn(map.size(), |_| false)?;
    while end.second > 0 {
        // Search backwards from `end` over outdoor cells, for a shelter that was cool enough in time.
        waypoints.push(end);
        let mut current = 0;
        let (shelter, arrival) = 'search: loop {
            let Waypoint { cell, second, allowed, .. } = waypoints[current];
            for from in map.exits(cell).filter(|_| second > 0) {
                let index = grid.index(from);
                if grid.is_shelter(index) {
                    if let Some(arrival) = history.arrival_for(index, second - 1, allowed) {
                        break 'search (from, arrival);
                    }
                } else if let Some(allowed) = allowed.checked_sub(grid.heating)
                    && !std::mem::replace(&mut is_waypoint[from], true)
                {
                    waypoints.push(Waypoint {
                        cell: from,
                        second: second - 1,
                        allowed,
                        onward: current,
                    });
                }
            }
            current += 1;
        };
        let way = iter::successors(Some(current), |&current| Some(waypoints[current].onward));
        let first_new = route.len();
        route.try_reserve(LIMIT.into())?;
        route.extend(
            way.take_while(|&current| current > 0)
                .map(|current| Stop { cell: waypoints[current].cell, wait: 0 }),
        );
        route[first_new..].reverse();
        route.push(Stop {
            cell: shelter,
            wait: (waypoints[current].second - 1 - arrival.second) as u32,
        });
        waypoints.drain(..).for_each(|waypoint| is_waypoint[waypoint.cell] = false);
        let allowed = (arrival.discomfort + grid.cooling).min(LIMIT - 1);
        end = Waypoint { cell: shelter, second: arrival.second, allowed, onward: 0 };
    }
    route.reverse();
    Ok(route)
}
