//! Runs a failing program on many more cases, to collect evidence for the detectors.

use std::collections::HashSet;

use itertools::Itertools;

use super::detectors::{names, remarks};
use super::observation::Observation;
use super::observer::Observer;
use crate::judge::run::Result;
use crate::suite::{AnyMap, ProblemSpec, Reshape, Rng, Test};

/// How many runs are made between two checks of the budget.
const RUNS_PER_ROUND: usize = 20;
/// The fewest cases to try before stopping early. With fewer, a second mistake could be missed.
const ENOUGH_CASES: usize = 240;
const NEAR_CASES: usize = 600;
/// The maps in one generation. Those that fail become parents of the next generation.
const NEAR_GENERATION: usize = 100;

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
        let count = observer.cases_for(RUNS_PER_ROUND).max(seen.len().min(ENOUGH_CASES / 2));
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
    for round in cases.chunks(round) {
        if !observer.has_spent() {
            seen.extend(observer.observe(round)?);
        }
    }
    Ok(seen)
}

/// Runs the program on random small changes to the `failing` map. Even a rare bug shows often among
/// those.
pub(super) fn near(observer: &mut Observer<'_>, failing: &Test) -> Result<Vec<Observation>> {
    observer.allow(0.15);
    let (problem, rng) = (observer.runner.problem, &mut Rng::new(1));
    let mut parents = vec![failing.maps[0].clone()];
    let (mut seen, mut tried) = (Vec::new(), HashSet::from([failing.input.clone()]));
    while seen.len() < NEAR_CASES && !observer.has_spent() {
        let children = (0..4 * NEAR_GENERATION).filter_map(|_| {
            let parent = parents[rng.within(0..parents.len())].clone();
            let map =
                (0..rng.within(1..=3)).try_fold(parent, |map, _| change(problem, &map, rng))?;
            Test::new(problem, vec![map]).ok()
        });
        let children = children.filter(|test| test.is_small() && tried.insert(test.input.clone()));
        let count = NEAR_GENERATION.min(observer.cases_for(2 * RUNS_PER_ROUND));
        let generation = observer.observe(&children.take(count).collect_vec())?;
        if generation.is_empty() {
            break;
        }
        parents.extend(generation.iter().filter(|it| it.has_failed()).map(|it| it.map().clone()));
        seen.extend(generation);
    }
    Ok(seen)
}

fn change(problem: &ProblemSpec, map: &AnyMap, rng: &mut Rng) -> Option<AnyMap> {
    let (cell, same) = (rng.cell(map.size()), Reshape::none(map.size()));
    let reshape = match rng.within(0..12) {
        0 => same.without_columns(cell.x..cell.x + 1),
        1 => same.without_rows(cell.y..cell.y + 1),
        2 => same.repeating_column(cell.x),
        3 => same.repeating_row(cell.y),
        4 => same.mirrored(),
        5 => same.upside_down(),
        6 | 7 => same.transposed(),
        _ => {
            let mut edits = map.edits(cell);
            rng.shuffle(&mut edits);
            return edits.pop().map(|(_, map)| map);
        }
    };
    problem.reshaped(map, &reshape)
}
