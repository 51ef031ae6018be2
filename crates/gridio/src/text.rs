//! Bytes as the characters that a person sees.

use std::fmt::Write;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// What a byte that is not UTF-8 reads as.
pub(crate) const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// Enough to recognise a word or a title, and few enough for a message to fit a line.
pub(crate) const QUOTED_CHARACTERS: usize = 30;

/// The characters of `line` with their byte offsets. Every kind of space reads as `' '`, and a dash
/// or a minus as `'-'`. Unicode's invisible format characters are left out, as is the backslash of
/// Markdown's `\*`.
pub(crate) fn glyphs(line: &[u8]) -> impl Iterator<Item = (usize, char)> {
    characters(line).filter_map(|(offset, character)| {
        let glyph = match character {
            Ok('\\') if line.get(offset + 1).is_some_and(|next| b"*#$.-".contains(next)) => {
                return None;
            }
            Ok('\t') => ' ',
            Ok(ascii) if ascii.is_ascii() => ascii,
            Ok(other) if other.general_category() == GeneralCategory::Format => return None,
            Ok('\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}') => '-',
            Ok(space) if space.is_whitespace() && !space.is_control() => ' ',
            Ok(other) => other,
            // The no-break space of Latin-1 and the Windows code pages.
            Err(0xa0) => ' ',
            Err(_) => UNREADABLE,
        };
        Some((offset, glyph))
    })
}

/// The glyphs of `line` other than spaces.
pub(crate) fn non_blanks(line: &[u8]) -> impl Iterator<Item = (usize, char)> {
    glyphs(line).filter(|&(_, glyph)| glyph != ' ')
}

/// Each character, or byte that is not UTF-8, with its offset.
pub(crate) fn characters(bytes: &[u8]) -> impl Iterator<Item = (usize, Result<char, u8>)> {
    let mut offset = 0;
    bytes
        .utf8_chunks()
        .flat_map(|chunk| {
            chunk.valid().chars().map(Ok).chain(chunk.invalid().iter().copied().map(Err))
        })
        .map(move |character| {
            let start = offset;
            offset += character.map_or(1, char::len_utf8);
            (start, character)
        })
}

/// `bytes` made safe for a terminal: control characters, invisible characters and bytes that are
/// not UTF-8 become escapes.
///
/// ```
/// assert_eq!(gridio::printable(b"a\x1b[2J\xff"), r"a\x1b[2J\xff");
/// assert_eq!(gridio::printable("더워\u{202e}".as_bytes()), r"더워\u{202e}");
/// ```
pub fn printable(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for (_, character) in characters(bytes) {
        // Writing to a string cannot fail.
        let _ = match character {
            Ok(ascii @ ' '..='~') => write!(shown, "{ascii}"),
            Ok(control) if control.is_ascii() => {
                write!(shown, "{}", (control as u8).escape_ascii())
            }
            Ok(other) => write!(shown, "{}", other.escape_debug()),
            Err(byte) => write!(shown, "{}", byte.escape_ascii()),
        };
    }
    shown
}

/// `bytes` in backquotes, printable and cut to a length that suits a message.
pub(crate) fn quoted(bytes: &[u8]) -> String {
    match characters(bytes).nth(QUOTED_CHARACTERS) {
        Some((cut, _)) => format!("`{}…`", printable(&bytes[..cut])),
        None => format!("`{}`", printable(bytes)),
    }
}

/// "1 row", "2 rows".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
