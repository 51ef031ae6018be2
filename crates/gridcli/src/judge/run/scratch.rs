//! The judge's temporary files. Trouble with them is the machine's, and never the program's.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;

use tempfile::TempDir;

use crate::words::{en, harmless, ko, trouble};

/// The variable that chooses the temporary folder.
const VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
/// More files, of a megabyte each, than any of the compilers needs for a contest's program.
const FILES_FOR_A_BUILD: usize = 16;

pub(super) fn folder() -> anyhow::Result<TempDir> {
    // The library's message would name a folder that was never made.
    tempfile::tempdir().map_err(|error| cannot_write(error.kind().into()))
}

/// A file with no name that holds `bytes`, ready to be read.
pub(super) fn file(bytes: &[u8]) -> anyhow::Result<File> {
    let file = tempfile::tempfile().map_err(|error| error.kind().into());
    file.and_then(|file| filled(file, bytes)).map_err(cannot_write)
}

#[cfg(unix)]
pub(super) fn named_file(bytes: &[u8]) -> anyhow::Result<tempfile::NamedTempFile> {
    let (file, path) = tempfile::NamedTempFile::new()
        .map_err(|error| cannot_write(error.kind().into()))?
        .into_parts();
    Ok(tempfile::NamedTempFile::from_parts(filled(file, bytes).map_err(cannot_write)?, path))
}

fn filled(mut file: File, bytes: &[u8]) -> io::Result<File> {
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}

/// Writes `path`, within a temporary `folder`.
pub(super) fn write(folder: &Path, path: &str, bytes: &[u8]) -> anyhow::Result<()> {
    let path = folder.join(path);
    let made = fs::create_dir_all(path.parent().unwrap_or(folder));
    made.and_then(|()| fs::write(path, bytes)).map_err(cannot_write)
}

/// Fails if a compiler could have run out of room. It cleans up after itself, so what is free now is
/// what it had.
pub(super) fn check_room_to_build() -> anyhow::Result<()> {
    let (folder, megabyte) = (folder()?, vec![1; 1 << 20]);
    (0..FILES_FOR_A_BUILD).try_for_each(|name| write(folder.path(), &name.to_string(), &megabyte))
}

fn cannot_write(cause: io::Error) -> anyhow::Error {
    trouble!(CANNOT_WRITE_TEMPORARY, variable = VARIABLE, folder = shown_folder(), cause)
}

pub(super) fn cannot_run(cause: &io::Error) -> anyhow::Error {
    trouble!(CANNOT_RUN_TEMPORARY, variable = VARIABLE, folder = shown_folder(), cause)
}

fn shown_folder() -> String {
    harmless(std::env::temp_dir().as_os_str().as_encoded_bytes())
}
