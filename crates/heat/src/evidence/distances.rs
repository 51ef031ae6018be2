//! The first second at which every cell can be stood on.

use gridio::{Grid, OutOfMemory, memory};

use crate::solve::{CellIndex, DiscomfortGrid, Observer, Tuning, search};
use crate::{Map, solve};

/// The first second at which each cell can be stood on, with `None` where it never can. No walk goes
/// on from the goal.
///
/// Unlike [`solve`](crate::solve()), it must search the whole map, with up to 100 visits to a cell.
/// It takes 25 bytes a cell.
///
/// # Errors
///
/// [`OutOfMemory`] if the system refuses the memory.
///
/// # Examples
///
/// ```
/// let seconds = heat::distances(&heat::parse("1 5\n10 40\nS.H.E\n")?)?;
/// assert_eq!(seconds.rows().next(), Some(&[0, 1, 2, 3, 6].map(Some)[..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn distances(map: &Map) -> Result<Grid<Option<u64>>, OutOfMemory> {
    distances_with(map, Tuning::default())
}

pub(crate) fn distances_with(map: &Map, tuning: Tuning) -> Result<Grid<Option<u64>>, OutOfMemory> {
    let mut grid = DiscomfortGrid::new(map)?;
    // With the goal walled off, the search neither ends there nor passes through it.
    grid.wall_up_goal();
    let mut firsts = FirstSeconds(memory::zeroed(grid.len())?);
    search(&mut grid, &mut firsts, tuning)?;
    let mut seconds = Grid::from_fn(map.size(), |cell| {
        let index = grid.index(cell);
        grid.discomfort(index).map(|_| firsts.0[index as usize])
    })?;
    seconds[map.goal()] = solve(map)?.time();
    Ok(seconds)
}

/// For each cell that has been reached, when that first was.
struct FirstSeconds(Vec<u64>);

impl Observer for FirstSeconds {
    const WANTS_DISCOVERIES: bool = true;

    #[inline(always)]
    fn discover(&mut self, index: CellIndex, second: u64) {
        self.0[index as usize] = second;
    }
}
