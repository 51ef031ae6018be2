//! The sizes, such as a queue's length, for which a solution must have room.

use std::collections::{HashMap, VecDeque};

use gridcli::suite::Quantity;

use super::mutant::{self, Rules};
use super::{catalogue::*, properties};
use crate::Map;

pub(super) fn all() -> Vec<Quantity> {
    let quantity = Quantity::new::<Map>;
    vec![
        quantity(GRAVESTONE_COUNT, 898, |map| map.gravestones().count() as u64),
        quantity(HOLE_COUNT, 898, |map| map.holes().len() as u64),
        quantity(EDGE_COUNT, 3480, |map| mutant::edges(map, &Rules::default()).len() as u64),
        quantity(ANSWER_SIZE, 8_979_999, |map| {
            crate::solve(map).ok().and_then(|it| it.time()).map_or(0, i64::unsigned_abs)
        }),
        quantity(ROUTE_LENGTH, 899, |map| properties::route(map).len().saturating_sub(1) as u64),
        quantity(HOLES_TO_ONE_CELL, 898, most_holes_to_one_cell),
        quantity(QUEUE_ENTRIES, 750_000, queue_entries),
    ]
}

fn most_holes_to_one_cell(map: &Map) -> u64 {
    let mut counts = HashMap::new();
    map.holes().iter().for_each(|hole| *counts.entry(hole.to).or_insert(0) += 1);
    counts.into_values().max().unwrap_or(0)
}

/// How many cells SPFA takes from its queue. It stops once one cell was taken over W×H times.
fn queue_entries(map: &Map) -> u64 {
    let cells = map.size().area();
    let mut moves = vec![Vec::new(); cells];
    for edge in mutant::edges(map, &Rules::default()) {
        moves[edge.from].extend((edge.from + 1 < cells).then_some(edge));
    }
    let (mut times, mut entries) = (vec![i64::MAX; cells], vec![0; cells]);
    let (mut queue, mut is_queued) = (VecDeque::from([0]), vec![false; cells]);
    times[0] = 0;
    while let Some(from) = queue.pop_front().filter(|&from| entries[from] <= cells as u64) {
        (entries[from], is_queued[from]) = (entries[from] + 1, false);
        for edge in &moves[from] {
            if times[from] + edge.time < times[edge.to] {
                times[edge.to] = times[from] + edge.time;
                queue.extend((!is_queued[edge.to]).then_some(edge.to));
                is_queued[edge.to] = true;
            }
        }
    }
    entries.iter().sum()
}
