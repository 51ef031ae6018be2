//! The solver and its witnesses against the oracle.

mod oracle;

use std::cell::Cell as Counter;

use gridcli::suite::Dice;
use gridcli::testkit::seeded;
use heat::{
    Cell, Map, Obstacle, Outcome, Stop, Terrain, Violation, Weather, Witness, explain, replay,
};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

fn check(map: &Map) -> Outcome {
    let (expected, least) = oracle::solve(map);
    assert_eq!(heat::solve(map), Ok(expected), "{map:?}");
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
    let (cases, unreachable) = (400, Counter::new(0));
    let sides = prop_oneof![
        (2..40_u32, 2..40_u32),
        (60..80_u32, 60..80_u32),
        (1..4_u32, 300..600_u32),
        (300..600_u32, 1..4_u32)
    ];
    let verdict =
        TestRunner::new(seeded(cases)).run(&(any::<u64>(), sides), |(seed, (width, height))| {
            let outcome = check(&oracle::random_map(seed, width, height));
            unreachable.set(unreachable.get() + u32::from(outcome == Outcome::Unreachable));
            Ok(())
        });
    verdict.unwrap();
    assert!(
        (cases / 4..cases * 3 / 4).contains(&unreachable.get()),
        "an outcome is rare: {unreachable:?}"
    );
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

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn damaged_witnesses_are_rejected(seed: u64, width in 2..12_u32, height in 2..12_u32) {
        let (map, dice) = (oracle::random_map(seed, width, height), &mut Dice::new(seed));
        let mut witness = explain(&map).unwrap().witness;
        match &mut witness {
            Witness::Route(stops) => {
                let (at, rest) = (dice.within(0..stops.len()), stops.iter().position(|stop| stop.wait > 0));
                match (dice.within(0..4), rest) {
                    // A quickest route has no second to spare.
                    (0 | 1, Some(rest)) => stops[rest].wait -= 1,
                    (0 | 2, _) => drop(stops.remove(at)),
                    _ => stops[at] = Stop { cell: Cell::new(width, 0), wait: 0 },
                }
            }
            Witness::Region { discomfort, .. } => {
                let cell = dice.pick(&map.size().cells().filter(|&cell| discomfort[cell].is_some()).collect::<Vec<_>>());
                discomfort[cell] = discomfort[cell].filter(|_| dice.chance(0.5)).map(|least| least + 1);
            }
            _ => unreachable!(),
        }
        prop_assert!(replay(&map, &witness).is_err(), "{witness:?}");
    }
}
