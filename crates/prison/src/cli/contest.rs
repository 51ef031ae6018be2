//! The files of `contest/`, which a package holds beside its tests.

use gridcli::commands::{Materials, Package};
use gridcli::translation::{Sentence, sentence};

use super::{Prison, doors, en, ko};
use crate::Map;
use crate::parse::{CONTEST_CASES, CONTEST_SIDES};

const MATERIALS: Materials = Materials {
    title: sentence!(PROBLEM_TITLE),
    origin: sentence!(PROBLEM_ORIGIN),
    boj_number: 9376,
    limits,
    uuid: "290835d6-1ef0-4547-a3cf-90cfa9761c4e",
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
        "run_time_error/deep_recursion.py",
        "wrong_answer/infinities_overflow.cpp",
        "wrong_answer/keeps_prisoners.cpp",
        "wrong_answer/sealed_room.cpp",
        "wrong_answer/sum_of_escapes.py"
    ],
};

impl Package for Prison {
    const MATERIALS: Materials = MATERIALS;

    fn proved_answer(map: &Map) -> anyhow::Result<u32> {
        Ok(doors(map, crate::verify(map, &crate::prove(map)?)?)?)
    }
}

fn limits() -> Vec<(&'static str, i64)> {
    let [least, most] = CONTEST_SIDES.map(i64::from);
    vec![("MIN_SIDE", least), ("MAX_SIDE", most), ("MAX_CASES", CONTEST_CASES as i64)]
}
