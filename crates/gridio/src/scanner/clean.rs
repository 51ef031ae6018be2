//! The fast path through a line of numbers, for lines written as a contest writes them: one space
//! between numbers, then LF or CRLF.

use std::hint::select_unpredictable;

/// A line's numbers, the length of its text, and the length of its line ending.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct CleanLine<const N: usize> {
    pub values: [i64; N],
    pub len: usize,
    pub ending: usize,
}

/// A longer line is left to the slow path.
const MAX_LEN: usize = 64;
/// A window of fixed length needs no bounds checks. It allows 4 bytes a number past [`MAX_LEN`].
type Window = [u8; 96];
/// Any more digits might overflow.
const TOO_LARGE: u64 = 10_u64.pow(17);

/// Parses the line at the start of `bytes`. Returns `None` if it is not clean or may be incomplete.
#[inline(always)]
pub(super) fn line<const N: usize>(bytes: &[u8]) -> Option<CleanLine<N>> {
    let window: &Window = bytes.first_chunk().filter(|_| MAX_LEN + 4 * N < size_of::<Window>())?;
    let mut values = [0; N];
    let (last, others) = values.split_last_mut()?;
    let mut at = 0;
    for value in others {
        *value = number(window, &mut at).filter(|_| window[at] == b' ')?;
        at += 1;
    }
    // Checking for a sign costs time, so a sign in any other position goes to the slow path.
    let is_negative = window[at] == b'-';
    at += usize::from(is_negative);
    let magnitude = number(window, &mut at)?;
    *last = if is_negative { -magnitude } else { magnitude };
    let ending = match window[at..] {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        _ => return None,
    };
    Some(CleanLine { values, len: at, ending })
}

/// Reads the digits from `at` on, and moves past them.
#[inline(always)]
fn number(window: &Window, at: &mut usize) -> Option<i64> {
    let digit = |at: usize| u64::from(window[at]).wrapping_sub(b'0'.into());
    let (first, second, third) = (digit(*at), digit(*at + 1), digit(*at + 2));
    if first > 9 {
        return None;
    }
    let two = second.wrapping_add(10 * first);
    // Contest coordinates have one or two digits at random, so avoid a branch between those. On large
    // maps most numbers have the same length, so a branch predicts well and is faster.
    if second.max(third) > 9 {
        *at += 1 + usize::from(second <= 9);
        return Some(select_unpredictable(second <= 9, two, first) as i64);
    }
    let mut value = 10 * two + third;
    *at += 3;
    while let next @ 0..=9 = digit(*at) {
        if value >= TOO_LARGE || *at >= MAX_LEN {
            return None;
        }
        value = 10 * value + next;
        *at += 1;
    }
    Some(value as i64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read<const N: usize>(text: &[u8]) -> Option<[i64; N]> {
        line(&[text, &[b'7'; size_of::<Window>()]].concat()).map(|line| line.values)
    }

    #[test]
    fn reads_numbers_of_every_length() {
        for len in 1..=18 {
            let (long, short) = (&"908172635445362718"[..len], &"987654321"[..len.div_ceil(2)]);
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
        let too_long = ["1 1234567890123456789", "1234567890123456789 1"];
        for line in
            ["1  2", " 1 2", "1 2 ", "1", "1 2 3", "1 -", "1 --2", "1 2.5"].iter().chain(&too_long)
        {
            assert_eq!(read::<2>(format!("{line}\n").as_bytes()), None, "{line}");
        }
    }

    #[test]
    fn a_line_that_is_cut_off_is_not_read() {
        let text = b"12 1234567890123\r\n";
        assert_eq!(read(text), Some([12, 1_234_567_890_123]));
        // The filler keeps the bytes as long as the window, so only the missing ending refuses them.
        let cut_at = |len| line::<2>(&[&text[..len], &[0; size_of::<Window>()]].concat());
        (0..text.len()).for_each(|len| assert_eq!(cut_at(len), None, "{len}"));
    }
}
