//! What the judge needs of this problem. Each list has a file of its own.

use std::ops::Range;
use std::time::Duration;

use gridcli::Limits;
use gridcli::suite::{CaseTrait, Guess, Judge, Mistake, Quantity, Reading, Reshape, Subtask};
use gridcli::translation::Translated;
use gridio::Cell;

use super::{Prison, mistakes, plain, quantities, readings, shrink, subtasks, traits};
use crate::Map;

impl Judge for Prison {
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mb: 256 };
    const SAMPLES: &[&str] =
        &[include_str!("../../contest/sample-1.in"), include_str!("../../contest/sample-2.in")];
    const EDGE_CASES: &[&str] = &["1\n2 2\n$*\n*$\n"];
    const FIRST_CASE: &str = "1\n5 5\n**#**\n*...*\n*#*#*\n*$*$*\n*****\n";
    const CORNER_CASES: &[&str] =
        &["1\n4 4\n****\n**$*\n*$##\n****\n", "1\n4 4\n****\n****\n*$#*\n**#$\n"];
    const SUBTASKS: &[Subtask] = subtasks::ALL;
    const MOST_PER_CELL: usize = 1;
    const SIBLINGS: &[&str] = &["graveyard", "heat"];
    const MISTAKES: &[Mistake<Self::Rules>] = mistakes::ALL;
    const QUANTITIES: &[Quantity<Map>] = quantities::ALL;
    const TRAITS: &[CaseTrait<Map>] = traits::ALL;
    const READINGS: &[Reading<Map>] = readings::ALL;
    const PADDING: u32 = 1;

    type Rules = plain::Rules;

    fn guess(map: &Map, rules: &Self::Rules) -> Guess {
        plain::guess(map, rules)
    }

    fn plain_steps(cells: usize) -> usize {
        20 * cells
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
