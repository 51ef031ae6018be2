//! From the last line of data to the end of the input.

use std::io::Read;

use super::line_kind::{self, count_answers, count_numbers, is_blank, is_markup, unmarked};
use super::{Frame, MAX_BLANK_BYTES, MAX_SKIPPED_LINES};
use crate::lines::LOOKAHEAD;
use crate::scanner::{LINE_LIMIT, Scanner};
use crate::text::{non_blanks, quoted};
use crate::{Error, Note};

const ANSWER: &str =
    "this may be the expected answer: remove it, or put a line that says `Output` above it";
const SECOND_INPUT: &str = "a second input seems to start here: give each a file of its own";
const TEXT: &str = "text follows the data: remove it, or put a line that says `Output` above it";

impl<R: Read> Scanner<R> {
    /// Whether one more row of the grid just read seems to have arrived. It does not wait for one,
    /// so a grid can be checked for too many rows and still be answered at once. In an input whose
    /// [length](crate::Cases::set_len) is known, any such row has arrived.
    pub fn is_row_ahead(&self) -> bool {
        let mut lines = self.lines.ahead().split(|byte| b"\r\n".contains(byte));
        self.frame != Frame::Closed
            && lines.find(|line| !is_blank(line)).is_some_and(|line| self.is_surplus_row(line))
    }

    /// Reads on until the next line that is not blank is whole, for [`Self::is_row_ahead`].
    pub(in crate::scanner) fn fetch_next_line(&mut self) {
        let most = MAX_BLANK_BYTES + LINE_LIMIT + 4 * self.width;
        loop {
            let ahead = self.lines.ahead();
            let len = ahead.len();
            let mut whole_lines = ahead
                .split_inclusive(|byte| b"\r\n".contains(byte))
                .filter_map(|line| line.strip_suffix(b"\n").or(line.strip_suffix(b"\r")));
            // A reader that fails here will fail again when that line is read.
            if whole_lines.any(|line| !is_blank(line))
                || len > most
                || !self.lines.look_ahead(2 * len + 1).is_ok_and(|ahead| ahead.len() > len)
            {
                return;
            }
        }
    }

    /// Whether `line` would be a row of the grid, once any comment marks were taken off.
    fn is_surplus_row(&self, line: &[u8]) -> bool {
        let body = line_kind::before_closer(line).unwrap_or(line);
        let is_bare = matches!(self.frame, Frame::None | Frame::Starred { has_star: false });
        // Stars that do not fit the grid are Markdown's rule, or a comment's banner.
        let stars =
            non_blanks(body).try_fold(0, |stars, (_, glyph)| (glyph == '*').then_some(stars + 1));
        let is_rule = stars.is_some_and(|stars| {
            let is_in_comment = self.frame != Frame::None || body.len() < line.len();
            (stars == 3 || is_in_comment) && !(self.width..=self.width + 1).contains(&stars)
        });
        !is_rule && line_kind::is_row(if is_bare { body } else { unmarked(body) }, self.symbols)
    }

    pub(in crate::scanner) fn is_at_output_heading(&self) -> bool {
        line_kind::is_output_heading(self.lines.current())
    }

    /// Whether the current line belongs under the data, and not in it.
    pub(super) fn is_below_data(&self) -> bool {
        is_markup(self.lines.current(), self.symbols) || self.is_at_output_heading()
    }

    /// Whether the current line marks the end of the data. It does not if more numbers follow, as when
    /// a user has written a remark after each case.
    pub(in crate::scanner) fn ends_data_early(&mut self) -> Result<bool, Error> {
        if line_kind::starts_with_digit(self.lines.current()) || !self.is_below_data() {
            return Ok(false);
        }
        let goes_on = self.lines.find_ahead(|line| match count_numbers(unmarked(line)) {
            0 | 1 => line_kind::is_input_heading(line).then_some(false),
            _ => Some(true),
        });
        Ok(goes_on? != Some(true))
    }

    /// Skips the text below the data. Returns false, and stops there, at a line that cannot be skipped.
    pub(in crate::scanner) fn skip_epilogue(&mut self) -> Result<bool, Error> {
        for _ in 0..MAX_SKIPPED_LINES {
            let is_unused = std::mem::take(&mut self.is_line_unused);
            if self.frame == Frame::Stopped || !(is_unused || self.next_whole_line()?) {
                return Ok(true);
            }
            let line = self.lines.current();
            if self.is_at_output_heading() {
                let (number, text) = (self.lines.number(), quoted(line));
                self.notes.push(Note(format!(
                    "stopped at line {number}, where the output starts: {text}"
                )));
                self.frame = Frame::Stopped;
            } else if !is_markup(line, "") || self.is_surplus_row(line) {
                return Ok(false);
            }
            self.report_non_data(0);
        }
        Ok(false)
    }

    /// Describes unexpected text after the last of `cases` cases, starting at the current line. Returns
    /// `None` if it looks like more of the same data.
    pub(crate) fn name_surplus(
        &mut self,
        cases: usize,
        is_input: impl FnOnce(&[u8]) -> bool,
    ) -> Option<&'static str> {
        if !self.unread_numbers.is_empty() || self.is_surplus_row(self.lines.current()) {
            return None;
        }
        // Ignore a read error: the bytes that have already arrived are enough for a guess.
        let _ = self.lines.look_ahead(LOOKAHEAD);
        let (first, ahead) = (self.lines.current(), self.lines.ahead());
        let rest = [first, b"\n", &ahead[..ahead.len().min(LOOKAHEAD)]].concat();
        let lines = rest.split(|byte| b"\r\n".contains(byte));
        let answers = lines
            .filter(|line| !is_markup(line, self.symbols))
            .map(|line| count_answers(unmarked(line)));
        if answers.sum::<Option<usize>>() == Some(cases) {
            Some(ANSWER)
        } else if is_input(&rest) {
            Some(SECOND_INPUT)
        } else {
            [Some(TEXT), Some(ANSWER)].get(count_numbers(unmarked(first))).copied().flatten()
        }
    }
}
