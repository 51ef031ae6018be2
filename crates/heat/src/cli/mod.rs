//! The problem as the command line sees it. Internal: anything here may change in any release.

mod catalogue;
mod contest;
mod families;
mod format;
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

use crate::parse::CONTEST_SIDES;
use crate::{Map, Solver};

/// The `heat` command.
pub fn app() -> App {
    let app = App::of::<Heat>().with_explain(view::PAGE_SCRIPT).with_gen(SHAPE, families::all);
    app.with_judge(judge::spec).with_package(contest::MATERIALS).build()
}

#[derive(Default)]
struct Heat(Solver);

impl Problem for Heat {
    const NAME: &str = "heat";
    const ABOUT: &str = "더워! (BOJ 32360): the quickest walk that keeps discomfort under 100";
    const INPUT: &str = "  N M    rows and columns
  K C    cooling indoors and heating outdoors, each second
  N rows of M cells: S start, E goal, H indoors, . outdoors, # wall";

    type Format = format::PromptFormat;

    fn solve(&mut self, map: &Map) -> Result<impl Display, Error> {
        Ok(self.0.solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area()
    }
}

const SHAPE: InputShape = InputShape {
    sides: CONTEST_SIDES,
    least_cells: 2,
    cases_per_file: 1,
    opening: |_| String::new(),
    closing: "",
};

impl WriteCase for Map {
    fn write_case(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{self}")
    }
}
