//! What the judge needs of this problem. Each list has a file of its own.

use std::ops::Range;
use std::time::Duration;

use gridcli::Limits;
use gridcli::suite::{
    CaseTrait, Guess, Judge, Mistake, Quantity, Reading, Reshape, Subtask, WrongAnswer,
};
use gridcli::translation::Translated;
use gridio::Cell;

use super::{Graveyard, mistakes, plain, quantities, readings, shrink, subtasks, traits};
use crate::Map;

impl Judge for Graveyard {
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mb: 128 };
    const SAMPLES: &[&str] =
        &[include_str!("../../contest/sample-1.in"), include_str!("../../contest/sample-2.in")];
    const FIRST_CASE: &str = "4 4\n2\n1 1\n2 2\n1\n2 0 1 3 1\n0 0\n";
    const CORNER_CASES: &[&str] = &["3 3\n0\n1\n2 0 2 0 -1\n0 0\n", "3 3\n0\n1\n2 1 2 1 -1\n0 0\n"];
    const SUBTASKS: &[Subtask] = subtasks::ALL;
    const MOST_PER_CELL: usize = 10_000;
    const SIBLINGS: &[&str] = &["heat", "prison"];
    const MISTAKES: &[Mistake<Self::Rules>] = mistakes::ALL;
    const QUANTITIES: &[Quantity<Map>] = quantities::ALL;
    const TRAITS: &[CaseTrait<Map>] = traits::ALL;
    const READINGS: &[Reading<Map>] = readings::ALL;

    type Rules = plain::Rules;

    fn guess(map: &Map, rules: &Self::Rules) -> Guess {
        plain::guess(map, rules)
    }

    fn plain_steps(cells: usize) -> usize {
        4 * cells * cells
    }

    fn value_of(answer: &str) -> Option<i64> {
        match answer {
            "Never" => Some(WrongAnswer::NO_LEAST),
            "Impossible" => Some(WrongAnswer::NO_ROUTE),
            time => time.parse().ok(),
        }
    }

    fn restricted(map: &Map, id: &str) -> Option<Map> {
        subtasks::restricted(map, id)
    }

    fn reshaped(map: &Map, reshape: &Reshape) -> Option<Map> {
        shrink::reshaped(map, reshape)
    }

    fn edits(map: &Map, cell: Cell) -> Vec<(Translated, Map)> {
        shrink::edits(map, cell)
    }

    fn feature_count(map: &Map) -> usize {
        shrink::feature_count(map)
    }

    fn without_features(map: &Map, features: Range<usize>) -> Option<Map> {
        shrink::without_features(map, features)
    }

    fn simplifications(map: &Map) -> impl Iterator<Item = Option<Map>> {
        shrink::simplifications(map)
    }
}
