//! Runs a program on the suite, shrinks its first failure, and names the mistake.
//!
//! It returns [`Findings`] and prints nothing.

mod cut;
mod diagnose;
mod parallel;
pub(crate) mod process;
pub(crate) mod shrink;
mod trial;

use std::time::Duration;

pub use cut::Cut;
pub use shrink::Shrink;
pub(crate) use trial::{End, Failure, Run, Submission};

use crate::suite::{Generate, Mistake, Test, selection};
use shrink::Shrunk;
use trial::{Examiner, Tally, Verdict};

/// Hears how far judging has come. `()` does not listen.
pub(crate) trait Progress: Sync {
    fn begin(&self, _stage: Stage, _most_runs: usize) {}
    /// One more run has ended.
    fn advance(&self) {}
}

impl Progress for () {}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Testing,
    Shrinking,
    Naming,
}

/// All that judging found.
pub(crate) struct Findings<P: Generate> {
    /// How many cases were tried, up to and with the first failing file.
    pub cases: usize,
    /// Of the runs that passed.
    pub slowest: Duration,
    pub rejection: Option<Rejection<P>>,
}

pub(crate) struct Rejection<P: Generate> {
    /// After shrinking.
    pub failure: Failure<P>,
    pub original_bytes: usize,
    pub diagnosis: Diagnosis<P>,
    /// Whether shrinking stopped because its budget ended.
    pub ran_out: bool,
}

pub(crate) enum Diagnosis<P: Generate> {
    /// The program gives no answer even to the simplest input.
    DoesNotRun,
    /// The same input did not fail a second time.
    Erratic,
    /// Every case passes when it is alone in its file.
    NeedsSeveralCases,
    BehavesLike(&'static Mistake<P::Map>),
    Unknown,
}

/// Judges on `own_test`, or else on the suite that `seed` gives.
pub(crate) fn judge<P: Shrink>(
    submission: &dyn Submission,
    time_limit: Duration,
    seed: u64,
    own_test: Option<Test<P>>,
    progress: &dyn Progress,
) -> anyhow::Result<Findings<P>> {
    let examiner = Examiner { submission, time_limit, progress };
    let simplest = Test::<P>::new(vec![P::simplest()?])?;
    if let Some(failure) = examiner.examine(&simplest)?.failure
        && !failure.is_well_formed()
    {
        let rejection = Rejection {
            failure,
            original_bytes: simplest.input.len(),
            diagnosis: Diagnosis::DoesNotRun,
            ran_out: false,
        };
        return Ok(Findings { cases: 1, slowest: Duration::ZERO, rejection: Some(rejection) });
    }

    // The failure of the user's own test is only ever made smaller, never replaced.
    let seed_for_new_cases = own_test.is_none().then_some(seed);
    let tests = match own_test {
        Some(test) => vec![test],
        None => selection::tests(simplest, seed)?,
    };
    progress.begin(Stage::Testing, tests.len());
    let Tally { tried, slowest_pass: slowest, failure } = examiner.run_to_first_failure(&tests)?;
    let cases = tests[..tried].iter().map(|test| test.maps.len()).sum();
    let Some(failure) = failure else { return Ok(Findings { cases, slowest, rejection: None }) };

    let original_bytes = failure.test.input.len();
    let Shrunk { failure, ran_out } =
        shrink::shrink(&examiner, failure, slowest, seed_for_new_cases)?;
    let is_erratic =
        failure.verdict != Verdict::TimeLimit && examiner.examine(&failure.test)?.failure.is_none();
    let diagnosis = if is_erratic {
        Diagnosis::Erratic
    } else if failure.test.maps.len() > 1 && !ran_out {
        diagnose::several_cases(&examiner, &failure)?
    } else {
        diagnose::name(&examiner, &failure)?.map_or(Diagnosis::Unknown, Diagnosis::BehavesLike)
    };
    let rejection = Rejection { failure, original_bytes, diagnosis, ran_out };
    Ok(Findings { cases, slowest, rejection: Some(rejection) })
}
