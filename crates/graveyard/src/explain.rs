//! From a finished search to a witness.

use std::collections::VecDeque;
use std::iter;

use gridio::{Cell, CellSet, Grid, OutOfMemory, memory};

use crate::solve::{Layout, SparseTable, Spot, Trace};
use crate::{Map, Outcome, Solver, Witness};

/// An outcome, with the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What [`solve`](crate::solve()) answers.
    pub outcome: Outcome,
    /// Why.
    pub witness: Witness,
}

/// Solves one map and says why: one search, and at most one more flood.
///
/// Which of several equally good witnesses it gives may change between releases.
///
/// ```
/// use graveyard::{Cell, Map, Witness};
///
/// let explanation = graveyard::explain(&Map::new(2, 1)?)?;
/// assert_eq!(explanation.witness, Witness::Route(vec![Cell::new(0, 0), Cell::new(1, 0)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(map: &Map) -> Result<Explanation, OutOfMemory> {
    let mut trace = Trace::NoWay;
    let outcome = Solver::default().search(map, Some(&mut trace))?;
    let guide = Guide::new(map)?;
    let witness = match trace {
        Trace::Route(spots) => Witness::Route(guide.unfold(&spots)?),
        Trace::Cycle(spots) => guide.approach(guide.unfold(&spots)?)?,
        Trace::EndlessFall(mouth) => {
            // No chain is longer than this before it loops.
            let inside = guide.chain(mouth).take(map.holes().len()).last().unwrap_or(mouth);
            let lap =
                guide.chain(inside).skip(1).take_while(|&spot| spot != inside).chain([inside]);
            guide.approach(memory::collect(lap.map(|spot| guide.layout.cell(spot)))?)?
        }
        Trace::NoWay => {
            Witness::Region(CellSet::flood(map.size(), map.entrance(), |cell| guide.moves(cell))?)
        }
    };
    Ok(Explanation { outcome, witness })
}

/// Knows the moves on a map, a single hop at a time.
struct Guide<'a> {
    map: &'a Map,
    layout: Layout,
    /// Where each hole leads.
    holes: SparseTable,
}

impl<'a> Guide<'a> {
    fn new(map: &'a Map) -> Result<Self, OutOfMemory> {
        let (layout, mut holes) = (Layout::new(map.size()), SparseTable::default());
        holes.reset(layout.len, map.holes().iter().map(|hole| layout.spot(hole.from)))?;
        map.holes().iter().for_each(|hole| holes.set(layout.spot(hole.from), layout.spot(hole.to)));
        Ok(Self { map, layout, holes })
    }

    /// `spot`, and wherever holes lead on from it.
    fn chain(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        iter::successors(Some(spot), |&spot| self.holes.get(spot))
    }

    /// A trace in walking order, with the holes that it passes over put back.
    fn unfold(&self, trace: &[Spot]) -> Result<Vec<Cell>, OutOfMemory> {
        let mut cells = Vec::new();
        for &spot in trace.iter().rev() {
            memory::push(&mut cells, self.layout.cell(spot))?;
            for cell in self.chain(spot).skip(1).map(|spot| self.layout.cell(spot)) {
                if self.map.has_hole(cell) {
                    memory::push(&mut cells, cell)?;
                }
            }
        }
        Ok(cells)
    }

    fn moves(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let map = self.map;
        let landing = self.holes.get(self.layout.spot(cell)).map(|spot| self.layout.cell(spot));
        let may_walk = landing.is_none() && cell != map.exit();
        let is_open = move |&to: &Cell| may_walk && !map.gravestones().contains(to);
        map.size().neighbours(cell).filter(is_open).chain(landing)
    }

    /// Finds the way to `lap` in the fewest moves, and starts the cycle where that arrives.
    fn approach(&self, mut lap: Vec<Cell>) -> Result<Witness, OutOfMemory> {
        let (size, entrance) = (self.map.size(), self.map.entrance());
        let mut on_lap = CellSet::new(size)?;
        on_lap.extend(lap.iter().copied());
        let (mut seen, mut came_from) = (CellSet::new(size)?, Grid::from_fn(size, |_| entrance)?);
        seen.insert(entrance);
        let (mut junction, mut queue) = (entrance, VecDeque::new());
        while !on_lap.contains(junction) {
            queue.try_reserve(4)?;
            for to in self.moves(junction).filter(|&to| seen.insert(to)) {
                came_from[to] = junction;
                queue.push_back(to);
            }
            junction = queue.pop_front().expect("the search reached the cycle from the entrance");
        }
        let back =
            iter::successors(Some(junction), |&cell| (cell != entrance).then(|| came_from[cell]));
        let mut route = memory::collect(back)?;
        route.reverse();
        let offset = lap.iter().take_while(|&&cell| cell != junction).count();
        lap.rotate_left(offset);
        memory::push(&mut lap, junction)?;
        Ok(Witness::Cycle { route, cycle: lap })
    }
}
