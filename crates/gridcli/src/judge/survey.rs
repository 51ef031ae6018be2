//! Seeing what a failing program makes of many single cases. Clues and names are drawn from it.

use std::time::{Duration, Instant};

use super::runner::{End, Run, Runner, Verdict};
use super::{Stage, parallel};
use crate::suite::{AnyMap, Test};

/// A survey usually stops after this long, so a slow program is tried on fewer cases. They are
/// ordered so that those few are still varied.
const USUAL_TIME: Duration = Duration::from_secs(5);
/// The first [`NEEDED_CASES`] get longer, because no mistake can be named without them.
const MAX_TIME: Duration = Duration::from_secs(40);
const NEEDED_CASES: usize = 200;
/// Cases that run alone, to learn whether many can share a run.
const FIRST_CASES: usize = 40;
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
    pub fn new(case: &'a Test, run: &Run) -> Self {
        let answer = answers(run, 1).and_then(|mut answers| answers.pop());
        Self { case, verdict: run.verdict(case), answer }
    }

    pub fn map(&self) -> &'a AnyMap {
        &self.case.maps[0]
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.is_some()
    }
}

/// The words of a run that ended normally with `count` of them.
fn answers(run: &Run, count: usize) -> Option<Vec<Vec<u8>>> {
    let is_whole = run.end == End::Normal && run.tokens().count() == count;
    is_whole.then(|| run.tokens().map(Vec::from).collect())
}

/// Observes as many of `cases` as time allows, or none if the results cannot be trusted.
pub(super) fn survey<'a>(
    mut runner: Runner<'_>,
    cases: &'a [Test],
) -> anyhow::Result<Vec<Observation<'a>>> {
    runner.progress.begin(Stage::Surveying, cases.len());
    let started = Instant::now();
    let deadline = started + MAX_TIME;
    let (first, rest) = cases.split_at(cases.len().min(FIRST_CASES));
    let mut seen = observe(runner, first, 1, deadline)?;
    while !failures_repeat(runner, &seen)? {
        if runner.settings.jobs == 1 {
            return Ok(Vec::new());
        }
        runner.settings.jobs = 1;
        seen = observe(runner, first, 1, deadline)?;
    }
    let answered: Vec<_> = seen.iter().filter(|seen| seen.answer.is_some()).collect();
    if answered.is_empty() {
        return Ok(seen);
    }
    let can_share = runner.problem.contest.cases_per_file > 1
        && answers_alike_together(runner, &answered[..answered.len().min(CASES_PER_RUN)])?;
    let cases_per_run = if can_share { CASES_PER_RUN } else { 1 };
    let (needed, further) = rest.split_at(rest.len().min(NEEDED_CASES - FIRST_CASES));
    seen.extend(observe(runner, needed, cases_per_run, deadline)?);
    seen.extend(observe(runner, further, cases_per_run, started + USUAL_TIME)?);
    Ok(seen)
}

fn failures_repeat(runner: Runner<'_>, seen: &[Observation<'_>]) -> anyhow::Result<bool> {
    for failed in seen.iter().filter(|seen| seen.has_failed()).take(REPEATED_FAILURES) {
        if runner.failure(failed.case)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn answers_alike_together(runner: Runner<'_>, alone: &[&Observation<'_>]) -> anyhow::Result<bool> {
    let together =
        Test::new(runner.problem, alone.iter().map(|seen| seen.map().clone()).collect())?;
    let expected = alone.iter().map(|seen| seen.answer.clone()).collect();
    Ok(answers(&runner.run(&together)?, alone.len()) == expected)
}

fn observe<'a>(
    runner: Runner<'_>,
    cases: &'a [Test],
    cases_per_run: usize,
    deadline: Instant,
) -> anyhow::Result<Vec<Observation<'a>>> {
    let observe_file = |&cases: &&'a [Test]| {
        if Instant::now() > deadline {
            return Ok(Vec::new());
        }
        let alone = |case| Ok(Observation::new(case, &runner.run(case)?));
        if let [case] = cases {
            return Ok(vec![alone(case)?]);
        }
        let file =
            Test::new(runner.problem, cases.iter().map(|case| case.maps[0].clone()).collect())?;
        let run = runner.run(&file)?;
        let Some(answers) = answers(&run, cases.len()) else {
            // Only runs of their own can tell which cases are to blame.
            let in_time = cases.iter().take_while(|_| Instant::now() < deadline);
            return in_time.map(alone).collect();
        };
        let compare = |(case, answer): (&'a Test, Vec<u8>)| {
            let verdict = (case.answers[0].as_bytes() != answer).then_some(Verdict::WrongAnswer);
            Observation { case, verdict, answer: Some(answer) }
        };
        Ok(cases.iter().zip(answers).map(compare).collect())
    };
    let files: Vec<_> = cases.chunks(cases_per_run).collect();
    let seen = parallel::map_until(runner.settings.jobs, &files, observe_file, Vec::is_empty)?;
    Ok(seen.into_iter().flatten().collect())
}
