//! Detects wrong answers that are nearly always too high, or nearly always too low.

use itertools::Itertools;

use crate::judge::cause::{Observation, Share};
use crate::suite::{Hint, ProblemSpec, WrongAnswer};

/// The fewest errors to judge from. Few will do, since a hint is true of each answer that it fits.
const LEAST_ERRORS: usize = 3;
/// The most errors that a hint is tested on, since each test may run several searches.
const MOST_READ: usize = 100;

pub struct Direction {
    /// The first of the problem's hints that fits nearly all the errors that go this way.
    pub hint: &'static Hint,
    /// The wrong answers that go this way.
    pub share: Share,
    /// The size of the error, if nearly all those answers are off by the same amount.
    pub amount: Option<u64>,
    problem: &'static ProblemSpec,
}

impl Direction {
    pub fn id(&self) -> &'static str {
        if self.hint.is_high { "always-too-high" } else { "always-too-low" }
    }

    pub fn is_shown_by(&self, failure: &Observation) -> bool {
        error(self.problem, failure).is_some_and(|error| self.hint.fits(failure.map(), error))
    }
}

pub fn find(problem: &'static ProblemSpec, seen: &[Observation]) -> Option<Direction> {
    let errors = seen.iter().filter_map(|seen| Some((seen, error(problem, seen)?))).collect_vec();
    let failures = seen.iter().filter(|seen| seen.has_failed() && !seen.was_stopped()).count();
    // If most failures are crashes, the few wrong answers are side effects of the same bug.
    if errors.len() < LEAST_ERRORS.max(failures / 2) {
        return None;
    }
    let is_high = 2 * errors.iter().filter(|(_, error)| error.is_high()).count() > errors.len();
    let along = errors.iter().filter(|(_, error)| error.is_high() == is_high).collect_vec();
    let share =
        Some(Share { count: along.len(), of: errors.len() }).filter(|it| it.is_nearly_all())?;
    let hint = problem.hints.iter().find(|hint| {
        let sample = along.iter().step_by(along.len().div_ceil(MOST_READ));
        let fits = sample.map(|(seen, error)| hint.fits(seen.map(), *error));
        hint.is_high == is_high && Share::from_iter(fits).is_nearly_all()
    })?;
    let amounts = along.iter().filter_map(|(_, error)| error.amount()).sorted().dedup_with_count();
    let amount =
        amounts.max().filter(|&(count, _)| Share { count, of: along.len() }.is_nearly_all());
    Some(Direction { hint, share, amount: amount.map(|(_, amount)| amount), problem })
}

fn error(problem: &ProblemSpec, seen: &Observation) -> Option<WrongAnswer> {
    let got = (problem.value_of)(str::from_utf8(seen.answer.as_ref()?).ok()?)?;
    let right = (problem.value_of)(&seen.test.answers[0])?;
    (got != right && !seen.prints_infinity(problem)).then_some(WrongAnswer { right, got })
}
