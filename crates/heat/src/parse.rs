//! Text to a map.

use std::io::Read;
use std::str::FromStr;

use gridio::{Cases, Error, ErrorKind, Field, Format, Legend, Opening, Scanner, Size};

use crate::Map;

pub(crate) const CONTEST_SIDES: [u32; 2] = [2, 100];
pub(crate) const CONTEST_RATES: [u32; 2] = [1, 100];

const SIDES: [Field; 2] = [side("the number of rows N"), side("the number of columns M")];
const RATES: [Field; 2] = [rate("the cooling K"), rate("the heating C")];
const LEGEND: Legend<3, 2> =
    Legend::new(*b".H#", *b"SE", "a map has exactly one start and one goal");

const fn side(name: &'static str) -> Field {
    let [least, most] = CONTEST_SIDES;
    Field::new(name, 1..=Size::MAX_CELLS as i64).in_contest(least as i64..=most as i64)
}

const fn rate(name: &'static str) -> Field {
    let [least, most] = CONTEST_RATES;
    Field::new(name, 0..=i64::MAX).in_contest(least as i64..=most as i64)
}

/// The one case of a contest input.
///
/// # Errors
///
/// The first thing that cannot be read or that breaks the rules, with its place. The contest's
/// limits are not enforced.
///
/// # Examples
///
/// ```
/// let map = heat::parse("1 3\n1 50\nS.E\n")?;
/// assert_eq!(heat::solve(&map)?, heat::Outcome::Unreachable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Map, Error> {
    gridio::parse_one::<ContestFormat>(text.as_ref())
}

/// Like [`parse`], from any reader and with its notes. It yields one map or one error.
///
/// ```
/// let mut cases = heat::read("Sample 1\n1 2\n1 1\nSE\n".as_bytes());
/// assert!(cases.next().unwrap().is_ok());
/// assert_eq!(cases.notes().len(), 1);
/// ```
pub fn read<R: Read>(reader: R) -> Cases<ContestFormat, R> {
    Cases::new(reader)
}

/// Parses a whole contest input, which is what `Display` writes.
impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text)
    }
}

#[cfg(feature = "serde")]
gridio::serde_as_text!(Map);

/// The contest's input: a single case.
#[derive(Debug, Default)]
pub struct ContestFormat {
    done: bool,
}

impl Format for ContestFormat {
    type Case = Map;

    const SYMBOLS: &'static str = "SEH.#";

    fn next_case(&mut self, scanner: &mut Scanner<impl Read>) -> Result<Option<Map>, Error> {
        if std::mem::replace(&mut self.done, true) {
            return Ok(None);
        }
        let map = read_map(scanner)?;
        scanner.expect_end(Some(one_case_hint(map.size())))?;
        Ok(Some(map))
    }

    fn diagnose(opening: &Opening) -> Option<&'static str> {
        if opening.has_rows_of(".*#$", "*$") {
            Some("this looks like input for `prison`")
        } else {
            opening.has_only_numbers(3).then_some("this looks like input for `graveyard`")
        }
    }
}

/// Reads the case, and nothing beyond it.
pub(crate) fn read_map(scanner: &mut Scanner<impl Read>) -> Result<Map, Error> {
    let [rows, columns] = scanner.header(&SIDES, RATES.len()).map_err(|error| {
        if error.kind() == ErrorKind::Layout && scanner.numbers_on_line() == Some(SIDES.len()) {
            return error.with_hint("the input is one case, with no number of cases above it");
        }
        error
    })?;
    let size = Size::new(columns as u32, rows as u32)
        .map_err(|fault| Error::new(ErrorKind::TooLarge, fault).at(scanner.place_of_number(0)))?;
    let rates = scanner.header(&RATES, 0)?.map(i64::cast_unsigned);
    let (symbols, [start, goal]) = scanner.grid(size, &LEGEND)?;
    Ok(Map { symbols, start: start.cell(), goal: goal.cell(), rates })
}

pub(crate) fn one_case_hint(size: Size) -> String {
    format!("the input is one case, and its header says N = {}", size.height())
}
