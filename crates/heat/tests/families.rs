//! The families of generated cases.

use heat::cli::app;
use heat::{Map, Terrain, Weather, Witness};

#[test]
#[ignore = "slow: it draws every family at every size"]
fn every_family_passes_validation() {
    testkit::families_are_valid(&app());
}

#[test]
fn every_family_keeps_its_word() {
    testkit::families_keep_their_word(&app(), is_as_promised);
}

#[test]
#[ignore = "slow: it makes whole suites and packages"]
fn every_seed_reaches_the_limits() {
    testkit::quantities_are_reached(&app());
}

#[test]
#[ignore = "slow: it makes a whole suite and a package"]
fn every_corner_decides_a_largest_map() {
    testkit::every_corner_decides_a_largest_map(&app(), |input, is_in_corner| {
        let map: Map = input.parse().unwrap();
        let route =
            heat::explain(&map).unwrap().route().map(|cells| cells.to_vec()).unwrap_or_default();
        route.len() > 2 && route.into_iter().all(is_in_corner)
    });
}

fn is_as_promised(family: &str, input: &str) -> bool {
    let map: &Map = &input.parse().unwrap();
    let found = heat::explain(map).unwrap();
    let stops = if let Witness::Route(stops) = &found.witness { &stops[..] } else { &[] };
    let Weather { cooling, heating } = map.weather();
    let in_heat = |heating| {
        let mut changed = map.clone();
        changed.set_weather(Weather { cooling, heating });
        heat::solve(&changed).unwrap()
    };
    let count =
        |terrain| map.size().cells().filter(|&cell| map.terrain(cell) == Some(terrain)).count();
    let outdoors: Vec<_> = stops
        .iter()
        .map(|stop| stop.cell)
        .filter(|&cell| map.terrain(cell) == Some(Terrain::Outdoors))
        .collect();
    let steps = map.start().distance(map.goal());
    let is_corner_to_corner = steps + 2 == map.size().width() + map.size().height();
    match family {
        "tiny" => heating >= 100 / (steps + 2),
        "rest" => stops.iter().any(|stop| stop.wait > 0),
        "detour" => {
            outdoors.iter().collect::<std::collections::HashSet<_>>().len() < outdoors.len()
        }
        "at-99" => heat::timeline(map, stops).any(|(_, discomfort)| discomfort == 99),
        "brink" => [heating - 1, heating + 1].iter().any(|&other| in_heat(other) != found.outcome),
        "too-hot" => stops.is_empty() && in_heat(0).time().is_some(),
        "extremes" => is_corner_to_corner && [1, 2, 99, 100].contains(&cooling),
        "shadeless" => {
            count(Terrain::Indoors) == 1
                && (steps - 1) * heating < 100
                && (steps + 1) * heating >= 100
        }
        "maze" => in_heat(0).time().is_some(),
        "longest" => {
            (map.size().area() < 3 || !stops.is_empty())
                && (map.size().area() < 10_000 || found.outcome.time() > Some(390_000))
        }
        "every-state" => is_corner_to_corner && (cooling, heating) == (1, 1) && !stops.is_empty(),
        "long-queue" => cooling == 1 && !stops.is_empty(),
        "one-hall" => is_corner_to_corner && count(Terrain::Indoors) + 1 == map.size().area(),
        _ => false,
    }
}
