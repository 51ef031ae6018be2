//! The judge's temporary files. Trouble with them is the machine's, and never the program's.

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Stdio;
use std::{env, fs};

use tempfile::{NamedTempFile, TempDir};

use crate::translation::{catalogue, escape_control, localized_error};

/// The variable that chooses the temporary folder.
const VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
/// A build needs fewer than this many files of one megabyte.
const FILES_FOR_A_BUILD: usize = 16;

/// The most that a build or a run may keep in its folder.
pub(crate) const FOLDER_LIMIT_MB: u64 = 256;

/// A temporary folder, which is removed whatever modes a program has given the folders in it.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub fn new() -> anyhow::Result<Self> {
        // The library's message would name a folder that was never made.
        tempfile::tempdir().map(Self).map_err(|error| cannot_write(error.kind().into()))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes the file at `path` within it.
    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
        let path = self.path().join(path);
        let made = fs::create_dir_all(path.parent().unwrap_or(self.path()));
        made.and_then(|()| fs::write(path, bytes)).map_err(cannot_write)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Try the quick way first, since most folders are empty.
        if fs::remove_dir(self.path()).is_ok() {
            self.0.disable_cleanup(true);
        } else {
            unlock_and_measure(self.path());
        }
    }
}

pub(super) fn is_full(folder: &Path, other_bytes: u64) -> bool {
    other_bytes.saturating_add(unlock_and_measure(folder)) >= FOLDER_LIMIT_MB << 20
}

/// Returns the total size of `path`. It first restores each folder's permissions, because the common
/// slip `mkdir("debug", 755)` makes a folder that cannot be listed. A sandboxed program cannot create
/// symbolic links, so this cannot be redirected to another folder.
fn unlock_and_measure(path: &Path) -> u64 {
    let measured = path.symlink_metadata().and_then(|data| {
        // Even an empty file takes a block of the disk.
        let own = data.len().max(4096);
        if !data.is_dir() {
            return Ok(own);
        }
        #[cfg(unix)]
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        let entries = fs::read_dir(path)?.flatten();
        Ok(entries.map(|entry| unlock_and_measure(&entry.path())).fold(own, u64::saturating_add))
    });
    // Anything that cannot be measured, such as an overlong path, counts as over the limit.
    measured
        .unwrap_or_else(|error| if error.kind() == io::ErrorKind::NotFound { 0 } else { u64::MAX })
}

/// A file that holds `bytes`, ready to be read.
pub(super) fn file(bytes: &[u8]) -> anyhow::Result<NamedTempFile> {
    let mut file = NamedTempFile::new().map_err(|error| cannot_write(error.kind().into()))?;
    let handle = file.as_file_mut();
    handle.write_all(bytes).and_then(|()| handle.rewind()).map_err(cannot_write)?;
    Ok(file)
}

/// Standard input as a file, as most judges give it. Unlike a pipe, writing it can never block.
pub(super) fn input_file(input: &str) -> anyhow::Result<Stdio> {
    Ok(file(input.as_bytes())?.into_file().into())
}

/// Fails if the temporary folder is nearly full, which could explain a failed build.
pub(super) fn check_room_to_build() -> anyhow::Result<()> {
    let (folder, megabyte) = (Folder::new()?, vec![1; 1 << 20]);
    (0..FILES_FOR_A_BUILD).try_for_each(|name| folder.write(&name.to_string(), &megabyte))
}

fn shown_folder() -> String {
    escape_control(env::temp_dir().as_os_str().as_encoded_bytes())
}

fn cannot_write(cause: io::Error) -> anyhow::Error {
    localized_error!(CANNOT_WRITE_TEMPORARY, variable = VARIABLE, folder = shown_folder(), cause)
}

pub(super) fn cannot_run(cause: &io::Error) -> anyhow::Error {
    localized_error!(CANNOT_RUN_TEMPORARY, variable = VARIABLE, folder = shown_folder(), cause)
}
