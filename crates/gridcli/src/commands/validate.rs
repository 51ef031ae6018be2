//! The `validate` command.

use std::io::{self, Write};
use std::path::PathBuf;

use gridio::{Error, ErrorKind};

use super::App;
use super::input::{Input, Strictness};
use super::report::{self, Located, Status};
use crate::translation::counted;

/// More faults than this in one file are not listed.
const MAX_SHOWN: usize = 20;

pub(crate) fn run(app: &App, files: &[PathBuf]) -> Status {
    let check = |input| {
        check(app, &input).unwrap_or_else(|error| {
            report::error(&error);
            Status::Trouble
        })
    };
    Input::all(files).map(check).max().unwrap_or(Status::Success)
}

fn check(app: &App, input: &Input<'_>) -> anyhow::Result<Status> {
    let mut maps = input.cases(app, input.open(app)?, Strictness::Strict);
    let mut solve = (app.new_solver)();
    let mut count = 0_u64;
    let mut errors = Vec::new();
    for map in maps.by_ref() {
        count += 1;
        let checked = match map {
            Ok(map) if app.promises_an_answer => solve(&*map).map(drop),
            unsolved => unsolved.map(drop),
        };
        match checked {
            Err(error) if matches!(error.kind(), ErrorKind::Io | ErrorKind::OutOfMemory) => {
                return Err(input.error(error).into());
            }
            Err(error) if errors.len() <= MAX_SHOWN => errors.push(error),
            _ => {}
        }
    }
    let mut faults: Vec<&Error> = maps.breaches().iter().chain(&errors).collect();
    faults.sort_by_key(|fault| fault.place().map(|place| (place.line(), place.column())));
    let name = input.name();
    faults.iter().take(MAX_SHOWN).for_each(|fault| report::error(&Located(&name, fault)));
    let (status, verdict) = match faults.len() {
        0 => (Status::Success, format!("valid, {}", counted(count, "case"))),
        1..=MAX_SHOWN => (Status::Rejected, format!("invalid, {}", counted(faults.len(), "fault"))),
        _ => (Status::Rejected, format!("invalid, more than {MAX_SHOWN} faults")),
    };
    report::unless_pipe_closed(writeln!(io::stdout(), "{name}: {verdict}").map_err(Into::into))?;
    Ok(status)
}
