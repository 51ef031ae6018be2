//! Breadth-first search over cell and discomfort, with a switch for each known mistake.

use std::collections::{HashSet, VecDeque};

use gridcli::suite::{Guess, STEPS, Step, Typo, orders};
use gridio::Cell;

use crate::{Map, Outcome, Terrain};

const STAY: Step = (0, 0);

/// The default gives the right answer. Each switch adds a bug, which `mistakes.rs` names.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub(super) starts_at_column: bool,
    pub(super) goal_is_harmless: bool,
    pub(super) has_no_floor: bool,
    /// With no floor at 0: whether the search runs for ever when the goal is out of reach.
    pub(super) may_never_end: bool,
    pub(super) cools_at_once: bool,
    pub(super) swaps_rates: bool,
    /// This is added to the discomfort limit of 100.
    pub(super) leeway: i64,
    pub(super) never_waits: bool,
    /// Whether a rest, once begun, lasts until discomfort is 0.
    pub(super) rests_fully: bool,
    /// With `rests_fully`: whether a rest is forced on every indoor cell.
    pub(super) always_rests: bool,
    pub(super) waits_first: bool,
    /// Which of the 24 orders the steps are tried in.
    pub(super) order: usize,
    pub(super) visits_once: bool,
    /// Whether a cell is marked as visited even by a step that overheats.
    pub(super) marks_too_early: bool,
    pub(super) never_returns_to_start: bool,
    pub(super) typo: Typo,
}

pub(super) fn guess(map: &Map, rules: &Rules) -> Guess {
    match outcome(map, rules) {
        Outcome::Unreachable if rules.may_never_end => Guess::NoAnswer,
        outcome => Guess::exactly(outcome),
    }
}

fn outcome(map: &Map, rules: &Rules) -> Outcome {
    let limit = 100 + rules.leeway;
    let mut moves = orders(STEPS, rules.order).to_vec();
    if !rules.never_waits {
        moves.insert(if rules.waits_first { 0 } else { STEPS.len() }, STAY);
    }
    let initial = if rules.starts_at_column { map.start().x.into() } else { 0 };
    let grid = rules.typo.extent(map.size());
    let mut least = vec![limit; grid.area()];
    least[grid.index(map.start())] = initial;
    let mut entered = HashSet::from([map.start()]);
    let mut queue = VecDeque::from([(map.start(), initial, 0, false)]);
    while let Some((from, before, time, is_resting)) = queue.pop_front() {
        let is_indoors = map.terrain(from) == Some(Terrain::Indoors);
        let must_rest = is_resting || (rules.always_rests && is_indoors && before > 0);
        let moves = if must_rest { &[STAY][..] } else { &moves };
        for to in moves.iter().filter_map(|&step| rules.typo.step(map.size(), from, step)) {
            if map.terrain(to) == Some(Terrain::Wall)
                || (rules.never_returns_to_start && to == map.start())
            {
                continue;
            }
            let after = after(map, rules, to, before);
            let uses_up_cell = rules.visits_once && (after < limit || rules.marks_too_early);
            if to != from && uses_up_cell && !entered.insert(to) {
                continue;
            }
            if to == map.goal() && (after < limit || rules.goal_is_harmless) {
                return Outcome::Time(time + 1);
            }
            let least = &mut least[grid.index(to)];
            if rules.rests_fully && is_indoors && to == from && after > 0 {
                queue.push_back((to, after, time + 1, true));
            } else if after < *least {
                *least = after;
                queue.push_back((to, after, time + 1, false));
            }
        }
    }
    Outcome::Unreachable
}

/// The discomfort after a second on `cell`.
fn after(map: &Map, rules: &Rules, cell: Cell, before: i64) -> i64 {
    let mut rates = [map.weather().cooling, map.weather().heating].map(i64::from);
    if rules.swaps_rates {
        rates.reverse();
    }
    let [cooling, heating] = rates;
    // Even with no floor at 0, going lower than this cannot help, so the search stays finite.
    let floor = if rules.has_no_floor { -heating * map.size().area() as i64 } else { 0 };
    match map.terrain(cell) {
        Some(Terrain::Indoors) if rules.cools_at_once => 0,
        Some(Terrain::Indoors) => (before - cooling).max(floor),
        _ => before + heating,
    }
}
