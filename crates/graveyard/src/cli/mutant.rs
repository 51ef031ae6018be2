//! Bellman-Ford on a list of edges, as a learner writes it, with a switch for each known mistake.

use std::collections::{HashMap, HashSet};

use gridcli::suite::{Guess, STEPS, Typo};
use gridio::Cell;

use crate::{Hole, Map, Outcome};

/// Far above any real time, and far enough below overflow that times can be added to it.
const INFINITY: i64 = 1 << 50;

/// The default gives the right answer. Each switch adds a bug, which `mistakes.rs` names.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub(super) walks_on_from_exit: When,
    pub(super) relaxes_unreached: When,
    /// Whether the exit counts as reached when its time is infinity plus a negative edge.
    pub(super) prints_near_infinity: bool,
    pub(super) walks_off_holes: bool,
    pub(super) erases_marks: bool,
    /// Whether a hole that leads to itself erases its own mark too.
    pub(super) erases_own_mark: bool,
    pub(super) falls_once: bool,
    /// With `falls_once`: whether one can walk on from the second hole, or is stuck there.
    pub(super) walks_on_after_fall: bool,
    pub(super) ignores_holes: bool,
    pub(super) ignores_timeless_holes: bool,
    pub(super) fall_takes_a_step: bool,
    pub(super) cycle_must_reach_exit: bool,
    pub(super) impossible_comes_first: bool,
    pub(super) ignores_cycles: bool,
    pub(super) negative_is_never: bool,
    pub(super) has_32_bit_times: bool,
    /// Not a mistake. It makes each edge slightly shorter, so that a zero cycle shows as negative.
    pub(super) shaves_edges: bool,
    pub(super) typo: Typo,
}

/// Where a bug applies. Bellman-Ford's final check for a cycle is often a separate loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum When {
    #[default]
    Never,
    InCheck,
    Always,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: usize,
    pub to: usize,
    pub time: i64,
}

pub(super) fn guess(map: &Map, rules: &Rules) -> Guess {
    let grid = rules.typo.extent(map.size());
    let exit = grid.index(map.exit());
    let mut edges = edges(map, rules);
    edges.retain(|edge| edge.from != exit || rules.walks_on_from_exit != When::Never);
    if rules.cycle_must_reach_exit {
        let leads_to_exit = spread(map, &edges, exit, |edge| (edge.to, edge.from));
        edges.retain(|edge| leads_to_exit[edge.to]);
    }
    if rules.shaves_edges {
        edges.iter_mut().for_each(|edge| edge.time = edge.time * (exit as i64 + 1) - 1);
    }
    let mut times = vec![INFINITY; grid.area()];
    times[0] = 0;
    let improves = |times: &[i64], edge: &Edge, when: When| {
        times[edge.from] + edge.time < times[edge.to]
            && (edge.from != exit || rules.walks_on_from_exit >= when)
            && (times[edge.from] != INFINITY || rules.relaxes_unreached >= when)
    };
    for _ in 0..grid.area() {
        let mut has_settled = true;
        for edge in &edges {
            if improves(&times, edge, When::Always) {
                times[edge.to] = times[edge.from] + edge.time;
                has_settled = false;
            }
        }
        if has_settled {
            break;
        }
    }
    let has_cycle = edges.iter().any(|edge| improves(&times, edge, When::InCheck));
    let is_near_infinity = times[exit] > INFINITY / 2;
    let is_reached = !is_near_infinity || (rules.prints_near_infinity && times[exit] != INFINITY);

    if has_cycle && rules.has_32_bit_times && may_overflow(map) {
        Guess::AnyAnswer
    } else if has_cycle && !rules.ignores_cycles && (is_reached || !rules.impossible_comes_first) {
        Guess::exactly(Outcome::Never)
    } else if !is_reached {
        Guess::exactly(Outcome::Impossible)
    } else if times[exit] < 0 && rules.negative_is_never {
        Guess::exactly(Outcome::Never)
    } else if has_cycle {
        Guess::SomeNumber
    } else if is_near_infinity {
        Guess::Infinity
    } else {
        Guess::exactly(times[exit])
    }
}

/// Whether W×H rounds of Bellman-Ford, each through every negative hole, would overflow 32 bits.
pub(super) fn may_overflow(map: &Map) -> bool {
    let gain: i64 = map.holes().iter().map(|hole| i64::from(hole.time.min(0))).sum();
    gain * (map.size().area() as i64) < i32::MIN.into()
}

/// The graph's edges: falls and steps, including the steps that leave the exit.
pub(super) fn edges(map: &Map, rules: &Rules) -> Vec<Edge> {
    let is_seen =
        |hole: &&Hole| !rules.ignores_holes && (hole.time != 0 || !rules.ignores_timeless_holes);
    let holes: Vec<_> = map.holes().iter().filter(is_seen).collect();
    let mut marked = HashSet::new();
    for hole in &holes {
        marked.insert(hole.from);
        if rules.erases_marks && (hole.to != hole.from || rules.erases_own_mark) {
            marked.remove(&hole.to);
        }
    }
    let size = rules.typo.extent(map.size());
    let edge = |from, to, time| Edge { from: size.index(from), to: size.index(to), time };
    let fall_time = |hole: &Hole| i64::from(hole.time) + i64::from(rules.fall_takes_a_step);
    let instant_holes: HashMap<_, _> =
        holes.iter().filter(|_| rules.falls_once).map(|hole| (hole.from, hole)).collect();
    let step = |from, to| match instant_holes.get(&to) {
        Some(hole) => edge(from, hole.to, 1 + fall_time(hole)),
        None => edge(from, to, 1),
    };
    let is_open = |cell: &Cell| !map.gravestones().contains(*cell);
    let leaves_holes = rules.walks_off_holes || rules.walks_on_after_fall;
    let walkable =
        size.cells().filter(is_open).filter(|cell| leaves_holes || !marked.contains(cell));
    let neighbours =
        |from| STEPS.map(|step| rules.typo.step(map.size(), from, step)).into_iter().flatten();
    let steps =
        walkable.flat_map(|from| neighbours(from).filter(is_open).map(move |to| step(from, to)));
    let falls = holes.iter().map(|hole| edge(hole.from, hole.to, fall_time(hole)));
    falls.filter(|_| !rules.falls_once).chain(steps).collect()
}

/// Which cells can be reached from `start`. `ends` gives the direction in which to use an edge.
pub(super) fn spread(
    map: &Map,
    edges: &[Edge],
    start: usize,
    ends: impl Fn(&Edge) -> (usize, usize),
) -> Vec<bool> {
    let mut next = vec![Vec::new(); map.size().area()];
    edges.iter().map(ends).for_each(|(from, to)| next[from].push(to));
    let mut reached = vec![false; next.len()];
    let mut pending = vec![start];
    while let Some(cell) = pending.pop() {
        reached[cell] = true;
        pending.append(&mut next[cell]);
    }
    reached
}
