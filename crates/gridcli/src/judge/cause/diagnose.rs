//! From a first failure to a small one, and its cause.

use std::time::Duration;

use super::remarks::{self, Remark};
use super::shrink::{self, Shrunk};
use super::survey::{Observation, survey};
use super::{Clue, clues, names, resemblance, size};
use crate::judge::grade::{Failure, Runner, Verdict};
use crate::judge::{Rejection, Stage};
use crate::suite::{AnyMap, Suite};

/// The least time limit for the runs of a diagnosis. Under it, starting a program on a busy machine
/// could pass for an endless loop.
const LEAST_SHORT_LIMIT: Duration = Duration::from_millis(250);
/// That limit if no run has ended, so that nothing is known of the program's speed.
const DEFAULT_SHORT_LIMIT: Duration = Duration::from_millis(600);
/// With fewer failures than this among small cases, large ones are surveyed too.
const FEW_FAILURES: usize = 5;
/// How many surveyed failures to try as the start of shrinking. One that failed in a file with
/// other cases may pass alone.
const STARTS: usize = 3;
/// Cases that a checked build runs on, to learn which of its complaints are harmless.
const PASSING_CASES: usize = 12;

pub struct Diagnosis<'a> {
    pub runner: Runner<'a>,
    pub suite: &'a Suite,
    /// How long the program takes to start.
    pub start_up: Option<Duration>,
    /// The failure of the user's own test is only ever made smaller, never replaced.
    pub is_own_test: bool,
}

