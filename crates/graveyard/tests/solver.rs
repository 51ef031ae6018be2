//! The library as its users call it. `src/solve/tests.rs` takes each way through the search.

use crate::oracle;

use crate::oracle::random_map;
use graveyard::{
    Cell, CellSet, Hole, Map, MapError, Outcome, Solver, Violation, Witness, explain, replay,
    verify,
};
use testkit::Rng;
use testkit::seeded;

#[test]
fn a_map_large_enough_for_huge_pages() {
    let (mut solver, mut map) = (Solver::default(), Map::new(1500, 1500).unwrap());
    assert_eq!(solver.solve(&map), Ok(Outcome::Time(2998)));
    map.add_hole(Hole::new((1, 0), (1499, 1499), i32::MIN)).unwrap();
    assert_eq!(solver.solve(&map), Ok(Outcome::Time(1 + i64::from(i32::MIN))));
    assert_eq!(solver.solve(&Map::new(2, 2).unwrap()), Ok(Outcome::Time(2)));
}

#[test]
fn contradictions_are_refused_in_either_order() {
    let mut map = Map::new(3, 3).unwrap();
    let [a, b, c] = [(1, 0), (1, 1), (0, 2)].map(Cell::from);
    map.add_hole(Hole::new(a, b, 0)).unwrap();
    map.add_gravestone(c).unwrap();
    map.add_hole(Hole::new((2, 0), (0, 1), 0)).unwrap();
    let before = map.clone();
    assert_eq!(map.add_gravestone(a), Err(MapError::HoleOnGravestone(a)));
    assert_eq!(map.add_gravestone(b), Err(MapError::HoleToGravestone(b)));
    assert_eq!(map.add_gravestone((0, 1)), Err(MapError::HoleToGravestone(Cell::new(0, 1))));
    assert_eq!(map.add_gravestone((2, 2)), Err(MapError::GateBlocked(map.exit())));
    assert_eq!(map.add_hole(Hole::new(a, a, 0)), Err(MapError::TwoHoles(a)));
    assert_eq!(map.add_hole(Hole::new(c, a, 0)), Err(MapError::HoleOnGravestone(c)));
    assert_eq!(map.add_hole(Hole::new(b, c, 0)), Err(MapError::HoleToGravestone(c)));
    assert_eq!(map.add_hole(Hole::new(b, (3, 0), 0)), Err(MapError::Outside(Cell::new(3, 0))));
    assert!(map == before && !map.has_hole(b));
}

#[test]
fn replay_names_the_rule_that_is_broken() {
    let map = &graveyard::parse("3 2\n1\n0 1\n1\n2 0 1 0 -1\n0 0\n").unwrap()[0];
    let cells = |list: &[(u32, u32)]| list.iter().copied().map(Cell::from).collect::<Vec<_>>();
    let route = |list| replay(map, &Witness::Route(cells(list)));
    assert_eq!(route(&[(0, 0), (0, 1)]), Err(Violation::Blocked(Cell::new(0, 1))));
    assert_eq!(
        route(&[(0, 0), (1, 0), (2, 0), (2, 1)]),
        Err(Violation::IllegalMove(Cell::new(2, 0), map.exit()))
    );
    assert_eq!(
        route(&[(0, 0), (1, 0), (1, 1), (2, 1), (1, 1), (2, 1)]),
        Err(Violation::IllegalMove(map.exit(), Cell::new(1, 1)))
    );
    let lap =
        Witness::Cycle { route: cells(&[(0, 0), (1, 0)]), cycle: cells(&[(1, 0), (2, 0), (1, 0)]) };
    assert_eq!(replay(map, &lap), Err(Violation::NoGain(0)));
}

