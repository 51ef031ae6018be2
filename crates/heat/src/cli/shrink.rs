//! Small changes to a town, and steps towards a smaller one.

use std::ops::Range;

use gridcli::suite::Reshape;
use gridcli::translated;
use gridcli::translation::Translated;
use gridio::Cell;

use super::{en, ko};
use crate::parse::CONTEST_RATES;
use crate::{Map, Terrain, Weather};

pub(super) fn reshaped(map: &Map, reshape: &Reshape) -> Option<Map> {
    let (size, ends) = (reshape.size()?, [map.start(), map.goal()].map(|it| reshape.nearest(it)));
    let terrain = |cell| Terrain::from_symbol(map.symbols[reshape.source(cell)]);
    Map::from_fn(size.width(), size.height(), ends[0], ends[1], map.weather(), terrain).ok()
}

/// The start and the goal cannot change, so they stand for K and C.
pub(super) fn edits(map: &Map, cell: Cell) -> Vec<(Translated, Map)> {
    let weather = map.weather();
    let nearby = |rate: u32| [rate + 1, rate.saturating_sub(1), rate + 10, rate.saturating_sub(10)];
    let edits = if cell == map.start() {
        let to = |cooling| {
            let change = translated!(COOLING_CHANGED, value = cooling);
            Some((change, with_weather(map, Weather { cooling, ..weather })?))
        };
        Vec::from(nearby(weather.cooling).map(to))
    } else if cell == map.goal() {
        let to = |heating| {
            let change = translated!(HEATING_CHANGED, value = heating);
            Some((change, with_weather(map, Weather { heating, ..weather })?))
        };
        Vec::from(nearby(weather.heating).map(to))
    } else {
        let to = |(terrain, symbol)| {
            let mut edited = map.clone();
            edited
                .set(cell, terrain)
                .ok()
                .map(|()| (gridcli::suite::symbol_changed(cell, symbol), edited))
        };
        [(Terrain::Outdoors, '.'), (Terrain::Indoors, 'H'), (Terrain::Wall, '#')].map(to).into()
    };
    edits.into_iter().flatten().filter(|(_, edited)| edited != map).collect()
}

pub(super) fn feature_count(map: &Map) -> usize {
    features(map).count()
}

pub(super) fn without_features(map: &Map, dropped: Range<usize>) -> Option<Map> {
    let mut plainer = map.clone();
    features(map)
        .take(dropped.end)
        .skip(dropped.start)
        .try_for_each(|(cell, _)| plainer.set(cell, Terrain::Outdoors))
        .ok()?;
    Some(plainer)
}

/// Lowers the rates, and trades half the map for twice the heat: a shorter walk must be hotter
/// to go wrong in the same way.
pub(super) fn simplifications(map: &Map) -> impl Iterator<Item = Option<Map>> {
    let Weather { cooling, heating } = map.weather();
    let lower = |rate: u32| [1, rate / 2, rate - rate % 10, rate.saturating_sub(1)];
    let cooler = lower(cooling).map(|cooling| Weather { cooling, heating });
    let milder = lower(heating).map(|heating| Weather { cooling, heating });
    let hotter = Reshape::halvings(map.size()).flat_map(move |half| {
        [2, 3].map(|factor| {
            with_weather(&reshaped(map, &half)?, Weather { cooling, heating: factor * heating })
        })
    });
    hotter.chain(cooler.into_iter().chain(milder).map(|weather| with_weather(map, weather)))
}

/// The walls and shelters.
fn features(map: &Map) -> impl Iterator<Item = (Cell, Terrain)> {
    let terrain = map.size().cells().filter_map(|cell| Some((cell, map.terrain(cell)?)));
    terrain.filter(|&(cell, terrain)| terrain != Terrain::Outdoors && cell != map.start())
}

fn with_weather(map: &Map, weather: Weather) -> Option<Map> {
    let [least, most] = CONTEST_RATES;
    let is_legal =
        [weather.cooling, weather.heating].iter().all(|rate| (least..=most).contains(rate));
    is_legal.then(|| Map { rates: weather.rates(), ..map.clone() })
}
