//! The programs that the `SOURCE` arguments stand for, and the hand-ins that hold none.
//!
//! A hand-in is each folder directly inside one that is given, and each source, archive or misnamed
//! source that lies directly in it. Each gets at least one row, and no two are built together.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::commands::report;
use crate::judge::run::{Language, SourceSet, group_into_programs};
use crate::words::{Lang, counted, en, harmless, ko, say};

/// How many of the files that were passed over are named.
const NAMED_FILES: usize = 5;
/// `alz` and `egg` are ALZip's, which is common in Korea.
const ARCHIVE_EXTENSIONS: [&str; 11] =
    ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "jar", "alz", "egg"];
/// Tools make these folders, and no source in them is a student's.
const GENERATED: [&str; 5] = ["__MACOSX", "CMakeFiles", "node_modules", "site-packages", "venv"];

/// What one row is about.
pub(super) struct Candidate {
    /// The file or folder that the row names.
    pub path: PathBuf,
    pub content: Result<SourceSet, NoSource>,
    /// The hand-in that it is, or is in.
    pub hand_in: Option<PathBuf>,
}

/// Why a hand-in cannot be judged. Each path is a file in it.
#[derive(Clone)]
pub(super) enum NoSource {
    Archive(PathBuf),
    Misnamed(PathBuf),
    OnlyOthers(PathBuf),
    Empty,
    LoopingLink,
    Unreadable(String),
}

impl NoSource {
    /// Why, and what to do.
    pub fn reason(&self, lang: Lang) -> String {
        let shown = |name: Option<&OsStr>| harmless(name.unwrap_or_default().as_encoded_bytes());
        match self {
            Self::Archive(path) => say!(lang, ARCHIVE, file = shown(path.file_name())),
            Self::Misnamed(path) => {
                say!(lang, MISNAMED, file = shown(path.file_name()), name = shown(path.file_stem()))
            }
            Self::OnlyOthers(path) => say!(lang, NO_SOURCE, file = shown(path.file_name())),
            Self::Empty => say!(lang, EMPTY_HAND_IN),
            Self::LoopingLink => say!(lang, LOOPING_LINK),
            Self::Unreadable(error) => say!(lang, UNREADABLE, error),
        }
    }

    /// `None` for a file that is no attempt to hand in a source.
    fn of_file(path: &Path) -> Option<Self> {
        let has_extension =
            |known: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known));
        if ARCHIVE_EXTENSIONS.iter().any(has_extension) {
            Some(Self::Archive(path.into()))
        } else {
            Language::of_source(&path.with_extension("")).map(|_| Self::Misnamed(path.into()))
        }
    }
}

impl Candidate {
    pub fn of_argument(path: &Path) -> Self {
        Self { path: path.into(), content: Ok(SourceSet::alone(path.into())), hand_in: None }
    }
}

/// Those in `class`, in the order of their names.
pub(super) fn list(class: &Path) -> io::Result<Vec<Candidate>> {
    let real_class = fs::canonicalize(class)?;
    let paths: Vec<_> = fs::read_dir(class)?.map_ok(|entry| entry.path()).try_collect()?;
    let (mut candidates, mut loose) = (Vec::new(), Vec::new());
    for path in paths.into_iter().filter(|path| is_students(path)).sorted() {
        let programs = match fs::canonicalize(&path) {
            _ if !path.is_dir() && Language::of_source(&path).is_some() => {
                Ok(vec![SourceSet::alone(path.clone())])
            }
            Err(error) => Err(NoSource::Unreadable(error.to_string())),
            Ok(real) if real_class.starts_with(&real) => Err(NoSource::LoopingLink),
            Ok(real) if real.is_dir() => programs_in(&path, &real_class),
            Ok(_) => match NoSource::of_file(&path) {
                Some(reason) => Err(reason),
                None => {
                    loose.push(path);
                    continue;
                }
            },
        };
        let candidate =
            |shown, content| Candidate { path: shown, content, hand_in: Some(path.clone()) };
        match programs {
            Ok(sets) => {
                candidates.extend(sets.into_iter().map(|set| candidate(set.main.clone(), Ok(set))))
            }
            Err(reason) => candidates.push(candidate(path.clone(), Err(reason))),
        }
    }
    if let Ok(Some(only)) = candidates.iter().map(|found| &found.hand_in).all_equal_value()
        && fs::read_dir(only)
            .is_ok_and(|inside| inside.flatten().filter(|entry| entry.path().is_dir()).count() > 1)
    {
        let only = report::path(only);
        report::note(format_args!(
            "{only} is the only hand-in: if it holds the class, judge that folder"
        ));
    }
    if !loose.is_empty() {
        let names = loose.iter().take(NAMED_FILES).map(|path| report::path(path)).join(", ");
        let more = if loose.len() > NAMED_FILES { ", …" } else { "" };
        let count = counted(loose.len(), "file");
        report::note(format_args!("passed over {count} in no known language: {names}{more}"));
    }
    Ok(candidates)
}

fn is_students(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    !name.as_encoded_bytes().starts_with(b".") && !GENERATED.map(OsStr::new).contains(&name)
}

fn programs_in(hand_in: &Path, real_class: &Path) -> Result<Vec<SourceSet>, NoSource> {
    // A link into the class, or to a folder around it, would bring in the other students' files.
    let leads_to_class = |entry: &DirEntry| {
        let real = (entry.path_is_symlink() && entry.file_type().is_dir())
            .then(|| fs::canonicalize(entry.path()));
        matches!(real, Some(Ok(real)) if real.starts_with(real_class) || real_class.starts_with(&real))
    };
    let is_own = |entry: &DirEntry| {
        entry.depth() == 0 || (is_students(entry.path()) && !leads_to_class(entry))
    };
    let walk = WalkDir::new(hand_in)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_own);
    let (entries, errors): (Vec<_>, Vec<_>) = walk.partition_result();
    let files =
        entries.into_iter().filter(|entry| !entry.file_type().is_dir()).map(DirEntry::into_path);
    // A source that cannot be opened gets a row that says so.
    let broken = errors
        .iter()
        .filter_map(walkdir::Error::path)
        .filter(|path| is_students(path) && Language::of_source(path).is_some());
    let files = files.chain(broken.map(PathBuf::from)).collect_vec();
    let programs = group_into_programs(&files);
    if !programs.is_empty() {
        // The student may have meant this one to be marked.
        let is_archive =
            |path: &&PathBuf| matches!(NoSource::of_file(path), Some(NoSource::Archive(_)));
        if let Some(archive) = files.iter().find(is_archive) {
            report::note(format_args!("passed over the archive {}", report::path(archive)));
        }
        return Ok(programs);
    }
    let unreadable = || {
        Some(NoSource::Unreadable(errors.iter().find_map(walkdir::Error::io_error)?.to_string()))
    };
    let others = || files.first().cloned().map(NoSource::OnlyOthers);
    Err(files
        .iter()
        .find_map(|path| NoSource::of_file(path))
        .or_else(unreadable)
        .or_else(others)
        .unwrap_or(NoSource::Empty))
}
