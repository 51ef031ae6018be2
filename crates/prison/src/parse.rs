//! Text to maps.

use std::io::Read;
use std::str::FromStr;

use gridio::{Cases, Error, ErrorKind, Field, Format, Legend, Opening, Place, Scanner, Size};

use crate::Map;

pub(crate) const CONTEST_SIDES: [u32; 2] = [2, 100];
pub(crate) const CONTEST_CASES: usize = 100;

const COUNT: [Field; 1] =
    [Field::new("the number of cases", 0..=u32::MAX as i64).in_contest(1..=CONTEST_CASES as i64)];
const SIDES: [Field; 2] = [side("the height h"), side("the width w")];
const LEGEND: Legend<3, 2> = Legend::new(*b".*#", *b"$$", "a map has exactly two prisoners");

const fn side(name: &'static str) -> Field {
    let [least, most] = CONTEST_SIDES;
    Field::new(name, 1..=Size::MAX_CELLS as i64).in_contest(least as i64..=most as i64)
}

/// Every case of a contest input.
///
/// # Errors
///
/// The first thing that cannot be read or that breaks the rules, with its place. The contest's
/// limits are not enforced.
///
/// # Examples
///
/// ```
/// let maps = prison::parse("1\n3 4\n*#**\n*$$*\n****\n")?;
/// assert_eq!(prison::solve(&maps[0])?, prison::Outcome::Doors(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Map>, Error> {
    gridio::parse_all::<ContestFormat>(text.as_ref())
}

/// The cases of a contest input, one at a time.
///
/// ```
/// let mut cases = prison::read("2\n1 2\n$$\n1 2\n$?\n".as_bytes());
/// assert!(cases.next().unwrap().is_ok());
/// assert_eq!(cases.next().unwrap().unwrap_err().place().unwrap().line(), 5);
/// ```
pub fn read<R: Read>(reader: R) -> Cases<ContestFormat, R> {
    Cases::new(reader)
}

/// Parses a whole contest input with exactly one case, which is what `Display` writes.
impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        gridio::parse_one::<ContestFormat>(text.as_bytes())
    }
}

#[cfg(feature = "serde")]
gridio::serde_as_text!(Map);

/// The contest's input: the number of cases, then the cases.
#[derive(Debug, Default)]
pub struct ContestFormat {
    announced: Option<i64>,
    read: i64,
}

impl Format for ContestFormat {
    type Case = Map;

    const SYMBOLS: &'static str = ".*#$";

    fn next_case(&mut self, scanner: &mut Scanner<impl Read>) -> Result<Option<Map>, Error> {
        let announced = match self.announced {
            Some(count) => count,
            None => *self.announced.insert(read_count(scanner)?),
        };
        if self.read == announced {
            return Ok(None);
        }
        self.read += 1;
        let [height, width] = scanner.header(&SIDES, 0).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEnd => {
                error.with_hint(format!("this would be case {} of {announced}", self.read))
            }
            ErrorKind::Syntax if self.read > 1 && error.place().is_some_and(is_on_cell) => {
                error.with_hint("the map above may have more rows than its header says")
            }
            _ => error,
        })?;
        let size = Size::new(width as u32, height as u32).map_err(|fault| {
            Error::new(ErrorKind::TooLarge, fault).at(scanner.place_of_number(0))
        })?;
        let (symbols, prisoners) = scanner.grid(size, &LEGEND)?;
        Ok(Some(Map { symbols, prisoners }))
    }

    fn trailing_data_hint(&self) -> Option<String> {
        Some(format!(
            "the number of cases is given as {}; it or the last height may be too low",
            self.read
        ))
    }

    fn diagnose(opening: &Opening) -> Option<&'static str> {
        if opening.has_rows_of("SEH.#", "SE") {
            Some("this looks like input for `heat`")
        } else {
            opening.has_only_numbers(3).then_some("this looks like input for `graveyard`")
        }
    }
}

fn is_on_cell(place: &Place) -> bool {
    place.excerpt()[place.span()].chars().all(|symbol| ContestFormat::SYMBOLS.contains(symbol))
}

fn read_count(scanner: &mut Scanner<impl Read>) -> Result<i64, Error> {
    let [count] = scanner.header(&COUNT, SIDES.len()).map_err(|error| {
        if scanner.numbers_on_line() == Some(SIDES.len()) {
            return error
                .with_hint("the number of cases may be missing: for one map, put `1` above it");
        }
        error
    })?;
    Ok(count)
}
