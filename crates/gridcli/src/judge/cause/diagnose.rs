//! From a first failure to a small one, and its causes.

use std::time::Duration;

use itertools::Itertools;

use super::detectors::{Remark, clues, direction, names, remarks, resemblance, size};
use super::observation::Observation;
use super::observer::Observer;
use super::rank::{self, Cause, Kind, Ranked};
use super::shrink::{self, Shrunk};
use super::{survey, twin};
use crate::judge::Stage;
use crate::judge::grade::{Failure, Grade, Runner};
use crate::judge::run::Location;
use crate::judge::run::process::Interrupted;
use crate::suite::{Suite, Test};

/// Taken as a program's time to start if no run has ended.
const DEFAULT_START_UP: Duration = Duration::from_millis(200);
/// With fewer failures than this among small cases, the first failure is the one to learn from.
const FEW_FAILURES: usize = 5;
/// So many surveyed failures are tried as the start of shrinking. One that failed in a file with other
/// cases may pass alone.
const STARTS: usize = 3;
/// Cases that a checked build runs on, to learn which of its complaints are harmless.
const PASSING_CASES: usize = 12;

/// Where the first failure's input came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Suite,
    /// The user's own test is only ever made smaller, never replaced.
    OwnTest,
    /// One that the judge has diagnosed before, and is only run again.
    SavedFailure,
}

pub struct Rejection {
    /// The failure to show, which has been shrunk.
    pub failure: Failure,
    pub origin: Origin,
    /// Whether it only broke a limit, and not by running without end on a small input.
    pub is_breach: bool,
    /// The surest first.
    pub causes: Vec<Ranked>,
    /// How many more cases were run to find them.
    pub surveyed: usize,
    /// Whether shrinking stopped because its budget ended.
    pub ran_out: bool,
    /// Whether the user ended the search.
    pub is_interrupted: bool,
}

impl Rejection {
    pub fn causes(&self) -> impl Iterator<Item = &Cause> {
        self.causes.iter().map(|ranked| &ranked.cause)
    }

    pub fn ids(&self, kind: Kind) -> Vec<&'static str> {
        let ids = self.causes().filter_map(Cause::id);
        ids.filter(|&(own, _)| own == kind).map(|(_, id)| id).collect()
    }
}

/// `failure` is that of `grade`.
pub fn diagnose(
    runner: Runner<'_>,
    suite: &Suite,
    (grade, failure): (&Grade, &Failure),
    origin: Origin,
) -> anyhow::Result<Rejection> {
    let Failure { test, run, verdict } = failure;
    let is_breach = verdict.is_limit() && (!run.was_stopped() || test.is_large(runner.problem));
    let time_taken = if run.was_stopped() { Duration::ZERO } else { run.time() };
    let time_needed = 2 * grade.start_up.unwrap_or(DEFAULT_START_UP).max(time_taken);
    let mut diagnosis = Diagnosis {
        observer: Observer::new(runner, time_needed),
        suite,
        origin,
        example: failure.clone(),
        ran_out: false,
        seen: Vec::new(),
        surveyed: 0,
        causes: Vec::from_iter(grade.is_erratic.then_some(Cause::Remark(Remark::Erratic))),
    };
    let result = if is_breach { Ok(()) } else { diagnosis.search() };
    let is_interrupted = match result {
        Err(error) if error.is::<Interrupted>() => true,
        other => other.map(|()| grade.is_interrupted)?,
    };
    let Diagnosis { example, ran_out, seen, surveyed, causes, .. } = diagnosis;
    let causes = rank::rank(causes, &seen, &Observation::from(&example));
    Ok(Rejection { failure: example, origin, is_breach, causes, surveyed, ran_out, is_interrupted })
}

/// The work so far, of which an interruption loses none.
struct Diagnosis<'a> {
    observer: Observer<'a>,
    suite: &'a Suite,
    origin: Origin,
    example: Failure,
    ran_out: bool,
    seen: Vec<Observation>,
    surveyed: usize,
    causes: Vec<Cause>,
}

