//! Maps for each of the [`paths`](super::paths), and the work that the default does on hard ones.

#[path = "../../tests/shapes/mod.rs"]
mod shapes;

use testkit::Rng;
use testkit::seeded;

use super::paths::{check, each_search_alone, oracle};
use super::schedule::Work;
use super::{Extras, Outcome, Scheduler, Tuning};
use crate::{Cell, Hole, Map, Size, prove, verify};

#[test]
fn every_tiny_map() {
    fn extend(scheduler: &mut Scheduler, map: &Map, next: usize, times: &[i32], count: &mut usize) {
        if next + 1 >= map.size().area() {
            check(scheduler, map);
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
        changed.iter().for_each(|map| extend(scheduler, map, next + 1, times, count));
    }
    let (mut scheduler, mut count) = (Scheduler::default(), 0);
    let wide = &[-4, -3, -2, -1, 0, 1][..];
    for (width, height, times) in
        [(1, 1, wide), (1, 2, wide), (3, 1, wide), (2, 2, wide), (1, 4, wide), (3, 2, &[-2])]
    {
        extend(&mut scheduler, &Map::new(width, height).unwrap(), 1, times, &mut count);
    }
    assert!(count > 4000, "{count}");
}

fn check_random_maps(cases: u64, sides: impl Fn(&mut Rng) -> (u32, u32)) {
    let (mut scheduler, mut counts) = (Scheduler::default(), [0; 3]);
    for rng in &mut seeded(cases) {
        let (width, height) = sides(rng);
        let holes = rng.pick(&[0.003, 0.03, 0.2, 0.5, 0.95]);
        let risk = rng.pick(&[0.0, 0.0, 0.1, 0.4]);
        let scale = rng.pick(&[1, 1, 1, 20_000, 2_000_000, 50_000_000]);
        let map = oracle::random_map(rng, width, height, holes, risk, scale);
        counts[match check(&mut scheduler, &map) {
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

/// Sides near 64 cross both a tile boundary and a word boundary in the bit sets.
#[test]
fn random_large_maps() {
    check_random_maps(60, |rng| match rng.within(0..3) {
        0 => (rng.within(62..=66), rng.within(64..=70)),
        1 => (rng.within(2..=3), rng.within(1500..=1501)),
        _ => (rng.within(1500..=1501), 3),
    });
}

/// Many short corridors lead into one open area, each faster than the last. A bad visiting order floods
/// that area once for every corridor.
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
        assert_eq!(check(&mut Scheduler::default(), &map), expected);
    }
}

#[test]
fn sums_of_32_bit_times_are_exact() {
    for time in [i32::MIN, i32::MAX] {
        let mut map = Map::new(1000, 1).unwrap();
        (1..999).for_each(|x| map.add_hole(Hole::new((x, 0), (x + 1, 0), time)).unwrap());
        assert_eq!(
            check(&mut Scheduler::default(), &map),
            Outcome::Time(1 + 998 * i64::from(time))
        );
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
        let outcomes = maps.map(|map| check(&mut Scheduler::default(), &map));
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

fn work(map: &Map, tuning: Tuning) -> Work {
    let mut scheduler = Scheduler::default();
    scheduler.run(map, tuning, Extras::default()).unwrap();
    scheduler.work
}

/// The work for each cell, measured in scans. A visit to a tile counts as 8 scans.
fn cost(map: &Map, tuning: Tuning) -> f64 {
    let Work { visits, scans } = work(map, tuning);
    (8 * (visits[0] + visits[1]) + scans) as f64 / map.size().area() as f64
}

#[test]
fn no_shape_takes_much_work() {
    for (name, shape) in shapes::ALL {
        let map = shape(&mut Rng::new(1), Size::new(400, 400).unwrap());
        let costs = with_late_cycles(map).map(|map| cost(&map, Tuning::default()));
        assert!(costs.iter().all(|&cost| cost < 8.0), "{name}: {costs:?}");
    }
}

fn varied_maps() -> impl Iterator<Item = Map> {
    seeded(60).into_iter().map(|mut rng| {
        let (side, (_, shape)) = (rng.within(100..300), rng.pick(shapes::ALL));
        match rng.chance(0.4) {
            true => shapes::random(&mut rng, side * side),
            false => shape(&mut rng, Size::new(side, side).unwrap()),
        }
    })
}

/// The bound is the one in the module's documentation.
#[test]
fn the_work_is_bounded_by_that_of_the_cell_search() {
    for map in varied_maps() {
        let cells = map.size().area();
        let Work { visits, scans } = work(&map, Tuning::default());
        let scans_alone = work(&map, each_search_alone()[2]).scans;
        let most_visits = (2 + scans_alone / (16 * cells)) * (576 + cells / 4);
        assert!(scans <= scans_alone && visits[0] + visits[1] <= most_visits, "{visits:?} {scans}");
    }
}

#[test]
#[ignore = "slow: it runs each search alone, even on its worst maps"]
fn each_search_is_by_far_the_best_on_some_maps() {
    let mut wins = [0; 3];
    for map in varied_maps() {
        let mut costs: Vec<_> =
            each_search_alone().map(|tuning| cost(&map, tuning)).into_iter().zip(0..).collect();
        costs.sort_by(|a, b| a.0.total_cmp(&b.0));
        wins[costs[0].1] += usize::from(2.0 * costs[0].0 < costs[1].0);
    }
    assert!(wins.iter().all(|&wins| wins >= 2), "two searches would do: {wins:?}");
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
        let cost = cost(&map, Tuning::default());
        assert!(cost < 12.0, "{cost}");
    }
}

/// Its second lap would take a visit for every hole.
#[test]
fn a_cycle_that_closes_a_chain_of_holes_is_found_on_the_first_lap() {
    let mut map = Map::new(1000, 1).unwrap();
    (1..998).for_each(|x| map.add_hole(Hole::new((x, 0), (x + 1, 0), -1)).unwrap());
    map.add_hole(Hole::new((998, 0), (500, 0), -1)).unwrap();
    let mut scheduler = Scheduler::default();
    assert_eq!(scheduler.run(&map, Tuning::default(), Extras::default()).unwrap(), Outcome::Never);
    assert_eq!(scheduler.work.visits, [0, 0], "the first visit should end the search");
}
