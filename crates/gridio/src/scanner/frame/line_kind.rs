//! What one line around the data is: a title, a heading, a comment's marks or a rule.

use std::ops::Range;

use crate::scanner::tokens::{self, Token};
use crate::text::{UNREADABLE, glyphs, non_blanks};

/// What starts a code fence or a block comment.
const OPENERS: [&str; 6] = ["```", "~~~", "/*", r"/\*", "\"\"\"", "'''"];
/// What ends a code fence or a block comment. Ctrl-Z also ends the data.
const CLOSERS: [&str; 7] = ["```", "~~~", r"\*/", "*/", "\"\"\"", "'''", "\x1a"];
/// The letters that OCR and people mistake for 0 and 1.
const LOOKALIKES: &str = "OoIl|";

/// A line of text with one of these is the heading of the output. So is `Out` alone.
const OUTPUT_WORDS: &str =
    "output outputs answer answers ans expected result 출력 답 결과 输出 出力";
/// Words that head the input. The last two are a web page's Copy button, which gets pasted too.
const INPUT_WORDS: &str = "input inputs sample example 입력 예제 예시 输入 入力 copy 복사";
/// Other words that a number may follow in a title, as in `BOJ 3860`.
const NUMBERED_WORDS: &str =
    "boj baekjoon uva swerc problem case test testcase tc 백준 문제 반례 케이스 테스트";
/// `출력` as Korean Windows saves it.
const OUTPUT_IN_CP949: &[u8] = b"\xc3\xe2\xb7\xc2";

/// The mark that a comment or a quotation puts before each of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::scanner) enum Marker {
    Slashes,
    Star,
    Hash,
    Quote,
}

impl Marker {
    /// The marker that starts `line`, and its position. A star or a hash could also be a map cell.
    pub fn of(line: &[u8]) -> Option<(Self, Range<usize>)> {
        let (start, _) = non_blanks(line).next()?;
        let (marker, len) = match &line[start..] {
            [b'/', b'/', b'/' | b'!', ..] => (Self::Slashes, 3),
            [b'/', b'/', ..] => (Self::Slashes, 2),
            [b'*', ..] => (Self::Star, 1),
            [b'#', ..] => (Self::Hash, 1),
            [b'>', ..] => (Self::Quote, 1),
            _ => return None,
        };
        let is_escaped = line[..start].ends_with(br"\");
        Some((marker, start - usize::from(is_escaped)..start + len))
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Slashes => "//",
            Self::Star => "*",
            Self::Hash => "#",
            Self::Quote => ">",
        }
    }
}

/// Whether a blank or nothing follows the marker that ends at `end`.
pub(super) fn is_spaced(line: &[u8], end: usize) -> bool {
    !line.get(end).is_some_and(u8::is_ascii_graphic)
}

/// `line` without the marker that it may start with.
pub(super) fn unmarked(line: &[u8]) -> &[u8] {
    Marker::of(line).map_or(line, |(_, span)| &line[span.end..])
}

/// Where the first code fence or block comment on `line` opens. `/**` counts whole.
pub(super) fn opener(line: &[u8]) -> Option<Range<usize>> {
    let spans = OPENERS.iter().filter_map(|opener| {
        memchr::memmem::find(line, opener.as_bytes()).map(|start| start..start + opener.len())
    });
    let Range { start, end } = spans.min_by_key(|span| span.start)?;
    Some(start..end + line[end..].iter().take_while(|&&byte| byte == line[end - 1]).count())
}

/// A quick test of the last byte, so that most lines can skip [`before_closer`].
#[inline]
pub(super) fn may_have_closer(line: &[u8]) -> bool {
    matches!(line.last(), Some(..=b' ' | b'`' | b'~' | b'/' | b'"' | b'\'' | b')' | b';' | 0x80..))
}

/// What stands before the closer that `line` ends in, if it does. A string's `);` may follow.
pub(super) fn before_closer(line: &[u8]) -> Option<&[u8]> {
    let mut line = line.trim_ascii_end();
    if line.last().is_some_and(|last| !last.is_ascii() || b");".contains(last)) {
        let (last, _) = non_blanks(line).filter(|&(_, glyph)| !");".contains(glyph)).last()?;
        line = &line[..=last];
    }
    CLOSERS.iter().find_map(|closer| line.strip_suffix(closer.as_bytes()))
}

#[inline]
pub(super) fn is_blank(line: &[u8]) -> bool {
    !line.first().is_some_and(u8::is_ascii_graphic) && non_blanks(line).next().is_none()
}

/// How many numbers `line` holds, or 0 if it holds anything else.
pub(super) fn count_numbers(line: &[u8]) -> usize {
    let tokens = tokens::split(line, true);
    if tokens.iter().all(|token| token.value.is_some()) { tokens.len() } else { 0 }
}

pub(in crate::scanner) fn starts_with_digit(line: &[u8]) -> bool {
    non_blanks(line).next().is_some_and(|(_, glyph)| glyph.is_ascii_digit())
}

pub(super) fn is_row(line: &[u8], symbols: &str) -> bool {
    !is_blank(line)
        && non_blanks(line).all(|(_, glyph)| symbols.contains(glyph.to_ascii_uppercase()))
}

/// Whether `line` says nothing: it is a fence, a comment's marks, a rule or an HTML tag.
pub(super) fn is_markup(line: &[u8], symbols: &str) -> bool {
    let text: String = non_blanks(unmarked(line)).map(|(_, glyph)| glyph).collect();
    let is_fence = ["```", "~~~", "\"\"\"", "'''"].iter().any(|fence| text.starts_with(fence));
    let is_tag = text.starts_with('<') && text.ends_with('>') && text.is_ascii();
    let is_marks = text.chars().all(|glyph| "-=_~*#/>`'\";→↓\x1a".contains(glyph));
    is_fence
        || (is_tag && is_title(line, symbols))
        || (is_marks && (text.is_empty() || !is_row(line, symbols)))
}

