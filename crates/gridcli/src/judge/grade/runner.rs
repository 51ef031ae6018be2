//! Running one program on tests, under one rule.

use std::time::Duration;

use super::rule::{Decision, History};
use super::{Rule, Verdict, parallel};
use crate::judge::Progress;
use crate::judge::run::{Pace, Run, Submission};
use crate::suite::{AnyProblem, Test};

#[derive(Clone)]
pub struct Failure {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
}

impl Failure {
    /// The index of the first case whose answer is wrong or missing, or else of the last case.
    pub fn first_wrong_case(&self) -> usize {
        let pairs = self.run.tokens().zip(&self.test.answers);
        let right = pairs.take_while(|(got, answer)| *got == answer.as_bytes());
        right.count().min(self.test.maps.len() - 1)
    }
}

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub problem: &'static AnyProblem,
    pub submission: &'a dyn Submission,
    pub rule: Rule,
    pub pace: Pace,
    /// How many runs at once.
    pub jobs: usize,
    pub progress: &'a dyn Progress,
}

impl Runner<'_> {
    pub fn run(&self, test: &Test) -> anyhow::Result<Run> {
        self.submission.run(&test.input, self.rule.stop).inspect(|_| self.progress.advance())
    }

    /// See [`Submission::run_many`].
    pub fn run_many(&self, tests: &[Test]) -> anyhow::Result<Vec<Run>> {
        let inputs: Vec<_> = tests.iter().map(|test| test.input.as_str()).collect();
        let runs = self.submission.run_many(&inputs, self.rule.stop)?;
        runs.iter().for_each(|_| self.progress.advance());
        Ok(runs)
    }

    /// A run on each of `tests`, several at once, up to and with the first that `is_last`.
    pub fn run_until(
        &self,
        tests: &[Test],
        is_last: impl Fn(&Test, &Run) -> bool + Sync,
    ) -> anyhow::Result<Vec<Run>> {
        parallel::map_until(self.jobs, tests, |test| self.run(test), is_last)
    }

    pub fn run_all(&self, tests: &[Test]) -> anyhow::Result<Vec<Run>> {
        self.run_until(tests, |_, _| false)
    }

    /// `None` if `run` passed.
    pub fn verdict(&self, test: &Test, run: &Run) -> Option<Verdict> {
        self.rule.verdict(&test.answers, run)
    }

    pub(super) fn decide(&self, test: &Test, runs: &[Run], history: &History) -> Decision {
        self.rule.decide(&test.answers, test.is_large(self.problem), runs, history)
    }

    pub fn failure(&self, test: &Test) -> anyhow::Result<Option<Failure>> {
        let run = self.run(test)?;
        Ok(self.verdict(test, &run).map(|verdict| Failure { test: test.clone(), run, verdict }))
    }

    /// A copy that stops each run after `time` at the latest.
    pub fn stopping_within(self, time: Duration) -> Self {
        Self { rule: self.rule.stopping_after(time.min(self.rule.stop.time)), ..self }
    }
}
