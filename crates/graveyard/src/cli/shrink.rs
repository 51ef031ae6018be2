//! Small changes to a graveyard, and steps towards a smaller one.

use std::ops::Range;

use gridcli::suite::Reshape;
use gridcli::translated;
use gridcli::translation::Translated;
use gridio::Cell;

use super::{en, ko};
use crate::parse::CONTEST_TIME;
use crate::{Hole, Map, MapError};

/// A hole that is cut out moves aside, since it often matters more than where it is.
pub(super) fn reshaped(map: &Map, reshape: &Reshape) -> Option<Map> {
    let (size, nearest) = (reshape.size()?, |cell| reshape.nearest(cell));
    let holes = map.holes().iter().map(|it| Hole::new(nearest(it.from), nearest(it.to), it.time));
    let gravestones = size.cells().filter(|&it| map.gravestones().contains(reshape.source(it)));
    assemble((size.width(), size.height()), gravestones, holes)
}

pub(super) fn edits(map: &Map, cell: Cell) -> Vec<(Translated, Map)> {
    let mut edited = map.clone();
    let change = if edited.remove_gravestone(cell) {
        translated!(GRAVESTONE_REMOVED, cell)
    } else if edited.remove_hole(cell).is_some() {
        translated!(HOLE_REMOVED, cell)
    } else if edited.add_gravestone(cell).is_ok() {
        translated!(GRAVESTONE_ADDED, cell)
    } else {
        return Vec::new();
    };
    let mut edits = vec![(change, edited)];
    let Some(hole) = map.hole_at(cell) else { return edits };
    let times = [hole.time + 1, hole.time - 1, -hole.time].into_iter();
    let times = times
        .filter(|&time| time != hole.time && time.abs() <= CONTEST_TIME)
        .map(|time| (translated!(HOLE_TIME_CHANGED, cell, value = time), Hole { time, ..hole }));
    let ends = map.size().neighbours(hole.to).filter(|&to| !map.gravestones().contains(to));
    let ends =
        ends.map(|to| (translated!(HOLE_END_CHANGED, cell, value = to), Hole { to, ..hole }));
    edits.extend(times.chain(ends).filter_map(|(change, new)| {
        let holes = map.holes().iter().map(|&old| if old == hole { new } else { old });
        Some((change, assemble(sides(map), map.gravestones().iter(), holes)?))
    }));
    edits
}

pub(super) fn feature_count(map: &Map) -> usize {
    map.holes().len() + map.gravestones().count()
}

/// The holes are numbered first, then the gravestones.
pub(super) fn without_features(map: &Map, features: Range<usize>) -> Option<Map> {
    let holes = map.holes().iter().zip(0..).filter(|(_, index)| !features.contains(index));
    let gravestones = map
        .gravestones()
        .iter()
        .zip(map.holes().len()..)
        .filter(|(_, index)| !features.contains(index));
    assemble(sides(map), gravestones.map(|(cell, _)| cell), holes.map(|(&hole, _)| hole))
}

/// Brings each hole's time towards 0 and its ends towards the entrance, and joins it with a hole
/// that it leads into.
pub(super) fn simplifications(map: &Map) -> impl Iterator<Item = Option<Map>> {
    let changes: [fn(Hole, &Map) -> Option<Hole>; 10] = [
        |hole, map| {
            let next =
                map.holes().iter().find(|next| next.from == hole.to && next.from != hole.from)?;
            let time = hole.time + next.time;
            (!map.has_hole(next.to) && time.abs() <= CONTEST_TIME).then_some(Hole {
                to: next.to,
                time,
                ..hole
            })
        },
        |hole, _| Some(Hole { time: 0, ..hole }),
        |hole, _| Some(Hole { time: hole.time.clamp(-9, 9), ..hole }),
        |hole, _| Some(Hole { time: hole.time / 2, ..hole }),
        |hole, _| Some(Hole { time: hole.time - hole.time / 16, ..hole }),
        |hole, _| Some(Hole { time: hole.time - hole.time.signum(), ..hole }),
        |hole, _| Some(Hole { to: Cell::new(hole.to.x / 2, hole.to.y), ..hole }),
        |hole, _| Some(Hole { to: Cell::new(hole.to.x, hole.to.y / 2), ..hole }),
        |hole, _| Some(Hole { from: Cell::new(hole.from.x / 2, hole.from.y), ..hole }),
        |hole, _| Some(Hole { from: Cell::new(hole.from.x, hole.from.y / 2), ..hole }),
    ];
    (0..map.holes().len()).flat_map(move |index| changes.map(|change| (index, change))).map(
        |(index, change)| {
            let mut holes = map.holes().to_vec();
            holes[index] = change(holes[index], map).filter(|&changed| changed != holes[index])?;
            assemble(sides(map), map.gravestones().iter(), holes)
        },
    )
}

/// A map with those of `gravestones` and `holes` that do not contradict the ones before them.
/// `None` if the sides are out of range, or memory is refused.
pub(super) fn assemble(
    (width, height): (u32, u32),
    gravestones: impl IntoIterator<Item = Cell>,
    holes: impl IntoIterator<Item = Hole>,
) -> Option<Map> {
    let mut map = Map::new(width, height).ok()?;
    let had_memory = |fault| !matches!(fault, Some(MapError::OutOfMemory(_)));
    let is_whole = gravestones.into_iter().all(|cell| had_memory(map.add_gravestone(cell).err()))
        && holes.into_iter().all(|hole| had_memory(map.add_hole(hole).err()));
    is_whole.then_some(map)
}

pub(super) fn sides(map: &Map) -> (u32, u32) {
    (map.size().width(), map.size().height())
}
