//! Reads the rows of a grid, and finds its marked cells, such as the start.

use std::io::Read;

use super::{LINE_LIMIT, Scanner};
use crate::text::{characters, counted, non_blanks, quoted};
use crate::{Cell, Error, ErrorKind, Grid, OutOfMemory, Place, Size};

/// Bytes counted in one go: the largest multiple of 32 whose count fits in a `u8`.
const COUNTED_AT_ONCE: usize = 224;
/// Narrow rows are checked in groups of this size. One mark sends its whole group to the slow path.
const ROW_GROUP_BYTES: usize = 256;
/// The cells to reserve before any row is read. Any contest's map fits.
const FIRST_CELLS: usize = 1 << 14;

/// The symbols of a grid, in ASCII. A lower-case letter reads as its capital.
#[derive(Clone, Debug)]
pub struct Legend<const GROUND: usize, const MARKS: usize> {
    ground: [u8; GROUND],
    marks: [u8; MARKS],
    rule: &'static str,
}

impl<const GROUND: usize, const MARKS: usize> Legend<GROUND, MARKS> {
    /// Any number of cells may be `ground`. Each entry of `marks` stands for exactly one cell, as
    /// `rule` tells the user: "a map has exactly one start".
    pub const fn new(ground: [u8; GROUND], marks: [u8; MARKS], rule: &'static str) -> Self {
        Self { ground, marks, rule }
    }

    /// Without a branch, so that it compiles to vector instructions.
    #[inline(always)]
    fn count_unusual(&self, row: &[u8]) -> usize {
        let is_ground =
            |byte| self.ground.iter().fold(false, |found, &ground| found | (byte == ground));
        let count = |part: &[u8]| part.iter().map(|&byte| u8::from(!is_ground(byte))).sum::<u8>();
        row.chunks(COUNTED_AT_ONCE).map(|part| usize::from(count(part))).sum()
    }

    fn symbol(&self, glyph: char) -> Option<u8> {
        let symbol = u8::try_from(glyph).ok()?.to_ascii_uppercase();
        (self.ground.contains(&symbol) || self.marks.contains(&symbol)).then_some(symbol)
    }
}

/// Where a mark was found, on the grid and in the text.
#[derive(Clone, Debug, Default)]
pub struct Sighting {
    cell: Cell,
    line: u64,
    /// Stored only if the row's text differs from the grid's, as with spaces between cells.
    place: Option<Box<Place>>,
}

impl Sighting {
    /// The marked cell.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The mark's place in the text, given the grid that was read with it.
    pub fn place(&self, grid: &Grid<u8>) -> Place {
        let x = self.cell.x as usize;
        let row = grid.rows().nth(self.cell.y as usize);
        let rebuilt = || Place::new(self.line, row.unwrap_or_default(), x..x + 1);
        self.place.as_deref().cloned().unwrap_or_else(rebuilt)
    }
}

/// A mark that was not read from text. Its line is its row, from 1.
impl From<Cell> for Sighting {
    fn from(cell: Cell) -> Self {
        Self { cell, line: u64::from(cell.y) + 1, place: None }
    }
}

/// What became of the rows that the fast path looked at.
enum GroundRows {
    Taken(u32),
    /// This many of the next rows include a mark or a stray byte, so each is read by itself.
    Doubtful(u32),
}

/// A grid that is being read.
struct PartialGrid<const MARKS: usize> {
    size: Size,
    symbols: Vec<u8>,
    sightings: [Option<Sighting>; MARKS],
}

impl<const MARKS: usize> PartialGrid<MARKS> {
    /// Records a mark in the first free slot for its symbol, if there is one.
    #[inline]
    fn sight(&mut self, marks: &[u8; MARKS], mark: u8, sighting: Sighting) -> bool {
        let free =
            (0..MARKS).find(|&entry| marks[entry] == mark && self.sightings[entry].is_none());
        free.map(|entry| self.sightings[entry] = Some(sighting)).is_some()
    }

    /// Grows the buffer only as rows arrive, since the header's size may be wrong.
    #[inline]
    fn make_room(&mut self, cells: usize) -> Result<(), OutOfMemory> {
        let len = self.symbols.len();
        if self.symbols.capacity() - len < cells {
            let more = (3 * len).max(FIRST_CELLS).min(self.size.area() - len);
            self.symbols.try_reserve_exact(more.max(cells))?;
        }
        Ok(())
    }
}

