//! Maps for each of the [`paths`](super::paths), and the work that the default does on hard ones.

#[path = "../../tests/shapes/mod.rs"]
mod shapes;

use testkit::Rng;
use testkit::seeded;

use super::paths::{DIJKSTRA_ALONE, TARJAN_ALONE, check, oracle};
use super::{Extras, Outcome, Race, Tuning};
use crate::{Cell, Hole, Map, Size, prove, verify};

#[test]
fn every_tiny_map() {
    fn extend(race: &mut Race, map: &Map, next: usize, times: &[i32], count: &mut usize) {
        if next + 1 >= map.size().area() {
            check(race, map);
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
        changed.iter().for_each(|map| extend(race, map, next + 1, times, count));
    }
    let (mut race, mut count) = (Race::default(), 0);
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
        extend(&mut race, &Map::new(width, height).unwrap(), 1, times, &mut count);
    }
    assert!(count > 100_000, "{count}");
}

fn check_random_maps(cases: u64, sides: impl Fn(&mut Rng) -> (u32, u32)) {
    let (mut race, mut counts) = (Race::default(), [0; 3]);
    for rng in &mut seeded(cases) {
        let (width, height) = sides(rng);
        let holes = rng.pick(&[0.003, 0.03, 0.2, 0.5, 0.95]);
        let risk = rng.pick(&[0.0, 0.0, 0.1, 0.4]);
        let scale = rng.pick(&[1, 1, 1, 20_000, 50_000_000]);
        let map = oracle::random_map(rng, width, height, holes, risk, scale);
        counts[match check(&mut race, &map) {
            Outcome::Time(_) => 0,
            Outcome::Impossible => 1,
            Outcome::Never => 2,
        }] += 1;
    }
    assert!(counts.iter().all(|&count| count >= cases / 8), "an outcome is rare: {counts:?}");
}

#[test]
fn random_small_maps() {
    check_random_maps(3000, |rng| (rng.within(1..=16), rng.within(1..=16)));
}

/// Sides around 64 cross the length of a word in the sets of bits, and their fronts that of a batch.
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
        assert_eq!(check(&mut Race::default(), &map), expected);
    }
}

#[test]
fn sums_of_32_bit_times_are_exact() {
    for time in [i32::MIN, i32::MAX] {
        let mut map = Map::new(1000, 1).unwrap();
        (1..999).for_each(|x| map.add_hole(Hole::new((x, 0), (x + 1, 0), time)).unwrap());
        assert_eq!(check(&mut Race::default(), &map), Outcome::Time(1 + 998 * i64::from(time)));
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
        let outcomes = maps.map(|map| check(&mut Race::default(), &map));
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

/// Expansions for each cell.
fn floods(map: &Map, tuning: Tuning) -> f64 {
    let mut race = Race::default();
    race.run(map, tuning, Extras::default()).unwrap();
    race.work() as f64 / map.size().area() as f64
}

#[test]
fn no_shape_takes_more_than_a_few_floods() {
    for side in [128, 400] {
        for (name, shape) in shapes::ALL {
            let map = shape(&mut Rng::new(1), Size::new(side, side).unwrap());
            let floods = with_late_cycles(map).map(|map| floods(&map, Tuning::default()));
            assert!(floods.iter().all(|&floods| floods < 4.0), "{name} {side}: {floods:?}");
        }
    }
}

#[test]
fn the_race_keeps_its_bounds_on_random_maps() {
    let mut long_races = 0;
    for rng in &mut seeded(60) {
        let (side, (_, shape)) = (rng.within(100..300), rng.pick(shapes::ALL));
        let map = match rng.chance(0.5) {
            true => shapes::random(rng, side * side),
            false => shape(rng, Size::new(side, side).unwrap()),
        };
        let [race, tarjan, dijkstra] =
            [Tuning::default(), TARJAN_ALONE, DIJKSTRA_ALONE].map(|tuning| floods(&map, tuning));
        assert!(race <= 1.5 * tarjan + 7.0, "{race} for Tarjan's {tarjan}");
        assert!(race <= 13.0 * dijkstra + 6.0, "{race} for Dijkstra's {dijkstra}");
        long_races += usize::from(dijkstra > 1.5 * tarjan + 7.0 || tarjan > 13.0 * dijkstra + 6.0);
    }
    assert!(long_races >= 5, "only {long_races} maps needed the race to keep the bound");
}

/// Otherwise the shapes would prove nothing, and the race would not be needed.
#[test]
fn each_search_alone_has_a_slow_shape() {
    for (slow, tuning) in
        [("two-way rooms", DIJKSTRA_ALONE), ("stairs", TARJAN_ALONE), ("halls", TARJAN_ALONE)]
    {
        let (_, shape) = shapes::ALL.iter().find(|(name, _)| *name == slow).unwrap();
        let floods = floods(&shape(&mut Rng::new(1), Size::new(400, 400).unwrap()), tuning);
        assert!(floods > 15.0, "{slow}: {floods}");
    }
}
