//! Finds the size limit, such as a short queue, that makes a program fail only on large inputs.

use crate::judge::cause::observation::Observation;
use crate::suite::{ProblemSpec, Quantity};

/// A quantity, and a value that it reaches in every failing case.
pub struct Threshold {
    pub quantity: &'static Quantity,
    pub least: u64,
    /// How many maps below the threshold were tried. All of them passed.
    pub passed_below: usize,
}

/// Finds the quantity that best separates failures from passes. `None` if a small case failed.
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
    // In a tie, the first in the list wins.
    let best = thresholds.rev().max_by_key(|threshold| threshold.passed_below);
    best.filter(|best| 2 * best.passed_below > passed.len())
}
