//! The least time to every cell.

use gridio::{Grid, OutOfMemory};

use crate::Map;
use crate::solve::{Extras, Scheduler, Tuning};

/// The least time at which each cell is entered, holes too, with `None` where it cannot be reached.
/// No walk goes on from the exit. There is no table if the outcome is
/// [`Never`](crate::Outcome::Never).
///
/// It takes the time of [`solve`](crate::solve()), and 16 more bytes a cell.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
///
/// # Examples
///
/// ```
/// use graveyard::{Cell, Hole, Map};
///
/// let mut map = Map::new(4, 1)?;
/// map.add_hole(Hole::new((1, 0), (3, 0), -5))?;
/// let times = graveyard::distances(&map)?.expect("there is no negative cycle");
/// assert_eq!(times.rows().next(), Some(&[Some(0), Some(1), None, Some(-4)][..]));
/// assert_eq!(times[Cell::new(3, 0)], Some(-4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn distances(map: &Map) -> Result<Option<Grid<Option<i64>>>, OutOfMemory> {
    let mut times = None;
    Scheduler::default().run(
        map,
        Tuning::default(),
        Extras { times: Some(&mut times), trace: None },
    )?;
    Ok(times)
}
