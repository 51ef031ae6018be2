//! The steps of a diagnosis: run more cases, detect causes, and shrink the counterexample.

use std::time::Duration;

use itertools::Itertools;

use super::detectors::remarks::{self, Remark};
use super::detectors::{clues, direction, names, resemblance, size};
use super::growth::{self, Growth};
use super::observer::Observer;
use super::rank::{self, Cause, Kind};
use super::{Observation, shrink, survey, twin};
use crate::judge::grade::{Failure, Grade, Rule, Runner, Verdict};
use crate::judge::run::{Halt, Result};
use crate::suite::{Suite, Test};

/// The start-up time to assume if every run so far had to be killed.
const DEFAULT_START_UP: Duration = Duration::from_millis(200);
/// If fewer small cases fail, the first failure from grading is shrunk and studied instead.
const FEW_FAILURES: usize = 5;
/// How many failing cases are tried as the start of shrinking. A case that failed in a file with other
/// cases may pass alone.
const STARTS: usize = 3;
/// How many passing cases a sanitizer also runs on. What it reports there is ignored as harmless.
const PASSING_CASES: usize = 12;

/// Where the first failure's input came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestSource {
    Suite,
    /// A file from `--input`. It may be shrunk, but is never replaced by a generated case.
    OwnTest,
    /// A file that `--save` wrote. It was diagnosed before, so it is only run again.
    SavedFailure,
}

pub struct Diagnosis {
    /// The failure to show, which has been shrunk. It fails in the same way as the grade's.
    pub example: Failure,
    /// The surest first.
    pub causes: Vec<Cause>,
    /// Only for a program that is too slow on a family of maps.
    pub growth: Option<Growth>,
    /// Whether more cases were run to find the causes.
    pub has_surveyed: bool,
    /// Whether the example is still large, because the budget for shrinking ended.
    pub ran_out: bool,
    /// Whether the user ended the search.
    pub is_interrupted: bool,
}

impl Diagnosis {
    pub fn ids(&self, kind: Kind) -> Vec<&'static str> {
        let ids = self.causes.iter().filter_map(Cause::id);
        ids.filter(|&(own, _)| own == kind).map(|(_, id)| id).collect()
    }
}

/// Looks for the causes of `failure`, which belongs to `grade`. It never changes the verdict.
pub fn diagnose(
    runner: Runner<'_>,
    suite: &Suite,
    (grade, failure): (&Grade, &Failure),
    source: TestSource,
) -> Result<Diagnosis> {
    let jobs = if grade.flukes > 0 { 1 } else { runner.jobs };
    // From here on, a run exceeds a limit only if it has to be killed.
    let rule = Rule { fail_above: runner.rule.kill_at, ..runner.rule };
    let runner = Runner { rule, jobs, ..runner };
    let time_taken = if failure.run.was_stopped() { Duration::ZERO } else { failure.run.time };
    let time_needed = 2 * grade.start_up.unwrap_or(DEFAULT_START_UP).max(time_taken);
    let (observer, example) = (Observer::new(runner, time_needed), failure.clone());
    let causes = Vec::from_iter(grade.is_erratic.then_some(Cause::Remark(Remark::ERRATIC)));
    let mut search =
        Search { observer, suite, source, example, ran_out: false, seen: Vec::new(), causes };
    let searched = if failure.is_only_costly(suite.problem) { Ok(()) } else { search.run() };
    let measured = searched.and_then(|()| match failure.test.family {
        Some(family) if failure.verdict == Verdict::TimeLimit => {
            growth::measure(runner, family, failure.test.maps.len())
        }
        _ => Ok(None),
    });
    let (growth, is_interrupted) = match measured {
        Err(Halt::Interrupted) => (None, true),
        other => (other?, grade.is_interrupted),
    };
    let Search { example, ran_out, seen, mut causes, observer, .. } = search;
    for verdict in [Verdict::RuntimeError, Verdict::WrongAnswer] {
        if verdict != failure.verdict && observer.verdicts.contains(&verdict) {
            causes.push(Cause::AlsoGets(verdict));
        }
    }
    rank::rank(&mut causes, &Observation::from(&example));
    let has_surveyed = !seen.is_empty();
    Ok(Diagnosis { example, causes, growth, has_surveyed, ran_out, is_interrupted })
}

