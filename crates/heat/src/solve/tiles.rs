//! The search for a thick frontier. Each tile that may soon change is stepped as one vector.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};
use gridio::{OutOfMemory, memory};

use super::agenda::{Agenda, Bits, EDGES, SECONDS, Task, positions};
use super::budget::PER_TILE;
use super::cells::CellFront;
use super::grid::{DiscomfortGrid, INDOORS, UNREACHED};
use super::stencil::{coolest_near, weather};
use super::{Observer, Tuning};

/// A tile's next state, kept aside until all its neighbours have read the present one.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Update {
    bytes: [u8; 64],
    changed: Bits,
    tile: u32,
}

#[derive(Debug)]
pub(super) struct TileFront {
    agenda: Agenda,
    tasks: Vec<Task>,
    /// The first `stepped` entries are from the last second.
    updates: Vec<Update>,
    stepped: usize,
}

impl TileFront {
    pub fn new(grid: &DiscomfortGrid) -> Result<Self, OutOfMemory> {
        Ok(Self { agenda: Agenda::new(grid)?, tasks: Vec::new(), updates: Vec::new(), stepped: 0 })
    }

    /// Takes the frontier from `cells`, searches while it stays thick, and hands it back.
    pub fn run(
        &mut self,
        grid: &mut DiscomfortGrid,
        cells: &mut CellFront,
        observer: &mut impl Observer,
        tuning: Tuning,
    ) -> Result<(), OutOfMemory> {
        for visit in cells.visits.drain(..) {
            let (x, y) = grid.tile_position(visit.index / 64);
            let (block, tile) = self.agenda.locate(x, y);
            self.agenda.wake_around(block, tile, [tile; 4]);
        }
        while dispatch!((tuning.level)(), simd => self.burst(simd, grid, observer, tuning))? {}
        self.agenda.take(&mut self.tasks)?;
        for update in &self.updates[..self.stepped] {
            positions(update.changed)
                .try_for_each(|lane| cells.add(grid, 64 * update.tile + lane))?;
        }
        Ok(())
    }

    /// Searches several seconds, and returns whether to go on using tiles.
    #[inline(always)]
    fn burst<S: Simd>(
        &mut self,
        simd: S,
        grid: &mut DiscomfortGrid,
        observer: &mut impl Observer,
        tuning: Tuning,
    ) -> Result<bool, OutOfMemory> {
        let (mut tiles_stepped, mut cells_changed) = (0, 0);
        while tiles_stepped < tuning.burst {
            self.choose_tiles()?;
            for _ in 1..SECONDS {
                self.step::<S, _, false>(simd, grid, observer)?;
                if grid.is_goal_reached() {
                    return Ok(false);
                }
            }
            self.step::<S, _, true>(simd, grid, observer)?;
            let changed = self.wake_around_changes();
            if changed == 0 || grid.is_goal_reached() {
                return Ok(false);
            }
            (tiles_stepped, cells_changed) =
                (tiles_stepped + self.stepped, cells_changed + changed);
        }
        Ok(cells_changed as f64 >= tuning.thin * tiles_stepped as f64)
    }

    /// Makes an update for every tile that is awake.
    #[inline(always)]
    fn choose_tiles(&mut self) -> Result<(), OutOfMemory> {
        self.agenda.take(&mut self.tasks)?;
        self.stepped = self.tasks.iter().map(|task| task.tiles.count_ones() as usize).sum();
        if self.updates.len() < self.stepped {
            let blank = Update { bytes: [0; 64], changed: 0, tile: 0 };
            memory::fill(&mut self.updates, self.stepped + self.stepped / 4, blank)?;
        }
        let mut updates = self.updates.iter_mut();
        for task in &self.tasks {
            for (position, update) in positions(task.tiles).zip(&mut updates) {
                update.tile = task.first_tile + self.agenda.offsets[position as usize];
            }
        }
        Ok(())
    }

    /// Searches one second on the chosen tiles. Only the last second of a batch records what changed.
    #[inline(always)]
    fn step<S: Simd, O: Observer, const IS_LAST: bool>(
        &mut self,
        simd: S,
        grid: &mut DiscomfortGrid,
        observer: &mut O,
    ) -> Result<(), OutOfMemory> {
        grid.second += 1;
        grid.work = grid.work.saturating_add(PER_TILE * self.stepped);
        let (second, across, down) = (grid.second, grid.across as usize, grid.down as usize);
        let cooling = u8x64::splat(simd, 2 * grid.cooling);
        let heating = u8x64::splat(simd, 2 * grid.heating);
        let (tiles, _) = grid.bytes_mut().as_chunks_mut::<64>();
        let updates = &mut self.updates[..self.stepped];
        for update in &mut *updates {
            let (tile, at) = (update.tile, update.tile as usize);
            let old = u8x64::load_array_ref(simd, &tiles[at]);
            let around =
                [&tiles[at - down], &tiles[at - across], &tiles[at + across], &tiles[at + down]];
            let new = weather(old, coolest_near(old, around), cooling, heating);
            let changed = !new.simd_eq(old).to_bitmask();
            update.bytes = new.to_array();
            if IS_LAST {
                update.changed = changed;
            }
            if O::WANTS_DISCOVERIES {
                let unreached = old.simd_ge(u8x64::splat(simd, UNREACHED)).to_bitmask();
                for lane in positions(changed & unreached) {
                    observer.discover(64 * tile + lane, second);
                }
            }
            if O::WANTS_ARRIVALS {
                let beats_staying = new.simd_lt(weather(old, old, cooling, heating));
                let indoors = (old & INDOORS).simd_eq(u8x64::splat(simd, INDOORS));
                for lane in positions((beats_staying & indoors).to_bitmask()) {
                    observer.arrive(64 * tile + lane, second, new[lane as usize] / 2)?;
                }
            }
        }
        updates.iter().for_each(|update| tiles[update.tile as usize] = update.bytes);
        Ok(())
    }

    /// Returns how many cells the last second changed.
    #[inline(always)]
    fn wake_around_changes(&mut self) -> usize {
        let (mut updates, mut cells) = (self.updates.iter(), 0);
        for task in &self.tasks {
            let (mut changed_tiles, mut changed_edges) = (0, [0; 4]);
            for (position, &Update { changed, .. }) in positions(task.tiles).zip(&mut updates) {
                cells += changed.count_ones() as usize;
                changed_tiles |= Bits::from(changed != 0) << position;
                for (tiles, edge) in changed_edges.iter_mut().zip(EDGES) {
                    *tiles |= Bits::from(changed & edge != 0) << position;
                }
            }
            self.agenda.wake_around(task.block, changed_tiles, changed_edges);
        }
        cells
    }
}
