//! The `judge` command.

mod own_test;
mod progress;
mod save;
mod verdict;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;

use super::report::{self, Status};
use crate::judge::process::{CannotStart, Program};
use crate::judge::{self, Shrink};
use crate::view::Explain;
use progress::Bar;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Five times the contest's limit, so that a slow language or machine is not failed.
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

pub(crate) fn run<P: Explain + Shrink>(options: &Options) -> anyhow::Result<Status> {
    let own_test = options.input.as_deref().map(own_test::read::<P>).transpose()?;
    // A run is in a process group of its own, so the terminal's Ctrl-C does not reach it.
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::SeqCst))?;
    let (path, arguments) = options.program.split_first().context("no program was given")?;
    let program = Program { path: Path::new(path), arguments, is_interrupted: &IS_INTERRUPTED };
    let findings = judge::judge(&program, options.time_limit, options.seed, own_test, &Bar::new())
        .map_err(|error| match error.downcast_ref() {
            Some(CannotStart(cause)) => cannot_start(program.path, cause),
            None => error,
        })?;
    let saved = match (&findings.rejection, &options.save) {
        (Some(rejection), Some(folder)) => save::save(folder, &rejection.failure.test).map(Some),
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
    Ok(if findings.rejection.is_some() { Status::Rejected } else { Status::Success })
}

fn cannot_start(path: &Path, error: &io::Error) -> anyhow::Error {
    let name = report::path(path);
    let is_here = path.is_file();
    let is_source = path.extension().is_some_and(|extension| {
        ["py", "cpp", "cc", "c", "java", "rs", "js", "kt"].iter().any(|known| extension == *known)
    });
    let hint = if is_source {
        "\nhint: this is source code: compile it, or put its interpreter first, as in `-- python3 main.py`".into()
    } else if is_here && path.components().count() == 1 {
        format!("\nhint: a program in this folder is written ./{name}")
    } else if !is_here && name.contains(' ') {
        "\nhint: there is no shell, so give the program and each argument as separate words".into()
    } else {
        String::new()
    };
    anyhow::anyhow!("cannot start {name}: {error}{hint}")
}
