//! Facts about a prison that can explain which maps a program fails.

use std::collections::HashSet;
use std::iter::successors;

use gridcli::suite::Property;
use gridio::{Cell, CellSet};

use super::catalogue::*;
use super::mutant::{self, PaddedMap, Rules};
use crate::{Map, Outcome, Terrain};

/// Python allows 1,000 nested calls. With the padding around a map, a flood of a room this large can
/// come near that.
const LARGE: usize = 750;

pub(super) fn all() -> Vec<Property> {
    let property = Property::new::<Map>;
    vec![
        property("sealed-room", SEALED_ROOM, CHECK_SEALED, |map| sealed(map).next().is_some()),
        property("sealed-door", SEALED_DOOR, CHECK_SEALED, |map| {
            sealed(map).any(|terrain| terrain == Terrain::Door)
        }),
        property("tied-routes", TIED_ROUTES, CHECK_ONE_WAY_EACH, |map| {
            let counts = doors_on_own_ways(map);
            counts.iter().any(|&count| count != counts[0])
        }),
        property("shared-doors", SHARED_DOORS, CHECK_SHARED_DOORS, |map| {
            changes_answer(map, Rules { join: Some(i32::saturating_add), ..Rules::default() })
        }),
        property("separate-exits", SEPARATE_EXITS, CHECK_SEPARATE_EXITS, |map| {
            changes_answer(map, Rules { stays_inside: true, ..Rules::default() })
        }),
        property("routes-join-on-door", ROUTES_JOIN_ON_DOOR, CHECK_ROUTES_JOIN_ON_DOOR, |map| {
            changes_answer(map, Rules { meets_off_doors_only: true, ..Rules::default() })
        }),
        property("long-way-round", LONG_WAY_ROUND, CHECK_LONG_WAY_ROUND, |map| {
            let guess = |fifo_queue| mutant::guess(map, &Rules { fifo_queue, ..Rules::default() });
            let right = guess(None);
            (0..24).any(|order| guess(Some(order)) != right)
        }),
        property("prisoner-in-last-column", PRISONER_IN_LAST_COLUMN, CHECK_BOUNDS, |map| {
            has_prisoner(map, |cell| cell.x + 1 == map.size().width())
        }),
        property("prisoner-in-last-row", PRISONER_IN_LAST_ROW, CHECK_BOUNDS, |map| {
            has_prisoner(map, |cell| cell.y + 1 == map.size().height())
        }),
        property("prisoner-on-border", PRISONER_ON_BORDER, CHECK_PRISONER_ON_BORDER, |map| {
            has_prisoner(map, |cell| map.is_border(cell))
        }),
        property("prisoners-in-one-row", PRISONERS_IN_ONE_ROW, CHECK_PRISONERS_IN_ONE_ROW, |map| {
            map.prisoners()[0].y == map.prisoners()[1].y
        }),
        property(
            "prisoners-in-one-room",
            PRISONERS_IN_ONE_ROOM,
            CHECK_PRISONERS_IN_ONE_ROOM,
            |map| {
                room(map, map.prisoners()[0]).is_some_and(|room| room.contains(map.prisoners()[1]))
            },
        ),
        property("large-room", LARGE_ROOM, CHECK_LARGE_ROOM, |map| {
            has_prisoner(map, |cell| room(map, cell).is_some_and(|room| room.count() >= LARGE))
        }),
        property("own-ways-miss-sharing", OWN_WAYS_MISS_SHARING, CHECK_ONE_WAY_EACH, |map| {
            let most = doors_on_own_ways(map).into_iter().max().unwrap_or(0);
            matches!(crate::solve(map), Ok(Outcome::Doors(least)) if most > least as usize)
        }),
        property("many-doors", MANY_DOORS, CHECK_MANY_DOORS, |map| {
            map.size().cells().filter(|&cell| map.terrain(cell) == Some(Terrain::Door)).count()
                >= 15
        }),
    ]
}

/// Whether these rules give another answer than the right ones.
pub(super) fn changes_answer(map: &Map, rules: Rules) -> bool {
    mutant::guess(map, &rules) != mutant::guess(map, &Rules::default())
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
