//! Input files with their answers.

use itertools::Itertools;

use super::{AnyMap, Family, ProblemSpec};

/// The most cells of a small map, on which even a slow program is quick.
const SMALL_CELLS: usize = 64;

/// One input file with its answers.
#[derive(Clone)]
pub struct Test {
    pub maps: Vec<AnyMap>,
    pub input: String,
    pub answers: Vec<String>,
    /// The family that made all its cases, if there is one.
    pub family: Option<&'static Family>,
}

impl Test {
    /// Fails if a case has no answer.
    pub fn new(problem: &ProblemSpec, maps: Vec<AnyMap>) -> Result<Self, gridio::Error> {
        let answers = maps.iter().map(|map| map.answer()).try_collect()?;
        Ok(Self { input: problem.input_file(&maps), maps, answers, family: None })
    }

    /// Packs `maps` into as few files as possible, with at most `cases` in each.
    pub fn pack(
        problem: &ProblemSpec,
        maps: &[AnyMap],
        cases: usize,
    ) -> Result<Vec<Self>, gridio::Error> {
        let files = maps.chunks(cases.min(problem.shape.cases_per_file));
        files.map(|maps| Self::new(problem, maps.to_vec())).collect()
    }

    pub fn is_small(&self) -> bool {
        self.maps.iter().all(|map| map.size().area() <= SMALL_CELLS)
    }

    /// Whether a map has half the greatest sides or more, so that a right program can be slow on it.
    pub fn is_large(&self, problem: &ProblemSpec) -> bool {
        self.maps.iter().any(|map| 4 * map.size().area() >= problem.shape.most_cells())
    }

    /// Roughly the steps that the textbook solution takes on it.
    pub fn steps(&self, problem: &ProblemSpec) -> usize {
        self.maps.iter().map(|map| (problem.textbook_steps)(map.size().area())).sum()
    }

    /// The right output.
    pub fn expected(&self) -> String {
        self.answers.iter().flat_map(|answer| [answer, "\n"]).collect()
    }
}
