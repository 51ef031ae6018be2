//! What went wrong in an input, and where.

use std::ops::Range;
use std::{fmt, io};

use crate::OutOfMemory;
use crate::text::{characters, printable};

/// An error in reading input: what is wrong and, if known, where it is and a hint at why.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    place: Option<Place>,
    hint: Option<String>,
    source: Option<io::Error>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader failed.
    Io,
    /// The input is empty or cut off.
    UnexpectedEnd,
    /// A line holds too few or too many numbers or cells, or is spaced wrongly.
    Layout,
    /// Something is not a whole number, or not a known cell.
    Syntax,
    /// A number is outside its range.
    OutOfRange,
    /// A case reads well but breaks the problem's rules.
    Contradiction,
    /// Data follows the end.
    TrailingData,
    /// The input, a line or a map is over a size limit.
    TooLarge,
    /// The system refused the memory for a map.
    OutOfMemory,
}

impl Error {
    /// An error with no place or hint yet.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl ToString) -> Self {
        let message = message.to_string();
        Self(Box::new(Details { kind, message, place: None, hint: None, source: None }))
    }

    /// Sets the place.
    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Sets the likely reason, in place of any other.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What was expected and what was found. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where the fault is. A failed read has no place.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The likely reason, where that is clear.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(self.message())?;
        self.hint().map_or(Ok(()), |hint| write!(f, " ({hint})"))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_ref().map(|source| source as _)
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, "cannot read the input");
        error.0.source = Some(source);
        error
    }
}

impl From<OutOfMemory> for Error {
    fn from(cause: OutOfMemory) -> Self {
        Self::new(ErrorKind::OutOfMemory, cause)
    }
}

/// A stretch of one input line, with enough of the line to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: u64,
    column: usize,
    excerpt: String,
    span: Range<usize>,
}

impl Place {
    /// Characters shown on either side of a fault's start.
    const CONTEXT: usize = 40;

    /// The bytes `span` of `text`, which is line number `line`.
    #[cold]
    pub(crate) fn new(line: u64, text: &[u8], span: Range<usize>) -> Self {
        let start = span.start.min(text.len());
        let column = characters(&text[..start]).count();
        let offset_of = |column| characters(text).nth(column).map_or(text.len(), |(at, _)| at);
        let first = offset_of(column.saturating_sub(Self::CONTEXT)).min(start);
        let last = offset_of(column + Self::CONTEXT).max(start);
        let end = span.end.clamp(start, last);

        let mut excerpt = String::from(if first > 0 { "…" } else { "" });
        excerpt += &printable(&text[first..start]);
        let shown_start = excerpt.len();
        excerpt += &printable(&text[start..end]);
        let span = shown_start..excerpt.len();
        excerpt += &printable(&text[end..last]);
        excerpt += if last < text.len() { "…" } else { "" };
        Self { line, column: column + 1, excerpt, span }
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The line itself, clipped and safe to print.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }

    /// The bytes of [`Place::excerpt`] that are at fault. Empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// A warning about input that was accepted anyway, such as a skipped title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(pub(crate) String);

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
