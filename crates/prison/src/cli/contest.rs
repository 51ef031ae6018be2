//! The files of `contest/`, which a package holds beside its tests.

use gridcli::commands::Materials;

use super::catalogue::{PROBLEM_ORIGIN, PROBLEM_TITLE};
use crate::parse::{CONTEST_CASES, CONTEST_SIDES};

pub(super) const MATERIALS: Materials = Materials {
    title: PROBLEM_TITLE,
    origin: PROBLEM_ORIGIN,
    boj_number: 9376,
    limits,
    uuid: "290835d6-1ef0-4547-a3cf-90cfa9761c4e",
    text_answers: &[],
    edge_cases: &["1\n2 2\n$*\n*$\n"],
    proved_answer: |map| {
        let map = gridcli::downcast(&**map);
        Ok(super::doors(map, crate::verify(map, &crate::prove(map)?)?)?.to_string())
    },
    files: gridcli::contest_files![
        "accepted/solution.cpp",
        "accepted/solution.py",
        "run_time_error/deep_recursion.py",
        "wrong_answer/infinities_overflow.cpp",
        "wrong_answer/keeps_prisoners.cpp",
        "wrong_answer/sealed_room.cpp",
        "wrong_answer/sum_of_escapes.py"
    ],
};

fn limits() -> Vec<(&'static str, i64)> {
    let [least, most] = CONTEST_SIDES.map(i64::from);
    vec![("MIN_SIDE", least), ("MAX_SIDE", most), ("MAX_CASES", CONTEST_CASES as i64)]
}
