//! Running the tests, up to the first failure in each subtask.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::slice;
use std::time::Duration;

use itertools::Itertools;

use super::rule::{Decision, History, Verdict};
use super::{Failure, Grade, Runner, Tally};
use crate::judge::run::{Halt, Pace, Result, Run};
use crate::suite::{Suite, Test};
use crate::translation::{Sentence, catalogue::*};

/// How many worst-case files Java, Kotlin and scripts are run on. Each takes them seconds.
const SLOW_WORST_CASES: usize = 2;
/// How many tests are given to [`Runner::run_many`] at a time.
const BATCH: usize = 400;
/// The first batch is small, since most wrong programs fail early.
const FIRST_BATCH: usize = 32;

/// What every program is judged on.
pub struct Plan<'a> {
    pub suite: &'a Suite,
    /// If there are any, they are run instead of the suite's tests.
    pub own_tests: &'a [Test],
    pub is_scored: bool,
}

pub fn grade(runner: Runner<'_>, plan: &Plan<'_>) -> Result<Grade> {
    let (grade, history, family_times, has_final_failure, distrusts_batches) = Default::default();
    let mut grading =
        Grading { runner, grade, history, family_times, has_final_failure, distrusts_batches };
    let result = grading.follow(plan);
    let grade = Grade { flukes: grading.history.flukes, ..grading.grade };
    match result {
        Err(Halt::Interrupted) if grade.failure.is_some() => {
            Ok(Grade { is_interrupted: true, ..grade })
        }
        other => other.map(|tally| Grade { tally: plan.is_scored.then_some(tally), ..grade }),
    }
}

struct Grading<'a> {
    /// After a fluke, this is changed to do one run at a time.
    runner: Runner<'a>,
    grade: Grade,
    history: History,
    /// For each family's name, the time that its tests of the largest size took.
    family_times: HashMap<&'static str, Duration>,
    /// Whether some failure [`ends_testing`].
    has_final_failure: bool,
    /// Whether a test has failed in a batch, but passed alone.
    distrusts_batches: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    UntilFailure,
    All,
}

/// Whether to stop testing. A program that only uses too much memory is tested further, because
/// that is quick and may show a wrong answer, which outranks it.
fn ends_testing(verdict: Verdict, run: &Run) -> bool {
    verdict != Verdict::MemoryLimit || run.was_stopped()
}

