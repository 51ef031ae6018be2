//! All that the command line needs to know about a problem.

use std::fmt::Display;
use std::io;

use gridio::{Error, Format, OutOfMemory, Size};

use crate::{Account, Json, Scene};

/// A contest problem, as the command line sees it.
pub trait Problem: 'static {
    /// The binary's name.
    const NAME: &'static str;
    /// The first line of `--help`.
    const ABOUT: &'static str;
    /// The input's layout in a few lines, for `--help`.
    const INPUT: &'static str;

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
}
