//! Files and folders, on the disk or within ZIP files.
//!
//! A ZIP is unpacked only in memory, one file at a time, so the names in it can do no harm.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use encoding_rs::EUC_KR;
use itertools::Itertools;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};
use unicode_normalization::UnicodeNormalization;

use crate::commands::report;
use crate::judge::run::has_extension;
use crate::translation::{Translated, catalogue, escape_control, translated};

/// This allows an export, a student's ZIP inside it, and one more ZIP inside that.
const MOST_NESTED_ZIPS: usize = 3;
const ZIP_LIMIT_MB: u64 = 1024;
/// Tools make these folders, and no source in them is a student's.
const GENERATED: [&str; 4] = ["__MACOSX", "CMakeFiles", "node_modules", "site-packages"];
/// A folder with one of these files is a virtual environment or a build cache.
pub(super) const MARKERS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];
/// The folders to skip beside one of the `MARKERS`. Others may hold the student's sources.
const MARKED: [&str; 9] =
    ["bin", "debug", "include", "lib", "lib64", "library", "release", "scripts", "share"];

#[derive(Clone)]
pub(super) struct Node {
    /// The name in Unicode NFC. macOS stores Korean names in NFD, but sources import them in NFC.
    pub name: String,
    /// Within a ZIP, the ZIP's path and then the path inside it.
    pub path: PathBuf,
    zips_around: usize,
    kind: Storage,
}

#[derive(Clone)]
enum Storage {
    OnDisk,
    ZippedFile(Member),
    /// Each member with its path from this folder.
    ZippedFolder(Vec<(String, Member)>),
}

#[derive(Clone)]
struct Member {
    zip: Rc<ZipSliceArchive<Vec<u8>>>,
    entry: ZipArchiveEntryWayfinder,
    is_stored: bool,
    is_encrypted: bool,
    is_link: bool,
}

impl Node {
    pub fn on_disk(path: PathBuf) -> Self {
        let name = report::path_as_text(path.file_name().map_or(&path, Path::new)).nfc().collect();
        Self { name, path, zips_around: 0, kind: Storage::OnDisk }
    }

    /// Its name, safe to print.
    pub fn shown(&self) -> String {
        escape_control(&self.name)
    }

    pub fn is_folder(&self) -> bool {
        match self.kind {
            Storage::OnDisk => self.path.is_dir(),
            _ => matches!(self.kind, Storage::ZippedFolder(_)),
        }
    }

    pub fn is_zip(&self) -> bool {
        has_extension(&self.path, &["zip"]) && !self.is_folder()
    }

    pub fn is_link(&self) -> bool {
        match &self.kind {
            Storage::ZippedFile(member) => member.is_link,
            kind => matches!(kind, Storage::OnDisk) && self.path.is_symlink(),
        }
    }

    /// A file's size in bytes. A ZIP entry that unpacks to more than this counts as damaged.
    pub fn size(&self) -> u64 {
        match &self.kind {
            Storage::ZippedFile(member) => member.entry.uncompressed_size_hint(),
            _ => fs::metadata(&self.path).map_or(0, |data| data.len()),
        }
    }

    pub fn read(&self) -> Result<Vec<u8>, Translated> {
        let file = self.shown();
        match &self.kind {
            Storage::ZippedFile(member) if member.is_encrypted => {
                Err(translated!(ZIP_PASSWORD, file))
            }
            Storage::ZippedFile(member) => {
                member.unpack().ok_or_else(|| translated!(ZIP_DAMAGED, file))
            }
            // Reading a named pipe might never end.
            _ if self.path.exists() && !self.path.is_file() => {
                Err(translated!(IRREGULAR_FILE, file))
            }
            _ => fs::read(&self.path).map_err(|error| translated!(UNREADABLE, file, error)),
        }
    }