#[test]
fn a_map_can_be_read_edited_and_written() {
    let text = "3 2\n1\n0 1\n1\n2 0 1 0 -1\n0 0\n";
    let mut map: Map = text.parse().unwrap();
    assert_eq!(map.to_string(), text);
    assert_eq!(
        format!("{map:?}"),
        r#"Map { size: 3×2, gravestones: {(0, 1)}, holes: ["(2,0) to (1,0) in -1 s"] }"#
    );
    assert!(map.add_gravestone((1, 0)).is_err() && map.remove_hole((1, 0)).is_none());
    assert_eq!(map.remove_hole((2, 0)).map(|hole| hole.to.into()), Some((1, 0)));
    assert_eq!(
        [(0, 1), (0, 1), (9, 9)].map(|cell| map.remove_gravestone(cell)),
        [true, false, false]
    );
    // No hole leads there any more.
    map.add_gravestone((1, 0)).unwrap();
    assert_eq!(map.to_string(), "3 2\n1\n1 0\n0\n0 0\n");
    assert!(
        "0 0\n".parse::<Map>().is_err() && "1 1\n0\n0\n1 1\n0\n0\n0 0\n".parse::<Map>().is_err()
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_map_is_checked_as_it_is_read() {
    let map: Map = "3 2\n1\n0 1\n1\n2 0 1 0 -1\n0 0\n".parse().unwrap();
    let stored = serde_json::json!([[{ "Time": -4 }, { "from": [1, 0], "to": [2, 3], "time": 5 }], "3 2\n1\n0 1\n1\n2 0 1 0 -1\n0 0\n"]);
    let parts = ((Outcome::Time(-4), Hole::new((1, 0), (2, 3), 5)), map);
    assert_eq!(serde_json::to_value(&parts).unwrap(), stored);
    assert_eq!(parts, serde_json::from_value(stored).unwrap());
    let refusal = serde_json::from_value::<Map>("2 2\n1\n1 1\n0\n0 0\n".into()).unwrap_err();
    assert!(refusal.to_string().contains("exit"), "{refusal}");
}

#[test]
fn damaged_witnesses_are_rejected() {
    for rng in &mut seeded(1500) {
        let (width, height) = (rng.within(2..9), rng.within(2..9));
        let map = random_map(rng, width, height, 0.2, 0.2, 1);
        let found = explain(&map).unwrap();
        assert_eq!(found.outcome, oracle::solve(&map).0);
        let damage = |rng: &mut Rng, mut cells: Vec<Cell>| {
            let at = rng.within(0..cells.len());
            match rng.within(0..3) {
                0 => cells[at] = Cell::new(width, cells[at].y),
                1 => cells.insert(at + 1, map.exit()),
                _ => drop(cells.remove(0)),
            }
            cells
        };
        let damaged = match found.witness {
            Witness::Route(route) => Witness::Route(damage(rng, route)),
            Witness::Cycle { route, cycle } if rng.chance(0.5) => {
                Witness::Cycle { route: damage(rng, route), cycle }
            }
            Witness::Cycle { route, cycle } => Witness::Cycle { route, cycle: damage(rng, cycle) },
            Witness::Region(region) => {
                let (mut smaller, lost) = (
                    CellSet::new(map.size()).unwrap(),
                    rng.pick(&region.iter().collect::<Vec<_>>()),
                );
                smaller.extend(region.iter().filter(|&cell| cell != lost));
                Witness::Region(smaller)
            }
            _ => unreachable!(),
        };
        assert!(replay(&map, &damaged).is_err(), "{damaged:?}");
    }
}

#[test]
fn tampered_certificates_are_refused() {
    let mut tampered = 0;
    for rng in &mut seeded(1500) {
        let (width, height) = (rng.within(2..9), rng.within(2..9));
        let map = random_map(rng, width, height, 0.2, 0.2, 1);
        let mut certificate = graveyard::prove(&map).unwrap();
        assert_eq!(verify(&map, &certificate), Ok(oracle::solve(&map).0));
        let Some(times) = &mut certificate.times else { continue };
        let reached: Vec<_> = map.size().cells().filter(|&cell| times[cell].is_some()).collect();
        let cell = rng.pick(&reached);
        match rng.within(0..5) {
            0 => times[cell] = None,
            1 => times[cell] = times[cell].map(|time| time + 1),
            2 => times[cell] = Some(i64::MAX),
            3 => times[map.exit()] = Some(times[map.exit()].map_or(0, |time| time - 1)),
            _ => certificate.times = None,
        }
        assert!(verify(&map, &certificate).is_err(), "{map:?} {certificate:?}");
        tampered += 1;
    }
    assert!(tampered > 300, "only {tampered} maps had a table to tamper with");
}
