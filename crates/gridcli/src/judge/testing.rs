//! Finding a first failure that is really the program's, and measuring the runs that pass.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use itertools::Itertools;

use super::runner::{End, Failure, Run, Runner, Verdict};
use super::{Limits, Plan, Stage, parallel};
use crate::suite::Test;

/// A fault that shows on every other run escapes this many repeats one time in eight.
const REPEATS: usize = 3;
/// How long a worst-case file may take: four times what the slowest language is allowed.
pub(crate) const LARGE_TIME_LIMIT: Duration = Duration::from_secs(20);

/// In a language that is not native, only so many families' worst-case files are run.
const SLOW_WORST_CASES: usize = 2;
/// So many tests are offered to [`Runner::run_many`] at a time.
const BATCH: usize = 100;

/// The most that one run used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Peak {
    /// CPU time, or time on the clock if there is no `memory_mb`.
    pub time: Duration,
    /// `None` where the system cannot tell.
    pub memory_mb: Option<f64>,
    /// Whether a run was stopped, so that the true figures may be greater.
    pub is_cut_short: bool,
}

impl Peak {
    pub(super) fn of(run: &Run) -> Self {
        Self {
            time: run.time(),
            memory_mb: run.usage.map(|usage| usage.memory_mb),
            is_cut_short: run.end == End::TimedOut,
        }
    }

    fn raise_to(&mut self, other: Self) {
        self.time = self.time.max(other.time);
        self.memory_mb = self.memory_mb.into_iter().chain(other.memory_mb).reduce(f64::max);
        self.is_cut_short |= other.is_cut_short;
    }

    pub fn is_too_slow(self, limits: Limits) -> bool {
        self.is_cut_short || self.time > limits.time
    }

    pub fn is_too_large(self, limits: Limits) -> bool {
        self.memory_mb.is_some_and(|memory| memory > limits.memory_mb.into())
    }

    /// The verdict that the contest's limits would give.
    pub fn breach(self, limits: Limits) -> Option<Verdict> {
        let too_slow = self.is_too_slow(limits).then_some(Verdict::TimeLimit);
        too_slow.or(self.is_too_large(limits).then_some(Verdict::MemoryLimit))
    }
}

/// How testing went.
pub(super) struct TestResults<'a> {
    /// Once a failure has not repeated, this is changed to do one run at a time.
    pub runner: Runner<'a>,
    /// How many cases were tried, including those of the file that failed.
    pub cases: usize,
    pub peak: Peak,
    /// The quickest that a run has ended by itself, which is about the program's time to start.
    pub start_up: Option<Duration>,
    /// Failures that were let go, because the same input then passed.
    pub flukes: usize,
    pub failure: Option<Failure>,
    /// Whether the input of `failure` has also passed.
    pub is_erratic: bool,
    /// The first run that broke the contest's limits, though nothing else was wrong with it.
    pub breach: Option<Failure>,
    /// For each family's name, the time that its tests of the largest size took.
    family_times: HashMap<&'static str, Duration>,
}

/// What a series of tests is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Answers,
    /// To measure time and memory. Running out of time is no failure, and one breach ends the series.
    Limits,
}

impl<'a> TestResults<'a> {
    pub fn take(runner: Runner<'a>, plan: &Plan<'_>) -> anyhow::Result<Self> {
        let mut results = Self {
            runner,
            cases: 0,
            peak: Peak::default(),
            start_up: None,
            flukes: 0,
            failure: None,
            is_erratic: false,
            breach: None,
            family_times: HashMap::new(),
        };
        if !plan.own_tests.is_empty() {
            runner.progress.begin(Stage::Testing, plan.own_tests.len());
            results.run(plan.own_tests, Purpose::Answers)?;
            return Ok(results);
        }
        let tests = plan.suite.tests()?;
        runner.progress.begin(Stage::Testing, tests.len());
        // The plain case shows the time to start, and the largest are what is measured.
        let (plain, rest) = tests.split_at(1);
        let largest = rest.iter().rev().take_while(|test| results.is_largest(test)).count();
        let (middling, largest) = rest.split_at(rest.len() - largest);
        results.run(plain, Purpose::Answers)?;
        middling.chunks(BATCH).try_for_each(|batch| results.run_quickly(batch))?;
        results.run(largest, Purpose::Answers)?;
        if results.failure.is_none() {
            results.measure(&results.choose_worst_cases(plan.suite.worst_cases()?))?;
            // A program must not get full marks while it fails a file that counts towards them.
            results.measure(plan.scored.unwrap_or_default())?;
        }
        Ok(results)
    }

    fn is_largest(&self, test: &Test) -> bool {
        let [_, most] = self.runner.problem.contest.sides;
        test.maps.iter().all(|map| map.size().area() == (most as usize).pow(2))
    }

