//! Text to maps.

use std::io::Read;
use std::str::FromStr;

use gridio::{Cases, Cell, Error, ErrorKind, Field, Format, Opening, Scanner, Size};

use crate::{Hole, Map, MapError, Outcome};

pub(crate) const CONTEST_SIDE: u32 = 30;
pub(crate) const CONTEST_TIME: i32 = 10_000;

const MAX: i64 = Size::MAX_CELLS as i64;
const SIDES: [Field; 2] = [
    Field::new("the width W", 0..=MAX).in_contest(0..=CONTEST_SIDE as i64),
    Field::new("the height H", 0..=MAX).in_contest(0..=CONTEST_SIDE as i64),
];
const GRAVESTONE_COUNT: [Field; 1] =
    [Field::new("the number of gravestones G", 0..=u32::MAX as i64)];
const GRAVESTONE: [Field; 2] =
    [Field::new("a gravestone's X", 0..=MAX), Field::new("its Y", 0..=MAX)];
const HOLE_COUNT: [Field; 1] = [Field::new("the number of holes E", 0..=MAX)];
const HOLE: [Field; 5] = [
    Field::new("a hole's X1", 0..=MAX),
    Field::new("Y1", 0..=MAX),
    Field::new("X2", 0..=MAX),
    Field::new("Y2", 0..=MAX),
    Field::new("T", i32::MIN as i64..=i32::MAX as i64)
        .in_contest(-CONTEST_TIME as i64..=CONTEST_TIME as i64),
];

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
/// let maps = graveyard::parse("3 1\n1\n1 0\n0\n0 0\n")?;
/// assert_eq!(graveyard::solve(&maps[0])?, graveyard::Outcome::Impossible);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Map>, Error> {
    gridio::parse_all::<ContestFormat>(text.as_ref())
}

/// The cases of a contest input, one at a time.
///
/// ```
/// let mut cases = graveyard::read("2 2\n0\n0\n2 oops\n".as_bytes());
/// assert!(cases.next().unwrap().is_ok());
/// assert_eq!(cases.next().unwrap().unwrap_err().place().unwrap().line(), 4);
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

/// The contest's input: any number of cases, then `0 0`.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct ContestFormat;

impl Format for ContestFormat {
    type Case = Map;

    fn next_case(&mut self, scanner: &mut Scanner<impl Read>) -> Result<Option<Map>, Error> {
        if scanner.is_at_end()? {
            scanner.forgive("the final `0 0` is missing, so the input may be cut short");
            return Ok(None);
        }
        let title = scanner.title_with_numbers();
        let sides = scanner.header(&SIDES, 1).map_err(|error| blame_header(scanner, error))?;
        // If the skipped title held W and H, then this 0 is really G or an X. Refuse the ambiguity.
        if let Some(title) = title.clone().filter(|_| sides.contains(&0)) {
            return Err(scanner.refuse_title(title));
        } else if sides == [0, 0] {
            return Ok(None);
        }
        let mut map = Map::new(sides[0] as u32, sides[1] as u32)
            .map_err(|fault| contradiction(scanner, fault, 0))?;
        let [count] = scanner.header(&GRAVESTONE_COUNT, 0)?;
        // Likewise, `W` above `H G` could really be the count G above its first gravestone.
        if let Some(title) =
            title.filter(|_| count + 1 == sides[0] && scanner.numbers_on_line() == Some(2))
        {
            return Err(scanner.refuse_title(title));
        }
        read_gravestones(scanner, count, &mut map)?;
        read_holes(scanner, &mut map)?;
        Ok(Some(map))
    }

    fn trailing_data_hint(&self) -> Option<String> {
        Some("`0 0` ends the input".into())
    }

    fn diagnose(opening: &Opening) -> Option<&'static str> {
        if opening.has_rows_of("SEH.#", "SE") {
            Some("this looks like input for `heat`")
        } else {
            opening.has_rows_of(".*#$", "*$").then_some("this looks like input for `prison`")
        }
    }
}

