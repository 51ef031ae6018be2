//! The solver beside a plain algorithm and two graph libraries.

#[path = "../tests/shapes/mod.rs"]
mod shapes;

use std::collections::{HashMap, VecDeque};

use graveyard::cli::Graveyard;
use graveyard::{Cell, Hole, Map, Outcome, Size};
use gridcli::testkit::bench::{Job, Rival, compare};
use petgraph::graph::{DiGraph, NodeIndex};

fn main() {
    compare::<Graveyard>(
        shapes::ALL,
        &[
            Rival {
                name: "Queue Bellman-Ford",
                max_side: 200,
                prepare: |map| {
                    let moves = move_lists(map);
                    Box::new(move || plain(&moves).to_string())
                },
            },
            Rival { name: "`pathfinding`", max_side: 200, prepare: with_pathfinding },
            Rival { name: "`petgraph`", max_side: 200, prepare: with_petgraph },
        ],
        Map::entrance,
        |map, cell| !map.gravestones().contains(cell),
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

/// A path of as many moves as there are cells has a negative cycle in it.
fn plain(moves: &[Vec<(usize, i64)>]) -> Outcome {
    let cells = moves.len();
    let (mut times, mut lengths, mut is_queued) =
        (vec![i64::MAX; cells], vec![0; cells], vec![false; cells]);
    let mut queue = VecDeque::from([0]);
    times[0] = 0;
    while let Some(from) = queue.pop_front() {
        is_queued[from] = false;
        for &(to, time) in &moves[from] {
            if times[from] + time < times[to] {
                (times[to], lengths[to]) = (times[from] + time, lengths[from] + 1);
                if lengths[to] >= cells {
                    return Outcome::Never;
                } else if !std::mem::replace(&mut is_queued[to], true) {
                    queue.push_back(to);
                }
            }
        }
    }
    if times[cells - 1] == i64::MAX { Outcome::Impossible } else { Outcome::Time(times[cells - 1]) }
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
