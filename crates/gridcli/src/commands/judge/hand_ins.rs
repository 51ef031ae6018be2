//! Who has handed in what, in a class's folder.
//!
//! A hand-in is each folder directly inside it, each student's files in a flat export, and each other
//! source, archive or misnamed source that lies directly in it. No two are built together.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use regex_lite::Regex;

use super::contents::{self, Contents, Obstacle};
use super::entry::as_text;
use crate::commands::report;
use crate::judge::run::{Language, OwnFile};
use crate::words::{en, ko, trouble};

/// How many of the files that were passed over are named.
const NAMED_FILES: usize = 5;
/// How Moodle, Blackboard and Canvas name the files of a flat export. `student` and `id` say whose a file
/// is, and `file` is what they called it.
const EXPORTS: [&str; 3] = [
    r"^(?<student>.+?)(?<id>_\d+)_assignsubmission_[a-z]+_(?<file>.*)$",
    r"^(?<student>.+?)(?<id>)_attempt_\d{4}(?:-\d\d){5}_?(?<file>.*)$",
    r"^(?<student>.+?)(?:_LATE|_late)?(?<id>_\d+)_\d{3,}_(?<file>.+)$",
];

/// One person's work.
pub(super) struct HandIn {
    /// Their folder's or file's name, or their part of the names in a flat export.
    pub name: String,
    /// Their folder, or their first file.
    pub path: PathBuf,
    /// The class's folder, unless the user named this file.
    pub class: Option<PathBuf>,
    pub contents: Contents,
}

impl HandIn {
    /// A file that the user named. Only one that `is_alone` is surely their own, and so may be a link.
    pub fn of_argument(path: &Path, is_alone: bool) -> Self {
        let contents = match Language::of_source(path) {
            _ if path.is_symlink() && !is_alone => Contents::only(Obstacle::Link(path.into())),
            Some(_) => Contents::of_named(own_file(path)),
            None => Contents { executable: Some(path.into()), ..Contents::default() },
        };
        Self { name: name_of(path), path: path.into(), class: None, contents }
    }
}

fn name_of(path: &Path) -> String {
    as_text(path.file_name().unwrap_or_default().as_ref())
}

fn own_file(path: &Path) -> OwnFile {
    OwnFile { path: path.into(), place: path.file_name().unwrap_or_default().display().to_string() }
}

/// Those in `class`, in the order of their names.
pub(super) fn list(class: &Path) -> io::Result<Vec<HandIn>> {
    let real_class = fs::canonicalize(class)?;
    let paths: Vec<_> = fs::read_dir(class)?.map_ok(|entry| entry.path()).try_collect()?;
    let paths = paths.into_iter().filter(|path| !contents::is_generated(path)).sorted();
    let hand_in = |name, path, contents| HandIn { name, path, class: Some(class.into()), contents };
    let patterns = EXPORTS.map(|pattern| Regex::new(pattern).expect("the pattern is valid"));
    let (mut hand_ins, mut exported, mut loose) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        let name = name_of(&path);
        if path.is_dir() {
            let contents = match fs::canonicalize(&path) {
                Ok(real) if real_class.starts_with(&real) => Contents::only(Obstacle::LoopingLink),
                _ => Contents::of_folder(&path),
            };
            // The teacher's own virtual environment is no student.
            if !contents.files.is_empty() || !contents::is_toolchains(&path) {
                hand_ins.push(hand_in(name, path, contents));
            }
        } else if let Some(parts) = patterns.iter().find_map(|pattern| pattern.captures(&name)) {
            let student = format!("{}{}", &parts["student"], &parts["id"]);
            exported.push((student, OwnFile { path, place: parts["file"].into() }));
        } else if Language::of_source(&path).is_some() || Obstacle::of_name(&path).is_some() {
            hand_ins.push(hand_in(name, path.clone(), Contents::of_files(vec![own_file(&path)])));
        } else {
            loose.push(path);
        }
    }
    for (student, files) in exported.into_iter().into_group_map() {
        let path = files[0].path.clone();
        hand_ins.push(hand_in(student, path, Contents::of_files(with_first_names(files))));
    }
    hand_ins.sort_by(|one, other| one.path.cmp(&other.path));
    note_what_is_odd(&hand_ins, &loose);
    Ok(hand_ins)
}

/// Canvas calls a file that is handed in again `solver-1.h`, while the others still ask for `solver.h`.
/// Two files of one name are put in folders of their own.
fn with_first_names(mut files: Vec<OwnFile>) -> Vec<OwnFile> {
    let repeat = Regex::new(r"-\d+(\.\w+)$").expect("the pattern is valid");
    for index in 0..files.len() {
        let first = repeat.replace(&files[index].place, "$1").into_owned();
        if files.iter().all(|file| file.place != first) {
            files[index].place = first;
        }
    }
    for index in 0..files.len() {
        if files[..index].iter().any(|earlier| earlier.place == files[index].place) {
            files[index].place = format!("{index}/{}", files[index].place);
        }
    }
    files
}

fn note_what_is_odd(hand_ins: &[HandIn], loose: &[PathBuf]) {
    if let [only] = hand_ins
        && only.contents.files.len() > 1
    {
        let name = report::path(OsStr::new(&only.name).as_ref());
        report::note(trouble!(ONLY_HAND_IN, name));
    }
    if !loose.is_empty() {
        let names = loose.iter().take(NAMED_FILES).map(|path| report::path(path)).join(", ");
        let more = if loose.len() > NAMED_FILES { ", …" } else { "" };
        report::note(trouble!(UNKNOWN_FILES, count = loose.len(), names = names + more));
    }
}
