//! The tile search: it visits tiles until no move improves any cell, or the links run into a loop.

use fearless_simd::Level;
use fearless_simd::prelude::*;
use gridio::OutOfMemory;

use super::agenda::{Agenda, Order, TileIndex};
use super::ground::{Fall, Ground};
use super::label::{Label, Link};
use super::layout::CellIndex;
use super::prefetch::prefetch;
use super::tile::{self, Bits, FIRST_COLUMN, LAST_COLUMN, Settled, set_bits};
use super::tree::{End, Tree};

/// Check for a cycle after this many visits that reach no new cell, or this many falls in a row.
const FIRST_CYCLE_CHECK: usize = 16;
/// How many parent links a cycle check may follow, per visit or fall that triggered it. That is cheap,
/// and lets Brent's method find a cycle that the search has gone round once.
const LINKS_PER_STEP: usize = 3;

/// How many visits a tile search may make in each round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    /// A fixed number, so that a small map seldom needs a second search.
    pub fixed: usize,
    /// Extra visits per 64 cells reached, so that a search keeps its turn while it makes progress.
    pub per_64_cells: usize,
    /// How many visits a fall down a hole counts as.
    pub cost_of_fall: usize,
}

pub(super) struct TileSearch<'a, L> {
    ground: &'a Ground,
    pub tree: Tree<'a, L>,
    agenda: &'a mut Agenda,
    /// The last cell that a fall improved. Every cycle has a fall, so its links are the ones to check.
    last_landing: CellIndex,
    /// Visits since the last one that reached a new cell.
    since_progress: usize,
    pub visits: usize,
    falls: usize,
    pub cells_reached: usize,
}

impl<'a, L: Label> TileSearch<'a, L> {
    #[inline(always)]
    pub fn new(
        ground: &'a Ground,
        tree: Tree<'a, L>,
        agenda: &'a mut Agenda,
        order: Order,
    ) -> Result<Self, OutOfMemory> {
        agenda.reset(order, ground.layout.tiles)?;
        Ok(Self {
            ground,
            tree,
            agenda,
            last_landing: 0,
            since_progress: 0,
            visits: 0,
            falls: 0,
            cells_reached: 0,
        })
    }

