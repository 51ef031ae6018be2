//! The slow path through a line of numbers.

use std::ops::Range;

use crate::text::{glyphs, non_blanks};

/// A word of a line, and its value if it is a whole number. Huge values saturate.
#[derive(Clone, Debug)]
pub(super) struct Token {
    pub span: Range<usize>,
    pub value: Option<i64>,
}

/// Splits at blanks. If `commas` are allowed and separate all the words, it splits at those.
pub(super) fn split(line: &[u8], commas: bool) -> Vec<Token> {
    if commas && line.contains(&b',') {
        let tokens = split_at(line, &[' ', ',']);
        let text = |span: Range<usize>| {
            non_blanks(&line[span]).map(|(_, glyph)| glyph).collect::<String>()
        };
        let comma_count = line.iter().filter(|&&byte| byte == b',').count();
        let separated = comma_count + 1 == tokens.len()
            && tokens.windows(2).all(|pair| text(pair[0].span.end..pair[1].span.start) == ",");
        // Nobody writes the pair (1, 0) as `1,000`.
        let is_digit_group =
            |token: &Token| token.span.len() == 3 && line[token.span.start] == b'0';
        if separated && !tokens.iter().any(is_digit_group) {
            return tokens;
        }
    }
    split_at(line, &[' '])
}

fn split_at(line: &[u8], separators: &[char]) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut word = String::new();
    for (offset, glyph) in glyphs(line).chain([(line.len(), ' ')]) {
        if !separators.contains(&glyph) {
            start = if word.is_empty() { offset } else { start };
            word.push(glyph);
        } else if !word.is_empty() {
            tokens.push(Token { span: start..offset, value: whole_number(&word) });
            word.clear();
        }
    }
    tokens
}

fn whole_number(word: &str) -> Option<i64> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    let saturated = if word.starts_with('-') { i64::MIN } else { i64::MAX };
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(saturated))
}
