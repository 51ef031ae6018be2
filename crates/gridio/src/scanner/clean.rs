//! The fast way through a line of numbers, for lines written as a contest writes them.

/// Reads `N` numbers with one space between them, then LF or CRLF. Returns them with the lengths
/// of the line and its ending, or `None` for any other line, and near the end of `bytes`.
#[inline(always)]
pub(super) fn numbers<const N: usize>(bytes: &[u8]) -> Option<([i64; N], usize, usize)> {
    let mut values = [0; N];
    let mut at = 0;
    for (index, value) in values.iter_mut().enumerate() {
        if index > 0 {
            if *bytes.get(at)? != b' ' {
                return None;
            }
            at += 1;
        }
        // Only a line's last number is commonly negative; another takes the careful way.
        let negative = index + 1 == N && *bytes.get(at)? == b'-';
        at += usize::from(negative);
        let (mut magnitude, len) = digits(bytes.get(at..)?.first_chunk()?);
        at += len;
        if len == 0 {
            return None;
        }
        if len == 8 {
            let (rest, len) = digits(bytes.get(at..)?.first_chunk()?);
            magnitude = magnitude * 10_i64.pow(len as u32) + rest;
            at += len;
        }
        *value = if negative { -magnitude } else { magnitude };
    }
    match bytes.get(at..)? {
        [b'\n', ..] => Some((values, at, 1)),
        [b'\r', b'\n', ..] => Some((values, at, 2)),
        _ => None,
    }
}

/// The value and count of the leading digits, found in one word: a loop over them would
/// mispredict at nearly every number.
#[inline(always)]
fn digits(bytes: &[u8; 8]) -> (i64, usize) {
    const EACH: u64 = u64::MAX / 255;
    let word = u64::from_le_bytes(*bytes) ^ (EACH * b'0' as u64);
    // A carry out of one byte can only spoil those after the first non-digit.
    let non_digits = (word.wrapping_add(EACH * (128 - 10)) | word) & (EACH * 128);
    let len = non_digits.trailing_zeros() / 8;
    let singles = word.unbounded_shl(64 - 8 * len);
    let pairs = (singles.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let quads = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    ((quads.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, len as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_of_every_length() {
        for len in 1..=16 {
            let text = &"9081726354453627"[..len];
            let value: i64 = text.parse().unwrap();
            let line = format!("{text} -{text}\r\n        ");
            assert_eq!(numbers(line.as_bytes()), Some(([value, -value], 2 * len + 2, 2)));
        }
    }

    #[test]
    fn stops_at_every_byte_that_is_no_digit() {
        for byte in (0..=255_u8).filter(|byte| !byte.is_ascii_digit()) {
            assert_eq!(digits(&[b'4', b'2', byte, b'7', 0xff, b'1', b'1', b'1']), (42, 2));
        }
    }

    #[test]
    fn leaves_other_lines_to_the_careful_way() {
        for line in ["1  2", " 1 2", "1 2 ", "1", "1 2 3", "1 -", "1 2.5", "1 12345678901234567"] {
            assert_eq!(numbers::<2>(format!("{line}\n         ").as_bytes()), None, "{line}");
        }
    }
}
