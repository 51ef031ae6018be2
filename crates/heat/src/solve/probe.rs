//! A short A* search from the goal, which settles the easy large maps without the full search.
//!
//! Two kinds are common. In mild weather some route needs no detour and no rest, and A* walks
//! straight along it. And when a large map has no answer, it is usually because walls or heat close
//! off a pocket around the goal, which A* soon exhausts. Anything else uses up the budget.
//!
//! Going backwards, a state is a cell and a bound: with less discomfort than that on the cell, the
//! goal is a known number of seconds away. A cell's states leave the queue in order of those seconds, so a
//! later one matters only if its bound is higher.
//! See <https://en.wikipedia.org/wiki/A*_search_algorithm>.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridio::Cell;
use rustc_hash::FxHashMap;

use super::budget::Budget;
use crate::map::LIMIT;
use crate::{Map, Outcome, Terrain};

/// The cost of expanding a state: several hash table lookups and several heap operations.
const PER_STATE: usize = 32;

/// The greatest state is the next to be expanded.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// No route through this state is quicker.
    least_total: Reverse<u32>,
    /// Breaks ties. It prefers progress, spare discomfort, and freedom to steer around walls.
    promise: i64,
    seconds: u32,
    bound: u8,
    cell: Cell,
}

/// The exact outcome, unless the budget or the memory runs out.
pub(super) fn attempt(map: &Map, budget: &mut Budget) -> Option<Outcome> {
    let weather = map.weather();
    let start = map.start();
    let limit = u32::from(LIMIT);
    let state = |cell: Cell, seconds: u32, bound: u8| {
        let (across, down) = (cell.x.abs_diff(start.x), cell.y.abs_diff(start.y));
        let promise = 4 * i64::from(seconds) + i64::from(bound) + i64::from(across.min(down));
        State { least_total: Reverse(seconds + across + down), promise, seconds, bound, cell }
    };
    let mut expanded = FxHashMap::<Cell, u8>::default();
    let mut queue = BinaryHeap::from([state(map.goal(), 0, LIMIT)]);
    while let Some(State { seconds, bound, cell, .. }) = queue.pop() {
        if cell == start {
            return Some(Outcome::Time(seconds.into()));
        }
        let best = expanded.entry(cell).or_default();
        if bound <= *best {
            continue;
        }
        *best = bound;
        budget.spend(PER_STATE)?;
        queue.try_reserve(5).ok().and(expanded.try_reserve(1).ok())?;
        let before = match map.terrain(cell) {
            Some(Terrain::Indoors) => u32::from(bound).saturating_add(weather.cooling).min(limit),
            _ => u32::from(bound).saturating_sub(weather.heating),
        } as u8;
        let is_news = |from: &Cell| before > expanded.get(from).copied().unwrap_or(0);
        queue.extend(
            map.exits(cell)
                .chain([cell])
                .filter(is_news)
                .map(|from| state(from, seconds + 1, before)),
        );
    }
    Some(Outcome::Unreachable)
}
