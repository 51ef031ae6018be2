//! The result of grading one program.

use std::time::Duration;

use super::rule::Verdict;
use crate::judge::run::Run;
use crate::suite::{ProblemSpec, Subtask, Test};

#[derive(Default)]
pub struct Grade {
    /// How many cases were tried.
    pub cases: usize,
    /// The most time that one run used.
    pub time: Duration,
    /// The most memory that one run used. `None` where the system cannot tell.
    pub memory_mb: Option<f64>,
    /// The least time of a run that ended by itself, which is about the program's time to start.
    pub start_up: Option<Duration>,
    /// How many failed runs were ignored, because the same input passed when it was repeated.
    pub flukes: usize,
    /// The first failure that no other [outranks](Verdict::outranks). `None` if the program is accepted.
    pub failure: Option<Failure>,
    /// Whether the input of `failure` has also passed.
    pub is_erratic: bool,
    /// What the mark is computed from. `None` without `--score`, or after Ctrl-C.
    pub tally: Option<Tally>,
    /// Whether the user ended it, after `failure` was found.
    pub is_interrupted: bool,
}

#[derive(Clone, Debug)]
pub enum Tally {
    /// Each subtask, and whether it was passed.
    Subtasks(Vec<(Subtask, bool)>),
    /// How many of the `--input` files passed.
    Files { passed: usize, files: usize },
}

impl Grade {
    /// `None` if the program is accepted.
    pub fn verdict(&self) -> Option<Verdict> {
        self.failure.as_ref().map(|failure| failure.verdict)
    }

    /// From 0 to 100. Only an accepted program gets 100.
    pub fn score(&self) -> Option<usize> {
        self.tally.as_ref().map(|tally| match tally {
            Tally::Subtasks(all) => {
                all.iter().filter(|(_, passed)| *passed).map(|(it, _)| it.points).sum()
            }
            Tally::Files { passed, files } => 100 * passed / files,
        })
    }
}

#[derive(Clone)]
pub struct Failure {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
}

impl Failure {
    /// Whether the program is just too slow or too large. Hanging on a small input is a bug.
    pub fn is_only_costly(&self, problem: &ProblemSpec) -> bool {
        self.verdict.is_time_or_memory() && (!self.run.was_stopped() || self.test.is_large(problem))
    }

    /// The index of the first case whose answer is wrong or missing, or else of the last case.
    pub fn first_wrong_case(&self) -> usize {
        let pairs = self.run.tokens().zip(&self.test.answers);
        let right = pairs.take_while(|(got, answer)| *got == answer.as_bytes());
        right.count().min(self.test.maps.len() - 1)
    }
}
