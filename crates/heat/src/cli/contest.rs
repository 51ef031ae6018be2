//! The files of `contest/`, which a package holds beside its tests.

use gridcli::commands::{Materials, Package};
use gridcli::translation::{Sentence, sentence};

use super::{Heat, en, ko};
use crate::parse::{CONTEST_RATES, CONTEST_SIDES};
use crate::{Map, Outcome};

const MATERIALS: Materials = Materials {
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
    words: &[],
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

impl Package for Heat {
    const MATERIALS: Materials = MATERIALS;

    fn proved_answer(map: &Map) -> anyhow::Result<Outcome> {
        Ok(crate::verify(map, &crate::prove(map)?)?)
    }
}

fn limits() -> Vec<(&'static str, i64)> {
    let limits = ["MIN_SIDE", "MAX_SIDE", "MIN_RATE", "MAX_RATE"].into_iter();
    limits.zip([CONTEST_SIDES, CONTEST_RATES].concat().into_iter().map(i64::from)).collect()
}
