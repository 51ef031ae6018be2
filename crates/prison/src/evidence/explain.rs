//! Builds a witness from the meeting cell that the solver found, with two ordinary searches.

use std::collections::VecDeque;
use std::iter;

use gridio::{Cell, CellSet, Grid, OutOfMemory, memory};

use crate::{Map, Outcome, Solver, Terrain, Witness};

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
    /// Every cell from a prisoner's to the border. `prisoner` is 0 or 1, as in [`Map::prisoners`].
    /// It is `None` for any other number, or if either prisoner is trapped.
    ///
    /// ```
    /// let found = prison::explain(&"1\n3 4\n*#**\n*$$*\n****\n".parse()?)?;
    /// assert_eq!(found.route(0), Some(&[(1, 1).into(), (1, 0).into()][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self, prisoner: usize) -> Option<&[Cell]> {
        let Witness::Escape { routes, .. } = &self.witness else { return None };
        routes.get(prisoner).map(Vec::as_slice)
    }
}

/// Solves one map and says why, in O(n) time. Each route is a shortest walk through the opened
/// doors, and the doors are in the order that the first prisoner and then the second pass them.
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
/// let map = &prison::parse("1\n3 4\n*#**\n*$$*\n****\n")?[0];
/// let prison::Witness::Escape { doors, .. } = prison::explain(map)?.witness else { panic!() };
/// assert_eq!(doors, [prison::Cell::new(1, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(map: &Map) -> Result<Explanation, OutOfMemory> {
    let (outcome, hub) = Solver::default().search(map)?;
    let witness = match outcome {
        Outcome::Doors(_) => escape(map, hub)?,
        Outcome::Trapped(cell) => {
            Witness::Region(CellSet::flood(map.size(), cell, |at| map.exits(at))?)
        }
    };
    Ok(Explanation { outcome, witness })
}

fn escape(map: &Map, hub: Option<Cell>) -> Result<Witness, OutOfMemory> {
    let is_door = |cell| map.terrain(cell) == Some(Terrain::Door);
    let toll = |cell| match map.terrain(cell)? {
        Terrain::Floor => Some(Toll::Free),
        Terrain::Door => Some(Toll::Paid),
        Terrain::Wall => None,
    };
    let mut opened = CellSet::new(map.size())?;
    opened.extend(ways(map, hub, toll)?.into_iter().flatten().filter(|&cell| is_door(cell)));
    // The paths to the hub may double back, so find new routes through the chosen doors.
    let is_passable = |cell| map.terrain(cell) == Some(Terrain::Floor) || opened.contains(cell);
    let [first, second, _] = ways(map, None, |cell| is_passable(cell).then_some(Toll::Paid))?;
    let mut listed = CellSet::new(map.size())?;
    let doors =
        first.iter().chain(&second).copied().filter(|&cell| is_door(cell) && listed.insert(cell));
    Ok(Witness::Escape { doors: memory::collect(doors)?, routes: [first, second] })
}

/// What entering a cell costs.
#[derive(Clone, Copy)]
enum Toll {
    Free,
    Paid,
}

/// The cheapest ways to `hub`, or else to the border: from each prisoner, and from the border.
fn ways(
    map: &Map,
    hub: Option<Cell>,
    toll: impl Fn(Cell) -> Option<Toll>,
) -> Result<[Vec<Cell>; 3], OutOfMemory> {
    let size = map.size();
    // For each cell that was seen, the step towards the hub: (0, 0) on the hub itself.
    let mut onward: Grid<Option<(i8, i8)>> = Grid::from_fn(size, |_| None)?;
    let mut queue = VecDeque::new();
    let mut enter = |queue: &mut VecDeque<Cell>, cell: Cell, from: Cell| {
        if onward[cell].is_none()
            && let Some(toll) = toll(cell)
        {
            onward[cell] =
                Some((from.x.wrapping_sub(cell.x) as i8, from.y.wrapping_sub(cell.y) as i8));
            queue.try_reserve(1)?;
            match toll {
                Toll::Free => queue.push_front(cell),
                Toll::Paid => queue.push_back(cell),
            }
        }
        Ok::<(), OutOfMemory>(())
    };
    match hub {
        Some(hub) => enter(&mut queue, hub, hub)?,
        None => size
            .cells()
            .filter(|&cell| map.is_border(cell))
            .try_for_each(|cell| enter(&mut queue, cell, cell))?,
    }

    let prisoners = map.prisoners();
    let mut ends = [None; 3];
    while ends.contains(&None)
        && let Some(cell) = queue.pop_front()
    {
        let arrived = [cell == prisoners[0], cell == prisoners[1], map.is_border(cell)];
        for (end, _) in ends.iter_mut().zip(arrived).filter(|&(_, arrived)| arrived) {
            end.get_or_insert(cell);
        }
        size.neighbours(cell).try_for_each(|to| enter(&mut queue, to, cell))?;
    }

    let [first, second, outside] = ends.map(|end| {
        memory::collect(iter::successors(end, |&cell| {
            let (dx, dy) = onward[cell].filter(|&step| step != (0, 0))?;
            Some(Cell::new(
                cell.x.wrapping_add_signed(dx.into()),
                cell.y.wrapping_add_signed(dy.into()),
            ))
        }))
    });
    Ok([first?, second?, outside?])
}
