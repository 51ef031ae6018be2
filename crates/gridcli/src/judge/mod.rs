//! Builds a program, tests it, shrinks its first failure, and looks for the cause.
//!
//! It returns [`Findings`] and prints nothing.
//!
//! It has three jobs, and each uses only those below it:
//!
//! | Module | Job |
//! |---|---|
//! | [`cause`] | Why the program is wrong |
//! | [`grade`] | What its runs mean: the verdict and the score |
//! | [`run`] | From files to something that runs |

pub mod cause;
pub mod grade;
pub mod run;

use crate::suite::{AnyFamily, Suite, Test};
use cause::{Growth, Origin, Rejection};
use grade::{Grade, Runner, Verdict};
use run::process::Interrupted;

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

/// All that judging found.
pub struct Findings {
    pub grade: Grade,
    pub rejection: Option<Rejection>,
    /// The kind of map on which it ran out of time or memory.
    pub costly_family: Option<&'static AnyFamily>,
    pub growth: Option<Growth>,
}

/// Finds out why `grade` is not a pass, if it is not.
pub fn explain(
    runner: Runner<'_>,
    suite: &Suite,
    grade: Grade,
    origin_of: &dyn Fn(&Test) -> Origin,
) -> anyhow::Result<Findings> {
    let Some(failure) = &grade.failure else {
        return Ok(Findings { grade, rejection: None, costly_family: None, growth: None });
    };
    let jobs = if grade.flukes > 0 { 1 } else { runner.jobs };
    let runner = Runner { rule: runner.rule.lenient(), jobs, ..runner };
    let mut rejection =
        cause::diagnose(runner, suite, (&grade, failure), origin_of(&failure.test))?;
    let verdict = rejection.failure.verdict;
    let costly_family = failure.test.family.filter(|_| verdict.is_limit());
    let mut growth = None;
    if let Some(family) = costly_family.filter(|_| verdict == Verdict::TimeLimit) {
        match cause::measure_growth(runner, family, failure.test.maps.len()) {
            Err(error) if error.is::<Interrupted>() => rejection.is_interrupted = true,
            measured => growth = measured?,
        }
    }
    Ok(Findings { grade, rejection: Some(rejection), costly_family, growth })
}
