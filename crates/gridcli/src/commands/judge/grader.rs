//! Building and judging one program, as the options say.

use std::num::NonZero;
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use super::Request;
use super::entry::{Entry, Outcome};
use super::hand_ins::Candidate;
use super::progress::Bar;
use crate::commands::report;
use crate::judge::process::{CannotStart, Interrupted};
use crate::judge::{
    self, CompileError, LARGE_TIME_LIMIT, Language, Limits, Pace, Plan, Program, Settings,
};
use crate::words::counted;

/// Five times the contest's limit, so that a slow language or machine is not failed.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

/// Judges `candidate`, or else the command in the options.
pub(super) fn assess(
    request: &Request<'_>,
    plan: &Plan<'_>,
    candidate: Option<&Candidate>,
    bar: &Bar,
) -> anyhow::Result<Entry> {
    let name =
        candidate.map_or_else(|| request.options.program[0].as_ref(), |found| found.path.as_path());
    build_and_judge(request, plan, candidate, bar).map_err(|error| {
        if error.is::<Interrupted>() {
            let passed = counted(bar.finish(), "case");
            let name = report::path(name);
            report::note(format_args!(
                "interrupted: {name} had passed {passed}, with no verdict yet"
            ));
            return error;
        }
        match error.downcast_ref() {
            Some(CannotStart(cause)) if candidate.is_none() => cannot_start(name, cause),
            _ => error.context(format!("cannot judge {}", report::path(name))),
        }
    })
}

fn build_and_judge(
    request: &Request<'_>,
    plan: &Plan<'_>,
    candidate: Option<&Candidate>,
    bar: &Bar,
) -> anyhow::Result<Entry> {
    let (options, contest) = (request.options, &request.app.problem.contest);
    let entry = |language, outcome| Ok(Entry::new(request, candidate, language, outcome));
    let program = match candidate.map(|candidate| &candidate.content) {
        None => Program::from_command(&options.program, contest),
        Some(Err(reason)) => return entry(None, Outcome::NoSource(reason.clone())),
        Some(Ok(files)) => match Program::from_files(files, contest) {
            Ok(program) => program,
            Err(error) => {
                let CompileError(message) = error.downcast()?;
                return entry(Language::of_source(&files.main), Outcome::NotCompiled(message));
            }
        },
    };
    let large_default = if candidate.is_some() { LARGE_TIME_LIMIT } else { DEFAULT_TIME_LIMIT };
    let jobs = options.jobs.or(thread::available_parallelism().ok());
    let settings = Settings {
        time_limit: options.time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
        large_time_limit: options.time_limit.unwrap_or(large_default),
        limits: Limits::new(contest, program.language),
        is_strict: options.strict,
        jobs: jobs.map_or(1, NonZero::get),
        pace: program.language.map_or(Pace::NATIVE, |language| language.pace),
    };
    let findings = judge::judge(&program, settings, plan, bar)?;
    entry(program.language, Outcome::Judged(Box::new(findings)))
}

fn cannot_start(path: &Path, error: &io::Error) -> anyhow::Error {
    let name = report::path(path);
    let is_here = path.is_file();
    let hint = if Language::of_source(path).is_some() {
        "\nhint: this is source code: leave out the `--`, and it is built for you".into()
    } else if is_here && path.components().count() == 1 {
        format!("\nhint: a program in this folder is written ./{name}")
    } else if !is_here && name.contains(' ') {
        "\nhint: there is no shell, so give the program and each argument as separate words".into()
    } else {
        String::new()
    };
    anyhow::anyhow!("cannot start {name}: {error}{hint}")
}
