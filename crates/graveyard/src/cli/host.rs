//! What a problem package holds beside its tests.

use gridcli::Problem;
use gridcli::commands::{Host, Materials};

use super::Graveyard;
use crate::parse::{CONTEST_SIDE, CONTEST_TIME};
use crate::{Map, Outcome};

impl Host for Graveyard {
    const MATERIALS: Materials = Materials {
        title: "Haunted Graveyard",
        source: "SWERC 2009, problem F (BOJ 3860)",
        uuid: "8a152cef-8b23-488e-a7d5-c54f3a84afbf",
        statement: include_str!("../../hosting/statement.md"),
        solution: include_str!("../../hosting/solution.md"),
        picture: include_bytes!("../../hosting/picture.png"),
        samples: &[
            include_str!("../../hosting/sample-1.in"),
            include_str!("../../hosting/sample-2.in"),
        ],
        edge_cases: &[],
        validator: include_str!("../../hosting/check.py"),
        submissions: gridcli::submissions![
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
            ("MAX_CASES", Self::CONTEST.cases_per_file as i64),
        ]
    }

    fn proved_answer(map: &Map) -> anyhow::Result<Outcome> {
        Ok(crate::verify(map, &crate::prove(map)?)?)
    }
}
