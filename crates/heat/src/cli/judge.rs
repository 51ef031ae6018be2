//! What the judge needs of this problem. Each list has a file of its own.

use std::ops::Range;
use std::time::Duration;

use gridcli::Limits;
use gridcli::suite::{
    CaseTrait, Guess, Judge, Mistake, Quantity, Reading, Reshape, Subtask, WrongAnswer,
};
use gridcli::translation::Translated;
use gridio::Cell;

use super::{Heat, mistakes, plain, quantities, readings, shrink, subtasks, traits};
use crate::Map;

impl Judge for Heat {
    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mb: 1024 };
    const SAMPLES: &[&str] =
        &[include_str!("../../contest/sample-1.in"), include_str!("../../contest/sample-2.in")];
    const EDGE_CASES: &[&str] = &[
        "2 2\n100 100\nSE\nHH\n",
        "2 3\n100 99\nS.H\n##E\n",
        "3 4\n1 49\n.#E.\n.##.\n.S.H\n",
        "3 3\n1 50\n.S.\n###\nHEH\n",
    ];
    const FIRST_CASE: &str = "4 4\n30 25\nS.#.\n..H.\n.#..\n...E\n";
    const CORNER_CASES: &[&str] =
        &["3 3\n1 99\n###\n##E\n#SH\n", "3 3\n1 99\n###\n##E\n##S\n", "3 3\n1 99\n###\n###\n#SE\n"];
    const SUBTASKS: &[Subtask] = subtasks::ALL;
    const MOST_PER_CELL: usize = 100;
    const SIBLINGS: &[&str] = &["graveyard", "prison"];
    const MISTAKES: &[Mistake<Self::Rules>] = mistakes::ALL;
    const QUANTITIES: &[Quantity<Map>] = quantities::ALL;
    const TRAITS: &[CaseTrait<Map>] = traits::ALL;
    const READINGS: &[Reading<Map>] = readings::ALL;

    type Rules = plain::Rules;

    fn guess(map: &Map, rules: &Self::Rules) -> Guess {
        plain::guess(map, rules)
    }

    fn plain_steps(cells: usize) -> usize {
        200 * cells
    }

    fn value_of(answer: &str) -> Option<i64> {
        answer.parse().ok().map(|time| if time == -1 { WrongAnswer::NO_ROUTE } else { time })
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
