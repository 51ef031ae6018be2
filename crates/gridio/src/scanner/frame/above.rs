//! From the start of the input to the first line of data.

use std::io::Read;

use super::line_kind::{self, Marker, count_numbers, is_blank, is_markup, is_row, unmarked};
use super::{Frame, MAX_SKIPPED_LINES};
use crate::scanner::{LINE_LIMIT, Scanner};
use crate::text::quoted;
use crate::{Error, ErrorKind, Note, Opening};

/// Room for a blog's headings. Any more text is more likely the wrong file.
const MAX_TITLE_LINES: usize = 8;
/// With fewer numbers than this, the skipped lines cannot hold a grid's two sides.
const NUMBERS_IN_HEADER: usize = 2;

impl<R: Read> Scanner<R> {
    /// Skips what stands above the data, and returns the start of the data.
    pub(crate) fn skip_preamble(&mut self) -> Result<Opening, Error> {
        self.refuse_nul_bytes()?;
        let (mut first_title, mut is_statement, mut is_empty) = (None, false, true);
        let mut hidden_numbers = 0;
        for _ in 0..MAX_SKIPPED_LINES {
            if !self.next_whole_line()? {
                break;
            }
            is_empty = false;
            if self.lines.bytes.has_mark {
                self.breach_layout("the file must be ASCII, with no byte-order mark", 0..0);
            }
            if self.enter_comment()? || count_numbers(self.lines.current()) > 0 {
                if is_statement {
                    let note = format!("skipped the text above line {}", self.lines.number());
                    self.notes = vec![Note(note)];
                }
                return self.start_data();
            }
            let line = self.lines.current();
            // Inside a comment, a line of stars above the data is decoration and not a row of
            // walls.
            let symbols = if self.frame == Frame::None { self.symbols } else { "" };
            let is_skipped = is_statement || is_markup(line, symbols);
            let is_title = !is_skipped && line_kind::is_title(line, self.symbols);
            if is_skipped || is_title {
                hidden_numbers += line_kind::hidden_numbers(line);
            }
            if hidden_numbers >= NUMBERS_IN_HEADER {
                self.possible_header.get_or_insert_with(|| self.lines.place_of_line());
            }
            if is_skipped {
                self.report_non_data(0);
                continue;
            }
            let (text, place) = (quoted(line), self.lines.place_of_line());
            if is_title && self.notes.len() < MAX_TITLE_LINES {
                self.notes.push(Note(format!("skipped line {} as a title: {text}", place.line())));
                first_title.get_or_insert((text, place));
            } else if self.is_input_heading_ahead()? {
                is_statement = true;
                if !is_title {
                    self.possible_header.get_or_insert(place);
                }
            } else if is_title {
                break;
            } else {
                return self.start_data();
            }
            self.report_non_data(0);
        }
        self.notes.clear();
        Err(match first_title {
            Some((text, place)) => {
                Error::new(ErrorKind::Syntax, format!("expected a number, found {text}"))
                    .at(place)
                    .with_hint(
                        "the input starts with numbers, under at most 8 lines of title or a heading `Input`",
                    )
            }
            None => {
                let message = if is_empty { "the input is empty" } else { "the input has no data" };
                Error::new(ErrorKind::UnexpectedEnd, message).at(self.lines.place_of_end())
            }
        })
    }

    fn refuse_nul_bytes(&mut self) -> Result<(), Error> {
        // The decoder returns the first three bytes separately. Asking for four fetches everything that
        // has arrived, which the `Opening` needs. Any valid input has more than three bytes.
        if !self.lines.look_ahead(4)?.iter().take(2).any(|&byte| byte == 0) {
            return Ok(());
        }
        // Ignore a line-too-long error here: the encoding is the real fault to report.
        let _ = self.lines.advance(LINE_LIMIT);
        Err(Error::new(ErrorKind::Syntax, "expected text, found NUL bytes")
            .at(self.lines.place_of_line())
            .with_hint("if this is UTF-32, or UTF-16 with no byte-order mark, save it as UTF-8"))
    }

    /// Enters a comment that starts on the current line. Returns whether data starts on that line too.
    fn enter_comment(&mut self) -> Result<bool, Error> {
        let line = self.lines.current();
        if let Some(span) = line_kind::opener(line) {
            if line[span.start] == b'/' && line_kind::before_closer(line).is_none() {
                self.frame = Frame::Starred { has_star: false };
            }
            // A code fence may have one number as its label, so data there needs at least two.
            let least = if b"`~".contains(&line[span.start]) { 2 } else { 1 };
            if count_numbers(&line[span.end..]) < least {
                return Ok(false);
            }
            self.report_non_data(0);
            self.lines.erase(0..span.end);
            return Ok(true);
        }
        let Some((marker, span)) = Marker::of(line) else { return Ok(false) };
        let is_spaced = line_kind::is_spaced(line, span.end);
        let is_data = match count_numbers(&line[span.end..]) {
            0 => false,
            1 if marker == Marker::Hash => self.is_hash_comment()?,
            _ => true,
        };
        if is_data {
            self.report_non_data(0);
            if !(marker == Marker::Star && is_spaced && self.frame != Frame::None) {
                self.frame = Frame::Marked(marker);
            }
        }
        Ok(is_data)
    }

    /// `# 1` is a Markdown heading, unless what follows it is data behind a `#` too.
    fn is_hash_comment(&mut self) -> Result<bool, Error> {
        let symbols = self.symbols;
        let found = self.lines.find_ahead(|line| {
            let (rest, is_hashed) =
                (unmarked(line), matches!(Marker::of(line), Some((Marker::Hash, _))));
            let is_undecided = is_blank(rest) || (is_hashed && count_numbers(rest) == 1);
            (!is_undecided).then(|| is_hashed && (count_numbers(rest) > 1 || is_row(rest, symbols)))
        });
        Ok(found? == Some(true))
    }

    /// Whether the next line of numbers comes under a heading such as `Input`.
    fn is_input_heading_ahead(&mut self) -> Result<bool, Error> {
        let symbols = self.symbols;
        let mut is_under_heading = line_kind::is_input_heading(self.lines.current());
        let found = self.lines.find_ahead(|line| {
            if count_numbers(unmarked(line)) > 0 {
                return Some(is_under_heading);
            }
            is_under_heading =
                line_kind::is_input_heading(line) || (is_under_heading && is_markup(line, symbols));
            None
        });
        Ok(found? == Some(true))
    }

    /// The current line is the first of the data.
    fn start_data(&mut self) -> Result<Opening, Error> {
        let ahead = self.lines.ahead();
        let ahead = &ahead[..ahead.len().min(Opening::LEN)];
        let opening = Opening([self.lines.current(), b"\n", ahead].concat());
        self.strip_comment_marks()?;
        self.is_line_unused = true;
        Ok(opening)
    }
}