impl<R: Read> Scanner<R> {
    /// Reads the rows of a grid of `size`. Returns its symbols, and where each mark is.
    ///
    /// # Errors
    ///
    /// If the reader fails, a row is missing or ragged, a cell is not in `legend`, a mark is
    /// missing or too frequent, or the system refuses the memory.
    #[inline(always)]
    pub fn grid<const GROUND: usize, const MARKS: usize>(
        &mut self,
        size: Size,
        legend: &Legend<GROUND, MARKS>,
    ) -> Result<(Grid<u8>, [Sighting; MARKS]), Error> {
        let mut partial =
            PartialGrid { size, symbols: Vec::new(), sightings: [const { None }; MARKS] };
        let width = size.width() as usize;
        self.width = width;
        let mut y = 0;
        let mut fast_path_from = 0;
        while y < size.height() {
            if y >= fast_path_from && self.can_take_fast_path() {
                match self.ground_rows(size.height() - y, legend, &mut partial)? {
                    GroundRows::Taken(0) => {}
                    GroundRows::Taken(taken) => {
                        y += taken;
                        continue;
                    }
                    GroundRows::Doubtful(doubtful) => fast_path_from = y + doubtful,
                }
            }
            if !self.next_line(LINE_LIMIT + 4 * width)? {
                return Err(self.missing_row(y, size));
            }
            if !self.clean_row(y, legend, &mut partial)? {
                self.careful_row(y, legend, &mut partial)?;
            }
            y += 1;
        }
        if let Some(missing) = partial.sightings.iter().position(Option::is_none) {
            let mark = legend.marks[missing];
            let found = legend.marks[..missing].iter().filter(|&&other| other == mark).count();
            let count = if found == 0 { "no".into() } else { format!("only {found}") };
            let message =
                format!("{}, but this one has {count} `{}`", legend.rule, char::from(mark));
            return Err(Error::new(ErrorKind::Contradiction, message).at(self.lines.place_of_end()));
        }
        if self.is_stored {
            self.fetch_next_line();
        }
        Ok((
            Grid { size, values: partial.symbols },
            partial.sightings.map(Option::unwrap_or_default),
        ))
    }

    /// Takes up to `wanted` rows of ground cells from the bytes ahead, several at a time so that
    /// narrow rows fill vectors too.
    #[inline(always)]
    fn ground_rows<const GROUND: usize, const MARKS: usize>(
        &mut self,
        wanted: u32,
        legend: &Legend<GROUND, MARKS>,
        partial: &mut PartialGrid<MARKS>,
    ) -> Result<GroundRows, OutOfMemory> {
        let ahead = self.lines.ahead();
        let width = partial.size.width() as usize;
        let lines = || ahead.chunks_exact(width + 1);
        let most = (wanted as usize).min(ROW_GROUP_BYTES / (width + 1) + 1);
        let count = lines().take(most).take_while(|line| line[width] == b'\n').count();
        if legend.count_unusual(&ahead[..count * (width + 1)]) != count {
            return Ok(GroundRows::Doubtful(count as u32));
        }
        partial.make_room(count * width)?;
        let symbols = &mut partial.symbols;
        for start in (0..count).map(|row| row * (width + 1)) {
            let len = symbols.len();
            match ahead[start..].first_chunk::<8>() {
                // Copy one word. Calling `memcpy` for a few bytes would take most of a thin map's time.
                Some(word) if width <= 8 && len + 8 <= symbols.capacity() => {
                    symbols.extend_from_slice(word);
                    symbols.truncate(len + width);
                }
                _ => symbols.extend_from_slice(&ahead[start..start + width]),
            }
        }
        (0..count).for_each(|_| self.lines.accept(width, 1));
        Ok(GroundRows::Taken(count as u32))
    }

