//! The two searches, taking turns until one of them has the answer.

use std::iter;

use gridio::{Cell, Grid, OutOfMemory, memory};

use super::Outcome;
use super::dijkstra::{Dijkstra, Turn};
use super::holes::{self, Fall};
use super::label::TimeLabel;
use super::regions::Ranks;
use super::sparse::SparseTable;
use super::tarjan::Tarjan;
use super::tree::{EarlyExit, Progress, SearchTree, TreeMemory};
use crate::Map;

/// Choices that affect only speed. Tests vary them to take every path.
///
/// Turns are measured in floods: as many expansions as the map has cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// Dijkstra's first turn. Where it suits a map at all, it seldom needs more than this.
    pub opening: f64,
    /// The turn that follows if the map has regions to rank. Where that helps, one round is enough.
    pub ranked_opening: f64,
    /// Each of Tarjan's turns. It gets most of the time, as the worst maps are bad for both.
    pub tarjan: f64,
    /// Each of Dijkstra's later turns, at least and at most.
    pub dijkstra: [f64; 2],
    /// Whether to keep times in 64 bits even where 32 would do.
    pub always_wide: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            opening: 5.0,
            ranked_opening: 1.5,
            tarjan: 6.0,
            dijkstra: [0.5, 3.0],
            always_wide: false,
        }
    }
}

/// Where to put what is wanted beside the outcome.
#[derive(Default)]
pub(crate) struct Extras<'a> {
    /// The route for a time, or one lap of the cycle for `Never`.
    pub trace: Option<&'a mut Vec<Cell>>,
    /// Every cell's time, unless the outcome is `Never`.
    pub times: Option<&'a mut Option<Grid<Option<i64>>>>,
}

/// The searches, with the memory that they keep from map to map.
#[derive(Debug, Default)]
pub(crate) struct Race {
    falls: SparseTable<Fall>,
    dijkstra: Dijkstra,
    dijkstra_tree: TreeMemory,
    tarjan: Tarjan,
    tarjan_tree: TreeMemory,
}

impl Race {
    pub fn run(
        &mut self,
        map: &Map,
        tuning: Tuning,
        extras: Extras<'_>,
    ) -> Result<Outcome, OutOfMemory> {
        // No stored time is further from 0 than a path without repeats. With 10⁸ holes of 2³¹
        // seconds that is under 2⁵⁸, which the wide label holds.
        let falls: i64 = map.holes().iter().map(|hole| i64::from(hole.time).abs()).sum();
        let longest_path = falls + map.size().area() as i64;
        if longest_path < i32::TIME_LIMIT && !tuning.always_wide {
            self.run_with::<i32>(map, tuning, -falls, extras)
        } else {
            self.run_with::<i64>(map, tuning, -falls, extras)
        }
    }

    /// Of both searches, on the only map that this race has run.
    #[cfg(test)]
    pub fn work(&self) -> usize {
        self.dijkstra.work + self.tarjan.work
    }

    fn run_with<L: TimeLabel>(
        &mut self,
        map: &Map,
        tuning: Tuning,
        floor: i64,
        extras: Extras<'_>,
    ) -> Result<Outcome, OutOfMemory> {
        let Self { falls, dijkstra, dijkstra_tree, tarjan, tarjan_tree } = self;
        // Rounding up lets every turn make progress, and the cast saturates.
        let work = |floods: f64| ((floods * map.size().area() as f64) as usize).saturating_add(1);
        let opening = |floods| Turn { least: 0, most: work(floods) };
        let is_on = |state: &Result<Progress, EarlyExit>| matches!(state, Ok(Progress::Unsettled));

        holes::load(falls, map)?;
        let mut by_time = SearchTree::<L>::new(map, falls, floor, dijkstra_tree)?;
        dijkstra.start(by_time.layout.entrance())?;
        let mut state = dijkstra.resume(&mut by_time, opening(tuning.opening));
        if is_on(&state)
            && let Some(ranks) = Ranks::new(map)?
        {
            dijkstra.rank(ranks)?;
            state = dijkstra.resume(&mut by_time, opening(tuning.ranked_opening));
        }
        if is_on(&state) {
            // Sharing one tree would let each search undo what makes the other quick.
            let mut by_moves = SearchTree::<L>::new(map, falls, floor, tarjan_tree)?;
            tarjan.start(&mut by_moves)?;
            let [least, most] = tuning.dijkstra.map(work);
            while is_on(&state) {
                state = tarjan.resume(&mut by_moves, work(tuning.tarjan));
                if !is_on(&state) {
                    return conclude(map, &by_moves, state, extras);
                }
                state = dijkstra.resume(&mut by_time, Turn { least, most });
            }
        }
        conclude(map, &by_time, state, extras)
    }
}

/// Reads the outcome and its extras off the tree of the search that has ended.
fn conclude<L: TimeLabel>(
    map: &Map,
    tree: &SearchTree<'_, L>,
    end: Result<Progress, EarlyExit>,
    extras: Extras<'_>,
) -> Result<Outcome, OutOfMemory> {
    if let Some(times) = extras.times.filter(|_| end.is_ok()) {
        *times = Some(Grid::from_fn(map.size(), |cell| {
            let label = tree.label(tree.layout.index(cell));
            (label.is_reached() && !map.gravestones().contains(cell)).then(|| label.time())
        })?);
    }
    let exit = tree.layout.index(map.exit());
    let (outcome, index) = match end {
        Ok(_) if tree.label(exit).is_reached() => (Outcome::Time(tree.label(exit).time()), exit),
        Ok(_) => return Ok(Outcome::Impossible),
        Err(EarlyExit::Cycle(index)) => (Outcome::Never, index),
        Err(EarlyExit::OutOfMemory(cause)) => return Err(cause),
    };
    if let Some(trace) = extras.trace {
        // A route ends on the exit, and a lap on any cell of the loop that the links run into.
        let last = tree.depth(index, |_| true).err().unwrap_or(exit);
        let before = |&index: &_| tree.parent(index).filter(|&parent| parent != last);
        *trace = memory::collect(
            iter::successors(Some(last), before).map(|index| tree.layout.cell(index)),
        )?;
        trace.reverse();
    }
    Ok(outcome)
}
