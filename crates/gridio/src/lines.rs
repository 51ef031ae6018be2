//! A window that slides over the input, a line at a time.

use std::io::Read;
use std::ops::Range;

use crate::bytes::Bytes;
use crate::{Error, ErrorKind, OutOfMemory, Place};

/// Small inputs touch few pages; the window doubles while reads fill it.
const FIRST_WINDOW: usize = 4 << 10;
/// Large enough to make reads cheap, small enough to stay in cache. A longer line widens it.
const USUAL_WINDOW: usize = 32 << 10;

/// The furthest look-ahead, in bytes. It fits a problem's statement, or a contest's map.
pub(crate) const LOOKAHEAD: usize = 64 << 10;

#[derive(Debug)]
pub(crate) struct Lines<R> {
    pub bytes: Bytes<R>,
    window: Vec<u8>,
    /// The current line, without its ending.
    line: Range<usize>,
    /// What follows the current line's ending.
    unread: Range<usize>,
    number: u64,
    exhausted: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            bytes: Bytes::new(reader),
            window: vec![0; FIRST_WINDOW],
            line: 0..0,
            unread: 0..0,
            number: 0,
            exhausted: false,
        }
    }

    /// The bytes after the current line that are already in memory.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        &self.window[self.unread.clone()]
    }

    /// Makes the first `len` bytes ahead the current line. An ending of `ending` bytes follows.
    #[inline]
    pub fn accept(&mut self, len: usize, ending: usize) {
        self.line = self.unread.start..self.unread.start + len;
        self.unread.start = self.line.end + ending;
        self.number += 1;
    }

    /// Moves to the next line, which may have `limit` bytes. At the end it stays, and says `false`.
    pub fn advance(&mut self, limit: usize) -> Result<bool, Error> {
        let mut searched = 0;
        loop {
            let ahead = self.ahead();
            let len = memchr::memchr2(b'\n', b'\r', &ahead[searched..])
                .map_or(ahead.len(), |found| searched + found);
            if len > limit {
                self.accept(len, 0);
                let message = format!("the line is over the limit of {limit} bytes");
                return Err(Error::new(ErrorKind::TooLarge, message).at(self.place(0..0)));
            }
            let ending = match (&ahead[len..], self.exhausted) {
                ([], true) if len == 0 => return Ok(false),
                ([], true) => 0,
                // Half of a CRLF may be yet to come.
                ([] | [b'\r'], false) => {
                    searched = len;
                    self.refill()?;
                    continue;
                }
                ([b'\r', b'\n', ..], _) => 2,
                _ => 1,
            };
            self.accept(len, ending);
            return Ok(true);
        }
    }

    /// Reads until `len` bytes are ahead, or the input ends.
    pub fn look_ahead(&mut self, len: usize) -> Result<&[u8], Error> {
        while self.unread.len() < len && !self.exhausted {
            self.refill()?;
        }
        Ok(self.ahead())
    }

    /// Calls `look` on each line within the next [`LOOKAHEAD`] bytes, and returns its first result. A
    /// CRLF also yields an empty line. The current line does not change.
    pub fn find_ahead<T>(
        &mut self,
        mut look: impl FnMut(&[u8]) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let (mut start, mut searched) = (0, 0);
        while start < LOOKAHEAD {
            let ahead = self.ahead();
            let ahead = &ahead[..ahead.len().min(2 * LOOKAHEAD)];
            if let Some(found) = memchr::memchr2(b'\n', b'\r', &ahead[searched..]) {
                if let Some(found) = look(&ahead[start..searched + found]) {
                    return Ok(Some(found));
                }
                start = searched + found + 1;
                searched = start;
            } else if self.exhausted || ahead.len() == 2 * LOOKAHEAD {
                return Ok(look(&ahead[start..]));
            } else {
                searched = ahead.len();
                self.refill()?;
            }
        }
        Ok(None)
    }

    fn refill(&mut self) -> Result<(), Error> {
        let len = self.window.len();
        if self.unread.end == len {
            // Keep the current line, because an error about a missing next line points at it.
            let shift = self.line.start;
            self.window.copy_within(shift.., 0);
            self.line = 0..self.line.end - shift;
            self.unread = self.unread.start - shift..len - shift;
            // If little was freed the line is long, and growing by a quarter keeps copying linear.
            if len < USUAL_WINDOW || shift < len / 4 {
                let more = len.min(USUAL_WINDOW).max(len / 4);
                self.window.try_reserve(more).map_err(OutOfMemory::from)?;
                self.window.resize(len + more, 0);
            }
        }
        match self.bytes.read(&mut self.window[self.unread.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.unread.end += count,
            Err(error) if error.kind() == ErrorKind::Io => return Err(error),
            Err(error) => return Err(error.at(self.place_of_end())),
        }
        Ok(())
    }

    /// The current line, without its ending.
    #[inline]
    pub fn current(&self) -> &[u8] {
        &self.window[self.line.clone()]
    }

    /// How the current line ends: LF, CRLF, CR or nothing.
    pub fn ending(&self) -> &[u8] {
        &self.window[self.line.end..self.unread.start]
    }

    /// Takes the current line to end after `len` bytes.
    pub fn truncate(&mut self, len: usize) {
        self.line.end = self.line.start + len;
    }

    /// Turns `span` of the current line into blanks, so that what follows keeps its column.
    pub fn erase(&mut self, span: Range<usize>) {
        self.window[self.line.clone()][span].fill(b' ');
    }

    /// The current line's number, from 1.
    pub fn number(&self) -> u64 {
        self.number.max(1)
    }

    pub fn place(&self, span: Range<usize>) -> Place {
        Place::new(self.number(), self.current(), span)
    }

    pub fn place_of_line(&self) -> Place {
        self.place(0..self.line.len())
    }

    pub fn place_of_end(&self) -> Place {
        self.place(self.line.len()..self.line.len())
    }
}
