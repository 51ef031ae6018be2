//! Collects the source files of one hand-in, and the reasons why other files cannot be judged.

use std::fs;
use std::path::{Path, PathBuf};

use super::tree::Node;
use crate::judge::run::{Language, Source, decode, has_extension};
use crate::translation::{Translated, catalogue, escape_control, translated};

/// The largest source file. BOJ itself accepts only 0.5 MB.
const SOURCE_LIMIT_MB: u64 = 2;
/// The total size of one hand-in's sources, and their number.
const HAND_IN_LIMIT_MB: u64 = 32;
const MOST_SOURCES: usize = 1000;
/// The most files and folders of any kind that are looked at.
const MOST_ENTRIES: usize = 50_000;
/// The total size of the ZIP files in one hand-in.
const ZIPS_LIMIT_MB: u64 = 256;
/// Archives that the judge cannot read. `alz` and `egg` come from ALZip, which is common in Korea.
const ARCHIVE_EXTENSIONS: [&str; 9] = ["7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "alz", "egg"];

#[derive(Default)]
pub(in crate::commands::judge) struct Contents {
    /// The sources, and the files that they may need.
    pub files: Vec<Source>,
    /// Set only if the user named an executable file on the command line.
    pub executable: Option<PathBuf>,
    /// Why files were not judged, and what to do. If there is no program, the first says why.
    pub obstacles: Vec<Translated>,
    /// Set if this machine cannot read one of the sources, so that no mark would be fair.
    pub read_error: Option<Translated>,
}

pub(super) fn is_source(name: &str) -> bool {
    Language::of_source(name.as_ref()).is_some()
}

/// The name that a misnamed source should have: `main.cpp` for `main.cpp.txt`.
fn meant_name(name: &str) -> Option<&str> {
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| is_source(stem))
}

/// Whether a file is a source, an archive, or a misnamed source such as `main.cpp.txt`.
pub(super) fn is_work(node: &Node) -> bool {
    node.is_zip()
        || is_source(&node.name)
        || has_extension(&node.name, &ARCHIVE_EXTENSIONS)
        || meant_name(&node.name).is_some()
}

fn is_too_large(node: &Node) -> bool {
    node.size() > SOURCE_LIMIT_MB << 20
}

pub(super) fn read(node: &Node) -> Result<String, Translated> {
    if is_too_large(node) {
        return Err(translated!(LARGE_FILE, file = node.shown(), limit = SOURCE_LIMIT_MB));
    }
    Ok(decode(&node.read()?))
}

impl Contents {
    pub fn only(obstacle: Translated) -> Self {
        Self { obstacles: vec![obstacle], ..Self::default() }
    }

    /// Walks these files and folders, each given with its path in the hand-in. A link is followed
    /// only if it leads to a file under `own_folder`.
    pub(super) fn gather(mut pending: Vec<(String, Node)>, own_folder: Option<&Path>) -> Self {
        let own_folder = own_folder.and_then(|folder| fs::canonicalize(folder).ok());
        let is_inside = |node: &Node| {
            let real = fs::canonicalize(&node.path).ok().zip(own_folder.as_ref());
            real.is_some_and(|(real, folder)| real.starts_with(folder))
        };
        let (mut contents, mut others) = (Self::default(), Vec::new());
        let (mut entries, mut source_bytes, mut zip_bytes) = (0, 0, 0_u64);
        pending.reverse();
        while let Some((place, node)) = pending.pop() {
            let (name, size) = (place.rsplit('/').next().unwrap_or_default(), node.size());
            let file = escape_control(name);
            let is_needed = Language::is_used_by_any(&place) && !is_too_large(&node);
            entries += 1;
            source_bytes += if is_needed { size } else { 0 };
            zip_bytes = zip_bytes.saturating_add(if node.is_zip() { size } else { 0 });
            if entries > MOST_ENTRIES
                || contents.files.len() + usize::from(is_needed) > MOST_SOURCES
                || source_bytes > HAND_IN_LIMIT_MB << 20
                || zip_bytes > ZIPS_LIMIT_MB << 20
            {
                let (limit, zips) = (HAND_IN_LIMIT_MB, ZIPS_LIMIT_MB);
                let (sources, files) = (MOST_SOURCES, MOST_ENTRIES);
                return Self::only(translated!(LARGE_HAND_IN, limit, sources, files, zips));
            }
            // Skip links that lead out. Skip links to folders too, since the walk reaches those
            // directly.
            if node.is_link() && !place.is_empty() && (!is_inside(&node) || node.is_folder()) {
                let obstacle = translated!(LINK_LEADS_OUT, file);
                contents.obstacles.extend((!is_inside(&node)).then_some(obstacle));
            } else if node.is_folder() || node.is_zip() {
                // Drop `.zip` from the folder's name, since Python cannot import through a dot.
                let folder = format!("{}/", place.trim_end_matches(".zip"));
                let within = |child: Node| {
                    (format!("{}{}", folder.trim_start_matches('/'), child.name), child)
                };
                match node.children() {
                    Ok(children) => pending.extend(children.into_iter().rev().map(within)),
                    Err(obstacle) => contents.obstacles.push(obstacle),
                }
            } else if is_needed || is_source(name) {
                contents.add(place, &node);
            } else if has_extension(name, &ARCHIVE_EXTENSIONS) {
                contents.obstacles.push(translated!(ARCHIVE, file));
            } else {
                others.push(file);
            }
        }
        if contents.sources().next().is_none() {
            others.extend(contents.files.drain(..).map(|file| escape_control(&file.place)));
            let misnamed = others.iter().find_map(|file| Some((file, meant_name(file)?)));
            contents.obstacles.push(match (misnamed, others.first()) {
                (Some((file, name)), _) => translated!(MISNAMED, file, name),
                (None, Some(file)) => translated!(NO_SOURCE, file),
                (None, None) => translated!(EMPTY_HAND_IN),
            });
        }
        contents
    }

    /// Reads `node` as the file at `place`, or notes why it cannot be read.
    pub(super) fn add(&mut self, mut place: String, node: &Node) {
        if self.files.iter().any(|earlier| earlier.place == place) {
            place = format!("{}/{place}", self.files.len());
        }
        // This path is used inside the build folder, so remove anything that could lead out of it.
        let place = place.replace(['\\', ':'], "_").replace("../", "_/");
        match read(node) {
            Ok(text) => self.files.push(Source { path: node.path.clone(), place, text }),
            Err(error) if node.path.exists() && is_source(&place) && !is_too_large(node) => {
                self.read_error = Some(error);
            }
            Err(obstacle) => self.obstacles.push(obstacle),
        }
    }

    /// The sources and the executable: the files that the `program` column may show.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        let sources = self.files.iter().filter(|file| is_source(&file.place));
        sources.map(|file| file.path.as_path()).chain(self.executable.as_deref())
    }
}
