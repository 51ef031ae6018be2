//! Running the suite to a first failure, and every scored file.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::slice;
use std::time::Duration;

use itertools::Itertools;

use super::rule::{Decision, History};
use super::{Failure, Grade, Plan, Runner, Tally, Verdict};
use crate::judge::Stage;
use crate::judge::run::Run;
use crate::judge::run::process::Interrupted;
use crate::suite::{Suite, Test};

/// In a language that is not native, only so many families' worst-case files are run.
const SLOW_WORST_CASES: usize = 2;
/// So many tests are offered to [`Runner::run_many`] at a time.
const BATCH: usize = 100;
/// Enough for any language to start and to answer a small file.
const BRIEF_TIME: Duration = Duration::from_millis(300);

pub fn grade(runner: Runner<'_>, plan: &Plan<'_>) -> anyhow::Result<Grade> {
    let (grade, history, family_times) = Default::default();
    let mut grading = Grading { runner, grade, history, family_times, has_seen_enough: false };
    let result = grading.follow(plan);
    let grade = Grade { flukes: grading.history.flukes, ..grading.grade };
    match result {
        Err(error) if error.is::<Interrupted>() && grade.failure.is_some() => {
            Ok(Grade { is_interrupted: true, ..grade })
        }
        other => other.map(|()| grade),
    }
}

struct Grading<'a> {
    /// After a fluke, this is changed to do one run at a time.
    runner: Runner<'a>,
    grade: Grade,
    history: History,
    /// For each family's name, the time that its tests of the largest size took.
    family_times: HashMap<&'static str, Duration>,
    /// Whether a failure has ended the suite.
    has_seen_enough: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    UntilFailure,
    All,
}

/// A program that only takes too much memory is quick to test further, and may yet prove wrong.
fn ends_suite(verdict: Verdict, run: &Run) -> bool {
    verdict != Verdict::MemoryLimit || run.was_stopped()
}

