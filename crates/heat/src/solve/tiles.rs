//! A thick frontier: the tiles that may change this second, each stepped as one vector.

use std::mem;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64, u64x8};
use gridio::{OutOfMemory, memory};

use super::cells::CellFront;
use super::field::{Field, INDOORS, UNREACHED, WALL};
use super::{Observer, Tuning};

/// A tile's cells as bits, and those along its top, left, right and bottom.
type Lanes = u64;
const EDGES: [Lanes; 4] = [0xff, 0x0101_0101_0101_0101, 0x8080_8080_8080_8080, 0xff << 56];

/// A tile's next state, kept aside until all its neighbours have read the present one.
#[derive(Clone, Copy, Debug)]
struct Update {
    bytes: [u8; 64],
    changed: Lanes,
    tile: u32,
}

#[derive(Debug)]
pub(super) struct TileFront {
    active: Vec<u32>,
    is_active: Vec<bool>,
    updates: Vec<Update>,
}

impl TileFront {
    pub fn new(field: &Field) -> Result<Self, OutOfMemory> {
        let is_active = memory::zeroed(field.len() / 64)?;
        Ok(Self { active: Vec::new(), is_active, updates: Vec::new() })
    }

    /// Takes the frontier from `cells`, if that has at least `thick` of them for each tile.
    pub fn take_over(
        &mut self,
        field: &Field,
        cells: &mut CellFront,
        thick: usize,
    ) -> Result<bool, OutOfMemory> {
        self.active.try_reserve(3 * cells.labels.len())?;
        let spots = || cells.labels.iter().map(|label| label.spot);
        spots().for_each(|spot| self.activate(spot / 64));
        if cells.labels.len() < thick * self.active.len() || field.is_goal_reached() {
            self.active.drain(..).for_each(|tile| self.is_active[tile as usize] = false);
            return Ok(false);
        }
        spots().flat_map(|spot| field.neighbours(spot)).for_each(|spot| self.activate(spot / 64));
        cells.labels.clear();
        Ok(true)
    }

    /// Gives `cells` the cells that changed in the last second.
    pub fn hand_back(&mut self, field: &Field, cells: &mut CellFront) -> Result<(), OutOfMemory> {
        self.active.drain(..).for_each(|tile| self.is_active[tile as usize] = false);
        for update in self.updates.drain(..) {
            lanes(update.changed).try_for_each(|lane| cells.add(field, 64 * update.tile + lane))?;
        }
        Ok(())
    }

    /// Searches a burst of whole seconds, and says whether tiles should go on.
    pub fn run(
        &mut self,
        field: &mut Field,
        observer: &mut impl Observer,
        tuning: Tuning,
    ) -> Result<bool, OutOfMemory> {
        dispatch!(tuning.level, simd => self.burst(simd, field, observer, tuning))
    }

    #[inline(always)]
    fn burst<S: Simd, O: Observer>(
        &mut self,
        simd: S,
        field: &mut Field,
        observer: &mut O,
        tuning: Tuning,
    ) -> Result<bool, OutOfMemory> {
        let (mut tiles_stepped, mut cells_changed) = (0, 0);
        while tiles_stepped < tuning.burst {
            field.second += 1;
            tiles_stepped += self.active.len();
            self.step(simd, field, observer)?;
            cells_changed += self.commit(field)?;
            if self.active.is_empty() || field.is_goal_reached() {
                return Ok(false);
            }
        }
        Ok(cells_changed >= tuning.thin * tiles_stepped)
    }

