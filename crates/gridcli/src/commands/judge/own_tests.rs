//! The files given to `--input`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::commands::input::{Input, Strictness};
use crate::commands::{App, report};
use crate::suite::Test;
use crate::translation::{catalogue, localized_error};

pub(super) struct OwnTests {
    pub tests: Vec<Test>,
    /// The file of each test.
    paths: Vec<PathBuf>,
}

impl OwnTests {
    pub fn read(app: &App, arguments: &[PathBuf]) -> anyhow::Result<Self> {
        let paths: Vec<_> = arguments.iter().map(|it| files(app, it)).flatten_ok().try_collect()?;
        Ok(Self { tests: paths.iter().map(|path| read(app, path)).try_collect()?, paths })
    }

    pub fn path_of(&self, test: &Test) -> Option<&Path> {
        Some(&self.paths[self.tests.iter().position(|own| own.input == test.input)?])
    }
}

/// Expands a folder to its `.in` files at any depth, sorted by name. Failures that were saved by
/// the other problems are left out.
fn files(app: &App, argument: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !argument.is_dir() {
        return Ok(vec![argument.into()]);
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let is_input = |path: &PathBuf| {
        path.is_file()
            && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    };
    let entries = WalkDir::new(argument).sort_by_file_name().into_iter().filter_entry(is_shown);
    let files: Vec<_> = entries.map_ok(DirEntry::into_path).filter_ok(is_input).try_collect()?;
    let is_anothers =
        |path: &PathBuf| app.problem().siblings.iter().any(|it| is_saved_failure(it, path));
    let (others, files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_anothers);
    if !others.is_empty() {
        report::note(localized_error!(OTHER_PROBLEMS_FAILURES, count = others.len()));
    }
    ensure!(!files.is_empty(), localized_error!(HOLDS_NO_INPUT, name = report::path(argument)));
    Ok(files)
}

/// Whether `path` looks like a file from `--save`: `PROBLEM-N.in`, with a `.ans` beside it.
pub(super) fn is_saved_failure(problem: &str, path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let number = stem.strip_prefix(&format!("{problem}-"));
    number.is_some_and(|number| number.parse::<u64>().is_ok())
        && path.with_extension("ans").is_file()
}

/// Reads one test. If its layout is not the contest's, the program is given a tidied copy.
fn read(app: &App, path: &Path) -> anyhow::Result<Test> {
    let input = Input::new(Some(path));
    let mut reader = input.open(app)?;
    let mut raw = Vec::new();
    let mut cases = input.cases(app, Recorder(&mut reader, &mut raw), Strictness::Strict);
    let maps = app.maps(&mut *cases).map_err(|error| input.error(error))?;
    input.report_notes(cases.notes());
    let over_limit =
        cases.breaches().iter().find(|breach| breach.kind() == gridio::ErrorKind::OutOfRange);
    if let Some(breach) = over_limit {
        let error = report::Located(&input.name(), breach).to_string();
        return Err(localized_error!(OVER_THE_LIMITS, error));
    }
    ensure!(!maps.is_empty(), localized_error!(HAS_NO_CASE, name = input.name()));
    let is_tidy = cases.breaches().is_empty();
    drop(cases);
    let test = Test::new(app.problem(), maps).map_err(|error| input.error(error))?;
    if !is_tidy {
        report::note(localized_error!(TIDIED, name = input.name()));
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
