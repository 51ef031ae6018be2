//! The subtasks, and the marks that they give.

use graveyard::cli::app;
use graveyard::{Cell, Map, Outcome};

#[test]
#[ignore = "slow: it makes every subtask's tests"]
fn every_case_meets_its_subtasks_condition() {
    testkit::subtasks_keep_their_word(&app(), meets_condition);
}

#[test]
#[ignore = "slow: it marks many wrong programs"]
fn each_mistake_has_one_mark_on_every_seed() {
    testkit::marks_do_not_depend_on_the_seed(
        &app(),
        &[
            ("walks-on-from-exit", 70),
            ("hole-mark-overwritten", 50),
            ("walks-off-hole", 30),
            ("falls-only-once", 50),
            ("ignores-holes", 10),
            ("ignores-zero-time-hole", 50),
            ("unreachable-cycle", 30),
            ("impossible-before-never", 70),
            ("cycle-must-reach-exit", 70),
            ("no-cycle-check", 50),
            ("negative-time-is-never", 30),
            ("hole-takes-a-step", 10),
            ("time-overflows", 80),
        ],
    );
}

/// The least time between each two cells, by Floyd and Warshall, if the walk can go on from the exit.
fn times(map: &Map, crosses_holes: bool) -> Vec<Vec<f64>> {
    let size = map.size();
    let mut times = vec![vec![f64::INFINITY; size.area()]; size.area()];
    let is_free = |&cell: &Cell| !map.gravestones().contains(cell);
    for from in size.cells().filter(is_free) {
        let steps = size
            .neighbours(from)
            .filter(|to| is_free(to) && (crosses_holes || !map.has_hole(from)));
        let moves =
            steps.map(|to| (to, 1)).chain(map.hole_at(from).map(|hole| (hole.to, hole.time)));
        for (to, time) in moves.chain([(from, 0)]) {
            let least = &mut times[size.index(from)][size.index(to)];
            *least = least.min(time.into());
        }
    }
    for via in 0..size.area() {
        let onward = times[via].clone();
        for row in &mut times {
            let to_via = row[via];
            row.iter_mut().zip(&onward).for_each(|(least, rest)| *least = least.min(to_via + rest));
        }
    }
    times
}

fn meets_condition(subtask: &str, input: &str) -> bool {
    let map: &Map = &input.parse().unwrap();
    let (all, exit, outcome) =
        (times(map, false), map.size().area() - 1, graveyard::solve(map).unwrap());
    let cycles: Vec<_> = (0..=exit).filter(|&cell| all[cell][cell] < 0.0).collect();
    let is_answer = |time: f64| outcome.time().map_or(f64::INFINITY, |least| least as f64) == time;
    let are_simple = map.holes().iter().all(|hole| hole.time != 0 && !map.has_hole(hole.to));
    match subtask {
        "no-holes" => map.holes().is_empty(),
        "future-holes" => {
            are_simple
                && map.holes().iter().all(|hole| hole.time > 0)
                && is_answer(times(map, true)[0][exit])
        }
        "no-cycle" => are_simple && cycles.is_empty() && is_answer(all[0][exit]),
        "cycle-on-route" if outcome == Outcome::Never => {
            cycles.iter().any(|&cell| all[0][cell].is_finite() && all[cell][exit].is_finite())
        }
        other => other == "cycle-on-route" && cycles.is_empty() && is_answer(all[0][exit]),
    }
}
