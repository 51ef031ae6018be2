//! The subtasks. Only the first can be passed while ignoring the problem's main rule. The others
//! each exclude the cases that expose some common bugs, so one small bug still earns many points.

use gridcli::translation::Sentence;

use super::catalogue::*;
use super::mutant::Rules;
use super::properties::{changes_answer, room, sealed};
use crate::{Cell, Map, Terrain};

pub(super) const OWN: [(&str, usize, Sentence); 4] = [
    ("apart", 10, SUBTASK_APART),
    ("one-room", 20, SUBTASK_ONE_ROOM),
    ("one-way", 20, SUBTASK_ONE_WAY),
    ("all-in-reach", 20, SUBTASK_ALL_IN_REACH),
];

pub(super) fn restricted(map: &Map, id: &str) -> Option<Map> {
    let [first, second] = map.prisoners();
    let is_tidy = sealed(map).next().is_none() && !map.is_border(first) && !map.is_border(second);
    let holds = match id {
        "apart" => {
            is_tidy
                && !changes_answer(
                    map,
                    Rules { join: Some(i32::saturating_add), ..Rules::default() },
                )
        }
        "one-room" => is_tidy && room(map, first)?.contains(second),
        "one-way" => is_tidy && is_tree_with_one_gate(map),
        "all-in-reach" => is_tidy,
        _ => true,
    };
    holds.then(|| map.clone())
}

/// The map must have no sealed cell. A connected graph is a tree if it has one edge fewer than
/// nodes.
fn is_tree_with_one_gate(map: &Map) -> bool {
    let is_open = |&cell: &Cell| map.terrain(cell) != Some(Terrain::Wall);
    let open: Vec<_> = map.size().cells().filter(is_open).collect();
    let steps = open.iter().flat_map(|&cell| map.size().neighbours(cell)).filter(is_open).count();
    open.iter().filter(|&&cell| map.is_border(cell)).count() == 1 && steps / 2 + 1 == open.len()
}
