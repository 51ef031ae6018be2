//! Trying each order in turn, with a growing allowance, until one of them has the answer.

use fearless_simd::{Level, Simd, dispatch};
use gridio::{Cell, Grid, OutOfMemory, memory};

use super::Outcome;
use super::agenda::{Agenda, Order};
use super::ground::Ground;
use super::label::Label;
use super::layout::CellIndex;
use super::search::{End, Search};
use super::tree::{Tree, TreeMemory};
use crate::Map;

/// An order's allowance is so many times that of its last attempt.
const GROWTH: usize = 4;

/// Choices that affect only speed. Tests vary them to take every path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    pub level: Level,
    /// Each with its first allowance, in wasted visits for each tile that it has reached.
    pub orders: [(Order, usize); 2],
    /// What any attempt may waste beside that, so that a small map seldom needs a second.
    pub free_visits: usize,
    /// Whether to start with labels of 64 bits.
    pub is_wide: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        // Most maps need no more than the first order's first allowance.
        let orders = [(Order::SeenFirst, 2), (Order::GreatestGain, 5)];
        Self { level: Level::new(), orders, free_visits: 256, is_wide: false }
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

/// The memory that is kept from map to map.
#[derive(Debug, Default)]
pub(crate) struct Attempts {
    ground: Ground,
    tree: TreeMemory,
    agenda: Agenda,
    /// To tiles, on the last map.
    pub visits: usize,
}

impl Attempts {
    pub fn run(
        &mut self,
        map: &Map,
        mut tuning: Tuning,
        mut extras: Extras<'_>,
    ) -> Result<Outcome, OutOfMemory> {
        dispatch!(tuning.level, _ => self.ground.load(map))?;
        self.visits = 0;
        loop {
            let (order, allowance) = tuning.orders[0];
            self.agenda.reset(order, self.ground.layout.tiles)?;
            let extras = &mut extras;
            let result = match tuning.is_wide {
                false => {
                    dispatch!(tuning.level, simd => self.attempt::<u32, _>(simd, map, tuning, extras))
                }
                true => {
                    dispatch!(tuning.level, simd => self.attempt::<u64, _>(simd, map, tuning, extras))
                }
            };
            match result {
                Ok(outcome) => return Ok(outcome),
                Err(End::GaveUp) => {
                    tuning.orders = [tuning.orders[1], (order, allowance.saturating_mul(GROWTH))]
                }
                Err(End::TooNarrow) => tuning.is_wide = true,
                Err(_) => return Err(OutOfMemory::default()),
            }
        }
    }

    /// With the first of `tuning`'s orders, from nothing: each order undoes what makes the other quick.
    #[inline(always)]
    fn attempt<L: Label, S: Simd>(
        &mut self,
        simd: S,
        map: &Map,
        tuning: Tuning,
        extras: &mut Extras<'_>,
    ) -> Result<Outcome, End> {
        let times = 1 - L::BIAS..L::narrow(L::UNREACHED).time() - map.size().area() as i64;
        if !times.contains(&0) {
            return Err(End::TooNarrow);
        }
        let Self { ground, tree, agenda, visits } = self;
        let tree = Tree::<L>::new(simd, ground, tree)?;
        let mut search = Search { ground, tree, agenda, last_landing: 0, visits, times };
        let cycle = match search.run(simd, tuning.orders[0].1, tuning.free_visits) {
            Err(End::Cycle(cell)) => Some(cell),
            other => other.map(|()| None)?,
        };
        Ok(conclude(map, &search.tree, cycle, extras)?)
    }
}

/// Reads the outcome and its extras off a finished tree, which may have a loop through `cycle`.
fn conclude<L: Label>(
    map: &Map,
    tree: &Tree<'_, L>,
    cycle: Option<CellIndex>,
    extras: &mut Extras<'_>,
) -> Result<Outcome, OutOfMemory> {
    let time =
        |cell| Some(tree.label(tree.layout.index(cell))).filter(|it| it.is_reached()).map(L::time);
    if let Some(times) = extras.times.as_mut().filter(|_| cycle.is_none()) {
        **times = Some(Grid::from_fn(map.size(), time)?);
    }
    let (outcome, last) = match (cycle, time(map.exit())) {
        (Some(cell), _) => (Outcome::Never, cell),
        (None, Some(time)) => (Outcome::Time(time), tree.layout.index(map.exit())),
        (None, None) => return Ok(Outcome::Impossible),
    };
    if let Some(trace) = &mut extras.trace {
        let back = tree
            .links_from(last)
            .enumerate()
            .take_while(|&(links, index)| links == 0 || index != last);
        **trace = memory::collect(back.map(|(_, index)| tree.layout.cell(index)))?;
        trace.reverse();
    }
    Ok(outcome)
}
