//! What surrounds the data: titles, code fences, blank lines and Ctrl-Z.

use std::io::Read;

use super::{LINE_LIMIT, Scanner};
use crate::text::{UNREADABLE, glyphs, non_blanks, quoted};
use crate::{Error, ErrorKind, Note, Opening};

/// Room for a blog's headings. Any more text is more likely the wrong file.
const MAX_TITLE_LINES: usize = 8;
/// Blank bytes in a row. The limit makes an endless stream of them a quick refusal.
const MAX_BLANK_BYTES: usize = 4 << 20;
const CTRL_Z: char = '\x1a';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Frame {
    Bare,
    Fenced,
    /// After the closing fence or Ctrl-Z, where no data may follow.
    Closed,
}

impl<R: Read> Scanner<R> {
    /// Moves to the next line of data, which may have `limit` bytes, or says that there is none.
    pub(super) fn next_line(&mut self, limit: usize) -> Result<bool, Error> {
        if std::mem::take(&mut self.held) {
            return Ok(true);
        }
        let mut blank_bytes = 0;
        while self.lines.advance(limit)? {
            self.audit_line_ending();
            let was_closed = self.frame == Frame::Closed;
            self.strip_ctrl_z();
            let line = self.lines.current();
            blank_bytes += line.len() + 1;
            if is_blank(line) {
                if was_closed || self.frame != Frame::Closed {
                    self.breach_layout("blank lines are not allowed", 0..0);
                }
            } else if !was_closed && self.frame != Frame::Bare && fence_label(line) == Some(0) {
                self.frame = Frame::Closed;
            } else if was_closed {
                return Err(self.trailing_data());
            } else {
                return Ok(true);
            }
            if blank_bytes > MAX_BLANK_BYTES {
                let message = "expected data or the end, found over 4 MiB of blank lines";
                return Err(Error::new(ErrorKind::TooLarge, message).at(self.lines.place(0..0)));
            }
        }
        Ok(false)
    }

    fn strip_ctrl_z(&mut self) {
        if let [data @ .., last] = self.lines.current().trim_ascii_end()
            && char::from(*last) == CTRL_Z
        {
            let len = data.len();
            self.breach_layout("Ctrl-Z is not allowed", len..len + 1);
            self.lines.truncate(len);
            self.frame = Frame::Closed;
        }
    }

    /// Skips titles and an opening fence, and returns the start of the data.
    pub(crate) fn skip_preamble(&mut self, symbols: &str) -> Result<Opening, Error> {
        if self.lines.look_ahead(Opening::LEN)?.iter().take(4).any(|&byte| byte == 0) {
            // Whether this line is too long or not, the encoding is the thing to report.
            let _ = self.lines.advance(LINE_LIMIT);
            return Err(Error::new(ErrorKind::Syntax, "expected text, found NUL bytes")
                .at(self.lines.place_of_line())
                .with_hint(
                    "if this is UTF-32, or UTF-16 with no byte-order mark, save it as UTF-8",
                ));
        }
        let mut first_title = None;
        while self.next_line(LINE_LIMIT)? {
            if self.lines.decoder.marked {
                self.breach_layout("the file must be ASCII, with no byte-order mark", 0..0);
            }
            let line = self.lines.current();
            if self.frame == Frame::Bare && fence_label(line).is_some() {
                self.frame = Frame::Fenced;
                self.breach_layout("a code fence is not allowed", 0..usize::MAX);
                continue;
            }
            if !is_title(line, symbols) {
                self.held = true;
                let ahead = self.lines.ahead();
                let ahead = &ahead[..ahead.len().min(Opening::LEN)];
                return Ok(Opening([line, b"\n", ahead].concat()));
            }
            first_title.get_or_insert_with(|| (quoted(line), self.lines.place_of_line()));
            if self.notes.len() == MAX_TITLE_LINES {
                break;
            }
            let note = format!("skipped line {} as a title: {}", self.lines.number(), quoted(line));
            self.notes.push(Note(note));
            self.breach_layout("a title is not allowed", 0..usize::MAX);
        }
        self.notes.clear();
        Err(match first_title {
            Some((text, place)) => {
                Error::new(ErrorKind::Syntax, format!("expected a number, found {text}"))
                    .at(place)
                    .with_hint("the input starts with numbers, under at most 8 lines of title")
            }
            None => Error::new(ErrorKind::UnexpectedEnd, "the input is empty")
                .at(self.lines.place_of_end()),
        })
    }
}

fn is_blank(line: &[u8]) -> bool {
    !line.first().is_some_and(u8::is_ascii_graphic) && non_blanks(line).next().is_none()
}

/// For a Markdown code fence, the length of the label after it, such as `text`.
fn fence_label(line: &[u8]) -> Option<usize> {
    let mut glyphs = non_blanks(line).map(|(_, glyph)| glyph).peekable();
    let tick = *glyphs.peek().filter(|tick| matches!(tick, '`' | '~'))?;
    let ticks = std::iter::from_fn(|| glyphs.next_if_eq(&tick)).count();
    (ticks >= 3).then(|| glyphs.count())
}

/// A damaged header must not pass for a title: the lines under it would be misread. So a row of
/// `symbols` is data, and so is a line led by a number, unless it is like `## 1`, `1. Sample` or
/// `9376번: 탈옥`.
fn is_title(line: &[u8], symbols: &str) -> bool {
    let text: String = glyphs(line).map(|(_, glyph)| glyph).collect();
    let is_letter = |glyph: &char| glyph.is_alphabetic() || *glyph == UNREADABLE;
    if text.chars().take_while(|glyph| !is_letter(glyph)).any(char::is_numeric) {
        let numbers = text.split(|glyph: char| !glyph.is_numeric()).filter(|run| !run.is_empty());
        let foreign_letters = text.chars().filter(|glyph| is_letter(glyph) && !glyph.is_ascii());
        let is_numbered =
            text.split_once(". ").is_some_and(|(_, rest)| rest.starts_with(char::is_alphabetic));
        return numbers.count() == 1
            && (text.starts_with('#') || is_numbered || foreign_letters.count() >= 2);
    }
    !text.chars().all(|glyph| glyph == ' ' || symbols.contains(glyph.to_ascii_uppercase()))
}
