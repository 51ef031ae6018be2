//! The sizes, such as a queue's length, for which a solution must have room.

use std::collections::VecDeque;

use gridcli::suite::Quantity;

use super::catalogue::*;
use crate::{Map, Terrain, Weather};

pub(super) fn all() -> Vec<Quantity> {
    let quantity = Quantity::new::<Map>;
    vec![
        quantity(ANSWER_SIZE, 390_000, |map| {
            crate::solve(map).ok().and_then(|outcome| outcome.time()).unwrap_or(0)
        }),
        quantity(QUEUE_LENGTH, 39_000, |map| search(map).longest),
        quantity(STATE_COUNT, 940_000, |map| search(map).entries),
        quantity(SHELTER_COUNT, 9999, |map| {
            let is_indoors = |&cell: &_| map.terrain(cell) == Some(Terrain::Indoors);
            map.size().cells().filter(is_indoors).count() as u64
        }),
    ]
}

#[derive(Default)]
struct QueueUse {
    longest: u64,
    entries: u64,
}

/// Measures the queue of the textbook search, which visits every pair of cell and discomfort.
fn search(map: &Map) -> QueueUse {
    let (size, Weather { cooling, heating }) = (map.size(), map.weather());
    // A bit for each discomfort.
    let mut seen = vec![0_u128; size.area()];
    seen[size.index(map.start())] = 1;
    let (mut queue, mut used) = (VecDeque::from([(map.start(), 0_u32)]), QueueUse::default());
    while let Some((from, before)) = queue.pop_front().filter(|&(cell, _)| cell != map.goal()) {
        for to in size.neighbours(from).chain([from]) {
            let after = match map.terrain(to) {
                Some(Terrain::Indoors) => before.saturating_sub(cooling),
                Some(Terrain::Outdoors) => before + heating,
                _ => continue,
            };
            if after < 100 && seen[size.index(to)] >> after & 1 == 0 {
                seen[size.index(to)] |= 1 << after;
                queue.push_back((to, after));
                used.entries += 1;
            }
        }
        used.longest = used.longest.max(queue.len() as u64);
    }
    used
}
