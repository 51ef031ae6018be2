//! Which tiles to step next, as a bit each in blocks of 8×8 tiles.
//!
//! Waking a tile's neighbours is then a few shifts for a whole block, where a list of tiles would
//! take five lookups and unpredictable branches for each.

use std::{array, iter, mem};

use gridio::{OutOfMemory, memory};

use super::grid::DiscomfortGrid;

/// The cells of a tile, or the tiles of a block: bit `8 * y + x`.
pub(super) type Bits = u64;

const LEFT: Bits = 0x0101_0101_0101_0101;
const RIGHT: Bits = LEFT << 7;

/// The seconds between two choices of tiles. Choosing costs as much as stepping a few seconds.
pub(super) const SECONDS: u32 = 3;
/// The cells from which a change can leave a tile in that time: upwards, left, right and downwards.
pub(super) const EDGES: [Bits; 4] = {
    let (top, left) = (Bits::MAX >> (64 - 8 * SECONDS), LEFT * (0xff >> (8 - SECONDS)));
    [top, left, left.reverse_bits(), top.reverse_bits()]
};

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

/// The tiles of one block that must be stepped next.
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
    /// For each of a block's 64 tiles, its index minus the index of the block's first tile.
    pub offsets: [u32; 64],
}

impl Agenda {
    pub fn new(grid: &DiscomfortGrid) -> Result<Self, OutOfMemory> {
        let (columns, rows) = (grid.size.width().div_ceil(8), grid.size.height().div_ceil(8));
        let stride = columns.div_ceil(8) as usize + 1;
        let mut blocks = Vec::new();
        let mut awake = Vec::new();
        memory::fill(&mut blocks, stride * (rows.div_ceil(8) as usize + 2) + 1, Block::default())?;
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
        ((y as usize / 8 + 1) * self.stride + x as usize / 8 + 1, 1 << (y % 8 * 8 + x % 8))
    }

    /// Wakes the tiles of `block` that `changed`. A tile that changed in one of its [`EDGES`] also
    /// wakes the neighbour on that side, and two such edges wake the diagonal neighbour between them.
    #[inline(always)]
    pub fn wake_around(&mut self, block: usize, changed: Bits, [up, left, right, down]: [Bits; 4]) {
        // Spreads `tiles` sideways: into the block on the left, this block, and the block on the right.
        let sideways = |tiles: Bits| {
            let (left, right) = (tiles & left, tiles & right);
            [
                (left & LEFT) << 7,
                tiles | (left & !LEFT) >> 1 | (right & !RIGHT) << 1,
                (right & RIGHT) >> 7,
            ]
        };
        let (up, level, down) = (sideways(up), sideways(changed), sideways(down));
        for at in 0..3 {
            let block = block + at - 1;
            self.wake(block - self.stride, up[at] << 56);
            self.wake(block, up[at] >> 8 | level[at] | down[at] << 8);
            self.wake(block + self.stride, down[at] >> 56);
        }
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

    /// Moves all awake tiles into `tasks`, and marks them as asleep.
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
