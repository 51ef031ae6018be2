//! Small changes to a prison, and steps towards a smaller one.
//!
//! The judge drops those that leave a prisoner no way out.

use gridcli::suite::{AnyMap, Guess, Mistake, Reshape, TestCase, Typo, Variant};
use gridcli::translation::Translated;
use gridio::{Cell, Error};

use super::mutant::{self, Rules};
use crate::{Map, Terrain};

impl TestCase for Map {
    fn answer(&self) -> Result<String, Error> {
        Ok(super::doors(self, crate::solve(self)?)?.to_string())
    }

    fn guess(&self, mistakes: &[Variant<'_>], typo: Typo) -> Guess {
        mutant::guess(self, &Mistake::apply_all(Rules { typo, ..Rules::default() }, mistakes))
    }

    fn restricted(&self, subtask: &str) -> Option<AnyMap> {
        super::subtasks::restricted(self, subtask).map(Self::erased)
    }

    fn reshaped(&self, reshape: &Reshape) -> Option<AnyMap> {
        rebuild(self, reshape, self.prisoners().map(|cell| reshape.nearest(cell)))
    }

    fn edits(&self, cell: Cell) -> Vec<(Translated, AnyMap)> {
        let symbols = [(Terrain::Floor, '.'), (Terrain::Wall, '*'), (Terrain::Door, '#')];
        let others =
            symbols.into_iter().filter(|&(terrain, _)| self.terrain(cell) != Some(terrain));
        let edit = |(terrain, symbol)| {
            Some((
                gridcli::suite::symbol_changed(cell, symbol),
                with_terrain(self, &[cell], terrain)?,
            ))
        };
        others.filter_map(edit).collect()
    }

    fn features(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.terrain(cell) != Some(Terrain::Floor)).collect()
    }

    fn without(&self, features: &[Cell]) -> Option<AnyMap> {
        with_terrain(self, features, Terrain::Floor)
    }

    /// Moves a prisoner left or up, by a long way first, which may let a column or a row go.
    /// Then walls up each door.
    fn simplifications(&self) -> Box<dyn Iterator<Item = Option<AnyMap>> + '_> {
        let moves = (0..2).flat_map(move |which| {
            let Cell { x, y } = self.prisoners()[which];
            let (left, up) = (x.saturating_sub(1), y.saturating_sub(1));
            let nearer = [(0, y), (x, 0), (x / 2, y), (x, y / 2), (left, y), (x, up)];
            nearer.map(|to| {
                let mut prisoners = self.prisoners();
                prisoners[which] = Some(to).filter(|&to| to != (x, y))?.into();
                rebuild(self, &Reshape::none(self.size()), prisoners)
            })
        });
        let doors = self.size().cells().filter(|&cell| self.terrain(cell) == Some(Terrain::Door));
        Box::new(moves.chain(doors.map(|door| with_terrain(self, &[door], Terrain::Wall))))
    }
}

fn with_terrain(map: &Map, cells: &[Cell], terrain: Terrain) -> Option<AnyMap> {
    let mut edited = map.clone();
    cells.iter().try_for_each(|&cell| edited.set(cell, terrain)).ok()?;
    Some(edited.erased())
}

/// Under a prisoner there is always floor.
fn rebuild(map: &Map, reshape: &Reshape, prisoners: [Cell; 2]) -> Option<AnyMap> {
    let size = reshape.size()?;
    let terrain = |cell| map.terrain(reshape.source(cell)).unwrap_or(Terrain::Wall);
    Map::from_fn(size.width(), size.height(), prisoners, terrain).ok().map(Map::erased)
}
