//! Facts about a prison that may mark out a program's failures.

use std::collections::HashSet;
use std::iter::successors;

use gridcli::sentence;
use gridcli::suite::CaseTrait;
use gridio::{Cell, CellSet};

use super::plain::{self, PaddedMap, Rules};
use super::{en, ko};
use crate::{Map, Outcome, Terrain};

pub(super) const ALL: &[CaseTrait<Map>] = &[
    CaseTrait {
        id: "sealed-room",
        maps: sentence!(SEALED_ROOM),
        advice: sentence!(CHECK_SEALED),
        holds: |map| sealed(map).next().is_some(),
    },
    CaseTrait {
        id: "sealed-door",
        maps: sentence!(SEALED_DOOR),
        advice: sentence!(CHECK_SEALED),
        holds: |map| sealed(map).any(|terrain| terrain == Terrain::Door),
    },
    CaseTrait {
        id: "tied-routes",
        maps: sentence!(TIED_ROUTES),
        advice: sentence!(CHECK_ONE_WAY_EACH),
        holds: |map| {
            let counts = doors_on_own_ways(map);
            counts.iter().any(|&count| count != counts[0])
        },
    },
    CaseTrait {
        id: "shared-doors",
        maps: sentence!(SHARED_DOORS),
        advice: sentence!(CHECK_SHARED_DOORS),
        holds: |map| matters(map, Rules { join: Some(i32::saturating_add), ..Rules::default() }),
    },
    CaseTrait {
        id: "separate-exits",
        maps: sentence!(SEPARATE_EXITS),
        advice: sentence!(CHECK_SEPARATE_EXITS),
        holds: |map| matters(map, Rules { stays_inside: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "routes-join-on-door",
        maps: sentence!(ROUTES_JOIN_ON_DOOR),
        advice: sentence!(CHECK_ROUTES_JOIN_ON_DOOR),
        holds: |map| matters(map, Rules { meets_off_doors_only: true, ..Rules::default() }),
    },
    CaseTrait {
        id: "long-way-round",
        maps: sentence!(LONG_WAY_ROUND),
        advice: sentence!(CHECK_LONG_WAY_ROUND),
        holds: |map| {
            (0..24)
                .any(|order| matters(map, Rules { plain_queue: Some(order), ..Rules::default() }))
        },
    },
    CaseTrait {
        id: "prisoner-in-last-column",
        maps: sentence!(PRISONER_IN_LAST_COLUMN),
        advice: sentence!(CHECK_FINDING_PRISONERS),
        holds: |map| has_prisoner(map, |cell| cell.x + 1 == map.size().width()),
    },
    CaseTrait {
        id: "prisoner-in-last-row",
        maps: sentence!(PRISONER_IN_LAST_ROW),
        advice: sentence!(CHECK_FINDING_PRISONERS),
        holds: |map| has_prisoner(map, |cell| cell.y + 1 == map.size().height()),
    },
    CaseTrait {
        id: "prisoner-on-border",
        maps: sentence!(PRISONER_ON_BORDER),
        advice: sentence!(CHECK_PRISONER_ON_BORDER),
        holds: |map| has_prisoner(map, |cell| map.is_border(cell)),
    },
    CaseTrait {
        id: "prisoners-in-one-row",
        maps: sentence!(PRISONERS_IN_ONE_ROW),
        advice: sentence!(CHECK_PRISONERS_IN_ONE_ROW),
        holds: |map| map.prisoners()[0].y == map.prisoners()[1].y,
    },
    CaseTrait {
        id: "prisoners-in-one-room",
        maps: sentence!(PRISONERS_IN_ONE_ROOM),
        advice: sentence!(CHECK_PRISONERS_IN_ONE_ROOM),
        holds: |map| {
            room(map, map.prisoners()[0]).is_some_and(|room| room.contains(map.prisoners()[1]))
        },
    },
    CaseTrait {
        id: "large-room",
        maps: sentence!(LARGE_ROOM),
        advice: sentence!(CHECK_LARGE_ROOM),
        holds: |map| {
            has_prisoner(map, |cell| room(map, cell).is_some_and(|room| room.count() >= 900))
        },
    },
    CaseTrait {
        id: "own-ways-miss-sharing",
        maps: sentence!(OWN_WAYS_MISS_SHARING),
        advice: sentence!(CHECK_ONE_WAY_EACH),
        holds: |map| {
            let most = doors_on_own_ways(map).into_iter().max().unwrap_or(0);
            matches!(crate::solve(map), Ok(Outcome::Doors(least)) if most > least as usize)
        },
    },
    CaseTrait {
        id: "many-doors",
        maps: sentence!(MANY_DOORS),
        advice: sentence!(CHECK_MANY_DOORS),
        holds: |map| {
            map.size().cells().filter(|&cell| map.terrain(cell) == Some(Terrain::Door)).count()
                >= 15
        },
    },
];

/// Whether these rules give another answer than the right ones.
pub(super) fn matters(map: &Map, rules: Rules) -> bool {
    plain::guess(map, &rules) != plain::guess(map, &Rules::default())
}

/// How many doors the prisoners' own best ways open, for each order of a search's neighbours.
fn doors_on_own_ways(map: &Map) -> [usize; 24] {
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
    std::array::from_fn(opened)
}

fn has_prisoner(map: &Map, is_there: impl Fn(Cell) -> bool) -> bool {
    map.prisoners().into_iter().any(is_there)
}

/// The floor and doors that cannot be reached from outside.
pub(super) fn sealed(map: &Map) -> impl Iterator<Item = Terrain> {
    let padded = PaddedMap::new(map);
    let counts = padded.search(padded.sources[0], &Rules::default());
    let unreached = padded.terrain.into_iter().zip(counts).filter(|(_, count)| count.is_none());
    unreached.map(|(terrain, _)| terrain).filter(|&terrain| terrain != Terrain::Wall)
}

pub(super) fn room(map: &Map, cell: Cell) -> Option<CellSet> {
    let is_floor = |&cell: &Cell| map.terrain(cell) == Some(Terrain::Floor);
    CellSet::flood(map.size(), cell, |from| map.size().neighbours(from).filter(is_floor)).ok()
}
