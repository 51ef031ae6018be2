//! Input files with their answers.

use itertools::Itertools;

use super::Generate;

/// The most cells of a small map, on which even a slow program is quick.
const SMALL_CELLS: usize = 64;

/// One input file with its answers.
pub(crate) struct Test<P: Generate> {
    pub maps: Vec<P::Map>,
    pub input: String,
    pub answers: Vec<String>,
}

impl<P: Generate> Test<P> {
    /// Fails if a case has no answer.
    pub fn new(maps: Vec<P::Map>) -> Result<Self, gridio::Error> {
        let mut solver = P::Solver::default();
        let answers = maps
            .iter()
            .map(|map| P::solve(&mut solver, map).map(|answer| answer.to_string()))
            .try_collect()?;
        Ok(Self { input: input_file::<P>(&maps), maps, answers })
    }

    /// As few files as hold `maps`, with at most `cases` in each.
    pub fn pack(maps: &[P::Map], cases: usize) -> Result<Vec<Self>, gridio::Error> {
        maps.chunks(cases.min(P::CONTEST.cases_per_file))
            .map(|maps| Self::new(maps.to_vec()))
            .collect()
    }

    pub fn is_small(&self) -> bool {
        self.maps.iter().all(|map| P::size(map).area() <= SMALL_CELLS)
    }

    /// The right output.
    pub fn expected(&self) -> String {
        self.answers.iter().flat_map(|answer| [answer, "\n"]).collect()
    }
}

impl<P: Generate> Clone for Test<P> {
    fn clone(&self) -> Self {
        Self { maps: self.maps.clone(), input: self.input.clone(), answers: self.answers.clone() }
    }
}

/// A whole input file.
pub(crate) fn input_file<P: Generate>(maps: &[P::Map]) -> String {
    let mut text = P::opening(maps.len() as u64).into_bytes();
    for map in maps {
        P::write_map(map, &mut text).expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy(&text).into_owned() + P::CLOSING
}
