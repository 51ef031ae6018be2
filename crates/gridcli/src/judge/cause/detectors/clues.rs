//! Finding the properties that separate the maps a program fails from those it passes.
//!
//! It takes the property that separates them best, sets those maps aside, and searches the rest for
//! a second bug. Properties overlap, so many correlate with failure without causing it. A clue is
//! therefore kept only if nearly all its maps fail, or it covers nearly all the remaining failures,
//! or most of its maps fail and a later clue covers the rest.
//!
//! A typo needs stronger evidence. Nearly every map needs a step to the right, so nearly every
//! failure does too. That typo is reported only if nearly all such maps fail.
//!
//! A clue's counts are true of any program. Its advice needs more evidence: see [`Clue::has_advice`].

use std::cmp::Reverse;

use itertools::Itertools;

use crate::judge::cause::{BEYOND_CHANCE, Observation, Share};
use crate::suite::{ProblemSpec, Property, PropertyKind};

const MAX_CLUES: usize = 3;
/// A property says little if only a few of its cases fail.
const LEAST_FAILURE_RATE: f64 = 0.05;

/// A property, and how many of the cases with and without it failed.
pub struct Clue {
    pub property: &'static Property,
    pub with: Share,
    pub without: Share,
    /// Whether it counts only the cases that have none of the earlier clues' properties.
    pub is_further: bool,
}

impl Clue {
    /// Whether to tell the user what to check. If most maps with the property pass, the advice
    /// would be wrong, unless the bug is in the bounds.
    pub fn has_advice(&self) -> bool {
        let is_typical = self.with.rate() > 0.5 && self.coverage().rate() > 0.5;
        self.is_in_bounds() || self.never_misses() || (is_typical && self.is_decisive())
    }

    /// A bug that shows on only one shape of map is in the bounds, however seldom it shows.
    fn is_in_bounds(&self) -> bool {
        self.property.kind == PropertyKind::Shape && self.without.count == 0
    }

    pub fn never_misses(&self) -> bool {
        self.with.count == self.with.of && !self.is_further
    }

    fn stands_out(&self) -> bool {
        // A rare property, such as having one cell, gives few samples. So it needs only half the
        // evidence if it separates failures from passes exactly.
        let is_exact = self.with.count == self.with.of && self.without.count == 0;
        let least_rate = LEAST_FAILURE_RATE.max(2.0 * self.without.rate());
        self.with.contrast(self.without) >= BEYOND_CHANCE / if is_exact { 2.0 } else { 1.0 }
            && (self.with.rate() >= least_rate || self.is_in_bounds())
            && (!self.is_typo() || (self.with.is_nearly_all() && self.coverage().rate() > 0.5))
    }

    /// The failures that have the property.
    fn coverage(&self) -> Share {
        Share { count: self.with.count, of: self.with.count + self.without.count }
    }

    fn is_typo(&self) -> bool {
        matches!(self.property.kind, PropertyKind::Typo(_))
    }

    /// Whether it is a typo that accounts for nearly all the failures.
    pub fn is_sole_typo(&self) -> bool {
        self.is_typo() && !self.is_further && self.coverage().is_nearly_all()
    }

    fn is_decisive(&self) -> bool {
        self.coverage().is_nearly_all() || self.with.is_nearly_all()
    }
}

/// Returns the clues, strongest first.
pub fn find(problem: &'static ProblemSpec, seen: &[Observation]) -> Vec<Clue> {
    // Testing a typo runs the textbook solution, which is too slow on large maps.
    let are_small = seen.iter().all(Observation::can_be_guessed);
    let properties = problem.properties.iter().chain(problem.typos.iter().filter(|_| are_small));
    // Many properties are slow to test. One that no failure has cannot be a clue.
    let failures = seen.iter().filter(|seen| seen.has_failed()).collect_vec();
    let is_possible = |found: &&Property| failures.iter().any(|seen| (found.holds)(seen.map()));
    let properties = properties.filter(is_possible).collect_vec();
    let case = |seen: &Observation| Sampled {
        has_failed: seen.has_failed(),
        has: properties.iter().map(|property| (property.holds)(seen.map())).collect(),
    };
    choose(&properties, seen.iter().map(case).collect())
}

struct Sampled {
    has_failed: bool,
    /// For each property, whether the case has it.
    has: Vec<bool>,
}

/// A sort key, in which the best clue is the least.
fn rank(clue: &Clue) -> Reverse<([bool; 3], u64)> {
    let merits = [clue.coverage().is_nearly_all(), clue.never_misses(), clue.with.is_nearly_all()];
    Reverse((merits, clue.with.contrast(clue.without) as u64))
}

fn choose(properties: &[&'static Property], mut cases: Vec<Sampled>) -> Vec<Clue> {
    let mut clues = Vec::new();
    while clues.len() < MAX_CLUES {
        let all = properties.iter().enumerate().map(|(index, &property)| {
            let [with, without] = [true, false].map(|has| {
                cases.iter().filter(|case| case.has[index] == has).map(|it| it.has_failed).collect()
            });
            (index, Clue { property, with, without, is_further: !clues.is_empty() })
        });
        let best = all.filter(|(_, clue)| clue.stands_out()).min_by_key(|(_, clue)| rank(clue));
        let Some((index, clue)) = best else { break };
        cases.retain(|case| !case.has[index]);
        clues.push(clue);
    }
    let is_complete = clues.iter().any(|clue| clue.coverage().is_nearly_all());
    let holds_up = |clue: &&Clue| clue.is_decisive() || (is_complete && clue.with.rate() >= 0.5);
    clues.truncate(clues.iter().take_while(holds_up).count());
    clues
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Finds clues with the numbers under 600 as cases. `a` holds for multiples of 5, and `b` of 7.
    fn clues(fails: impl Fn(u32) -> bool) -> Vec<(&'static str, usize, usize, bool)> {
        let [maps, advice] = Default::default();
        let new =
            |id| Property { id, maps, advice, kind: PropertyKind::Own, holds: Box::new(|_| true) };
        let properties = ["a", "b"].map(|id| &*Box::leak(Box::new(new(id))));
        let case = |n: u32| Sampled {
            has_failed: fails(n),
            has: vec![n.is_multiple_of(5), n.is_multiple_of(7)],
        };
        let row = |it: Clue| (it.property.id, it.with.count, it.without.count, it.has_advice());
        choose(&properties, (0..600).map(case).collect()).into_iter().map(row).collect()
    }

    #[test]
    fn a_second_mistake_is_found_among_the_other_cases() {
        let found = clues(|n| n % 5 == 0 || n % 14 == 0);
        assert_eq!(found, [("a", 120, 34, true), ("b", 34, 0, false)]);
    }

    #[test]
    fn a_property_whose_cases_seldom_fail_gets_no_advice() {
        assert_eq!(clues(|n| n % 30 == 0), [("a", 20, 0, false)]);
    }

    #[test]
    fn a_property_that_only_goes_with_failure_is_no_clue() {
        assert_eq!(clues(|n| n % 3 == 0), []);
        assert_eq!(clues(|n| n % 10 == 0 || n % 11 == 0), []);
        assert_eq!(clues(|n| n == 5 || n == 10), []);
        assert_eq!(clues(|_| true), []);
    }
}
