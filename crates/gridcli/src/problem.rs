//! What every layer needs to know about a problem.

use std::fmt::Display;

use gridio::{Error, Format, Size};

use crate::Limits;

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
    type Solver: Default + 'static;
    /// It displays as the contest's output.
    type Answer: Display;

    /// The answer, or why this case has none.
    fn solve(solver: &mut Self::Solver, map: &Self::Map) -> Result<Self::Answer, Error>;

    /// A case's sides.
    fn size(map: &Self::Map) -> Size;

    /// Roughly the work and memory that a case takes, in cells, for sharing cases among cores.
    fn weight(map: &Self::Map) -> usize {
        Self::size(map).area()
    }

    /// The answer as a checked certificate proves it, which holds even if the search has a fault.
    fn proved_answer(map: &Self::Map) -> anyhow::Result<Self::Answer>;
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
    /// What a C or C++ program may take for one file.
    pub limits: Limits,
    /// Roughly the steps that the textbook solution takes on so many cells.
    pub plain_steps: fn(usize) -> usize,
    /// The answers that are not numbers.
    pub words: &'static [&'static str],
    /// Whether the contest promises something that only solving a case can check.
    pub promises_an_answer: bool,
}

impl Contest {
    pub fn most_cells(&self) -> usize {
        (self.sides[1] as usize).pow(2)
    }
}
