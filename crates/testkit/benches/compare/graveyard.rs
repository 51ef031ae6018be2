//! `graveyard` beside its textbook example and two graph libraries.

#[path = "../../../graveyard/tests/shapes/mod.rs"]
mod shapes;
#[path = "../../../graveyard/examples/textbook.rs"]
#[allow(dead_code, reason = "its `main` is not called")]
mod textbook;

use std::collections::HashMap;

use graveyard::{Cell, Hole, Map, Outcome, Size};
use petgraph::graph::{DiGraph, NodeIndex};

use crate::table::{Job, Rival, Solvers, compare, compare_at_random, from_text};
use crate::tuned;

pub fn run() {
    let solvers =
        Solvers { ours: |map| graveyard::solve(map).unwrap().to_string(), tuned: tuned::graveyard };
    compare_at_random("graveyard", &solvers, shapes::random);
    compare(
        "graveyard",
        &solvers,
        shapes::ALL,
        &[
            Rival {
                name: "Textbook",
                max_side: 200,
                prepare: |map| from_text(map, textbook::answers),
            },
            Rival { name: "`pathfinding`", max_side: 200, prepare: with_pathfinding },
            Rival { name: "`petgraph`", max_side: 200, prepare: with_petgraph },
        ],
    );
}

/// The moves from each cell, by index.
fn move_lists(map: &Map) -> Vec<Vec<(usize, i64)>> {
    let (size, holes) =
        (map.size(), map.holes().iter().map(|hole| (hole.from, hole)).collect::<HashMap<_, _>>());
    let moves = |cell| match cell {
        cell if map.has_hole(cell) => vec![(size.index(holes[&cell].to), holes[&cell].time.into())],
        cell if cell == map.exit() => Vec::new(),
        cell => size
            .neighbours(cell)
            .filter(|&to| !map.gravestones().contains(to))
            .map(|to| (size.index(to), 1))
            .collect(),
    };
    size.cells().map(moves).collect()
}

fn with_pathfinding(map: &Map) -> Job<'_> {
    let moves = move_lists(map);
    Box::new(move || {
        let exit = moves.len() - 1;
        let found = pathfinding::prelude::bellman_ford(
            &0,
            |&from: &usize| moves[from].iter().copied(),
            |&cell| cell == exit,
        );
        found
            .map_or(Outcome::Never, |path| {
                path.map_or(Outcome::Impossible, |(_, time)| Outcome::Time(time))
            })
            .to_string()
    })
}

fn with_petgraph(map: &Map) -> Job<'_> {
    let cells = map.size().area();
    let edges = move_lists(map)
        .into_iter()
        .zip(0..)
        .flat_map(|(moves, from)| moves.into_iter().map(move |(to, time)| (from, to as u32, time)));
    let graph = DiGraph::<(), i64>::from_edges(edges);
    Box::new(move || {
        let paths = petgraph::algo::spfa(&graph, NodeIndex::new(0), |edge| *edge.weight());
        paths.map_or(Outcome::Never, |paths| Outcome::Time(paths.distances[cells - 1])).to_string()
    })
}
