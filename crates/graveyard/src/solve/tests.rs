//! Maps for each of the [`paths`](super::paths), and the work that the default does on hard ones.

#[path = "../../tests/shapes/mod.rs"]
mod shapes;

use testkit::Rng;
use testkit::seeded;

use super::agenda::Order;
use super::paths::{alone, check, oracle};
use super::{Attempts, Extras, Outcome, Tuning};
use crate::{Cell, Hole, Map, Size, prove, verify};

#[test]
fn every_tiny_map() {
    fn extend(attempts: &mut Attempts, map: &Map, next: usize, times: &[i32], count: &mut usize) {
        if next + 1 >= map.size().area() {
            check(attempts, map);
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
        changed.iter().for_each(|map| extend(attempts, map, next + 1, times, count));
    }
    let (mut attempts, mut count) = (Attempts::default(), 0);
    let wide = &[-4, -3, -2, -1, 0, 1][..];
    for (width, height, times) in
        [(1, 1, wide), (1, 2, wide), (3, 1, wide), (2, 2, wide), (1, 4, wide), (3, 2, &[-2])]
    {
        extend(&mut attempts, &Map::new(width, height).unwrap(), 1, times, &mut count);
    }
    assert!(count > 4000, "{count}");
}

fn check_random_maps(cases: u64, sides: impl Fn(&mut Rng) -> (u32, u32)) {
    let (mut attempts, mut counts) = (Attempts::default(), [0; 3]);
    for rng in &mut seeded(cases) {
        let (width, height) = sides(rng);
        let holes = rng.pick(&[0.003, 0.03, 0.2, 0.5, 0.95]);
        let risk = rng.pick(&[0.0, 0.0, 0.1, 0.4]);
        let scale = rng.pick(&[1, 1, 1, 20_000, 2_000_000, 50_000_000]);
        let map = oracle::random_map(rng, width, height, holes, risk, scale);
        counts[match check(&mut attempts, &map) {
            Outcome::Time(_) => 0,
            Outcome::Impossible => 1,
            Outcome::Never => 2,
        }] += 1;
    }
    assert!(counts.iter().all(|&count| count >= cases / 8), "an outcome is rare: {counts:?}");
}

#[test]
fn random_small_maps() {
    check_random_maps(3000, |rng| (rng.within(1..=18), rng.within(1..=18)));
}

/// Sides around 64 straddle the edge of a tile, and a word in the sets of bits.
#[test]
fn random_large_maps() {
    check_random_maps(60, |rng| match rng.within(0..3) {
        0 => (rng.within(62..=66), rng.within(64..=70)),
        1 => (rng.within(2..=3), rng.within(1500..=1501)),
        _ => (rng.within(1500..=1501), 3),
    });
}

/// Short corridors, each with a better way into one open area than the last: a flood for each,
/// in the wrong order.
#[test]
fn a_string_of_holes_beside_an_open_area() {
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
        assert_eq!(check(&mut Attempts::default(), &map), expected);
    }
}

#[test]
fn sums_of_32_bit_times_are_exact() {
    for time in [i32::MIN, i32::MAX] {
        let mut map = Map::new(1000, 1).unwrap();
        (1..999).for_each(|x| map.add_hole(Hole::new((x, 0), (x + 1, 0), time)).unwrap());
        assert_eq!(check(&mut Attempts::default(), &map), Outcome::Time(1 + 998 * i64::from(time)));
    }
}

/// The map as it is, with a cycle that gains a second in its far corner, and with one that leads
/// from there back to the entrance.
fn with_late_cycles(map: Map) -> [Map; 3] {
    let exit = map.exit();
    let with_hole = |to, time| {
        let mut dug = map.clone();
        let sites = (1..).map(|back| Cell::new(exit.x - back, exit.y));
        let from = sites
            .into_iter()
            .find(|&from| !map.has_hole(from) && !map.gravestones().contains(from));
        let from = from.unwrap();
        dug.add_hole(Hole::new(from, Option::unwrap_or(to, from), time)).unwrap();
        dug
    };
    [with_hole(None, -1), with_hole(Some(map.entrance()), i32::MIN), map]
}

