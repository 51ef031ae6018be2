//! The subtasks, and the marks that they give.

use heat::cli::app;
use heat::{Map, Terrain, Weather};

#[test]
#[ignore = "slow: it makes every subtask's tests"]
fn every_case_meets_its_subtasks_condition() {
    testkit::subtasks_keep_their_word(&app(), meets_condition);
}

#[test]
#[ignore = "slow: it marks many wrong programs"]
fn each_mistake_has_one_mark_on_every_seed() {
    testkit::marks_do_not_depend_on_the_seed(
        &app(),
        &[
            ("start-discomfort", 50),
            ("arrives-before-heating", 50),
            ("below-zero", 10),
            ("never-waits", 50),
            ("always-rests", 40),
            ("visits-once", 50),
            ("survives-100", 70),
            ("fails-at-99", 70),
            ("cools-at-once", 50),
            ("swaps-rates", 30),
        ],
    );
}

/// The answer if the walk failed at `limit`, by a search of every state.
fn answer(map: &Map, limit: u32) -> Option<u32> {
    let Weather { cooling, heating } = map.weather();
    let mut seen = std::collections::HashSet::from([(map.start(), 0_u32)]);
    let (mut states, mut time) = (vec![(map.start(), 0_u32)], 0);
    while !states.iter().any(|&(cell, _)| cell == map.goal()) {
        let moves = states.iter().flat_map(|&(from, heat)| {
            map.size().neighbours(from).chain([from]).map(move |to| (to, heat))
        });
        let next = moves.filter_map(|(to, heat)| match map.terrain(to)? {
            Terrain::Wall => None,
            Terrain::Indoors => Some((to, heat.saturating_sub(cooling))),
            _ => Some((to, heat + heating)),
        });
        (states, time) =
            (next.filter(|&state| state.1 < limit && seen.insert(state)).collect(), time + 1);
        states.first()?;
    }
    Some(time)
}

fn meets_condition(subtask: &str, input: &str) -> bool {
    let map: &Map = &input.parse().unwrap();
    let Weather { cooling, heating } = map.weather();
    let [low, high] = if subtask == "off-the-limit" { [99, 101] } else { [90, 100 + heating] };
    answer(map, low) == answer(map, high)
        && match subtask {
            "mild" => (cooling, heating) == (1, 1),
            "no-shelter" => cooling == heating && !input.contains('H'),
            "full-cooling" => cooling == 100,
            other => other == "off-the-limit",
        }
}
