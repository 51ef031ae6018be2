//! Finding the traits that mark out the cases which a program fails.
//!
//! The trait that best divides failures from passes is taken, its cases are set aside, and the rest
//! are searched again for a second mistake. Traits overlap, so many go with failure without causing
//! it. A clue is therefore kept only if nearly all of its cases fail, if it accounts for nearly
//! all the failures that are left, or if most of its cases fail and a later clue accounts for the rest.
//!
//! More is asked of a slip. Nearly every map needs a step to the right, say, so nearly every failure
//! does too. But a program that cannot take one fails nearly all of those maps.

use std::cmp::Reverse;

use itertools::Itertools;

use super::names::MAX_CELLS;
use super::resemblance::Resemblance;
use super::survey::Observation;
use crate::suite::{AnyProblem, AnyTrait};

const MAX_CLUES: usize = 3;
/// Chance gives a G statistic this high about once in a million tries.
pub(super) const LEAST_STRENGTH: f64 = 24.0;
/// A trait says little if only a few of its cases fail.
const LEAST_FAILURE_RATE: f64 = 0.05;
const NEARLY_ALL: f64 = 0.9;

/// So many failures among so many cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub failed: usize,
    pub tried: usize,
}

impl Share {
    pub(super) fn of(failures: impl Iterator<Item = bool>) -> Self {
        failures.fold(Self::default(), |Self { failed, tried }, has_failed| Self {
            failed: failed + usize::from(has_failed),
            tried: tried + 1,
        })
    }

    pub(super) fn rate(self) -> f64 {
        self.failed as f64 / self.tried.max(1) as f64
    }

    /// The log of how likely these outcomes are, if each case has the same chance to fail.
    fn log_likelihood(self) -> f64 {
        let term =
            |count: usize| count as f64 * (count.max(1) as f64 / self.tried.max(1) as f64).ln();
        term(self.failed) + term(self.tried - self.failed)
    }
}

/// A trait, and how the cases with and without it fared. Those of earlier clues are left out.
pub struct Clue {
    pub case_trait: &'static AnyTrait,
    pub with: Share,
    pub without: Share,
    /// Whether nearly all its failures have the answer of a mistake that the program resembles.
    pub is_explained: bool,
}

/// How much better two rates explain the outcomes than one. This is the statistic of the
/// [G-test](https://en.wikipedia.org/wiki/G-test).
pub(super) fn strength(one: Share, other: Share) -> f64 {
    let both = Share { failed: one.failed + other.failed, tried: one.tried + other.tried };
    2.0 * (one.log_likelihood() + other.log_likelihood() - both.log_likelihood())
}

impl Clue {
    fn strength(&self) -> f64 {
        strength(self.with, self.without)
    }

    fn stands_out(&self) -> bool {
        // A rare trait, such as having one cell, can never be strong. So less is asked of one that
        // divides the failures from the passes exactly.
        let is_exact = self.with.failed == self.with.tried && self.without.failed == 0;
        self.strength() >= if is_exact { LEAST_STRENGTH / 2.0 } else { LEAST_STRENGTH }
            && self.with.rate() >= LEAST_FAILURE_RATE.max(2.0 * self.without.rate())
            && (self.case_trait.slip.is_none() || self.with.rate() >= NEARLY_ALL)
    }

    /// Whether nearly all the failures have the trait.
    fn is_necessary(&self) -> bool {
        self.with.failed as f64 >= NEARLY_ALL * (self.with.failed + self.without.failed) as f64
    }

    /// Whether it is a slip that accounts for nearly all the failures.
    pub(super) fn is_whole_slip(&self) -> bool {
        self.case_trait.slip.is_some() && self.is_necessary()
    }

    fn is_decisive(&self) -> bool {
        self.is_necessary() || self.with.rate() >= NEARLY_ALL
    }
}

/// Strongest first. `resembles` must have been found in the same `seen`.
pub(super) fn find(
    problem: &'static AnyProblem,
    seen: &[Observation<'_>],
    resembles: &[Resemblance],
) -> Vec<Clue> {
    // Each further trait takes a plain search or more, which is too slow on large maps.
    let are_small = seen.iter().all(|seen| seen.map().size().area() <= MAX_CELLS);
    let further = problem.further_traits.iter().filter(|_| are_small);
    let traits = problem.traits().into_iter().chain(further).collect_vec();
    let cases = seen.iter().enumerate().map(|(index, seen)| Case {
        has_failed: seen.has_failed(),
        is_explained: resembles.iter().any(|found| found.cases[index]),
        has: traits.iter().map(|case_trait| case_trait.holds(seen.map())).collect(),
    });
    choose(&traits, cases.collect())
}

struct Case {
    has_failed: bool,
    is_explained: bool,
    /// For each trait, whether the case has it.
    has: Vec<bool>,
}

fn choose(traits: &[&'static AnyTrait], mut cases: Vec<Case>) -> Vec<Clue> {
    let mut clues = Vec::new();
    while clues.len() < MAX_CLUES {
        let share = |index: usize, has: bool| {
            Share::of(
                cases.iter().filter(|case| case.has[index] == has).map(|case| case.has_failed),
            )
        };
        let candidates = traits.iter().enumerate().map(|(index, &case_trait)| {
            let failures = cases.iter().filter(|case| case.has[index] && case.has_failed);
            let is_explained =
                Share::of(failures.map(|case| case.is_explained)).rate() >= NEARLY_ALL;
            (
                index,
                Clue {
                    case_trait,
                    with: share(index, true),
                    without: share(index, false),
                    is_explained,
                },
            )
        });
        // Of equals, the first in the list wins.
        let rank = |clue: &Clue| Reverse((clue.is_decisive(), clue.strength() as u64));
        let best =
            candidates.filter(|(_, clue)| clue.stands_out()).min_by_key(|(_, clue)| rank(clue));
        let Some((index, clue)) = best else { break };
        cases.retain(|case| !case.has[index]);
        clues.push(clue);
    }
    let is_complete = clues.iter().any(Clue::is_necessary);
    let holds_up = |clue: &&Clue| clue.is_decisive() || (is_complete && clue.with.rate() >= 0.5);
    clues.truncate(clues.iter().take_while(holds_up).count());
    clues
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of the numbers under 600, where trait `a` is being a multiple of 5, and `b` of 7.
    fn clues(fails: impl Fn(u32) -> bool) -> Vec<(&'static str, usize, usize)> {
        let traits = ["a", "b"].map(|id| {
            &*Box::leak(Box::new(AnyTrait::new(id, Default::default(), Default::default(), |_| {
                true
            })))
        });
        let case = |n: u32| Case {
            has_failed: fails(n),
            is_explained: false,
            has: vec![n.is_multiple_of(5), n.is_multiple_of(7)],
        };
        let found = choose(&traits, (0..600).map(case).collect());
        found
            .iter()
            .map(|clue| (clue.case_trait.id, clue.with.failed, clue.without.failed))
            .collect()
    }

    #[test]
    fn a_second_mistake_is_found_among_the_other_cases() {
        assert_eq!(clues(|n| n % 5 == 0 || n % 14 == 0), [("a", 120, 34), ("b", 34, 0)]);
    }

    #[test]
    fn a_trait_that_only_goes_with_failure_is_no_clue() {
        assert_eq!(clues(|n| n % 3 == 0), []);
        assert_eq!(clues(|n| n % 10 == 0 || n % 11 == 0), []);
        assert_eq!(clues(|n| n == 5 || n == 10), []);
        assert_eq!(clues(|_| true), []);
    }
}
