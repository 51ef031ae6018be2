//! Where an explanation goes. A file is replaced whole, or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, bail};
use tempfile::TempPath;

use crate::report;

/// The width to draw in where there is no terminal to ask.
const USUAL_COLUMNS: usize = 120;

pub(crate) struct Destination {
    writer: BufWriter<Box<dyn Write>>,
    /// The draft that is being written, and the file that it will replace.
    replacement: Option<(TempPath, PathBuf)>,
    pub is_coloured: bool,
    pub columns: usize,
}

impl Destination {
    pub fn stdout() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let is_coloured = is_terminal && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let size = terminal_size::terminal_size().filter(|_| is_terminal);
        let writer: Box<dyn Write> =
            if is_coloured { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        let columns = size.map_or(USUAL_COLUMNS, |(width, _)| width.0.into());
        Self { is_coloured, columns, ..Self::plain(writer, None) }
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

    pub fn plain(writer: Box<dyn Write>, replacement: Option<(TempPath, PathBuf)>) -> Self {
        let writer = BufWriter::with_capacity(1 << 16, writer);
        Self { writer, replacement, is_coloured: false, columns: USUAL_COLUMNS }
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
