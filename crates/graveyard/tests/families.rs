//! The families of generated cases.

use graveyard::cli::app;
use graveyard::{Hole, Map, Outcome};

#[test]
#[ignore = "slow: it draws every family at every size"]
fn every_family_passes_validation() {
    testkit::families_are_valid(&app());
}

#[test]
fn every_family_keeps_its_word() {
    testkit::families_keep_their_word(&app(), is_as_promised);
}

#[test]
#[ignore = "slow: it makes whole suites and packages"]
fn every_seed_reaches_the_limits() {
    testkit::quantities_are_reached(&app());
}

#[test]
#[ignore = "slow: it makes a whole suite and a package"]
fn every_corner_decides_a_largest_map() {
    testkit::every_corner_decides_a_largest_map(&app(), |input, is_in_corner| {
        let map: Map = input.parse().unwrap();
        let is_never = graveyard::solve(&map) == Ok(graveyard::Outcome::Never);
        is_never && matches!(map.holes(), [only] if is_in_corner(only.from))
    });
}

fn is_as_promised(family: &str, input: &str) -> bool {
    let map: &Map = &input.parse().unwrap();
    let solve = |map: &Map| graveyard::solve(map).unwrap();
    let (outcome, holes, area) = (solve(map), map.holes(), map.size().area());
    let with_last_hole_slower = |seconds| {
        let mut changed = map.clone();
        let hole = changed.remove_hole(holes[holes.len() - 1].from).unwrap();
        changed.add_hole(Hole { time: hole.time + seconds, ..hole }).unwrap();
        solve(&changed)
    };
    let mut on_foot = map.clone();
    holes.iter().for_each(|hole| _ = on_foot.remove_hole(hole.from));
    let is_loop =
        holes.iter().all(|hole| map.has_hole(hole.to)) && holes.len() >= (area / 3).max(1);
    let lap: i32 = holes.iter().map(|hole| hole.time).sum();
    match family {
        "tiny" => holes.iter().all(|hole| hole.time.abs() <= 9),
        "noise" => holes.len() <= (area / 8).max(1),
        "shortcuts" => outcome != Outcome::Never && holes.iter().any(|hole| hole.time < 0),
        "zero-cycle" => outcome != Outcome::Never && with_last_hole_slower(-1) == Outcome::Never,
        "barely-never" => outcome == Outcome::Never && with_last_hole_slower(1) != Outcome::Never,
        "gates" => holes[0].from.is_beside(map.entrance()) || holes[0].from.is_beside(map.exit()),
        "sealed" => solve(&on_foot) == Outcome::Impossible,
        "maze" => solve(&on_foot).time().is_some() && holes.len() <= 4,
        "snake" => solve(&on_foot).time().is_some_and(|time| 3 * (time + 2) >= area as i64),
        "ever-better" => holes.len() >= area / 8 && holes.iter().all(|hole| hole.to == map.exit()),
        "chain" => holes.len() + 3 >= area,
        "latest" | "earliest" => {
            outcome.time() == Some(1 + i64::from(lap))
                && lap.unsigned_abs() as usize >= 10_000 * (area - 3)
        }
        "crowded" => map.gravestones().count() + holes.len() + 3 >= area,
        "open" => map.gravestones().count() == 0 && holes.len() <= 1,
        "hole-loop" => is_loop && lap.abs() <= 1 && (outcome == Outcome::Never) == (lap < 0),
        "ring-by-rows" | "ring-by-columns" => {
            let overflows = i64::from(lap) * 900 < i32::MIN.into();
            is_loop && outcome == Outcome::Never && (overflows || area < 900)
        }
        _ => false,
    }
}
