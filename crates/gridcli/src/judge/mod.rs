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

use crate::suite::{AnyFamily, AnyMistake};
use cause::{Clue, Diagnosis, Growth, Remark, Resemblance, Threshold};
use grade::{Failure, Grade, Plan, Runner, Verdict};
use run::Location;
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

pub struct Rejection {
    /// The failure to show, which has been shrunk.
    pub failure: Failure,
    /// The length of its input before shrinking.
    pub original_bytes: usize,
    /// The index of the user's own test that failed.
    pub own_test: Option<usize>,
    /// Whether that is one of the plan's retries.
    pub is_retry: bool,
    /// Whether it only broke a limit, and not by running without end on a small input.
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
    pub threshold: Option<Threshold>,
}

/// The failure of an input among `retries` is only reported, with no search for its cause.
pub fn explain(
    runner: Runner<'_>,
    plan: &Plan<'_>,
    grade: Grade,
    retries: &[&str],
) -> anyhow::Result<Findings> {
    let Some(failure @ Failure { test, run, verdict }) = &grade.failure else {
        return Ok(Findings { grade, rejection: None, costly_family: None, growth: None });
    };
    let is_breach = verdict.is_limit() && (!run.was_stopped() || test.is_large(runner.problem));
    let mut rejection = Rejection {
        failure: failure.clone(),
        original_bytes: test.input.len(),
        own_test: plan.own_tests.iter().position(|own| own.input == test.input),
        is_retry: retries.contains(&test.input.as_str()),
        is_breach,
        ran_out: false,
        is_interrupted: grade.is_interrupted,
        mistakes: None,
        resembles: Vec::new(),
        clues: Vec::new(),
        remarks: Vec::from_iter(grade.is_erratic.then_some(Remark::Erratic)),
        location: Location::default(),
        threshold: None,
    };
    let costly_family = test.family.filter(|_| verdict.is_limit());
    let jobs = if grade.flukes > 0 { 1 } else { runner.jobs };
    let runner = Runner { rule: runner.rule.lenient(), jobs, ..runner };
    let mut growth = None;
    let mut look_further = || {
        let (start_up, is_own_test) = (grade.start_up, rejection.own_test.is_some());
        Diagnosis { runner, suite: plan.suite, start_up, is_own_test }.complete(&mut rejection)?;
        if let Some(family) = costly_family.filter(|_| *verdict == Verdict::TimeLimit) {
            growth = cause::measure_growth(runner, family, test.maps.len())?;
        }
        anyhow::Ok(())
    };
    match look_further() {
        Err(error) if error.is::<Interrupted>() => rejection.is_interrupted = true,
        other => other?,
    }
    Ok(Findings { grade, rejection: Some(rejection), costly_family, growth })
}