/// A diagnosis in progress. After Ctrl-C, all that it has found so far is still reported.
struct Search<'a> {
    observer: Observer<'a>,
    suite: &'a Suite,
    source: TestSource,
    example: Failure,
    ran_out: bool,
    seen: Vec<Observation>,
    causes: Vec<Cause>,
}

impl Search<'_> {
    fn run(&mut self) -> Result<()> {
        if self.causes.is_empty() && self.source != TestSource::SavedFailure {
            self.seen = survey::small(&mut self.observer, self.suite.small_cases()?)?;
            let is_constant = remarks::is_constant(&self.seen);
            match self.first_case_failure()? {
                Some(first) => self.examine_broken_program(&first, is_constant)?,
                None if is_constant => _ = self.shrink(None)?,
                None => self.examine()?,
            }
            self.causes.extend(is_constant.then_some(Cause::Remark(Remark::CONSTANT_OUTPUT)));
        }
        self.locate()
    }

    /// If the program fails nearly everything, its failure on the suite's first case. That ordinary
    /// case is more useful to the reader than a shrunk one.
    fn first_case_failure(&mut self) -> Result<Option<Failure>> {
        let Some(share) = remarks::fails_nearly_all(&self.seen) else { return Ok(None) };
        self.causes.push(Cause::FailsNearlyAll(share));
        match self.example.test.input == self.suite.first.input {
            true => Ok(Some(self.example.clone())),
            false => self.observer.impatient(Duration::ZERO).failure(&self.suite.first),
        }
    }

    fn examine_broken_program(&mut self, first: &Failure, is_constant: bool) -> Result<()> {
        let runner = self.observer.impatient(Duration::ZERO);
        let unread = runner.submission.run_unread(&first.test.input, runner.rule.kill_at)?;
        let ignores_input = match unread {
            Some(unread) => remarks::ignores_input(&first.run, &unread, &runner.run(&first.test)?),
            None => false,
        };
        self.causes.extend(ignores_input.then_some(Cause::Remark(Remark::IGNORES_INPUT)));
        if !ignores_input && !is_constant {
            // Look for one mistake only. Several together give nonsense that matches any broken
            // program.
            self.detect(1);
        }
        if self.source == TestSource::Suite && self.is_alike(Some(first.verdict)) {
            self.example = first.clone();
        }
        Ok(())
    }

    /// Whether a run with this verdict fails in the same way as the example. Time and memory count
    /// as one, since a run that is killed early may not have used up its memory yet.
    fn is_alike(&self, verdict: Option<Verdict>) -> bool {
        let own = self.example.verdict;
        verdict.is_some_and(|it| it == own || (it.is_time_or_memory() && own.is_time_or_memory()))
    }

    fn alike_failures(&self) -> impl Iterator<Item = &Observation> {
        self.seen.iter().filter(|seen| self.is_alike(seen.verdict))
    }

    fn examine(&mut self) -> Result<()> {
        let are_few = self.alike_failures().count() < FEW_FAILURES;
        if are_few || self.source == TestSource::OwnTest {
            if !self.shrink(None)? {
                return Ok(());
            } else if self.example.test.maps.len() > 1 {
                self.detect(names::MAX_TOGETHER);
                return self.examine_several_cases();
            }
            self.seen.push(Observation::from(&self.example));
            if are_few && !self.example.verdict.is_time_or_memory() && !self.example.test.is_small()
            {
                let large = survey::large(&mut self.observer, self.suite.large_cases()?)?;
                // Drop time-outs, since even a right program can exceed the short limit here.
                self.seen.extend(large.into_iter().filter(|seen| !seen.was_stopped()));
                self.causes
                    .extend(size::find(self.suite.problem, &self.seen).map(Cause::Threshold));
            }
        }
        self.detect(names::MAX_TOGETHER);
        let first = rank::first(&self.causes);
        let is_shown = first.is_none_or(|it| it.is_shown_by(&Observation::from(&self.example)));
        if self.source == TestSource::Suite && !(are_few && is_shown) {
            let causes = std::mem::take(&mut self.causes);
            let shrunk = self.shrink(rank::first(&causes));
            self.causes.extend(causes);
            shrunk?;
        }
        // Skip this search after a time-out: every run would wait for the whole limit.
        if !self.example.verdict.is_time_or_memory() && self.example.test.maps.len() == 1 {
            self.causes
                .extend(twin::find(&mut self.observer, &self.example.test)?.map(Cause::Twin));
        }
        Ok(())
    }

    fn detect(&mut self, most_names: usize) {
        let (problem, seen) = (self.suite.problem, &self.seen[..]);
        let names = names::find(problem, seen, most_names);
        if names.is_empty() {
            self.causes.extend(resemblance::find(problem, seen).map(Cause::Resemblance));
        }
        self.causes.extend(names.into_iter().map(Cause::Name));
        self.causes.extend(clues::find(problem, seen).into_iter().map(Cause::Clue));
        self.causes.extend(direction::find(problem, seen).map(Cause::Direction));
    }

    fn examine_several_cases(&mut self) -> Result<()> {
        let Failure { test, verdict, .. } = &self.example;
        // Skip a time-out on large cases: each may pass alone just because it takes less time.
        if !verdict.is_time_or_memory() || test.is_small() {
            let runner = self.observer.impatient(self.observer.runner.work(test));
            let cases = Test::pack(runner.problem, &test.maps, 1)?;
            let alone = runner.run_until(&cases, |_, _| false)?;
            if cases.iter().zip(&alone).all(|(case, run)| runner.verdict(case, run).is_none()) {
                self.causes
                    .extend(remarks::on_cases_that_pass_alone(&self.example).map(Cause::Remark));
            }
        }
        Ok(())
    }

    /// Shrinks the example, keeping `cause` visible. The result is confirmed under the full limits.
    /// If it passes then, the example stays as it was and this returns false.
    fn shrink(&mut self, cause: Option<&Cause>) -> Result<bool> {
        let shows = |seen: &Observation| cause.is_none_or(|cause| cause.is_shown_by(seen));
        // A map of one cell teaches little, so it is the last choice.
        let is_trivial = |seen: &Observation| seen.map().size().area() == 1;
        let first = Observation::from(&self.example);
        // Start from the shortest failing input, which needs the least shrinking.
        let order = |seen: &&Observation| (!shows(seen), is_trivial(seen), seen.test.input.len());
        let starts = self.alike_failures().filter(|_| self.source == TestSource::Suite);
        let starts =
            starts.sorted_by_cached_key(order).take(STARTS).map(|it| it.test.clone()).collect_vec();
        self.observer.allow(0.4);
        let start = self.observer.find(&starts, |seen| {
            seen.verdict == first.verdict || (seen.was_stopped() && first.was_stopped())
        })?;
        let (start, wrong_case) = match &start {
            Some((_, seen)) => (seen, 0),
            None => (&first, self.example.first_wrong_case()),
        };
        let is_shown = start.test.maps.len() == 1 && shows(start);
        let fails_alike = |seen: &Observation| {
            seen.verdict == start.verdict
                && (!is_shown || shows(seen))
                && (!is_trivial(seen) || is_trivial(start) || start.test.maps.len() > 1)
        };
        let test = shrink::shrink(&mut self.observer, (&start.test, wrong_case), &fails_alike)?;
        if test.input != first.test.input {
            match self.observer.runner.failure(&test)? {
                Some(failure) if self.is_alike(Some(failure.verdict)) => self.example = failure,
                Some(_) => return Ok(false),
                // The smaller input was stopped early, but passes when given the full time limit.
                None if first.was_stopped() => return Ok(false),
                None if std::mem::take(&mut self.observer.may_run_many) => {
                    return self.shrink(cause);
                }
                None => {
                    self.causes.push(Cause::Remark(Remark::ERRATIC));
                    return Ok(false);
                }
            }
        }
        self.ran_out = self.observer.has_spent() && !self.example.test.is_small();
        Ok(true)
    }

    /// Adds the causes that the example's own output, a stack trace or a sanitizer shows.
    fn locate(&mut self) -> Result<()> {
        let (runner, Failure { test, run, .. }) = (self.observer.runner, &self.example);
        let passed = self.seen.iter().filter(|seen| !seen.has_failed()).take(PASSING_CASES);
        let passed = passed.map(|seen| seen.test.input.as_str()).collect_vec();
        let rerun =
            (self.source != TestSource::SavedFailure).then_some((&test.input[..], &passed[..]));
        let symptoms = runner.submission.locate(run, rerun)?;
        self.causes.extend(remarks::on_run(&self.example, &symptoms).map(Cause::Remark));
        let prints_infinity = Observation::from(&self.example).prints_infinity(runner.problem);
        self.causes.extend(prints_infinity.then_some(Cause::Remark(Remark::PRINTS_INFINITY)));
        self.causes.extend(symptoms.into_iter().map(Cause::Symptom));
        Ok(())
    }
}
