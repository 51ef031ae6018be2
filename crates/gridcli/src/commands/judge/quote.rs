//! Showing text that may be huge or hostile, under a heading.

use std::io::{self, Write};

use gridio::printable;
use itertools::Itertools;

use crate::translation::{Lang, catalogue, say};

/// The most lines in a quote, and the most bytes in each line.
pub(super) const MAX_LINES: usize = 30;
const MAX_BYTES: usize = 200;

pub(super) struct Quote {
    pub heading: String,
    pub text: Vec<u8>,
}

impl Quote {
    fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.text.split_inclusive(|&byte| byte == b'\n')
    }

    /// Writes the heading, and at most `lines` lines of the text.
    pub fn write(&self, out: &mut dyn Write, lines: usize, lang: Lang) -> io::Result<()> {
        let count = self.lines().count();
        match count {
            0 => writeln!(out, "{}", say!(lang, NOTHING, heading = self.heading))?,
            _ => writeln!(out, "{}:", self.heading)?,
        }
        let shown = if count > lines { lines.saturating_sub(1) } else { count };
        for line in self.lines().take(shown).map(<[u8]>::trim_ascii_end) {
            let more = if line.len() > MAX_BYTES { "…" } else { "" };
            // A stack trace is indented with tabs, which would read badly as escapes.
            let parts = line[..line.len().min(MAX_BYTES)].split(|&byte| byte == b'\t');
            writeln!(out, "    {}{more}", parts.map(printable).join("    "))?;
        }
        match count - shown {
            0 => Ok(()),
            lines => writeln!(out, "    {}", say!(lang, MORE_LINES, lines)),
        }
    }
}

/// How many lines each quote may have, so that all fit in `room` lines with their headings.
pub(super) fn lines_each(quotes: &[Quote], room: usize) -> usize {
    let heights = quotes.iter().map(|quote| quote.lines().take(MAX_LINES).count()).collect_vec();
    let fits =
        |&most: &usize| heights.iter().map(|&height| 1 + height.min(most)).sum::<usize>() <= room;
    (1..=MAX_LINES).rfind(fits).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quote(line: &str, times: usize) -> Quote {
        Quote { heading: "Got".into(), text: line.repeat(times).into() }
    }

    #[test]
    fn a_quote_is_clipped_and_safe_to_print() {
        let mut shown = Vec::new();
        quote("\x1b[2J\tx\n", 4).write(&mut shown, 3, Lang::En).unwrap();
        let expected = format!("Got:\n{}    … and 2 lines more\n", "    \\x1b[2J    x\n".repeat(2));
        assert_eq!(str::from_utf8(&shown).unwrap(), expected);
    }

    #[test]
    fn short_quotes_leave_their_room_to_a_long_one() {
        let quotes = [100, 1, 2].map(|lines| quote("x\n", lines));
        assert_eq!([20, 9, 0].map(|room| lines_each(&quotes, room)), [14, 3, 1]);
    }
}
