//! Seeded families of cases, solvers that make known mistakes, and the tests made of the two.

mod dice;
mod family;
mod mistake;
pub(crate) mod selection;
pub mod shapes;
mod test;

use std::io::{self, Write};

pub use dice::Dice;
pub use family::{Family, Sizes};
pub use mistake::{Guess, Mistake, orders};
pub(crate) use test::{Test, input_file};

use crate::Problem;

/// A problem that can make its own inputs.
pub trait Generate: Problem {
    /// What `gen` and `judge` draw on.
    const FAMILIES: &'static [Family<Self::Map>];
    /// What `judge` can name.
    const MISTAKES: &'static [Mistake<Self::Map>];
    /// What follows the last case of an input.
    const CLOSING: &'static str = "";

    /// What comes before the first of so many cases.
    fn opening(_cases: u64) -> String {
        String::new()
    }

    /// Writes a case as the contest would.
    fn write_map(map: &Self::Map, out: &mut impl Write) -> io::Result<()>;

    /// A case that any attempt at a solution should cope with.
    fn simplest() -> anyhow::Result<Self::Map>;
}
