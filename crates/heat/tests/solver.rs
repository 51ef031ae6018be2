//! The solver and its witnesses against the oracle.

use crate::oracle;

use heat::{
    Cell, Map, Obstacle, Outcome, Stop, Terrain, Violation, Weather, Witness, explain, prove,
    replay, verify,
};
use testkit::Rng;
use testkit::seeded;

fn check(map: &Map) -> Outcome {
    let (expected, least) = oracle::solve(map);
    assert_eq!(heat::solve(map), Ok(expected), "{map:?}");
    assert_eq!(verify(map, &prove(map).unwrap()), Ok(expected), "{map:?}");
    let found = explain(map).unwrap();
    assert_eq!((found.outcome, replay(map, &found.witness)), (expected, Ok(expected)), "{map:?}");
    match &found.witness {
        Witness::Region { discomfort, obstacle } => {
            assert!(discomfort.rows().flatten().eq(&least), "{map:?}");
            // `replay` finds the obstacle as `explain` does, so it is no check of that.
            assert_eq!(*obstacle, oracle::obstacle(map), "{map:?}");
        }
        Witness::Route(stops) => {
            assert_eq!(Outcome::Time(heat::timeline(map, stops).count() as u64 - 1), expected)
        }
        _ => unreachable!(),
    }
    expected
}

#[test]
fn every_tiny_map() {
    let mut count = 0;
    for (width, height) in [(2, 1), (1, 3), (2, 2), (5, 1), (3, 2), (2, 3), (1, 7)] {
        let size = heat::Size::new(width, height).unwrap();
        let pairs = size.cells().flat_map(|start| size.cells().map(move |goal| (start, goal)));
        for (start, goal) in pairs.filter(|(start, goal)| start != goal) {
            for (cooling, heating) in
                [(0, 33), (7, 33), (30, 49), (20, 50), (100, 99), (1, 100), (5, 0)]
            {
                let mut map =
                    Map::new(width, height, start, goal, Weather { cooling, heating }).unwrap();
                for code in 0..3_usize.pow(width * height - 2) {
                    for (digit, cell) in
                        size.cells().filter(|&cell| cell != start && cell != goal).enumerate()
                    {
                        let terrain = [Terrain::Outdoors, Terrain::Indoors, Terrain::Wall];
                        map.set(cell, terrain[code / 3_usize.pow(digit as u32) % 3]).unwrap();
                    }
                    check(&map);
                    count += 1;
                }
            }
        }
    }
    assert!(count > 100_000, "{count}");
}

#[test]
fn random_maps() {
    let mut unreachable = 0;
    for rng in &mut seeded(400) {
        let [widths, heights] = match rng.within(0..4) {
            0 => [2..40, 2..40],
            1 => [60..80, 60..80],
            2 => [1..4, 300..600],
            _ => [300..600, 1..4],
        };
        let (width, height) = (rng.within(widths), rng.within(heights));
        let outcome = check(&oracle::random_map(rng, width, height));
        unreachable += u32::from(outcome == Outcome::Unreachable);
    }
    assert!((100..300).contains(&unreachable), "an outcome is rare: {unreachable}");
}

/// Each pair of cells costs a step out, a step in and 98 s of rest.
#[test]
fn a_route_of_millions_of_seconds_is_a_few_runs() {
    let mut map =
        Map::new(100_000, 1, (0, 0), (99_999, 0), Weather { cooling: 1, heating: 99 }).unwrap();
    (2..99_999).step_by(2).for_each(|x| map.set((x, 0), Terrain::Indoors).unwrap());
    let found = explain(&map).unwrap();
    assert_eq!(replay(&map, &found.witness), Ok(Outcome::Time(49_999 * 100 + 1)));
    assert_eq!(heat::solve(&map), Ok(found.outcome));
    assert!(matches!(found.witness, Witness::Route(stops) if stops.len() == 100_000));
}

#[test]
fn walls_and_heat_are_told_apart() {
    for (text, blamed) in [
        ("1 3\n1 1\nS#E\n", Obstacle::Walls),
        ("1 3\n1 50\nS.E\n", Obstacle::Heat),
        ("1 4\n1 100\nS.#E\n", Obstacle::Walls),
    ] {
        let map = heat::parse(text).unwrap();
        let Witness::Region { discomfort, obstacle } = explain(&map).unwrap().witness else {
            panic!("{text}")
        };
        assert_eq!(obstacle, blamed);
        let other = if blamed == Obstacle::Heat { Obstacle::Walls } else { Obstacle::Heat };
        assert_eq!(
            replay(&map, &Witness::Region { discomfort, obstacle: other }),
            Err(Violation::WrongObstacle)
        );
    }
}

