//! Building and judging one program, as the options say.

use std::num::NonZero;
use std::path::Path;
use std::{io, thread};

use super::Request;
use super::entry::{Entry, Outcome};
use super::hand_ins::Candidate;
use super::progress::Bar;
use crate::commands::report;
use crate::judge;
use crate::judge::grade::{Plan, Runner};
use crate::judge::run::process::{CannotStart, Interrupted};
use crate::judge::run::{CompileError, Language, Pace, Program};
use crate::words::counted;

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
    let (options, problem) = (request.options, request.app.problem);
    let stack_mb = problem.contest.limits.memory_mb;
    let entry = |language, outcome| Ok(Entry::new(request, candidate, language, outcome));
    let program = match candidate.map(|candidate| &candidate.content) {
        None => Program::from_command(&options.program, stack_mb),
        Some(Err(reason)) => return entry(None, Outcome::NoSource(reason.clone())),
        Some(Ok(files)) => match Program::from_files(files, stack_mb) {
            Ok(program) => program,
            Err(error) => {
                let CompileError(message) = error.downcast()?;
                return entry(Language::of_source(&files.main), Outcome::NotCompiled(message));
            }
        },
    };
    let runner = Runner {
        problem,
        submission: &program,
        rule: request.rule(program.language),
        pace: program.language.map_or(Pace::NATIVE, |language| language.pace),
        jobs: options.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get),
        progress: bar,
    };
    let findings = judge::judge(runner, plan, &request.retries())?;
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
