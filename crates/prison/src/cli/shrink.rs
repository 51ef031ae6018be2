//! Small changes to a prison, and steps towards a smaller one.
//!
//! The judge drops those that leave a prisoner no way out.

use std::ops::Range;

use gridcli::suite::Reshape;
use gridcli::translation::Translated;
use gridio::Cell;

use crate::{Map, Terrain};

pub(super) fn reshaped(map: &Map, reshape: &Reshape) -> Option<Map> {
    let prisoners = map.prisoners().map(|cell| reshape.nearest(cell));
    rebuild(map, reshape, prisoners)
}

pub(super) fn edits(map: &Map, cell: Cell) -> Vec<(Translated, Map)> {
    let symbols = [(Terrain::Floor, '.'), (Terrain::Wall, '*'), (Terrain::Door, '#')];
    let edit = |(terrain, symbol)| {
        let mut edited = map.clone();
        edited.set(cell, terrain).ok()?;
        (edited != *map).then(|| (gridcli::suite::symbol_changed(cell, symbol), edited))
    };
    symbols.into_iter().filter_map(edit).collect()
}

pub(super) fn feature_count(map: &Map) -> usize {
    features(map).count()
}

pub(super) fn without_features(map: &Map, dropped: Range<usize>) -> Option<Map> {
    let mut plainer = map.clone();
    features(map)
        .take(dropped.end)
        .skip(dropped.start)
        .try_for_each(|(cell, _)| plainer.set(cell, Terrain::Floor))
        .ok()?;
    Some(plainer)
}

/// Moves a prisoner up or left, which may let a row or column go, and walls up each door.
pub(super) fn simplifications(map: &Map) -> impl Iterator<Item = Option<Map>> {
    let moves = [(0, 1, 0), (0, 0, 1), (1, 1, 0), (1, 0, 1)].into_iter().map(
        |(which, left, up): (usize, u32, u32)| {
            let mut prisoners = map.prisoners();
            prisoners[which] = Cell::new(
                prisoners[which].x.checked_sub(left)?,
                prisoners[which].y.checked_sub(up)?,
            );
            rebuild(map, &Reshape::none(map.size()), prisoners)
        },
    );
    let walled_up =
        features(map).filter(|&(_, terrain)| terrain == Terrain::Door).map(|(door, _)| {
            let mut walled = map.clone();
            walled.set(door, Terrain::Wall).ok().map(|()| walled)
        });
    moves.chain(walled_up)
}

/// The walls and doors.
fn features(map: &Map) -> impl Iterator<Item = (Cell, Terrain)> {
    let terrain = map.size().cells().filter_map(|cell| Some((cell, map.terrain(cell)?)));
    terrain.filter(|&(_, terrain)| terrain != Terrain::Floor)
}

/// Under a prisoner there is always floor.
fn rebuild(map: &Map, reshape: &Reshape, prisoners: [Cell; 2]) -> Option<Map> {
    let size = reshape.size()?;
    let terrain = |cell| map.terrain(reshape.source(cell)).unwrap_or(Terrain::Wall);
    Map::from_fn(size.width(), size.height(), prisoners, terrain).ok()
}
