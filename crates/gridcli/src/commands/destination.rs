//! Where output goes. A file is replaced whole, or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{self, Component, Path, PathBuf, Prefix};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, ensure};
use same_file::Handle;

use super::report;
use crate::judge::run;
use crate::translation::{catalogue, localized_error};
use crate::view::text::Screen;

/// A pipe's usual capacity, so that a route of millions of cells takes few writes.
const BUFFER_BYTES: usize = 64 << 10;
/// Paths that mean standard output. They are never opened, because opening `/dev/stdout` fails when
/// it is a socket.
const STDOUT_NAMES: [&str; 2] = ["-", "/dev/stdout"];
/// A longer chain of symbolic links is treated as a loop. Linux has the same limit.
const MAX_LINKS: usize = 40;

pub(crate) struct Destination {
    writer: BufWriter<Box<dyn Write>>,
    replacement: Option<Replacement>,
    pub screen: Screen,
}

/// Output that is to take the place of the file `target`.
struct Replacement {
    /// The output so far. This file has no name, so the system removes it however the process ends.
    draft: File,
    target: PathBuf,
}

impl Destination {
    pub fn stdout() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let is_coloured = is_terminal && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let size = terminal_size::terminal_size().filter(|_| is_terminal);
        let writer: Box<dyn Write> =
            if is_coloured { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        let columns = size.map_or(Screen::FILE.columns, |(width, _)| width.0.into());
        Self { screen: Screen { columns, is_coloured }, ..Self::to_file(writer, None) }
    }

    /// No `path`, or `-`, means standard output.
    pub fn open(path: Option<&Path>, input: Option<&Handle>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|path| !STDOUT_NAMES.map(Path::new).contains(path)) else {
            return Ok(Self::stdout());
        };
        // Opening a named pipe would wait for a writer.
        if let Some(existing) = path.is_file().then(|| Handle::from_path(path).ok()).flatten() {
            let name = report::path(path);
            ensure!(input != Some(&existing), localized_error!(WOULD_OVERWRITE_INPUT, name));
            // The shell has already opened this file for us, perhaps to append, so write through
            // that.
            if Handle::stdout().is_ok_and(|stdout| stdout == existing) {
                return Ok(Self::stdout());
            } else if Handle::stderr().is_ok_and(|stderr| stderr == existing) {
                return Ok(Self::to_file(Box::new(io::stderr()), None));
            }
        }
        Self::file(path).with_context(|| localized_error!(CANNOT_WRITE, name = report::path(path)))
    }

    fn file(path: &Path) -> io::Result<Self> {
        if is_windows_device(path) {
            return Ok(Self::to_file(Box::new(File::options().write(true).open(path)?), None));
        }
        let existing = fs::metadata(path).ok();
        let is_replaceable = existing.as_ref().is_none_or(fs::Metadata::is_file);
        let Some(target) = follow_links(path)?.filter(|_| is_replaceable) else {
            return Ok(Self::to_file(Box::new(File::options().append(true).open(path)?), None));
        };
        if existing.is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // A path that ends in a separator names a folder too.
        let is_folder = target.as_os_str().to_string_lossy().ends_with(path::is_separator);
        if is_folder || !folder_of(&target).try_exists()? {
            return Err(io::Error::new(io::ErrorKind::NotFound, localized_error!(NO_SUCH_FOLDER)));
        }
        // Drop the library's message. It names the temporary file, which means nothing to the user.
        let draft = tempfile::tempfile_in(folder_of(&target)).map_err(|error| error.kind())?;
        Ok(Self::to_file(Box::new(draft.try_clone()?), Some(Replacement { draft, target })))
    }

    fn to_file(writer: Box<dyn Write>, replacement: Option<Replacement>) -> Self {
        let writer = BufWriter::with_capacity(BUFFER_BYTES, writer);
        Self { writer, replacement, screen: Screen::FILE }
    }

    /// Puts the new file in place. If this is never called, the old file stays as it was.
    pub fn commit(mut self) -> anyhow::Result<()> {
        self.writer.flush().with_context(|| localized_error!(CANNOT_WRITE_OUTPUT))?;
        let Some(replacement) = self.replacement else { return Ok(()) };
        let name = report::path(&replacement.target);
        replacement.make().with_context(|| localized_error!(CANNOT_WRITE, name))
    }
}

impl Replacement {
    fn make(self) -> anyhow::Result<()> {
        let Self { mut draft, target } = self;
        // Renaming needs a file with a name, so the draft is copied to one. Ctrl-C is caught from
        // here on, or it would leave that copy behind.
        run::catch_interruptions()?;
        let copy =
            tempfile::Builder::new().make_in(folder_of(&target), |path| File::create_new(path));
        let (mut copy, name) = copy.map_err(|error| io::Error::from(error.kind()))?.into_parts();
        if let Ok(existing) = fs::metadata(&target) {
            copy.set_permissions(existing.permissions())?;
        }
        draft.rewind()?;
        io::copy(&mut draft, &mut copy)?;
        drop(copy);
        ensure!(!run::is_interrupted(), "interrupted");
        Ok(name.persist(target).map_err(io::Error::from)?)
    }
}

/// Follows symbolic links to the file that is to be replaced, so that a link stays a link. Returns
/// `None` for an open descriptor such as `/dev/fd/3`, which must be appended to instead.
///
/// [`fs::canonicalize`] would fail on a link to a missing file, and would hide the descriptor.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        let folder = fs::canonicalize(folder_of(&path)).unwrap_or_default();
        if folder == Path::new("/dev/fd") || folder.starts_with("/proc") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other(localized_error!(LINKS_IN_A_CIRCLE)))
}

/// Detects `NUL` and `CON` by their path, since their metadata looks like a missing file's.
fn is_windows_device(path: &Path) -> bool {
    path::absolute(path).is_ok_and(|path| match path.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
