//! Naming mistakes. A wrong diagnosis is worse than none, so a name needs all of these:
//!
//! - a solver with this mistake, and at most two more, gives the program's answer on every case
//!   that was surveyed: cases that show each mistake in turn, and ordinary ones;
//! - without it, several of those answers would be unexplained;
//! - every other set of mistakes that does as well, and is no larger, has it too.

use itertools::Itertools;

use super::survey::Observation;
use crate::suite::{AnyMistake, AnyProblem, guesses};

pub(super) const MAX_TOGETHER: usize = 3;
/// The fewest cases to compare on. Among so many, about three are aimed at each mistake.
const LEAST_CASES: usize = 120;
/// One or two answers can agree by chance.
const LEAST_EVIDENCE: usize = 3;
/// The wrong solvers are plain ones, and too slow for more cells than this.
pub(super) const MAX_CELLS: usize = 1000;

type Mistakes = Vec<&'static AnyMistake>;

/// At `most` so many mistakes, or `None` if the program could not be compared with the wrong solvers.
pub(super) fn find(
    problem: &'static AnyProblem,
    seen: &[Observation<'_>],
    most: usize,
) -> Option<Mistakes> {
    let area = |seen: &Observation<'_>| seen.map().size().area();
    let (mut small, large): (Vec<_>, Vec<_>) =
        seen.iter().partition(|seen| area(seen) <= MAX_CELLS);
    if small.len() < LEAST_CASES || large.iter().any(|seen| seen.has_failed()) {
        return None;
    }
    // With the small failures first, most sets of mistakes are ruled out at once.
    small.sort_by_key(|seen| (!seen.case.is_small(), !seen.has_failed()));
    let explains_all = |set: &Mistakes| small.iter().all(|seen| explains(set, seen));
    let is_needed = |set: &Mistakes, index: usize| {
        let others = [&set[..index], &set[index + 1..]].concat();
        small.iter().filter(|seen| !explains(&others, seen)).nth(LEAST_EVIDENCE - 1).is_some()
    };
    for count in 1..=most {
        let sets = problem.mistakes.iter().combinations(count).filter(explains_all).collect_vec();
        if let Some(first) = sets.first() {
            if !(0..count).all(|index| is_needed(first, index)) {
                return None;
            }
            let is_in_all = |id| sets.iter().all(|set| set.iter().any(|other| other.id == id));
            let certain =
                first.iter().copied().filter(|mistake| is_in_all(mistake.id)).collect_vec();
            return Some(certain).filter(|certain| !certain.is_empty());
        }
    }
    Some(Vec::new())
}

fn explains(set: &[&AnyMistake], seen: &Observation<'_>) -> bool {
    guesses(set, seen.map()).any(|guess| seen.matches(&guess))
}
