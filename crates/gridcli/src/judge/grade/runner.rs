//! Running one program on tests, under one rule.

use std::time::Duration;

use super::{Failure, Rule, Verdict, parallel};
use crate::judge::run::{Pace, Result, Run, Submission};
use crate::suite::{ProblemSpec, Test};
use crate::translation::Sentence;

/// Each core must start the program once. So it joins a batch only for work worth this many starts.
const STARTS_PER_CORE: f64 = 2.0;

/// Receives progress reports. Work is an estimate: the time that the textbook solution would take.
pub trait Progress: Sync {
    fn begin(&self, _stage: Sentence, _work: Duration) {}
    fn advance(&self, _test: &Test, _work: Duration) {}
}

impl Progress for () {}

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub problem: &'static ProblemSpec,
    pub submission: &'a dyn Submission,
    pub rule: Rule,
    pub pace: Pace,
    /// How many runs at once.
    pub jobs: usize,
    pub progress: &'a dyn Progress,
}

impl Runner<'_> {
    /// What the textbook solution would take on `test` in this language, apart from starting.
    pub fn work(&self, test: &Test) -> Duration {
        self.pace.step.mul_f64(test.steps(self.problem) as f64)
    }

    pub fn run(&self, test: &Test) -> Result<Run> {
        let run = self.submission.run(&test.input, self.rule.kill_at);
        run.inspect(|_| self.progress.advance(test, self.pace.start + self.work(test)))
    }

    /// See [`Submission::run_many`].
    pub fn run_many(&self, tests: &[Test]) -> Result<Vec<Run>> {
        let work = |test| self.pace.batched + self.work(test);
        let starts = tests.iter().map(work).sum::<Duration>().div_duration_f64(self.pace.start);
        let count = self.jobs.min(tests.len()).min((starts / STARTS_PER_CORE).ceil() as usize);
        // Later tests are larger, so deal them out round-robin to keep the parts equal.
        let part = |first| {
            tests.iter().skip(first).step_by(count).map(|test| test.input.as_str()).collect()
        };
        let parts: Vec<Vec<_>> = (0..count).map(part).collect();
        let run_part = |part: &Vec<_>| self.submission.run_many(part, self.rule.kill_at);
        let done = parallel::map_until(count, &parts, run_part, |_, _| false)?;
        let mut done: Vec<_> = done.into_iter().map(Vec::into_iter).collect();
        let runs: Vec<_> = (0..tests.len()).map_while(|index| done[index % count].next()).collect();
        tests[..runs.len()].iter().for_each(|test| self.progress.advance(test, work(test)));
        Ok(runs)
    }

    /// Runs `tests` in parallel, and stops after the first run that `is_last` accepts.
    pub fn run_until(
        &self,
        tests: &[Test],
        is_last: impl Fn(&Test, &Run) -> bool + Sync,
    ) -> Result<Vec<Run>> {
        parallel::map_until(self.jobs, tests, |test| self.run(test), is_last)
    }

    /// `None` if `run` passed.
    pub fn verdict(&self, test: &Test, run: &Run) -> Option<Verdict> {
        self.rule.verdict(&test.answers, run)
    }

    pub fn failure(&self, test: &Test) -> Result<Option<Failure>> {
        let run = self.run(test)?;
        Ok(self.verdict(test, &run).map(|verdict| Failure { test: test.clone(), run, verdict }))
    }

    /// A copy that stops each run after `time` at the latest.
    pub fn stopping_within(self, time: Duration) -> Self {
        Self { rule: self.rule.stopping_after(time.min(self.rule.kill_at.time)), ..self }
    }
}