    /// The entries of a folder or a ZIP in order of name, without hidden or generated ones.
    pub fn children(&self) -> Result<Vec<Self>, Translated> {
        let mut all = match &self.kind {
            Storage::ZippedFolder(_)
                if matches!(&self.name[..], ".." | "") || self.name.ends_with(':') =>
            {
                return Err(translated!(ZIP_LEADS_OUT));
            }
            Storage::ZippedFolder(members) => self.top_level(members, self.zips_around),
            _ if self.is_zip() => self.top_level(&self.members()?, self.zips_around + 1),
            _ => fs::read_dir(&self.path)
                .and_then(|entries| entries.map_ok(|entry| Self::on_disk(entry.path())).collect())
                .map_err(|error| translated!(UNREADABLE, file = self.shown(), error))?,
        };
        let has_marker = all.iter().any(|node| MARKERS.contains(&&node.name[..]));
        all.retain(|Self { name, .. }| {
            let is_marked = has_marker && MARKED.contains(&&name.to_lowercase()[..]);
            (name == ".." || !name.starts_with('.'))
                && !GENERATED.contains(&&name[..])
                && !is_marked
        });
        all.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(all)
    }

    fn members(&self) -> Result<Vec<(String, Member)>, Translated> {
        let file = self.shown();
        if self.zips_around >= MOST_NESTED_ZIPS {
            return Err(translated!(ZIP_TOO_DEEP, file, most = MOST_NESTED_ZIPS));
        } else if self.size() > ZIP_LIMIT_MB << 20 {
            return Err(translated!(LARGE_FILE, file, limit = ZIP_LIMIT_MB));
        }
        let damaged = |_| translated!(ZIP_DAMAGED, file);
        let zip = Rc::new(ZipArchive::from_slice(self.read()?).map_err(damaged)?);
        let members = zip.entries().map_ok(|record| {
            let member = Member {
                zip: Rc::clone(&zip),
                entry: record.wayfinder(),
                is_stored: record.compression_method() == CompressionMethod::STORE,
                is_encrypted: record.flags().is_encrypted(),
                is_link: record.mode().is_symlink(),
            };
            (decode_name(record.file_path().as_bytes()).replace('\\', "/"), member)
        });
        members.try_collect().map_err(damaged)
    }

    /// Turns a ZIP's flat list of `members` into the files and folders at its top level.
    fn top_level(&self, members: &[(String, Member)], zips_around: usize) -> Vec<Self> {
        let node = |name: &str, kind| Self {
            name: name.nfc().collect(),
            path: self.path.join(name),
            zips_around,
            kind,
        };
        let members = members.iter().map(|(path, it)| (path.trim_start_matches("./"), it.clone()));
        // An empty path is the entry of the folder itself.
        let files = members.clone().filter(|(path, _)| !path.is_empty() && !path.contains('/'));
        let deeper = members.filter_map(|(path, member)| {
            let (folder, rest) = path.split_once('/')?;
            Some((folder, (rest.trim_start_matches('/').into(), member)))
        });
        let folders = deeper.into_group_map().into_iter();
        let folders = folders.map(|(name, all)| node(name, Storage::ZippedFolder(all)));
        files.map(|(name, member)| node(name, Storage::ZippedFile(member))).chain(folders).collect()
    }
}

impl Member {
    /// Decompresses the member. Returns `None` if it is damaged, or neither stored nor deflated.
    fn unpack(&self) -> Option<Vec<u8>> {
        let (entry, size) =
            (self.zip.get_entry(self.entry).ok()?, self.entry.uncompressed_size_hint());
        let bytes = match self.is_stored {
            true => entry.data().to_vec(),
            false => decompress_to_vec_with_limit(entry.data(), size as usize + 1).ok()?,
        };
        (bytes.len() as u64 == size && rawzip::crc32(&bytes) == entry.claim_verifier().crc)
            .then_some(bytes)
    }
}

/// Korean Windows writes names in CP949. Any other bytes become escapes, so that no two names merge.
fn decode_name(bytes: &[u8]) -> String {
    let korean = || EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    let text = str::from_utf8(bytes).ok().map(Into::into).or_else(korean);
    text.map_or_else(|| escape_control(bytes).replace("\\x", "%"), String::from)
}
