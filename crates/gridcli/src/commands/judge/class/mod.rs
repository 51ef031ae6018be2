//! Decides which student each file belongs to. A guess from a name never joins two people, and
//! never drops anyone in silence.
//!
//! A hand-in is each folder or ZIP in the class, each student's last attempt in an export, and each other
//! source. No two are built together.
//!
//! `tree` shows folders and ZIP files alike. `exports` knows how course systems name files, and
//! `contents` gathers one person's sources.

mod contents;
mod exports;
mod tree;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use itertools::Itertools;

use crate::commands::report;
use crate::judge::run::Language;
use crate::translation::{Translated, catalogue, localized_error, translated};
use contents::{Contents, is_source, is_work};
use exports::{Upload, first_name};
use tree::{MARKERS, Node};

/// The note about skipped files names at most this many.
const NAMED_FILES: usize = 5;
/// The most headers that are added to a source file from the folder around it.
const MOST_HEADERS: usize = 100;

/// One person's work. For a command after `--`, only its `path` is set.
#[derive(Default)]
pub(super) struct HandIn {
    /// The student's folder or file name, or their name as it appears in an export.
    pub name: String,
    /// Their folder, or their first file.
    pub path: PathBuf,
    /// The class's folder or ZIP, unless the user named the hand-ins themselves.
    pub class: Option<PathBuf>,
    pub contents: Contents,
    /// Warnings for the teacher, such as late work or several attempts.
    pub notes: Vec<Translated>,
}

type Files = Vec<(Upload, Node)>;

/// Whether `arguments` name a class, which gets a table of rows instead of a single report.
pub(super) fn is_class(arguments: &[PathBuf]) -> bool {
    let mut nodes = arguments.iter().cloned().map(Node::on_disk);
    arguments.len() > 1 || nodes.any(|node| node.is_folder() || node.is_zip())
}

/// Lists the hand-ins. One folder or ZIP is a class. Of several `arguments`, each is a hand-in.
pub(super) fn list(arguments: &[PathBuf]) -> anyhow::Result<Vec<HandIn>> {
    if let Some(missing) = arguments.iter().find(|path| path.symlink_metadata().is_err()) {
        return Err(localized_error!(NO_SUCH_FILE, name = report::path(missing)));
    }
    let named = arguments.iter().cloned().map(Node::on_disk).collect_vec();
    let [only] = &named[..] else { return Ok(of_entries(named, None)) };
    if !is_class(arguments) {
        let mut hand_in = of_named(only);
        if is_source(&only.name) {
            let mut contents = Contents::default();
            contents.add(only.name.clone(), only);
            contents.obstacles.pop().map_or(Ok(()), |obstacle| Err(obstacle.into_error()))?;
            let folder = Node::on_disk(std::path::absolute(&only.path)?.with_file_name(""));
            add_headers(&mut contents, &folder.children().unwrap_or_default());
            hand_in.contents = contents;
        }
        return Ok(vec![hand_in]);
    }
    let mut entries = only.children().map_err(Translated::into_error)?;
    if let [folder] = &entries[..]
        && only.is_zip()
        && folder.is_folder()
        && exports::recognise(&entries).is_none()
    {
        entries = folder.children().map_err(Translated::into_error)?;
    }
    let hand_ins = of_entries(entries, Some(&only.path));
    let name = report::path(&only.path);
    ensure!(!hand_ins.is_empty(), localized_error!(HOLDS_NO_SOURCE, name));
    if let [single] = &hand_ins[..]
        && single.contents.sources().count() > 1
    {
        report::note(localized_error!(ONLY_HAND_IN, name = report::path(single.name.as_ref())));
    }
    Ok(hand_ins)
}

/// A hand-in for a file on the command line, which is assumed to be an executable.
fn of_named(node: &Node) -> HandIn {
    let contents = Contents { executable: Some(node.path.clone()), ..Contents::default() };
    let Node { name, path, .. } = node.clone();
    HandIn { name, path, contents, ..HandIn::default() }
}

