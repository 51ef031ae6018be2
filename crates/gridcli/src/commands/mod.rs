//! Arguments, files, the terminal, exit codes and the wording of reports.
//!
//! Each command is a module with its options and a `run`. They share [`input`], [`destination`]
//! and [`report`]. No other layer knows `clap` or the terminal.

mod app;
mod destination;
mod explain;
mod generate;
mod input;
mod judge;
mod memory;
mod package;
mod report;
mod solve;
mod terminal;
mod validate;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::translation::Lang;
use report::Status;

pub use app::{App, Builder};
pub use input::{CaseReader, Strictness};
pub use package::{ContestFiles, Materials};

const EXIT_CODES: &str = "\
Exit codes:
    0  success, whatever the answers are
    1  `validate` rejected an input, or `judge` rejected a program
    2  bad usage, bad input, not enough memory, or a program that cannot start
  130  interrupted";

#[derive(Debug, Default, Parser)]
#[command(version)]
struct Args {
    /// The input files to solve. With none, or with `-`, standard input is read
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The language of reports, pictures and errors [default: your system's, or English for `package`]
    #[arg(long, global = true)]
    lang: Option<Lang>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Show the route behind each answer, as text, JSON, a picture or a web page
    Explain(explain::Options),
    /// Check that input files follow the contest's limits and exact format
    Validate {
        /// The files to check. With none, or with `-`, standard input is read
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Generate a random test input
    Gen(generate::Options),
    /// Test a solution and find a small counterexample, or mark a whole class
    Judge(judge::Options),
    /// Write the statement, tests and solutions, to host the problem on an online judge
    Package(package::Options),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

impl App {
    /// Runs the command line.
    pub fn main(&self) -> ExitCode {
        #[cfg(unix)]
        if let Some(code) = crate::judge::run::platform::supervise_if_asked() {
            return code;
        }
        memory::exit_when_refused(Status::Trouble as u8);
        // Building the parser takes longer than solving a small input, so it is skipped if possible.
        let (args, command) = match std::env::args_os().len() {
            ..2 => Default::default(),
            // This exits on `--help`, `--version` and bad usage.
            _ => self.parse().unwrap_or_else(|error| error.exit()),
        };
        ExitCode::from(self.run(args, command).unwrap_or_else(|error| report::failure(&error)) as u8)
    }

    fn parse(&self) -> Result<(Args, Option<Command>), clap::Error> {
        // `wild` expands `*.in` on Windows, whose shells do not.
        let matches = self.command().try_get_matches_from(wild::args_os())?;
        let command = matches.subcommand().map(|_| Command::from_arg_matches(&matches));
        Ok((Args::from_arg_matches(&matches)?, command.transpose()?))
    }

    /// The argument parser, with only the commands that the problem has opted into.
    fn command(&self) -> clap::Command {
        let has = |command: &&clap::Command| match command.get_name() {
            "explain" => self.explainer.is_some(),
            "gen" => self.generator.is_some(),
            "judge" => self.judged.is_some(),
            "package" => self.materials.is_some(),
            _ => true,
        };
        let all = Command::augment_subcommands(clap::Command::new(self.name));
        let after_help = match self.input_help {
            "" => EXIT_CODES.into(),
            input => format!("Input:\n{input}\n\n{EXIT_CODES}"),
        };
        let command = Args::command().name(self.name).bin_name(self.name).about(self.about);
        let usage = format!("{0} [OPTIONS] [FILE]...\n       {0} <COMMAND>", self.name);
        let command = command.override_usage(usage);
        command.after_help(after_help).subcommands(all.get_subcommands().filter(has).cloned())
    }

    fn run(&self, Args { files, lang }: Args, command: Option<Command>) -> anyhow::Result<Status> {
        anyhow::ensure!(files.is_empty() || command.is_none(), "a command goes before its files");
        let is_for_scripts = matches!(&command, Some(Command::Judge(it)) if it.is_for_scripts());
        Lang::choose_for_errors(if is_for_scripts { Some(Lang::En) } else { lang });
        let or_locale = || lang.unwrap_or_else(Lang::of_locale);
        match (command, &self.explainer, self.generator, &self.materials) {
            (None, ..) => solve::run(self, &files)?,
            (Some(Command::Validate { files }), ..) => return Ok(validate::run(self, &files)),
            (Some(Command::Completions { shell }), ..) => {
                // The generator panics if a write fails, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut self.command(), self.name, &mut script);
                io::stdout().write_all(&script)?;
            }
            (Some(Command::Explain(options)), Some(explainer), ..) => {
                explain::run(self, explainer, &options, or_locale())?;
            }
            (Some(Command::Gen(options)), _, Some(generator), _) => {
                generate::run(self, generator, &options, or_locale())?
            }
            (Some(Command::Judge(options)), ..) => return judge::run(self, &options, lang),
            (Some(Command::Package(options)), .., Some(materials)) => {
                package::run(self, materials, &options, lang.unwrap_or(Lang::En))?;
            }
            _ => unreachable!("only the commands that were added are parsed"),
        }
        Ok(Status::Success)
    }
}
