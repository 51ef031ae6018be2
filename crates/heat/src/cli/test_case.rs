//! Small changes to a town, and steps towards a smaller one.

use gridcli::suite::{AnyMap, Guess, Mistake, Reshape, TestCase, Typo, Variant};
use gridcli::translated;
use gridcli::translation::Translated;
use gridio::{Cell, Error};

use super::catalogue;
use super::mutant::{self, Rules};
use crate::parse::CONTEST_RATES;
use crate::{Map, Terrain, Weather};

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

    fn reshaped(&self, reshape: &Reshape) -> Option<AnyMap> {
        reshaped(self, reshape).map(Self::erased)
    }

    /// The start and the goal cannot be edited, so those two cells stand for K and C.
    fn edits(&self, cell: Cell) -> Vec<(Translated, AnyMap)> {
        let Weather { cooling, heating } = self.weather();
        let nearby =
            |rate: u32| [rate + 1, rate.saturating_sub(1), rate + 10, rate.saturating_sub(10)];
        let edits: Vec<_> = if cell == self.start() {
            let to =
                |value| (translated!(COOLING_CHANGED, value), with_rates(self, value, heating));
            nearby(cooling).map(to).into()
        } else if cell == self.goal() {
            let to =
                |value| (translated!(HEATING_CHANGED, value), with_rates(self, cooling, value));
            nearby(heating).map(to).into()
        } else {
            let to = |&symbol: &u8| {
                let edited = with_terrain(self, &[cell], Terrain::from_symbol(symbol));
                (gridcli::suite::symbol_changed(cell, symbol.into()), edited)
            };
            b".H#".iter().filter(|&&symbol| symbol != self.symbols[cell]).map(to).collect()
        };
        edits.into_iter().filter_map(|(change, map)| Some((change, map?))).collect()
    }

    fn features(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| b"H#".contains(&self.symbols[cell])).collect()
    }

    fn without(&self, features: &[Cell]) -> Option<AnyMap> {
        with_terrain(self, features, Terrain::Outdoors)
    }

    /// Halves the map while raising C, because a shorter walk must be hotter to go wrong in the same
    /// way. Then lowers K and C.
    fn simplifications(&self) -> Box<dyn Iterator<Item = Option<AnyMap>> + '_> {
        let Weather { cooling, heating } = self.weather();
        let hotter = Reshape::halvings(self.size()).flat_map(move |half| {
            [2, 3].map(|factor| with_rates(&reshaped(self, &half)?, cooling, factor * heating))
        });
        let lower = |rate: u32| [1, rate / 2, rate - rate % 10, rate.saturating_sub(1)];
        let rates =
            [lower(cooling).map(|it| (it, heating)), lower(heating).map(|it| (cooling, it))];
        Box::new(hotter.chain(rates.concat().into_iter().map(|(k, c)| with_rates(self, k, c))))
    }
}

fn reshaped(map: &Map, reshape: &Reshape) -> Option<Map> {
    let (size, ends) = (reshape.size()?, [map.start(), map.goal()].map(|it| reshape.nearest(it)));
    let terrain = |cell| Terrain::from_symbol(map.symbols[reshape.source(cell)]);
    Map::from_fn(size.width(), size.height(), ends[0], ends[1], map.weather(), terrain).ok()
}

fn with_terrain(map: &Map, cells: &[Cell], terrain: Terrain) -> Option<AnyMap> {
    let mut edited = map.clone();
    cells.iter().try_for_each(|&cell| edited.set(cell, terrain)).ok()?;
    Some(edited.erased())
}

/// `None` unless the contest allows both rates.
fn with_rates(map: &Map, cooling: u32, heating: u32) -> Option<AnyMap> {
    let [least, most] = CONTEST_RATES;
    let is_legal = cooling.min(heating) >= least && cooling.max(heating) <= most;
    is_legal.then(|| Map { rates: [cooling.into(), heating.into()], ..map.clone() }.erased())
}