#[test]
fn every_shape_at_a_size_for_the_oracle() {
    for (name, shape) in shapes::ALL {
        let maps = with_late_cycles(shape(&mut Rng::new(1), Size::new(40, 40).unwrap()));
        let outcomes = maps.map(|map| check(&mut Attempts::default(), &map));
        assert!(matches!(outcomes, [Outcome::Never, Outcome::Never, Outcome::Time(_)]), "{name}");
    }
}

#[test]
fn every_shape_is_proved_at_a_size_beyond_the_oracle() {
    for (name, shape) in shapes::ALL {
        for map in with_late_cycles(shape(&mut Rng::new(2), Size::new(400, 300).unwrap())) {
            assert_eq!(verify(&map, &prove(&map).unwrap()).ok(), crate::solve(&map).ok(), "{name}");
        }
    }
}

/// For each tile.
fn visits(map: &Map, tuning: Tuning) -> f64 {
    let mut attempts = Attempts::default();
    attempts.run(map, tuning, Extras::default()).unwrap();
    attempts.visits as f64 * 64.0 / map.size().area() as f64
}

#[test]
fn no_shape_takes_many_visits() {
    for (name, shape) in shapes::ALL {
        let map = shape(&mut Rng::new(1), Size::new(400, 400).unwrap());
        let visits = with_late_cycles(map).map(|map| visits(&map, Tuning::default()));
        assert!(visits.iter().all(|&visits| visits < 60.0), "{name}: {visits:?}");
    }
}

#[test]
fn the_attempts_keep_near_the_better_order_on_random_maps() {
    let mut wins = [0; 2];
    for rng in &mut seeded(60) {
        let (side, (_, shape)) = (rng.within(100..300), rng.pick(shapes::ALL));
        let map = match rng.chance(0.5) {
            true => shapes::random(rng, side * side),
            false => shape(rng, Size::new(side, side).unwrap()),
        };
        let [both, first, second] =
            [Tuning::default(), alone(Order::SeenFirst), alone(Order::GreatestGain)]
                .map(|tuning| visits(&map, tuning));
        assert!(both <= 8.0 * first.min(second) + 25.0, "{both} for {first} and {second}");
        wins[0] += usize::from(4.0 * first < second);
        wins[1] += usize::from(4.0 * second < first);
    }
    assert!(wins.iter().all(|&wins| wins >= 2), "one order would do: {wins:?}");
}

/// A lap of many holes, each some way from the last, that gains a second, or none.
#[test]
fn a_cycle_of_many_holes_is_found_soon() {
    for (last_time, is_never) in [(-1, false), (-2, true)] {
        let mut map = Map::new(300, 300).unwrap();
        let mut sites: Vec<_> =
            (1..49).flat_map(|x| (1..49).map(move |y| (6 * x, 6 * y))).collect();
        Rng::new(1).shuffle(&mut sites);
        for (index, &from) in sites.iter().enumerate() {
            let (x, y) = sites[(index + 1) % sites.len()];
            let time = if index == 0 { last_time } else { -1 };
            map.add_hole(Hole::new(from, (x + 1, y), time)).unwrap();
        }
        assert_eq!(verify(&map, &prove(&map).unwrap()).unwrap() == Outcome::Never, is_never);
        assert!(visits(&map, Tuning::default()) < 60.0);
    }
}

/// Its second lap would take a visit for every hole.
#[test]
fn a_cycle_that_closes_a_chain_of_holes_is_found_on_the_first_lap() {
    let mut map = Map::new(1000, 1).unwrap();
    (1..998).for_each(|x| map.add_hole(Hole::new((x, 0), (x + 1, 0), -1)).unwrap());
    map.add_hole(Hole::new((998, 0), (500, 0), -1)).unwrap();
    let mut attempts = Attempts::default();
    assert_eq!(attempts.run(&map, Tuning::default(), Extras::default()).unwrap(), Outcome::Never);
    assert_eq!(attempts.visits, 0, "the first visit should end the search");
}
