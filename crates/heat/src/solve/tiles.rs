//! A thick frontier: the tiles that may change this second, each stepped as one vector.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};
use gridio::{OutOfMemory, memory};

use super::agenda::{Agenda, Bits, EDGES, Task, positions};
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
    /// The first `stepped` are the last second's.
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

    /// Searches a burst of whole seconds, and says whether tiles should go on.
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
            grid.second += 1;
            self.step(simd, grid, observer)?;
            let (tiles, _) = grid.bytes_mut().as_chunks_mut::<64>();
            let before = cells_changed;
            for update in &self.updates[..self.stepped] {
                tiles[update.tile as usize] = update.bytes;
                cells_changed += update.changed.count_ones() as usize;
            }
            tiles_stepped += self.stepped;
            grid.work = grid.work.saturating_add(PER_TILE * self.stepped);
            if cells_changed == before || grid.is_goal_reached() {
                return Ok(false);
            }
        }
        Ok(cells_changed as f64 >= tuning.thin * tiles_stepped as f64)
    }

    /// Works out the next state of every tile that is awake, and wakes those for the next second.
    #[inline(always)]
    fn step<S: Simd, O: Observer>(
        &mut self,
        simd: S,
        grid: &DiscomfortGrid,
        observer: &mut O,
    ) -> Result<(), OutOfMemory> {
        self.agenda.take(&mut self.tasks)?;
        self.stepped = self.tasks.iter().map(|task| task.tiles.count_ones() as usize).sum();
        if self.updates.len() < self.stepped {
            let blank = Update { bytes: [0; 64], changed: 0, tile: 0 };
            memory::fill(&mut self.updates, self.stepped + self.stepped / 4, blank)?;
        }
        let (tiles, _) = grid.bytes().as_chunks::<64>();
        let (across, down) = (grid.across as usize, grid.down as usize);
        let cooling = u8x64::splat(simd, 2 * grid.cooling);
        let heating = u8x64::splat(simd, 2 * grid.heating);
        let mut updates = self.updates.iter_mut();
        for task in &self.tasks {
            let mut changed_tiles = 0;
            let mut changed_edges = [0; 4];
            for (position, update) in positions(task.tiles).zip(&mut updates) {
                let tile = task.first_tile + self.agenda.offsets[position as usize];
                let at = tile as usize;
                let old = u8x64::load_array_ref(simd, &tiles[at]);
                let around = [
                    &tiles[at - down],
                    &tiles[at - across],
                    &tiles[at + across],
                    &tiles[at + down],
                ];
                let new = weather(old, coolest_near(old, around), cooling, heating);
                let changed = !new.simd_eq(old).to_bitmask();
                *update = Update { bytes: new.to_array(), changed, tile };
                changed_tiles |= Bits::from(changed != 0) << position;
                for (tiles, edge) in changed_edges.iter_mut().zip(EDGES) {
                    *tiles |= Bits::from(changed & edge != 0) << position;
                }
                if O::WANTS_DISCOVERIES {
                    let unreached = old.simd_ge(u8x64::splat(simd, UNREACHED)).to_bitmask();
                    for lane in positions(changed & unreached) {
                        observer.discover(64 * tile + lane, grid.second);
                    }
                }
                if O::WANTS_ARRIVALS {
                    let beats_staying = new.simd_lt(weather(old, old, cooling, heating));
                    let indoors = (old & INDOORS).simd_eq(u8x64::splat(simd, INDOORS));
                    for lane in positions((beats_staying & indoors).to_bitmask()) {
                        observer.arrive(64 * tile + lane, grid.second, new[lane as usize] / 2)?;
                    }
                }
            }
            self.agenda.wake_around(task.block, changed_tiles, changed_edges);
        }
        Ok(())
    }
}
