//! From a finished search to a witness.

use std::iter;

use gridio::{Cell, CellSet, OutOfMemory, memory};

use crate::solve::{Extras, Ground, Scheduler, Tuning};
use crate::{Map, Outcome, Witness};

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
    /// Every cell of a quickest route, if the outcome is a time. A hole's cell is followed by its
    /// destination.
    ///
    /// ```
    /// let found = graveyard::explain(&graveyard::Map::new(2, 1)?)?;
    /// assert_eq!(found.route(), Some(&[(0, 0).into(), (1, 0).into()][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self) -> Option<&[Cell]> {
        if let Witness::Route(route) = &self.witness { Some(route) } else { None }
    }
}

/// Solves one map and says why: one search, and at most one more flood.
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
/// use graveyard::{Cell, Map, Witness};
///
/// let explanation = graveyard::explain(&Map::new(2, 1)?)?;
/// assert_eq!(explanation.witness, Witness::Route(vec![Cell::new(0, 0), Cell::new(1, 0)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(map: &Map) -> Result<Explanation, OutOfMemory> {
    explain_with(map, Tuning::default())
}

pub(crate) fn explain_with(map: &Map, tuning: Tuning) -> Result<Explanation, OutOfMemory> {
    let mut cells = Vec::new();
    let outcome =
        Scheduler::default().run(map, tuning, Extras { trace: Some(&mut cells), times: None })?;
    let witness = match outcome {
        Outcome::Time(_) => Witness::Route(cells),
        Outcome::Never => Graph::new(map)?.approach(cells)?,
        Outcome::Impossible => {
            let graph = Graph::new(map)?;
            Witness::Region(CellSet::flood(map.size(), map.entrance(), |cell| graph.moves(cell))?)
        }
    };
    Ok(Explanation { outcome, witness })
}

/// The moves on a map.
struct Graph<'a> {
    map: &'a Map,
    ground: Ground,
}

impl<'a> Graph<'a> {
    fn new(map: &'a Map) -> Result<Self, OutOfMemory> {
        let mut ground = Ground::default();
        ground.load(map)?;
        Ok(Self { map, ground })
    }

    fn moves(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let (map, Ground { layout, falls, .. }) = (self.map, &self.ground);
        let landing = map.has_hole(cell).then(|| layout.cell(falls[layout.index(cell)].landing));
        let may_walk = landing.is_none() && cell != map.exit();
        let is_open = move |&to: &Cell| may_walk && !map.gravestones().contains(to);
        map.size().neighbours(cell).filter(is_open).chain(landing)
    }

    /// Finds the way to `lap` in the fewest moves, and starts the cycle where that arrives.
    fn approach(&self, mut lap: Vec<Cell>) -> Result<Witness, OutOfMemory> {
        let size = self.map.size();
        let entrance = self.map.entrance();
        let mut on_lap = CellSet::new(size)?;
        on_lap.extend(lap.iter().copied());
        let mut seen = CellSet::new(size)?;
        seen.insert(entrance);
        // Each entry is a cell, and the index in this queue of the cell that it was reached from.
        let mut queue = vec![(entrance, 0_u32)];
        let mut next = 0;
        while !on_lap.contains(queue[next].0) {
            queue.try_reserve(4)?;
            let moves = self.moves(queue[next].0).filter(|&to| seen.insert(to));
            moves.for_each(|to| queue.push((to, next as u32)));
            next += 1;
        }
        let junction = queue[next].0;
        let back = iter::successors(Some(next), |&at| (at > 0).then(|| queue[at].1 as usize));
        let mut route = memory::collect(back.map(|at| queue[at].0))?;
        route.reverse();
        let offset = lap.iter().take_while(|&&cell| cell != junction).count();
        lap.rotate_left(offset);
        memory::push(&mut lap, junction)?;
        Ok(Witness::Cycle { route, cycle: lap })
    }
}
