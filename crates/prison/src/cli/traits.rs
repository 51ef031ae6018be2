//! Facts about a prison that may mark out a program's failures.

use std::collections::HashSet;
use std::iter::successors;

use gridcli::suite::CaseTrait;
use gridio::{Cell, CellSet};

use super::plain::{self, PaddedMap, Rules};
use crate::{Map, Terrain};

pub(super) const ALL: &[CaseTrait<Map>] = &[
    CaseTrait {
        id: "sealed-room",
        phrase: "with a sealed room",
        holds: |map| sealed(map).next().is_some(),
    },
    CaseTrait {
        id: "sealed-door",
        phrase: "with a door that nobody can reach",
        holds: |map| sealed(map).any(|terrain| terrain == Terrain::Door),
    },
    CaseTrait {
        id: "tied-routes",
        phrase: "where a prisoner has equally cheap ways out, and only some share a door with the other's",
        holds: has_tie_that_matters,
    },
    CaseTrait {
        id: "shared-doors",
        phrase: "where the prisoners gain by sharing a door",
        holds: |map| matters(map, Rules { join: Some(i32::saturating_add), ..Rules::default() }),
    },
    CaseTrait {
        id: "separate-exits",
        phrase: "where the prisoners must leave by different exits",
        holds: |map| matters(map, Rules { stays_inside: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "routes-join-on-door",
        phrase: "where the best routes join on a door",
        holds: |map| matters(map, Rules { meets_off_doors_only: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "long-way-round",
        phrase: "where the ways with the fewest steps can have too many doors",
        holds: |map| {
            (0..24)
                .any(|order| matters(map, Rules { plain_queue: Some(order), ..Rules::default() }))
        },
    },
    CaseTrait {
        id: "prisoner-in-last-column",
        phrase: "with a prisoner in the last column",
        holds: |map| has_prisoner(map, |cell| cell.x + 1 == map.size().width()),
    },
    CaseTrait {
        id: "prisoner-in-last-row",
        phrase: "with a prisoner in the last row",
        holds: |map| has_prisoner(map, |cell| cell.y + 1 == map.size().height()),
    },
    CaseTrait {
        id: "prisoner-on-border",
        phrase: "with a prisoner on the border",
        holds: |map| has_prisoner(map, |cell| map.is_border(cell)),
    },
    CaseTrait {
        id: "prisoners-in-one-row",
        phrase: "with both prisoners in one row",
        holds: |map| map.prisoners()[0].y == map.prisoners()[1].y,
    },
    CaseTrait {
        id: "prisoners-in-one-room",
        phrase: "with no door between the prisoners",
        holds: |map| {
            room(map, map.prisoners()[0]).is_some_and(|room| room.contains(map.prisoners()[1]))
        },
    },
    CaseTrait {
        id: "large-room",
        phrase: "with a prisoner in a room of 900 cells or more",
        holds: |map| {
            has_prisoner(map, |cell| room(map, cell).is_some_and(|room| room.count() >= 900))
        },
    },
];

/// Whether these rules give another answer than the right ones.
fn matters(map: &Map, rules: Rules) -> bool {
    plain::guess(map, &rules) != plain::guess(map, &Rules::default())
}

/// Whether the order of a search's neighbours changes how many doors the two own best ways open.
fn has_tie_that_matters(map: &Map) -> bool {
    let padded = PaddedMap::new(map);
    let [outside, prisoners @ ..] = padded.sources;
    let doors_on_way = |prisoner, order| {
        let mut before = vec![None; padded.terrain.len()];
        padded.search_in_order(prisoner, &Rules::default(), order, |from, to| {
            before[to] = Some(from)
        });
        let way = successors(Some(outside), |&cell| before[cell]);
        way.filter(|&cell| padded.terrain[cell] == Terrain::Door).collect::<Vec<_>>()
    };
    let opened = |order| {
        prisoners.iter().flat_map(|&from| doors_on_way(from, order)).collect::<HashSet<_>>().len()
    };
    let first = opened(0);
    (1..24).any(|order| opened(order) != first)
}

fn has_prisoner(map: &Map, is_there: impl Fn(Cell) -> bool) -> bool {
    map.prisoners().into_iter().any(is_there)
}

/// The floor and doors that cannot be reached from outside.
fn sealed(map: &Map) -> impl Iterator<Item = Terrain> {
    let padded = PaddedMap::new(map);
    let counts = padded.search(padded.sources[0], &Rules::default());
    let unreached = padded.terrain.into_iter().zip(counts).filter(|(_, count)| count.is_none());
    unreached.map(|(terrain, _)| terrain).filter(|&terrain| terrain != Terrain::Wall)
}

fn room(map: &Map, cell: Cell) -> Option<CellSet> {
    let is_floor = |&cell: &Cell| map.terrain(cell) == Some(Terrain::Floor);
    CellSet::flood(map.size(), cell, |from| map.size().neighbours(from).filter(is_floor)).ok()
}
