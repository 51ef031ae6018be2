//! What `gen` and `judge` need a problem's map type to do.

use std::any::Any;
use std::io::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use gridio::{Cell, Error};

use super::{Guess, Reshape, Typo, Variant};
use crate::AnyCase;
use crate::translation::Translated;
use crate::view::Explain;

pub trait WriteCase: Any + Send + Sync {
    /// Writes it as the contest would, without the text that opens or closes a whole input.
    fn write_case(&self, out: &mut dyn Write) -> io::Result<()>;
}

/// One map, which the judge can solve wrongly on purpose, change and shrink.
pub trait TestCase: WriteCase + Explain {
    /// The right answer, as the contest prints it.
    fn answer(&self) -> Result<String, Error>;

    /// What the textbook solution prints if it makes these `mistakes` and this `typo`.
    fn guess(&self, mistakes: &[Variant<'_>], typo: Typo) -> Guess;

    /// A map that meets the condition of the `subtask`, if this is one or can be made into one.
    fn restricted(&self, subtask: &str) -> Option<AnyMap>;

    /// The map with its rows and columns dropped, repeated or turned, if that gives a legal map.
    fn reshaped(&self, reshape: &Reshape) -> Option<AnyMap>;

    /// The map with one thing changed at `cell`, in each way that is within the contest's limits.
    fn edits(&self, cell: Cell) -> Vec<(Translated, AnyMap)>;

    /// The cells that hold something which could be taken away, such as a wall.
    fn features(&self) -> Vec<Cell>;

    /// The map with some of those cells cleared.
    fn without(&self, features: &[Cell]) -> Option<AnyMap>;

    /// Other small steps towards a simpler map, such as lower numbers. A step that does not apply is
    /// `None`. No sequence of steps may lead back to the same map.
    fn simplifications(&self) -> Box<dyn Iterator<Item = Option<AnyMap>> + '_>;

    fn erased(self) -> AnyMap
    where
        Self: Sized,
    {
        Arc::new(self)
    }
}

/// A map of any problem.
pub type AnyMap = Arc<dyn TestCase>;

/// Unboxes a parsed case. Use it as [`ProblemSpec::map_of`](super::ProblemSpec::map_of).
pub fn into_map<Map: TestCase>(case: AnyCase) -> AnyMap {
    case.downcast::<Map>().expect("a binary has one problem").erased()
}

/// Parses an input that is written in our source code. Panics if it is invalid.
pub fn parse_map<Map: TestCase + FromStr<Err = Error>>(input: &str) -> AnyMap {
    input.parse::<Map>().expect("the input is valid").erased()
}

/// Two maps are equal if they are written alike.
impl PartialEq for dyn TestCase {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.to_string() == other.to_string()
    }
}
