//! Runs a failing program many times, within the time budget of a diagnosis.
//!
//! Each run is charged an estimate: the textbook solution's time on that input, in the program's
//! language. Using an estimate keeps a report the same on a busy machine.

use std::time::Duration;

use itertools::Itertools;

use super::observation::{Observation, answers};
use crate::judge::grade::{Runner, Verdict};
use crate::judge::run::{Pace, Result, Run};
use crate::suite::Test;
use crate::translation::catalogue::STAGE_DIAGNOSING;

/// Waiting for the full time limit on each case would take minutes. So a run gets `LEAST_TIME`,
/// plus its own start-up time, plus `SLOWNESS_ALLOWED` times the textbook solution's time.
const LEAST_TIME: Duration = Duration::from_millis(100);
const SLOWNESS_ALLOWED: u32 = 5;
/// Without batches each case costs a start of the program, so the budget covers this many starts.
const STARTS_PER_BUDGET: u32 = 150;
/// A program that takes this many times the estimate is charged half its real time instead.
const FAR_SLOWER: u32 = 4;
/// A crash spoils all the cases in its run. With this few, most runs avoid a 1-in-50 crash.
pub(super) const CASES_PER_RUN: usize = 20;
/// How many failures are repeated, to learn whether they depend on how the program was run.
const REPEATED_FAILURES: usize = 3;

pub(super) struct Observer<'a> {
    pub runner: Runner<'a>,
    /// The time that the program needs for any run, such as to start.
    time_needed: Duration,
    /// Whether the program gives the same answers in a batch as in runs of its own.
    pub may_run_many: bool,
    /// Whether it gives the same answers when several cases share a file.
    pub may_share_files: bool,
    /// The verdicts of all the runs so far.
    pub verdicts: Vec<Verdict>,
    charged: Duration,
    /// The current step should end once this much is charged.
    allowed: Duration,
}

impl<'a> Observer<'a> {
    pub fn new(runner: Runner<'a>, time_needed: Duration) -> Self {
        runner.progress.begin(STAGE_DIAGNOSING, runner.pace.budget);
        let (may_run_many, may_share_files, verdicts, charged, allowed) = Default::default();
        Self { runner, time_needed, may_run_many, may_share_files, verdicts, charged, allowed }
    }

    /// The time budget for the whole diagnosis.
    pub fn budget(&self) -> Duration {
        let starts = if self.may_run_many { 0 } else { STARTS_PER_BUDGET };
        self.runner.pace.budget.max(starts * self.runner.pace.start)
    }

    /// Gives the next step this `share` of the budget, and what the steps before it have left. If they
    /// have overspent, it still gets half its share.
    pub fn allow(&mut self, share: f64) {
        let more = self.budget().mul_f64(share);
        self.allowed = (self.allowed + more).max(self.charged + more / 2);
    }

    pub fn has_spent(&self) -> bool {
        self.charged > self.allowed
    }

    /// Whether the hard limit is passed. That stops even a step which has no result yet.
    pub fn has_overspent(&self) -> bool {
        self.charged > self.allowed + self.budget() / 2
    }

