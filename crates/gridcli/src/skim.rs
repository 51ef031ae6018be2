//! Finding where cases end without reading them, so that reading too can go on all cores.

/// Bytes that are checked at once.
const BLOCK: usize = 64;

/// Passes over lines of numbers. It gives up at anything that could make the parser count lines
/// differently, such as a blank line or a lone CR, so the two always agree on where a case ends.
#[derive(Debug)]
pub struct Skimmer<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Skimmer<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        let is_plain = |start: &usize| {
            let pairs = bytes[*start..][..BLOCK].iter().zip(&bytes[start + 1..][..BLOCK]);
            // With no branch, this compiles to vector instructions.
            pairs.fold(true, |all, (&byte, &next)| {
                let ends_line =
                    (byte == b'\n') & next.is_ascii_digit() | (byte == b'\r') & (next == b'\n');
                all & (ends_line | (b' '..=b'9').contains(&byte))
            })
        };
        let blocks =
            (0..bytes.len().saturating_sub(BLOCK)).step_by(BLOCK).take_while(is_plain).count();
        Self { bytes: &bytes[..blocks * BLOCK], at: 0 }
    }

    pub(crate) fn position(&self) -> usize {
        self.at
    }

    /// Reads a line of `N` numbers of up to 8 digits, with one space between them.
    #[inline(always)]
    pub fn numbers<const N: usize>(&mut self) -> Option<[usize; N]> {
        let (mut values, mut rest) = ([0; N], &self.bytes[self.at..]);
        for (index, value) in values.iter_mut().enumerate() {
            let len = rest
                .iter()
                .position(|byte| !byte.is_ascii_digit())
                .filter(|len| (1..=8).contains(len))?;
            *value =
                rest[..len].iter().fold(0, |value, digit| 10 * value + usize::from(digit - b'0'));
            rest = match (&rest[len..], index + 1 == N) {
                ([b' ', rest @ ..], false)
                | ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..], true) => rest,
                _ => return None,
            };
        }
        self.at = self.bytes.len() - rest.len();
        Some(values)
    }

    /// Reads a line with a count, and passes over that many more. Returns the count.
    #[inline(always)]
    pub fn counted_lines(&mut self) -> Option<usize> {
        let [count] = self.numbers()?;
        let mut left = count;
        while left > 8
            && let Some(block) = self.bytes[self.at..].first_chunk::<BLOCK>()
        {
            let ends = usize::from(block.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>());
            if ends >= left {
                break;
            }
            (self.at, left) = (self.at + BLOCK, left - ends);
        }
        for _ in 0..left {
            self.at += self.bytes[self.at..].iter().position(|&byte| byte == b'\n')? + 1;
        }
        Some(count)
    }
}
