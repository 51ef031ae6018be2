//! The files of `contest/`, which a package holds beside its tests.

use gridcli::commands::{Materials, Package};
use gridcli::suite::Generate;
use gridcli::translation::{Sentence, sentence};

use super::{Graveyard, en, ko};
use crate::parse::{CONTEST_SIDE, CONTEST_TIME};
use crate::{Map, Outcome};

const MATERIALS: Materials = Materials {
    title: sentence!(PROBLEM_TITLE),
    origin: sentence!(PROBLEM_ORIGIN),
    boj_number: 3860,
    limits,
    uuid: "8a152cef-8b23-488e-a7d5-c54f3a84afbf",
    statement: Sentence {
        en: include_str!("../../contest/statement.md"),
        ko: include_str!("../../contest/statement.ko.md"),
    },
    solution: include_str!("../../contest/solution.md"),
    picture: include_bytes!("../../contest/picture.png"),
    words: &["Never", "Impossible"],
    validator: include_str!("../../contest/check.py"),
    submissions: gridcli::submissions![
        "accepted/solution.cpp",
        "accepted/solution.py",
        "time_limit_exceeded/follows_holes.cpp",
        "wrong_answer/impossible_first.cpp",
        "wrong_answer/time_overflows.cpp",
        "wrong_answer/two_mistakes.py"
    ],
};

impl Package for Graveyard {
    const MATERIALS: Materials = MATERIALS;

    fn proved_answer(map: &Map) -> anyhow::Result<Outcome> {
        Ok(crate::verify(map, &crate::prove(map)?)?)
    }
}

fn limits() -> Vec<(&'static str, i64)> {
    vec![
        ("MAX_SIDE", CONTEST_SIDE.into()),
        ("MAX_TIME", CONTEST_TIME.into()),
        ("MAX_CASES", Graveyard::SHAPE.cases_per_file as i64),
    ]
}
