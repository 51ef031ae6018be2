//! `prison` beside its textbook example and two graph libraries.

#[path = "../../../prison/examples/textbook.rs"]
#[allow(dead_code, reason = "its `main` is not called")]
mod textbook;

use gridcli::suite::{Rng, shapes};
use petgraph::graph::{DiGraph, NodeIndex};
use prison::{Cell, Map, Size, Terrain};

use crate::table::{Job, Rival, Solvers, compare, compare_at_random, from_text};
use crate::tuned;

pub fn run() {
    let solvers = Solvers {
        ours: |map| prison::solve(map).unwrap().doors().unwrap().to_string(),
        tuned: tuned::prison,
    };
    compare_at_random("prison", &solvers, random);
    compare(
        "prison",
        &solvers,
        &[("noise", noise), ("rooms", rooms), ("maze", maze)],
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

/// The prisoners are far from each other and from the border, so no search ends early.
fn build(rng: &mut Rng, size: Size, odds: impl Fn(Cell) -> (f64, f64)) -> Map {
    let prisoners = [1, 2].map(|third| {
        (size.width() * third / 36 * 12 + 5, size.height() * (third + 1) / 60 * 12 + 5)
    });
    let mut map = Map::new(size.width(), size.height(), prisoners, Terrain::Floor).unwrap();
    for cell in size.cells() {
        let (walls, doors) = odds(cell);
        let open = if rng.chance(doors) { Terrain::Door } else { Terrain::Floor };
        let _ = map.set(cell, if rng.chance(walls) { Terrain::Wall } else { open });
    }
    map
}

/// A map that nobody chose: its shape, its densities and the prisoners' places are drawn at random.
fn random(rng: &mut Rng, cells: u32) -> Map {
    let size = testkit::random_size(rng, cells);
    let (walls, doors) = (rng.pick(&[0.0, 0.1, 0.2, 0.35]), rng.pick(&[0.02, 0.2, 0.5, 0.8, 1.0]));
    loop {
        let prisoners = [rng.cell(size), rng.cell(size)];
        let Ok(mut map) = Map::new(size.width(), size.height(), prisoners, Terrain::Floor) else {
            continue;
        };
        for cell in size.cells() {
            let open = if rng.chance(doors) { Terrain::Door } else { Terrain::Floor };
            let _ = map.set(cell, if rng.chance(walls) { Terrain::Wall } else { open });
        }
        if prison::solve(&map).unwrap().doors().is_some() {
            return map;
        }
    }
}

fn noise(rng: &mut Rng, size: Size) -> Map {
    build(rng, size, |_| (0.2, 0.5))
}

fn rooms(rng: &mut Rng, size: Size) -> Map {
    build(
        rng,
        size,
        |cell| if cell.x % 12 == 0 || cell.y % 12 == 0 { (0.85, 1.0) } else { (0.0, 0.0) },
    )
}

/// With a single way out.
fn maze(rng: &mut Rng, size: Size) -> Map {
    let open = shapes::maze(rng, Size::new(size.width() - 2, size.height() - 2).unwrap()).unwrap();
    let is_open = |cell: Cell| {
        cell == Cell::new(1, 0)
            || open.contains(Cell::new(cell.x.wrapping_sub(1), cell.y.wrapping_sub(1)))
    };
    build(rng, size, |cell| (f64::from(!is_open(cell)), 0.05))
}

/// The map in a ring of floor, as what it costs to enter each cell.
struct PaddedMap {
    size: Size,
    tolls: Vec<Option<u32>>,
    sources: [usize; 3],
}

impl PaddedMap {
    fn new(map: &Map) -> Self {
        let size = Size::new(map.size().width() + 2, map.size().height() + 2).unwrap();
        let terrain = |cell: Cell| map.terrain((cell.x.wrapping_sub(1), cell.y.wrapping_sub(1)));
        let tolls = size.cells().map(terrain).map(|terrain| {
            (terrain != Some(Terrain::Wall)).then_some(u32::from(terrain == Some(Terrain::Door)))
        });
        let [first, second] =
            map.prisoners().map(|cell| size.index(Cell::new(cell.x + 1, cell.y + 1)));
        Self { size, tolls: tolls.collect(), sources: [0, first, second] }
    }

    fn moves(&self, from: usize) -> impl Iterator<Item = (usize, u32)> {
        self.size
            .neighbours(self.size.cell(from))
            .map(|to| self.size.index(to))
            .filter_map(|to| Some((to, self.tolls[to]?)))
    }

    /// The least sum of the three searches.
    fn answer<Costs>(
        &self,
        search: impl Fn(usize) -> Costs,
        cost: impl Fn(&Costs, usize) -> Option<u32>,
    ) -> String {
        let searches = self.sources.map(search);
        let at = |costs, source, cell| if cell == source { Some(0) } else { cost(costs, cell) };
        let total = |cell: usize| {
            Some(
                searches
                    .iter()
                    .zip(self.sources)
                    .map(|(costs, source)| at(costs, source, cell))
                    .sum::<Option<u32>>()?
                    - 2 * self.tolls[cell]?,
            )
        };
        (0..self.tolls.len()).filter_map(total).min().unwrap().to_string()
    }
}

fn with_pathfinding(map: &Map) -> Job<'_> {
    let padded = PaddedMap::new(map);
    Box::new(move || {
        let search =
            |source| pathfinding::prelude::dijkstra_all(&source, |&from| padded.moves(from));
        padded.answer(search, |costs, cell| Some(costs.get(&cell)?.1))
    })
}

fn with_petgraph(map: &Map) -> Job<'_> {
    let padded = PaddedMap::new(map);
    let edges = (0..padded.tolls.len())
        .flat_map(|from| padded.moves(from).map(move |(to, toll)| (from as u32, to as u32, toll)));
    let graph = DiGraph::<(), u32>::from_edges(edges);
    Box::new(move || {
        let search = |source| {
            petgraph::algo::dijkstra(&graph, NodeIndex::new(source), None, |edge| *edge.weight())
        };
        padded.answer(search, |costs, cell| costs.get(&NodeIndex::new(cell)).copied())
    })
}
