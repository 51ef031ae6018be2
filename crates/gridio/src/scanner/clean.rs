//! The fast way through a line of numbers, for lines written as a contest writes them.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

/// Lines that are converted together.
const LINES: usize = 32;

/// One line's numbers, and the lengths of the line and its ending.
pub(super) type Line<const N: usize> = ([i64; N], usize, usize);

/// Reads one clean line by a plain loop, which on a short line is done before a [`Batch`] begins.
#[inline(always)]
pub(super) fn line<const N: usize>(bytes: &[u8]) -> Option<Line<N>> {
    let (mut values, mut at) = ([0; N], 0);
    for (index, value) in values.iter_mut().enumerate() {
        if index > 0 {
            at = (*bytes.get(at)? == b' ').then_some(at + 1)?;
        }
        let negative = index + 1 == N && *bytes.get(at)? == b'-';
        let start = at + usize::from(negative);
        at = start;
        while let digit @ 0..=9 = bytes.get(at)?.wrapping_sub(b'0') {
            *value = i64::wrapping_mul(*value, 10).wrapping_add(digit.into());
            at += 1;
        }
        *value =
            (1..=18).contains(&(at - start)).then(|| if negative { -*value } else { *value })?;
    }
    Some((values, at, ending(&bytes[at..])?.into()))
}

#[inline(always)]
fn ending(bytes: &[u8]) -> Option<u8> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => None,
    }
}

/// A clean line, apart from the last eight digits of each number.
#[derive(Clone, Copy, Debug, Default)]
struct Outline {
    /// The last number's sign, and its digits before the last eight.
    negative: bool,
    leading: u32,
    /// The bytes before the line's ending, and in it.
    len: u8,
    ending: u8,
}

/// Up to [`LINES`] clean lines of `N` numbers: one space between them, then LF or CRLF. Only a
/// line's last number may be negative or longer than eight digits.
///
/// A loop over digits would mispredict at nearly every number. Here one mask says where a line's
/// numbers end, each is cut out as a word, and then all the words are converted together.
pub(super) struct Batch<const N: usize> {
    words: [[u64; N]; LINES],
    outlines: [Outline; LINES],
    len: usize,
}

/// Any position that a 64-bit mask can give, with a word to spare.
type Window = [u8; 80];

impl<const N: usize> Batch<N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { words: [[0; N]; LINES], outlines: [Outline::default(); LINES], len: 0 }
    }

    /// Reads up to `wanted` lines. It stops at any other line, and near the end of `bytes`.
    #[inline(always)]
    pub fn read(&mut self, level: Level, bytes: &[u8], wanted: usize) {
        dispatch!(level, simd => self.read_with(simd, bytes, wanted));
    }

    #[inline(always)]
    fn read_with<S: Simd>(&mut self, simd: S, mut bytes: &[u8], wanted: usize) {
        let mut len = 0;
        while len < wanted.min(LINES)
            && let Some(window) = bytes.first_chunk()
            && let Some(outline) =
                cut(window, non_digits::<S, N>(simd, window), &mut self.words[len])
        {
            bytes = &bytes[usize::from(outline.len + outline.ending)..];
            self.outlines[len] = outline;
            len += 1;
        }
        self.words[..len].as_flattened_mut().iter_mut().for_each(|word| *word = convert(*word));
        self.len = len;
    }

    #[inline(always)]
    pub fn lines(&self) -> impl Iterator<Item = Line<N>> {
        self.words.iter().zip(&self.outlines).take(self.len).map(|(words, outline)| {
            let mut values = words.map(|word| word as i64);
            if let Some(last) = values.last_mut() {
                *last += i64::from(outline.leading) * 100_000_000;
                *last *= 1 - 2 * i64::from(outline.negative);
            }
            (values, outline.len.into(), outline.ending.into())
        })
    }
}