    /// A runner with a short time limit, suited to a test whose estimated time is `work`.
    pub fn impatient(&self, work: Duration) -> Runner<'a> {
        self.runner.stopping_within(LEAST_TIME + self.time_needed + SLOWNESS_ALLOWED * work)
    }

    /// Observes `cases` in runs of their own, and learns from them which cheaper ways give the same
    /// results. It returns none if the results cannot be trusted.
    pub fn calibrate(&mut self, cases: &[Test]) -> Result<Vec<Observation>> {
        let seen = self.observe_alone(cases)?;
        if !self.failures_repeat(&seen)? {
            // Runs at the same time may disturb each other.
            let was_alone = std::mem::replace(&mut self.runner.jobs, 1) == 1;
            return if was_alone { Ok(Vec::new()) } else { self.calibrate(cases) };
        }
        let answered = seen.iter().filter_map(|it| Some((it.test.clone(), it.answer.clone()?)));
        let (tests, alone): (Vec<_>, Vec<_>) = answered.unzip();
        if tests.is_empty() {
            return Ok(seen);
        }
        // A native program starts quickly, so a batch would save less than one hang in it costs.
        let quick = self.run_many(if self.runner.pace == Pace::NATIVE { &[] } else { &tests })?;
        self.may_run_many = quick.iter().flat_map(|run| answers(run, 1)).concat() == alone;
        if self.runner.problem.shape.cases_per_file > 1 {
            let maps = tests.iter().map(|test| test.maps[0].clone()).collect();
            let runs = self.run_until(&[Test::new(self.runner.problem, maps)?], |_, _| false)?;
            let together = runs.first().and_then(|run| answers(run, alone.len()));
            self.may_share_files = together == Some(alone);
        }
        Ok(seen)
    }

    /// Runs the program on each of `cases`. It stops early if the budget's hard limit is passed.
    pub fn observe(&mut self, cases: &[Test]) -> Result<Vec<Observation>> {
        if self.may_share_files {
            let seen = self.observe_together(cases)?;
            self.may_share_files = self.failures_repeat(&seen)?;
            if self.may_share_files {
                return Ok(seen);
            }
        }
        self.observe_alone(cases)
    }

    /// The first of `tests` whose observation `is_wanted`, with its index.
    pub fn find(
        &mut self,
        tests: &[Test],
        is_wanted: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Option<(usize, Observation)>> {
        let runner = self.runner;
        let seen = |test: &Test, run: &Run| Observation::new(test, run, runner.verdict(test, run));
        let runs = self.run_until(tests, |test, run| is_wanted(&seen(test, run)))?;
        Ok(tests.iter().zip(&runs).map(|(test, run)| seen(test, run)).find_position(&is_wanted))
    }

    fn observe_alone(&mut self, cases: &[Test]) -> Result<Vec<Observation>> {
        let runs = self.run_until(cases, |_, _| false)?;
        let seen = |(case, run)| Observation::new(case, run, self.runner.verdict(case, run));
        Ok(cases.iter().zip(&runs).map(seen).collect())
    }

    fn observe_together(&mut self, cases: &[Test]) -> Result<Vec<Observation>> {
        let maps = cases.iter().map(|case| case.maps[0].clone()).collect_vec();
        let files = Test::pack(self.runner.problem, &maps, CASES_PER_RUN)?;
        let runs = self.run_until(&files, |_, run| run.was_stopped())?;
        let mut seen = Vec::new();
        for (index, cases) in cases.chunks(CASES_PER_RUN).enumerate() {
            if let Some(answers) = runs.get(index).and_then(|run| answers(run, cases.len())) {
                seen.extend(cases.iter().zip(answers).map(|(case, answer)| {
                    let is_wrong = case.answers[0].as_bytes() != answer;
                    let verdict = is_wrong.then_some(Verdict::WrongAnswer);
                    Observation { test: case.clone(), verdict, answer: Some(answer) }
                }));
            } else if self.has_overspent() {
                // Stop here. Skipping only the files that failed would bias the sample towards
                // passes.
                break;
            } else {
                // Run the cases one by one, to learn which of them failed.
                seen.extend(self.observe_alone(cases)?);
            }
        }
        Ok(seen)
    }

    /// Whether a few of the failures fail again. Time-outs are not repeated, since that takes long.
    fn failures_repeat(&mut self, seen: &[Observation]) -> Result<bool> {
        let failed = seen.iter().filter(|seen| seen.has_failed() && !seen.was_stopped());
        let tests = failed.take(REPEATED_FAILURES).map(|seen| seen.test.clone()).collect_vec();
        Ok(self.observe_alone(&tests)?.iter().all(Observation::has_failed))
    }

    /// Runs `tests` in order, until `is_last` accepts a result or the budget's hard limit is passed.
    fn run_until(
        &mut self,
        tests: &[Test],
        is_last: impl Fn(&Test, &Run) -> bool + Sync,
    ) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        let is_done = |runs: &[Run]| {
            runs.len() == tests.len() || tests.iter().zip(runs).any(|(it, run)| is_last(it, run))
        };
        while !is_done(&runs) && !self.has_overspent() {
            let rest = &tests[runs.len()..];
            let quick = if self.may_run_many { self.run_many(rest)? } else { Vec::new() };
            // The input at which a batch ends gets a run of its own.
            let most = if quick.is_empty() { rest.len() } else { quick.len() + 1 };
            let own = &rest[quick.len()..most.min(rest.len())];
            runs.extend(quick);
            if !is_done(&runs) {
                let work = own.iter().map(|test| self.runner.work(test)).max().unwrap_or_default();
                let done = self.impatient(work).run_until(own, &is_last)?;
                self.charge(own, &done, self.runner.pace.start * done.len() as u32);
                runs.extend(done);
            }
        }
        let verdicts = tests.iter().zip(&runs).filter_map(|(it, run)| self.runner.verdict(it, run));
        self.verdicts.extend(verdicts.dedup());
        Ok(runs)
    }

    fn run_many(&mut self, tests: &[Test]) -> Result<Vec<Run>> {
        let Pace { start, batched, .. } = self.runner.pace;
        let starting = |count: usize| start * u32::from(count > 0) + batched * count as u32;
        let work: Duration = tests.iter().map(|test| self.runner.work(test)).sum();
        let runs = self.impatient(work + starting(tests.len()) / 4).run_many(tests)?;
        self.charge(tests, &runs, starting(runs.len()));
        Ok(runs)
    }

    fn charge(&mut self, tests: &[Test], runs: &[Run], starting: Duration) {
        let wait = LEAST_TIME + 2 * self.runner.pace.start;
        let waits = wait * runs.iter().filter(|run| run.was_stopped()).count() as u32;
        let work: Duration = tests[..runs.len()].iter().map(|test| self.runner.work(test)).sum();
        let real: Duration = runs.iter().map(|run| run.time).sum();
        let estimate = starting + work + waits;
        self.charged += if real > FAR_SLOWER * estimate { real / 2 } else { estimate };
    }
}
