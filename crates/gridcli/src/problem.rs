//! All that the command line needs to know about a problem.

use std::fmt::Display;

use gridio::{Error, Format};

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

    /// The answer, or why this case has none.
    fn solve(solver: &mut Self::Solver, map: &Self::Map) -> Result<Self::Answer, Error>;

    /// Roughly the work and memory that a case takes, in cells.
    fn weight(map: &Self::Map) -> usize;
}
