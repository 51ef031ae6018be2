//! What surrounds the data. [`line_kind`] tells what a line is, and the rest what to do about it.
//!
//! | Where | Allowed |
//! |---|---|
//! | [`above`] | Markup and a few titles, or any text that ends in a heading like `Sample Input` |
//! | Beside | Blank lines, and a comment's [`Marker`] before each line |
//! | [`below`] | A closer, markup, and anything from a heading like `Sample Output` on |

mod above;
mod below;
mod line_kind;

use std::io::Read;

use super::{LINE_LIMIT, Scanner};
use crate::{Error, ErrorKind};
pub(super) use line_kind::starts_with_digit;
use line_kind::{Marker, is_blank, unmarked};

/// The most lines to skip above or below the data, so that endless markup is refused quickly.
const MAX_SKIPPED_LINES: usize = 1000;
/// The most consecutive blank bytes, for the same reason.
const MAX_BLANK_BYTES: usize = 4 << 20;

const NOTHING_AROUND: &str = "nothing but the data is allowed: no title, fence, comment or output";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Frame {
    /// Each line is data as it stands.
    None,
    /// Every line must start with this marker. If it were optional, the typo `*2 3` would read as
    /// `2 3`.
    Marked(Marker),
    /// Inside `/* */`, where lines may or may not start with a star. A star is also a map cell, so rows
    /// are assumed to have the comment's star only if the lines of numbers above them do.
    Starred { has_star: bool },
    /// No more data may follow.
    Closed,
    /// At the heading of the output. Nothing more is read.
    Stopped,
}

impl<R: Read> Scanner<R> {
    /// Moves to the next line of data, which may have `limit` bytes, or says that there is none.
    pub(super) fn next_line(&mut self, limit: usize) -> Result<bool, Error> {
        if std::mem::take(&mut self.is_line_unused) {
            return Ok(true);
        }
        let mut blank_bytes = 0;
        while !matches!(self.frame, Frame::Closed | Frame::Stopped) && self.lines.advance(limit)? {
            self.audit_line_ending();
            blank_bytes += self.lines.current().len() + 1;
            if self.frame != Frame::None || line_kind::may_have_closer(self.lines.current()) {
                self.strip_comment_marks()?;
            }
            if !is_blank(self.lines.current()) {
                return Ok(true);
            }
            self.pass_blank_line(blank_bytes)?;
        }
        Ok(false)
    }

    /// Moves to the next line that is not blank, and leaves it as it is.
    fn next_whole_line(&mut self) -> Result<bool, Error> {
        let mut blank_bytes = 0;
        while self.lines.advance(LINE_LIMIT)? {
            self.audit_line_ending();
            if !is_blank(self.lines.current()) {
                return Ok(true);
            }
            blank_bytes += self.lines.current().len() + 1;
            self.pass_blank_line(blank_bytes)?;
        }
        Ok(false)
    }

    fn pass_blank_line(&mut self, blank_bytes: usize) -> Result<(), Error> {
        if self.frame == Frame::None {
            self.breach_layout("blank lines are not allowed", 0..0);
        }
        if blank_bytes > MAX_BLANK_BYTES {
            let message = "expected data or the end, found over 4 MiB of blank lines";
            return Err(Error::new(ErrorKind::TooLarge, message).at(self.lines.place(0..0)));
        }
        Ok(())
    }

    /// Takes the closer and the marker off the current line.
    fn strip_comment_marks(&mut self) -> Result<(), Error> {
        let frame = self.frame;
        if let Some(len) = line_kind::before_closer(self.lines.current()).map(<[u8]>::len) {
            self.report_non_data(len);
            self.lines.truncate(len);
            self.frame = Frame::Closed;
        }
        if frame == Frame::None { Ok(()) } else { self.erase_marker(frame) }
    }

    /// Records a breach for the text that is not data, from byte `start` of the current line.
    fn report_non_data(&mut self, start: usize) {
        let is_ctrl_z = self.lines.current().get(start) == Some(&b'\x1a');
        let rule = if is_ctrl_z { "Ctrl-Z is not allowed" } else { NOTHING_AROUND };
        self.breach_layout(rule, start..usize::MAX);
    }

    fn erase_marker(&mut self, frame: Frame) -> Result<(), Error> {
        let line = self.lines.current();
        match (frame, Marker::of(line)) {
            (Frame::Marked(wanted), Some((found, span))) if found == wanted => {
                self.lines.erase(span);
            }
            (Frame::Marked(wanted), _) if !is_blank(line) && !self.is_below_data() => {
                let marker = wanted.text();
                let message = format!("expected `{marker}` before this line, as before the first");
                return Err(Error::new(ErrorKind::Syntax, message).at(self.lines.place(0..0)));
            }
            (Frame::Starred { has_star }, found) => {
                let star =
                    found.and_then(|(marker, span)| (marker == Marker::Star).then_some(span));
                let is_spaced =
                    star.as_ref().is_some_and(|star| line_kind::is_spaced(line, star.end));
                let is_numbers = starts_with_digit(unmarked(line));
                let has_star = if is_numbers { is_spaced } else { has_star };
                let is_no_cell =
                    !self.symbols.contains('*') || (is_blank(unmarked(line)) && self.width != 1);
                if self.frame != Frame::Closed {
                    self.frame = Frame::Starred { has_star };
                }
                if let Some(star) = star.filter(|_| has_star || (is_spaced && is_no_cell)) {
                    self.lines.erase(star);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
