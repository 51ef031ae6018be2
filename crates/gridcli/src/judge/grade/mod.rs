//! What a program's runs mean: its verdict and its score.
//!
//! [`rule`] decides each test, and `grading` chooses which tests to run.

mod grading;
mod parallel;
mod rule;
mod runner;

use std::time::Duration;

pub use grading::grade;
pub use rule::{Rule, Verdict};
pub use runner::{Failure, Runner};

use super::run::{Limits, Run};
use crate::suite::{Suite, Test};

/// What every program is judged on.
pub struct Plan<'a> {
    pub suite: &'a Suite,
    /// If there are any, they are run instead of the suite's tests.
    pub own_tests: &'a [Test],
    /// The files to score it on. With tests of the user's own, they must be those.
    pub scored: Option<&'a [Test]>,
}

#[derive(Default)]
pub struct Grade {
    /// How many cases were tried.
    pub cases: usize,
    /// The most time and memory that one run used.
    pub peak: Peak,
    /// The least time of a run that ended by itself, which is about the program's time to start.
    pub start_up: Option<Duration>,
    /// Failures that were let go, because the same input then passed.
    pub flukes: usize,
    /// The first of the highest rank. `None` if the program is accepted.
    pub failure: Option<Failure>,
    /// Whether the input of `failure` has also passed.
    pub is_erratic: bool,
    /// Only if the plan has files to score, and all were run.
    pub tally: Option<Tally>,
    /// Whether the user ended it, after `failure` was found.
    pub is_interrupted: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub passed: usize,
    pub files: usize,
}

impl Grade {
    /// From 0 to 100. A program that fails only on the judge's own suite gets 99.
    pub fn score(&self) -> Option<usize> {
        let most = if self.failure.is_some() { 99 } else { 100 };
        self.tally.map(|Tally { passed, files }| (100 * passed / files.max(1)).min(most))
    }
}

/// The most that one run used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Peak {
    /// CPU time, or time on the clock if there is no `memory_mb`.
    pub time: Duration,
    /// `None` where the system cannot tell.
    pub memory_mb: Option<f64>,
}

impl Peak {
    fn include(&mut self, run: &Run) {
        let memory_mb = run.usage.map(|usage| usage.memory_mb);
        self.time = self.time.max(run.time());
        self.memory_mb = self.memory_mb.into_iter().chain(memory_mb).reduce(f64::max);
    }

    /// Whether it took longer than the contest allows, though perhaps not enough to fail.
    pub fn is_over_time(self, allowed: Limits) -> bool {
        self.time > allowed.time
    }
}