impl Diagnosis<'_> {
    /// Each step adds to `rejection`, so that an interruption loses none that is done.
    pub fn complete(&self, rejection: &mut Rejection) -> anyhow::Result<()> {
        if rejection.is_breach {
            return Ok(());
        }
        let mut seen = Vec::new();
        if !rejection.remarks.contains(&Remark::Erratic) && !rejection.is_retry {
            seen = survey(self.with_short_limit(), self.suite.small_cases()?)?;
            self.drop_false_time_outs(&mut seen, rejection.failure.verdict)?;
            if !self.is_broken_throughout(rejection, &seen)? {
                self.narrow_down(rejection, &seen)?;
            }
        }
        let Failure { test, run, .. } = &rejection.failure;
        self.runner.progress.begin(Stage::Locating, 1);
        let passed = seen.iter().filter(|seen| !seen.has_failed()).take(PASSING_CASES);
        let passed: Vec<_> = passed.map(|seen| seen.case.input.as_str()).collect();
        let rerun = (!rejection.is_retry).then_some((test.input.as_str(), &passed[..]));
        rejection.location = self.runner.submission.locate(run, rerun)?;
        // What a program prints without its input says nothing more.
        let ignores_input = rejection.remarks.contains(&Remark::IgnoresInput);
        let remark = remarks::on_run(&rejection.failure, rejection.location.fault.as_ref());
        rejection
            .remarks
            .extend(remark.filter(|&remark| !ignores_input || remark == Remark::StackOverflow));
        rejection.remarks.sort_by_key(|remark| matches!(remark, Remark::FailsNearlyAll(_)));
        Ok(())
    }

    /// Waiting out an endless loop on case after case would take minutes.
    fn with_short_limit(&self) -> Runner<'_> {
        let limit = self.start_up.map_or(DEFAULT_SHORT_LIMIT, |time| LEAST_SHORT_LIMIT + 2 * time);
        self.runner.stopping_within(limit)
    }

    /// A program that is only slow on some cases must not be said to fail them.
    fn drop_false_time_outs(
        &self,
        seen: &mut Vec<Observation<'_>>,
        verdict: Verdict,
    ) -> anyhow::Result<()> {
        let is_time_out = |seen: &Observation<'_>| seen.verdict == Some(Verdict::TimeLimit);
        if verdict != Verdict::TimeLimit
            && let Some(first) = seen.iter().find(|seen| is_time_out(seen))
            && self.runner.failure_with(first.case, Verdict::TimeLimit)?.is_none()
        {
            seen.retain(|seen| !is_time_out(seen));
        }
        Ok(())
    }

    /// Whether the program fails nearly everything. The plain case then says more than a shrunk one.
    fn is_broken_throughout(
        &self,
        rejection: &mut Rejection,
        seen: &[Observation<'_>],
    ) -> anyhow::Result<bool> {
        let Some(remark) = remarks::fails_nearly_all(seen) else { return Ok(false) };
        rejection.remarks.push(remark);
        let plain = &self.suite.plain;
        let repeated;
        let failure = if rejection.failure.test.input == plain.input {
            Some(&rejection.failure)
        } else {
            repeated = self.runner.failure(plain)?;
            repeated.as_ref()
        };
        let Some(failure) = failure else { return Ok(false) };
        let is_time_out = failure.verdict.is_limit();
        let runner = if is_time_out { self.with_short_limit() } else { self.runner };
        if remarks::ignores_input(runner, failure)? {
            rejection.remarks.push(Remark::IgnoresInput);
        } else {
            // Mistakes together can add up to nonsense, and so resemble any broken program.
            rejection.mistakes = names::find(self.suite.problem, seen, 1);
            self.find_pointers(rejection, seen);
            // Of the traits that so many maps have, only a slip says more than the remark.
            rejection.clues.truncate(1);
            rejection.clues.retain(Clue::is_whole_slip);
        }
        Ok(true)
    }

    /// What is less than a name: the mistakes that it resembles, and the clues.
    fn find_pointers(&self, rejection: &mut Rejection, seen: &[Observation<'_>]) {
        let problem = self.suite.problem;
        if rejection.mistakes.as_ref().is_none_or(Vec::is_empty) {
            rejection.resembles = resemblance::find(problem, seen);
        }
        rejection.clues = clues::find(problem, seen, &rejection.resembles);
        // A search that lacks a step often answers as some mistake does, which is not to blame.
        if rejection.clues.first().is_some_and(Clue::is_whole_slip) {
            rejection.resembles.clear();
            rejection.clues.iter_mut().for_each(|clue| clue.is_explained = false);
        }
    }

    fn narrow_down(
        &self,
        rejection: &mut Rejection,
        seen: &[Observation<'_>],
    ) -> anyhow::Result<()> {
        let clues = clues::find(self.suite.problem, seen, &[]);
        // The example should show the first clue. One cell shows little, unless that is the clue.
        let has_clue = |map: &AnyMap| clues.first().is_none_or(|clue| clue.case_trait.holds(map));
        let is_larger = |map: &AnyMap| map.size().area() > 1;
        let is_about_one_cell = !clues.is_empty()
            && !seen.iter().any(|seen| is_larger(seen.map()) && has_clue(seen.map()));
        let is_typical = |map: &AnyMap| has_clue(map) && (is_about_one_cell || is_larger(map));
        let verdict = rejection.failure.verdict;
        let is_time_out = verdict.is_limit();
        let runner = if is_time_out { self.with_short_limit() } else { self.runner };
        let tiny =
            if self.is_own_test { None } else { smallest(runner, seen, verdict, &is_typical)? };
        let start = tiny.as_ref().unwrap_or(&rejection.failure);
        let keeps_type = matches!(&start.test.maps[..], [map] if is_typical(map));
        let is_wanted = |map: &AnyMap| !keeps_type || is_typical(map);
        let Shrunk { test, ran_out } = shrink::shrink(runner, start, &is_wanted)?;
        let original_bytes = start.test.input.len();
        if test.input != rejection.failure.test.input {
            match self.runner.failure_with(&test, verdict)? {
                Some(failure) => {
                    rejection.failure = failure;
                    rejection.original_bytes = original_bytes;
                    rejection.ran_out = ran_out;
                }
                // With its whole time it answers the smaller input, which is no counterexample.
                None if is_time_out => {
                    rejection.clues = clues;
                    return Ok(());
                }
                None => {
                    rejection.remarks.push(Remark::Erratic);
                    return Ok(());
                }
            }
        }

        let failure = &rejection.failure;
        if failure.test.maps.len() > 1 {
            rejection.remarks.extend(remarks::on_several_cases(self.runner, failure)?);
            return Ok(());
        }
        let mut all = vec![Observation::new(self.runner, &failure.test, &failure.run)];
        all.extend(seen.iter().cloned());
        let few_failed = seen.iter().filter(|seen| seen.has_failed()).count() < FEW_FAILURES;
        if few_failed && !is_time_out && !failure.test.is_small() {
            all.extend(survey(self.runner, self.suite.large_cases()?)?);
            rejection.clues = clues::find(self.suite.problem, &all[1..], &[]);
            rejection.threshold = size::find(self.suite.problem, &all);
        } else {
            rejection.clues = clues;
        }
        rejection.mistakes = names::find(self.suite.problem, &all, names::MAX_TOGETHER);
        if !few_failed && rejection.mistakes.as_ref().is_none_or(Vec::is_empty) {
            self.find_pointers(rejection, seen);
        }
        Ok(())
    }
}

/// A tiny case that fails with `verdict`. Shrinking has little to do from there, and seldom sticks.
fn smallest(
    runner: Runner<'_>,
    seen: &[Observation<'_>],
    verdict: Verdict,
    is_typical: &dyn Fn(&AnyMap) -> bool,
) -> anyhow::Result<Option<Failure>> {
    let mut alike: Vec<_> = seen.iter().filter(|seen| seen.verdict == Some(verdict)).collect();
    alike.sort_by_cached_key(|seen| (!is_typical(seen.map()), seen.case.input.len()));
    for start in alike.into_iter().take(STARTS) {
        if let Some(failure) = runner.failure_with(start.case, verdict)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}
