//! All that a search knows of a cell, in one word.
//!
//! ```text
//! blocked  <  | time so far | mark | hole | link: 3 bits |  <  unreached
//! ```
//!
//! So one comparison tells whether a move improves the cell. Each search has its own use for the
//! mark, and finds it set on every cell at the start.

use bytemuck::Pod;

const LINK: i64 = 0b111;
const HOLE: i64 = 1 << 3;
const MARK: i64 = 1 << 4;
const TAG_BITS: u32 = 5;

/// How a cell got its time: by a step in one of the four directions, or else as follows.
pub(super) type Link = usize;
pub(super) const BY_FALL: Link = 4;
pub(super) const BY_STARTING: Link = 5;

/// `i32` where the times are sure to fit, which halves the memory, and `i64` otherwise.
pub(super) trait TimeLabel: Pod + Ord {
    /// Its link matches no move, so it is nobody's child.
    const BLOCKED: Self;
    const UNREACHED_GRASS: Self;
    const UNREACHED_HOLE: Self;
    /// Times must lie strictly between this and its negative.
    const TIME_LIMIT: i64;

    fn narrow(word: i64) -> Self;
    fn widen(self) -> i64;

    /// The same cell and mark, at another time.
    fn at(self, time: i64, link: Link) -> Self {
        Self::narrow(time << TAG_BITS | self.widen() & (MARK | HOLE) | link as i64)
    }

    fn marked(self) -> Self {
        Self::narrow(self.widen() | MARK)
    }

    fn unmarked(self) -> Self {
        Self::narrow(self.widen() & !MARK)
    }

    /// The greatest label with this time. Unmarked, it is the greatest that has no mark.
    fn last_at(time: i64) -> Self {
        Self::narrow(time << TAG_BITS | MARK | HOLE | LINK)
    }

    fn time(self) -> i64 {
        self.widen() >> TAG_BITS
    }

    fn link(self) -> Link {
        (self.widen() & LINK) as Link
    }

    fn is_hole(self) -> bool {
        self.widen() & HOLE != 0
    }

    fn is_marked(self) -> bool {
        self.widen() & MARK != 0
    }

    fn is_reached(self) -> bool {
        self < Self::UNREACHED_GRASS
    }

    fn is_marked_grass_at(self, time: i64) -> bool {
        Self::narrow(self.widen() & !LINK) == Self::narrow(time << TAG_BITS | MARK)
    }

    fn is_unmarked_with(self, link: Link) -> bool {
        self.widen() & (MARK | LINK) == link as i64
    }
}

macro_rules! impl_label {
    ($($word:ty),*) => {$(
        impl TimeLabel for $word {
            const BLOCKED: Self = Self::MIN + LINK as Self;
            const UNREACHED_GRASS: Self = Self::MAX - HOLE as Self;
            const UNREACHED_HOLE: Self = Self::MAX;
            const TIME_LIMIT: i64 = (Self::MAX >> TAG_BITS) as i64;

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
