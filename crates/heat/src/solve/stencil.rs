//! One second's rule on the 64 cells of a tile at once.
//!
//! Vector instructions need these inlined. Debug builds for WebAssembly do not inline them, since
//! the caller would have more locals than engines accept.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use super::grid::{INDOORS, UNREACHED, WALL};

/// For each cell of `tile`, the least byte of it and its four neighbours.
#[cfg_attr(not(all(target_family = "wasm", debug_assertions)), inline(always))]
pub(super) fn coolest_near<S: Simd>(
    tile: u8x64<S>,
    [above, left, right, below]: [&[u8; 64]; 4],
) -> u8x64<S> {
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
#[cfg_attr(not(all(target_family = "wasm", debug_assertions)), inline(always))]
pub(super) fn weather<S: Simd>(
    old: u8x64<S>,
    source: u8x64<S>,
    cooling: u8x64<S>,
    heating: u8x64<S>,
) -> u8x64<S> {
    let simd = old.simd;
    let indoors = old & INDOORS;
    let source = source & !INDOORS;
    let cools = indoors.simd_eq(u8x64::splat(simd, INDOORS))
        & source.simd_lt(u8x64::splat(simd, UNREACHED));
    let entered = cools.select(source.saturating_sub(cooling), source.saturating_add(heating));
    old.simd_eq(u8x64::splat(simd, WALL)).select(old, old.min(entered | indoors))
}