pub(super) fn is_output_heading(line: &[u8]) -> bool {
    let is_in_cp949 = memchr::memmem::find(line, OUTPUT_IN_CP949).is_some();
    let is_out =
        runs(&String::from_utf8_lossy(line).to_lowercase(), char::is_alphabetic).eq(["out"]);
    (is_in_cp949 || is_out || has_word_of(line, OUTPUT_WORDS)) && is_title(line, "")
}

pub(super) fn is_input_heading(line: &[u8]) -> bool {
    has_word_of(line, INPUT_WORDS) && is_title(line, "") && !is_output_heading(line)
}

/// How many of a header's numbers a skipped `line` could be hiding.
///
/// | Line | Hides |
/// |---|---|
/// | `Haunted Graveyard`, `Case 1`, `Sample Input 1` | None, as the number is part of a known name |
/// | `Grid width 3` | One |
/// | `3 by 3`, `Input: 3`, `ten 3`, `l l` | Two. A lone word may be a mistyped number. |
pub(super) fn hidden_numbers(line: &[u8]) -> usize {
    let text = String::from_utf8_lossy(line);
    let (lookalikes, words): (Vec<_>, Vec<_>) =
        runs(&text, is_letter).partition(|run| run.chars().all(|glyph| LOOKALIKES.contains(glyph)));
    let is_known = |word: &&str| {
        [INPUT_WORDS, NUMBERED_WORDS].iter().any(|known| has_word_of(word.as_bytes(), known))
    };
    // A number after a colon is data, as in `Size: 3`, and not part of a name.
    let is_labelled = text.split_once(':').is_some_and(|(_, rest)| rest.contains(char::is_numeric));
    match runs(&text, char::is_numeric).count() + lookalikes.len() {
        0 => 0,
        1 if !is_labelled && !words.is_empty() && words.iter().all(is_known) => 0,
        1 if !is_labelled && words.len() > 1 => 1,
        _ => 2,
    }
}

fn is_letter(glyph: char) -> bool {
    glyph.is_alphabetic() || glyph == UNREADABLE
}

/// The stretches of `text` whose characters are all of one kind.
fn runs(text: &str, is_kind: fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(move |glyph| !is_kind(glyph)).filter(|run| !run.is_empty())
}

/// Korean, Chinese and Japanese words may run together, and a page's `Copy` button may have run into
/// the word before it.
fn has_word_of(line: &[u8], known: &str) -> bool {
    let text = String::from_utf8_lossy(line).to_lowercase();
    let is_known = |word: &str| {
        known.split(' ').any(|known| {
            matches!(word.strip_prefix(known), Some("" | "copy"))
                || (!known.is_ascii() && word.contains(known))
        })
    };
    runs(&text, char::is_alphabetic).any(is_known)
}

/// A damaged header must not pass for a title: the lines under it would be misread. So a row of
/// `symbols` is data, and so are `l0 3` and a line led by a number, unless that is like `## 1`,
/// `1. Sample` or `9376번: 탈옥`.
pub(super) fn is_title(line: &[u8], symbols: &str) -> bool {
    let text: String = glyphs(line).map(|(_, glyph)| glyph).collect();
    if text.chars().take_while(|&glyph| !is_letter(glyph)).any(char::is_numeric) {
        let numbers = runs(&text, char::is_numeric);
        let foreign_letters = text.chars().filter(|&glyph| is_letter(glyph) && !glyph.is_ascii());
        let is_numbered =
            text.split_once(". ").is_some_and(|(_, rest)| rest.starts_with(char::is_alphabetic));
        return numbers.count() == 1
            && (text.starts_with('#') || is_numbered || foreign_letters.count() >= 2);
    }
    !is_row(line, symbols) && !is_misspelt_numbers(unmarked(line))
}

/// Whether `line` is numbers with letters for digits. `IOI 2011` or a lone letter may be a name.
fn is_misspelt_numbers(line: &[u8]) -> bool {
    let is_digit = |(_, glyph): (usize, char)| glyph.is_ascii_digit() || LOOKALIKES.contains(glyph);
    let is_mixed = |word: &Token| {
        let text = &line[word.span.clone()];
        word.value.is_none() && text.len() > 1 && !text.iter().all(u8::is_ascii_uppercase)
    };
    let words = tokens::split(line, true);
    non_blanks(line).all(is_digit) && words.len() > 1 && words.iter().any(is_mixed)
}

/// How many words `line` has, if each could be an answer: a number, or a word like `Never`.
pub(super) fn count_answers(line: &[u8]) -> Option<usize> {
    let is_answer = |word: &Token| {
        let text = &line[word.span.clone()];
        word.value.is_some()
            || (text[0].is_ascii_uppercase() && text.iter().all(u8::is_ascii_alphabetic))
    };
    let words = tokens::split(line, true);
    words.iter().all(is_answer).then_some(words.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_look_misses_no_closer() {
        for closer in CLOSERS {
            for tail in (0..=255).map(|byte| vec![byte]).chain([vec![], "\u{a0}".into()]) {
                let line = [b"1 2", closer.as_bytes(), &tail].concat();
                assert!(may_have_closer(&line) || before_closer(&line).is_none(), "{line:?}");
            }
        }
    }
}
