//! Arguments, files, the terminal, exit codes and the wording of reports.
//!
//! Each command is a module with its options and a `run`. They share [`input`], [`destination`]
//! and [`report`]. No other layer knows `clap` or the terminal.

mod destination;
mod explain;
mod generate;
mod input;
mod judge;
mod package;
mod report;
mod solve;
mod terminal;
mod validate;

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::judge::run::platform;
use crate::suite::{AnyProblem, Generate};
use report::Status;

pub use input::{MapReader, Strictness};
pub use package::Materials;

/// A problem with all that the commands need.
pub trait CommandLine: Generate {
    /// The first line of `--help`.
    const ABOUT: &'static str;
    /// The input's layout in a few lines, for `--help`.
    const INPUT: &'static str;
    /// What a package holds beside its tests.
    const MATERIALS: Materials;
}

/// The command line of one problem.
pub struct App {
    pub problem: &'static AnyProblem,
    pub materials: Materials,
    pub read: for<'a> fn(Box<dyn Read + Send + 'a>, Strictness) -> Box<dyn MapReader + 'a>,
    about: &'static str,
    input_help: &'static str,
}

const EXIT_CODES: &str = "\
Exit codes:
    0  success, whatever the answers are
    1  `validate` or `judge` found a fault
    2  bad usage, input that cannot be solved, refused memory, or a program that cannot start
  130  interrupted";

#[derive(Debug, Default, Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Args {
    /// Inputs to solve; none, or `-`, means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Show why each answer is what it is, as text, JSON, a picture or a page
    Explain(explain::Options),
    /// Hold inputs strictly to the contest's limits, guarantees and layout
    Validate {
        /// The inputs; none, or `-`, means standard input
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Write a legal input from a named, seeded family
    Gen(generate::Options),
    /// Build and test a program, shrink its first failure and look for the cause
    Judge(judge::Options),
    /// Write a problem package, with a statement, tests and solutions, to host on a judge
    Package(package::Options),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

impl App {
    pub fn of<P: CommandLine>() -> Self {
        Self {
            // Findings borrow from it, and it is needed until the process ends.
            problem: Box::leak(Box::new(AnyProblem::of::<P>())),
            materials: P::MATERIALS,
            read: input::read::<P>,
            about: P::ABOUT,
            input_help: P::INPUT,
        }
    }

    /// Does what the process's arguments say.
    pub fn main(&self) -> ExitCode {
        if let Some(code) = platform::supervise_if_asked() {
            return code;
        }
        platform::exit_on_refused_memory(Status::Trouble as u8);
        // This exits on `--help`, `--version` and bad usage.
        let parse = || {
            // `wild` expands `*.in` on Windows, whose shells do not.
            let matches = self.command().get_matches_from(wild::args_os());
            Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
        };
        // Building the parser takes longer than solving a small input, so it is skipped if possible.
        let args = if std::env::args_os().len() > 1 { parse() } else { Args::default() };
        ExitCode::from(self.run(args).unwrap_or_else(|error| report::failure(&error)) as u8)
    }

    fn command(&self) -> clap::Command {
        let name = self.problem.name;
        let after_help = format!("Input:\n{}\n\n{EXIT_CODES}", self.input_help);
        Args::command().name(name).bin_name(name).about(self.about).after_help(after_help)
    }

    fn run(&self, args: Args) -> anyhow::Result<Status> {
        match args.command {
            None => solve::run(self, &args.files)?,
            Some(Command::Explain(options)) => explain::run(self, &options)?,
            Some(Command::Validate { files }) => return Ok(validate::run(self, &files)),
            Some(Command::Gen(options)) => generate::run(self, &options)?,
            Some(Command::Judge(options)) => return judge::run(self, &options),
            Some(Command::Package(options)) => package::run(self, &options)?,
            Some(Command::Completions { shell }) => {
                // The generator panics if a write fails, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut self.command(), self.problem.name, &mut script);
                io::stdout().write_all(&script)?;
            }
        }
        Ok(Status::Success)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_can_be_suggested() {
        let mut command = Args::command();
        command.build();
        let names: Vec<_> = command.get_subcommands().map(clap::Command::get_name).collect();
        assert_eq!(names, input::COMMANDS);
    }
}
