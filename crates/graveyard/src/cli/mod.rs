//! The problem as the command line sees it. Internal: anything here may change in any release.

mod catalogue;
mod contest;
mod families;
mod judge;
mod mistakes;
mod mutant;
mod properties;
mod quantities;
mod subtasks;
mod test_case;
mod view;

use std::fmt::Display;
use std::io::{self, Write};

use gridcli::suite::{InputShape, WriteCase};
use gridcli::{App, Problem};
use gridio::Error;

use crate::parse::CONTEST_SIDE;
use crate::{ContestFormat, Map, Solver};

/// Solving one hole costs about as much as this many cells.
const HOLE_WEIGHT: usize = 8;

/// The `graveyard` command.
pub fn app() -> App {
    let app = App::of::<Graveyard>().with_explain(view::PAGE_SCRIPT).with_gen(SHAPE, families::all);
    app.with_judge(judge::spec).with_package(contest::MATERIALS).build()
}

#[derive(Default)]
struct Graveyard(Solver);

impl Problem for Graveyard {
    const NAME: &str = "graveyard";
    const ABOUT: &str =
        "Haunted Graveyard (BOJ 3860): the quickest way across, through holes in time";
    const INPUT: &str = "  Any number of cases, then `0 0`. A case is:
  W H
  G    then G lines: X Y              gravestones
  E    then E lines: X1 Y1 X2 Y2 T    holes";

    type Format = ContestFormat;

    fn solve(&mut self, map: &Map) -> Result<impl Display, Error> {
        Ok(self.0.solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area() + HOLE_WEIGHT * map.holes().len()
    }
}

// BOJ does not limit the number of cases in a file. We use Kattis's limit of 25.
const SHAPE: InputShape = InputShape {
    sides: [1, CONTEST_SIDE],
    least_cells: 1,
    cases_per_file: 25,
    opening: |_| String::new(),
    closing: "0 0\n",
};

impl WriteCase for Map {
    fn write_case(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", crate::print::Case(self))
    }
}
