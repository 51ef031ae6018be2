//! The files of one hand-in that may be built, and what stands in the way of the others.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use crate::judge::run::{Language, OwnFile};
use crate::words::{Lang, en, harmless, ko, say};

/// BOJ takes half a megabyte.
const SOURCE_LIMIT_MB: u64 = 2;
/// The most that a hand-in's sources may have together, and the most that there may be.
const HAND_IN_LIMIT_MB: u64 = 32;
const MOST_SOURCES: usize = 1000;
/// The most files and folders of any kind that are looked at.
const MOST_ENTRIES: usize = 50_000;
/// `alz` and `egg` are ALZip's, which is common in Korea.
const ARCHIVE_EXTENSIONS: [&str; 10] =
    ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "alz", "egg"];
/// Tools make these folders, and no source in them is a student's.
const GENERATED: [&str; 4] = ["__MACOSX", "CMakeFiles", "node_modules", "site-packages"];
/// A virtual environment or a cache has one of these.
const MARKERS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];
/// The folders beside a marker that are the tool's. A student's own may lie there too.
const MARKED: [&str; 9] =
    ["bin", "debug", "include", "lib", "lib64", "library", "release", "scripts", "share"];

#[derive(Default)]
pub(super) struct Contents {
    /// The sources, and the files that they may need.
    pub files: Vec<OwnFile>,
    /// Only where the user named it.
    pub executable: Option<PathBuf>,
    /// If there is no program, the first says why.
    pub obstacles: Vec<Obstacle>,
}

/// Why a hand-in, or a file in it, is not judged.
#[derive(Clone)]
pub(super) enum Obstacle {
    Link(PathBuf),
    LargeSource(PathBuf),
    LargeHandIn,
    Unreadable(String),
    Archive(PathBuf),
    Misnamed(PathBuf),
    OnlyOthers(PathBuf),
    Empty,
    LoopingLink,
}

impl Obstacle {
    /// Why, and what to do.
    pub fn reason(&self, lang: Lang) -> String {
        let shown = |name: Option<&OsStr>| harmless(name.unwrap_or_default().as_encoded_bytes());
        match self {
            Self::Link(path) => say!(lang, LINK_LEADS_OUT, file = shown(path.file_name())),
            Self::LargeSource(path) => {
                say!(lang, LARGE_SOURCE, file = shown(path.file_name()), limit = SOURCE_LIMIT_MB)
            }
            Self::LargeHandIn => say!(
                lang,
                LARGE_HAND_IN,
                limit = HAND_IN_LIMIT_MB,
                sources = MOST_SOURCES,
                files = MOST_ENTRIES
            ),
            Self::Unreadable(error) => say!(lang, UNREADABLE, error),
            Self::Archive(path) => say!(lang, ARCHIVE, file = shown(path.file_name())),
            Self::Misnamed(path) => {
                say!(lang, MISNAMED, file = shown(path.file_name()), name = shown(path.file_stem()))
            }
            Self::OnlyOthers(path) => say!(lang, NO_SOURCE, file = shown(path.file_name())),
            Self::Empty => say!(lang, EMPTY_HAND_IN),
            Self::LoopingLink => say!(lang, LOOPING_LINK),
        }
    }

    /// For a file that is no source, but is an attempt to hand one in.
    pub fn of_name(path: &Path) -> Option<Self> {
        let has_extension =
            |known: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known));
        if ARCHIVE_EXTENSIONS.iter().any(has_extension) {
            Some(Self::Archive(path.into()))
        } else {
            Language::of_source(&path.with_extension("")).map(|_| Self::Misnamed(path.into()))
        }
    }
}

/// Whether a tool made `path`, or it is hidden.
pub(super) fn is_generated(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
        || GENERATED.map(OsStr::new).contains(&name)
        || (MARKED.iter().any(|known| name.eq_ignore_ascii_case(known))
            && path.parent().is_some_and(is_toolchains))
}

