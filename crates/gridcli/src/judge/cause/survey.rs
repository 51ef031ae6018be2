//! Seeing what a failing program makes of many single cases. Clues and names are drawn from it.

use std::time::Duration;

use super::budget::Spending;
use super::remarks;
use crate::judge::Stage;
use crate::judge::grade::{Runner, Verdict};
use crate::judge::run::{End, Run};
use crate::suite::{AnyMap, Guess, Test};

/// A survey usually stops at this budget, so a slow language is tried on fewer cases. They are
/// ordered so that those few are still varied.
const USUAL_BUDGET: Duration = Duration::from_secs(12);
/// The first [`NEEDED_CASES`] get more, because no mistake can be named without them.
const MAX_BUDGET: Duration = Duration::from_secs(40);
const NEEDED_CASES: usize = 400;
/// So many runs are started together, between two looks at the budget. The first so many cases run
/// alone, to learn whether many can share a run.
const RUNS_PER_ROUND: usize = 20;
/// Failures that are repeated, to learn whether runs at the same time disturb each other.
const REPEATED_FAILURES: usize = 5;
/// Few enough to a run that most runs escape a fault that crashes on one case in fifty.
const CASES_PER_RUN: usize = 20;

/// How one case went.
#[derive(Clone)]
pub(super) struct Observation<'a> {
    pub case: &'a Test,
    /// `None` if it passed.
    pub verdict: Option<Verdict>,
    /// What it printed, if it ended normally and that was one word.
    pub answer: Option<Vec<u8>>,
}

impl<'a> Observation<'a> {
    pub fn new(runner: Runner<'_>, case: &'a Test, run: &Run) -> Self {
        let answer = answers(run, 1).and_then(|mut answers| answers.pop());
        Self { case, verdict: runner.verdict(case, run), answer }
    }

    pub fn map(&self) -> &'a AnyMap {
        &self.case.maps[0]
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.is_some()
    }

    /// Whether the program did as `guess` says.
    pub fn matches(&self, guess: &Guess) -> bool {
        match (&self.answer, self.verdict) {
            (Some(answer), _) => guess.allows(answer),
            (None, Some(Verdict::WrongAnswer)) => false,
            (None, _) => *guess == Guess::NoAnswer,
        }
    }

    /// Whether `guess` could be the right answer.
    pub fn is_right(&self, guess: &Guess) -> bool {
        guess.allows(self.case.answers[0].as_bytes())
    }
}

/// The words of a run that ended normally with `count` of them.
fn answers(run: &Run, count: usize) -> Option<Vec<Vec<u8>>> {
    let is_whole = run.end == End::Normal && run.tokens().count() == count;
    is_whole.then(|| run.tokens().map(Vec::from).collect())
}

/// Observes as many of `cases` as the budget allows, or none if the results cannot be trusted.
pub(super) fn survey<'a>(
    runner: Runner<'_>,
    cases: &'a [Test],
) -> anyhow::Result<Vec<Observation<'a>>> {
    runner.progress.begin(Stage::Surveying, cases.len());
    let mut survey =
        Survey { runner, seen: Vec::new(), spending: Spending::default(), may_run_many: false };
    let (first, rest) = cases.split_at(cases.len().min(RUNS_PER_ROUND));
    survey.observe_alone(first)?;
    while !survey.failures_repeat()? {
        survey.seen.clear();
        if survey.runner.jobs == 1 {
            return Ok(survey.seen);
        }
        survey.runner.jobs = 1;
        survey.observe_alone(first)?;
    }
    if survey.seen.iter().any(|seen| seen.answer.is_some()) {
        survey.may_run_many = survey.quick_runs_agree(first)?;
        let cases_per_run = if survey.can_share_runs()? { CASES_PER_RUN } else { 1 };
        for round in rest.chunks(RUNS_PER_ROUND * cases_per_run) {
            if survey.is_spent() {
                break;
            } else if cases_per_run == 1 {
                survey.observe_alone(round)?;
            } else {
                survey.observe_together(round)?;
            }
        }
    }
    Ok(survey.seen)
}

