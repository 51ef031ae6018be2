//! Lines of numbers.

use std::io::Read;
use std::ops::RangeInclusive;

use super::clean;
use super::frame::starts_with_digit;
use super::tokens::{self, Token};
use super::{LINE_LIMIT, Scanner};
use crate::text::{QUOTED_CHARACTERS, counted, printable, quoted};
use crate::{Error, ErrorKind, Place};

/// One number of the input: what messages call it, and the values it may take.
#[derive(Clone, Debug)]
pub struct Field {
    name: &'static str,
    range: RangeInclusive<i64>,
    contest_range: RangeInclusive<i64>,
}

impl Field {
    /// A number that must be in `range`. The `name` reads like "the width W".
    pub const fn new(name: &'static str, range: RangeInclusive<i64>) -> Self {
        Self { name, contest_range: *range.start()..=*range.end(), range }
    }

    /// Sets the narrower range that a strict reader holds the number to.
    #[must_use]
    pub const fn in_contest(mut self, range: RangeInclusive<i64>) -> Self {
        self.contest_range = range;
        self
    }
}

impl<R: Read> Scanner<R> {
    /// Reads a line that holds exactly these numbers.
    ///
    /// # Errors
    ///
    /// If the reader fails, the input ends, or the line does not hold these numbers within their
    /// ranges.
    #[inline(always)]
    pub fn record<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[i64; N], Error> {
        self.clean_numbers(fields).map_or_else(|| self.careful_numbers(fields, None), Ok)
    }

