//! What a problem package holds beside its tests.

use gridcli::commands::{Host, Materials};

use super::{Prison, doors};
use crate::Map;
use crate::parse::{CONTEST_CASES, CONTEST_SIDES};

impl Host for Prison {
    const MATERIALS: Materials = Materials {
        title: "Jailbreak",
        source: "BAPC 2013, problem J (BOJ 9376)",
        uuid: "290835d6-1ef0-4547-a3cf-90cfa9761c4e",
        statement: include_str!("../../hosting/statement.md"),
        solution: include_str!("../../hosting/solution.md"),
        picture: include_bytes!("../../hosting/picture.png"),
        samples: &[
            include_str!("../../hosting/sample-1.in"),
            include_str!("../../hosting/sample-2.in"),
        ],
        edge_cases: &["1\n2 2\n$*\n*$\n"],
        validator: include_str!("../../hosting/check.py"),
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

    fn limits() -> Vec<(&'static str, i64)> {
        let [least, most] = CONTEST_SIDES.map(i64::from);
        vec![("MIN_SIDE", least), ("MAX_SIDE", most), ("MAX_CASES", CONTEST_CASES as i64)]
    }

    fn proved_answer(map: &Map) -> anyhow::Result<u32> {
        Ok(doors(map, crate::verify(map, &crate::prove(map)?)?)?)
    }
}
