//! Naming mistakes. A wrong diagnosis is worse than none, so a name needs all of these:
//!
//! - a solver with this mistake, and at most two more, gives the program's answer on every case
//!   that was surveyed: cases that show each mistake in turn, and ordinary ones;
//! - without it, several of those answers would be unexplained;
//! - every other set of mistakes that does as well, and is no larger, has it too.

use itertools::Itertools;

use crate::judge::cause::observation::Observation;
use crate::suite::{Mistake, ProblemSpec, guesses};

pub const MAX_TOGETHER: usize = 3;
/// The fewest cases to compare on. About three of these are aimed at each mistake.
const LEAST_CASES: usize = 120;
/// The fewest answers that only this mistake must explain. One or two can agree by chance.
const LEAST_EVIDENCE: usize = 3;

type Mistakes = Vec<&'static Mistake>;

pub struct Named {
    pub mistake: &'static Mistake,
    /// The program's other mistakes.
    others: Mistakes,
}

impl Named {
    /// Whether `failure` shows this mistake, and not one of the program's other mistakes.
    pub fn is_shown_by(&self, failure: &Observation) -> bool {
        failure.can_be_guessed()
            && explains(&[self.mistake], failure)
            && !explains(&self.others, failure)
    }
}

/// Finds the smallest set of mistakes, no larger than `most`, that explains every answer.
pub fn find(problem: &'static ProblemSpec, seen: &[Observation], most: usize) -> Vec<Named> {
    let ended = seen.iter().filter(|seen| !seen.was_stopped());
    let (mut small, large): (Vec<_>, Vec<_>) = ended.partition(|it| it.can_be_guessed());
    if small.len() < LEAST_CASES || large.iter().any(|seen| seen.has_failed()) {
        return Vec::new();
    }
    // With the small failures first, most sets of mistakes are ruled out at once.
    small.sort_by_key(|seen| (!seen.test.is_small(), !seen.has_failed()));
    let explains_all = |set: &Mistakes| small.iter().all(|seen| explains(set, seen));
    let sets_of = |count| problem.mistakes.iter().combinations(count).filter(explains_all);
    let Some(sets) = (1..=most).map(|count| sets_of(count).collect_vec()).find(|it| !it.is_empty())
    else {
        return Vec::new();
    };
    let names = sets[0].iter().map(|&mistake| {
        let others = sets[0].iter().copied().filter(|other| other.id != mistake.id).collect();
        Named { mistake, others }
    });
    let is_needed = |Named { others, .. }| {
        small.iter().filter(|seen| !explains(&others, seen)).nth(LEAST_EVIDENCE - 1).is_some()
    };
    let is_in_all = |id| sets.iter().all(|set| set.iter().any(|other| other.id == id));
    let are_needed = names.clone().all(is_needed);
    names.filter(|named| are_needed && is_in_all(named.mistake.id)).collect()
}

fn explains(set: &[&Mistake], seen: &Observation) -> bool {
    guesses(set, seen.map()).any(|guess| seen.matches(&guess))
}
