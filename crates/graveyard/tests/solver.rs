//! The solver and its witnesses against the oracle.

mod oracle;

use std::cell::RefCell;

use graveyard::{
    Cell, CellSet, Hole, Map, MapError, Outcome, Solver, Violation, Witness, explain, replay,
};
use gridcli::Dice;
use gridcli::testkit::seeded;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

/// One solver serves a whole test, so whatever it fails to reset shows too.
fn check(solver: &mut Solver, map: &Map) -> Outcome {
    let (expected, reachable) = oracle::solve(map);
    assert_eq!(solver.solve(map), Ok(expected), "{map:?}");
    let found = explain(map).unwrap();
    assert_eq!((found.outcome, replay(map, &found.witness)), (expected, Ok(expected)), "{map:?}");
    if let Witness::Region(region) = &found.witness {
        assert!(map.size().cells().map(|cell| region.contains(cell)).eq(reachable), "{map:?}");
    }
    expected
}

#[test]
fn every_tiny_map() {
    fn extend(solver: &mut Solver, map: &Map, next: usize, times: &[i32], count: &mut usize) {
        if next + 1 >= map.size().area() {
            check(solver, map);
            return *count += 1;
        }
        let (cell, mut changed) = (map.size().cell(next), vec![map.clone(), map.clone()]);
        if changed[1].add_gravestone(cell).is_err() {
            changed.pop();
        }
        for (to, &time) in
            map.size().cells().flat_map(|to| times.iter().map(move |time| (to, time)))
        {
            let mut dug = map.clone();
            changed.extend(dug.add_hole(Hole::new(cell, to, time)).map(|()| dug));
        }
        changed.iter().for_each(|map| extend(solver, map, next + 1, times, count));
    }
    let (mut solver, mut count) = (Solver::default(), 0);
    let wide = &[-4, -3, -2, -1, 0, 1][..];
    for (width, height, times) in [
        (1, 1, wide),
        (1, 2, wide),
        (3, 1, wide),
        (2, 2, wide),
        (1, 5, wide),
        (3, 2, &[-2, -1, 1]),
        (2, 3, &[-3, 0]),
    ] {
        extend(&mut solver, &Map::new(width, height).unwrap(), 1, times, &mut count);
    }
    assert!(count > 100_000, "{count}");
}

/// Holes follow a potential, which rules out negative cycles, except that `risk` of them gain a
/// little more. `scale` lifts the times up to all of 32 bits.
fn random_map(dice: &mut Dice, width: u32, height: u32, holes: f64, risk: f64, scale: i32) -> Map {
    let mut map = Map::new(width, height).unwrap();
    let (size, stones, slack) = (map.size(), dice.pick(&[0.0, 0.1, 0.35]), dice.pick(&[0, 3, 40]));
    size.cells().filter(|_| dice.chance(stones)).for_each(|cell| _ = map.add_gravestone(cell));
    let peak = dice.cell(size);
    let potential = |cell: Cell| -((cell.x.abs_diff(peak.x) + cell.y.abs_diff(peak.y)) as i32);
    for from in size.cells() {
        if dice.chance(holes) {
            let to = dice.cell(size);
            let extra =
                if dice.chance(risk) { -dice.within(1..=30) } else { dice.within(0..=slack) };
            let _ =
                map.add_hole(Hole::new(from, to, potential(to) - potential(from) + extra * scale));
        }
    }
    map
}

fn check_random_maps(cases: u32, sides: impl Strategy<Value = (u32, u32)>) {
    let shape = (
        prop::sample::select(&[0.003, 0.03, 0.2, 0.5, 0.95][..]),
        prop::sample::select(&[0.0, 0.0, 0.1, 0.4][..]),
    );
    let scales = prop::sample::select(&[1, 1, 1, 20_000, 50_000_000][..]);
    let state = RefCell::new((Solver::default(), [0; 3]));
    let verdict = TestRunner::new(seeded(cases)).run(
        &(any::<u64>(), sides, shape, scales),
        |(seed, (width, height), (holes, risk), scale)| {
            let (solver, counts) = &mut *state.borrow_mut();
            let map = random_map(&mut Dice::new(seed), width, height, holes, risk, scale);
            counts[match check(solver, &map) {
                Outcome::Time(_) => 0,
                Outcome::Impossible => 1,
                Outcome::Never => 2,
            }] += 1;
            Ok(())
        },
    );
    verdict.unwrap();
    let (_, counts) = state.into_inner();
    assert!(counts.iter().all(|&count| count >= cases / 8), "an outcome is rare: {counts:?}");
}

