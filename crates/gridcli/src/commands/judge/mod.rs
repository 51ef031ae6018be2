//! The `judge` command.

mod cause;
mod entry;
mod json;
mod own_test;
mod progress;
mod repeat;
mod save;
mod sources;
mod table;
mod text;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use anyhow::Context;

use super::App;
use super::report::{self, Status};
use crate::judge::process::{self, CannotStart, Interrupted};
use crate::judge::{self, CompileError, LARGE_TIME_LIMIT, Language, Limits, Program, Settings};
use crate::suite::{Suite, Test};
use crate::view::counted;
use entry::{Entry, Outcome};
use progress::Bar;
use table::Table;

/// Five times the contest's limit, so that a slow language or machine is not failed.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// A file of C, C++, Java, Kotlin, Python, JavaScript or Rust, or an executable. Several, or a
    /// folder, give a row each. They run with no sandbox
    #[arg(value_name = "SOURCE", required_unless_present = "program", conflicts_with = "program")]
    sources: Vec<PathBuf>,

    /// Fail a right program that breaks the contest's time or memory limit
    #[arg(long)]
    strict: bool,

    /// Wall-clock time for each run [default: 5, or 20 for a source on large maps]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// Another seed gives another suite from the same families
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Judge and shrink on this file instead of the suite
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,

    /// Write each failure here as .in and .ans, overwriting nothing
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    /// How many runs at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,

    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// Instead of a source: a program and its arguments, started with no shell
    #[arg(last = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit
        .filter(|limit| !limit.is_zero())
        .context("expected a positive number of seconds, such as 2.5")
}

pub(crate) fn run(app: &App, options: &Options) -> anyhow::Result<Status> {
    let own_test = options.input.as_deref().map(|path| own_test::read(app, path)).transpose()?;
    let sources = sources::list(&options.sources)?;
    let is_class = options.sources.len() > 1 || options.sources.iter().any(|path| path.is_dir());
    process::catch_interruptions()?;
    let grader = Grader { options, suite: Suite::new(app.problem, options.seed)?, own_test };
    let mut table = Table::new(&sources);
    // With no source, there is the one command.
    let candidates = sources.iter().map(|path| Some(path.as_path()));
    let mut status = Status::Success;
    for source in candidates.chain(sources.is_empty().then_some(None)) {
        let mut entry = match grader.assess(source) {
            Err(error) if is_class && !error.is::<Interrupted>() => {
                report::error(&error);
                Entry::new(&app.problem.contest, options, source, None, Outcome::NotJudged(error))
            }
            other => other?,
        };
        // A failure that cannot be saved is still shown, so that it is not lost.
        let saved = save::save(app.problem.name, &mut entry, options.save.as_deref(), is_class);
        report::unless_pipe_closed(match options.format {
            Format::Text if is_class => table.write_text(&entry),
            Format::Text => text::write(app.problem.name, options, &entry),
            Format::Json => json::write(options, &entry, is_class),
            Format::Csv => table.write_csv(&entry),
        })?;
        status = status.max(entry.status());
        if let Err(error) = saved {
            report::error(&error);
            status = status.max(Status::Trouble);
        }
        if status == Status::Interrupted {
            report::note("interrupted while looking for the cause; the failure itself is certain");
            break;
        }
    }
    Ok(status)
}

/// What every program is judged by.
struct Grader<'a> {
    options: &'a Options,
    suite: Suite,
    own_test: Option<Test>,
}

impl Grader<'_> {
    /// Judges `source`, or else the command in the options.
    fn assess(&self, source: Option<&Path>) -> anyhow::Result<Entry> {
        let bar = Bar::new();
        let name = source.unwrap_or_else(|| self.options.program[0].as_ref());
        self.build_and_judge(source, &bar).map_err(|error| {
            if error.is::<Interrupted>() {
                let passed = counted(bar.finish(), "case");
                let name = report::path(name);
                report::note(format_args!(
                    "interrupted: {name} had passed {passed}, with no verdict yet"
                ));
                return error;
            }
            match error.downcast_ref() {
                Some(CannotStart(cause)) if source.is_none() => cannot_start(name, cause),
                _ => error.context(format!("cannot judge {}", report::path(name))),
            }
        })
    }

    fn build_and_judge(&self, source: Option<&Path>, bar: &Bar) -> anyhow::Result<Entry> {
        let options = self.options;
        let contest = &self.suite.problem.contest;
        let program = match source.map(|path| Program::from_file(path, contest)) {
            None => Program::from_command(&options.program, contest),
            Some(Ok(program)) => program,
            Some(Err(error)) => {
                let outcome = Outcome::NotCompiled(error.downcast::<CompileError>()?.0);
                return Ok(Entry::new(
                    contest,
                    options,
                    source,
                    source.and_then(Language::of_source),
                    outcome,
                ));
            }
        };
        let large_default = if source.is_some() { LARGE_TIME_LIMIT } else { DEFAULT_TIME_LIMIT };
        let jobs = options.jobs.or(thread::available_parallelism().ok());
        let settings = Settings {
            time_limit: options.time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
            large_time_limit: options.time_limit.unwrap_or(large_default),
            limits: Limits::new(contest, program.language),
            is_strict: options.strict,
            jobs: jobs.map_or(1, NonZero::get),
        };
        let findings = judge::judge(&program, settings, &self.suite, self.own_test.as_ref(), bar)?;
        Ok(Entry::new(
            contest,
            options,
            source,
            program.language,
            Outcome::Judged(Box::new(findings)),
        ))
    }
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
