//! Wrong solvers: plain Bellman-Ford on a list of edges, with one thing amiss in each.

use std::collections::HashSet;

use gridcli::suite::{Guess, Mistake};
use gridio::Cell;

use crate::{Map, Outcome};

pub(super) const ALL: &[Mistake<Map>] = &[
    Mistake {
        id: "walks-on-from-exit",
        sentence: "it lets the walk go on from the exit, but reaching the exit ends it.",
        variants: 1,
        solve: |map, _| Graph::new(map, |cell| !map.has_hole(cell)).answer(),
    },
    Mistake {
        id: "hole-mark-overwritten",
        sentence: "marking a hole's destination erases the mark of an earlier hole there, which can then be walked from.",
        variants: 2,
        solve: hole_mark_overwritten,
    },
    Mistake {
        id: "walks-off-hole",
        sentence: "it can walk across a hole, but whoever enters one must fall through it.",
        variants: 1,
        solve: |map, _| Graph::new(map, |cell| cell != map.exit()).answer(),
    },
    Mistake {
        id: "unreachable-cycle",
        sentence: "it relaxes edges from cells that have not been reached, so any negative cycle counts.",
        variants: 2,
        solve: unreachable_cycle,
    },
    Mistake {
        id: "impossible-before-never",
        sentence: "it prints Impossible when the exit is out of reach, but a negative cycle in reach makes it Never.",
        variants: 1,
        solve: |map, _| Graph::right(map).unless_cut_off(Graph::answer),
    },
    Mistake {
        id: "cycle-must-reach-exit",
        sentence: "it counts a negative cycle only if that leads on to the exit, but any in reach makes it Never.",
        variants: 1,
        solve: cycle_must_reach_exit,
    },
    Mistake {
        id: "no-cycle-check",
        sentence: "it never looks for a negative cycle.",
        variants: 1,
        solve: |map, _| {
            Graph::right(map).unless_cut_off(|graph| match graph.outcome() {
                Outcome::Never => Guess::SomeNumber,
                outcome => Guess::exactly(outcome),
            })
        },
    },
    Mistake {
        id: "negative-time-is-never",
        sentence: "it prints Never for a negative time, but without a cycle that time is the answer.",
        variants: 1,
        solve: |map, _| match Graph::right(map).outcome() {
            Outcome::Time(..0) => Guess::exactly(Outcome::Never),
            outcome => Guess::exactly(outcome),
        },
    },
    Mistake {
        id: "hole-takes-a-step",
        sentence: "it adds a second to each hole, but a fall takes exactly T.",
        variants: 1,
        solve: |map, _| {
            let mut graph = Graph::right(map);
            graph.edges.iter_mut().take(map.holes().len()).for_each(|edge| edge.time += 1);
            graph.answer()
        },
    },
];

/// The variant says whether a hole's own mark is made after its destination's.
fn hole_mark_overwritten(map: &Map, variant: usize) -> Guess {
    let mut marked = HashSet::new();
    for hole in map.holes() {
        marked.insert(hole.from);
        if variant == 0 || hole.to != hole.from {
            marked.remove(&hole.to);
        }
    }
    Graph::new(map, |cell| cell != map.exit() && !marked.contains(&cell)).answer()
}

/// An unreached exit can fall just below infinity. The variant says whether that is printed.
fn unreachable_cycle(map: &Map, variant: usize) -> Guess {
    let graph = Graph::right(map);
    match (graph.relax(vec![Some(0); graph.cells]), graph.outcome()) {
        (None, _) => Guess::exactly(Outcome::Never),
        (Some(times), Outcome::Impossible) if variant == 0 && times[graph.cells - 1] < Some(0) => {
            Guess::Infinity
        }
        (_, outcome) => Guess::exactly(outcome),
    }
}

fn cycle_must_reach_exit(map: &Map, _: usize) -> Guess {
    let mut graph = Graph::right(map);
    let leads_to_exit = graph.spread(graph.cells - 1, |edge| (edge.to, edge.from));
    graph.edges.retain(|edge| leads_to_exit[edge.to]);
    graph.answer()
}

struct Edge {
    from: usize,
    to: usize,
    time: i64,
}

struct Graph {
    cells: usize,
    /// The holes, then the steps.
    edges: Vec<Edge>,
}

impl Graph {
    fn new(map: &Map, may_walk_from: impl Fn(Cell) -> bool) -> Self {
        let size = map.size();
        let is_open = |cell: &Cell| !map.gravestones().contains(*cell);
        let edge = |from, to, time| Edge { from: size.index(from), to: size.index(to), time };
        let falls = map.holes().iter().map(|hole| edge(hole.from, hole.to, hole.time.into()));
        let walkable = size.cells().filter(is_open).filter(|&cell| may_walk_from(cell));
        let steps = walkable.flat_map(|from| {
            size.neighbours(from).filter(is_open).map(move |to| edge(from, to, 1))
        });
        Self { cells: size.area(), edges: falls.chain(steps).collect() }
    }

    fn right(map: &Map) -> Self {
        Self::new(map, |cell| cell != map.exit() && !map.has_hole(cell))
    }

    /// The least times from these, or `None` if they never settle.
    fn relax(&self, mut times: Vec<Option<i64>>) -> Option<Vec<Option<i64>>> {
        for _ in 0..=self.cells {
            let before = times.clone();
            for edge in &self.edges {
                let through = times[edge.from].map(|time| time + edge.time);
                times[edge.to] = through.into_iter().chain(times[edge.to]).min();
            }
            if times == before {
                return Some(times);
            }
        }
        None
    }

    /// Which cells can be reached from `start`, with each edge taken to have these `ends`.
    fn spread(&self, start: usize, ends: impl Fn(&Edge) -> (usize, usize)) -> Vec<bool> {
        let mut reached = vec![false; self.cells];
        reached[start] = true;
        while let Some((_, to)) =
            self.edges.iter().map(&ends).find(|&(from, to)| reached[from] && !reached[to])
        {
            reached[to] = true;
        }
        reached
    }

    fn outcome(&self) -> Outcome {
        let times = self.relax((0..self.cells).map(|cell| (cell == 0).then_some(0)).collect());
        times.map_or(Outcome::Never, |times| {
            times[self.cells - 1].map_or(Outcome::Impossible, Outcome::Time)
        })
    }

    fn answer(&self) -> Guess {
        Guess::exactly(self.outcome())
    }

    /// `Impossible` whenever nothing leads to the exit.
    fn unless_cut_off(&self, answer: impl Fn(&Self) -> Guess) -> Guess {
        let is_connected = self.spread(0, |edge| (edge.from, edge.to))[self.cells - 1];
        if is_connected { answer(self) } else { Guess::exactly(Outcome::Impossible) }
    }
}
