//! Settling the steps within one tile, in vector registers.
//!
//! A row is one vector, so a sweep down and up takes every vertical step in 14 moves. The tile is then
//! transposed to sweep its columns in the same way, and so on until a sweep changes nothing.
//!
//! Vector instructions need all this inlined. Debug builds for WebAssembly do not inline it, since
//! the caller would have more locals than engines accept.

use fearless_simd::prelude::*;

use super::label::{Label, Lines, Link, NEW};
use super::transpose;

/// A bit for each cell of a tile, in reading order.
pub(super) type Bits = u64;

/// Eight rows of labels, plus copies of the first and last columns. The copies let a neighbour offer
/// steps to a column with one vector, as it does to a row.
pub(super) type Tile<L> = [[L; 8]; 10];
pub(super) const FIRST_COLUMN: usize = 8;
pub(super) const LAST_COLUMN: usize = 9;

/// What a settled tile passes on.
pub(super) struct Settled<L: Label, S: Simd> {
    /// The cells whose times have improved since it was last settled.
    pub improved: Bits,
    /// The steps that leave it upwards, downwards, to the left and to the right.
    pub offers: [L::Line<S>; 4],
}

/// Resets `tile`: every cell becomes unreached, except its `gravestones`.
#[inline(always)]
pub(super) fn clear<L: Label, S: Simd>(simd: S, tile: &mut Tile<L>, gravestones: Bits) {
    let turned = transpose::bits(gravestones).to_le_bytes();
    let lines = gravestones.to_le_bytes().into_iter().chain([turned[0], turned[7]]);
    for (line, gravestones) in tile.iter_mut().zip(lines) {
        let masks = L::Line::<S>::load_array_ref(simd, &L::STEP_MASKS[usize::from(gravestones)]);
        let [zero, unreached] = [0, L::UNREACHED].map(|word| L::Line::splat(simd, L::narrow(word)));
        masks.simd_gt(unreached).select(zero, unreached).store_array(line);
    }
}

/// Relaxes steps inside a tile until nothing changes. `stops` are the cells that no step leaves.
#[cfg_attr(not(all(target_family = "wasm", debug_assertions)), inline(always))]
pub(super) fn settle<L: Label, S: Simd>(simd: S, tile: &mut Tile<L>, stops: Bits) -> Settled<L, S> {
    let (row_stops, column_stops) = (stops.to_le_bytes(), transpose::bits(stops).to_le_bytes());
    let mut rows: Lines<L, S> = [L::Line::splat(simd, L::narrow(0)); 8];
    for at in 0..8 {
        rows[at] = L::Line::load_array_ref(simd, &tile[at]);
    }
    sweep::<L, S>(simd, &mut rows, row_stops, [Link::Above, Link::Below]);
    let mut columns = transpose::lines::<L, S>(simd, rows);
    columns[0] = columns[0].min(L::Line::load_array_ref(simd, &tile[FIRST_COLUMN]));
    columns[7] = columns[7].min(L::Line::load_array_ref(simd, &tile[LAST_COLUMN]));
    sweep::<L, S>(simd, &mut columns, column_stops, [Link::Left, Link::Right]);
    loop {
        rows = transpose::lines::<L, S>(simd, columns);
        if !sweep::<L, S>(simd, &mut rows, row_stops, [Link::Above, Link::Below]) {
            break;
        }
        columns = transpose::lines::<L, S>(simd, rows);
        if !sweep::<L, S>(simd, &mut columns, column_stops, [Link::Left, Link::Right]) {
            break;
        }
    }

    let mut improved = 0;
    for at in 0..8 {
        let old = rows[at] & L::narrow(!NEW);
        improved |= rows[at].simd_ne(old).to_bitmask() << (8 * at);
        old.store_array(&mut tile[at]);
    }
    (columns[0] & L::narrow(!NEW)).store_array(&mut tile[FIRST_COLUMN]);
    (columns[7] & L::narrow(!NEW)).store_array(&mut tile[LAST_COLUMN]);
    let offers = [
        step::<L, S>(simd, rows[0], row_stops[0], Link::Below),
        step::<L, S>(simd, rows[7], row_stops[7], Link::Above),
        step::<L, S>(simd, columns[0], column_stops[0], Link::Right),
        step::<L, S>(simd, columns[7], column_stops[7], Link::Left),
    ];
    Settled { improved, offers }
}

/// The labels that one step from `line` gives the next line, with `link` as their parent link.
#[inline(always)]
fn step<L: Label, S: Simd>(simd: S, line: L::Line<S>, stops: u8, link: Link) -> L::Line<S> {
    // With all its low bits set, adding 1 to a label carries into the next second.
    (line | L::Line::load_array_ref(simd, &L::STEP_MASKS[usize::from(stops)]))
        + L::narrow(1 + NEW + link as u64)
}

/// Steps through all the lines in both directions, and says whether any changed.
#[cfg_attr(not(all(target_family = "wasm", debug_assertions)), inline(always))]
fn sweep<L: Label, S: Simd>(
    simd: S,
    lines: &mut Lines<L, S>,
    stops: [u8; 8],
    links: [Link; 2],
) -> bool {
    let before = *lines;
    // The two directions are independent until they cross, so the processor overlaps them.
    for at in 1..8 {
        lines[at] = lines[at].min(step::<L, S>(simd, lines[at - 1], stops[at - 1], links[0]));
        lines[7 - at] =
            lines[7 - at].min(step::<L, S>(simd, lines[8 - at], stops[8 - at], links[1]));
    }
    // The compiler would turn an `or` of the differences into a comparison for each.
    let mut change = before[0] - lines[0];
    for at in 1..8 {
        change = change.max(before[at] - lines[at]);
    }
    change.simd_ne(L::narrow(0)).any_true()
}

/// The positions of the set `bits`, in order.
#[inline(always)]
pub(super) fn set_bits(mut bits: Bits) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(position)
    })
}
