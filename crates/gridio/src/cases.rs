//! An input as a sequence of cases.

use std::io::Read;
use std::iter::FusedIterator;

use crate::lines::LOOKAHEAD;
use crate::{Error, ErrorKind, Note, Opening, Place, Scanner, bytes};

/// How one problem's input is laid out. The value holds whatever must be known between cases.
pub trait Format: Default {
    /// One case, checked.
    type Case;

    /// The symbols of a grid's rows, if there are any. A line of these is never a title.
    const SYMBOLS: &'static str = "";

    /// Reads the next case, or says that there are no more. [`Cases`] then checks that nothing
    /// follows.
    ///
    /// # Errors
    ///
    /// Whatever the scanner reports, or the rule of the problem that the case breaks.
    fn next_case(&mut self, scanner: &mut Scanner<impl Read>) -> Result<Option<Self::Case>, Error>;

    /// Why data may follow the last case: the hint for [`ErrorKind::TrailingData`].
    fn trailing_data_hint(&self) -> Option<String> {
        None
    }

    /// A better hint for an input whose first case cannot be read, such as whose input it is.
    fn diagnose(_opening: &Opening) -> Option<&'static str> {
        None
    }
}

/// Reads cases one at a time, so that memory follows the largest case and not the input.
///
/// It buffers for itself. After an error it yields nothing more. See the [crate] for an example.
#[derive(Debug)]
pub struct Cases<F, R> {
    format: F,
    scanner: Scanner<R>,
    cases: usize,
    finished: bool,
    /// The input's length in bytes, or 0 if that is not known.
    len: u64,
}

impl<F: Format, R: Read> Cases<F, R> {
    /// Reads input as people bring it: any line ending, UTF-16, stray blanks, a title and so on.
    pub fn new(reader: R) -> Self {
        let scanner = Scanner::new(reader, F::SYMBOLS);
        Self { format: F::default(), scanner, cases: 0, finished: false, len: 0 }
    }

    /// Reads the same input as [`Cases::new`], and lists in [`Cases::breaches`] what a contest
    /// would not allow.
    pub fn strict(reader: R) -> Self {
        let mut cases = Self::new(reader);
        cases.scanner.make_strict();
        cases
    }

    /// Gives the input's length in `bytes`. Call it before reading, and only for a file or a slice. An
    /// input over 1 GiB is then refused at once. The reader may also look further ahead, which on a
    /// pipe would delay an answer.
    pub fn set_len(&mut self, bytes: u64) {
        self.len = bytes;
        self.scanner.is_stored = true;
    }

    /// Warnings so far about input that was accepted, such as a skipped title.
    pub fn notes(&self) -> &[Note] {
        self.scanner.notes()
    }

    /// For a [strict](Cases::strict) reader, what broke the contest's limits or layout so far:
    /// the first hundred, with each fault of layout given only where it first occurs.
    pub fn breaches(&self) -> &[Error] {
        self.scanner.breaches()
    }

    #[inline]
    fn read(&mut self) -> Result<Option<F::Case>, Error> {
        let case = self.format.next_case(&mut self.scanner)?;
        if case.is_none() {
            self.scanner.expect_end(self.format.trailing_data_hint())?;
        }
        Ok(case)
    }

    fn read_first(&mut self) -> Result<Option<F::Case>, Error> {
        bytes::check_len(self.len)?;
        let opening = self.scanner.skip_preamble()?;
        let skipped = self.scanner.possible_header.as_ref().map(Place::line);
        self.read().map_err(|error| match (error.place(), F::diagnose(&opening), skipped) {
            (_, Some(hint), _) if error.kind() != ErrorKind::Io => error.with_hint(hint),
            // If a skipped title held the header's numbers, the error comes within a few lines of it.
            (Some(place), _, Some(line)) if (line + 1..=line + 4).contains(&place.line()) => error
                .with_hint(format!(
                    "line {line} was skipped as a title: if its numbers are data, take the words off that line"
                )),
            _ => error,
        })
    }

    /// If data follows the end, checks whether it is an answer, a second input or text, and hints
    /// so.
    #[cold]
    fn name_surplus(&mut self, error: Error) -> Error {
        if error.kind() != ErrorKind::TrailingData {
            return error;
        }
        match self.scanner.name_surplus(self.cases.max(1), starts_an_input::<F>) {
            Some(hint) => error.with_hint(hint),
            None => error,
        }
    }
}

/// Every case of a whole input. Internal: it may change in any release.
#[doc(hidden)]
pub fn parse_all<F: Format>(text: &[u8]) -> Result<Vec<F::Case>, Error> {
    let mut cases = Cases::<F, _>::new(text);
    cases.set_len(text.len() as u64);
    cases.collect()
}

/// The case of a whole input, which must have exactly one. Internal, like [`parse_all`].
#[doc(hidden)]
pub fn parse_one<F: Format>(text: &[u8]) -> Result<F::Case, Error> {
    let mut cases = parse_all::<F>(text)?;
    if let count @ 2.. = cases.len() {
        let message = format!("a map is one case, but the input has {count}");
        return Err(Error::new(ErrorKind::TrailingData, message));
    }
    cases.pop().ok_or_else(|| Error::new(ErrorKind::UnexpectedEnd, "the input has no case"))
}

/// Whether `text` starts with a case. It may be only the start of a longer input.
fn starts_an_input<F: Format>(text: &[u8]) -> bool {
    let mut scanner = Scanner::new(text, F::SYMBOLS);
    let first = scanner.skip_preamble().and_then(|_| F::default().next_case(&mut scanner));
    match first {
        Ok(case) => case.is_some(),
        Err(error) if error.kind() == ErrorKind::TrailingData => true,
        Err(_) => text.len() > LOOKAHEAD && scanner.is_at_end().unwrap_or(false),
    }
}

impl<F: Format, R: Read> Iterator for Cases<F, R> {
    type Item = Result<F::Case, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let case = if self.cases > 0 { self.read() } else { self.read_first() };
        let case = case.map_err(|error| self.name_surplus(error));
        self.cases += 1;
        self.finished = !matches!(case, Ok(Some(_)));
        case.transpose()
    }
}

impl<F: Format, R: Read> FusedIterator for Cases<F, R> {}
