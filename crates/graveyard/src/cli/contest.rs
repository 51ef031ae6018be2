//! The files of `contest/`, which a package holds beside its tests.

use gridcli::commands::Materials;

use super::catalogue::{PROBLEM_ORIGIN, PROBLEM_TITLE};
use crate::parse::{CONTEST_SIDE, CONTEST_TIME};

pub(super) const MATERIALS: Materials = Materials {
    title: PROBLEM_TITLE,
    origin: PROBLEM_ORIGIN,
    boj_number: 3860,
    limits,
    uuid: "8a152cef-8b23-488e-a7d5-c54f3a84afbf",
    text_answers: &["Never", "Impossible"],
    edge_cases: &[],
    proved_answer: |map| {
        let map = gridcli::downcast(&**map);
        Ok(crate::verify(map, &crate::prove(map)?)?.to_string())
    },
    files: gridcli::contest_files![
        "accepted/solution.cpp",
        "accepted/solution.py",
        "time_limit_exceeded/follows_holes.cpp",
        "wrong_answer/impossible_first.cpp",
        "wrong_answer/time_overflows.cpp",
        "wrong_answer/two_mistakes.py"
    ],
};

fn limits() -> Vec<(&'static str, i64)> {
    vec![
        ("MAX_SIDE", CONTEST_SIDE.into()),
        ("MAX_TIME", CONTEST_TIME.into()),
        ("MAX_CASES", super::SHAPE.cases_per_file as i64),
    ]
}