    /// All of them take a minute in Python, so a slow language gets those that it was slowest on.
    fn choose_worst_cases(&self, files: &[Test]) -> Vec<Test> {
        if self.runner.settings.pace.is_native() {
            return files.into();
        }
        let time = |file: &&Test| {
            Reverse(file.family.and_then(|family| self.family_times.get(family.name)))
        };
        files.iter().sorted_by_key(time).take(SLOW_WORST_CASES).cloned().collect()
    }

    fn measure(&mut self, tests: &[Test]) -> anyhow::Result<()> {
        self.runner.progress.begin(Stage::Measuring, tests.len());
        self.run(tests, Purpose::Limits)
    }

    /// Gives a run of its own only to the tests from the first that is not passed in a quick one.
    fn run_quickly(&mut self, tests: &[Test]) -> anyhow::Result<()> {
        if self.failure.is_some() {
            return Ok(());
        }
        let runs = Runner { may_run_many: true, ..self.runner }.run_many(tests)?;
        let passed = tests.iter().zip(runs).take_while(|(test, run)| run.verdict(test).is_none());
        let (passed, rest) = tests.split_at(passed.count());
        let cases = passed.iter().map(|test| test.maps.len()).sum();
        self.cases += cases;
        self.runner.progress.pass(cases);
        self.run(rest, Purpose::Answers)
    }

    fn run(&mut self, mut tests: &[Test], purpose: Purpose) -> anyhow::Result<()> {
        let mut has_seen_enough = false;
        while !tests.is_empty() && self.failure.is_none() && !has_seen_enough {
            let mut runner = self.runner;
            if purpose == Purpose::Limits {
                runner = runner.with_time_limit(runner.settings.time_limit.max(LARGE_TIME_LIMIT));
            }
            // Once one breach is certain, others need no second look.
            let is_breach = |run: &Run| {
                (purpose == Purpose::Limits || self.breach.is_none())
                    && Peak::of(run).breach(runner.settings.limits).is_some()
            };
            let attempt = |test: &Test| {
                let run = runner.run(test)?;
                let has_passed = run.verdict(test).is_none();
                runner.progress.pass(if has_passed { test.maps.len() } else { 0 });
                Ok((!has_passed || is_breach(&run), run))
            };
            let runs = parallel::map_until(runner.settings.jobs, tests, attempt, |run| run.0)?;
            let (done, rest) = tests.split_at(runs.len());
            for (test, (needs_repeat, run)) in done.iter().zip(runs) {
                let run = if needs_repeat { self.repeat(runner, test, run, purpose)? } else { run };
                let breach = self.record(test, run);
                has_seen_enough = purpose == Purpose::Limits && breach.is_some();
            }
            tests = rest;
        }
        Ok(())
    }

    /// Runs `test` again with nothing beside it, and returns the run that counts.
    fn repeat(
        &mut self,
        runner: Runner<'_>,
        test: &Test,
        first: Run,
        purpose: Purpose,
    ) -> anyhow::Result<Run> {
        let verdict = |run: &Run| {
            run.verdict(test).filter(|_| purpose == Purpose::Answers || run.end != End::TimedOut)
        };
        // A busy machine adds to CPU time, but does not double it.
        if verdict(&first).is_none()
            && first.usage.is_some_and(|usage| usage.cpu > 2 * runner.settings.limits.time)
        {
            return Ok(first);
        }
        let is_wrong = verdict(&first).is_some_and(|verdict| verdict != Verdict::TimeLimit);
        let mut run = runner.run(test)?;
        let mut passes = usize::from(verdict(&first).is_none());
        while is_wrong && verdict(&run).is_none() && passes + 1 < REPEATS {
            passes += 1;
            run = runner.run(test)?;
        }
        if verdict(&run).is_some() {
            self.failure = Failure::of(test, &run);
            self.is_erratic = passes > 0 && run.end != End::TimedOut;
        } else if is_wrong && self.flukes > 0 {
            // Nothing else ran this time, so the program is to blame.
            self.failure = Failure::of(test, &first);
            self.is_erratic = true;
        } else if verdict(&first).is_some() {
            // The machine may be busy, or the runs may share a file.
            self.flukes += 1;
            self.runner.settings.jobs = 1;
        }
        Ok(run)
    }

    /// Returns the limit that `run` broke.
    fn record(&mut self, test: &Test, run: Run) -> Option<Verdict> {
        let is_unfinished = run.end == End::TimedOut && self.failure.is_none();
        self.cases += if is_unfinished { 0 } else { test.maps.len() };
        self.peak.raise_to(Peak::of(&run));
        if let Some(family) = test.family.filter(|_| self.is_largest(test)) {
            *self.family_times.entry(family.name).or_default() += Peak::of(&run).time;
        }
        if run.end != End::TimedOut {
            self.start_up = self.start_up.into_iter().chain([run.elapsed]).min();
        }
        let verdict = Peak::of(&run).breach(self.runner.settings.limits)?;
        self.breach.get_or_insert_with(|| Failure { test: test.clone(), run, verdict });
        Some(verdict)
    }
}
