//! Facts about a graveyard that can explain which maps a program fails.

use std::iter::successors;

use gridcli::suite::{Guess, Property};
use gridio::Cell;

use super::catalogue::*;
use super::mutant::{self, Rules, When};
use super::test_case::assemble;
use crate::{Hole, Map, Outcome};

pub(super) fn all() -> Vec<Property> {
    let property = Property::new::<Map>;
    vec![
        property("one-cell", ONE_CELL, CHECK_ONE_CELL, |map| map.size().area() == 1),
        property("better-beyond-exit", BETTER_BEYOND_EXIT, CHECK_BETTER_BEYOND_EXIT, |map| {
            changes_answer(map, Rules { walks_on_from_exit: When::Always, ..Rules::default() })
        }),
        property("cycle-out-of-reach", CYCLE_OUT_OF_REACH, CHECK_CYCLE_OUT_OF_REACH, |map| {
            changes_answer(map, Rules { relaxes_unreached: When::Always, ..Rules::default() })
        }),
        property("hole-in-the-way", HOLE_IN_THE_WAY, CHECK_HOLE_IN_THE_WAY, |map| {
            changes_answer(map, Rules { walks_off_holes: true, ..Rules::default() })
        }),
        property("never-and-cut-off", NEVER_AND_CUT_OFF, CHECK_NEVER_AND_CUT_OFF, |map| {
            changes_answer(map, Rules { impossible_comes_first: true, ..Rules::default() })
        }),
        property("cycle-misses-exit", CYCLE_MISSES_EXIT, CHECK_CYCLE_MISSES_EXIT, |map| {
            changes_answer(map, Rules { cycle_must_reach_exit: true, ..Rules::default() })
        }),
        property("steep-cycle", STEEP_CYCLE, CHECK_STEEP_CYCLE, |map| {
            mutant::may_overflow(map) && is(map, Outcome::Never)
        }),
        property("zero-cycle", ZERO_CYCLE, CHECK_ZERO_CYCLE, has_zero_cycle),
        property("hole-to-itself", HOLE_TO_ITSELF, CHECK_HOLE_TO_ITSELF, |map| {
            holes(map, true).any(|hole| hole.to == hole.from)
        }),
        property("hole-loop", HOLE_LOOP, CHECK_HOLE_LOOP, has_hole_loop),
        property("hole-to-hole", HOLE_TO_HOLE, CHECK_HOLE_TO_HOLE, |map| {
            map.holes().iter().any(|hole| map.has_hole(hole.to))
        }),
        property("hole-to-exit", HOLE_TO_EXIT, CHECK_HOLE_TO_EXIT, |map| {
            holes(map, true).any(|hole| hole.to == map.exit())
        }),
        property("hole-to-entrance", HOLE_TO_ENTRANCE, CHECK_HOLE_TO_ENTRANCE, |map| {
            holes(map, true).any(|hole| hole.to == map.entrance())
        }),
        property("past-out-of-reach", PAST_OUT_OF_REACH, CHECK_CYCLE_OUT_OF_REACH, |map| {
            !is(map, Outcome::Never) && holes(map, false).any(|hole| hole.time < 0)
        }),
        property("answer-negative", ANSWER_NEGATIVE, CHECK_ANSWER_NEGATIVE, |map| {
            matches!(crate::solve(map), Ok(Outcome::Time(..0)))
        }),
        property("never", NEVER, CHECK_NEVER, |map| is(map, Outcome::Never)),
        property("impossible", IMPOSSIBLE, CHECK_IMPOSSIBLE, |map| is(map, Outcome::Impossible)),
        property("gravestone-in-the-way", GRAVESTONE_MATTERS, CHECK_GRAVESTONES, |map| {
            let cleared = assemble(map.size(), [], map.holes().iter().copied());
            cleared.is_some_and(|cleared| crate::solve(&cleared) != crate::solve(map))
        }),
        property("route-through-hole", ROUTE_THROUGH_HOLE, CHECK_ROUTE_THROUGH_HOLE, |map| {
            route(map).into_iter().any(|cell| map.has_hole(cell))
        }),
        property("route-through-every-cell", ROUTE_THROUGH_EVERY_CELL, CHECK_ROUNDS, |map| {
            route(map).len() == map.size().area()
        }),
        property("winding-route", WINDING_ROUTE, CHECK_ROUNDS, |map| {
            route(map).len() >= (map.size().width() + map.size().height()) as usize
        }),
    ]
}

/// The cells of a quickest route, or none.
pub(super) fn route(map: &Map) -> Vec<Cell> {
    crate::explain(map).ok().and_then(|found| found.route().map(Vec::from)).unwrap_or_default()
}

fn is(map: &Map, outcome: Outcome) -> bool {
    crate::solve(map) == Ok(outcome)
}

/// Whether these rules give another answer than the right ones.
pub(super) fn changes_answer(map: &Map, rules: Rules) -> bool {
    crate::solve(map).is_ok_and(|outcome| mutant::guess(map, &rules) != Guess::exactly(outcome))
}

/// The reachable holes if `are_in_reach`, and otherwise the unreachable ones.
fn holes(map: &Map, are_in_reach: bool) -> impl Iterator<Item = &Hole> {
    let mut edges = mutant::edges(map, &Rules::default());
    edges.retain(|edge| edge.from != map.size().index(map.exit()));
    let reached = mutant::spread(map, &edges, 0, |edge| (edge.from, edge.to));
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
    let shaved = mutant::guess(map, &Rules { shaves_edges: true, ..Rules::default() });
    shaved == Guess::exactly(Outcome::Never) && !is(map, Outcome::Never)
}
