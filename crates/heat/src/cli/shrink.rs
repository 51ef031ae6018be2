//! Steps towards a smaller town.

use std::ops::Range;

use gridcli::suite::{Cut, Shrink};
use gridio::Cell;

use super::Heat;
use crate::parse::CONTEST_RATES;
use crate::{Map, Terrain, Weather};

impl Shrink for Heat {
    fn cut(map: &Map, cut: &Cut) -> Option<Map> {
        let (width, height) = cut.sides(map.size());
        let nearest = |cell| cut.nearest(map.size(), cell);
        let mut smaller =
            Map::new(width, height, nearest(map.start()), nearest(map.goal()), map.weather())
                .ok()?;
        for (cell, terrain) in features(map) {
            // The start or the goal may have moved onto it.
            let _ = cut.moved(cell).map(|cell| smaller.set(cell, terrain));
        }
        Some(smaller)
    }

    fn feature_count(map: &Map) -> usize {
        features(map).count()
    }

    fn without_features(map: &Map, dropped: Range<usize>) -> Option<Map> {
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
    fn simplifications(map: &Map) -> impl Iterator<Item = Option<Map>> {
        let Weather { cooling, heating } = map.weather();
        let lower = |rate: u32| [1, rate / 2, rate - rate % 10, rate.saturating_sub(1)];
        let cooler = lower(cooling).map(|cooling| Weather { cooling, heating });
        let milder = lower(heating).map(|heating| Weather { cooling, heating });
        let hotter = Cut::halvings(map.size()).flat_map(move |half| {
            [2, 3].map(|factor| {
                with_weather(
                    &Self::cut(map, &half)?,
                    Weather { cooling, heating: factor * heating },
                )
            })
        });
        hotter.chain(cooler.into_iter().chain(milder).map(|weather| with_weather(map, weather)))
    }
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