    /// Reads `count` records, and passes each to `take`. That may ask the scanner about the
    /// record's line, but must not read on.
    ///
    /// # Errors
    ///
    /// The first error of [`Scanner::record`] or of `take`.
    #[inline(always)]
    pub fn records<const N: usize>(
        &mut self,
        count: usize,
        fields: &[Field; N],
        mut take: impl FnMut(&mut Self, [i64; N]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for _ in 0..count {
            let values = match self.clean_numbers(fields) {
                Some(values) => values,
                None => self.careful_numbers(fields, None)?,
            };
            take(self, values)?;
        }
        Ok(())
    }

    /// Reads one line of a header. People break headers freely, so the numbers may also be spread
    /// over several lines, or share theirs with the `following` numbers of the next call.
    ///
    /// # Errors
    ///
    /// If the reader fails, the input ends, or the line does not hold these numbers within their
    /// ranges.
    #[inline(always)]
    pub fn header<const N: usize>(
        &mut self,
        fields: &[Field; N],
        following: usize,
    ) -> Result<[i64; N], Error> {
        self.clean_numbers(fields).map_or_else(|| self.careful_numbers(fields, Some(following)), Ok)
    }

    /// The place of the current line's number at `index`, from 0, or else of the line.
    pub fn place_of_number(&self, index: usize) -> Place {
        match tokens::split(self.lines.current(), true).get(index) {
            Some(token) => self.lines.place(token.span.clone()),
            None => self.lines.place_of_line(),
        }
    }

    /// How many numbers the current line holds, if it holds nothing else.
    pub fn numbers_on_line(&self) -> Option<usize> {
        let tokens = tokens::split(self.lines.current(), true);
        tokens.iter().all(|token| token.value.is_some()).then_some(tokens.len())
    }

    #[inline(always)]
    fn clean_numbers<const N: usize>(&mut self, fields: &[Field; N]) -> Option<[i64; N]> {
        if !self.can_take_fast_path() {
            return None;
        }
        let line =
            clean::line(self.lines.ahead()).filter(|line| are_in_range(fields, line.values))?;
        self.lines.accept(line.len, line.ending);
        Some(line.values)
    }

    /// `following` is `None` for a record.
    #[cold]
    fn careful_numbers<const N: usize>(
        &mut self,
        fields: &[Field; N],
        following: Option<usize>,
    ) -> Result<[i64; N], Error> {
        let mut values = [0_i64; N];
        let mut on_own_line = self.unread_numbers.is_empty();
        for (index, field) in fields.iter().enumerate() {
            if self.unread_numbers.is_empty() {
                on_own_line &= index == 0;
                self.load_numbers(&fields[index..], following).map_err(|error| {
                    if index == 0 || error.kind() != ErrorKind::Layout {
                        return error;
                    }
                    error.with_hint("the line above may lack a number, or be an answer")
                })?;
            }
            if let Some(token) = self.unread_numbers.pop() {
                values[index] = self.check_range(&token, field)?;
            }
        }
        self.possible_header = None;
        if !on_own_line || !self.unread_numbers.is_empty() {
            self.breach_layout("the header must be split into lines as in the statement", 0..0);
        } else if self.audit.is_some() && !values.contains(&i64::MAX) {
            let proper = values.map(|value| value.to_string()).join(" ");
            let rule = "numbers must be written plainly, with one space between them";
            self.audit_spelling(proper.as_bytes(), rule);
        }
        Ok(values)
    }

    /// A skipped title whose numbers could be the first header, if that has not been read yet. A format
    /// with only numbers needs this, because it could misread the rest without any error.
    #[inline]
    pub fn title_with_numbers(&self) -> Option<Place> {
        self.possible_header.clone()
    }

    /// The error for such a `title`, when the input can be read either with it or without it.
    #[cold]
    pub fn refuse_title(&mut self, title: Place) -> Error {
        self.notes.clear();
        self.forget_breaches_below(&title);
        Error::new(ErrorKind::Syntax, "expected the first numbers, found text").at(title).with_hint(
            "if this line holds data, leave only its numbers; if it is a title, remove it",
        )
    }

    /// Moves to the next line and loads its numbers, if there is a fitting count of them.
    fn load_numbers(&mut self, fields: &[Field], following: Option<usize>) -> Result<(), Error> {
        let was_unused = self.is_line_unused;
        if !self.next_line(LINE_LIMIT)? {
            return Err(self.unexpected_end(&names(fields)));
        }
        let wanted = fields.len();
        let mut tokens = tokens::split(self.lines.current(), wanted > 1);
        if let Some(index) = tokens.iter().position(|token| token.value.is_none()) {
            // `is_at_end` has already checked an unused line, and any line that starts with a digit.
            if !was_unused
                && !starts_with_digit(self.lines.current())
                && self.is_at_output_heading()
            {
                return Err(self.unexpected_end(&names(fields)));
            }
            return Err(self.not_a_number(&tokens[index], fields.get(index)));
        }
        let line = self.lines.current();
        let fits = |following| tokens.len() < wanted || tokens.len() == wanted + following;
        if tokens.len() != wanted && !following.is_some_and(fits) {
            let message = format!(
                "expected {} on this line ({}), found {}",
                counted(wanted, "number"),
                names(fields),
                tokens.len()
            );
            let start = tokens.get(wanted).map_or(line.len(), |token| token.span.start);
            return Err(
                Error::new(ErrorKind::Layout, message).at(self.lines.place(start..line.len()))
            );
        }
        tokens.reverse();
        self.unread_numbers = tokens;
        Ok(())
    }

    fn not_a_number(&self, token: &Token, field: Option<&Field>) -> Error {
        let word = &self.lines.current()[token.span.clone()];
        let expected = match field {
            Some(field) => format!("a whole number for {}", field.name),
            None => "the end of the line".into(),
        };
        let error =
            Error::new(ErrorKind::Syntax, format!("expected {expected}, found {}", quoted(word)))
                .at(self.lines.place(token.span.clone()));
        if word.contains(&b',') {
            error.with_hint(
                "a comma cannot group digits; it may only separate all of a line's numbers",
            )
        } else if word.contains(&b'.') && word.iter().any(u8::is_ascii_digit) {
            error.with_hint("numbers have no decimal point")
        } else {
            error
        }
    }

    fn check_range(&mut self, token: &Token, field: &Field) -> Result<i64, Error> {
        let out_of = |scanner: &Self, range: &RangeInclusive<i64>, whose: &str| {
            let word = &scanner.lines.current()[token.span.clone()];
            let shown = if word.len() > QUOTED_CHARACTERS { quoted(word) } else { printable(word) };
            let (side, bound) = if token.value < Some(*range.start()) {
                ("least", range.start())
            } else {
                ("most", range.end())
            };
            let message =
                format!("{} must be at {side} {bound}{whose}, but is {shown}", field.name);
            Error::new(ErrorKind::OutOfRange, message).at(scanner.lines.place(token.span.clone()))
        };
        let Some(value) = token.value.filter(|value| field.range.contains(value)) else {
            return Err(out_of(self, &field.range, ""));
        };
        if !field.contest_range.contains(&value) {
            self.breach(|scanner| out_of(scanner, &field.contest_range, " in the contest"));
        }
        Ok(value)
    }
}

#[inline(always)]
fn are_in_range<const N: usize>(fields: &[Field; N], values: [i64; N]) -> bool {
    (0..N).all(|at| (*fields[at].range.start()..=*fields[at].range.end()).contains(&values[at]))
}

fn names(fields: &[Field]) -> String {
    let names: Vec<_> = fields.iter().map(|field| field.name).collect();
    match names.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