fn read_gravestones(
    scanner: &mut Scanner<impl Read>,
    count: i64,
    map: &mut Map,
) -> Result<(), Error> {
    let read = scanner.records(
        count as usize,
        &GRAVESTONE,
        #[inline(always)]
        |scanner, [x, y]| {
            let cell = Cell::new(x as u32, y as u32);
            match map.add_gravestone(cell) {
                Ok(true) => {}
                Ok(false) => scanner.breach(|scanner| {
                    Error::new(ErrorKind::Contradiction, format!("{cell} already has a gravestone"))
                        .at(scanner.place_of_number(0))
                }),
                Err(fault) => return Err(misplaced(scanner, fault, 0, map.size())),
            }
            Ok(())
        },
    );
    read.map_err(|error| blame_count(scanner, error, &HOLE_COUNT, "G above may be too high"))
}

fn read_holes(scanner: &mut Scanner<impl Read>, map: &mut Map) -> Result<(), Error> {
    let [count] = scanner
        .record(&HOLE_COUNT)
        .map_err(|error| blame_count(scanner, error, &GRAVESTONE, "G above may be too low"))?;
    map.expect_holes(count as usize)?;
    let read = scanner.records(
        count as usize,
        &HOLE,
        #[inline(always)]
        |scanner, [x1, y1, x2, y2, time]| {
            let hole = Hole::new((x1 as u32, y1 as u32), (x2 as u32, y2 as u32), time as i32);
            map.add_hole(hole).map_err(|fault| {
                let is_about_destination = matches!(fault, MapError::HoleToGravestone(_))
                    || matches!(fault, MapError::Outside(cell) if cell != hole.from);
                misplaced(scanner, fault, if is_about_destination { 2 } else { 0 }, map.size())
            })
        },
    );
    read.map_err(|error| blame_count(scanner, error, &SIDES, "E above may be too high"))
}

/// Adds a hint to an error in `W H`. That line may really be a surplus hole, or a pasted answer.
#[cold]
fn blame_header(scanner: &Scanner<impl Read>, error: Error) -> Error {
    let word = error.place().map_or("", |place| &place.excerpt()[place.span()]);
    let is_answer = match error.kind() {
        ErrorKind::UnexpectedEnd => scanner.numbers_on_line() == Some(1),
        _ => [Outcome::Never, Outcome::Impossible].iter().any(|answer| answer.to_string() == word),
    };
    if is_answer {
        return error
            .with_hint("unless the input is cut short, this is an answer: put `0 0` in its place");
    }
    blame_count(scanner, error, &HOLE, "E above may be too low")
}

/// A wrong count makes us misread the lines after it. If the current line has one number for each
/// field of `kind`, this adds the hint "the count {count}".
#[cold]
fn blame_count(scanner: &Scanner<impl Read>, error: Error, kind: &[Field], count: &str) -> Error {
    if error.kind() == ErrorKind::Layout && scanner.numbers_on_line() == Some(kind.len()) {
        return error.with_hint(format!("the count {count}"));
    }
    error
}

/// An error that points at the cell whose x is number `index` on the current line.
#[cold]
fn misplaced(scanner: &Scanner<impl Read>, fault: MapError, index: usize, size: Size) -> Error {
    let MapError::Outside(Cell { x, y }) = fault else {
        return contradiction(scanner, fault, index);
    };
    let (width, height) = (size.width(), size.height());
    let message = format!("{fault}, whose cells run from (0,0) to ({},{})", width - 1, height - 1);
    let error = Error::new(ErrorKind::OutOfRange, message)
        .at(scanner.place_of_number(index + usize::from(x < width)));
    if size.contains(Cell::new(y, x)) {
        error.with_hint("rows and columns may be swapped: W and X come first, and count columns")
    } else if x <= width && y <= height {
        error.with_hint("cells count from 0, not from 1")
    } else {
        error
    }
}

#[cold]
fn contradiction(scanner: &Scanner<impl Read>, fault: MapError, index: usize) -> Error {
    let kind = match fault {
        MapError::Size(gridio::SizeError::Empty) => ErrorKind::OutOfRange,
        MapError::Size(_) => ErrorKind::TooLarge,
        MapError::OutOfMemory(_) => ErrorKind::OutOfMemory,
        _ => ErrorKind::Contradiction,
    };
    Error::new(kind, fault).at(scanner.place_of_number(index))
}
