//! Seeded families of cases, solvers that make known mistakes, and the tests made of the two.

mod any_map;
mod any_problem;
mod family;
mod mistake;
mod quantity;
mod reading;
mod reshape;
mod rng;
pub mod secret;
mod selection;
pub mod shapes;
mod test;
mod traits;
mod typo;

use std::io::{self, Write};
use std::ops::Range;

use gridio::Cell;

pub use any_map::{AnyMap, AnySolver, DynMap, erase};
pub use any_problem::AnyProblem;
pub use family::{AnyFamily, Family, Sizes};
pub use mistake::{AnyMistake, Guess, Mistake, guesses, orders};
pub use quantity::{AnyQuantity, Quantity};
pub use reading::{AnyReading, Reading, WrongAnswer};
pub use reshape::{Change, Reshape};
pub use rng::Rng;
pub use selection::Suite;
pub use test::Test;
pub use traits::{AnyTrait, CaseTrait, TraitKind};
pub use typo::{STEPS, Step, Typo};

use crate::Problem;
use crate::view::Explain;

/// A problem that can make its own inputs.
pub trait Generate: Explain + Shrink {
    /// The kinds of input that `gen` writes and `judge` tests with.
    const FAMILIES: &'static [Family<Self::Map>];
    /// The mistakes that `judge` can name.
    const MISTAKES: &'static [Mistake<Self::Rules>];
    /// What a solution must make room for, beside the sides and the cells.
    const QUANTITIES: &'static [Quantity<Self::Map>];
    /// The facts that `judge` can give as clues, beside those of every problem. The more specific
    /// come first, because of two that fit equally well the first is reported.
    const TRAITS: &'static [CaseTrait<Self::Map>];
    /// What errors in one direction mean. The more specific come first, and the last of each
    /// direction fits any error.
    const READINGS: &'static [Reading<Self::Map>];
    /// The lines of open ground that the plain solver puts around a map.
    const PADDING: u32 = 0;
    /// The text after the last case of an input.
    const CLOSING: &'static str = "";

    /// The switches of a plain solver. The default is right, and each mistake changes some.
    type Rules: Default + From<Typo> + Sync + 'static;

    /// What the plain solver prints under `rules`.
    fn guess(map: &Self::Map, rules: &Self::Rules) -> Guess;

    /// Where `answer` stands among the others, if it is one at all.
    fn value_of(answer: &str) -> Option<i64> {
        answer.parse().ok()
    }

    /// The text before the first case of an input that has so many.
    fn opening(_cases: u64) -> String {
        String::new()
    }

    /// Writes a case as the contest would.
    fn write_map(map: &Self::Map, out: &mut dyn Write) -> io::Result<()>;

    /// A small case of the kind that the statement shows, with no trap in it.
    fn plain_case() -> anyhow::Result<Self::Map>;
}

/// A problem whose cases can be made smaller, and changed a little.
pub trait Shrink: Problem {
    /// The case with its lines dropped, repeated or turned, if that makes a case.
    fn reshaped(map: &Self::Map, reshape: &Reshape) -> Option<Self::Map>;

    /// The case with one thing changed at `cell`, in each way that is within the contest's limits.
    fn edits(map: &Self::Map, cell: Cell) -> Vec<(Change, Self::Map)>;

    /// How many things, such as walls, could be taken off the map.
    fn feature_count(map: &Self::Map) -> usize;

    /// The case without those features.
    fn without_features(map: &Self::Map, features: Range<usize>) -> Option<Self::Map>;

    /// Other small steps towards a simpler case, such as lower numbers, with `None` for those that
    /// do not apply. They must not lead round in a circle.
    fn simplifications(map: &Self::Map) -> impl Iterator<Item = Option<Self::Map>>;
}