struct Survey<'r, 'a> {
    runner: Runner<'r>,
    seen: Vec<Observation<'a>>,
    spending: Spending,
    may_run_many: bool,
}

impl<'a> Survey<'_, 'a> {
    fn is_spent(&self) -> bool {
        if self.seen.len() < NEEDED_CASES {
            return self.spending.exceeds(MAX_BUDGET);
        }
        // More cases would say no more about a program that fails nearly all of them.
        self.spending.exceeds(USUAL_BUDGET) || remarks::fails_nearly_all(&self.seen).is_some()
    }

    fn run_all(&mut self, tests: &[Test]) -> anyhow::Result<Vec<Run>> {
        let mut runs = if self.may_run_many { self.runner.run_many(tests)? } else { Vec::new() };
        runs.extend(self.runner.run_all(&tests[runs.len()..])?);
        tests
            .iter()
            .zip(&runs)
            .for_each(|(test, run)| self.spending.charge(self.runner, test, run));
        Ok(runs)
    }

    fn observe_alone(&mut self, cases: &'a [Test]) -> anyhow::Result<()> {
        let runs = self.run_all(cases)?;
        self.seen.extend(
            cases.iter().zip(&runs).map(|(case, run)| Observation::new(self.runner, case, run)),
        );
        Ok(())
    }

    fn observe_together(&mut self, cases: &'a [Test]) -> anyhow::Result<()> {
        let maps: Vec<_> = cases.iter().map(|case| case.maps[0].clone()).collect();
        let runs = self.run_all(&Test::pack(self.runner.problem, &maps, CASES_PER_RUN)?)?;
        for (cases, run) in cases.chunks(CASES_PER_RUN).zip(runs) {
            match answers(&run, cases.len()) {
                Some(answers) => {
                    self.seen.extend(cases.iter().zip(answers).map(|(case, answer)| {
                        let is_wrong = case.answers[0].as_bytes() != answer;
                        let verdict = is_wrong.then_some(Verdict::WrongAnswer);
                        Observation { case, verdict, answer: Some(answer) }
                    }))
                }
                // Going on to only the files that were answered would hide failures.
                None if self.is_spent() => break,
                // Only runs of their own can tell which cases are to blame.
                None => self.observe_alone(cases)?,
            }
        }
        Ok(())
    }

    /// Time-outs are left out, since waiting for them again takes long.
    fn failures_repeat(&self) -> anyhow::Result<bool> {
        let is_quick =
            |seen: &&Observation<'_>| seen.verdict.is_some_and(|verdict| !verdict.is_limit());
        for failed in self.seen.iter().filter(is_quick).take(REPEATED_FAILURES) {
            if self.runner.failure(failed.case)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the `cases` so far go the same way under [`Runner::run_many`].
    fn quick_runs_agree(&self, cases: &'a [Test]) -> anyhow::Result<bool> {
        let runs = self.runner.run_many(cases)?;
        let agrees = |(seen, run): (&Observation<'a>, &Run)| {
            let quick = Observation::new(self.runner, seen.case, run);
            (quick.verdict, &quick.answer) == (seen.verdict, &seen.answer)
        };
        Ok(runs.len() == cases.len() && self.seen.iter().zip(&runs).all(agrees))
    }

    /// Whether the cases so far get the same answers in one file as they did alone.
    fn can_share_runs(&self) -> anyhow::Result<bool> {
        let problem = self.runner.problem;
        if problem.contest.cases_per_file == 1 {
            return Ok(false);
        }
        let answered =
            self.seen.iter().filter_map(|seen| Some((seen.map().clone(), seen.answer.clone()?)));
        let (maps, alone): (Vec<_>, Vec<_>) = answered.unzip();
        Ok(answers(&self.runner.run(&Test::new(problem, maps)?)?, alone.len()) == Some(alone))
    }
}
