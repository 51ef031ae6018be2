//! Which tiles to step next second, as a bit each in blocks of 8×8 tiles.
//!
//! Waking a tile's neighbours is then a few shifts for a whole block, where a list of tiles would
//! take five lookups and unpredictable branches for each.

use std::{array, iter, mem};

use gridio::{OutOfMemory, memory};

use super::grid::DiscomfortGrid;

/// The cells of a tile, or the tiles of a block: bit `8 * y + x`.
pub(super) type Bits = u64;

const TOP: Bits = 0xff;
const LEFT: Bits = 0x0101_0101_0101_0101;
const RIGHT: Bits = LEFT << 7;
const BOTTOM: Bits = TOP << 56;
pub(super) const EDGES: [Bits; 4] = [TOP, LEFT, RIGHT, BOTTOM];

/// The positions of the set bits.
#[inline(always)]
pub(super) fn positions(mut bits: Bits) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(position)
    })
}

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    awake: Bits,
    /// The tiles that are on the map.
    real: Bits,
    first_tile: u32,
}

/// The tiles of one block that are due.
#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub block: usize,
    pub first_tile: u32,
    pub tiles: Bits,
}

#[derive(Debug)]
pub(super) struct Agenda {
    /// Row by row, with a border of blocks that have no real tile.
    blocks: Vec<Block>,
    stride: usize,
    /// The blocks with a tile awake.
    awake: Vec<usize>,
    /// From a block's first tile to each of its 64.
    pub offsets: [u32; 64],
}

impl Agenda {
    pub fn new(grid: &DiscomfortGrid) -> Result<Self, OutOfMemory> {
        let (columns, rows) = (grid.size.width().div_ceil(8), grid.size.height().div_ceil(8));
        let stride = columns.div_ceil(8) as usize + 1;
        let mut blocks = Vec::new();
        let mut awake = Vec::new();
        memory::fill(&mut blocks, stride * (rows.div_ceil(8) as usize + 2), Block::default())?;
        awake.try_reserve_exact(blocks.len())?;
        let offsets =
            array::from_fn(|bit| bit as u32 % 8 * grid.across + bit as u32 / 8 * grid.down);
        let mut agenda = Self { blocks, stride, awake, offsets };
        for y in (0..rows).step_by(8) {
            for x in (0..columns).step_by(8) {
                let row = LEFT * (0xff >> (x + 8).saturating_sub(columns));
                let real = row >> (8 * (y + 8).saturating_sub(rows));
                let (block, _) = agenda.locate(x, y);
                agenda.blocks[block] = Block { awake: 0, real, first_tile: grid.tile(x, y) };
            }
        }
        Ok(agenda)
    }

    /// The block and the bit of the tile in column `x` and row `y` of tiles.
    pub fn locate(&self, x: u32, y: u32) -> (usize, Bits) {
        ((y as usize / 8 + 1) * self.stride + x as usize / 8, 1 << (y % 8 * 8 + x % 8))
    }

    /// Wakes the tiles of `block` that `changed`, and their neighbours across each of the `edges`
    /// along which they did.
    #[inline(always)]
    pub fn wake_around(&mut self, block: usize, changed: Bits, [up, left, right, down]: [Bits; 4]) {
        self.wake(
            block,
            changed | up >> 8 | (left & !LEFT) >> 1 | (right & !RIGHT) << 1 | down << 8,
        );
        self.wake(block - self.stride, up << 56);
        self.wake(block - 1, (left & LEFT) << 7);
        self.wake(block + 1, (right & RIGHT) >> 7);
        self.wake(block + self.stride, down >> 56);
    }

    #[inline(always)]
    fn wake(&mut self, index: usize, tiles: Bits) {
        if tiles != 0 {
            let block = &mut self.blocks[index];
            if block.awake == 0 {
                self.awake.push(index);
            }
            block.awake |= tiles;
        }
    }

    /// Replaces `tasks` with all that is awake, and puts that back to sleep.
    #[inline(always)]
    pub fn take(&mut self, tasks: &mut Vec<Task>) -> Result<(), OutOfMemory> {
        tasks.clear();
        tasks.try_reserve(self.awake.len())?;
        for index in self.awake.drain(..) {
            let block = &mut self.blocks[index];
            let tiles = mem::take(&mut block.awake) & block.real;
            if tiles != 0 {
                tasks.push(Task { block: index, first_tile: block.first_tile, tiles });
            }
        }
        Ok(())
    }
}
