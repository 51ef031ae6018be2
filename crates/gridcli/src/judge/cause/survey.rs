//! Runs a failing program on many more cases, to collect evidence for the detectors.

use super::detectors::{names, remarks};
use super::observation::Observation;
use super::observer::{CASES_PER_RUN, Observer};
use crate::judge::run::Result;
use crate::suite::Test;

/// How many runs are made between two checks of the budget.
const RUNS_PER_ROUND: usize = 20;
/// The fewest cases to try before stopping early. With fewer, a second mistake could be missed.
const ENOUGH_CASES: usize = 240;

/// Runs the program on small `cases`. It stops early once one known mistake explains every answer,
/// or once nearly every answer is wrong.
pub(super) fn small(observer: &mut Observer<'_>, cases: &[Test]) -> Result<Vec<Observation>> {
    let (first, mut rest) = cases.split_at(cases.len().min(RUNS_PER_ROUND));
    let mut seen = observer.calibrate(first)?;
    observer.allow(0.45);
    let needs_more = |observer: &Observer<'_>, seen: &[Observation]| match seen.len() {
        _ if seen.iter().all(|seen| seen.answer.is_none()) => false,
        ..ENOUGH_CASES => !observer.has_overspent(),
        _ => {
            !observer.has_spent()
                && remarks::fails_nearly_all(seen).is_none()
                && names::find(observer.runner.problem, seen, 1).is_empty()
        }
    };
    while !rest.is_empty() && needs_more(observer, &seen) {
        let per_run = if observer.may_share_files { CASES_PER_RUN } else { 1 };
        let count = (RUNS_PER_ROUND * per_run).max(seen.len().min(ENOUGH_CASES / 2));
        let round = rest.split_off(..count.min(rest.len())).unwrap_or_default();
        seen.extend(observer.observe(round)?);
    }
    Ok(seen)
}

pub(super) fn large(observer: &mut Observer<'_>, cases: &[Test]) -> Result<Vec<Observation>> {
    observer.allow(0.3);
    let mut seen = Vec::new();
    // In a slow language, one large case can take a tenth of the budget.
    let most = cases.iter().map(|case| observer.runner.work(case)).max().unwrap_or_default();
    let round = (observer.budget().div_duration_f64(most) as usize / 10).clamp(2, RUNS_PER_ROUND);
    let mut rounds = cases.chunks(round);
    while let Some(round) = rounds.next().filter(|_| !observer.has_spent()) {
        seen.extend(observer.observe(round)?);
    }
    Ok(seen)
}
