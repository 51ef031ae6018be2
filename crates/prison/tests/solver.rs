//! The solver and its witnesses against the oracles.

mod oracle;

use std::cell::RefCell;

use gridcli::suite::Dice;
use gridcli::testkit::seeded;
use prison::{Cell, CellSet, Map, Outcome, Size, Solver, Terrain, Witness, explain, replay};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

const TERRAINS: [Terrain; 3] = [Terrain::Floor, Terrain::Door, Terrain::Wall];

/// One solver serves a whole test, so whatever it fails to reset shows too.
fn check(solver: &mut Solver, map: &Map, expected: Option<u32>) {
    let outcome = solver.solve(map).unwrap();
    assert_eq!(
        if let Outcome::Doors(doors) = outcome { Some(doors) } else { None },
        expected,
        "{map:?}"
    );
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
fn random_map(seed: u64, width: u32, height: u32) -> Map {
    let dice = &mut Dice::new(seed);
    let margin =
        dice.within(0..=(width.min(height) - 1) / 2).min(width.max(height).saturating_sub(2) / 2);
    let prisoners = dice.two_cells(Size::new(width - 2 * margin, height - 2 * margin).unwrap());
    let mut map = Map::new(
        width,
        height,
        prisoners.map(|cell| (cell.x + margin, cell.y + margin)),
        Terrain::Floor,
    )
    .unwrap();
    let (walls, doors) =
        (dice.pick(&[0.0, 0.2, 0.3, 0.4, 0.55]), dice.pick(&[0.1, 0.4, 0.6, 0.8, 1.0]));
    for cell in map.size().cells() {
        let _ = map.set(
            cell,
            TERRAINS[if dice.chance(walls) { 2 } else { usize::from(dice.chance(doors)) }],
        );
    }
    map
}

#[test]
fn random_maps() {
    // On both sides of a tile's 8 cells.
    let edge = || prop::sample::select(&[2, 7, 8, 9, 15, 16, 17, 23, 24, 25, 63, 64, 65][..]);
    let sides = prop_oneof![3 => (3..20_u32, 3..20_u32), 1 => (edge(), edge()), 1 => (1..12_u32, 60..70_u32), 1 => (60..70_u32, 1..12_u32)];
    let (cases, state) = (2500, RefCell::new((Solver::default(), [0; 3])));
    let verdict =
        TestRunner::new(seeded(cases)).run(&(any::<u64>(), sides), |(seed, (width, height))| {
            let (map, (solver, counts)) =
                (random_map(seed, width, height), &mut *state.borrow_mut());
            let expected = oracle::by_searches(&map);
            check(solver, &map, expected);
            counts[expected.map_or(0, |doors| if doors < 3 { 1 } else { 2 })] += 1;
            Ok(())
        });
    verdict.unwrap();
    let (_, counts) = state.into_inner();
    assert!(
        counts.iter().all(|&count| count > cases / 25),
        "a kind of outcome is rare: {counts:?}"
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn small_maps_by_every_subset_of_doors(seed: u64, width in 4..7_u32, height in 4..6_u32) {
        let mut map = random_map(seed, width, height);
        let doors: Vec<_> = map.size().cells().filter(|&cell| map.terrain(cell) == Some(Terrain::Door)).collect();
        doors.into_iter().skip(9).for_each(|door| map.set(door, Terrain::Wall).unwrap());
        check(&mut Solver::default(), &map, oracle::by_subsets(&map));
    }

    #[test]
    fn damaged_witnesses_are_rejected(seed: u64, width in 3..12_u32, height in 3..12_u32) {
        let (map, dice) = (random_map(seed, width, height), &mut Dice::new(seed));
        let mut witness = explain(&map).unwrap().witness;
        match &mut witness {
            Witness::Escape { doors, routes } => {
                let route = &mut routes[dice.within(0..2_usize)];
                match dice.within(0..4) {
                    0 if !doors.is_empty() => drop(doors.remove(dice.within(0..doors.len()))),
                    1 => doors.push(*doors.first().unwrap_or(&route[0])),
                    _ => drop(route.remove(dice.within(0..route.len()))),
                }
            }
            Witness::Region(region) => {
                let (mut smaller, lost) = (CellSet::new(map.size()).unwrap(), dice.pick(&region.iter().collect::<Vec<_>>()));
                smaller.extend(region.iter().filter(|&cell| cell != lost));
                *region = smaller;
            }
            _ => unreachable!(),
        }
        prop_assert!(replay(&map, &witness).is_err(), "{witness:?}");
    }
}
