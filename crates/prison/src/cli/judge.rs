//! What the judge knows about this problem. Each long list has a file of its own.

use std::time::Duration;

use gridcli::Limits;
use gridcli::suite::{self, Hint, ProblemSpec, Property, Quantity, Subtask, Typo, WrongAnswer};

use super::catalogue::*;
use super::mutant::{PaddedMap, Rules};
use super::{SHAPE, families, mistakes, properties, quantities, subtasks};
use crate::{Map, Terrain};

const FIRST_CASE: &str = "1\n5 5\n**#**\n*...*\n*#*#*\n*$*$*\n*****\n";
const CORNER_CASES: &[&str] =
    &["1\n4 4\n****\n**$*\n*$##\n****\n", "1\n4 4\n****\n****\n*$#*\n**#$\n"];

pub(super) fn spec() -> ProblemSpec {
    ProblemSpec {
        map_of: suite::into_map::<Map>,
        shape: SHAPE,
        families: families::all(),
        limits: Limits { time: Duration::from_secs(1), memory_mb: 256 },
        first_case: suite::parse_map::<Map>(FIRST_CASE),
        corner_cases: CORNER_CASES.iter().copied().map(suite::parse_map::<Map>).collect(),
        subtasks: Subtask::with_shared(subtasks::OWN),
        mistakes: mistakes::all(),
        properties: Property::with_shared(SHAPE, properties::all()),
        typos: Typo::properties(1),
        quantities: Quantity::with_shared(SHAPE, quantities::all()),
        hints: hints(),
        value_of: |answer| answer.parse().ok(),
        most_per_cell: 1,
        textbook_steps: |cells| 20 * cells,
        siblings: &["graveyard", "heat"],
    }
}

fn hints() -> Vec<Hint> {
    let (too_high, too_low) = (Hint::too_high::<Map>, Hint::too_low::<Map>);
    vec![
        too_high(SEPARATE_ROUTES, is_of_separate_routes),
        too_high(TOO_MANY_DOORS, |_, _| true),
        too_low(NEGATIVE_DOORS, |_, error| error.got < 0),
        too_low(TOO_FEW_DOORS, |_, _| true),
    ]
}

/// Whether the wrong answer could come from giving each prisoner their own cheapest way out.
fn is_of_separate_routes(map: &Map, error: WrongAnswer) -> bool {
    let mut padded = PaddedMap::new(map);
    let escapes = |padded: &PaddedMap| {
        let from_outside = padded.search(padded.sources[0], &Rules::default());
        [1, 2].map(|prisoner| from_outside[padded.sources[prisoner]].unwrap_or(i32::MAX))
    };
    let [first, second] = escapes(&padded);
    let mut most = i64::from(first) + i64::from(second);
    for cell in 0..padded.terrain.len() {
        if error.got <= most && padded.terrain[cell] == Terrain::Door {
            padded.terrain[cell] = Terrain::Wall;
            let [first_around, second_around] = escapes(&padded);
            most -= i64::from(first_around > first && second_around > second);
            padded.terrain[cell] = Terrain::Door;
        }
    }
    error.got <= most
}
