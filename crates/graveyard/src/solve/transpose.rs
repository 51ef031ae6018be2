//! Turning a tile's rows into its columns.

use fearless_simd::prelude::*;

use super::label::{Label, Lines};

/// Transposes with three perfect shuffles.
#[cfg_attr(not(all(target_family = "wasm", debug_assertions)), inline(always))]
pub(super) fn lines<L: Label, S: Simd>(simd: S, mut lines: Lines<L, S>) -> Lines<L, S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2()
        && let Ok(narrow) = bytemuck::try_cast(lines.map(|line| line.to_array()))
    {
        let turned: [[L; 8]; 8] = bytemuck::cast(with_avx2(avx2, narrow));
        return turned.map(|line| L::Line::load_array(simd, line));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = simd;
    for _ in 0..3 {
        let old = lines;
        for at in 0..4 {
            (lines[2 * at], lines[2 * at + 1]) = old[at].interleave(old[at + 4]);
        }
    }
    lines
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// The AVX2 version. Crossing a vector's two halves is slow there, so this does it only once.
    #[inline(always)]
    fn with_avx2(
        avx2: Avx2,
        lines: [std::arch::x86_64::__m256i; 8],
    ) -> [std::arch::x86_64::__m256i; 8] {
        use std::arch::x86_64::*;

        let mut lines = lines;
        for _ in 0..2 {
            let old = lines;
            for (from, to) in [(0, 0), (1, 2), (4, 4), (5, 6)] {
                lines[to] = _mm256_unpacklo_epi32(old[from], old[from + 2]);
                lines[to + 1] = _mm256_unpackhi_epi32(old[from], old[from + 2]);
            }
        }
        let old = lines;
        for at in 0..4 {
            lines[at] = _mm256_permute2x128_si256::<0x20>(old[at], old[at + 4]);
            lines[at + 4] = _mm256_permute2x128_si256::<0x31>(old[at], old[at + 4]);
        }
        lines
    }
);

/// Swaps blocks of 1×1, 2×2 and 4×4 across the diagonal. See Warren, *Hacker's Delight*, 7-3.
#[inline(always)]
pub(super) fn bits(mut bits: u64) -> u64 {
    for (distance, lower) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
    {
        let differing = (bits ^ bits >> distance) & lower;
        bits ^= differing | differing << distance;
    }
    bits
}
