//! Lines to numbers and rows.
//!
//! Every read first tries the bytes ahead as a clean line. Only when that fails does it take the
//! slow path, which forgives what it can and explains the rest, so clean input pays for neither.

mod audit;
mod clean;
mod frame;
mod numbers;
mod rows;
mod tokens;

use std::io::Read;

pub use numbers::Field;
pub use rows::{Legend, Sighting};

use crate::lines::Lines;
use crate::{Error, ErrorKind, Note, Place};
use audit::Audit;
use frame::Frame;
use tokens::Token;

/// The most bytes in a line of numbers, and the most that a row may spend on stray blanks.
const LINE_LIMIT: usize = 1 << 20;

/// Reads the parts of a case for a [`Format`](crate::Format).
#[derive(Debug)]
pub struct Scanner<R> {
    lines: Lines<R>,
    /// What the format's rows are made of.
    symbols: &'static str,
    /// The cells in a row of the latest grid.
    width: usize,
    frame: Frame,
    /// A line skipped above the data whose numbers may be the header, until a header is read.
    pub(crate) possible_header: Option<Place>,
    /// Whether the whole input is there already, so that reading ahead never waits.
    pub(crate) is_stored: bool,
    /// The current line has been looked at, but not used.
    is_line_unused: bool,
    /// Numbers of the current line that belong to the next part of a header, last first.
    unread_numbers: Vec<Token>,
    audit: Option<Audit>,
    notes: Vec<Note>,
}

impl<R: Read> Scanner<R> {
    pub(crate) fn new(reader: R, symbols: &'static str) -> Self {
        Self {
            lines: Lines::new(reader),
            symbols,
            width: 0,
            frame: Frame::None,
            possible_header: None,
            is_stored: false,
            is_line_unused: false,
            unread_numbers: Vec::new(),
            audit: None,
            notes: Vec::new(),
        }
    }

    /// Whether the next line may be taken straight from the bytes ahead.
    #[inline]
    fn can_take_fast_path(&self) -> bool {
        !self.is_line_unused
            && self.unread_numbers.is_empty()
            && self.audit.is_none()
            && self.frame == Frame::None
    }

    /// Whether no data is left: only blanks, or the end of a fence or a comment, or the output.
    ///
    /// # Errors
    ///
    /// If the reader fails, a size limit is passed, or a line of a comment lacks its marker.
    #[inline]
    pub fn is_at_end(&mut self) -> Result<bool, Error> {
        if self.can_take_fast_path() && self.lines.ahead().first().is_some_and(u8::is_ascii_digit) {
            return Ok(false);
        }
        if !self.unread_numbers.is_empty() {
            return Ok(false);
        }
        self.is_line_unused = self.next_line(LINE_LIMIT)?;
        Ok(!self.is_line_unused || self.ends_data_early()?)
    }

    /// Fails unless no data is left.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::TrailingData`] with `hint` if there is more, or whatever stops it from looking.
    pub fn expect_end(&mut self, hint: Option<String>) -> Result<(), Error> {
        if self.unread_numbers.is_empty() && self.skip_epilogue()? {
            return Ok(());
        }
        let start = self.unread_numbers.last().map_or(0, |token| token.span.start);
        let error =
            Error::new(ErrorKind::TrailingData, "expected the end of the input, found more data")
                .at(self.lines.place(start..usize::MAX));
        Err(match hint {
            Some(hint) => error.with_hint(hint),
            None => error,
        })
    }

    fn unexpected_end(&self, expected: &str) -> Error {
        Error::new(ErrorKind::UnexpectedEnd, format!("expected {expected}, but the input ends"))
            .at(self.lines.place_of_end())
            .with_hint("the input may be cut short, or a count may be too high")
    }

    /// Accepts that something is missing after the current line, with a note or, if strict, a breach.
    pub fn forgive(&mut self, message: &str) {
        self.notes.push(Note(message.into()));
        self.breach(|scanner| {
            Error::new(ErrorKind::UnexpectedEnd, message).at(scanner.lines.place_of_end())
        });
    }

    pub(crate) fn notes(&self) -> &[Note] {
        &self.notes
    }
}
