//! Facts about a graveyard that may mark out a program's failures.

use std::iter::successors;

use gridcli::suite::{CaseTrait, Guess};

use super::plain::{self, Rules, When};
use super::shrink::{assemble, sides};
use crate::{Hole, Map, Outcome, Witness};

pub(super) const ALL: &[CaseTrait<Map>] = &[
    CaseTrait { id: "one-cell", phrase: "of one cell", holds: |map| map.size().area() == 1 },
    CaseTrait {
        id: "better-beyond-exit",
        phrase: "where walking on from the exit would change the answer",
        holds: |map| matters(map, Rules { walks_on_from_exit: When::Always, ..Rules::default() }),
    },
    CaseTrait {
        id: "cycle-out-of-reach",
        phrase: "whose only negative cycles are out of reach",
        holds: |map| matters(map, Rules { relaxes_unreached: When::Always, ..Rules::default() }),
    },
    CaseTrait {
        id: "hole-in-the-way",
        phrase: "where walking across a hole would change the answer",
        holds: |map| matters(map, Rules { walks_off_holes: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "never-and-cut-off",
        phrase: "with a negative cycle in reach and the exit out of reach",
        holds: |map| matters(map, Rules { impossible_comes_first: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "cycle-misses-exit",
        phrase: "with a negative cycle in reach that does not lead on to the exit",
        holds: |map| matters(map, Rules { cycle_must_reach_exit: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "steep-cycle",
        phrase: "with a negative cycle and enough holes into the past for times to overflow 32 bits",
        holds: |map| plain::may_overflow(map) && is(map, Outcome::Never),
    },
    CaseTrait {
        id: "zero-cycle",
        phrase: "with a cycle of exactly no time",
        holds: has_zero_cycle,
    },
    CaseTrait {
        id: "hole-to-itself",
        phrase: "with a hole in reach that leads to itself",
        holds: |map| holes(map, true).any(|hole| hole.to == hole.from),
    },
    CaseTrait { id: "hole-loop", phrase: "with a loop of holes in reach", holds: has_hole_loop },
    CaseTrait {
        id: "hole-to-hole",
        phrase: "with a hole that leads onto a hole",
        holds: |map| map.holes().iter().any(|hole| map.has_hole(hole.to)),
    },
    CaseTrait {
        id: "hole-to-exit",
        phrase: "with a hole in reach that leads to the exit",
        holds: |map| holes(map, true).any(|hole| hole.to == map.exit()),
    },
    CaseTrait {
        id: "hole-to-entrance",
        phrase: "with a hole in reach that leads to the entrance",
        holds: |map| holes(map, true).any(|hole| hole.to == map.entrance()),
    },
    CaseTrait {
        id: "past-out-of-reach",
        phrase: "with a hole into the past that is out of reach, and no negative cycle in reach",
        holds: |map| !is(map, Outcome::Never) && holes(map, false).any(|hole| hole.time < 0),
    },
    CaseTrait {
        id: "answer-negative",
        phrase: "whose answer is negative",
        holds: |map| matches!(crate::solve(map), Ok(Outcome::Time(..0))),
    },
    CaseTrait {
        id: "never",
        phrase: "whose answer is Never",
        holds: |map| is(map, Outcome::Never),
    },
    CaseTrait {
        id: "impossible",
        phrase: "whose answer is Impossible",
        holds: |map| is(map, Outcome::Impossible),
    },
    CaseTrait {
        id: "gravestone-in-the-way",
        phrase: "where a gravestone changes the answer",
        holds: |map| {
            let cleared = assemble(sides(map), [], map.holes().iter().copied());
            cleared.is_some_and(|cleared| crate::solve(&cleared) != crate::solve(map))
        },
    },
    CaseTrait {
        id: "route-through-hole",
        phrase: "whose quickest route falls through a hole",
        holds: |map| {
            let witness = crate::explain(map).map(|found| found.witness);
            matches!(witness, Ok(Witness::Route(cells)) if cells.iter().any(|&cell| map.has_hole(cell)))
        },
    },
];

fn is(map: &Map, outcome: Outcome) -> bool {
    crate::solve(map) == Ok(outcome)
}

/// Whether these rules give another answer than the right ones.
fn matters(map: &Map, rules: Rules) -> bool {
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