    /// Takes the current line if it is nothing but a row's symbols.
    #[inline(always)]
    fn clean_row<const GROUND: usize, const MARKS: usize>(
        &self,
        y: u32,
        legend: &Legend<GROUND, MARKS>,
        partial: &mut PartialGrid<MARKS>,
    ) -> Result<bool, Error> {
        let row = self.lines.current();
        let is_mark = |byte: &u8| legend.marks.contains(byte);
        if row.len() != partial.size.width() as usize {
            return Ok(false);
        }
        let unusual = legend.count_unusual(row);
        let marks = || row.iter().enumerate().filter(|(_, byte)| is_mark(byte)).take(unusual);
        if marks().count() != unusual {
            return Ok(false);
        }
        for (x, &mark) in marks() {
            let cell = Cell::new(x as u32, y);
            let line = self.lines.number();
            if !partial.sight(&legend.marks, mark, Sighting { cell, line, place: None }) {
                return Err(one_too_many(legend.rule, mark, self.lines.place(x..x + 1)));
            }
        }
        partial.make_room(row.len())?;
        partial.symbols.extend_from_slice(row);
        Ok(true)
    }

    #[cold]
    fn careful_row<const GROUND: usize, const MARKS: usize>(
        &mut self,
        y: u32,
        legend: &Legend<GROUND, MARKS>,
        partial: &mut PartialGrid<MARKS>,
    ) -> Result<(), Error> {
        let line = self.lines.current();
        let start = partial.symbols.len();
        partial.make_room(line.len())?;
        for (x, (offset, glyph)) in non_blanks(line).enumerate() {
            let Some(symbol) = legend.symbol(glyph) else {
                if self.is_at_output_heading() {
                    return Err(self.missing_row(y, partial.size));
                }
                return Err(
                    self.unknown_cell(offset, &[&legend.ground[..], &legend.marks].concat())
                );
            };
            if legend.marks.contains(&symbol) {
                let cell = Cell::new(x as u32, y);
                let place = self.lines.place(offset..offset + 1);
                let sighting =
                    Sighting { cell, line: place.line(), place: Some(place.clone().into()) };
                if !partial.sight(&legend.marks, symbol, sighting) {
                    return Err(one_too_many(legend.rule, symbol, place));
                }
            }
            partial.symbols.push(symbol);
        }
        let row = &partial.symbols[start..];
        if row.len() != partial.size.width() as usize {
            return Err(self.ragged_row(y, row.len(), partial.size));
        }
        self.audit_spelling(row, "a row must hold only its cells, with letters in capitals");
        Ok(())
    }

    fn missing_row(&self, y: u32, size: Size) -> Error {
        self.unexpected_end(&format!("row {} of {}", y + 1, size.height()))
    }

    fn unknown_cell(&self, offset: usize, symbols: &[u8]) -> Error {
        let line = self.lines.current();
        let end = characters(&line[offset..]).nth(1).map_or(line.len(), |(len, _)| offset + len);
        let mut known: Vec<_> = symbols.iter().map(|&symbol| quoted(&[symbol])).collect();
        known.dedup();
        let found = &line[offset..end];
        let message = format!("expected a cell ({}), found {}", known.join(", "), quoted(found));
        let error = Error::new(ErrorKind::Syntax, message).at(self.lines.place(offset..end));
        if self.numbers_on_line().is_some() {
            error.with_hint(
                "this line holds numbers: the map may have fewer rows than its header says",
            )
        } else if found == "…".as_bytes() {
            error.with_hint("an editor may have turned three dots into one character")
        } else {
            error
        }
    }

    fn ragged_row(&self, y: u32, cells: usize, size: Size) -> Error {
        let line = self.lines.current();
        let width = size.width() as usize;
        let start = non_blanks(line).nth(width).map_or(line.len(), |(offset, _)| offset);
        let message =
            format!("expected {} in row {}, found {cells}", counted(width, "cell"), y + 1);
        let error = Error::new(ErrorKind::Layout, message).at(self.lines.place(start..line.len()));
        if y == 0 && cells == size.height() as usize {
            error.with_hint("rows and columns may be swapped: the header gives the rows first")
        } else {
            error
        }
    }
}

fn one_too_many(rule: &str, mark: u8, place: Place) -> Error {
    let message = format!("{rule}, but here is another `{}`", char::from(mark));
    Error::new(ErrorKind::Contradiction, message).at(place)
}
