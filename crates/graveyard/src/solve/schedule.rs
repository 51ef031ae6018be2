//! Gives the three searches turns, until one of them has the answer.

use fearless_simd::{Level, Simd, dispatch};
use gridio::{Cell, Grid, OutOfMemory, memory};

use super::Outcome;
use super::agenda::{Agenda, Order};
use super::cells::CellSearch;
use super::ground::Ground;
use super::label::Label;
use super::search::{Allowance, TileSearch};
use super::tree::{End, Tree, TreeMemory};
use crate::Map;

/// Choices that affect only speed. Tests vary them to take every path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    pub level: Level,
    /// The work allowed in one turn, for each of [`ORDERS`].
    pub allowances: [Allowance; 2],
    /// The length of the cell search's turn, in scans for each cell of the map.
    pub scans_per_cell: usize,
    /// Whether to start with labels of 64 bits.
    pub is_wide: bool,
}

pub(super) const ORDERS: [Order; 2] = [Order::SeenFirst, Order::GreatestGain];

impl Default for Tuning {
    fn default() -> Self {
        // A visit takes as long as 8 to 16 scans. So the first turn costs about as much as one scan of
        // each cell, which is all that the cell search needs on most maps. The second order pays only
        // where holes are few, so its falls use up its allowance.
        let allowances = [
            Allowance { fixed: 320, per_64_cells: 8, cost_of_fall: 0 },
            Allowance { fixed: 256, per_64_cells: 6, cost_of_fall: 2 },
        ];
        Self { level: Level::new(), allowances, scans_per_cell: 16, is_wide: false }
    }
}

/// Optional outputs, in addition to the outcome.
#[derive(Default)]
pub(crate) struct Extras<'a> {
    /// The route for a time, or one lap of the cycle for `Never`.
    pub trace: Option<&'a mut Vec<Cell>>,
    /// Every cell's time, unless the outcome is `Never`.
    pub times: Option<&'a mut Option<Grid<Option<i64>>>>,
}

/// What the searches did on one map.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Work {
    /// Visits to tiles, for each of [`ORDERS`].
    pub visits: [usize; 2],
    /// Cells that the cell search scanned or detached.
    pub scans: usize,
}

/// Runs the searches, and keeps their memory from map to map.
#[derive(Debug, Default)]
pub(crate) struct Scheduler {
    ground: Ground,
    /// For each of [`ORDERS`]. A search that never gets a turn leaves its memory empty.
    tiles: [(TreeMemory, Agenda); 2],
    cells: TreeMemory,
    pub work: Work,
}

impl Scheduler {
    pub fn run(
        &mut self,
        map: &Map,
        mut tuning: Tuning,
        mut extras: Extras<'_>,
    ) -> Result<Outcome, OutOfMemory> {
        dispatch!(tuning.level, _ => self.ground.load(map))?;
        self.work = Work::default();
        loop {
            let extras = &mut extras;
            let result = match tuning.is_wide {
                false => {
                    dispatch!(tuning.level, simd => self.take_turns::<u32, _>(simd, map, &tuning, extras))
                }
                true => {
                    dispatch!(tuning.level, simd => self.take_turns::<u64, _>(simd, map, &tuning, extras))
                }
            };
            match result {
                Ok(outcome) => return Ok(outcome),
                Err(End::TooNarrow) => tuning.is_wide = true,
                Err(_) => return Err(OutOfMemory::default()),
            }
        }
    }

    /// Runs the searches in turn. Each has its own tree, since sharing one would spoil their
    /// orders.
    #[inline(always)]
    fn take_turns<L: Label, S: Simd>(
        &mut self,
        simd: S,
        map: &Map,
        tuning: &Tuning,
        extras: &mut Extras<'_>,
    ) -> Result<Outcome, End> {
        let Self { ground, tiles, cells, work } = self;
        let (mut tile_memory, mut cell_memory) = (tiles.each_mut().map(Some), Some(cells));
        let (mut tile_searches, mut cell_search) = ([None, None], None);
        let mut round = 0;
        loop {
            round += 1;
            for (index, &allowance) in tuning.allowances.iter().enumerate() {
                if let Some((tree, agenda)) = tile_memory[index].take() {
                    let tree = Tree::<L>::new(simd, ground, tree)?;
                    tile_searches[index] =
                        Some(TileSearch::new(ground, tree, agenda, ORDERS[index])?);
                }
                let Some(search) = &mut tile_searches[index] else { continue };
                // In round 2, skip a tile search that has already covered much of the map. One that
                // stalled near the entrance gets another turn, because its first was very short.
                if round == 2 && search.cells_reached > ground.area / 8 {
                    continue;
                }
                let result = search.run(simd, allowance, round);
                work.visits[index] = search.visits;
                if let Err(end) = result {
                    return conclude(map, &search.tree, end, extras);
                }
            }
            if round == 1 {
                continue;
            }
            if let Some(tree) = cell_memory.take() {
                let tree = Tree::<L>::new(simd, ground, tree)?;
                cell_search = Some(CellSearch::new(ground, tree)?);
            }
            let Some(search) = &mut cell_search else { continue };
            let result =
                search.run(((round - 1) * tuning.scans_per_cell).saturating_mul(ground.area));
            work.scans = search.work;
            if let Err(end) = result {
                return conclude(map, &search.tree, end, extras);
            }
        }
    }
}

/// Reads the outcome, and any optional outputs, from the tree of a finished search.
fn conclude<L: Label>(
    map: &Map,
    tree: &Tree<'_, L>,
    end: End,
    extras: &mut Extras<'_>,
) -> Result<Outcome, End> {
    let cycle = match end {
        End::Settled => None,
        End::Cycle(cell) => Some(cell),
        End::TooNarrow | End::OutOfMemory => return Err(end),
    };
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
