//! The sizes, such as a queue's length, for which a solution must have room.

use gridcli::suite::Quantity;
use gridio::Cell;

use super::catalogue::*;
use super::mutant::{PaddedMap, Rules};
use crate::{Map, Terrain};

pub(super) fn all() -> Vec<Quantity> {
    let quantity = Quantity::new::<Map>;
    vec![
        quantity(ANSWER_SIZE, 6250, |map| {
            crate::solve(map).ok().and_then(|outcome| outcome.doors()).unwrap_or(0).into()
        }),
        quantity(DOOR_COUNT, 9998, |map| count(map, |_, terrain| terrain == Terrain::Door)),
        quantity(EXIT_COUNT, 396, |map| {
            count(map, |cell, terrain| map.is_border(cell) && terrain != Terrain::Wall)
        }),
        quantity(QUEUE_LENGTH, 6100, |map| most_at_one_count(map, Terrain::Door)),
        quantity(ROOM_SIZE, 102 * 102, |map| most_at_one_count(map, Terrain::Floor)),
    ]
}

fn count(map: &Map, is_counted: impl Fn(Cell, Terrain) -> bool) -> u64 {
    let is_counted = |&cell: &Cell| map.terrain(cell).is_some_and(|it| is_counted(cell, it));
    map.size().cells().filter(is_counted).count() as u64
}

/// The most cells of `terrain` that are at the same distance in one of the three searches.
fn most_at_one_count(map: &Map, terrain: Terrain) -> u64 {
    let padded = PaddedMap::new(map);
    let most_from = |source| {
        let mut cells = vec![0; padded.terrain.len()];
        for (count, &found) in padded.search(source, &Rules::default()).iter().zip(&padded.terrain)
        {
            count.iter().for_each(|&count| cells[count as usize] += u64::from(found == terrain));
        }
        cells.into_iter().max().unwrap_or(0)
    };
    padded.sources.into_iter().map(most_from).max().unwrap_or(0)
}
