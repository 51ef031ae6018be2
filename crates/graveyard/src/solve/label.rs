//! All that the search knows of a cell, in one word.
//!
//! ```text
//! blocked  <  | time so far | how it came: 3 bits |  <  unreached  <  hole 0  <  hole 1  <  …
//! ```
//!
//! So one comparison tells whether a step onto the cell needs any attention.

use bytemuck::Pod;

const ARRIVAL_BITS: u32 = 3;

/// How a cell got its time: by a step in `direction`, straight onto it or else into a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrival {
    pub direction: usize,
    pub fell: bool,
}

/// `i32` where the times are sure to fit, which halves the memory, and `i64` otherwise.
pub(super) trait Label: Pod + Ord {
    const BLOCKED: Self;
    const UNREACHED: Self;
    /// Times must lie strictly between this and its negative.
    const TIME_LIMIT: i64;

    fn narrow(word: i64) -> Self;
    fn widen(self) -> i64;

    fn new(time: i64, Arrival { direction, fell }: Arrival) -> Self {
        Self::narrow(time << ARRIVAL_BITS | i64::from(fell) << 2 | direction as i64)
    }

    /// The greatest label with this time: whatever is greater is later.
    fn last_at(time: i64) -> Self {
        Self::new(time, Arrival { direction: 3, fell: true })
    }

    fn of_hole(index: usize) -> Self {
        Self::narrow(Self::UNREACHED.widen() + 1 + index as i64)
    }

    fn hole(self) -> Option<u32> {
        (self > Self::UNREACHED).then(|| (self.widen() - Self::UNREACHED.widen() - 1) as u32)
    }

    fn time(self) -> i64 {
        self.widen() >> ARRIVAL_BITS
    }

    fn arrival(self) -> Arrival {
        Arrival { direction: self.widen() as usize & 3, fell: self.widen() & 4 != 0 }
    }
}

macro_rules! impl_label {
    ($($word:ty),*) => {$(
        impl Label for $word {
            const BLOCKED: Self = Self::MIN;
            const UNREACHED: Self = Self::MAX / 2;
            const TIME_LIMIT: i64 = (Self::UNREACHED >> ARRIVAL_BITS) as i64;

            fn narrow(word: i64) -> Self {
                word as Self
            }

            fn widen(self) -> i64 {
                self as i64
            }
        }
    )*};
}

impl_label!(i32, i64);
