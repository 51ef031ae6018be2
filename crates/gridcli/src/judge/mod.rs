//! Builds a program, tests it, shrinks its first failure, and looks for the cause.
//!
//! It returns [`Findings`] and prints nothing.
//!
//! | Step | Modules |
//! |---|---|
//! | Making something that runs | `source`, `program`, `process`, `platform` |
//! | Finding a failure, and measuring | `trial`, `testing` |
//! | Making it small | `shrink`, `cut` |
//! | Finding its cause | `diagnose`, which draws on `survey`, `clues`, `names` and `remarks` |

mod clues;
mod cut;
mod diagnose;
mod names;
mod parallel;
pub(crate) mod platform;
pub(crate) mod process;
mod program;
mod remarks;
pub(crate) mod shrink;
mod source;
mod survey;
mod testing;
mod trial;

use std::time::Duration;

pub(crate) use clues::{Clue, Share};
pub use cut::Cut;
pub(crate) use program::Program;
pub(crate) use remarks::Remark;
pub use shrink::Shrink;
pub(crate) use source::{CompileError, Fault, Language, Limits};
pub(crate) use testing::{PATIENCE, Peak};
pub(crate) use trial::{End, Failure, Run, Submission};

use crate::suite::{Generate, Mistake, Suite, Test};
use diagnose::Diagnosis;
use process::Interrupted;
use testing::Tally;
use trial::Examiner;

/// Hears how far judging has come. `()` does not listen.
pub(crate) trait Progress: Sync {
    fn begin(&self, _stage: Stage, _most_runs: usize) {}
    /// One more run has ended.
    fn advance(&self) {}
    /// So many more cases of the suite have passed.
    fn pass(&self, _cases: usize) {}
}

impl Progress for () {}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Testing,
    Measuring,
    Surveying,
    Shrinking,
    Locating,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    /// On the clock, for a file of small maps.
    pub time_limit: Duration,
    /// Likewise for any other, on which a right program may be slow.
    pub large_time_limit: Duration,
    /// The contest's.
    pub limits: Limits,
    /// Whether breaking `limits` is a failure.
    pub is_strict: bool,
    /// How many runs at once.
    pub jobs: usize,
}

impl Settings {
    pub fn time_limit_for<P: Generate>(&self, test: &Test<P>) -> Duration {
        if test.is_small() { self.time_limit } else { self.large_time_limit }
    }
}

/// All that judging found.
pub(crate) struct Findings<P: Generate> {
    /// How many cases were tried, up to and with the first failing file.
    pub cases: usize,
    /// Over those cases.
    pub peak: Peak,
    /// Failures that were let go, because the same input then passed.
    pub flukes: usize,
    pub rejection: Option<Rejection<P>>,
}

pub(crate) struct Rejection<P: Generate> {
    /// After shrinking.
    pub failure: Failure<P>,
    pub original_bytes: usize,
    /// Whether only the contest's limits were broken.
    pub is_breach: bool,
    /// Whether shrinking stopped because its budget ended.
    pub ran_out: bool,
    /// Whether the search for a cause was cut short.
    pub is_interrupted: bool,
    /// `None` if the program could not be compared with the known ones.
    pub mistakes: Option<Vec<&'static Mistake<P::Rules>>>,
    pub clues: Vec<Clue<P::Map>>,
    pub remarks: Vec<Remark>,
    pub fault: Option<Fault>,
}

impl<P: Generate> Rejection<P> {
    fn new(failure: Failure<P>) -> Self {
        Self {
            original_bytes: failure.test.input.len(),
            failure,
            is_breach: false,
            ran_out: false,
            is_interrupted: false,
            mistakes: None,
            clues: Vec::new(),
            remarks: Vec::new(),
            fault: None,
        }
    }
}

/// Judges on `own_test`, or else on `suite`.
pub(crate) fn judge<P: Shrink>(
    submission: &dyn Submission,
    settings: Settings,
    suite: &Suite<P>,
    own_test: Option<&Test<P>>,
    progress: &dyn Progress,
) -> anyhow::Result<Findings<P>> {
    let tally = Tally::take(Examiner { submission, settings, progress }, suite, own_test)?;
    let Tally { examiner, cases, peak, start_up, flukes, .. } = tally;
    let Some(failure) = tally.failure else {
        let breach = tally.breach.filter(|_| settings.is_strict);
        let rejection =
            breach.map(|breach| Rejection { is_breach: true, ..Rejection::new(breach) });
        return Ok(Findings { cases, peak, flukes, rejection });
    };
    let mut rejection = Rejection::new(failure);
    rejection.remarks.extend(tally.is_erratic.then_some(Remark::Erratic));
    let diagnosis = Diagnosis { examiner, suite, start_up, is_own_test: own_test.is_some() };
    match diagnosis.complete(&mut rejection) {
        Err(error) if error.is::<Interrupted>() => rejection.is_interrupted = true,
        other => other?,
    }
    Ok(Findings { cases, peak, flukes, rejection: Some(rejection) })
}
