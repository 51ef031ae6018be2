//! An input as a sequence of cases.

use std::io::{self, Read};
use std::iter::FusedIterator;

use crate::lines::Lines;
use crate::{Error, ErrorKind, Note, Opening, Scanner};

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
    started: bool,
    finished: bool,
}

impl<F: Format, R: Read> Cases<F, R> {
    /// Reads input as people bring it: any line ending, UTF-16, stray blanks, a title and so on.
    pub fn new(reader: R) -> Self {
        let scanner = Scanner::new(Lines::new(reader));
        Self { format: F::default(), scanner, started: false, finished: false }
    }

    /// Reads the same input as [`Cases::new`], and lists in [`Cases::breaches`] what a contest
    /// would not allow.
    pub fn strict(reader: R) -> Self {
        let mut cases = Self::new(reader);
        cases.scanner.make_strict();
        cases
    }

    /// What was forgiven so far that the user should hear of.
    pub fn notes(&self) -> &[Note] {
        self.scanner.notes()
    }

    /// For a [strict](Cases::strict) reader, what broke the contest's limits or layout so far:
    /// the first hundred, with each fault of layout given only where it first occurs.
    pub fn breaches(&self) -> &[Error] {
        self.scanner.breaches()
    }

    /// Always says that no cases can be handed over unread. It is kept so that callers still build.
    #[doc(hidden)]
    pub fn split_off(
        &mut self,
        _measure: impl FnOnce(&[u8]) -> usize,
    ) -> Result<Option<Cases<F, io::Empty>>, Error> {
        Ok(None)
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
        let opening = self.scanner.skip_preamble(F::SYMBOLS)?;
        self.read().map_err(|error| match F::diagnose(&opening) {
            Some(hint) if error.kind() != ErrorKind::Io => error.with_hint(hint),
            _ => error,
        })
    }
}

impl<F: Format, R: Read> Iterator for Cases<F, R> {
    type Item = Result<F::Case, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let case = if self.started { self.read() } else { self.read_first() };
        self.started = true;
        self.finished = !matches!(case, Ok(Some(_)));
        case.transpose()
    }
}

impl<F: Format, R: Read> FusedIterator for Cases<F, R> {}
