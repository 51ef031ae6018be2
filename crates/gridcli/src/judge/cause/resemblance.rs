//! Known mistakes that explain much of a failure, where a second fault keeps them from being named.
//!
//! A case *tells* of a mistake if that changes its answer. A program resembles the mistake if
//!
//! - it gives the mistake's answer on most of the cases that tell of it;
//! - those are a good share of its failures;
//! - that is no accident. A program that prints -1 at every chance agrees with many mistakes, so the
//!   agreement is compared with how often the same answer is wrongly given on the other cases.

use std::collections::HashMap;

use itertools::Itertools;

use super::clues::{self, Share};
use super::survey::Observation;
use crate::suite::{AnyMistake, AnyProblem, Guess};

const MAX_RESEMBLANCES: usize = 2;
/// Of the cases that tell of a mistake, the share that must have its answer.
const LEAST_AGREEMENT: f64 = 0.75;
/// Of all the failures, the share that a mistake must add to what is explained.
const LEAST_SHARE: f64 = 0.25;
/// A habit stands for the program's second fault, so with it little may be left to explain.
const LEAST_SHARE_WITH_HABIT: f64 = 0.9;
/// The cases on which a mistake's variants are compared. Passes count too, or the variant that errs
/// most often would win.
const TRIAL_CASES: usize = 400;

pub struct Resemblance {
    pub mistake: &'static AnyMistake,
    /// So many of the failed cases got its answer.
    pub explained: usize,
    pub failed: usize,
    /// Whether each surveyed case is one of those.
    pub(super) cases: Vec<bool>,
}

/// Best first.
pub(super) fn find(problem: &'static AnyProblem, seen: &[Observation<'_>]) -> Vec<Resemblance> {
    let candidates = problem.mistakes.iter().filter_map(|mistake| compare(mistake, seen));
    let mut is_explained = vec![false; seen.len()];
    let adds_enough = |found: &Resemblance| {
        let added = found.cases.iter().zip(&is_explained).filter(|&(&now, &before)| now && !before);
        let is_enough = added.count() as f64 >= LEAST_SHARE * found.failed as f64;
        if is_enough {
            is_explained.iter_mut().zip(&found.cases).for_each(|(before, now)| *before |= now);
        }
        is_enough
    };
    let best_first = candidates.sorted_by_key(|found| std::cmp::Reverse(found.explained));
    best_first.filter(adds_enough).take(MAX_RESEMBLANCES).collect()
}

fn compare(mistake: &'static AnyMistake, seen: &[Observation<'_>]) -> Option<Resemblance> {
    let guess = |seen: &Observation<'_>, (variant, has_habit)| match has_habit {
        true => seen.map().guess_with_habit(mistake, variant),
        false => seen.map().guess(&[(mistake, variant)]),
    };
    // Of equals the last wins, so the habit is taken only if it explains more.
    let variant =
        (0..mistake.variants).cartesian_product([true, false]).max_by_key(|&variant| {
            seen.iter().take(TRIAL_CASES).filter(|seen| seen.matches(&guess(seen, variant))).count()
        })?;
    let guesses = seen.iter().map(|seen| guess(seen, variant)).collect_vec();
    let (telling, others): (Vec<_>, Vec<_>) =
        seen.iter().zip(&guesses).partition(|(seen, guess)| !seen.is_right(guess));
    let agreement = Share::of(telling.iter().map(|(seen, guess)| seen.matches(guess)));
    if agreement.rate() < LEAST_AGREEMENT {
        return None;
    }

    let chance_of = |guess: &Guess| {
        let could_err = others.iter().filter(|(seen, _)| !seen.is_right(guess));
        Share::of(could_err.map(|(seen, _)| seen.matches(guess))).rate()
    };
    let mut chances = HashMap::new();
    let by_chance =
        telling.iter().map(|&(_, guess)| *chances.entry(guess).or_insert_with(|| chance_of(guess)));
    let by_chance = Share { failed: by_chance.sum::<f64>().ceil() as usize, ..agreement };
    let is_no_accident = agreement.failed >= 2 * by_chance.failed
        && clues::strength(agreement, by_chance) >= clues::LEAST_STRENGTH;
    let cases =
        seen.iter().zip(&guesses).map(|(seen, guess)| !seen.is_right(guess) && seen.matches(guess));
    let failed = seen.iter().filter(|seen| seen.has_failed()).count();
    let (_, has_habit) = variant;
    let is_enough = !has_habit || agreement.failed as f64 >= LEAST_SHARE_WITH_HABIT * failed as f64;
    (is_no_accident && is_enough).then(|| Resemblance {
        mistake,
        explained: agreement.failed,
        failed,
        cases: cases.collect(),
    })
}