#[test]
fn random_small_maps() {
    check_random_maps(3000, (1..=16_u32, 1..=16_u32));
}

/// Over 4096 cells the search scouts, and 64 cells are a word of each bit set.
#[test]
fn random_large_maps() {
    check_random_maps(
        60,
        prop_oneof![
            (62..=66_u32, 64..=70_u32),
            (2..=3_u32, 1500..=1501_u32),
            (1500..=1501_u32, 3..=3_u32)
        ],
    );
}

/// Short corridors, each with a better way into one field than the last: a flood for each,
/// unless the search scouts.
#[test]
fn a_string_of_holes_beside_a_field() {
    let quickest = Outcome::Time(-3 * 29 + 1 - 30_000 + 68);
    for (back_to_entrance, expected) in [(30_027, quickest), (30_026, Outcome::Never)] {
        let mut map = Map::new(90, 40).unwrap();
        (0..90).for_each(|x| assert!(map.add_gravestone((x, 2)).unwrap()));
        for (x, step) in (0..90).step_by(3).zip(1..) {
            map.add_gravestone((x + 2, 0)).unwrap();
            map.add_hole(Hole::new((x, 1), (40, 20), -1000 * step)).unwrap();
            let next = if step < 30 {
                Hole::new((x + 1, 0), (x + 3, 0), -4)
            } else {
                Hole::new((x + 1, 0), (x, 0), 0)
            };
            map.add_hole(next).unwrap();
        }
        map.add_hole(Hole::new((0, 39), (0, 0), back_to_entrance)).unwrap();
        assert_eq!(check(&mut Solver::default(), &map), expected);
    }
}

#[test]
fn sums_of_32_bit_times_are_exact() {
    for time in [i32::MIN, i32::MAX] {
        let mut map = Map::new(1000, 1).unwrap();
        (1..999).for_each(|x| map.add_hole(Hole::new((x, 0), (x + 1, 0), time)).unwrap());
        assert_eq!(check(&mut Solver::default(), &map), Outcome::Time(1 + 998 * i64::from(time)));
    }
}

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

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn damaged_witnesses_are_rejected(seed: u64, width in 2..9_u32, height in 2..9_u32) {
        let dice = &mut Dice::new(seed);
        let map = random_map(dice, width, height, 0.2, 0.2, 1);
        let found = explain(&map).unwrap();
        let damage = |dice: &mut Dice, mut cells: Vec<Cell>| {
            let at = dice.within(0..cells.len());
            match dice.within(0..3) {
                0 => cells[at] = Cell::new(width, cells[at].y),
                1 => cells.insert(at + 1, map.exit()),
                _ => drop(cells.remove(0)),
            }
            cells
        };
        let damaged = match found.witness {
            Witness::Route(route) => Witness::Route(damage(dice, route)),
            Witness::Cycle { route, cycle } if dice.chance(0.5) => Witness::Cycle { route: damage(dice, route), cycle },
            Witness::Cycle { route, cycle } => Witness::Cycle { route, cycle: damage(dice, cycle) },
            Witness::Region(region) => {
                let (mut smaller, lost) = (CellSet::new(map.size()).unwrap(), dice.pick(&region.iter().collect::<Vec<_>>()));
                smaller.extend(region.iter().filter(|&cell| cell != lost));
                Witness::Region(smaller)
            }
            _ => unreachable!(),
        };
        prop_assert!(replay(&map, &damaged).is_err(), "{damaged:?}");
    }
}
