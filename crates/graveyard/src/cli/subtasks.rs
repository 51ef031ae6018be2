//! The subtasks. Only the first can be passed while ignoring the problem's main rule. The others
//! each exclude the cases that expose some common bugs, so one small bug still earns many points.

use gridcli::translation::Sentence;

use super::catalogue::*;
use super::mutant::{Rules, When};
use super::properties::changes_answer;
use super::test_case::assemble;
use crate::{Hole, Map, Outcome};

pub(super) const OWN: [(&str, usize, Sentence); 4] = [
    ("no-holes", 10, SUBTASK_NO_HOLES),
    ("future-holes", 20, SUBTASK_FUTURE_HOLES),
    ("no-cycle", 20, SUBTASK_NO_CYCLE),
    ("cycle-on-route", 20, SUBTASK_CYCLE_ON_ROUTE),
];

pub(super) fn restricted(map: &Map, id: &str) -> Option<Map> {
    let simple = map.holes().iter().filter(|hole| hole.time != 0 && !map.has_hole(hole.to));
    let holes: Vec<_> = match id {
        "no-holes" => Vec::new(),
        "future-holes" => simple.map(|&hole| Hole { time: hole.time.abs(), ..hole }).collect(),
        "no-cycle" => simple.copied().collect(),
        _ => map.holes().into(),
    };
    let map = assemble(map.size(), map.gravestones().iter(), holes)?;
    let right = Rules::default();
    // With these rules, a negative cycle counts wherever it lies.
    let anywhere =
        Rules { walks_on_from_exit: When::Always, relaxes_unreached: When::Always, ..right };
    let holds = match id {
        "future-holes" => !changes_answer(&map, Rules { walks_off_holes: true, ..right }),
        "no-cycle" => !changes_answer(&map, anywhere) && crate::solve(&map) != Ok(Outcome::Never),
        "cycle-on-route" => {
            !changes_answer(&map, anywhere)
                && !changes_answer(&map, Rules { cycle_must_reach_exit: true, ..right })
        }
        _ => true,
    };
    holds.then_some(map)
}