/// Cuts the line at the start of `window` into `words`, each with its digits at the end.
#[inline(always)]
fn cut<const N: usize>(
    window: &Window,
    mut non_digits: u64,
    words: &mut [u64; N],
) -> Option<Outline> {
    let digits = |start: usize, len: usize| {
        Some(u64::from_le_bytes(*window.get(start..)?.first_chunk()?) << (64 - 8 * len))
    };
    let (mut start, (last, others)) = (0, words.split_last_mut()?);
    for word in others {
        let end = non_digits.trailing_zeros() as usize;
        if end.wrapping_sub(start + 1) >= 8 || window[end] != b' ' {
            return None;
        }
        *word = digits(start, end - start)?;
        (start, non_digits) = (end + 1, non_digits & non_digits.wrapping_sub(1));
    }
    let negative = window[start] == b'-';
    start += usize::from(negative);
    let end = (non_digits & non_digits.wrapping_sub(negative.into())).trailing_zeros() as usize;
    let leading;
    (*last, leading) = match end.wrapping_sub(start) {
        len @ 1..=8 => (digits(start, len)?, 0),
        len @ 9..=16 => (digits(end - 8, 8)?, convert(digits(start, len - 8)?) as u32),
        _ => return None,
    };
    let ending = ending(&window[end..])?;
    Some(Outline { negative, leading, len: end as u8, ending })
}

/// A bit for each byte that is no digit, as far as a usual line of `N` numbers goes. Beyond that
/// all bits are set, so a longer line ends there on something that is not its ending.
#[inline(always)]
fn non_digits<S: Simd, const N: usize>(simd: S, window: &Window) -> u64 {
    let (parts, _) = window.as_chunks::<16>();
    let mut digits = 0;
    for (index, part) in parts[..(N / 2 + 1).min(3)].iter().enumerate() {
        let values = u8x16::load_array_ref(simd, part) - b'0';
        digits |= values.simd_le(u8x16::splat(simd, 9)).to_bitmask() << (16 * index);
    }
    !digits
}

/// The value of eight digits, by steps that vector units have too.
#[inline(always)]
fn convert(word: u64) -> u64 {
    let singles = word & 0x0f0f_0f0f_0f0f_0f0f;
    let pairs = (singles * 10 + (singles >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = |pairs: u32| u64::from((pairs & 0xff) * 100 + (pairs >> 16));
    fours(pairs as u32) * 10_000 + fours((pairs >> 32) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first line's numbers, on which the portable and the detected instructions must agree.
    fn read<const N: usize>(text: &[u8]) -> Option<[i64; N]> {
        let [portable, detected] = [Level::fallback(), Level::new()].map(|level| {
            let mut batch = Batch::<N>::new();
            batch.read(level, &[&text.repeat(16)[..], &[b'7'; 80]].concat(), 16);
            batch.lines().map(|(values, ..)| values).collect::<Vec<_>>()
        });
        assert_eq!(portable, detected);
        assert!(portable.is_empty() || portable == [portable[0]; 16]);
        let first = portable.first().copied();
        assert!(first.is_none() || first == line(text).map(|(values, ..)| values));
        first
    }

    #[test]
    fn reads_numbers_of_every_length() {
        for len in 1..=16 {
            let (long, short) = (&"9081726354453627"[..len], &"98765432"[..len.div_ceil(2)]);
            let line = format!("{short} 0 0 10 -{long}\r\n");
            let (long, short): (i64, i64) = (long.parse().unwrap(), short.parse().unwrap());
            assert_eq!(read(line.as_bytes()), Some([short, 0, 0, 10, -long]));
        }
    }

    #[test]
    fn takes_no_other_byte_for_a_digit_or_a_space() {
        for byte in (0..=255_u8).filter(|&byte| byte != b' ') {
            assert_eq!(read::<2>(&[b'4', byte, b'2', b'\n']), None, "{byte}");
            let as_digit = byte.is_ascii_digit().then(|| [i64::from(byte - b'0') + 40, 2]);
            assert_eq!(read(&[b'4', byte, b' ', b'2', b'\n']), as_digit, "{byte}");
        }
    }

    #[test]
    fn leaves_other_lines_to_the_careful_way() {
        let too_long = ["1 12345678901234567", "123456789 1"];
        for line in
            ["1  2", " 1 2", "1 2 ", "1", "1 2 3", "1 -", "1 --2", "1 2.5"].iter().chain(&too_long)
        {
            assert_eq!(read::<2>(format!("{line}\n").as_bytes()), None, "{line}");
        }
        let past_the_mask = format!("{}-1234567890123456\n", "12345678 ".repeat(4));
        assert_eq!(read::<5>(past_the_mask.as_bytes()), None);
    }
}
