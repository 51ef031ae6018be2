//! The `judge` command.

mod cause;
mod confinement;
mod contents;
mod cost;
mod entry;
mod grader;
mod hand_ins;
mod json;
mod own_tests;
mod progress;
mod quote;
mod repeat;
mod save;
mod summary;
mod table;
mod text;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use itertools::Itertools;

use super::destination::Destination;
use super::report::{self, Status};
use super::{App, package};
use crate::judge::cause::Origin;
use crate::judge::grade::{Plan, Rule};
use crate::judge::run::process::{self, Interrupted};
use crate::judge::run::{Language, Sandbox, Setting};
use crate::suite::{Suite, Test};
use crate::words::{Lang, en, ko, trouble};
use entry::Entry;
use grader::Grader;
use hand_ins::HandIn;
use own_tests::OwnTests;
use progress::Bar;
use summary::Summary;
use table::Table;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// A file of C, C++, Java, Kotlin, Python, JavaScript or Rust, or an executable. Several, or a
    /// folder, are a class. On Linux each is confined to a folder of its own, with no network
    #[arg(value_name = "SOURCE", required_unless_present = "program", conflicts_with = "program")]
    sources: Vec<PathBuf>,

    /// Add the right answer's route and tables, step by step
    #[arg(long)]
    explain: bool,

    /// Fail a run that takes over the contest's time, instead of over twice that
    #[arg(long)]
    strict: bool,

    /// The CPU time over which a run fails [default: twice the contest's, for its language]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// Another seed gives another suite from the same families
    #[arg(long, value_name = "N", default_value_t = package::DEFAULT_SEED)]
    seed: u64,

    /// Judge on this file, or on a folder's .in files, instead of the suite. It may be repeated
    #[arg(long, value_name = "FILE|DIR")]
    input: Vec<PathBuf>,

    /// Give 0 to 100 for the share of the package's secret files, or the --input files, that pass
    #[arg(long)]
    score: bool,

    /// Write each failure here as .in and .ans, and a class's reports as .txt, overwriting nothing
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    /// Run sources unconfined, as you. Without it, a class is refused where the system cannot confine
    #[arg(long)]
    no_sandbox: bool,

    /// How many runs at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,

    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// Start CSV with a byte-order mark, without which Excel garbles Korean names
    #[arg(long)]
    bom: bool,

    /// Instead of a source: a program and its arguments, started with no shell and unconfined
    #[arg(last = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

impl Options {
    /// Errors are then in English, since some of them go into the rows.
    pub(super) fn is_for_scripts(&self) -> bool {
        self.format != Format::Text
    }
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

/// What the user asked for.
struct Request<'a> {
    app: &'a App,
    options: &'a Options,
    lang: Lang,
    /// With `--lang`, and not by the locale.
    chosen_lang: Option<Lang>,
    own_tests: OwnTests,
    /// Whether there is a row for each program, and not a report on one.
    is_class: bool,
    sandbox: Option<Sandbox>,
}

impl Request<'_> {
    fn rule(&self, language: Option<&Language>) -> Rule {
        let allowed = self.app.problem().limits.for_language(language);
        Rule::new(allowed, self.options.time_limit, self.options.strict)
    }

    /// A short report does not diagnose a saved failure again.
    fn origin_of(&self, test: &Test) -> Origin {
        let is_short =
            self.options.format == Format::Text && !self.options.explain && !self.is_class;
        match self.own_tests.position(test) {
            None => Origin::Suite,
            Some(_) if is_short && self.own_tests.is_saved_failure(test) => Origin::SavedFailure,
            Some(_) => Origin::OwnTest,
        }
    }
}

