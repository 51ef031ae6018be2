//! Three searches on a padded map, as a learner writes them, with a switch for each known mistake.

use std::collections::VecDeque;

use gridcli::suite::{Guess, STEPS, Typo, orders};
use gridio::Size;

use crate::{Map, Terrain};

/// The default gives the right answer. Each switch adds a bug, which `mistakes.rs` names.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    /// Joins the prisoners' separate costs, in place of finding where they meet.
    pub(super) join: Option<fn(i32, i32) -> i32>,
    /// BFS with a FIFO queue, with the neighbours in this one of their 24 orders.
    pub(super) fifo_queue: Option<usize>,
    pub(super) misses_last_column: bool,
    pub(super) stays_inside: bool,
    pub(super) meets_on_doors_only: bool,
    pub(super) meets_off_doors_only: bool,
    /// How many extra times a door is counted if the routes meet on it.
    pub(super) surplus: i32,
    /// How a cell that no search reached affects the least sum.
    pub(super) unreached: Unreached,
    pub(super) meets_in_walls: bool,
    /// Whether it prints 0, and not infinity, if it finds no place to meet.
    pub(super) prints_zero_for_none: bool,
    pub(super) typo: Typo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Unreached {
    #[default]
    Skipped,
    /// Three times -1, or three infinities that overflow.
    Negative,
    /// A test of the sum skips such a cell, but subtracting 2 on a door defeats the test.
    NegativeOnDoors,
    Zero,
}

pub(super) fn guess(map: &Map, rules: &Rules) -> Guess {
    let padded = PaddedMap::new(map);
    if let Some(join) = rules.join {
        let [first, second] = padded.escapes(rules);
        return Guess::exactly(join(first, second));
    }
    let [first, second] = map.prisoners().map(|cell| cell.x + 1 < map.size().width());
    let sources = padded.sources.into_iter().zip([true, first, second]);
    let seen = sources.filter(|&(_, is_seen)| is_seen || !rules.misses_last_column);
    let searches: Vec<_> = seen.map(|(source, _)| padded.search(source, rules)).collect();

    let mut least = None;
    for (cell, &terrain) in padded.terrain.iter().enumerate() {
        let is_door = terrain == Terrain::Door;
        if (terrain == Terrain::Wall && !rules.meets_in_walls)
            || (if is_door { rules.meets_off_doors_only } else { rules.meets_on_doors_only })
        {
            continue;
        }
        let is_reached = searches[0][cell].is_some();
        let sum = match (searches.iter().map(|counts| counts[cell]).sum(), rules.unreached) {
            (Some(sum), _) => sum,
            (None, _) if is_reached => continue,
            (None, Unreached::Zero) => 0,
            (None, Unreached::Negative) => return Guess::Negative,
            (None, Unreached::NegativeOnDoors) if is_door => return Guess::Negative,
            (None, _) => continue,
        };
        let cost: i32 = if is_door { sum - 2 + rules.surplus } else { sum };
        least = Some(least.map_or(cost, |least: i32| least.min(cost)));
    }
    least.or(rules.prints_zero_for_none.then_some(0)).map_or(Guess::Infinity, Guess::exactly)
}

/// The map with a ring of floor around it.
pub(super) struct PaddedMap {
    size: Size,
    pub terrain: Vec<Terrain>,
    /// The top left corner, and the prisoners.
    pub sources: [usize; 3],
}

impl PaddedMap {
    pub fn new(map: &Map) -> Self {
        let (width, height) = (map.size().width() + 2, map.size().height() + 2);
        let at = |index: u32| {
            map.terrain(((index % width).wrapping_sub(1), (index / width).wrapping_sub(1)))
        };
        let terrain =
            (0..width * height).map(|index| at(index).unwrap_or(Terrain::Floor)).collect();
        let [first, second] =
            map.prisoners().map(|cell| ((cell.y + 1) * width + cell.x + 1) as usize);
        let size = Size::new(width, height).expect("only the contest's maps are padded");
        Self { size, terrain, sources: [0, first, second] }
    }

    fn is_outside(&self, cell: usize) -> bool {
        let cell = self.size.cell(cell);
        !(1..self.size.width() - 1).contains(&cell.x)
            || !(1..self.size.height() - 1).contains(&cell.y)
    }

    /// For each cell, the doors on the way to it.
    pub fn search(&self, source: usize, rules: &Rules) -> Vec<Option<i32>> {
        self.search_in_order(source, rules, rules.fifo_queue.unwrap_or(0), |_, _| {})
    }

    /// `enter` is called with each reached cell's parent, and then the cell.
    pub fn search_in_order(
        &self,
        source: usize,
        rules: &Rules,
        order: usize,
        mut enter: impl FnMut(usize, usize),
    ) -> Vec<Option<i32>> {
        let steps = orders(STEPS, order);
        let is_confined = rules.stays_inside && !self.is_outside(source);
        let mut counts = vec![None; self.terrain.len()];
        let mut pending = VecDeque::from([(source, 0)]);
        counts[source] = Some(0);
        while let Some((from, count)) = pending.pop_front() {
            let cell = self.size.cell(from);
            for to in steps.iter().filter_map(|&step| rules.typo.step(self.size, cell, step)) {
                let to = self.size.index(to);
                let is_barred =
                    self.terrain[to] == Terrain::Wall || (is_confined && self.is_outside(to));
                if !is_barred && counts[to].is_none() {
                    let toll = i32::from(self.terrain[to] == Terrain::Door);
                    counts[to] = Some(count + toll);
                    enter(from, to);
                    match (rules.fifo_queue, toll) {
                        (None, 0) => pending.push_front((to, count)),
                        _ => pending.push_back((to, count + toll)),
                    }
                }
            }
        }
        counts
    }

    /// The fewest doors that each prisoner needs to escape alone.
    pub fn escapes(&self, rules: &Rules) -> [i32; 2] {
        let from_outside = self.search(self.sources[0], rules);
        [1, 2].map(|prisoner| from_outside[self.sources[prisoner]].unwrap_or(0))
    }
}
