//! The `judge` command.

mod cause;
mod class;
mod confinement;
mod cost;
mod entry;
mod grader;
mod json;
mod own_tests;
mod progress;
mod quote;
mod repeat;
mod request;
mod save;
mod summary;
mod table;
mod text;

use std::io::{self, Write};
use std::thread;

use anyhow::ensure;

use super::App;
use super::destination::Destination;
use super::report::{self, Status};
use crate::judge::grade::Plan;
use crate::judge::run::{self, Halt};
use crate::suite::Suite;
use crate::translation::{Lang, catalogue, localized_error};
use entry::Entry;
use grader::Grader;
use own_tests::OwnTests;
use progress::Bar;
pub(crate) use request::Options;
use request::{Format, Request};
use summary::Summary;
use table::RowWriter;

pub(crate) fn run(
    app: &App,
    options: &Options,
    chosen_lang: Option<Lang>,
) -> anyhow::Result<Status> {
    ensure!(!options.bom || options.format == Format::Csv, localized_error!(BOM_NEEDS_CSV));
    let is_class = class::is_class(&options.sources);
    let own_tests = OwnTests::read(app, &options.input)?;
    let hand_ins = match options.program.first() {
        Some(command) => vec![class::HandIn { path: command.into(), ..Default::default() }],
        None => class::list(&options.sources)?,
    };
    let mut status = Status::Success;
    if is_class && hand_ins.iter().all(|hand_in| hand_in.contents.sources().next().is_none()) {
        report::error(&localized_error!(HOLDS_NO_SOURCE, name = report::path(&options.sources[0])));
        status = Status::Trouble;
    }
    let lang = chosen_lang.unwrap_or_else(Lang::of_locale);
    let sandbox = confinement::sandbox(app, options, &hand_ins)?;
    let request = &Request { app, options, lang, chosen_lang, own_tests, is_class, sandbox };
    run::catch_interruptions()?;
    let suite = &*Box::leak(Box::new(Suite::new(app.problem(), options.seed)?));
    if options.input.is_empty() {
        // The tests are made while the compiler works. Without this thread, they are made when needed.
        let _ = thread::Builder::new()
            .spawn(|| suite.tests().and_then(|_| suite.worst_cases()).is_ok());
    }
    let plan = &Plan { suite, own_tests: &request.own_tests.tests, is_scored: options.score };

    let (mut table, mut summary) = (RowWriter::new(request, &hand_ins), Summary::default());
    for (hand_in, number) in hand_ins.iter().zip(1..) {
        let whose = is_class.then(|| format!("{number}/{} {}: ", hand_ins.len(), hand_in.name));
        let grader = Grader { request, plan, hand_in, bar: &Bar::new(whose, lang) };
        let judged = grader.judge(&mut |entry| {
            summary.add(&entry);
            status = status.max(save_and_show(entry, &mut table)?);
            if status == Status::Interrupted {
                report::note(localized_error!(INTERRUPTED_DIAGNOSIS));
                return Err(Halt::Interrupted);
            }
            Ok(())
        });
        grader.bar.clear();
        match judged {
            Ok(()) => {}
            Err(Halt::Interrupted) => return Ok(Status::Interrupted),
            Err(Halt::CannotStart(error)) => return Err(error.into()),
            Err(Halt::Error(error)) => return Err(error),
        }
    }
    if is_class {
        // Ignore a closed standard error: the rows have been written already.
        let _ = writeln!(io::stderr(), "\n{}", summary.lines(lang).join("\n"));
    }
    Ok(status)
}

fn save_and_show(mut entry: Entry<'_>, table: &mut RowWriter) -> anyhow::Result<Status> {
    // A failure that cannot be saved is still shown, so that it is not lost.
    let saved = save::save(&mut entry);
    report::unless_pipe_closed(match entry.request.options.format {
        Format::Text if entry.request.is_class => table.write_text(&entry),
        Format::Text => {
            let mut out = Destination::stdout();
            let (screen, next_steps) = (out.screen, text::next_steps(&entry));
            text::write_details(&mut out, screen, &entry, &next_steps)
                .and_then(|()| Ok(out.flush()?))
        }
        Format::Json => json::write(&entry),
        Format::Csv => table.write_csv(&entry),
    })?;
    Ok(match saved.inspect_err(report::error) {
        Ok(()) => entry.status(),
        Err(_) => entry.status().max(Status::Trouble),
    })
}
