//! Exit codes, and errors and notes on standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::judge::run;
use crate::translation::{Lang, catalogue, say};

pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
const ASIDE: Style = AnsiColor::Cyan.on_default().bold();

/// The exit code. If several inputs or programs give different ones, the highest is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Success = 0,
    Rejected = 1,
    Trouble = 2,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

/// An error in an input, with the input's name.
#[derive(Debug)]
pub(crate) struct InputError {
    pub name: String,
    pub error: gridio::Error,
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(Lang::of_errors(), BAD_INPUT, error = Located(&self.name, &self.error)))
    }
}

impl std::error::Error for InputError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.error.source()
    }
}

/// Shows an error in the input of this name, with its line and a mark under the fault.
pub(crate) struct Located<'a>(pub &'a str, pub &'a gridio::Error);

impl Display for Located<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(name, error) = self;
        let Some(place) = error.place() else {
            return write!(f, "{name}: {}", error.message());
        };
        let line = place.line().to_string();
        let excerpt = place.excerpt();
        let span = place.span();
        let margin = " ".repeat(line.len());
        let indent = " ".repeat(excerpt[..span.start].width());
        let mark = "^".repeat(excerpt[span].width().max(1));
        writeln!(f, "{name}:{line}:{}: {}", place.column(), error.message())?;
        writeln!(f, " {ASIDE}{line} |{ASIDE:#} {excerpt}")?;
        write!(f, " {ASIDE}{margin} |{ASIDE:#} {indent}{BAD}{mark}{BAD:#}")?;
        error.hint().map_or(Ok(()), |hint| write!(f, "\n{ASIDE}hint:{ASIDE:#} {hint}"))
    }
}

pub(crate) fn error(error: &impl Display) {
    // If standard error is closed, there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {error:#}");
}

/// Prints why a command failed, unless the cause is a closed pipe or Ctrl-C.
pub(crate) fn failure(cause: &anyhow::Error) -> Status {
    if is_closed_pipe(cause) {
        Status::Success
    } else if run::is_interrupted() {
        Status::Interrupted
    } else {
        error(cause);
        Status::Trouble
    }
}

pub(crate) fn note(note: impl Display) {
    let _ = writeln!(anstream::stderr(), "{ASIDE}note:{ASIDE:#} {note}");
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Ignores a closed pipe, so that `judge … | head` still exits with the verdict's code.
pub(crate) fn unless_pipe_closed(written: anyhow::Result<()>) -> anyhow::Result<()> {
    written.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

/// A path that is safe to print.
pub(crate) fn path(path: &Path) -> String {
    crate::translation::escape_control(path.as_os_str().as_encoded_bytes())
}

/// A path for JSON. Bytes that are not Unicode are escaped, so different paths stay different.
pub(crate) fn path_as_text(original: &Path) -> String {
    original.to_str().map_or_else(|| path(original), String::from)
}
