//! Builds a program, tests it, shrinks its first failure, and looks for the cause.
//!
//! It returns [`Findings`] and prints nothing.
//!
//! | Step | Modules |
//! |---|---|
//! | Making something that runs | `source`, `program`, `process`, `platform`, `scratch` |
//! | Finding a failure, and measuring | `runner`, `testing` |
//! | Making it small | `shrink` |
//! | Finding its cause | `diagnose`, which draws on `survey`, `clues`, `names` and `remarks` |

mod clues;
mod diagnose;
mod names;
mod parallel;
pub(crate) mod platform;
pub(crate) mod process;
mod program;
mod remarks;
mod runner;
mod scratch;
pub(crate) mod shrink;
mod source;
mod survey;
mod testing;

use std::time::Duration;

pub use clues::{Clue, Share};
pub(crate) use program::Program;
pub use remarks::Remark;
pub use runner::{End, Failure, Location, Run, Submission};
pub(crate) use source::CompileError;
pub use source::{Fault, Language, Limits};
pub(crate) use testing::LARGE_TIME_LIMIT;
pub use testing::Peak;

use crate::suite::{AnyMistake, Suite, Test};
use diagnose::Diagnosis;
use process::Interrupted;
use runner::Runner;
use testing::TestResults;

/// Is told how far judging has come. `()` ignores it all.
pub trait Progress: Sync {
    fn begin(&self, _stage: Stage, _most_runs: usize) {}
    /// One more run has ended.
    fn advance(&self) {}
    /// So many more cases of the suite have passed.
    fn pass(&self, _cases: usize) {}
}

impl Progress for () {}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Testing,
    Measuring,
    Surveying,
    Shrinking,
    Locating,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The wall-clock time after which a run on a file of small maps is stopped.
    pub time_limit: Duration,
    /// The same for any other file, on which a right program may be slow.
    pub large_time_limit: Duration,
    /// What the contest allows.
    pub limits: Limits,
    /// Whether breaking `limits` is a failure.
    pub is_strict: bool,
    /// How many runs at once.
    pub jobs: usize,
}

impl Settings {
    pub fn time_limit_for(&self, test: &Test) -> Duration {
        if test.is_small() { self.time_limit } else { self.large_time_limit }
    }
}

/// All that judging found.
pub struct Findings {
    /// How many cases were tried, up to and with the first failing file.
    pub cases: usize,
    /// The most time and memory that one of those runs used.
    pub peak: Peak,
    /// Failures that were let go, because the same input then passed.
    pub flukes: usize,
    pub rejection: Option<Rejection>,
}

pub struct Rejection {
    /// The failure to show, which has been shrunk.
    pub failure: Failure,
    /// The length of its input before shrinking.
    pub original_bytes: usize,
    /// Whether only the contest's limits were broken.
    pub is_breach: bool,
    /// Whether shrinking stopped because its budget ended.
    pub ran_out: bool,
    /// Whether the search for a cause was cut short.
    pub is_interrupted: bool,
    /// `None` if the program could not be compared with the known ones.
    pub mistakes: Option<Vec<&'static AnyMistake>>,
    pub clues: Vec<Clue>,
    pub remarks: Vec<Remark>,
    pub location: Location,
}

impl Rejection {
    fn new(failure: Failure) -> Self {
        Self {
            original_bytes: failure.test.input.len(),
            failure,
            is_breach: false,
            ran_out: false,
            is_interrupted: false,
            mistakes: None,
            clues: Vec::new(),
            remarks: Vec::new(),
            location: Location::default(),
        }
    }
}

/// Judges on `own_test`, or else on `suite`.
pub fn judge(
    submission: &dyn Submission,
    settings: Settings,
    suite: &Suite,
    own_test: Option<&Test>,
    progress: &dyn Progress,
) -> anyhow::Result<Findings> {
    let results = TestResults::take(
        Runner { problem: suite.problem, submission, settings, progress },
        suite,
        own_test,
    )?;
    let TestResults { runner, cases, peak, start_up, flukes, .. } = results;
    let Some(failure) = results.failure else {
        let breach = results.breach.filter(|_| settings.is_strict);
        let rejection =
            breach.map(|breach| Rejection { is_breach: true, ..Rejection::new(breach) });
        return Ok(Findings { cases, peak, flukes, rejection });
    };
    let mut rejection = Rejection::new(failure);
    rejection.remarks.extend(results.is_erratic.then_some(Remark::Erratic));
    let diagnosis = Diagnosis { runner, suite, start_up, is_own_test: own_test.is_some() };
    match diagnosis.complete(&mut rejection) {
        Err(error) if error.is::<Interrupted>() => rejection.is_interrupted = true,
        other => other?,
    }
    Ok(Findings { cases, peak, flukes, rejection: Some(rejection) })
}
