//! The subtasks. Only the first can be passed while ignoring the problem's main rule. The others
//! each exclude the cases that expose some common bugs, so one small bug still earns many points.

use gridcli::translation::Sentence;

use super::catalogue::*;
use super::mutant::Rules;
use super::properties::changes_answer;
use crate::{Map, Terrain, Weather};

pub(super) const OWN: [(&str, usize, Sentence); 4] = [
    ("mild", 10, SUBTASK_MILD),
    ("no-shelter", 20, SUBTASK_NO_SHELTER),
    ("full-cooling", 20, SUBTASK_FULL_COOLING),
    ("off-the-limit", 20, SUBTASK_OFF_THE_LIMIT),
];

pub(super) fn restricted(map: &Map, id: &str) -> Option<Map> {
    let (mut map, Weather { heating, .. }) = (map.clone(), map.weather());
    match id {
        "mild" => map.set_weather(Weather { cooling: 1, heating: 1 }),
        "no-shelter" => {
            map.set_weather(Weather { cooling: heating, heating });
            for cell in map.size().cells() {
                if map.terrain(cell) == Some(Terrain::Indoors) && cell != map.start() {
                    map.set(cell, Terrain::Outdoors).ok()?;
                }
            }
        }
        "full-cooling" => map.set_weather(Weather { cooling: 100, heating }),
        _ => {}
    }
    let leeways = match id {
        "small" => [0, 0],
        "off-the-limit" => [-1, 1],
        _ => [-10, map.weather().heating.into()],
    };
    let is_close = |leeway| changes_answer(&map, Rules { leeway, ..Rules::default() });
    (!leeways.into_iter().any(is_close)).then_some(map)
}
