//! The `judge` command: run a program on the suite, shrink its first failure, and name the mistake.

mod cut;
mod diagnose;
mod mistake;
mod own_test;
mod process;
mod progress;
mod save;
mod shrink;
mod suite;
mod trial;
mod verdict;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;

pub use cut::Cut;
pub use mistake::{Guess, Mistake, orders};
pub(crate) use process::Interrupted;
pub(crate) use trial::{End, Run, Subject};

use crate::{Problem, Status, report};
use process::Program;
use progress::Progress;
use trial::{Examiner, Failure, Test, Verdict};

const DEFAULT_TIME_LIMIT: &str = "5";

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Wall-clock time for each run
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_TIME_LIMIT, value_parser = parse_seconds)]
    time_limit: Duration,

    /// Another seed gives another suite from the same families
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Judge and shrink on this file instead of the suite
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,

    /// Write a failure here as .in and .ans, overwriting nothing
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// The program and its arguments, started with no shell and no sandbox
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit
        .filter(|limit| !limit.is_zero())
        .context("expected a positive number of seconds, such as 2.5")
}

/// All that judging found.
pub(crate) struct Findings<P: Problem> {
    /// How many cases were tried, up to and with the first failing file.
    pub cases: usize,
    pub slowest: Duration,
    pub fault: Option<Fault<P>>,
}

pub(crate) struct Fault<P: Problem> {
    /// After shrinking.
    pub failure: Failure<P>,
    pub original_bytes: usize,
    pub kind: FaultKind<P>,
    /// Whether shrinking stopped because its budget ended.
    pub ran_out: bool,
}

pub(crate) enum FaultKind<P: Problem> {
    /// The program gives no answer even to the simplest input.
    DoesNotRun,
    /// The same input did not fail a second time.
    Erratic,
    /// Every case passes when it is alone in its file.
    NeedsSeveralCases,
    BehavesLike(&'static Mistake<P::Map>),
    Unknown,
}

pub(crate) fn run<P: Problem>(options: &Options) -> anyhow::Result<Status> {
    let own_test = options.input.as_deref().map(own_test::read::<P>).transpose()?;
    let program = Program::new(&options.program)?;
    let findings = judge(&program, options.time_limit, options.seed, own_test)?;
    let saved = match (&findings.fault, &options.save) {
        (Some(fault), Some(folder)) => save::save(folder, &fault.failure.test).map(Some),
        _ => Ok(None),
    };
    // A failure that cannot be saved is still shown, so that it is not lost.
    let saved_as = saved.as_ref().ok().and_then(Option::as_deref);
    let written = match options.format {
        Format::Text => verdict::write_text(options, &findings, saved_as),
        Format::Json => verdict::write_json(options, &findings, saved_as),
    };
    report::unless_pipe_closed(written)?;
    saved?;
    Ok(if findings.fault.is_some() { Status::Rejected } else { Status::Success })
}

pub(crate) fn judge<P: Problem>(
    subject: &dyn Subject,
    time_limit: Duration,
    seed: u64,
    own_test: Option<Test<P>>,
) -> anyhow::Result<Findings<P>> {
    let progress = Progress::new();
    let examiner = Examiner { subject, time_limit, progress: &progress };
    let simplest = Test::<P>::new(vec![P::simplest()?])?;
    if let Some(failure) =
        examiner.examine(&simplest)?.1.filter(|failure| !failure.is_well_formed())
    {
        let fault = Fault {
            original_bytes: simplest.input.len(),
            failure,
            kind: FaultKind::DoesNotRun,
            ran_out: false,
        };
        return Ok(Findings { cases: 1, slowest: Duration::ZERO, fault: Some(fault) });
    }

    let may_stray = own_test.is_none();
    let tests = own_test.map_or_else(|| suite::build(simplest, seed), |test| Ok(vec![test]))?;
    progress.begin("testing", tests.len());
    let (tried, slowest, failure) = examiner.first_failure(&tests)?;
    let cases = tests[..tried].iter().map(|test| test.maps.len()).sum();
    let Some(failure) = failure else { return Ok(Findings { cases, slowest, fault: None }) };

    let original_bytes = failure.test.input.len();
    let shrunk = shrink::shrink(&examiner, failure, slowest, may_stray.then_some(seed))?;
    let (failure, ran_out) = (shrunk.failure, shrunk.ran_out);
    let kind =
        if failure.verdict != Verdict::TimeLimit && examiner.examine(&failure.test)?.1.is_none() {
            FaultKind::Erratic
        } else if failure.test.maps.len() > 1 && !ran_out {
            diagnose::several_cases(&examiner, &failure)?
        } else {
            diagnose::name(&examiner, &failure)?.map_or(FaultKind::Unknown, FaultKind::BehavesLike)
        };
    Ok(Findings { cases, slowest, fault: Some(Fault { failure, original_bytes, kind, ran_out }) })
}
