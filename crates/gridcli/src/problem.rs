//! All that the command line needs to know about a problem.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;

use gridio::{Error, Format, OutOfMemory, Size};

use crate::{Account, Contest, Cut, Family, Json, Mistake, Scene};

/// A contest problem, as the command line sees it.
pub trait Problem: Sized + 'static {
    /// The binary's name.
    const NAME: &'static str;
    /// The first line of `--help`.
    const ABOUT: &'static str;
    /// The input's layout in a few lines, for `--help`.
    const INPUT: &'static str;

    /// The contest's limits.
    const CONTEST: Contest;
    /// What follows the last case of an input.
    const CLOSING: &'static str = "";
    /// The answers that are not numbers.
    const WORDS: &'static [&'static str] = &[];
    /// What `gen` and `judge` draw on.
    const FAMILIES: &'static [Family<Self::Map>];
    /// What `judge` can name.
    const MISTAKES: &'static [Mistake<Self::Map>];

    /// One case.
    type Map: Clone + PartialEq + Send + Sync;
    /// How the input is read.
    type Format: Format<Case = Self::Map> + Send;
    /// Memory that is kept from case to case.
    type Solver: Default;
    /// It displays as the contest's output.
    type Answer: Display;
    /// The evidence for an answer.
    type Witness;

    /// The answer, or why this case has none.
    fn solve(solver: &mut Self::Solver, map: &Self::Map) -> Result<Self::Answer, Error>;

    /// Roughly the work and memory that a case takes, in cells.
    fn weight(map: &Self::Map) -> usize;

    /// A case's sides.
    fn size(map: &Self::Map) -> Size;

    /// The answer with its evidence.
    fn explain(map: &Self::Map) -> Result<(Self::Answer, Self::Witness), Error>;

    /// The evidence in words.
    fn account(map: &Self::Map, witness: &Self::Witness) -> Account;

    /// The evidence as a picture. Only asked for where the map is small enough to draw.
    fn scene(map: &Self::Map, witness: &Self::Witness) -> Result<Scene, OutOfMemory>;

    /// The evidence as the problem's own JSON fields.
    fn write_fields(
        map: &Self::Map,
        witness: &Self::Witness,
        json: &mut Json<'_>,
    ) -> io::Result<()>;

    /// Checks what the contest promises of a case but reading it does not show.
    fn check_guarantees(_solver: &mut Self::Solver, _map: &Self::Map) -> Result<(), Error> {
        Ok(())
    }

    /// What comes before the first of so many cases.
    fn opening(_cases: u64) -> String {
        String::new()
    }

    /// Writes a case as the contest would.
    fn write_map(map: &Self::Map, out: &mut impl Write) -> io::Result<()>;

    /// A case that any attempt at a solution should cope with.
    fn simplest() -> anyhow::Result<Self::Map>;

    /// The case without some rows or columns, if that makes a case.
    fn cut(map: &Self::Map, cut: &Cut) -> Option<Self::Map>;

    /// How many things, such as walls, could be taken off the map.
    fn feature_count(map: &Self::Map) -> usize;

    /// The case without those features.
    fn without_features(map: &Self::Map, features: Range<usize>) -> Option<Self::Map>;

    /// Other small steps towards a simpler case, such as lower numbers, with `None` for those that
    /// do not apply. They must not lead round in a circle.
    fn simplifications(map: &Self::Map) -> impl Iterator<Item = Option<Self::Map>>;
}
