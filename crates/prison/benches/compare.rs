//! The solver beside a plain algorithm and two graph libraries.

use std::collections::VecDeque;

use gridcli::suite::{Dice, shapes};
use gridcli::testkit::bench::{Job, Rival, compare};
use petgraph::graph::{DiGraph, NodeIndex};
use prison::cli::Prison;
use prison::{Cell, Map, Size, Terrain};

fn main() {
    compare::<Prison>(
        &[("noise", noise), ("rooms", rooms), ("maze", maze)],
        &[
            Rival { name: "Three 0-1 searches", max_side: 2000, prepare: plain },
            Rival { name: "`pathfinding`", max_side: 632, prepare: with_pathfinding },
            Rival { name: "`petgraph`", max_side: 632, prepare: with_petgraph },
        ],
        |map| map.prisoners()[0],
        |map, cell| map.terrain(cell) != Some(Terrain::Wall),
    );
}

/// The prisoners are far from each other and from the border, so no search ends early.
fn build(dice: &mut Dice, size: Size, odds: impl Fn(Cell) -> (f64, f64)) -> Map {
    let prisoners = [1, 2].map(|third| {
        (size.width() * third / 36 * 12 + 5, size.height() * (third + 1) / 60 * 12 + 5)
    });
    let mut map = Map::new(size.width(), size.height(), prisoners, Terrain::Floor).unwrap();
    for cell in size.cells() {
        let (walls, doors) = odds(cell);
        let open = if dice.chance(doors) { Terrain::Door } else { Terrain::Floor };
        let _ = map.set(cell, if dice.chance(walls) { Terrain::Wall } else { open });
    }
    map
}

fn noise(dice: &mut Dice, size: Size) -> Map {
    build(dice, size, |_| (0.2, 0.5))
}

fn rooms(dice: &mut Dice, size: Size) -> Map {
    build(
        dice,
        size,
        |cell| if cell.x % 12 == 0 || cell.y % 12 == 0 { (0.85, 1.0) } else { (0.0, 0.0) },
    )
}

/// With a single way out.
fn maze(dice: &mut Dice, size: Size) -> Map {
    let open = shapes::maze(dice, Size::new(size.width() - 2, size.height() - 2).unwrap()).unwrap();
    let is_open = |cell: Cell| {
        cell == Cell::new(1, 0)
            || open.contains(Cell::new(cell.x.wrapping_sub(1), cell.y.wrapping_sub(1)))
    };
    build(dice, size, |cell| (f64::from(!is_open(cell)), 0.05))
}

/// The map in a ring of floor, as what it costs to enter each cell.
struct Yard {
    size: Size,
    tolls: Vec<Option<u32>>,
    sources: [usize; 3],
}

impl Yard {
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

fn plain(map: &Map) -> Job<'_> {
    let yard = Yard::new(map);
    Box::new(move || {
        let search = |source| {
            let (mut costs, mut queue) =
                (vec![u32::MAX; yard.tolls.len()], VecDeque::from([source]));
            costs[source] = 0;
            while let Some(from) = queue.pop_front() {
                yard.moves(from).for_each(|(to, toll)| {
                    if costs[to] == u32::MAX {
                        costs[to] = costs[from] + toll;
                        if toll == 0 { queue.push_front(to) } else { queue.push_back(to) }
                    }
                });
            }
            costs
        };
        yard.answer(search, |costs, cell| Some(costs[cell]).filter(|&cost| cost != u32::MAX))
    })
}

fn with_pathfinding(map: &Map) -> Job<'_> {
    let yard = Yard::new(map);
    Box::new(move || {
        let search = |source| pathfinding::prelude::dijkstra_all(&source, |&from| yard.moves(from));
        yard.answer(search, |costs, cell| Some(costs.get(&cell)?.1))
    })
}

fn with_petgraph(map: &Map) -> Job<'_> {
    let yard = Yard::new(map);
    let edges = (0..yard.tolls.len())
        .flat_map(|from| yard.moves(from).map(move |(to, toll)| (from as u32, to as u32, toll)));
    let graph = DiGraph::<(), u32>::from_edges(edges);
    Box::new(move || {
        let search = |source| {
            petgraph::algo::dijkstra(&graph, NodeIndex::new(source), None, |edge| *edge.weight())
        };
        yard.answer(search, |costs, cell| costs.get(&NodeIndex::new(cell)).copied())
    })
}
