//! The files of `contest/`, which a package holds beside its tests.

use gridcli::commands::Materials;

use super::catalogue::{PROBLEM_ORIGIN, PROBLEM_TITLE};
use crate::parse::{CONTEST_RATES, CONTEST_SIDES};

pub(super) const MATERIALS: Materials = Materials {
    title: PROBLEM_TITLE,
    origin: PROBLEM_ORIGIN,
    boj_number: 32360,
    limits,
    uuid: "f1aeb9c2-3dd4-457b-afe7-d95af3e776dc",
    text_answers: &[],
    edge_cases: &[
        "2 2\n100 100\nSE\nHH\n",
        "2 3\n100 99\nS.H\n##E\n",
        "3 4\n1 49\n.#E.\n.##.\n.S.H\n",
        "3 3\n1 50\n.S.\n###\nHEH\n",
    ],
    proved_answer: |map| {
        let map = gridcli::downcast(&**map);
        Ok(crate::verify(map, &crate::prove(map)?)?.to_string())
    },
    files: gridcli::contest_files![
        "accepted/solution.cpp",
        "accepted/solution.py",
        "run_time_error/swaps_sides.py",
        "wrong_answer/goal_indoors.cpp",
        "wrong_answer/never_waits.py",
        "wrong_answer/visits_once.cpp"
    ],
};

fn limits() -> Vec<(&'static str, i64)> {
    let limits = ["MIN_SIDE", "MAX_SIDE", "MIN_RATE", "MAX_RATE"].into_iter();
    limits.zip([CONTEST_SIDES, CONTEST_RATES].concat().into_iter().map(i64::from)).collect()
}
