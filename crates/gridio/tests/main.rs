//! The public interface, tried on a small format of its own, so that no solver is needed.

use std::io::{self, Read};

use gridio::{
    Cases, Cell, CellSet, Error, ErrorKind, Field, Format, Grid, Legend, Scanner, Size, SizeError,
};

/// Each case is a line `rows columns`, and rows of `.` and `#` with exactly one `S`.
#[derive(Default)]
struct Mazes;

type Maze = (Grid<u8>, Cell);

impl Format for Mazes {
    type Case = Maze;
    const SYMBOLS: &'static str = ".#S";

    fn next_case(&mut self, scanner: &mut Scanner<impl Read>) -> Result<Option<Maze>, Error> {
        if scanner.is_at_end()? {
            return Ok(None);
        }
        let side = |name| Field::new(name, 1..=9999).in_contest(1..=3);
        let [height, width] = scanner.header(&[side("the height"), side("the width")], 0)?;
        let size = Size::new(width as u32, height as u32).unwrap();
        let (grid, [start]) = scanner.grid(size, &Legend::new(*b".#", *b"S", "one start"))?;
        Ok(Some((grid, start.cell())))
    }
}

const CLEAN: &str = "2 3\n.#S\n...\n1 2\nS#\n";

/// Hands out one byte at a time, so that reads end inside characters and line endings.
struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn read(reader: impl Read) -> Result<Vec<Maze>, Error> {
    Cases::<Mazes, _>::new(reader).collect()
}

fn breaches(bytes: &[u8]) -> Vec<String> {
    let mut cases = Cases::<Mazes, _>::strict(bytes);
    cases.by_ref().for_each(|case| drop(case.unwrap()));
    cases.breaches().iter().map(Error::to_string).collect()
}

#[test]
fn clean_text_gives_its_cells_and_marks() {
    let mazes = read(CLEAN.as_bytes()).unwrap();
    assert_eq!(mazes[0].0.rows().collect::<Vec<_>>(), [b".#S", b"..."]);
    assert_eq!([mazes[0].1, mazes[1].1], [Cell::new(2, 0), Cell::new(0, 0)]);
    assert_eq!(mazes.len(), 2);
    assert_eq!(breaches(CLEAN.as_bytes()), [""; 0]);
}

#[test]
fn saved_and_pasted_forms_read_as_the_clean_text_but_are_not_strict() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}예제\r\n{CLEAN}").encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \n\n\t"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace(' ', ", "),
        CLEAN.replace(' ', "\n"),
        CLEAN.to_lowercase(),
        CLEAN.trim_end().into(),
        format!("\u{feff}{CLEAN}"),
        format!("```text\n{CLEAN}```\n"),
        format!("/*\n{CLEAN}*/\n"),
        format!("Sample Input 1\n{CLEAN}Sample Output 1\n7\n"),
        CLEAN.lines().map(|line| format!("// {line}\n")).collect(),
    ];
    let encoded = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    let clean = read(CLEAN.as_bytes()).unwrap();
    for bytes in texts.into_iter().map(String::into_bytes).chain(encoded) {
        let shown = gridio::printable(&bytes);
        assert_eq!(read(&bytes[..]).expect(&shown), clean, "{shown}");
        assert_eq!(read(ByteByByte(&bytes)).expect(&shown), clean, "{shown}");
        assert!(!breaches(&bytes).is_empty(), "{shown}");
    }
}

#[test]
fn an_error_has_its_kind_line_and_column() {
    for (text, kind, line, column) in [
        ("", ErrorKind::UnexpectedEnd, 1, 1),
        ("2 2\nS.\n", ErrorKind::UnexpectedEnd, 2, 3),
        ("1 2 3\nS.\n", ErrorKind::Layout, 1, 5),
        ("1 2\nS..\n", ErrorKind::Layout, 2, 3),
        ("1 2.5\nS.\n", ErrorKind::Syntax, 1, 3),
        ("1 2\nS가\n", ErrorKind::Syntax, 2, 2),
        ("1\x002\0", ErrorKind::Syntax, 1, 1),
        ("1 99999999999999999999\n", ErrorKind::OutOfRange, 1, 3),
        ("1 2\nSS\n", ErrorKind::Contradiction, 2, 2),
        ("```\n1 1\nS\n```\n1 1\nS\n", ErrorKind::TrailingData, 5, 1),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        let place = error.place().unwrap();
        assert_eq!((error.kind(), place.line(), place.column()), (kind, line, column), "{text:?}");
    }
}

#[test]
fn only_a_strict_reader_holds_a_number_to_the_contest() {
    let breach = "line 1, column 3: the width must be at most 3 in the contest, but is 4";
    assert_eq!(breaches(b"1 4\nS...\n"), [breach]);
}

#[test]
fn endless_input_is_refused() {
    for byte in *b"7\n" {
        assert_eq!(read(io::repeat(byte)).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn a_grid_longer_than_the_buffer_is_read_whole() {
    let rows = format!("{}\n", ".#".repeat(150)).repeat(299);
    let mazes = read(format!("300 300\n{rows}{}S\n", "#".repeat(299)).as_bytes()).unwrap();
    let walls = mazes[0].0.rows().flatten().filter(|&&symbol| symbol == b'#').count();
    assert_eq!((walls, mazes[0].1), (299 * 151, Cell::new(299, 299)));
}

#[test]
fn sizes_have_limits() {
    assert_eq!(Size::new(0, 5), Err(SizeError::Empty));
    assert_eq!(Size::new(10_001, 10_000), Err(SizeError::TooLarge(100_010_000)));
    assert_eq!(Size::new(10_000, 10_000).unwrap().area(), 100_000_000);
}

#[test]
fn a_flood_stops_at_a_wall_in_sets_of_one_word_and_of_many() {
    for height in [1, 8, 9, 50] {
        let size = Size::new(8, height).unwrap();
        let next = |cell| size.neighbours(cell).filter(|to| to.x != 3);
        let reached = CellSet::flood(size, Cell::new(0, 0), next).unwrap();
        assert!(reached.iter().eq(size.cells().filter(|cell| cell.x < 3)));
        assert_eq!(reached.count(), 3 * height as usize);
        assert!(!reached.contains(Cell::new(8, 0)));
    }
}