impl Grading<'_> {
    fn follow(&mut self, plan: &Plan<'_>) -> Result<Tally> {
        let &Plan { suite, own_tests, is_scored } = plan;
        if !own_tests.is_empty() {
            self.begin(STAGE_TESTING, own_tests);
            let extent = if is_scored { Extent::All } else { Extent::UntilFailure };
            let passed = self.run(own_tests, extent)?.into_iter().filter(|&passed| passed).count();
            return Ok(Tally::Files { passed, files: own_tests.len() });
        }
        let groups = if is_scored { suite.subtask_tests()? } else { &[] };
        self.begin(if is_scored { STAGE_SCORING } else { STAGE_TESTING }, &groups.concat());
        // The first tests run side by side, so a program that always hangs is waited for only once.
        let firsts = [&suite.first].into_iter().chain(groups.iter().map(|tests| &tests[0]));
        let mut passed = self.run(&firsts.cloned().collect_vec(), Extent::All)?.split_off(1);
        for (tests, passed) in groups.iter().zip(&mut passed) {
            *passed = *passed && self.run_in_batches(&tests[1..])?;
        }
        if !self.has_final_failure {
            self.run_suite(suite)?;
        }
        passed.push(self.grade.failure.is_none());
        // Without `--score` this list is incomplete, and is thrown away.
        Ok(Tally::Subtasks(suite.problem.subtasks.iter().copied().zip(passed).collect()))
    }

    fn begin(&self, stage: Sentence, tests: &[Test]) {
        let Runner { pace, progress, .. } = self.runner;
        let start = |test| if self.is_largest(test) { pace.start } else { pace.batched };
        let work = |test| start(test) + self.runner.work(test);
        progress.begin(stage, tests.iter().map(work).sum());
    }

    fn run_suite(&mut self, suite: &Suite) -> Result<()> {
        let tests = &suite.tests()?[1..];
        self.begin(STAGE_TESTING, tests);
        // Only a run of its own measures time and memory, so each family's first largest test gets one.
        let mut families = HashSet::new();
        let is_measured = |test: &Test| {
            self.is_largest(test) && test.family.is_some_and(|it| families.insert(it.name))
        };
        let (measured, others): (Vec<_>, Vec<_>) = tests.iter().cloned().partition(is_measured);
        self.run_in_batches(&others)?;
        if !self.has_final_failure {
            self.run(&measured, Extent::UntilFailure)?;
        }
        if !self.has_final_failure {
            let files = self.choose_worst_cases(suite.worst_cases()?);
            self.begin(STAGE_MEASURING, &files);
            self.run(&files, Extent::UntilFailure)?;
        }
        Ok(())
    }

    fn is_largest(&self, test: &Test) -> bool {
        test.maps.iter().all(|map| map.size().area() == self.runner.problem.shape.most_cells())
    }

    /// Slow languages get only the families that they were slowest on. All would take Python a minute.
    fn choose_worst_cases(&self, files: &[Test]) -> Vec<Test> {
        if self.runner.pace == Pace::NATIVE {
            return files.into();
        }
        let time = |file: &&Test| {
            Reverse(file.family.and_then(|family| self.family_times.get(family.name)))
        };
        files.iter().sorted_by_key(time).take(SLOW_WORST_CASES).cloned().collect()
    }

    /// Whether all of `tests` pass. A test that does not pass in a batch gets a run of its own.
    fn run_in_batches(&mut self, mut tests: &[Test]) -> Result<bool> {
        let (mut size, mut have_passed) = (FIRST_BATCH, true);
        while !tests.is_empty() {
            let batch = &tests[..size.min(tests.len())];
            // If a whole batch ends within the contest's time, so does each test in it.
            let runner = self.runner.stopping_within(self.runner.rule.contest_limit.time);
            let runs = runner.run_many(if self.distrusts_batches { &[] } else { batch })?;
            let passes = |(test, run): &(&Test, &Run)| self.runner.verdict(test, run).is_none();
            let (passed, rest) = batch.split_at(batch.iter().zip(&runs).take_while(passes).count());
            self.count(passed.iter().map(|test| test.maps.len()).sum());
            let alone = if passed.is_empty() { rest } else { &rest[..rest.len().min(1)] };
            have_passed &= !self.run(alone, Extent::UntilFailure)?.contains(&false);
            // The rule never sees a failure in a batch, so batches could forgive any number.
            self.distrusts_batches |= have_passed && passed.len() < runs.len();
            if !have_passed && self.has_final_failure {
                break;
            }
            (tests, size) = (&tests[passed.len() + alone.len()..], BATCH);
        }
        Ok(have_passed)
    }

    /// For each test that was run, whether it passed.
    fn run(&mut self, tests: &[Test], extent: Extent) -> Result<Vec<bool>> {
        let is_final =
            |verdict, run: &Run| extent == Extent::UntilFailure && ends_testing(verdict, run);
        let mut passed = Vec::new();
        while let rest @ [_, ..] = &tests[passed.len()..] {
            let is_last = |test: &Test, run: &Run| match self.decide(test, slice::from_ref(run)) {
                Decision::Failed { verdict, .. } => is_final(verdict, run),
                decision => decision != Decision::Passed,
            };
            for (test, run) in rest.iter().zip(self.runner.run_until(rest, is_last)?) {
                let failure = self.settle(test, run)?;
                passed.push(failure.is_none());
                if failure.is_some_and(|it| is_final(it.verdict, &it.run)) {
                    return Ok(passed);
                }
            }
        }
        Ok(passed)
    }

    fn decide(&self, test: &Test, runs: &[Run]) -> Decision {
        let is_large = test.is_large(self.runner.problem);
        self.runner.rule.decide(&test.answers, is_large, runs, &self.history)
    }

    /// Repeats `test` for as long as the rule asks. It records the failure, if any, and returns it.
    fn settle(&mut self, test: &Test, first: Run) -> Result<Option<Failure>> {
        let mut runs = vec![first];
        let mut decision = self.decide(test, &runs);
        while decision == Decision::Repeat {
            runs.push(self.runner.run(test)?);
            decision = self.decide(test, &runs);
        }
        if decision == Decision::Fluke {
            self.history.flukes += 1;
            self.runner.jobs = 1;
        }
        let Decision::Failed { verdict, run, is_erratic } = decision else {
            self.measure(test, &runs[runs.len() - 1]);
            return Ok(None);
        };
        let failure = Failure { test: test.clone(), run: runs.swap_remove(run), verdict };
        self.measure(test, &failure.run);
        self.history.verdicts.push(verdict);
        self.has_final_failure |= ends_testing(verdict, &failure.run);
        if self.grade.verdict().is_none_or(|earlier| verdict.outranks(earlier)) {
            (self.grade.failure, self.grade.is_erratic) = (Some(failure.clone()), is_erratic);
        }
        Ok(Some(failure))
    }

    /// Counts cases for "found within N cases". Those after a wrong answer are left out.
    fn count(&mut self, cases: usize) {
        if self.grade.verdict().is_none_or(Verdict::is_time_or_memory) {
            self.grade.cases += cases;
        }
    }

    fn measure(&mut self, test: &Test, run: &Run) {
        self.count(test.maps.len());
        let memory_mb = run.usage.map(|usage| usage.memory_mb);
        self.grade.memory_mb = self.grade.memory_mb.into_iter().chain(memory_mb).reduce(f64::max);
        self.grade.time = self.grade.time.max(run.time);
        if !run.was_stopped() {
            self.grade.start_up = self.grade.start_up.into_iter().chain([run.time]).min();
        }
        if let Some(family) = test.family.filter(|_| self.is_largest(test)) {
            *self.family_times.entry(family.name).or_default() += run.time;
        }
    }
}
