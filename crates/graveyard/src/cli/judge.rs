//! What the judge knows about this problem. Each long list has a file of its own.

use std::time::Duration;

use gridcli::Limits;
use gridcli::suite::{self, Hint, ProblemSpec, Property, Quantity, Subtask, Typo, WrongAnswer};

use super::catalogue::*;
use super::{SHAPE, families, mistakes, properties, quantities, subtasks};
use crate::Map;

const FIRST_CASE: &str = "4 4\n2\n1 1\n2 2\n1\n2 0 1 3 1\n0 0\n";
const CORNER_CASES: &[&str] = &["3 3\n0\n1\n2 0 2 0 -1\n0 0\n", "3 3\n0\n1\n2 1 2 1 -1\n0 0\n"];

pub(super) fn spec() -> ProblemSpec {
    ProblemSpec {
        map_of: suite::into_map::<Map>,
        shape: SHAPE,
        families: families::all(),
        limits: Limits { time: Duration::from_secs(1), memory_mb: 128 },
        first_case: suite::parse_map::<Map>(FIRST_CASE),
        corner_cases: CORNER_CASES.iter().copied().map(suite::parse_map::<Map>).collect(),
        subtasks: Subtask::with_shared(subtasks::OWN),
        mistakes: mistakes::all(),
        properties: Property::with_shared(SHAPE, properties::all()),
        typos: Typo::properties(0),
        quantities: Quantity::with_shared(SHAPE, quantities::all()),
        hints: hints(),
        value_of: |answer| match answer {
            "Never" => Some(WrongAnswer::NO_LEAST),
            "Impossible" => Some(WrongAnswer::NO_ROUTE),
            time => time.parse().ok(),
        },
        most_per_cell: 10_000,
        textbook_steps: |cells| 4 * cells * cells,
        siblings: &["heat", "prison"],
    }
}

fn hints() -> Vec<Hint> {
    let (too_high, too_low) = (Hint::too_high::<Map>, Hint::too_low::<Map>);
    vec![
        too_high(MISSES_CYCLE, |_, error| error.right == WrongAnswer::NO_LEAST),
        too_high(NEGATIVE_IS_UNREACHED, |_, error| {
            error.got == WrongAnswer::NO_ROUTE
                && (WrongAnswer::NO_LEAST + 1..0).contains(&error.right)
        }),
        too_high(MISSES_EXIT, |_, error| error.got == WrongAnswer::NO_ROUTE),
        too_high(MISSES_ROUTE, |_, _| true),
        too_low(FALSE_CYCLE, |_, error| error.got == WrongAnswer::NO_LEAST),
        too_low(FALSE_EXIT, |_, error| error.right == WrongAnswer::NO_ROUTE),
        too_low(FALSE_ROUTE, |_, _| true),
    ]
}
