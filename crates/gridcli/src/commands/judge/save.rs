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
        .with_context(|| format!("neither .in nor .ans was saved in {}", report::path(folder)))?;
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
            match create_both(&paths, [input, answers]) {
                // Another process has taken the name just now.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                result => return result.map(|()| paths[0].clone()),
            }
        }
    }
}

/// Writes two new files, or neither.
fn create_both(paths: &[PathBuf; 2], texts: [&str; 2]) -> io::Result<()> {
    let mut created = Vec::new();
    let written = paths.iter().zip(texts).try_for_each(|(path, text)| {
        let mut file = File::create_new(path)?;
        created.push(path);
        file.write_all(text.as_bytes())
    });
    // The first error is the one to report.
    written.inspect_err(|_| created.iter().for_each(|path| _ = fs::remove_file(path)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_that_cannot_be_finished_leaves_only_what_was_there() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["a.in", "a.ans"].map(|name| folder.path().join(name));
        fs::write(&paths[1], "theirs").unwrap();
        assert!(create_both(&paths, ["1", "2"]).is_err());
        assert!(!paths[0].exists());
        assert_eq!(fs::read_to_string(&paths[1]).unwrap(), "theirs");
    }
}
