//! All that the search knows of a cell, in one unsigned word.
//!
//! ```text
//! gravestone  <  | 0 | time, plus a bias | new | link: 3 bits |  <  unreached
//! ```
//!
//! So the minimum of two labels is the earlier time. A candidate label has the `new` bit set, and
//! so loses a tie. That stops a zero cycle from forming a loop of parent links.

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u64x8};

const TAG_BITS: u32 = 4;
const TAGS: u64 = (1 << TAG_BITS) - 1;
/// The cell's time has not been passed on yet.
pub(super) const NEW: u64 = 8;

/// Where a cell got its time from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Hole,
    Above,
    Below,
    Left,
    Right,
    /// The cell is the entrance and still has its initial time, so it has no parent.
    Nowhere,
    /// Its time is out of date, so it has been taken out of the tree.
    Detached = 7,
}

impl Link {
    /// The parent link that a step up, down, left or right gives to the cell that it reaches.
    pub const BACK: [Self; 4] = [Self::Below, Self::Above, Self::Right, Self::Left];
}

/// A tile's rows, or its columns.
pub(super) type Lines<L, S> = [<L as Label>::Line<S>; 8];

/// `u32` while the times fit, which halves the memory and the work, and `u64` otherwise.
pub(super) trait Label: Pod + Ord + SimdIntElement {
    /// Eight labels in a vector.
    type Line<S: Simd>: SimdInt<S, Element = Self, Array = [Self; 8]>;

    /// No label has this bit, so an offer that has it is refused by every cell.
    const TOP_BIT: u64;
    /// Masks for a step, indexed by which of a line's cells cannot be left. Every lane has the link and
    /// `NEW` bits set. Lanes that cannot be left also have the top bit.
    const STEP_MASKS: &'static [[Self; 8]; 256];
    /// The label of an unreached cell. It is low enough that adding a step does not overflow.
    const UNREACHED: u64 = Self::TOP_BIT - 2 * (TAGS + 1);
    /// Added to each time to make it unsigned. Times lie strictly between `-BIAS` and `BIAS`.
    const BIAS: i64 = (Self::TOP_BIT >> (TAG_BITS + 1)) as i64;

    fn narrow(word: u64) -> Self;
    fn widen(self) -> u64;

    /// A label with this time and link, and with the `NEW` bit set.
    #[inline(always)]
    fn at(time: i64, link: Link) -> Self {
        Self::narrow(((time + Self::BIAS) as u64) << TAG_BITS | NEW | link as u64)
    }

    #[inline(always)]
    fn passed_on(self) -> Self {
        Self::narrow(self.widen() & !NEW)
    }

    #[inline(always)]
    fn is_new(self) -> bool {
        self.widen() & NEW != 0
    }

    /// This label with another `time`. Its other bits are kept.
    #[inline(always)]
    fn detached(self, time: i64) -> Self {
        Self::narrow(Self::at(time, Link::Detached).passed_on().widen() | self.widen() & NEW)
    }

    #[inline(always)]
    fn has_link(self, link: Link) -> bool {
        self.widen() % NEW == link as u64
    }

    #[inline(always)]
    fn is_detached(self) -> bool {
        self.has_link(Link::Detached)
    }

    /// Whether it is in the tree and has been passed on.
    #[inline(always)]
    fn may_have_children(self) -> bool {
        self.is_reached() & (self.widen() & TAGS < Link::Detached as u64)
    }

    #[inline(always)]
    fn time(self) -> i64 {
        (self.widen() >> TAG_BITS) as i64 - Self::BIAS
    }

    #[inline(always)]
    fn link(self) -> Link {
        use Link::*;
        [Hole, Above, Below, Left, Right, Nowhere, Nowhere, Detached][self.widen() as usize & 7]
    }

    #[inline(always)]
    fn is_reached(self) -> bool {
        (1..Self::UNREACHED).contains(&self.widen())
    }
}

macro_rules! impl_label {
    ($($word:ty: $line:ident),*) => {$(
        impl Label for $word {
            type Line<S: Simd> = $line<S>;

            const TOP_BIT: u64 = 1 << (Self::BITS - 1);
            const STEP_MASKS: &'static [[Self; 8]; 256] = &{
                let (mut masks, mut at) = ([[0; 8]; 256], 0);
                while at < 8 * 256 {
                    let is_stop = (at / 8) as u64 >> (at % 8) & 1;
                    masks[at / 8][at % 8] = (TAGS | is_stop * Self::TOP_BIT) as Self;
                    at += 1;
                }
                masks
            };

            #[inline(always)]
            fn narrow(word: u64) -> Self {
                word as Self
            }

            #[inline(always)]
            fn widen(self) -> u64 {
                self.into()
            }
        }
    )*};
}

impl_label!(u32: u32x8, u64: u64x8);