    /// Searches until it finishes, or until it has used `rounds` times the `allowance`.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        allowance: Allowance,
        rounds: usize,
    ) -> Result<(), End> {
        let Allowance { fixed, per_64_cells, cost_of_fall } = allowance;
        while self.visits + cost_of_fall * self.falls
            < rounds * (fixed + per_64_cells * self.cells_reached / 64)
        {
            let tile = self.agenda.next()?.ok_or(End::Settled)?;
            let earlier_landing = self.last_landing;
            let improved = self.visit(simd, tile)?;
            let fresh = improved & !self.tree.reached[tile as usize];
            self.tree.reached[tile as usize] |= fresh;
            self.visits += 1;
            self.cells_reached += fresh.count_ones() as usize;
            self.since_progress = if fresh == 0 { self.since_progress + 1 } else { 0 };
            // Two signs of a negative cycle trigger a check: no new cell is reached, or one tile is
            // visited again and again. The first catches long cycles, and the second short ones.
            if self.since_progress >= FIRST_CYCLE_CHECK && self.since_progress.is_power_of_two() {
                self.check_for_cycle(self.last_landing, self.since_progress)?;
            }
            let returns = self.agenda.visits(tile);
            if returns > 1 && returns.is_power_of_two() && self.last_landing != earlier_landing {
                self.check_for_cycle(self.last_landing, returns)?;
            }
        }
        Ok(())
    }

    /// Settles `tile`, passes its times on, and returns the cells that have improved.
    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, tile: TileIndex) -> Result<Bits, End> {
        if let Some(next) = self.agenda.upcoming() {
            self.prefetch(simd.level(), next);
        }
        let beyond = self.edges_beyond(tile);
        // Load the neighbours' edges first, so that their cache misses overlap this tile's. An edge
        // that is off the map reads as gravestones.
        let mut edges = [L::Line::<S>::splat(simd, L::narrow(0)); 4];
        for (edge, (other, line)) in edges.iter_mut().zip(beyond) {
            if let Some(labels) = self.tree.tiles.get(other as usize) {
                *edge = L::Line::load_array_ref(simd, &labels[line]);
            }
        }
        let labels = &mut self.tree.tiles[tile as usize];
        let Settled { improved, offers } =
            tile::settle::<L, S>(simd, labels, self.ground.stops(tile));
        let mut sides = 0_u32;
        for side in 0..4 {
            sides |= u32::from(offers[side].simd_lt(edges[side]).any_true()) << side;
        }
        for side in set_bits(sides.into()) {
            let side = side as usize;
            let ((other, line), old) = (beyond[side], edges[side]);
            let new = offers[side].min(old);
            new.store_array(&mut self.tree.tiles[other as usize][line]);
            self.agenda.wake(
                other,
                #[inline(always)]
                || (old - new).reduce_max().widen(),
            )?;
        }
        let holes = improved & self.ground.falls.keys_in(tile);
        self.falls += holes.count_ones() as usize;
        self.fall(tile, holes)?;
        Ok(improved)
    }

    /// The tiles above, below, left and right of `tile`, each with its line that faces it.
    #[inline(always)]
    fn edges_beyond(&self, tile: TileIndex) -> [(TileIndex, usize); 4] {
        let across = self.ground.layout.across;
        [
            (tile.wrapping_sub(across), 7),
            (tile + across, 0),
            (tile.wrapping_sub(1), LAST_COLUMN),
            (tile + 1, FIRST_COLUMN),
        ]
    }

    /// Prefetches `tile`, so that its memory loads while the previous tile is being visited.
    #[inline(always)]
    fn prefetch(&self, level: Level, tile: TileIndex) {
        let line = |tile: TileIndex, line: usize| Some(&self.tree.tiles.get(tile as usize)?[line]);
        (0..10).step_by(2).for_each(|at| prefetch(level, line(tile, at)));
        self.edges_beyond(tile)
            .into_iter()
            .for_each(|(other, at)| prefetch(level, line(other, at)));
        prefetch(level, self.tree.reached.get(tile as usize));
        prefetch(level, self.ground.gravestones.get(tile as usize));
        prefetch(level, self.ground.falls.first_in(tile));
    }

    /// Falls down these `holes` of `tile`.
    #[inline(always)]
    fn fall(&mut self, tile: TileIndex, holes: Bits) -> Result<(), End> {
        // Most falls improve nothing. Filtering them without a branch lets their cache misses overlap.
        let mut improving = 0;
        for at in set_bits(holes) {
            let (landing, time) = self.destination(64 * tile + at);
            improving |=
                Bits::from(time < self.tree.label(landing).time() || time >= self.tree.times.end)
                    << at;
        }
        for at in set_bits(improving) {
            self.land(64 * tile + at)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn destination(&self, hole: CellIndex) -> (CellIndex, i64) {
        let Fall { landing, duration } = self.ground.falls[hole];
        (landing, self.tree.label(hole).time() + i64::from(duration))
    }

    #[inline(always)]
    fn land(&mut self, mut hole: CellIndex) -> Result<(), End> {
        let mut falls = 1;
        loop {
            let (landing, time) = self.destination(hole);
            let old = self.tree.label(landing);
            if time >= old.time() && old.is_reached() {
                return Ok(());
            }
            self.tree.fallen_from[landing] = hole;
            if !self.tree.times.contains(&time) {
                // The time is out of range. With 64-bit labels only a negative cycle can cause
                // that.
                *self.tree.label_mut(landing) = L::at(0, Link::Hole);
                return self.check_for_cycle(landing, usize::MAX).and(Err(End::TooNarrow));
            }
            let new = L::at(time, Link::Hole);
            // Follow a chain of holes at once, but only the first time. Otherwise many routes into
            // one chain would each pay for the whole chain.
            if old.is_reached() || !self.ground.falls.has(landing) {
                *self.tree.label_mut(landing) = new;
                self.last_landing = landing;
                if old.is_reached() && falls >= FIRST_CYCLE_CHECK {
                    self.check_for_cycle(landing, falls)?;
                }
                return Ok(self.agenda.wake(landing / 64, || old.widen() - new.widen())?);
            }
            *self.tree.label_mut(landing) = new.passed_on();
            (hole, falls) = (landing, falls + 1);
        }
    }

    fn check_for_cycle(&self, from: CellIndex, steps: usize) -> Result<(), End> {
        let most_links = steps.saturating_mul(LINKS_PER_STEP);
        self.tree.find_loop(from, most_links).map_or(Ok(()), |cell| Err(End::Cycle(cell)))
    }
}
