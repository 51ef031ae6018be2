//! The commands and their options.

use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{Problem, explain, generate, judge};

const EXIT_CODES: &str = "\
Exit codes:
  0  success, whatever the answers are
  1  `validate` or `judge` found a fault
  2  bad usage, input that cannot be solved, or a program that cannot start";

#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    /// Inputs to solve; none, or `-`, means standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Show why each answer is what it is, as text, JSON or a picture
    Explain(explain::Options),
    /// Hold inputs strictly to the contest's limits, guarantees and layout
    Validate {
        /// The inputs; none, or `-`, means standard input
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Write a legal input from a named, seeded family
    Gen(generate::Options),
    /// Test a program, shrink its first failure and name the mistake
    Judge(judge::Options),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub(crate) fn command<P: Problem>() -> clap::Command {
    let after_help = format!("Input:\n{}\n\n{EXIT_CODES}", P::INPUT);
    Args::command().name(P::NAME).bin_name(P::NAME).about(P::ABOUT).after_help(after_help)
}

/// Exits on `--help`, `--version` and bad usage.
pub(crate) fn parse<P: Problem>() -> Args {
    Args::from_arg_matches(&command::<P>().get_matches()).unwrap_or_else(|error| error.exit())
}

/// The command that `word` may be a slip for.
pub(crate) fn similar_command(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    let is_similar = |name: &&str| {
        strsim::osa_distance(&word, name) <= name.len().div_ceil(4)
            || (word.starts_with(name) && word.chars().all(char::is_alphabetic))
    };
    let command = Args::command();
    let names = command.get_subcommands().map(clap::Command::get_name);
    names.chain(["help"]).find(is_similar).map(String::from)
}