impl Grading<'_> {
    fn follow(&mut self, &Plan { suite, own_tests, scored }: &Plan<'_>) -> anyhow::Result<()> {
        if own_tests.is_empty() {
            self.run_suite(suite)?;
        } else if scored.is_none() {
            self.runner.progress.begin(Stage::Testing, own_tests.len());
            self.run(own_tests, Extent::UntilFailure)?;
        }
        let Some(files) = scored else { return Ok(()) };
        self.runner.progress.begin(Stage::Scoring, files.len());
        let is_stopped_on_plain = match &self.grade.failure {
            Some(Failure { test, run, .. }) => test.input == suite.plain.input && run.was_stopped(),
            None => !own_tests.is_empty() && self.runner.run(&suite.plain)?.was_stopped(),
        };
        let passed = match is_stopped_on_plain {
            true => self.run(&self.worth_their_time(files)?, Extent::All)?,
            false => self.run(files, Extent::All)?,
        };
        self.grade.tally = Some(Tally { passed, files: files.len() });
        Ok(())
    }

    /// For a program that may hang on every one of `files`, which would take minutes to wait out. Each
    /// gets a brief run. Unless one of those passes, the files on which it was stopped have failed.
    fn worth_their_time(&self, files: &[Test]) -> anyhow::Result<Vec<Test>> {
        let brief = self.runner.stopping_within(BRIEF_TIME);
        let passes = |file: &Test, run: &Run| brief.verdict(file, run).is_none();
        let runs = brief.run_until(files, passes)?;
        if files.iter().zip(&runs).any(|(file, run)| passes(file, run)) {
            return Ok(files.into());
        }
        // A verdict needs one failure with the whole time.
        let is_needed = |index| index == 0 && self.grade.failure.is_none();
        let kept = runs.iter().enumerate().filter(|&(i, run)| !run.was_stopped() || is_needed(i));
        Ok(kept.map(|(index, _)| files[index].clone()).collect())
    }

    fn run_suite(&mut self, suite: &Suite) -> anyhow::Result<()> {
        let tests = suite.tests()?;
        self.runner.progress.begin(Stage::Testing, tests.len());
        // The plain case shows the time to start, and the largest are what is measured.
        let (plain, rest) = tests.split_at(1);
        let largest = rest.iter().rev().take_while(|test| self.is_largest(test)).count();
        let (middling, largest) = rest.split_at(rest.len() - largest);
        self.run(plain, Extent::UntilFailure)?;
        middling.chunks(BATCH).try_for_each(|batch| self.run_quickly(batch))?;
        self.run(largest, Extent::UntilFailure)?;
        if !self.has_seen_enough {
            let files = self.choose_worst_cases(suite.worst_cases()?);
            self.runner.progress.begin(Stage::Measuring, files.len());
            self.run(&files, Extent::UntilFailure)?;
        }
        Ok(())
    }

    fn is_largest(&self, test: &Test) -> bool {
        test.maps.iter().all(|map| map.size().area() == self.runner.problem.shape.most_cells())
    }

    /// All of them take a minute in Python, so a slow language gets those that it was slowest on.
    fn choose_worst_cases(&self, files: &[Test]) -> Vec<Test> {
        if self.runner.pace.is_native() {
            return files.into();
        }
        let time = |file: &&Test| {
            Reverse(file.family.and_then(|family| self.family_times.get(family.name)))
        };
        files.iter().sorted_by_key(time).take(SLOW_WORST_CASES).cloned().collect()
    }

    /// Gives a run of its own only to the tests from the first that is not passed in a quick one.
    fn run_quickly(&mut self, tests: &[Test]) -> anyhow::Result<()> {
        if self.has_seen_enough {
            return Ok(());
        }
        // A program that hangs is then waited for again, in a run of its own.
        let runs =
            self.runner.stopping_within(self.runner.rule.allowed.time / 2).run_many(tests)?;
        let passes = |(test, run): &(&Test, Run)| self.runner.verdict(test, run).is_none();
        let (passed, rest) = tests.split_at(tests.iter().zip(runs).take_while(passes).count());
        let cases = passed.iter().map(|test| test.maps.len()).sum();
        self.grade.cases += cases;
        self.runner.progress.pass(cases);
        self.run(rest, Extent::UntilFailure).map(drop)
    }

    /// Returns how many of `tests` pass.
    fn run(&mut self, mut tests: &[Test], extent: Extent) -> anyhow::Result<usize> {
        let mut passed = 0;
        while !tests.is_empty() && (extent == Extent::All || !self.has_seen_enough) {
            let (runner, history) = (self.runner, &self.history);
            let is_last = |test: &Test, run: &Run| {
                match runner.decide(test, slice::from_ref(run), history) {
                    Decision::Passed => runner.progress.pass(test.maps.len()),
                    Decision::Failed { verdict, .. } => {
                        return extent == Extent::UntilFailure && ends_suite(verdict, run);
                    }
                    _ => return true,
                }
                false
            };
            let runs = runner.run_until(tests, is_last)?;
            let done;
            (done, tests) = tests.split_at(runs.len());
            for (test, run) in done.iter().zip(runs) {
                passed += usize::from(self.settle(test, run)?);
            }
        }
        Ok(passed)
    }

    /// Repeats `test` for as long as the rule asks, records the outcome, and returns whether it passed.
    fn settle(&mut self, test: &Test, first: Run) -> anyhow::Result<bool> {
        let mut runs = vec![first];
        let failed = loop {
            match self.runner.decide(test, &runs, &self.history) {
                Decision::Repeat => runs.push(self.runner.run(test)?),
                Decision::Failed { verdict, run, is_erratic } => {
                    break Some((verdict, run, is_erratic));
                }
                Decision::Passed => break None,
                Decision::Fluke => {
                    self.history.flukes += 1;
                    self.runner.jobs = 1;
                    break None;
                }
            }
        };
        let run = runs.swap_remove(failed.map_or(runs.len() - 1, |(_, run, _)| run));
        self.measure(test, &run);
        let Some((verdict, _, is_erratic)) = failed else { return Ok(true) };
        self.history.verdicts.push(verdict);
        self.has_seen_enough |= ends_suite(verdict, &run);
        let outranks = |earlier: &Failure| earlier.verdict.is_limit() && !verdict.is_limit();
        if self.grade.failure.as_ref().is_none_or(outranks) {
            self.grade.failure = Some(Failure { test: test.clone(), run, verdict });
            self.grade.is_erratic = is_erratic;
        }
        Ok(false)
    }

    fn measure(&mut self, test: &Test, run: &Run) {
        // After a wrong answer, files are run only for the score.
        if self.history.verdicts.iter().all(|verdict| verdict.is_limit()) {
            self.grade.cases += test.maps.len();
        }
        self.grade.peak.include(run);
        if !run.was_stopped() {
            self.grade.start_up = self.grade.start_up.into_iter().chain([run.time()]).min();
        }
        if let Some(family) = test.family.filter(|_| self.is_largest(test)) {
            *self.family_times.entry(family.name).or_default() += run.time();
        }
    }
}
