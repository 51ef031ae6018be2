//! Writing all of a package as a new ZIP file, or none of it.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path};

use miniz_oxide::deflate::compress_to_vec;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use super::folder;
use super::layout::File;

/// Any fixed date would do. This is the earliest that a ZIP file can hold: 1 January 1980.
const UNIX_TIME: i64 = 315_532_800;
/// Higher levels take several times as long on maps, for a file that is little smaller.
const COMPRESSION_LEVEL: u8 = 2;

/// Fails if `path` cannot become a new file.
pub(super) fn check_is_unused(path: &Path) -> io::Result<()> {
    if path.is_dir() || path.to_string_lossy().ends_with(path::is_separator) {
        Err(io::Error::other("this format needs the name of a new .zip file, not of a folder"))
    } else if path.symlink_metadata().is_ok() {
        Err(io::Error::other("it exists, and is never replaced"))
    } else {
        Ok(())
    }
}

/// Makes a ZIP in memory. The same files always give the same bytes.
pub(super) fn pack(files: &[File]) -> anyhow::Result<Vec<u8>> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for File { path, bytes } in files {
        let entry = zip.new_file(path.as_str()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, _) = entry
            .last_modified(UtcDateTime::from_unix(UNIX_TIME))
            .unix_permissions(0o644)
            .start()?;
        entry.write_all(&compress_to_vec(bytes, COMPRESSION_LEVEL))?;
        entry.finish(DataDescriptorOutput::new(rawzip::crc32(bytes), bytes.len() as u64))?;
    }
    Ok(zip.finish()?)
}

/// Writes a temporary file and then renames it, so that `path` never holds a partial ZIP.
pub(super) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let parent = path.parent().unwrap_or(path);
    folder::with_folder(parent, || {
        // By default only the owner can read a temporary file, and errors would show its random name.
        let draft = tempfile::Builder::new().make_in(parent, |path| fs::File::create_new(path));
        let mut draft = draft.map_err(|error| error.kind())?;
        draft.as_file_mut().write_all(bytes)?;
        draft.persist_noclobber(path).map(drop).map_err(io::Error::from)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_appears_meanwhile_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/jail.zip");
        create(&path, b"first").unwrap();
        assert_eq!(create(&path, b"second").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 1);
    }
}
