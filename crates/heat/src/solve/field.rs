//! The least discomfort so far on every cell, in tiles of 8×8 bytes: a cache line each.
//!
//! A cell's byte is twice its discomfort, plus 1 indoors. An unreached cell has discomfort 100 and
//! a wall is 255, so the least byte among neighbours belongs to the coolest one that was reached.

use std::hint::select_unpredictable;

use gridio::{Cell, OutOfMemory, Size, memory};

use crate::map::LIMIT;
use crate::{Map, Terrain};

pub(super) const INDOORS: u8 = 1;
pub(super) const UNREACHED: u8 = 2 * LIMIT;
pub(super) const WALL: u8 = u8::MAX;

/// A cell's position: 64 times its tile, plus 8 times its row there, plus its column.
pub(crate) type Spot = u32;

#[derive(Debug)]
pub(crate) struct Field {
    bytes: Vec<u8>,
    /// Where the first tile starts in `bytes`: on a cache line.
    offset: usize,
    /// From a tile to the one on its right, and to the one below.
    pub(super) across: u32,
    pub(super) down: u32,
    pub(super) size: Size,
    /// K and C, at most 100.
    pub cooling: u8,
    pub heating: u8,
    pub start: Spot,
    pub goal: Spot,
    /// How many seconds have been searched.
    pub second: u64,
}

impl Field {
    pub fn new(map: &Map) -> Result<Self, OutOfMemory> {
        // Tiles run in lines along the map's short side, each ending in at least one cell of wall,
        // with a line of wall at either end. A thin map then spends little on its border.
        let size = map.size();
        let (width, height) = (size.width(), size.height());
        let line = width.min(height) / 8 + 1;
        let lines = width.max(height).div_ceil(8) + 2;
        let (across, down) = if width <= height { (1, line) } else { (line, 1) };
        let (len, mut bytes) = (64 * line as usize * lines as usize, Vec::new());
        memory::fill(&mut bytes, len + 63, b'#')?;
        let offset = bytes.as_ptr().addr().wrapping_neg() % 64;
        bytes.truncate(offset + len);

        let rate = |rate: u32| rate.min(LIMIT.into()) as u8;
        let (cooling, heating) = (rate(map.weather().cooling), rate(map.weather().heating));
        let mut field = Self {
            bytes,
            offset,
            across,
            down,
            size,
            cooling,
            heating,
            start: 0,
            goal: 0,
            second: 0,
        };
        (field.start, field.goal) = (field.spot(map.start()), field.spot(map.goal()));
        field.copy_terrain(map);
        let start = field.start as usize;
        field.bytes_mut()[start] = INDOORS;
        Ok(field)
    }

    fn copy_terrain(&mut self, map: &Map) {
        let tile_step = 64 * self.across as usize;
        for (y, row) in map.symbols.rows().enumerate() {
            let mut at = self.offset + self.spot(Cell::new(0, y as u32)) as usize;
            let (eights, rest) = row.as_chunks::<8>();
            for eight in eights {
                self.bytes[at..at + 8].copy_from_slice(eight);
                at += tile_step;
            }
            rest.iter().enumerate().for_each(|(x, &symbol)| self.bytes[at + x] = symbol);
        }
        // With no heating, discomfort stays 0. Calling every cell a shelter then changes nothing,
        // and keeps the way between two shelters under 100 steps, which explaining relies on.
        let outdoors = UNREACHED | u8::from(self.heating == 0);
        for byte in &mut self.bytes {
            *byte = match Terrain::from_symbol(*byte) {
                Terrain::Wall => WALL,
                Terrain::Indoors => UNREACHED | INDOORS,
                Terrain::Outdoors => outdoors,
            };
        }
    }

    /// The tile in column `x` and row `y` of tiles.
    pub(super) fn tile(&self, x: u32, y: u32) -> u32 {
        self.across.max(self.down) + x * self.across + y * self.down
    }

    /// The inverse of [`Field::tile`].
    pub(super) fn tile_position(&self, tile: u32) -> (u32, u32) {
        let line = self.across.max(self.down);
        let (along, within) = (tile / line - 1, tile % line);
        if self.size.width() <= self.size.height() { (within, along) } else { (along, within) }
    }

    pub fn spot(&self, Cell { x, y }: Cell) -> Spot {
        64 * self.tile(x / 8, y / 8) + y % 8 * 8 + x % 8
    }

    /// One more than the greatest spot.
    pub fn len(&self) -> usize {
        self.bytes().len()
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes[self.offset..]
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.offset..]
    }

    /// Gives the spots up, left, right and down from a spot, without borrowing the field.
    #[inline(always)]
    pub(super) fn compass(&self) -> impl Fn(Spot) -> [Spot; 4] + Copy + use<> {
        let (over_side, over_end) = (64 * self.across - 7, 64 * self.down - 56);
        move |spot| {
            let sideways = |x| select_unpredictable(spot & 7 == x, over_side, 1);
            let upright = |y: u32| select_unpredictable(spot & 56 == 8 * y, over_end, 8);
            [spot - upright(0), spot - sideways(0), spot + sideways(7), spot + upright(7)]
        }
    }

    /// The least discomfort so far, if the cell has been reached.
    #[inline(always)]
    pub fn discomfort(&self, spot: Spot) -> Option<u8> {
        Some(self.bytes()[spot as usize] / 2).filter(|&discomfort| discomfort < LIMIT)
    }

    pub fn is_shelter(&self, spot: Spot) -> bool {
        let byte = self.bytes()[spot as usize];
        byte != WALL && byte & INDOORS != 0
    }

    #[inline(always)]
    pub(super) fn is_goal_reached(&self) -> bool {
        self.discomfort(self.goal).is_some()
    }
}
