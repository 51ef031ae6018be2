//! Keeping a failure.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use itertools::Itertools;

use super::entry::Entry;
use crate::commands::report;

/// The most characters of a source's path that go into a file's name.
const NAME_LENGTH: usize = 50;

/// Writes `NAME-N.in` and `NAME-N.ans` with the first N that is free. NAME is the problem's, or in
/// a class the source's.
pub(super) fn save(
    problem: &str,
    entry: &mut Entry,
    folder: Option<&Path>,
    is_class: bool,
) -> anyhow::Result<()> {
    let (Some(folder), Some(rejection)) = (folder, entry.rejection()) else { return Ok(()) };
    let name = if is_class { file_name(&entry.program) } else { problem.into() };
    let test = &rejection.failure.test;
    let path = save_pair(folder, &name, &test.input, &test.expected())
        .with_context(|| format!("cannot save the failure in {}", report::path(folder)))?;
    entry.saved = Some(path);
    Ok(())
}

/// The words of the end of `path`, which is where students' paths differ.
fn file_name(path: &str) -> String {
    let start = path.char_indices().rev().nth(NAME_LENGTH).map_or(0, |(index, _)| index);
    let words = path[start..].split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).join("-")
}

fn save_pair(folder: &Path, name: &str, input: &str, answers: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let paths =
            ["in", "ans"].map(|extension| folder.join(format!("{name}-{number}.{extension}")));
        if paths.iter().all(|path| path.symlink_metadata().is_err()) {
            // Should another process take the name just now, this fails and overwrites nothing.
            for (path, text) in paths.iter().zip([input, answers]) {
                File::create_new(path)?.write_all(text.as_bytes())?;
            }
            return Ok(paths[0].clone());
        }
    }
}