pub(crate) fn run(
    app: &App,
    options: &Options,
    chosen_lang: Option<Lang>,
) -> anyhow::Result<Status> {
    ensure!(!options.bom || options.format == Format::Csv, trouble!(BOM_NEEDS_CSV));
    let is_class = options.sources.len() > 1 || options.sources.iter().any(|path| path.is_dir());
    let own_tests = OwnTests::read(app, &options.input)?;
    let (hand_ins, mut status) = list_hand_ins(&options.sources)?;
    let sandbox = confinement::sandbox(options, is_class, &hand_ins)?;
    let lang = chosen_lang.unwrap_or_else(Lang::of_locale);
    let request = &Request { app, options, lang, chosen_lang, own_tests, is_class, sandbox };
    process::catch_interruptions()?;
    let own_tests = &request.own_tests.tests[..];
    let secret = (options.score && own_tests.is_empty())
        .then(|| package::tests(app, options.seed))
        .transpose()?;
    let secret = secret.map(|tests| tests.secret.into_iter().map(|named| named.test).collect_vec());
    let plan = Plan {
        suite: &Suite::new(app.problem(), options.seed)?,
        own_tests,
        scored: options.score.then(|| secret.as_deref().unwrap_or(own_tests)),
    };

    let stack_mb = app.problem().limits.memory_mb;
    let setting = Setting { stack_mb, sandbox: request.sandbox.as_ref() };

    let (mut table, mut summary) = (Table::new(request, &hand_ins), Summary::default());
    // With no source, there is the one command.
    let all = hand_ins.iter().map(Some).chain(options.sources.is_empty().then_some(None));
    for (hand_in, number) in all.zip(1..) {
        let bar = &Bar::new(is_class.then_some([number, hand_ins.len()]));
        let mut show = |entry: Entry<'_>| {
            bar.finish();
            summary.add(&entry, lang);
            status = status.max(save_and_show(request, entry, &mut table)?);
            if status == Status::Interrupted {
                report::note(trouble!(INTERRUPTED_DIAGNOSIS));
                return Err(Interrupted.into());
            }
            Ok(())
        };
        let assessed = Grader { request, plan: &plan, setting, bar }.assess(hand_in, &mut show);
        bar.finish();
        assessed?;
    }
    if is_class {
        // If standard error is closed, the rows still stand.
        let _ = writeln!(io::stderr(), "\n{}", summary.lines(lang).join("\n"));
    }
    Ok(status)
}

/// The status is trouble if a folder holds no source at all.
fn list_hand_ins(arguments: &[PathBuf]) -> anyhow::Result<(Vec<HandIn>, Status)> {
    let (mut hand_ins, mut status) = (Vec::new(), Status::Success);
    for path in arguments {
        let mut found =
            if path.is_dir() { hand_ins::list(path).unwrap_or_default() } else { Vec::new() };
        let no_source = trouble!(HOLDS_NO_SOURCE, name = report::path(path));
        if found.is_empty() {
            // Among others, such a folder gets a row that says so.
            ensure!(!path.is_dir() || arguments.len() > 1, no_source);
            found.push(HandIn::of_argument(path, arguments.len() == 1));
            if let ([_], [obstacle]) = (arguments, &found[0].contents.obstacles[..]) {
                bail!(obstacle.reason(Lang::of_errors()));
            }
        } else if found.iter().all(|hand_in| hand_in.contents.files.is_empty()) {
            report::error(&no_source);
            status = Status::Trouble;
        }
        hand_ins.extend(found);
    }
    Ok((hand_ins, status))
}

fn save_and_show(
    request: &Request<'_>,
    mut entry: Entry<'_>,
    table: &mut Table<'_>,
) -> anyhow::Result<Status> {
    // A failure that cannot be saved is still shown, so that it is not lost.
    let saved = save::save(request, &mut entry);
    report::unless_pipe_closed(match request.options.format {
        Format::Text if request.is_class => table.write_text(&entry),
        Format::Text => {
            let mut out = Destination::stdout();
            let (screen, next_steps) = (out.screen, text::next_steps(request, &entry));
            text::write(&mut out, screen, request, &entry, &next_steps)
                .and_then(|()| Ok(out.flush()?))
        }
        Format::Json => json::write(request, &entry),
        Format::Csv => table.write_csv(&entry),
    })?;
    Ok(match saved.inspect_err(report::error) {
        Ok(()) => entry.status(),
        Err(_) => entry.status().max(Status::Trouble),
    })
}
