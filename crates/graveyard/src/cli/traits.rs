//! Facts about a graveyard that may mark out a program's failures.

use std::iter::successors;

use gridcli::sentence;
use gridcli::suite::{CaseTrait, Guess};
use gridio::Cell;

use super::plain::{self, Rules, When};
use super::shrink::{assemble, sides};
use super::{en, ko};
use crate::{Hole, Map, Outcome};

pub(super) const ALL: &[CaseTrait<Map>] = &[
    CaseTrait {
        id: "one-cell",
        maps: sentence!(ONE_CELL),
        advice: sentence!(CHECK_ONE_CELL),
        holds: |map| map.size().area() == 1,
    },
    CaseTrait {
        id: "better-beyond-exit",
        maps: sentence!(BETTER_BEYOND_EXIT),
        advice: sentence!(CHECK_BETTER_BEYOND_EXIT),
        holds: |map| matters(map, Rules { walks_on_from_exit: When::Always, ..Rules::default() }),
    },
    CaseTrait {
        id: "cycle-out-of-reach",
        maps: sentence!(CYCLE_OUT_OF_REACH),
        advice: sentence!(CHECK_CYCLE_OUT_OF_REACH),
        holds: |map| matters(map, Rules { relaxes_unreached: When::Always, ..Rules::default() }),
    },
    CaseTrait {
        id: "hole-in-the-way",
        maps: sentence!(HOLE_IN_THE_WAY),
        advice: sentence!(CHECK_HOLE_IN_THE_WAY),
        holds: |map| matters(map, Rules { walks_off_holes: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "never-and-cut-off",
        maps: sentence!(NEVER_AND_CUT_OFF),
        advice: sentence!(CHECK_NEVER_AND_CUT_OFF),
        holds: |map| matters(map, Rules { impossible_comes_first: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "cycle-misses-exit",
        maps: sentence!(CYCLE_MISSES_EXIT),
        advice: sentence!(CHECK_CYCLE_MISSES_EXIT),
        holds: |map| matters(map, Rules { cycle_must_reach_exit: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "steep-cycle",
        maps: sentence!(STEEP_CYCLE),
        advice: sentence!(CHECK_STEEP_CYCLE),
        holds: |map| plain::may_overflow(map) && is(map, Outcome::Never),
    },
    CaseTrait {
        id: "zero-cycle",
        maps: sentence!(ZERO_CYCLE),
        advice: sentence!(CHECK_ZERO_CYCLE),
        holds: has_zero_cycle,
    },
    CaseTrait {
        id: "hole-to-itself",
        maps: sentence!(HOLE_TO_ITSELF),
        advice: sentence!(CHECK_HOLE_TO_ITSELF),
        holds: |map| holes(map, true).any(|hole| hole.to == hole.from),
    },
    CaseTrait {
        id: "hole-loop",
        maps: sentence!(HOLE_LOOP),
        advice: sentence!(CHECK_HOLE_LOOP),
        holds: has_hole_loop,
    },
    CaseTrait {
        id: "hole-to-hole",
        maps: sentence!(HOLE_TO_HOLE),
        advice: sentence!(CHECK_HOLE_TO_HOLE),
        holds: |map| map.holes().iter().any(|hole| map.has_hole(hole.to)),
    },
    CaseTrait {
        id: "hole-to-exit",
        maps: sentence!(HOLE_TO_EXIT),
        advice: sentence!(CHECK_HOLE_TO_EXIT),
        holds: |map| holes(map, true).any(|hole| hole.to == map.exit()),
    },
    CaseTrait {
        id: "hole-to-entrance",
        maps: sentence!(HOLE_TO_ENTRANCE),
        advice: sentence!(CHECK_HOLE_TO_ENTRANCE),
        holds: |map| holes(map, true).any(|hole| hole.to == map.entrance()),
    },
    CaseTrait {
        id: "past-out-of-reach",
        maps: sentence!(PAST_OUT_OF_REACH),
        advice: sentence!(CHECK_CYCLE_OUT_OF_REACH),
        holds: |map| !is(map, Outcome::Never) && holes(map, false).any(|hole| hole.time < 0),
    },
    CaseTrait {
        id: "answer-negative",
        maps: sentence!(ANSWER_NEGATIVE),
        advice: sentence!(CHECK_ANSWER_NEGATIVE),
        holds: |map| matches!(crate::solve(map), Ok(Outcome::Time(..0))),
    },
    CaseTrait {
        id: "never",
        maps: sentence!(NEVER),
        advice: sentence!(CHECK_NEVER),
        holds: |map| is(map, Outcome::Never),
    },
    CaseTrait {
        id: "impossible",
        maps: sentence!(IMPOSSIBLE),
        advice: sentence!(CHECK_IMPOSSIBLE),
        holds: |map| is(map, Outcome::Impossible),
    },
    CaseTrait {
        id: "gravestone-in-the-way",
        maps: sentence!(GRAVESTONE_IN_THE_WAY),
        advice: sentence!(CHECK_GRAVESTONE_IN_THE_WAY),
        holds: |map| {
            let cleared = assemble(sides(map), [], map.holes().iter().copied());
            cleared.is_some_and(|cleared| crate::solve(&cleared) != crate::solve(map))
        },
    },
    CaseTrait {
        id: "route-through-hole",
        maps: sentence!(ROUTE_THROUGH_HOLE),
        advice: sentence!(CHECK_ROUTE_THROUGH_HOLE),
        holds: |map| route(map).into_iter().any(|cell| map.has_hole(cell)),
    },
    CaseTrait {
        id: "route-through-every-cell",
        maps: sentence!(ROUTE_THROUGH_EVERY_CELL),
        advice: sentence!(CHECK_ROUNDS),
        holds: |map| route(map).len() == map.size().area(),
    },
    CaseTrait {
        id: "winding-route",
        maps: sentence!(WINDING_ROUTE),
        advice: sentence!(CHECK_ROUNDS),
        holds: |map| route(map).len() >= (map.size().width() + map.size().height()) as usize,
    },
];

/// The cells of a quickest route, or none.
pub(super) fn route(map: &Map) -> Vec<Cell> {
    crate::explain(map).ok().and_then(|found| found.route().map(Vec::from)).unwrap_or_default()
}

fn is(map: &Map, outcome: Outcome) -> bool {
    crate::solve(map) == Ok(outcome)
}

/// Whether these rules give another answer than the right ones.
pub(super) fn matters(map: &Map, rules: Rules) -> bool {
    crate::solve(map).is_ok_and(|outcome| plain::guess(map, &rules) != Guess::exactly(outcome))
}

/// The holes that are in reach, or else those that are not.
fn holes(map: &Map, are_in_reach: bool) -> impl Iterator<Item = &Hole> {
    let mut edges = plain::edges(map, &Rules::default());
    edges.retain(|edge| edge.from != map.size().index(map.exit()));
    let reached = plain::spread(map, &edges, 0, |edge| (edge.from, edge.to));
    map.holes().iter().filter(move |hole| reached[map.size().index(hole.from)] == are_in_reach)
}

fn has_hole_loop(map: &Map) -> bool {
    let size = map.size();
    let mut below = vec![None; size.area()];
    map.holes().iter().for_each(|hole| below[size.index(hole.from)] = Some(hole.to));
    let fall = |hole: &Hole| successors(Some(hole.to), |&cell| below[size.index(cell)]);
    holes(map, true).any(|hole| fall(hole).nth(map.holes().len()).is_some())
}

fn has_zero_cycle(map: &Map) -> bool {
    let shaved = plain::guess(map, &Rules { shaves_edges: true, ..Rules::default() });
    shaved == Guess::exactly(Outcome::Never) && !is(map, Outcome::Never)
}