pub(super) fn is_toolchains(folder: &Path) -> bool {
    MARKERS.iter().any(|marker| folder.join(marker).exists())
}

impl Contents {
    pub fn only(obstacle: Obstacle) -> Self {
        Self { obstacles: vec![obstacle], ..Self::default() }
    }

    /// Whatever else is amiss with it is found by trying it.
    pub fn of_named(file: OwnFile) -> Self {
        match fs::metadata(&file.path).is_ok_and(|data| data.len() > SOURCE_LIMIT_MB << 20) {
            true => Self::only(Obstacle::LargeSource(file.path)),
            false => Self { files: vec![file], ..Self::default() },
        }
    }

    pub fn of_folder(folder: &Path) -> Self {
        let real_folder = fs::canonicalize(folder).unwrap_or_default();
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let entries = walk.filter_entry(|entry| !is_generated(entry.path())).take(MOST_ENTRIES + 1);
        let (entries, errors): (Vec<_>, Vec<_>) = entries.partition_result();
        if entries.len() > MOST_ENTRIES {
            return Self::only(Obstacle::LargeHandIn);
        }
        // A folder that a link leads to within the hand-in is walked anyway.
        let is_inside =
            |path: &Path| fs::canonicalize(path).is_ok_and(|it| it.starts_with(&real_folder));
        let files = entries.into_iter().map(walkdir::DirEntry::into_path);
        let files = files.filter(|path| !path.is_dir() || !is_inside(path)).map(|path| {
            let place =
                path.strip_prefix(folder).unwrap_or(&path).iter().map(OsStr::display).join("/");
            OwnFile { path, place }
        });
        let mut contents = Self::sorted_out(files.collect(), &is_inside);
        if let Some(error) = errors.iter().find_map(walkdir::Error::io_error) {
            contents.obstacles.insert(0, Obstacle::Unreadable(error.to_string()));
        }
        contents
    }

    /// Of files that lie among other people's, so that any link among them leads out.
    pub fn of_files(files: Vec<OwnFile>) -> Self {
        Self::sorted_out(files, &|_| false)
    }

    fn sorted_out(all: Vec<OwnFile>, is_inside: &dyn Fn(&Path) -> bool) -> Self {
        let (mut files, mut obstacles, mut bytes) = (Vec::new(), Vec::new(), 0);
        let fallback =
            all.first().map_or(Obstacle::Empty, |it| Obstacle::OnlyOthers(it.place.clone().into()));
        let mut misnamed = None;
        for file in all {
            let place = PathBuf::from(&file.place);
            let size = fs::metadata(&file.path).map_or(0, |data| data.len());
            if file.path.is_symlink() && !is_inside(&file.path) {
                obstacles.push(Obstacle::Link(place));
            } else if !Language::is_used_by_any(&place) {
                match Obstacle::of_name(&place) {
                    // The student may have meant this one to be marked.
                    Some(archive @ Obstacle::Archive(_)) => obstacles.push(archive),
                    other => misnamed = misnamed.or(other),
                }
            } else if size <= SOURCE_LIMIT_MB << 20 {
                bytes += size;
                files.push(file);
            } else if Language::of_source(&place).is_some() {
                obstacles.push(Obstacle::LargeSource(place));
            }
        }
        if files.len() > MOST_SOURCES || bytes > HAND_IN_LIMIT_MB << 20 {
            return Self::only(Obstacle::LargeHandIn);
        }
        if files.iter().all(|file| Language::of_source(file.place.as_ref()).is_none()) {
            files.clear();
            obstacles.push(misnamed.unwrap_or(fallback));
        }
        Self { files, executable: None, obstacles }
    }

    /// The files that a row may name.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        let sources =
            self.files.iter().filter(|it| Language::of_source(it.place.as_ref()).is_some());
        sources.map(|file| file.path.as_path()).chain(self.executable.as_deref())
    }
}