#[test]
fn large_maps_are_proved_and_one_solver_serves_them_all() {
    let mut solver = heat::Solver::default();
    let mut routes = 0;
    for seed in 0..16 {
        let map = oracle::random_map(&mut Rng::new(seed), 300, 200 + seed as u32 / 4);
        let outcome = solver.solve(&map).unwrap();
        assert_eq!(verify(&map, &prove(&map).unwrap()), Ok(outcome), "{seed}");
        routes += usize::from(outcome.time().is_some());
    }
    assert!(routes > 3, "{routes}");
}

#[test]
fn a_map_can_be_read_edited_and_written() {
    let mut map: Map = "2 3\n1 2\nS#.\n..E\n".parse().unwrap();
    assert_eq!(map.set_start((2, 1)), Err(heat::MapError::Taken(map.goal())));
    assert_eq!(map.set_goal((3, 0)), Err(heat::MapError::Outside(Cell::new(3, 0))));
    map.set_start((1, 0)).and(map.set_goal((0, 1))).and(map.set_goal((0, 1))).unwrap();
    map.set_weather(Weather { cooling: 7, heating: 8 });
    assert_eq!(map.to_string(), "2 3\n7 8\nHS.\nE..\n");
    assert_eq!(map, map.to_string().parse().unwrap());
    assert!(format!("{map:?}").ends_with(r#"rows: ["HS.", "E.."] }"#));
    assert!(heat::distances(&map).unwrap().rows().flatten().eq(&oracle::distances(&map)));
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_map_is_checked_as_it_is_read() {
    let map: Map = "1 3\n2 5\nS#E\n".parse().unwrap();
    let stored = serde_json::json!([["Unreachable", "Indoors", { "cooling": 2, "heating": 5 }], "1 3\n2 5\nS#E\n"]);
    let parts = ((Outcome::Unreachable, Terrain::Indoors, map.weather()), map);
    assert_eq!(serde_json::to_value(&parts).unwrap(), stored);
    assert_eq!(parts, serde_json::from_value(stored).unwrap());
    let refusal = serde_json::from_value::<Map>("1 3\n2 5\nSSE\n".into()).unwrap_err();
    assert!(refusal.to_string().contains("another `S`"), "{refusal}");
}

#[test]
fn damaged_witnesses_are_rejected() {
    for rng in &mut seeded(1500) {
        let (width, height) = (rng.within(2..12), rng.within(2..12));
        let map = oracle::random_map(rng, width, height);
        let mut witness = explain(&map).unwrap().witness;
        match &mut witness {
            Witness::Route(stops) => {
                let (at, rest) =
                    (rng.within(0..stops.len()), stops.iter().position(|stop| stop.wait > 0));
                match (rng.within(0..4), rest) {
                    // A quickest route has no second to spare.
                    (0 | 1, Some(rest)) => stops[rest].wait -= 1,
                    (0 | 2, _) => drop(stops.remove(at)),
                    _ => stops[at] = Stop { cell: Cell::new(width, 0), wait: 0 },
                }
            }
            Witness::Region { discomfort, .. } => {
                let cell = rng.pick(
                    &map.size()
                        .cells()
                        .filter(|&cell| discomfort[cell].is_some())
                        .collect::<Vec<_>>(),
                );
                discomfort[cell] =
                    discomfort[cell].filter(|_| rng.chance(0.5)).map(|least| least + 1);
            }
            _ => unreachable!(),
        }
        assert!(replay(&map, &witness).is_err(), "{witness:?}");
    }
}

#[test]
fn tampered_certificates_are_refused() {
    let mut tampered = 0;
    for rng in &mut seeded(1500) {
        let (width, height) = (rng.within(2..12), rng.within(2..12));
        let map = oracle::random_map(rng, width, height);
        let mut certificate = prove(&map).unwrap();
        let (Some(labels), Witness::Route(stops)) =
            (&mut certificate.labels, &mut certificate.witness)
        else {
            continue;
        };
        let cell = rng
            .pick(&map.size().cells().filter(|&cell| !labels[cell].is_empty()).collect::<Vec<_>>());
        let index = rng.within(0..labels[cell].len());
        match rng.within(0..5) {
            0 => drop(labels[cell].pop()),
            1 => labels[cell][index].second += 1,
            2 => labels[cell].last_mut().unwrap().discomfort += 1,
            // A slower route is still a legal one.
            3 => stops[0].wait += 1,
            _ => certificate.labels = None,
        }
        assert!(verify(&map, &certificate).is_err(), "{map:?} {certificate:?}");
        tampered += 1;
    }
    assert!(tampered > 300, "only {tampered} maps had a route to tamper with");
}
