//! Steps towards a smaller prison. The judge drops those that leave a prisoner no way out.

use std::ops::Range;

use gridcli::suite::{Cut, Shrink};
use gridio::Cell;

use super::Prison;
use crate::{Map, Terrain};

impl Shrink for Prison {
    fn cut(map: &Map, cut: &Cut) -> Option<Map> {
        let prisoners = map.prisoners().map(|cell| cut.nearest(map.size(), cell));
        rebuild(map, cut.sides(map.size()), prisoners, |cell| cut.moved(cell))
    }

    fn feature_count(map: &Map) -> usize {
        features(map).count()
    }

    fn without_features(map: &Map, dropped: Range<usize>) -> Option<Map> {
        let mut plainer = map.clone();
        features(map)
            .take(dropped.end)
            .skip(dropped.start)
            .try_for_each(|(cell, _)| plainer.set(cell, Terrain::Floor))
            .ok()?;
        Some(plainer)
    }

    /// Moves a prisoner up or left, which may let a row or column go, and walls up each door.
    fn simplifications(map: &Map) -> impl Iterator<Item = Option<Map>> {
        let moves = [(0, 1, 0), (0, 0, 1), (1, 1, 0), (1, 0, 1)].into_iter().map(
            |(which, left, up): (usize, u32, u32)| {
                let mut prisoners = map.prisoners();
                prisoners[which] = Cell::new(
                    prisoners[which].x.checked_sub(left)?,
                    prisoners[which].y.checked_sub(up)?,
                );
                rebuild(map, (map.size().width(), map.size().height()), prisoners, Some)
            },
        );
        let walled_up =
            features(map).filter(|&(_, terrain)| terrain == Terrain::Door).map(|(door, _)| {
                let mut walled = map.clone();
                walled.set(door, Terrain::Wall).ok().map(|()| walled)
            });
        moves.chain(walled_up)
    }
}

/// The walls and doors.
fn features(map: &Map) -> impl Iterator<Item = (Cell, Terrain)> {
    let terrain = map.size().cells().filter_map(|cell| Some((cell, map.terrain(cell)?)));
    terrain.filter(|&(_, terrain)| terrain != Terrain::Floor)
}

/// `map`'s features where `moved` puts them, except under a prisoner.
fn rebuild(
    map: &Map,
    (width, height): (u32, u32),
    prisoners: [Cell; 2],
    moved: impl Fn(Cell) -> Option<Cell>,
) -> Option<Map> {
    let mut rebuilt = Map::new(width, height, prisoners, Terrain::Floor).ok()?;
    features(map)
        .for_each(|(cell, terrain)| _ = moved(cell).map(|cell| rebuilt.set(cell, terrain)));
    Some(rebuilt)
}
