//! The subtasks. Only the first can be passed without the problem's main rule. Each of the others rules
//! out the cases that show some common slips, so a program with one slip still earns much.

use gridcli::sentence;
use gridcli::suite::Subtask;

use super::plain::{Rules, When};
use super::shrink::{assemble, sides};
use super::traits::matters;
use super::{en, ko};
use crate::{Hole, Map, Outcome};

pub(super) const ALL: &[Subtask] = &[
    Subtask { id: "no-holes", points: 10, about: sentence!(SUBTASK_NO_HOLES) },
    Subtask { id: "future-holes", points: 20, about: sentence!(SUBTASK_FUTURE_HOLES) },
    Subtask { id: "no-cycle", points: 20, about: sentence!(SUBTASK_NO_CYCLE) },
    Subtask { id: "cycle-on-route", points: 20, about: sentence!(SUBTASK_CYCLE_ON_ROUTE) },
];

pub(super) fn restricted(map: &Map, id: &str) -> Option<Map> {
    let simple = map.holes().iter().filter(|hole| hole.time != 0 && !map.has_hole(hole.to));
    let holes: Vec<_> = match id {
        "no-holes" => Vec::new(),
        "future-holes" => simple.map(|&hole| Hole { time: hole.time.abs(), ..hole }).collect(),
        "no-cycle" => simple.copied().collect(),
        _ => map.holes().into(),
    };
    let map = assemble(sides(map), map.gravestones().iter(), holes)?;
    let right = Rules::default();
    // With these rules, a negative cycle counts wherever it lies.
    let anywhere =
        Rules { walks_on_from_exit: When::Always, relaxes_unreached: When::Always, ..right };
    let holds = match id {
        "future-holes" => !matters(&map, Rules { walks_off_holes: true, ..right }),
        "no-cycle" => !matters(&map, anywhere) && crate::solve(&map) != Ok(Outcome::Never),
        "cycle-on-route" => {
            !matters(&map, anywhere)
                && !matters(&map, Rules { cycle_must_reach_exit: true, ..right })
        }
        _ => true,
    };
    holds.then_some(map)
}
