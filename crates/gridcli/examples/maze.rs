//! The least that a problem needs: the fewest steps from S to E through a maze, or -1.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::Read;
use std::process::ExitCode;

use gridcli::{App, Problem};
use gridio::{Cell, CellSet, Error, Field, Format, Grid, Legend, Scanner, Size};

const SIDES: [Field; 2] = [Field::new("the rows", 1..=1000), Field::new("the columns", 1..=1000)];
const LEGEND: Legend<2, 2> = Legend::new(*b".#", *b"SE", "a maze has one start and one end");

#[derive(Default)]
struct Maze;

impl Format for Maze {
    /// The symbols, and the start.
    type Case = (Grid<u8>, Cell);
    const SYMBOLS: &str = ".#SE";

    fn next_case(&mut self, scanner: &mut Scanner<impl Read>) -> Result<Option<Self::Case>, Error> {
        if scanner.is_at_end()? {
            return Ok(None);
        }
        let [rows, columns] = scanner.header(&SIDES, 0)?;
        let size = Size::new(columns as u32, rows as u32).expect("the fields limit the sides");
        let (symbols, [start, _]) = scanner.grid(size, &LEGEND)?;
        Ok(Some((symbols, start.cell())))
    }
}

impl Problem for Maze {
    const NAME: &str = "maze";
    type Format = Self;

    fn solve(&mut self, (symbols, start): &(Grid<u8>, Cell)) -> Result<impl Display, Error> {
        let mut seen = CellSet::new(symbols.size())?;
        let mut pending = VecDeque::from([(*start, 0)]);
        while let Some((cell, steps)) = pending.pop_front() {
            if symbols[cell] == b'E' {
                return Ok(steps);
            } else if symbols[cell] != b'#' && seen.insert(cell) {
                pending.extend(symbols.size().neighbours(cell).map(|next| (next, steps + 1)));
            }
        }
        Ok(-1)
    }
}

fn main() -> ExitCode {
    App::of::<Maze>().main()
}

#[test]
fn it_walks_round_walls_and_locates_errors() {
    let text = "2 3\nS#E\n...\n1 3\nS#E\n1 2\nS?\n";
    let answers = gridio::Cases::<Maze, _>::new(text.as_bytes()).map(|case| match case {
        Ok(case) => Maze.solve(&case).unwrap().to_string(),
        Err(error) => format!("line {}", error.place().unwrap().line()),
    });
    assert!(answers.eq(["4", "-1", "line 7"]));
}