fn of_entries(mut entries: Vec<Node>, class: Option<&Path>) -> Vec<HandIn> {
    // A ZIP and the folder that it was unpacked into belong to the same student.
    let zips = entries.iter().filter(|node| node.is_zip()).cloned().collect_vec();
    for folder in entries.iter_mut().filter(|node| node.is_folder()) {
        if let Some(zip) = zips.iter().find(|zip| zip.path.with_extension("") == folder.path) {
            folder.name.clone_from(&zip.name);
        }
    }
    let (mut groups, mut passed_over) = (Vec::<Files>::new(), Vec::new());
    for (node, upload) in entries.iter().zip(exports::uploads(&entries)) {
        let (is_exported, is_box) = (upload.is_some(), node.is_folder() || node.is_zip());
        let upload = upload.unwrap_or_else(|| {
            let file = if is_box { String::new() } else { node.name.clone() };
            let student = node.name.strip_suffix(".zip").unwrap_or(&node.name).into();
            Upload { student, file, ..Upload::default() }
        });
        let is_theirs = |(other, first): &(Upload, Node)| {
            other.student == upload.student
                && first.path.parent() == node.path.parent()
                && (is_exported || first.is_zip() != node.is_zip())
        };
        let is_header = Language::is_header(&node.path);
        let is_named_program =
            class.is_none() && !is_header && which::which(Path::new(".").join(&node.path)).is_ok();
        match groups.iter_mut().find(|files| is_theirs(&files[0])) {
            Some(files) => files.push((upload, node.clone())),
            None if is_exported || is_box || is_work(node) || is_named_program => {
                groups.push(vec![(upload, node.clone())])
            }
            None => passed_over.extend((!is_header).then(|| node.shown())),
        }
    }
    if !passed_over.is_empty() {
        let more = if passed_over.len() > NAMED_FILES { ", …" } else { "" };
        let names = passed_over.iter().take(NAMED_FILES).join(", ") + more;
        report::note(localized_error!(UNKNOWN_FILES, count = passed_over.len(), names));
    }
    groups.into_iter().filter_map(|files| hand_in(files, &entries, class)).collect()
}

/// One student's last attempt. Returns `None` for a Python virtual environment among the hand-ins.
fn hand_in(mut files: Files, beside: &[Node], class: Option<&Path>) -> Option<HandIn> {
    let times = files.iter().map(|(upload, _)| upload.time).sorted().dedup().collect_vec();
    files.retain(|(upload, _)| times.last() == Some(&upload.time));
    let (Upload { student, file, is_late, .. }, first) = files[0].clone();
    let is_loose = file == first.name;
    if is_loose && class.is_none() && !is_work(&first) {
        return Some(of_named(&first));
    }
    let place = |(Upload { file, .. }, node): &(Upload, Node)| match first_name(file) {
        _ if node.is_folder() || (file.is_empty() && node.is_zip()) => String::new(),
        _ if file.is_empty() => node.name.clone(),
        name if !is_loose && files.iter().all(|(other, _)| other.file != name) => name,
        _ => file.clone(),
    };
    let real = |path: &Path| fs::canonicalize(path).ok();
    let folder = first.is_folder().then_some(first.path.as_path());
    let placed = files.iter().map(|file| (place(file), file.1.clone())).collect();
    let mut contents = match class.and_then(real).zip(folder.and_then(real)) {
        Some((class, own)) if class.starts_with(&own) => Contents::only(translated!(LOOPING_LINK)),
        _ => Contents::gather(placed, folder),
    };
    if is_loose && !contents.files.is_empty() {
        let is_sibling = |node: &&Node| node.path.parent() == first.path.parent();
        add_headers(&mut contents, beside.iter().filter(is_sibling));
    } else if contents.files.is_empty()
        && MARKERS.iter().any(|marker| first.path.join(marker).exists())
    {
        return None;
    }
    let attempts = (times.len() > 1).then(|| translated!(ATTEMPTS, count = times.len()));
    let notes = is_late.then(|| translated!(LATE)).into_iter().chain(attempts).collect();
    Some(HandIn { name: student, path: first.path, class: class.map(Into::into), contents, notes })
}

/// Adds the headers that lie beside a loose source. They may be another student's, so any trouble
/// with them is left out of this student's feedback.
fn add_headers<'a>(contents: &mut Contents, beside: impl IntoIterator<Item = &'a Node>) {
    let is_header = |node: &&Node| Language::is_header(&node.path) && !node.is_link();
    for header in beside.into_iter().filter(is_header).take(MOST_HEADERS) {
        contents.add(header.name.clone(), header);
    }
    contents.obstacles.clear();
}
