//! The first lines of an input, used to guess which problem it was meant for.

use crate::text::non_blanks;

/// The first two kilobytes of an input's data, as given to [`Format::diagnose`].
///
/// [`Format::diagnose`]: crate::Format::diagnose
#[derive(Clone, Debug, Default)]
pub struct Opening(pub(crate) Vec<u8>);

impl Opening {
    /// Enough for the header and some rows of any contest's map.
    pub(crate) const LEN: usize = 2048;

    /// Whether there are rows, and all hold only `symbols`, with one of `distinctive` among them.
    pub fn has_rows_of(&self, symbols: &str, distinctive: &str) -> bool {
        let rows: String = self.lines().filter(|line| !is_numbers(line)).collect();
        rows.chars().all(|symbol| symbols.contains(symbol))
            && rows.contains(|symbol| distinctive.contains(symbol))
    }

    /// Whether there are more than `lines` lines, and nothing but numbers on them.
    pub fn has_only_numbers(&self, lines: usize) -> bool {
        self.lines().count() > lines && self.lines().all(|line| is_numbers(&line))
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        self.0
            .split(|byte| b"\r\n".contains(byte))
            .map(|line| non_blanks(line).map(|(_, glyph)| glyph).collect::<String>())
            .filter(|line| !line.is_empty() && !line.starts_with("```"))
    }
}

fn is_numbers(line: &str) -> bool {
    line.chars().all(|glyph| matches!(glyph, '0'..='9' | '-' | ','))
}
