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
mod subtask;
mod test;
mod traits;
mod typo;

use std::io::{self, Write};
use std::ops::Range;
use std::str::FromStr;

use gridio::{Cell, Format};

pub use any_map::{AnyMap, DynMap};
pub(crate) use any_map::{erase, restore};
pub use any_problem::AnyProblem;
pub use family::{AnyFamily, Family, Sizes};
pub use mistake::{AnyMistake, Guess, Mistake, guesses, orders};
pub use quantity::{AnyQuantity, Quantity};
pub use reading::{AnyReading, Reading, WrongAnswer};
pub use reshape::{Reshape, symbol_changed};
pub use rng::Rng;
pub use selection::Suite;
pub use subtask::Subtask;
pub use test::Test;
pub use traits::{AnyTrait, CaseTrait, TraitKind};
pub use typo::{STEPS, Step, Typo};

use crate::translation::Translated;
use crate::view::Explain;
use crate::{Case, Limits, Problem};

/// A problem that can make its own inputs, for `gen`.
pub trait Generate: Problem {
    const SHAPE: InputShape;
    /// The kinds of input that `gen` writes and `judge` tests with.
    const FAMILIES: &'static [Family<Case<Self>>];
    /// The text after the last case of an input.
    const CLOSING: &'static str = "";

    /// The text before the first case of an input that has so many.
    fn opening(_cases: u64) -> String {
        String::new()
    }

    /// Writes a case as the contest would.
    fn write_map(map: &Case<Self>, out: &mut dyn Write) -> io::Result<()>;
}

/// The inputs that the contest allows.
#[derive(Clone, Copy, Debug)]
pub struct InputShape {
    /// The least and the greatest side.
    pub sides: [u32; 2],
    /// The fewest cells that a map can have at all.
    pub least_cells: usize,
    /// The most cases in a file that `judge` makes. 1 means that the format holds no more.
    pub cases_per_file: usize,
}

impl InputShape {
    pub fn most_cells(&self) -> usize {
        (self.sides[1] as usize).pow(2)
    }
}

/// A problem that can test other people's programs, and say why they fail.
pub trait Judge:
    Generate + Explain + Problem<Format: Format<Case: Clone + PartialEq + FromStr<Err = gridio::Error>>>
{
    /// What a C or C++ program may take for one file.
    const LIMITS: Limits;
    /// Whole inputs for the statement, of which the first has one case.
    const SAMPLES: &'static [&'static str];
    /// A small input of the kind that the statement shows, with no trap in it. It is the first test.
    const FIRST_CASE: &'static str;
    /// Tiny inputs whose answer is decided in a corner. The tests stretch their first row and column to
    /// the greatest size, and turn them every way, to catch a bound that is wrong only at that size.
    const CORNER_CASES: &'static [&'static str];
    /// The subtasks that restrict small maps, worth 70 points in all. [`Subtask::SHARED`] follow them.
    const SUBTASKS: &'static [Subtask];
    /// No right answer is more than this, times the map's cells.
    const MOST_PER_CELL: usize;
    /// Secret inputs at limits that the families reach only by chance.
    const EDGE_CASES: &'static [&'static str] = &[];
    /// The names of other problems, whose saved failures may share a folder with this one's.
    const SIBLINGS: &'static [&'static str] = &[];
    /// The mistakes that can be named.
    const MISTAKES: &'static [Mistake<Self::Rules>];
    /// What a solution must make room for, beside the sides and the cells.
    const QUANTITIES: &'static [Quantity<Case<Self>>];
    /// The facts that can be clues, beside those of every problem. The more specific come first,
    /// because of two that fit equally well the first is reported.
    const TRAITS: &'static [CaseTrait<Case<Self>>];
    /// What errors in one direction mean. The more specific come first, and the last of each
    /// direction fits any error.
    const READINGS: &'static [Reading<Case<Self>>];
    /// The lines of open ground that the plain solver puts around a map.
    const PADDING: u32 = 0;

    /// The switches of a plain solver. The default is right, and each mistake changes some.
    type Rules: Default + From<Typo> + Sync + 'static;

    /// What the plain solver prints under `rules`.
    fn guess(map: &Case<Self>, rules: &Self::Rules) -> Guess;

    /// Roughly the steps that it takes on so many cells.
    fn plain_steps(cells: usize) -> usize;

    /// Where `answer` stands among the others, if it is one at all.
    fn value_of(answer: &str) -> Option<i64> {
        answer.parse().ok()
    }

    /// A case that meets the condition of the subtask `id`, if `map` is one or can be made into one.
    fn restricted(map: &Case<Self>, id: &str) -> Option<Case<Self>>;

    /// The case with its lines dropped, repeated or turned, if that makes a case.
    fn reshaped(map: &Case<Self>, reshape: &Reshape) -> Option<Case<Self>>;

    /// The case with one thing changed at `cell`, in each way that is within the contest's limits.
    fn edits(map: &Case<Self>, cell: Cell) -> Vec<(Translated, Case<Self>)>;

    /// How many things, such as walls, could be taken off the map.
    fn feature_count(map: &Case<Self>) -> usize;

    /// The case without those features.
    fn without_features(map: &Case<Self>, features: Range<usize>) -> Option<Case<Self>>;

    /// Other small steps towards a simpler case, such as lower numbers, with `None` for those that
    /// do not apply. They must not lead round in a circle.
    fn simplifications(map: &Case<Self>) -> impl Iterator<Item = Option<Case<Self>>>;
}
