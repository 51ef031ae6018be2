//! Filling a new or empty folder with all of a package, or with none of it.
//!
//! The files are written to a draft folder inside the target, and then moved up. The target itself
//! is never replaced, since it may be the shell's current folder, a link or a mount point. Making
//! the draft succeeds for only one run at a time, so it is also the lock.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;

use super::layout::File;
use crate::commands::report;

const DRAFT: &str = ".unfinished-package";

/// Fails if `folder` holds anything.
pub(super) fn check_is_unused(folder: &Path) -> io::Result<()> {
    match entries(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        names => refuse_any(names?),
    }
}

/// On failure, only what this call made is removed.
pub(super) fn fill(folder: &Path, files: &[File]) -> io::Result<()> {
    with_folder(folder, || {
        let draft = folder.join(DRAFT);
        fs::create_dir(&draft).or_else(|error| check_is_unused(folder).and(Err(error)))?;
        let moved = write_and_move(&draft, folder, files);
        moved.and(fs::remove_dir_all(draft))
    })
}

/// Creates `folder` if it is missing, and calls `fill`. On failure, removes the new folders.
pub(super) fn with_folder(folder: &Path, fill: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let mut made = Vec::new();
    let filled = make_missing(folder, &mut made).and_then(|()| fill());
    // This removes only empty folders, so it cannot take what another run has put there.
    filled.inspect_err(|_| made.iter().rev().for_each(|folder| _ = fs::remove_dir(folder)))
}

/// Like [`fs::create_dir_all`], but lists the folders that it makes.
fn make_missing<'a>(folder: &'a Path, made: &mut Vec<&'a Path>) -> io::Result<()> {
    for path in folder.ancestors().collect_vec().into_iter().rev() {
        match fs::create_dir(path) {
            Ok(()) => made.push(path),
            Err(_) if path.as_os_str().is_empty() || path.is_dir() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

fn write_and_move(draft: &Path, folder: &Path, files: &[File]) -> io::Result<()> {
    for file in files {
        let path = draft.join(&file.path);
        fs::create_dir_all(path.parent().unwrap_or(draft))?;
        fs::File::create_new(path)?.write_all(&file.bytes)?;
    }
    // Check again that the folder is empty: a path such as `new/../old` needs `new` to exist.
    refuse_any(entries(folder)?.into_iter().filter(|name| name != DRAFT))?;
    let names = entries(draft)?;
    for (moved, name) in names.iter().enumerate() {
        fs::rename(draft.join(name), folder.join(name)).inspect_err(|_| {
            names[..moved]
                .iter()
                .for_each(|name| _ = fs::rename(folder.join(name), draft.join(name)));
        })?;
    }
    Ok(())
}

fn entries(folder: &Path) -> io::Result<Vec<OsString>> {
    fs::read_dir(folder)?.map_ok(|entry| entry.file_name()).collect()
}

fn refuse_any(names: impl IntoIterator<Item = OsString>) -> io::Result<()> {
    let Some(name) = names.into_iter().min() else { return Ok(()) };
    let cause = if name == DRAFT { ", from a run that is still going or was killed" } else { "" };
    let name = report::path(name.as_ref());
    Err(io::Error::other(format!("it is not empty: it holds {name}{cause}")))
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    fn files<const N: usize>(paths: [&str; N], byte: u8) -> [File; N] {
        paths.map(|path| File { path: path.into(), bytes: vec![byte] })
    }

    #[test]
    fn a_failure_leaves_nothing_behind() {
        let outer = tempfile::tempdir().unwrap();
        // The last path needs `c` to be a folder, but the second has made it a file.
        let files = files(["a/b", "c", "c/d"], 1);
        for folder in [outer.path(), &outer.path().join("new/newer")] {
            assert!(fill(folder, &files).is_err());
            assert_eq!(entries(outer.path()).unwrap(), [""; 0]);
        }
    }

    #[test]
    fn a_folder_in_use_is_left_alone_by_any_path() {
        let outer = tempfile::tempdir().unwrap();
        let jail = outer.path().join("jail");
        fill(&jail, &files(["data/a.in"], 1)).unwrap();
        let error = fill(&outer.path().join("out/../jail"), &files(["data/a.in"], 2)).unwrap_err();
        assert_eq!(error.to_string(), "it is not empty: it holds data");
        assert_eq!(fs::read(jail.join("data/a.in")).unwrap(), [1]);
        assert_eq!(entries(outer.path()).unwrap(), ["jail"]);
        assert_eq!(entries(&jail).unwrap(), ["data"]);
    }

    #[test]
    fn of_two_runs_at_once_one_leaves_its_whole_package() {
        let paths = ["a/b", "c", "d/e"];
        for _ in 0..100 {
            let outer = tempfile::tempdir().unwrap();
            let folder = &outer.path().join("new");
            let winners = thread::scope(|scope| {
                let run =
                    |byte| scope.spawn(move || fill(folder, &files(paths, byte)).map(|()| byte));
                [1, 2].map(run).into_iter().flat_map(|run| run.join().unwrap()).collect_vec()
            });
            assert_eq!(winners.len(), 1);
            assert!(paths.iter().all(|path| fs::read(folder.join(path)).unwrap() == winners));
            assert_eq!(entries(folder).unwrap().len(), paths.len());
        }
    }
}
