//! Wrong solvers: plain breadth-first search, with one thing amiss in each.

use std::collections::{HashSet, VecDeque};

use gridcli::suite::{Guess, Mistake, orders};
use gridio::Cell;

use crate::{Map, Outcome, Terrain};

pub(super) const ALL: &[Mistake<Map>] = &[
    Mistake {
        id: "start-discomfort",
        sentence: "its discomfort starts at the column of S instead of at 0.",
        variants: 1,
        solve: |map, _| Search { initial: map.start().x.into(), ..Search::right(map) }.run(map),
    },
    Mistake {
        id: "arrives-before-heating",
        sentence: "it does not count the heat of the last step, but E is outdoors and discomfort must stay under 100 there too.",
        variants: 1,
        solve: |map, _| Search { limit_on_goal: i64::MAX, ..Search::right(map) }.run(map),
    },
    Mistake {
        id: "below-zero",
        sentence: "it lets cooling take discomfort below 0.",
        variants: 2,
        solve: below_zero,
    },
    Mistake {
        id: "never-waits",
        sentence: "it has no move that stays in place, so it cannot rest indoors.",
        variants: 1,
        solve: |map, _| Search { moves: STEPS.to_vec(), ..Search::right(map) }.run(map),
    },
    Mistake {
        id: "visits-once",
        sentence: "it enters each cell only once, but a later visit with less discomfort can be the one that gets through.",
        variants: 24 * 3 * 2,
        solve: visits_once,
    },
    Mistake {
        id: "survives-100",
        sentence: "it fails only above 100, but reaching 100 is already failure.",
        variants: 1,
        solve: |map, _| Search { limit: 101, limit_on_goal: 101, ..Search::right(map) }.run(map),
    },
    Mistake {
        id: "cools-at-once",
        sentence: "it resets discomfort to 0 indoors, but it falls by only K a second.",
        variants: 1,
        solve: |map, _| Search { cooling: 100, ..Search::right(map) }.run(map),
    },
    Mistake {
        id: "swaps-rates",
        sentence: "it reads K and C the wrong way round: K, the cooling, comes first.",
        variants: 1,
        solve: |map, _| {
            let right = Search::right(map);
            Search { cooling: right.heating, heating: right.cooling, ..right }.run(map)
        },
    },
];

const STEPS: [(i32, i32); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
const STAY: (i32, i32) = (0, 0);

/// With no floor, a search for a goal that is out of reach need never end: the variant says
/// whether it does.
fn below_zero(map: &Map, variant: usize) -> Guess {
    let right = Search::right(map);
    let enough = -right.heating * map.size().area() as i64;
    match (Search { floor: enough, ..right }).outcome(map) {
        Outcome::Unreachable if variant == 1 => Guess::Breakdown,
        outcome => Guess::exactly(outcome),
    }
}

/// The variants: the order of the steps, whether it tries staying first, last or never, and
/// whether a step that overheats still uses up its cell.
fn visits_once(map: &Map, variant: usize) -> Guess {
    let mut moves = orders(STEPS, variant % 24).to_vec();
    match variant / 24 % 3 {
        0 => {}
        1 => moves.push(STAY),
        _ => moves.insert(0, STAY),
    }
    let memory = Memory::Cells { even_if_overheated: variant >= 24 * 3 };
    Search { moves, memory, ..Search::right(map) }.run(map)
}

/// What a search remembers having seen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Memory {
    /// For each cell, the least discomfort.
    Discomforts,
    Cells {
        even_if_overheated: bool,
    },
}

struct Search {
    initial: i64,
    cooling: i64,
    heating: i64,
    floor: i64,
    limit: i64,
    limit_on_goal: i64,
    moves: Vec<(i32, i32)>,
    memory: Memory,
}

impl Search {
    fn right(map: &Map) -> Self {
        Self {
            initial: 0,
            cooling: map.weather().cooling.into(),
            heating: map.weather().heating.into(),
            floor: 0,
            limit: 100,
            limit_on_goal: 100,
            moves: STEPS.into_iter().chain([STAY]).collect(),
            memory: Memory::Discomforts,
        }
    }

    fn run(&self, map: &Map) -> Guess {
        Guess::exactly(self.outcome(map))
    }

    fn outcome(&self, map: &Map) -> Outcome {
        let mut least = vec![self.limit; map.size().area()];
        least[map.size().index(map.start())] = self.initial;
        let mut entered = HashSet::from([map.start()]);
        let mut queue = VecDeque::from([(map.start(), self.initial, 0)]);
        while let Some((from, before, time)) = queue.pop_front() {
            for &(dx, dy) in &self.moves {
                let to = Cell::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
                let after = match map.terrain(to) {
                    None | Some(Terrain::Wall) => continue,
                    Some(Terrain::Indoors) => (before - self.cooling).max(self.floor),
                    _ => before + self.heating,
                };
                if let Memory::Cells { even_if_overheated } = self.memory
                    && to != from
                    && (after < self.limit || even_if_overheated)
                    && !entered.insert(to)
                {
                    continue;
                }
                if to == map.goal() && after < self.limit_on_goal {
                    return Outcome::Time(time + 1);
                }
                let least = &mut least[map.size().index(to)];
                if after < *least {
                    *least = after;
                    queue.push_back((to, after, time + 1));
                }
            }
        }
        Outcome::Unreachable
    }
}
