//! Facts about a town that may mark out a program's failures.

use std::collections::HashSet;

use gridcli::sentence;
use gridcli::suite::{CaseTrait, Guess};

use super::plain::{self, Rules};
use super::{en, ko};
use crate::{Map, Obstacle, Outcome, Stop, Terrain, Weather, Witness};

pub(super) const ALL: &[CaseTrait<Map>] = &[
    CaseTrait {
        id: "must-wait",
        maps: sentence!(MUST_WAIT),
        advice: sentence!(CHECK_MUST_WAIT),
        holds: |map| matters(map, Rules { never_waits: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "must-revisit",
        maps: sentence!(MUST_REVISIT),
        advice: sentence!(CHECK_MUST_REVISIT),
        holds: |map| matches!(witness(map), Some(Witness::Route(stops)) if doubles_back(map, &stops)),
    },
    CaseTrait {
        id: "reaches-99",
        maps: sentence!(REACHES_99),
        advice: sentence!(CHECK_LIMIT),
        holds: |map| matters(map, Rules { leeway: -1, ..Rules::default() }),
    },
    CaseTrait {
        id: "stopped-at-100",
        maps: sentence!(STOPPED_AT_100),
        advice: sentence!(CHECK_LIMIT),
        holds: |map| matters(map, Rules { leeway: 1, ..Rules::default() }),
    },
    CaseTrait {
        id: "last-step-matters",
        maps: sentence!(LAST_STEP_MATTERS),
        advice: sentence!(CHECK_LAST_STEP_MATTERS),
        holds: |map| matters(map, Rules { goal_is_harmless: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "walled-off",
        maps: sentence!(WALLED_OFF),
        advice: sentence!(CHECK_WALLED_OFF),
        holds: |map| is_stopped_by(map, Obstacle::Walls),
    },
    CaseTrait {
        id: "too-hot",
        maps: sentence!(TOO_HOT),
        advice: sentence!(CHECK_TOO_HOT),
        holds: |map| is_stopped_by(map, Obstacle::Heat),
    },
    CaseTrait {
        id: "unreachable",
        maps: sentence!(UNREACHABLE),
        advice: sentence!(CHECK_UNREACHABLE),
        holds: |map| crate::solve(map) == Ok(Outcome::Unreachable),
    },
    CaseTrait {
        id: "slowed-by-heat",
        maps: sentence!(SLOWED_BY_HEAT),
        advice: sentence!(CHECK_SLOWED_BY_HEAT),
        holds: |map| {
            let mild =
                Map { rates: Weather { heating: 0, ..map.weather() }.rates(), ..map.clone() };
            let outcome = crate::solve(map);
            matches!(outcome, Ok(Outcome::Time(_))) && outcome != crate::solve(&mild)
        },
    },
    CaseTrait {
        id: "route-through-shelter",
        maps: sentence!(ROUTE_THROUGH_SHELTER),
        advice: sentence!(CHECK_ROUTE_THROUGH_SHELTER),
        holds: |map| {
            let is_shelter = |stop: &Stop| map.terrain(stop.cell) == Some(Terrain::Indoors);
            matches!(witness(map), Some(Witness::Route(stops)) if stops.iter().skip(1).any(is_shelter))
        },
    },
    CaseTrait {
        id: "start-and-goal-in-one-row",
        maps: sentence!(START_AND_GOAL_IN_ONE_ROW),
        advice: sentence!(CHECK_START_AND_GOAL_IN_ONE_ROW),
        holds: |map| map.start().y == map.goal().y,
    },
    CaseTrait {
        id: "start-past-first-column",
        maps: sentence!(START_PAST_FIRST_COLUMN),
        advice: sentence!(CHECK_FIRST_STATE),
        holds: |map| map.start().x > 0,
    },
    CaseTrait {
        id: "start-past-first-row",
        maps: sentence!(START_PAST_FIRST_ROW),
        advice: sentence!(CHECK_FIRST_STATE),
        holds: |map| map.start().y > 0,
    },
];

/// Whether these rules give another answer than the right ones.
pub(super) fn matters(map: &Map, rules: Rules) -> bool {
    crate::solve(map).is_ok_and(|outcome| plain::guess(map, &rules) != Guess::exactly(outcome))
}

fn witness(map: &Map) -> Option<Witness> {
    crate::explain(map).ok().map(|found| found.witness)
}

fn is_stopped_by(map: &Map, cause: Obstacle) -> bool {
    matches!(witness(map), Some(Witness::Region { obstacle, .. }) if obstacle == cause)
}

fn doubles_back(map: &Map, stops: &[Stop]) -> bool {
    let mut seen = HashSet::new();
    let mut outdoors =
        stops.iter().filter(|stop| map.terrain(stop.cell) == Some(Terrain::Outdoors));
    outdoors.any(|stop| !seen.insert(stop.cell))
}
