//! The files that the `SOURCE` arguments stand for.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::commands::report;
use crate::judge::Language;
use crate::view::counted;

/// How many of the files that were passed over are named.
const NAMED_FILES: usize = 5;

/// A folder stands for every source in it, at any depth, in the order of their names.
pub(super) fn list(arguments: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let expand = |path: &PathBuf| match path.is_dir().then(|| within(path)) {
        Some(found) if found.is_ok() || arguments.len() == 1 => found,
        // Among others, a folder with no source gets a row that says so.
        _ => Ok(vec![path.clone()]),
    };
    arguments.iter().map(expand).flatten_ok().collect()
}

fn within(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    let files = entries.filter_map(|entry| match entry {
        Ok(entry) => (!entry.file_type().is_dir()).then(|| entry.into_path()),
        Err(error) => error.path().map(Path::to_owned),
    });
    let (sources, others): (Vec<_>, Vec<_>) =
        files.partition(|path| Language::of_source(path).is_some());
    ensure!(!sources.is_empty(), "{} holds no source", report::path(folder));
    if !others.is_empty() {
        // Someone may have handed in a .txt or a .zip.
        let names = others.iter().take(NAMED_FILES).map(|path| report::path(path)).join(", ");
        let more = if others.len() > NAMED_FILES { ", …" } else { "" };
        let count = counted(others.len(), "file");
        report::note(format_args!("passed over {count} in no known language: {names}{more}"));
    }
    Ok(sources)
}
