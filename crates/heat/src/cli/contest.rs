//! The files of `contest/`, which a package holds beside its tests.

use gridcli::commands::Materials;
use gridcli::words::{Sentence, sentence};

use super::{en, ko};
use crate::parse::{CONTEST_RATES, CONTEST_SIDES};

pub(super) const MATERIALS: Materials = Materials {
    title: sentence!(PROBLEM_TITLE),
    origin: sentence!(PROBLEM_ORIGIN),
    boj_number: 32360,
    limits,
    uuid: "f1aeb9c2-3dd4-457b-afe7-d95af3e776dc",
    statement: Sentence {
        en: include_str!("../../contest/statement.md"),
        ko: include_str!("../../contest/statement.ko.md"),
    },
    solution: include_str!("../../contest/solution.md"),
    picture: include_bytes!("../../contest/picture.png"),
    samples: &[
        include_str!("../../contest/sample-1.in"),
        include_str!("../../contest/sample-2.in"),
    ],
    edge_cases: &[
        "2 2\n100 100\nSE\nHH\n",
        "2 3\n100 99\nS.H\n##E\n",
        "3 4\n1 49\n.#E.\n.##.\n.S.H\n",
        "3 3\n1 50\n.S.\n###\nHEH\n",
    ],
    validator: include_str!("../../contest/check.py"),
    submissions: gridcli::submissions![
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