    /// Works out the next state of every active tile.
    #[inline(always)]
    fn step<S: Simd, O: Observer>(
        &mut self,
        simd: S,
        field: &Field,
        observer: &mut O,
    ) -> Result<(), OutOfMemory> {
        let (tiles, _) = field.bytes().as_chunks::<64>();
        let (across, down) = (field.across as usize, field.down as usize);
        let cooling = u8x64::splat(simd, 2 * field.cooling);
        let heating = u8x64::splat(simd, 2 * field.heating);
        self.updates.clear();
        self.updates.try_reserve(self.active.len())?;
        for &tile in &self.active {
            let at = tile as usize;
            self.is_active[at] = false;
            // Only the lines of wall at either end lack a neighbour.
            let (Some(above), Some(left), Some(right), Some(below)) = (
                tiles.get(at.wrapping_sub(down)),
                tiles.get(at.wrapping_sub(across)),
                tiles.get(at + across),
                tiles.get(at + down),
            ) else {
                continue;
            };
            let old = u8x64::load_array_ref(simd, &tiles[at]);
            let new =
                weather(old, coolest_near(old, [above, left, right, below]), cooling, heating);
            let changed = !new.simd_eq(old).to_bitmask();
            if changed != 0 {
                self.updates.push(Update { bytes: new.to_array(), changed, tile });
            }
            if O::IS_LISTENING {
                let beats_staying = new.simd_lt(weather(old, old, cooling, heating));
                let indoors = (old & INDOORS).simd_eq(u8x64::splat(simd, INDOORS));
                for lane in lanes((beats_staying & indoors).to_bitmask()) {
                    observer.arrive(64 * tile + lane, field.second, new[lane as usize] / 2)?;
                }
            }
        }
        Ok(())
    }

    /// Stores the updates and wakes the tiles that they touch. Returns how many cells changed.
    #[inline(always)]
    fn commit(&mut self, field: &mut Field) -> Result<usize, OutOfMemory> {
        let (across, down, updates) = (field.across, field.down, mem::take(&mut self.updates));
        let (tiles, _) = field.bytes_mut().as_chunks_mut::<64>();
        let mut cells_changed = 0;
        self.active.clear();
        self.active.try_reserve(5 * updates.len())?;
        for &Update { ref bytes, changed, tile } in &updates {
            tiles[tile as usize] = *bytes;
            cells_changed += changed.count_ones() as usize;
            self.is_active[tile as usize] = true;
            self.active.push(tile);
        }
        for &Update { changed, tile, .. } in &updates {
            for (edge, neighbour) in
                EDGES.into_iter().zip([tile - down, tile - across, tile + across, tile + down])
            {
                if (changed & edge != 0) & !self.is_active[neighbour as usize] {
                    self.activate(neighbour);
                }
            }
        }
        self.updates = updates;
        Ok(cells_changed)
    }

    #[inline(always)]
    fn activate(&mut self, tile: u32) {
        if !mem::replace(&mut self.is_active[tile as usize], true) {
            self.active.push(tile);
        }
    }
}

/// For each cell of `tile`, the least byte of it and its four neighbours.
#[inline(always)]
fn coolest_near<S: Simd>(tile: u8x64<S>, [above, left, right, below]: [&[u8; 64]; 4]) -> u8x64<S> {
    let simd = tile.simd;
    let from_above = u8x64::load_array_ref(simd, above).slide::<56>(tile);
    let from_below = tile.slide::<8>(u8x64::load_array_ref(simd, below));
    // A row is one little-endian word, so a shift moves it sideways.
    let rows: u64x8<S> = tile.bitcast();
    let left: u64x8<S> = u8x64::load_array_ref(simd, left).bitcast();
    let right: u64x8<S> = u8x64::load_array_ref(simd, right).bitcast();
    let from_left: u8x64<S> = ((rows << 8) | (left >> 56)).bitcast();
    let from_right: u8x64<S> = ((rows >> 8) | (right << 56)).bitcast();
    tile.min(from_above.min(from_below)).min(from_left.min(from_right))
}

/// The cells `old` after a second in which each can be entered from `source`.
#[inline(always)]
fn weather<S: Simd>(
    old: u8x64<S>,
    source: u8x64<S>,
    cooling: u8x64<S>,
    heating: u8x64<S>,
) -> u8x64<S> {
    let (simd, indoors, source) = (old.simd, old & INDOORS, source & !INDOORS);
    let cools = indoors.simd_eq(u8x64::splat(simd, INDOORS))
        & source.simd_lt(u8x64::splat(simd, UNREACHED));
    let entered = cools.select(source.saturating_sub(cooling), source.saturating_add(heating));
    old.simd_eq(u8x64::splat(simd, WALL)).select(old, old.min(entered | indoors))
}

fn lanes(mut lanes: Lanes) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros())?;
        lanes &= lanes - 1;
        Some(lane)
    })
}
