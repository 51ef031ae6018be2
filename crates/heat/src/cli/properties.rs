//! Facts about a town that can explain which maps a program fails.

use std::collections::HashSet;

use gridcli::suite::{Guess, Property};

use super::catalogue::*;
use super::mutant::{self, Rules};
use crate::{Cell, Map, Obstacle, Outcome, Terrain, Weather, Witness};

pub(super) fn all() -> Vec<Property> {
    let property = Property::new::<Map>;
    vec![
        property("must-wait", MUST_WAIT, CHECK_MUST_WAIT, |map| {
            changes_answer(map, Rules { never_waits: true, ..Rules::default() })
        }),
        property("must-revisit", MUST_REVISIT, CHECK_MUST_REVISIT, doubles_back),
        property("reaches-99", REACHES_99, CHECK_LIMIT, |map| {
            changes_answer(map, Rules { leeway: -1, ..Rules::default() })
        }),
        property("stopped-at-100", STOPPED_AT_100, CHECK_LIMIT, |map| {
            changes_answer(map, Rules { leeway: 1, ..Rules::default() })
        }),
        property("last-step-matters", LAST_STEP_MATTERS, CHECK_LAST_STEP_MATTERS, |map| {
            changes_answer(map, Rules { goal_is_harmless: true, ..Rules::default() })
        }),
        property("walled-off", WALLED_OFF, CHECK_WALLED_OFF, |map| {
            is_stopped_by(map, Obstacle::Walls)
        }),
        property("too-hot", TOO_HOT, CHECK_TOO_HOT, |map| is_stopped_by(map, Obstacle::Heat)),
        property("unreachable", UNREACHABLE, CHECK_UNREACHABLE, |map| {
            crate::solve(map) == Ok(Outcome::Unreachable)
        }),
        property("slowed-by-heat", SLOWED_BY_HEAT, CHECK_SLOWED_BY_HEAT, |map| {
            let mild =
                Map { rates: Weather { heating: 0, ..map.weather() }.rates(), ..map.clone() };
            let outcome = crate::solve(map);
            matches!(outcome, Ok(Outcome::Time(_))) && outcome != crate::solve(&mild)
        }),
        property("route-through-shelter", ROUTE_THROUGH_SHELTER, CHECK_SHELTER, |map| {
            route(map).into_iter().skip(1).any(|cell| map.terrain(cell) == Some(Terrain::Indoors))
        }),
        property("start-and-goal-in-one-row", ENDS_IN_ONE_ROW, CHECK_ONE_ROW, |map| {
            map.start().y == map.goal().y
        }),
        property("start-past-first-column", START_PAST_FIRST_COLUMN, CHECK_FIRST_STATE, |map| {
            map.start().x > 0
        }),
        property("start-past-first-row", START_PAST_FIRST_ROW, CHECK_FIRST_STATE, |map| {
            map.start().y > 0
        }),
    ]
}

/// Whether these rules give another answer than the right ones.
pub(super) fn changes_answer(map: &Map, rules: Rules) -> bool {
    crate::solve(map).is_ok_and(|outcome| mutant::guess(map, &rules) != Guess::exactly(outcome))
}

/// The cells of a quickest route, or none.
fn route(map: &Map) -> Vec<Cell> {
    crate::explain(map).ok().and_then(|found| found.route()).unwrap_or_default()
}

fn is_stopped_by(map: &Map, cause: Obstacle) -> bool {
    let witness = crate::explain(map).map(|found| found.witness);
    matches!(witness, Ok(Witness::Region { obstacle, .. }) if obstacle == cause)
}

fn doubles_back(map: &Map) -> bool {
    let mut seen = HashSet::new();
    route(map).into_iter().any(|it| map.terrain(it) == Some(Terrain::Outdoors) && !seen.insert(it))
}
