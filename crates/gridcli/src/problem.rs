//! What every room needs to know about a problem.

use std::fmt::Display;
use std::time::Duration;

use gridio::{Error, Format, Size};

/// A contest problem: how to read a case and how to solve it.
pub trait Problem: Sized + 'static {
    /// The binary's name.
    const NAME: &'static str;
    /// The contest's limits.
    const CONTEST: Contest;

    /// One case. It displays as a whole input.
    type Map: Display + Clone + PartialEq + Send + Sync;
    /// How the input is read.
    type Format: Format<Case = Self::Map> + Send;
    /// Memory that is kept from case to case.
    type Solver: Default;
    /// It displays as the contest's output.
    type Answer: Display;

    /// The answer, or why this case has none.
    fn solve(solver: &mut Self::Solver, map: &Self::Map) -> Result<Self::Answer, Error>;

    /// A case's sides.
    fn size(map: &Self::Map) -> Size;
}

/// What the contest allows and promises.
#[derive(Debug)]
pub struct Contest {
    /// The least and the greatest side.
    pub sides: [u32; 2],
    /// The fewest cells that a map can have at all.
    pub least_cells: usize,
    /// The most cases in a file that `judge` makes. 1 means that the format holds no more.
    pub cases_per_file: usize,
    /// For one file, in C or C++.
    pub time_limit: Duration,
    /// Likewise, in megabytes.
    pub memory_limit_mb: u32,
    /// The answers that are not numbers.
    pub words: &'static [&'static str],
    /// Whether the contest promises something that only solving a case can check.
    pub promises_an_answer: bool,
}
