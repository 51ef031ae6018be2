//! The library as its users call it. `src/solve/tests.rs` takes each way through the search.

mod oracle;

use graveyard::{
    Cell, CellSet, Hole, Map, MapError, Outcome, Solver, Violation, Witness, explain, replay,
};
use gridcli::suite::Dice;
use gridcli::testkit::seeded;
use oracle::random_map;
use proptest::prelude::*;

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
        prop_assert_eq!(found.outcome, oracle::solve(&map).0);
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
