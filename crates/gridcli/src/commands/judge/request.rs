//! What the user asked `judge` for.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;

use super::own_tests::{OwnTests, is_saved_failure};
use crate::commands::{App, package};
use crate::judge::cause::TestSource;
use crate::judge::grade::Rule;
use crate::judge::run::{Language, Sandbox};
use crate::suite::Test;
use crate::translation::Lang;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// A source file in C, C++, Java, Kotlin, Python, JavaScript or Rust, or an executable. To judge
    /// a class, give a folder, a ZIP file or several paths
    #[arg(value_name = "SOURCE", required_unless_present = "program", conflicts_with = "program")]
    pub(super) sources: Vec<PathBuf>,

    /// Also show how the right answer is reached, and everything that was found
    #[arg(long)]
    pub(super) explain: bool,

    /// Use the contest's time limit, instead of twice that limit
    #[arg(long)]
    pub(super) strict: bool,

    /// The time limit for each run [default: twice the contest's limit for the language]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) time_limit: Option<Duration>,

    /// The random seed of the tests
    #[arg(long, value_name = "N", default_value_t = package::DEFAULT_SEED)]
    pub(super) seed: u64,

    /// Test on this file, or on a folder's .in files, instead of generated tests. Can be repeated
    #[arg(long, value_name = "FILE|DIR")]
    pub(super) input: Vec<PathBuf>,

    /// Give a mark out of 100: the points of the subtasks passed, or the share of the --input files passed
    #[arg(long)]
    pub(super) score: bool,

    /// Save counterexamples and students' feedback in this folder. No file is overwritten
    #[arg(long, value_name = "DIR")]
    pub(super) save: Option<PathBuf>,

    /// Let programs access everything that you can. Needed for a class on Windows and macOS
    #[arg(long)]
    pub(super) no_sandbox: bool,

    /// The number of tests to run in parallel [default: one for each core]
    #[arg(long, value_name = "N")]
    pub(super) jobs: Option<NonZero<usize>>,

    /// The output format
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub(super) format: Format,

    /// Start CSV with a byte-order mark, without which Excel garbles Korean names
    #[arg(long)]
    pub(super) bom: bool,

    /// A command to judge instead of a source file. It runs with no shell and no sandbox
    #[arg(last = true, value_name = "PROGRAM")]
    pub(super) program: Vec<OsString>,
}

impl Options {
    /// For JSON and CSV, errors are in English, since some of them go into the rows.
    pub(crate) fn is_for_scripts(&self) -> bool {
        self.format != Format::Text
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Csv,
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|it| !it.is_zero()).context("expected a positive number of seconds, such as 2.5")
}

/// What the user asked for.
pub(super) struct Request<'a> {
    pub(super) app: &'a App,
    pub(super) options: &'a Options,
    pub(super) lang: Lang,
    /// The value of `--lang`, if it was given.
    pub(super) chosen_lang: Option<Lang>,
    pub(super) own_tests: OwnTests,
    /// Whether the output is a table with a row for each program, instead of a single report.
    pub(super) is_class: bool,
    pub(super) sandbox: Option<Sandbox>,
}

impl Request<'_> {
    pub fn rule(&self, language: Option<&Language>) -> Rule {
        let contest_limit = self.app.problem().limits.for_language(language);
        Rule::new(contest_limit, self.options.time_limit, self.options.strict)
    }

    /// Where `test` came from. A saved failure is diagnosed again only for a full report.
    pub fn source_of(&self, test: &Test) -> TestSource {
        let is_short =
            self.options.format == Format::Text && !self.options.explain && !self.is_class;
        match self.own_tests.path_of(test) {
            None => TestSource::Suite,
            Some(path) if is_short && is_saved_failure(self.app.name, path) => {
                TestSource::SavedFailure
            }
            Some(_) => TestSource::OwnTest,
        }
    }
}
