//! `heat` beside its textbook example and two graph libraries.

#[path = "../../../heat/tests/shapes/mod.rs"]
mod maps;
#[path = "../../../heat/examples/textbook.rs"]
#[allow(dead_code, reason = "its `main` is not called")]
mod textbook;

use gridcli::suite::{Rng, shapes};
use heat::{Cell, Map, Outcome, Size, Terrain, Weather};
use petgraph::graph::{DiGraph, NodeIndex};

use crate::table::{Job, Rival, Solvers, compare, compare_at_random, from_text};
use crate::tuned;

pub fn run() {
    let solvers = Solvers { ours: |map| heat::solve(map).unwrap().to_string(), tuned: tuned::heat };
    compare_at_random("heat", &solvers, maps::random);
    compare(
        "heat",
        &solvers,
        &[
            ("mild", |rng, size| town(rng, size, Weather { cooling: 20, heating: 3 }, 0.1)),
            ("harsh", |rng, size| town(rng, size, Weather { cooling: 1, heating: 1 }, 0.01)),
            ("maze", maze),
        ],
        &[
            Rival {
                name: "Textbook",
                max_side: 2000,
                prepare: |map| from_text(map, textbook::answers),
            },
            Rival { name: "`pathfinding`", max_side: 200, prepare: with_pathfinding },
            Rival { name: "`petgraph`", max_side: 200, prepare: with_petgraph },
        ],
    );
}

fn build(
    rng: &mut Rng,
    size: Size,
    weather: Weather,
    shelters: f64,
    is_wall: impl Fn(&mut Rng, Cell) -> bool,
) -> Map {
    let mut map = Map::new(
        size.width(),
        size.height(),
        (0, 0),
        (size.width() - 2, size.height() - 2),
        weather,
    )
    .unwrap();
    for cell in size.cells() {
        let open = if rng.chance(shelters) { Terrain::Indoors } else { Terrain::Outdoors };
        let _ = map.set(cell, if is_wall(rng, cell) { Terrain::Wall } else { open });
    }
    map
}

/// Corner to corner, with 10% walls.
fn town(rng: &mut Rng, size: Size, weather: Weather, shelters: f64) -> Map {
    build(rng, size, weather, shelters, |rng, cell| cell.x + cell.y > 3 && rng.chance(0.1))
}

fn maze(rng: &mut Rng, size: Size) -> Map {
    let open = shapes::maze(rng, size).unwrap();
    build(rng, size, Weather { cooling: 2, heating: 1 }, 0.2, |_, cell| !open.contains(cell))
}

type State = (Cell, u32);

fn moves(map: &Map, (cell, before): State) -> impl Iterator<Item = State> {
    map.size().neighbours(cell).chain([cell]).filter_map(move |to| match map.terrain(to)? {
        Terrain::Indoors => Some((to, before.saturating_sub(map.weather().cooling))),
        Terrain::Outdoors => {
            Some((to, before + map.weather().heating)).filter(|state| state.1 < 100)
        }
        Terrain::Wall => None,
    })
}

fn with_pathfinding(map: &Map) -> Job<'_> {
    Box::new(|| {
        let path = pathfinding::prelude::bfs(
            &(map.start(), 0),
            |&state| moves(map, state),
            |state| state.0 == map.goal(),
        );
        path.map_or(Outcome::Unreachable, |path| Outcome::Time(path.len() as u64 - 1)).to_string()
    })
}

/// A node for each cell and discomfort, but only one for the goal.
fn with_petgraph(map: &Map) -> Job<'_> {
    let node = |(cell, discomfort): State| {
        NodeIndex::new(
            100 * map.size().index(cell) + if cell == map.goal() { 0 } else { discomfort as usize },
        )
    };
    let states =
        map.size().cells().flat_map(|cell| (0..100).map(move |discomfort| (cell, discomfort)));
    let graph = DiGraph::<(), ()>::from_edges(
        states.flat_map(|from| moves(map, from).map(move |to| (node(from), node(to)))),
    );
    let (start, goal) = (node((map.start(), 0)), node((map.goal(), 0)));
    Box::new(move || {
        let times = petgraph::algo::dijkstra(&graph, start, Some(goal), |_| 1);
        times.get(&goal).map_or(Outcome::Unreachable, |&time| Outcome::Time(time)).to_string()
    })
}
