//! Finds a known mistake that explains most failures, when a second bug prevents an exact match.
//!
//! A case *exposes* a mistake if the mistake changes its answer. A program resembles the mistake if
//!
//! - it gives the mistake's answer on most of the cases that expose it;
//! - those are most of its failures;
//! - that is no accident. A program that prints -1 at every chance agrees with many mistakes, so the
//!   agreement is compared with how often the same answer is wrongly given on the other cases.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use crate::judge::cause::{BEYOND_CHANCE, Observation, Share};
use crate::suite::{Guess, Mistake, ProblemSpec, Typo};

/// On this share of the cases that expose a mistake, the program must give the mistake's answer.
const LEAST_AGREEMENT: f64 = 0.75;
/// The cases on which a mistake's variants are compared. Passes count too, or the variant that errs
/// most often would win.
const TRIAL_CASES: usize = 400;

pub struct Resemblance {
    pub mistake: &'static Mistake,
    /// The failed cases that got its answer.
    pub explained: Share,
    variant: usize,
}

impl Resemblance {
    pub fn is_shown_by(&self, seen: &Observation) -> bool {
        seen.can_be_guessed() && {
            let guess = seen.map().guess(&[(self.mistake, self.variant)], Typo::None);
            !seen.is_right(&guess) && seen.matches(&guess)
        }
    }
}

pub fn find(problem: &'static ProblemSpec, seen: &[Observation]) -> Option<Resemblance> {
    let seen = seen.iter().filter(|it| it.can_be_guessed() && !it.was_stopped()).collect_vec();
    let candidates = problem.mistakes.iter().filter_map(|mistake| compare(mistake, &seen));
    candidates.filter(|it| it.explained.rate() > 0.5).min_by_key(|it| Reverse(it.explained.count))
}

fn compare(mistake: &'static Mistake, seen: &[&Observation]) -> Option<Resemblance> {
    let guess = |seen: &Observation, variant| seen.map().guess(&[(mistake, variant)], Typo::None);
    // Leave out the variants that explain no failure, before the costly comparison on every case.
    let failed = seen.iter().filter(|seen| seen.has_failed()).collect_vec();
    let explains_any = |&variant: &usize| failed.iter().any(|it| it.matches(&guess(it, variant)));
    let variant = (0..mistake.variants).filter(explains_any).max_by_key(|&variant| {
        seen.iter().take(TRIAL_CASES).filter(|seen| seen.matches(&guess(seen, variant))).count()
    })?;
    let guesses = seen.iter().map(|seen| guess(seen, variant)).collect_vec();
    let (telling, others): (Vec<_>, Vec<_>) =
        seen.iter().zip(&guesses).partition(|(seen, guess)| !seen.is_right(guess));
    let agreement: Share = telling.iter().map(|(seen, guess)| seen.matches(guess)).collect();
    if agreement.rate() < LEAST_AGREEMENT {
        return None;
    }

    let chance_of = |guess: &Guess| {
        let could_err = others.iter().filter(|(seen, _)| !seen.is_right(guess));
        Share::from_iter(could_err.map(|(seen, _)| seen.matches(guess))).rate()
    };
    let mut chances = HashMap::new();
    let by_chance =
        telling.iter().map(|&(_, guess)| *chances.entry(guess).or_insert_with(|| chance_of(guess)));
    let by_chance = Share { count: by_chance.sum::<f64>().ceil() as usize, ..agreement };
    let is_no_accident =
        agreement.count >= 2 * by_chance.count && agreement.contrast(by_chance) >= BEYOND_CHANCE;
    is_no_accident.then_some(Resemblance {
        mistake,
        explained: Share { of: failed.len(), ..agreement },
        variant,
    })
}
