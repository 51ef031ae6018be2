//! What the judge knows about this problem. Each long list has a file of its own.

use std::time::Duration;

use gridcli::Limits;
use gridcli::suite::{self, Hint, ProblemSpec, Property, Quantity, Subtask, Typo, WrongAnswer};

use super::catalogue::*;
use super::{SHAPE, families, mistakes, properties, quantities, subtasks};
use crate::Map;

const FIRST_CASE: &str = "4 4\n30 25\nS.#.\n..H.\n.#..\n...E\n";
const CORNER_CASES: &[&str] =
    &["3 3\n1 99\n###\n##E\n#SH\n", "3 3\n1 99\n###\n##E\n##S\n", "3 3\n1 99\n###\n###\n#SE\n"];

pub(super) fn spec() -> ProblemSpec {
    ProblemSpec {
        map_of: suite::into_map::<Map>,
        shape: SHAPE,
        families: families::all(),
        limits: Limits { time: Duration::from_secs(1), memory_mb: 1024 },
        first_case: suite::parse_map::<Map>(FIRST_CASE),
        corner_cases: CORNER_CASES.iter().copied().map(suite::parse_map::<Map>).collect(),
        subtasks: Subtask::with_shared(subtasks::OWN),
        mistakes: mistakes::all(),
        properties: Property::with_shared(SHAPE, properties::all()),
        typos: Typo::properties(0),
        quantities: Quantity::with_shared(SHAPE, quantities::all()),
        hints: hints(),
        value_of: |answer| {
            if answer == "-1" { Some(WrongAnswer::NO_ROUTE) } else { answer.parse().ok() }
        },
        most_per_cell: 100,
        textbook_steps: |cells| 200 * cells,
        siblings: &["graveyard", "prison"],
    }
}

fn hints() -> Vec<Hint> {
    let (too_high, too_low) = (Hint::too_high::<Map>, Hint::too_low::<Map>);
    vec![
        too_high(MISSES_GOAL, |_, error| error.got == WrongAnswer::NO_ROUTE),
        too_high(MISSES_ROUTE, |_, _| true),
        too_low(FALSE_GOAL, |_, error| error.right == WrongAnswer::NO_ROUTE),
        too_low(FALSE_ROUTE, |_, _| true),
    ]
}
