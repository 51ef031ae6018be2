//! A program that fails only on large inputs: which of their quantities it has too little room for.

use crate::judge::cause::observation::Observation;
use crate::suite::{ProblemSpec, Quantity};

/// Every failure has at least so much of a quantity.
pub struct Threshold {
    pub quantity: &'static Quantity,
    pub least: u64,
    /// How many maps with less were tried, and passed.
    pub passed_below: usize,
}

/// The quantity that sets the failures apart from the most passes, if no small case has failed.
pub fn find(problem: &'static ProblemSpec, seen: &[Observation]) -> Option<Threshold> {
    let (failed, passed): (Vec<_>, Vec<_>) = seen.iter().partition(|seen| seen.has_failed());
    if failed.iter().any(|seen| seen.test.is_small()) {
        return None;
    }
    let thresholds = problem.quantities.iter().filter_map(|quantity| {
        let least = failed.iter().map(|seen| (quantity.of)(seen.map())).min()?;
        let passed_below = passed.iter().filter(|seen| (quantity.of)(seen.map()) < least).count();
        Some(Threshold { quantity, least, passed_below })
    });
    // Of equals, the first in the list wins.
    let best = thresholds.rev().max_by_key(|threshold| threshold.passed_below);
    best.filter(|best| 2 * best.passed_below > passed.len())
}
