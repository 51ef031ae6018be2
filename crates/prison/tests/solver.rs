//! The solver and its witnesses against the oracles.

use crate::oracle;

use prison::{Cell, CellSet, Map, Size, Solver, Terrain, Witness, explain, prove, replay, verify};
use testkit::Rng;
use testkit::seeded;

const TERRAINS: [Terrain; 3] = [Terrain::Floor, Terrain::Door, Terrain::Wall];

/// One solver serves a whole test, so whatever it fails to reset shows too.
fn check(solver: &mut Solver, map: &Map, expected: Option<u32>) {
    let outcome = solver.solve(map).unwrap();
    assert_eq!(outcome.doors(), expected, "{map:?}");
    assert_eq!(verify(map, &prove(map).unwrap()), Ok(outcome), "{map:?}");
    let found = explain(map).unwrap();
    assert_eq!((found.outcome, replay(map, &found.witness)), (outcome, Ok(outcome)), "{map:?}");
}

/// Every way to fill the `free` cells of a map that is otherwise wall.
fn check_all(
    width: u32,
    height: u32,
    prisoners: [Cell; 2],
    is_free: impl Fn(Cell) -> bool,
) -> usize {
    let (mut solver, mut map) =
        (Solver::default(), Map::new(width, height, prisoners, Terrain::Wall).unwrap());
    let free: Vec<_> =
        map.size().cells().filter(|&cell| is_free(cell) && !prisoners.contains(&cell)).collect();
    let count = 3_usize.pow(free.len() as u32);
    for code in 0..count {
        for (digit, &cell) in free.iter().enumerate() {
            map.set(cell, TERRAINS[code / 3_usize.pow(digit as u32) % 3]).unwrap();
        }
        check(&mut solver, &map, oracle::by_subsets(&map));
    }
    count
}

#[test]
fn every_tiny_map() {
    let mut count = 0;
    for (width, height) in [(1, 2), (4, 1), (2, 2), (2, 3), (3, 3)] {
        let size = Size::new(width, height).unwrap();
        for (index, first) in size.cells().enumerate() {
            count += size
                .cells()
                .skip(index + 1)
                .map(|second| check_all(width, height, [first, second], |_| true))
                .sum::<usize>();
        }
    }
    assert!(count > 75_000, "{count}");
}

/// The smallest maps with both prisoners off the border. Corners are left out, as they cannot matter.
#[test]
fn every_map_around_two_inner_prisoners() {
    check_all(4, 3, [Cell::new(1, 1), Cell::new(2, 1)], |cell| cell.y == 1 || cell.x % 3 != 0);
    check_all(5, 3, [Cell::new(1, 1), Cell::new(3, 1)], |cell| cell.y == 1 || cell.x % 4 != 0);
    check_all(4, 4, [Cell::new(1, 1), Cell::new(2, 2)], |cell| {
        cell.x % 3 != 0 || cell.y % 3 != 0 && cell.x == 0
    });
}

/// The prisoners are mostly inside, as those on the border make the answer easy.
fn random_map(rng: &mut Rng, width: u32, height: u32) -> Map {
    let margin =
        rng.within(0..=(width.min(height) - 1) / 2).min(width.max(height).saturating_sub(2) / 2);
    let prisoners = rng.two_cells(Size::new(width - 2 * margin, height - 2 * margin).unwrap());
    let mut map = Map::new(
        width,
        height,
        prisoners.map(|cell| (cell.x + margin, cell.y + margin)),
        Terrain::Floor,
    )
    .unwrap();
    let (walls, doors) =
        (rng.pick(&[0.0, 0.2, 0.3, 0.4, 0.55]), rng.pick(&[0.1, 0.4, 0.6, 0.8, 1.0]));
    for cell in map.size().cells() {
        let _ = map.set(
            cell,
            TERRAINS[if rng.chance(walls) { 2 } else { usize::from(rng.chance(doors)) }],
        );
    }
    map
}

#[test]
fn random_maps() {
    // On both sides of a tile's 8 cells.
    const EDGES: [u32; 13] = [2, 7, 8, 9, 15, 16, 17, 23, 24, 25, 63, 64, 65];
    let (mut solver, mut counts) = (Solver::default(), [0; 3]);
    for rng in &mut seeded(2500) {
        let (width, height) = match rng.within(0..6) {
            0 => (rng.pick(&EDGES), rng.pick(&EDGES)),
            1 => (rng.within(1..12), rng.within(60..70)),
            2 => (rng.within(60..70), rng.within(1..12)),
            _ => (rng.within(3..20), rng.within(3..20)),
        };
        let map = random_map(rng, width, height);
        let expected = oracle::by_searches(&map);
        check(&mut solver, &map, expected);
        counts[expected.map_or(0, |doors| if doors < 3 { 1 } else { 2 })] += 1;
    }
    assert!(counts.iter().all(|&count| count > 100), "a kind of outcome is rare: {counts:?}");
}

#[test]
fn large_maps_are_proved() {
    for seed in 0..12 {
        let map = random_map(&mut Rng::new(seed), 700, 500);
        assert_eq!(verify(&map, &prove(&map).unwrap()).ok(), prison::solve(&map).ok(), "{seed}");
    }
}

