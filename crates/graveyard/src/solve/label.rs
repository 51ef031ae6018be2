//! All that the search knows of a cell, in one word.
//!
//! ```text
//! | least time so far, signed | came from: 3 bits | dead end: 1 bit |
//! ```
//!
//! Labels order by time, and a blocked cell has the least of all, so one comparison decides a step.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr};

const FLAG_BITS: u32 = 4;

/// How a cell got its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    /// By a step in this direction.
    Step(usize),
    Fall,
    Start,
}

/// `i32` where the times are sure to fit, which halves the memory, and `i64` otherwise.
pub(super) trait Label:
    Copy + Debug + Ord + BitAnd<Output = Self> + BitOr<Output = Self>
{
    const BLOCKED: Self;
    const UNREACHED: Self;
    /// The flag of a hole or the exit, from which one cannot walk on.
    const DEAD_END: Self;
    /// Times must lie strictly between this and its negative.
    const TIME_LIMIT: i64;

    fn narrow(word: i64) -> Self;
    fn widen(self) -> i64;

    fn new(time: i64, arrival: Arrival) -> Self {
        let code = match arrival {
            Arrival::Step(direction) => direction as i64,
            Arrival::Fall => 4,
            Arrival::Start => 5,
        };
        Self::narrow(time << FLAG_BITS | code << 1)
    }

    /// The greatest label with this time: whatever is greater is later.
    fn last_at(time: i64) -> Self {
        Self::narrow(time << FLAG_BITS | ((1 << FLAG_BITS) - 1))
    }

    fn time(self) -> i64 {
        self.widen() >> FLAG_BITS
    }

    fn arrival(self) -> Arrival {
        match self.widen() >> 1 & 7 {
            direction @ 0..4 => Arrival::Step(direction as usize),
            4 => Arrival::Fall,
            _ => Arrival::Start,
        }
    }

    fn is_dead_end(self) -> bool {
        self & Self::DEAD_END == Self::DEAD_END
    }

    fn is_reached(self) -> bool {
        Self::BLOCKED < self && self < Self::UNREACHED
    }
}

macro_rules! impl_label {
    ($($word:ty),*) => {$(
        impl Label for $word {
            const BLOCKED: Self = Self::MIN;
            const UNREACHED: Self = Self::MAX - 1;
            const DEAD_END: Self = 1;
            const TIME_LIMIT: i64 = (Self::MAX >> FLAG_BITS) as i64;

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