impl Diagnosis<'_> {
    fn search(&mut self) -> anyhow::Result<()> {
        if self.causes.is_empty() && self.origin != Origin::SavedFailure {
            let seen = survey::small(&mut self.observer, self.suite.small_cases()?)?;
            self.let_wrong_outrank_slow(&seen)?;
            self.record(seen);
            match self.plain_failure()? {
                Some(plain) => self.examine_broken_program(&plain)?,
                None => self.examine()?,
            }
        }
        self.locate()
    }

    fn record(&mut self, seen: Vec<Observation>) {
        self.surveyed += seen.len();
        self.seen.extend(seen);
    }

    fn let_wrong_outrank_slow(&mut self, seen: &[Observation]) -> anyhow::Result<()> {
        let wrong = seen.iter().find(|seen| seen.has_failed() && !seen.was_stopped());
        if let Some(wrong) = wrong
            && self.origin == Origin::Suite
            && self.example.verdict.is_limit()
            && let Some(failure) = self.observer.runner.failure(&wrong.test)?
            && !failure.verdict.is_limit()
        {
            self.example = failure;
        }
        Ok(())
    }

    /// Only of a program that fails nearly everything. The plain case then says more than a shrunk one.
    fn plain_failure(&mut self) -> anyhow::Result<Option<Failure>> {
        let Some(remark) = remarks::fails_nearly_all(&self.seen) else { return Ok(None) };
        self.causes.push(Cause::Remark(remark));
        match self.example.test.input == self.suite.plain.input {
            true => Ok(Some(self.example.clone())),
            false => self.observer.impatient(Duration::ZERO).failure(&self.suite.plain),
        }
    }

    fn examine_broken_program(&mut self, plain: &Failure) -> anyhow::Result<()> {
        let runner = self.observer.impatient(Duration::ZERO);
        let unread = runner.submission.run_unread(&plain.test.input, runner.rule.stop)?;
        match unread {
            Some(unread)
                if remarks::ignores_input(&plain.run, &unread, &runner.run(&plain.test)?) =>
            {
                self.causes.push(Cause::Remark(Remark::IgnoresInput));
            }
            // Mistakes together can add up to nonsense, and so match any broken program.
            _ => self.detect(1),
        }
        Ok(())
    }

    /// Those that could take the example's place without changing the rank of its verdict.
    fn alike_failures(&self) -> impl Iterator<Item = &Observation> {
        let is_limit = self.example.verdict.is_limit();
        self.seen.iter().filter(move |seen| seen.has_failed() && seen.was_stopped() == is_limit)
    }

    fn examine(&mut self) -> anyhow::Result<()> {
        let are_few = self.alike_failures().count() < FEW_FAILURES;
        if are_few || self.origin == Origin::OwnTest {
            if !self.shrink(None)? {
                return Ok(());
            } else if self.example.test.maps.len() > 1 {
                return self.examine_several_cases();
            }
            self.seen.push(Observation::from(&self.example));
            if are_few && !self.example.verdict.is_limit() && !self.example.test.is_small() {
                let mut large = survey::large(&mut self.observer, self.suite.large_cases()?)?;
                // On these a right program too can be slow.
                large.retain(|seen| !seen.was_stopped());
                self.record(large);
                self.causes
                    .extend(size::find(self.suite.problem, &self.seen).map(Cause::Threshold));
            }
        }
        self.detect(names::MAX_TOGETHER);
        let first = rank::first(&self.causes);
        let is_shown = first.is_none_or(|it| it.is_shown_by(&Observation::from(&self.example)));
        if self.origin == Origin::Suite && !(are_few && is_shown) {
            let causes = std::mem::take(&mut self.causes);
            let shrunk = self.shrink(rank::first(&causes));
            self.causes.extend(causes);
            shrunk?;
        }
        // Waiting for a program that hangs is too dear for what follows.
        if self.example.verdict.is_limit() || self.example.test.maps.len() > 1 {
            return Ok(());
        }
        if self.example.test.is_small() && !self.causes.iter().any(Cause::gives_advice) {
            self.look_nearby()?;
        }
        self.causes.extend(twin::find(&mut self.observer, &self.example.test)?.map(Cause::Twin));
        Ok(())
    }

    fn detect(&mut self, most_names: usize) {
        let (problem, seen) = (self.suite.problem, &self.seen[..]);
        let names = names::find(problem, seen, most_names);
        if names.is_empty() {
            self.causes
                .extend(resemblance::find(problem, seen).into_iter().map(Cause::Resemblance));
        }
        self.causes.extend(names.into_iter().map(Cause::Name));
        self.causes.extend(clues::find(problem, seen).into_iter().map(Cause::Clue));
        self.causes.extend(direction::find(problem, seen).map(Cause::Direction));
    }

    fn look_nearby(&mut self) -> anyhow::Result<()> {
        let (problem, before) = (self.suite.problem, self.seen.len());
        let near = survey::near(&mut self.observer, &self.example.test)?;
        self.record(near);
        let is_known = |clue: &clues::Clue| {
            let is_same = |other: &clues::Clue| other.case_trait.id == clue.case_trait.id;
            self.causes.iter().any(|cause| matches!(cause, Cause::Clue(other) if is_same(other)))
        };
        let clue = clues::find_near(problem, &self.seen[..before], &self.seen[before..])
            .filter(|clue| !is_known(clue));
        self.causes.extend(clue.map(Cause::Clue));
        if !self.causes.iter().any(|cause| matches!(cause, Cause::Direction(_))) {
            self.causes.extend(direction::find(problem, &self.seen).map(Cause::Direction));
        }
        Ok(())
    }

    fn examine_several_cases(&mut self) -> anyhow::Result<()> {
        let Failure { test, verdict, .. } = &self.example;
        // Cases that are each quick enough can simply add up.
        if !verdict.is_limit() || test.is_small() {
            let runner = self.observer.impatient(self.observer.work(test));
            let cases = Test::pack(runner.problem, &test.maps, 1)?;
            let alone = runner.run_all(&cases)?;
            if cases.iter().zip(&alone).all(|(case, run)| runner.verdict(case, run).is_none()) {
                self.causes
                    .extend(remarks::on_cases_that_pass_alone(&self.example).map(Cause::Remark));
            }
        }
        Ok(())
    }

    /// Makes the example a small one of `cause`. It stays as it was, and the result is false, if the
    /// small one does not fail in a proper run.
    fn shrink(&mut self, cause: Option<&Cause>) -> anyhow::Result<bool> {
        let shows = |seen: &Observation| cause.is_none_or(|cause| cause.is_shown_by(seen));
        // One cell shows little, unless that is all that fails.
        let is_trivial = |seen: &Observation| seen.map().size().area() == 1;
        let first = Observation::from(&self.example);
        // Shrinking has little to do from a tiny case, and seldom sticks.
        let order = |seen: &&Observation| {
            (!shows(seen), seen.verdict != first.verdict, is_trivial(seen), seen.test.input.len())
        };
        let starts = self.alike_failures().filter(|_| self.origin == Origin::Suite);
        let starts =
            starts.sorted_by_cached_key(order).take(STARTS).map(|it| it.test.clone()).collect_vec();
        let is_limit = first.was_stopped();
        self.observer.begin(Stage::Shrinking);
        let start = self
            .observer
            .find(&starts, |seen| seen.has_failed() && seen.was_stopped() == is_limit)?;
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
        let Shrunk { test, ran_out } =
            shrink::shrink(&mut self.observer, (&start.test, wrong_case), &fails_alike)?;
        if test.input != first.test.input {
            match self.observer.runner.failure(&test)? {
                Some(failure) if is_limit || !failure.verdict.is_limit() => self.example = failure,
                Some(_) => return Ok(false),
                // With its whole time it answers the smaller input, which is no counterexample.
                None if is_limit => return Ok(false),
                None if std::mem::take(&mut self.observer.may_run_many) => {
                    return self.shrink(cause);
                }
                None => {
                    self.causes.push(Cause::Remark(Remark::Erratic));
                    return Ok(false);
                }
            }
        }
        self.ran_out = ran_out;
        Ok(true)
    }

    /// Adds what the example shows by itself, and what the source and its compiler tell of it.
    fn locate(&mut self) -> anyhow::Result<()> {
        let (runner, Failure { test, run, .. }) = (self.observer.runner, &self.example);
        runner.progress.begin(Stage::Locating, 1);
        let passed = self.seen.iter().filter(|seen| !seen.has_failed()).take(PASSING_CASES);
        let passed = passed.map(|seen| seen.test.input.as_str()).collect_vec();
        let rerun = (self.origin != Origin::SavedFailure).then_some((&test.input[..], &passed[..]));
        let Location { fault, lacks_sanitizers, has_narrow_long, was_refused } =
            runner.submission.locate(run, rerun)?;
        self.causes.extend(remarks::on_run(&self.example, fault.as_ref()).map(Cause::Remark));
        self.causes.extend(fault.map(Cause::Line));
        self.causes.extend(was_refused.then_some(Cause::Refused));
        self.causes.extend(has_narrow_long.then_some(Cause::NarrowLong));
        self.causes.extend(lacks_sanitizers.then_some(Cause::NoSanitizers));
        Ok(())
    }
}