#[test]
fn a_map_can_be_read_edited_and_written() {
    use prison::MapError::{NoPrisoner, Outside, Taken};

    let mut map: Map = "1\n2 3\n$$#\n*..\n".parse().unwrap();
    let [a, b, wall, beyond] = [(0, 0), (1, 0), (0, 1), (0, 2)].map(Cell::from);
    let refusals = [(wall, a), (a, b), (a, beyond)].map(|(from, to)| map.move_prisoner(from, to));
    assert_eq!(refusals, [NoPrisoner(wall), Taken(b), Outside(beyond)].map(Err));
    map.move_prisoner(a, wall).unwrap();
    assert_eq!(map.prisoners(), [b, wall]);
    assert_eq!(map.to_string(), "1\n2 3\n.$#\n$..\n");
    assert_eq!(format!("{map:?}"), r#"Map { rows: [".$#", "$.."] }"#);
    assert!("2\n1 2\n$$\n1 2\n$$\n".parse::<Map>().is_err());
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_map_is_checked_as_it_is_read() {
    let map: Map = "1\n1 3\n$#$\n".parse().unwrap();
    let stored = serde_json::json!([[{ "Doors": 1 }, "Door"], "1\n1 3\n$#$\n"]);
    let parts = ((prison::Outcome::Doors(1), Terrain::Door), map);
    assert_eq!(serde_json::to_value(&parts).unwrap(), stored);
    assert_eq!(parts, serde_json::from_value(stored).unwrap());
    let refusal = serde_json::from_value::<Map>("1\n1 3\n$$$\n".into()).unwrap_err();
    assert!(refusal.to_string().contains("`$`"), "{refusal}");
}

#[test]
fn small_maps_by_every_subset_of_doors() {
    for rng in &mut seeded(1000) {
        let (width, height) = (rng.within(4..7), rng.within(4..6));
        let mut map = random_map(rng, width, height);
        let doors: Vec<_> =
            map.size().cells().filter(|&cell| map.terrain(cell) == Some(Terrain::Door)).collect();
        doors.into_iter().skip(9).for_each(|door| map.set(door, Terrain::Wall).unwrap());
        check(&mut Solver::default(), &map, oracle::by_subsets(&map));
    }
}

#[test]
fn damaged_witnesses_are_rejected() {
    for rng in &mut seeded(1000) {
        let (width, height) = (rng.within(3..12), rng.within(3..12));
        let map = random_map(rng, width, height);
        let mut witness = explain(&map).unwrap().witness;
        match &mut witness {
            Witness::Escape { doors, routes } => {
                let route = &mut routes[rng.within(0..2_usize)];
                match rng.within(0..4) {
                    0 if !doors.is_empty() => drop(doors.remove(rng.within(0..doors.len()))),
                    1 => doors.push(*doors.first().unwrap_or(&route[0])),
                    _ => drop(route.remove(rng.within(0..route.len()))),
                }
            }
            Witness::Region(region) => {
                let (mut smaller, lost) = (
                    CellSet::new(map.size()).unwrap(),
                    rng.pick(&region.iter().collect::<Vec<_>>()),
                );
                smaller.extend(region.iter().filter(|&cell| cell != lost));
                *region = smaller;
            }
            _ => unreachable!(),
        }
        assert!(replay(&map, &witness).is_err(), "{witness:?}");
    }
}

#[test]
fn distances_are_exact_and_meet_at_the_answer() {
    for rng in &mut seeded(1000) {
        let (width, height) = (rng.within(2..20), rng.within(2..20));
        let map = random_map(rng, width, height);
        let found = prison::distances(&map).unwrap();
        let [first, second] = &found.from_prisoners;
        let tables = [first, second, &found.from_outside];
        assert_eq!(
            tables.map(|table| table.rows().flatten().copied().collect::<Vec<_>>()),
            oracle::distances(&map)
        );
        let doors: Option<u32> = match found.meeting {
            Some(cell) => {
                let explained = prison::explain(&map).unwrap();
                assert!([0, 1].iter().all(|&it| explained.route(it).unwrap().contains(&cell)));
                let refund = 2 * u32::from(map.terrain(cell) == Some(Terrain::Door));
                Some(tables.iter().map(|table| table[cell].unwrap()).sum::<u32>() - refund)
            }
            None => map.prisoners().iter().map(|&cell| found.from_outside[cell]).sum(),
        };
        assert_eq!(doors, oracle::by_searches(&map));
    }
}

#[test]
fn tampered_certificates_are_refused() {
    let mut tampered = 0;
    for rng in &mut seeded(1000) {
        let (width, height) = (rng.within(3..12), rng.within(3..12));
        let map = random_map(rng, width, height);
        let mut certificate = prove(&map).unwrap();
        let Witness::Escape { doors, .. } = &mut certificate.witness else { continue };
        let spare = map
            .size()
            .cells()
            .find(|cell| map.terrain(*cell) == Some(Terrain::Door) && !doors.contains(cell));
        let [first, second] = &mut certificate.distances.from_prisoners;
        let table = [first, second, &mut certificate.distances.from_outside]
            .into_iter()
            .nth(rng.within(0..3))
            .unwrap();
        let cell =
            rng.pick(&map.size().cells().filter(|&cell| table[cell].is_some()).collect::<Vec<_>>());
        match (rng.within(0..4), spare) {
            // One more open door is still a legal escape.
            (0, Some(door)) => doors.push(door),
            (1, _) => table[cell] = None,
            (2, _) => table[cell] = table[cell].map(|doors| doors + 1),
            _ => table[cell] = Some(u32::MAX),
        }
        assert!(verify(&map, &certificate).is_err(), "{map:?} {certificate:?}");
        tampered += 1;
    }
    assert!(tampered > 300, "only {tampered} maps had an escape to tamper with");
}
