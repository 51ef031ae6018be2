//! The command line that `graveyard`, `heat` and `prison` share. It knows no problem: each
//! describes itself by implementing [`Problem`], and calls [`main`].
//!
//! This crate is internal. Anything in it may change in any release.

mod args;
mod explain;
mod generate;
mod input;
mod judge;
mod problem;
mod report;
mod solve;
#[cfg(feature = "testkit")]
pub mod testkit;
mod validate;

use std::io;
use std::process::ExitCode;

pub use explain::{Account, Chart, Ground, Json, Link, Look, Run, Scene, Trail, counted, runs};
pub use generate::{Contest, Dice, Family, Sizes, shapes};
pub use judge::{Cut, Guess, Mistake, orders};
pub use problem::Problem;

use args::{Args, Command};

/// How a command ended. Of several outcomes, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Rejected = 1,
    Trouble = 2,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

/// Runs the command line for one problem.
pub fn main<P: Problem>() -> ExitCode {
    let status = run::<P>(args::parse::<P>()).unwrap_or_else(|error| {
        if report::is_closed_pipe(&error) {
            return Status::Success;
        } else if error.is::<judge::Interrupted>() {
            return Status::Interrupted;
        }
        report::error(&error);
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

fn run<P: Problem>(args: Args) -> anyhow::Result<Status> {
    match args.command {
        None => solve::run::<P>(&args.files)?,
        Some(Command::Explain(options)) => explain::run::<P>(&options)?,
        Some(Command::Validate { files }) => return Ok(validate::run::<P>(&files)),
        Some(Command::Gen(options)) => generate::run::<P>(&options)?,
        Some(Command::Judge(options)) => return judge::run::<P>(&options),
        Some(Command::Completions { shell }) => {
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut args::command::<P>(), P::NAME, &mut script);
            io::Write::write_all(&mut io::stdout(), &script)?;
        }
    }
    Ok(Status::Success)
}
