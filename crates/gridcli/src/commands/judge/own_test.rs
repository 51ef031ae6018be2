//! The file given to `--input`.

use std::io::{self, Read};
use std::path::Path;

use crate::commands::input::{Input, Strictness};
use crate::commands::{App, report};
use crate::suite::Test;
use anyhow::ensure;

/// The user's own test. If it is only laid out loosely, the program gets it tidied.
pub(super) fn read(app: &App, path: &Path) -> anyhow::Result<Test> {
    let input = Input::new(Some(path));
    let mut reader = input.open()?;
    let mut raw = Vec::new();
    let mut cases = input.maps(app, Recorder(&mut reader, &mut raw), Strictness::Strict);
    let maps = cases.by_ref().collect::<Result<Vec<_>, _>>().map_err(|error| input.error(error))?;
    input.report_notes(cases.notes());
    let over_limit =
        cases.breaches().iter().find(|breach| breach.kind() == gridio::ErrorKind::OutOfRange);
    if let Some(breach) = over_limit {
        anyhow::bail!(
            "{}\nA program need not handle this, so it is not judged on it.",
            report::Located(&input.name(), breach)
        );
    }
    ensure!(!maps.is_empty(), "{} has no case", input.name());
    let is_tidy = cases.breaches().is_empty();
    drop(cases);
    let test = Test::new(app.problem, maps).map_err(|error| input.error(error))?;
    if !is_tidy {
        report::note(format_args!(
            "{} is not as a contest would write it, so the program gets it tidied",
            input.name()
        ));
        return Ok(test);
    }
    Ok(Test { input: String::from_utf8_lossy(&raw).into(), ..test })
}

/// Keeps a copy of what is read.
struct Recorder<'a, R>(R, &'a mut Vec<u8>);

impl<R: Read> Read for Recorder<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| self.1.extend_from_slice(&buffer[..count]))
    }
}
