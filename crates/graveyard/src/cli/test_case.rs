//! Small changes to a graveyard, and steps towards a smaller one.

use std::collections::HashSet;

use gridcli::suite::{AnyMap, Guess, Mistake, Reshape, TestCase, Typo, Variant};
use gridcli::translated;
use gridcli::translation::Translated;
use gridio::{Cell, Error, Size};

use super::catalogue;
use super::mutant::{self, Rules};
use crate::parse::CONTEST_TIME;
use crate::{Hole, Map, MapError};

impl TestCase for Map {
    fn answer(&self) -> Result<String, Error> {
        Ok(crate::solve(self)?.to_string())
    }

    fn guess(&self, mistakes: &[Variant<'_>], typo: Typo) -> Guess {
        mutant::guess(self, &Mistake::apply_all(Rules { typo, ..Rules::default() }, mistakes))
    }

    fn restricted(&self, subtask: &str) -> Option<AnyMap> {
        super::subtasks::restricted(self, subtask).map(Self::erased)
    }

    /// A hole whose row or column is dropped moves to the nearest cell, since it often matters more
    /// that there is a hole than where.
    fn reshaped(&self, reshape: &Reshape) -> Option<AnyMap> {
        let (size, nearest) = (reshape.size()?, |cell| reshape.nearest(cell));
        let moved = |hole: &Hole| Hole::new(nearest(hole.from), nearest(hole.to), hole.time);
        let was_blocked = |&cell: &Cell| self.gravestones().contains(reshape.source(cell));
        Some(
            assemble(size, size.cells().filter(was_blocked), self.holes().iter().map(moved))?
                .erased(),
        )
    }

    fn edits(&self, cell: Cell) -> Vec<(Translated, AnyMap)> {
        let mut edited = self.clone();
        let change = if edited.remove_gravestone(cell) {
            translated!(GRAVESTONE_REMOVED, cell)
        } else if edited.remove_hole(cell).is_some() {
            translated!(HOLE_REMOVED, cell)
        } else if edited.add_gravestone(cell).is_ok() {
            translated!(GRAVESTONE_ADDED, cell)
        } else {
            return Vec::new();
        };
        let mut edits = vec![(change, edited.erased())];
        let Some(hole) = self.hole_at(cell) else { return edits };
        let mut add = |change, new| edits.extend(Some(change).zip(replaced(self, hole, new)));
        for time in [hole.time + 1, hole.time - 1, -hole.time] {
            if time != hole.time && time.abs() <= CONTEST_TIME {
                add(translated!(HOLE_TIME_CHANGED, cell, value = time), Hole { time, ..hole });
            }
        }
        for to in self.size().neighbours(hole.to).filter(|&to| !self.gravestones().contains(to)) {
            add(translated!(HOLE_END_CHANGED, cell, value = to), Hole { to, ..hole });
        }
        edits
    }

    fn features(&self) -> Vec<Cell> {
        self.holes().iter().map(|hole| hole.from).chain(self.gravestones().iter()).collect()
    }

    fn without(&self, features: &[Cell]) -> Option<AnyMap> {
        cleared(self, features).map(Self::erased)
    }

    fn simplifications(&self) -> Box<dyn Iterator<Item = Option<AnyMap>> + '_> {
        let changes = self.holes().iter().flat_map(|&old| simpler(self, old).map(|new| (old, new)));
        Box::new(changes.map(|(old, new)| (old != new).then(|| replaced(self, old, new))?))
    }
}

/// Simpler versions of `hole`: merged with the hole that it leads into, with a time nearer 0, or with
/// an end nearer the entrance. A change that does not apply returns `hole` itself.
fn simpler(map: &Map, hole @ Hole { from, to, time }: Hole) -> [Hole; 10] {
    let next = map.hole_at(to).filter(|next| next.from != from && !map.has_hole(next.to));
    let joined = next.map(|next| Hole::new(from, next.to, time + next.time));
    [
        joined.filter(|joined| joined.time.abs() <= CONTEST_TIME).unwrap_or(hole),
        Hole::new(from, to, 0),
        Hole::new(from, to, time.clamp(-9, 9)),
        Hole::new(from, to, time / 2),
        Hole::new(from, to, time - time / 16),
        Hole::new(from, to, time - time.signum()),
        Hole::new(from, (to.x / 2, to.y), time),
        Hole::new(from, (to.x, to.y / 2), time),
        Hole::new((from.x / 2, from.y), to, time),
        Hole::new((from.x, from.y / 2), to, time),
    ]
}

fn replaced(map: &Map, old: Hole, new: Hole) -> Option<AnyMap> {
    let holes = map.holes().iter().map(|&hole| if hole == old { new } else { hole });
    Some(assemble(map.size(), map.gravestones().iter(), holes)?.erased())
}

/// `map` with no gravestone or hole on `cells`.
pub(super) fn cleared(map: &Map, cells: &[Cell]) -> Option<Map> {
    let cells: HashSet<_> = cells.iter().collect();
    let holes = map.holes().iter().copied().filter(|hole| !cells.contains(&hole.from));
    assemble(map.size(), map.gravestones().iter().filter(|cell| !cells.contains(cell)), holes)
}

/// A map with those of `gravestones` and `holes` that do not contradict the ones before them.
/// `None` if memory is refused.
pub(super) fn assemble(
    size: Size,
    gravestones: impl IntoIterator<Item = Cell>,
    holes: impl IntoIterator<Item = Hole>,
) -> Option<Map> {
    let mut map = Map::new(size.width(), size.height()).ok()?;
    let had_memory = |fault| !matches!(fault, Some(MapError::OutOfMemory(_)));
    let is_whole = gravestones.into_iter().all(|cell| had_memory(map.add_gravestone(cell).err()))
        && holes.into_iter().all(|hole| had_memory(map.add_hole(hole).err()));
    is_whole.then_some(map)
}
