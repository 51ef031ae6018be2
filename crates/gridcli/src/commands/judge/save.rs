//! Keeping a failure, and a student's report.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use itertools::Itertools;

use super::class::HandIn;
use super::entry::Entry;
use super::{repeat, text};
use crate::commands::report;
use crate::judge::run::Source;
use crate::translation::{catalogue, escape_control, localized_error, say};
use crate::view::text::Screen;

/// The most characters of a source's path that go into a file's name.
const NAME_LENGTH: usize = 50;
/// The most bytes of a student's name in a file name. The total then fits every file system.
const HAND_IN_BYTES: usize = 160;
const EXTENSIONS: [&str; 3] = ["in", "ans", "txt"];

/// Writes `NAME-N.in` and `NAME-N.ans` for a failure, and `NAME-N.txt` for a student, with the
/// first N that is free. NAME is the student's, or else the problem's.
pub(super) fn save(entry: &mut Entry<'_>) -> anyhow::Result<()> {
    let request = entry.request;
    let test = entry.example().map(|example| &example.test);
    let folder = request.options.save.as_deref().filter(|_| test.is_some() || request.is_class);
    let Some(folder) = folder else { return Ok(()) };
    let name = if request.is_class {
        file_name(entry.hand_in, &entry.path)
    } else {
        request.app.name.into()
    };
    let cannot_save = || localized_error!(NOTHING_SAVED, name = report::path(folder));
    fs::create_dir_all(folder).with_context(cannot_save)?;
    for number in 1.. {
        let [input, answers, feedback] =
            EXTENSIONS.map(|extension| folder.join(format!("{name}-{number}.{extension}")));
        if [&input, &answers, &feedback].iter().any(|path| path.symlink_metadata().is_ok()) {
            continue;
        }
        let mut files = Vec::new();
        if let Some(test) = test {
            files.push((input.clone(), test.input.clone().into()));
            files.push((answers, test.expected().into()));
        }
        if request.is_class {
            files.push((feedback, report_for(entry, test.map(|_| input.as_path()))?));
        }
        match create_all(&files) {
            // Another process has taken the name just now.
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            created => created.with_context(cannot_save)?,
        }
        entry.saved = test.map(|_| input);
        break;
    }
    Ok(())
}

/// A student's feedback. It never shows the seed, or any file outside their hand-in.
fn report_for(entry: &Entry<'_>, input: Option<&Path>) -> anyhow::Result<Vec<u8>> {
    let (request, lang, student) = (entry.request, entry.request.lang, entry.hand_in);
    let own_path = student.class.as_ref().and_then(|class| entry.path.strip_prefix(class).ok());
    let name = report::path(own_path.unwrap_or(&entry.path));
    let mut report = format!("{name}\n{}\n", text::headline(entry, Screen::FILE)).into_bytes();
    let (files, mut next_steps) = (&student.contents.files, Vec::new());
    if let Some(Source { place, .. }) = files.iter().find(|file| file.path == entry.path) {
        // A single source is built without its neighbours, so a project must be given as a folder.
        let is_alone =
            student.contents.sources().count() == 1 && (!place.contains('/') || files.len() == 1);
        let target = if is_alone { place.rsplit('/').next().unwrap_or_default() } else { "FOLDER" };
        let judge = [request.app.name, "judge"].map(OsString::from);
        let with = |options: &[_]| repeat::join(&[&judge, options, &[target.into()]].concat());
        let retry = input.and_then(Path::file_name).map(|it| with(&["--input".into(), it.into()]));
        next_steps.extend(retry.map(|command| say!(lang, TO_RETRY, command)));
        let marking = [repeat::limits(request.options), vec!["--score".into()]].concat();
        next_steps.push(match entry.subtasks().is_empty() {
            true => say!(lang, TO_RUN_ALL, command = with(&[])),
            false => say!(lang, TO_MARK, command = with(&marking)),
        });
        next_steps.extend((!is_alone).then(|| say!(lang, WHICH_FOLDER)));
    }
    text::write_details(&mut report, Screen::FILE, entry, &next_steps)?;
    Ok(report)
}

/// A file name made from `path`, such as `class-kim-main-cpp`. A long path is cut down to the
/// student's name and the source's name.
fn file_name(hand_in: &HandIn, path: &Path) -> String {
    let end = |text: &str, length| {
        text[text.char_indices().rev().nth(length).map_or(0, |(index, _)| index)..].to_owned()
    };
    let whole = report::path(path);
    let text = if whole.chars().count() <= NAME_LENGTH || hand_in.class.is_none() {
        end(&whole, NAME_LENGTH)
    } else {
        let name = hand_in.name.char_indices().take_while(|&(index, _)| index < HAND_IN_BYTES);
        let own = path.file_name().filter(|&own| *own != *hand_in.name).unwrap_or_default();
        let own = end(&escape_control(own.as_encoded_bytes()), 15);
        format!("{} {own}", name.map(|(_, c)| c).join(""))
    };
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).join("-")
}

/// Writes all these new files, or none.
fn create_all(files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
    let mut created = Vec::new();
    let written = files.iter().try_for_each(|(path, bytes)| {
        let mut file = File::create_new(path)?;
        created.push(path);
        file.write_all(bytes)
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
        assert!(create_all(&paths.clone().map(|path| (path, vec![1]))).is_err());
        assert!(!paths[0].exists());
        assert_eq!(fs::read_to_string(&paths[1]).unwrap(), "theirs");
    }

    #[test]
    fn a_long_path_keeps_its_students_name() {
        let path = "class/김철수_2024001_assignsubmission_file/src/main/java/jailbreak/Main.java";
        let (name, class) = ("김철수_2024001".into(), Some("class".into()));
        let student = HandIn { name, class, ..HandIn::default() };
        assert_eq!(file_name(&student, path.as_ref()), "김철수_2024001-Main-java");
    }
}
