//! Where output goes. A file is replaced whole, or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, bail};
use tempfile::TempPath;

use super::report;
use crate::view::text::Screen;

/// A pipe's usual capacity, so that a route of millions of cells takes few writes.
const BUFFER_BYTES: usize = 64 << 10;

pub(crate) struct Destination {
    writer: BufWriter<Box<dyn Write>>,
    /// The draft that is being written, and the file that it will replace.
    replacement: Option<(TempPath, PathBuf)>,
    pub screen: Screen,
}

impl Destination {
    pub fn stdout() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let is_coloured = is_terminal && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let size = terminal_size::terminal_size().filter(|_| is_terminal);
        let writer: Box<dyn Write> =
            if is_coloured { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        let columns = size.map_or(Screen::PLAIN.columns, |(width, _)| width.0.into());
        Self { screen: Screen { columns, is_coloured }, ..Self::plain(writer, None) }
    }

    pub fn open(path: Option<&Path>, input: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path else { return Ok(Self::stdout()) };
        // Following links first means that a link stays one.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if input.is_some_and(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
            bail!("{} is the input, and would be overwritten", report::path(path));
        }
        Self::file(target).with_context(|| format!("cannot write {}", report::path(path)))
    }

    fn file(target: PathBuf) -> io::Result<Self> {
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe cannot be replaced.
            return Ok(Self::plain(Box::new(File::options().write(true).open(target)?), None));
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        folder.map(fs::metadata).transpose()?;
        let draft = tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path));
        // The library's message would name the draft, which means nothing to the user.
        let (file, draft) = draft.map_err(|error| error.kind())?.into_parts();
        existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))?;
        Ok(Self::plain(Box::new(file), Some((draft, target))))
    }

    fn plain(writer: Box<dyn Write>, replacement: Option<(TempPath, PathBuf)>) -> Self {
        let writer = BufWriter::with_capacity(BUFFER_BYTES, writer);
        Self { writer, replacement, screen: Screen::PLAIN }
    }

    /// Puts the file in place. Without this, the draft is deleted.
    pub fn commit(self) -> io::Result<()> {
        drop(self.writer.into_inner()?);
        self.replacement.map_or(Ok(()), |(draft, target)| Ok(draft.persist(target)?))
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_changes_only_on_commit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        fs::write(&path, "old").unwrap();
        for (commits, expected) in [(false, "old"), (true, "new")] {
            let mut out = Destination::open(Some(&path), None).unwrap();
            out.write_all(b"new").and_then(|()| out.flush()).unwrap();
            if commits {
                out.commit().unwrap()
            } else {
                drop(out)
            }
            assert_eq!(fs::read_to_string(&path).unwrap(), expected);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
        assert!(Destination::open(Some(&path), Some(&path)).is_err());
    }
}
