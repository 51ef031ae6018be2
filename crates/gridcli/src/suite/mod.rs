//! Seeded families of cases, solvers that make known mistakes, and the tests made of the two.

mod dice;
mod family;
mod mistake;
pub(crate) mod secret;
mod selection;
pub mod shapes;
mod test;
pub(crate) mod traits;

use std::io::{self, Write};

pub use dice::Dice;
pub use family::{Family, Sizes};
pub(crate) use mistake::guesses;
pub use mistake::{Guess, Mistake, orders};
pub(crate) use selection::Suite;
pub(crate) use test::Test;
#[cfg(feature = "testkit")]
pub(crate) use test::input_file;
pub use traits::CaseTrait;

use crate::Problem;

/// A problem that can make its own inputs.
pub trait Generate: Problem {
    /// What `gen` and `judge` draw on.
    const FAMILIES: &'static [Family<Self::Map>];
    /// What `judge` can name.
    const MISTAKES: &'static [Mistake<Self::Rules>];
    /// What `judge` can give as a clue, beside those of every problem. Narrow ones come first.
    const TRAITS: &'static [CaseTrait<Self::Map>];
    /// What follows the last case of an input.
    const CLOSING: &'static str = "";

    /// How a plain solver works. The default is right, and a mistake changes it.
    type Rules: Default + Sync + 'static;

    /// What a plain solver prints.
    fn guess(map: &Self::Map, rules: &Self::Rules) -> Guess;

    /// What comes before the first of so many cases.
    fn opening(_cases: u64) -> String {
        String::new()
    }

    /// Writes a case as the contest would.
    fn write_map(map: &Self::Map, out: &mut impl Write) -> io::Result<()>;

    /// A small case of the kind that the statement shows, with no trap in it.
    fn plain_case() -> anyhow::Result<Self::Map>;
}
