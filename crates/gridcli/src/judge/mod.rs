//! Builds a program, tests it, shrinks its first failure, and looks for the cause.
//!
//! It returns [`Findings`] and prints nothing.
//!
//! | Step | Modules |
//! |---|---|
//! | Making something that runs | `source`, `program`, `process`, `platform`, `scratch` |
//! | Finding a failure, and measuring | `runner`, `testing`, `growth`, `score` |
//! | Making it small | `shrink` |
//! | Finding its cause | `diagnose`, which draws on `survey`, `clues`, `names`, `resemblance` and `remarks` |
//! | Limiting those two | `budget` |

mod budget;
mod clues;
mod diagnose;
mod growth;
mod names;
mod parallel;
pub(crate) mod platform;
pub(crate) mod process;
mod program;
mod remarks;
mod resemblance;
mod runner;
mod score;
mod scratch;
mod shrink;
mod source;
mod survey;
mod testing;

use std::time::Duration;

pub use budget::Pace;
pub use clues::{Clue, Share};
pub use growth::Growth;
pub(crate) use program::Program;
pub use remarks::Remark;
pub use resemblance::Resemblance;
pub use runner::{End, Failure, Location, Run, Submission, Verdict};
pub use score::Tally;
pub(crate) use source::{CompileError, SourceSet, group_into_programs};
pub use source::{Fault, Language, Limits};
pub(crate) use testing::LARGE_TIME_LIMIT;
pub use testing::Peak;

use crate::suite::{AnyFamily, AnyMistake, Suite, Test};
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
    Scoring,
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
    pub pace: Pace,
}

impl Settings {
    pub fn time_limit_for(&self, test: &Test) -> Duration {
        if test.is_small() { self.time_limit } else { self.large_time_limit }
    }
}

/// What every program is judged on.
pub struct Plan<'a> {
    pub suite: &'a Suite,
    /// If there are any, they are run instead of the suite's tests.
    pub own_tests: &'a [Test],
    /// The inputs whose failure is only reported, with no search for its cause.
    pub retries: Vec<&'a str>,
    /// The files to score a rejected program on.
    pub scored: Option<&'a [Test]>,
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
    /// The kind of map on which it ran out of time or memory.
    pub costly_family: Option<&'static AnyFamily>,
    pub growth: Option<Growth>,
    /// Only for a rejected program, and if the plan has files to score.
    pub tally: Option<Tally>,
}

pub struct Rejection {
    /// The failure to show, which has been shrunk.
    pub failure: Failure,
    /// The length of its input before shrinking.
    pub original_bytes: usize,
    /// The index of the user's own test that failed.
    pub own_test: Option<usize>,
    /// Whether that is one of the plan's retries.
    pub is_retry: bool,
    /// Whether only the contest's limits were broken.
    pub is_breach: bool,
    /// Whether shrinking stopped because its budget ended.
    pub ran_out: bool,
    /// Whether the search for a cause was cut short.
    pub is_interrupted: bool,
    /// `None` if the program could not be compared with the known ones.
    pub mistakes: Option<Vec<&'static AnyMistake>>,
    /// Only if no mistake is named.
    pub resembles: Vec<Resemblance>,
    pub clues: Vec<Clue>,
    pub remarks: Vec<Remark>,
    pub location: Location,
}

impl Rejection {
    fn new(failure: Failure, plan: &Plan<'_>) -> Self {
        Self {
            own_test: plan.own_tests.iter().position(|test| test.input == failure.test.input),
            is_retry: plan.retries.contains(&failure.test.input.as_str()),
            original_bytes: failure.test.input.len(),
            failure,
            is_breach: false,
            ran_out: false,
            is_interrupted: false,
            mistakes: None,
            resembles: Vec::new(),
            clues: Vec::new(),
            remarks: Vec::new(),
            location: Location::default(),
        }
    }
}

pub fn judge(
    submission: &dyn Submission,
    settings: Settings,
    plan: &Plan<'_>,
    progress: &dyn Progress,
) -> anyhow::Result<Findings> {
    let problem = plan.suite.problem;
    let runner = Runner {
        problem,
        submission,
        settings,
        progress,
        patience: Duration::ZERO,
        may_run_many: false,
    };
    let TestResults { runner, cases, peak, start_up, flukes, failure, breach, is_erratic, .. } =
        TestResults::take(runner, plan)?;
    let costly = match &failure {
        Some(failure) => Some(failure).filter(|failure| failure.verdict == Verdict::TimeLimit),
        None => breach.as_ref(),
    };
    let costly_family = costly.and_then(|costly| costly.test.family);
    let slow_cases = costly
        .filter(|costly| costly.verdict == Verdict::TimeLimit)
        .map(|slow| slow.test.maps.len());
    let rejection = match (failure, breach) {
        (Some(failure), _) => {
            let remarks = Vec::from_iter(is_erratic.then_some(Remark::Erratic));
            Some(Rejection { remarks, ..Rejection::new(failure, plan) })
        }
        (None, Some(breach)) if settings.is_strict => {
            Some(Rejection { is_breach: true, ..Rejection::new(breach, plan) })
        }
        (None, _) => None,
    };

    let mut findings =
        Findings { cases, peak, flukes, rejection, costly_family, growth: None, tally: None };
    let mut look_further = || {
        if let Some(rejection) = &mut findings.rejection {
            findings.tally = plan.scored.map(|files| score::tally(runner, files)).transpose()?;
            let is_own_test = rejection.own_test.is_some();
            Diagnosis { runner, suite: plan.suite, start_up, is_own_test }.complete(rejection)?;
        }
        if let Some((family, cases)) = costly_family.zip(slow_cases) {
            findings.growth = growth::measure(runner, family, cases)?;
        }
        anyhow::Ok(())
    };
    match (look_further(), &mut findings.rejection) {
        (Err(error), Some(rejection)) if error.is::<Interrupted>() => {
            rejection.is_interrupted = true
        }
        (other, _) => other?,
    }
    Ok(findings)
}
