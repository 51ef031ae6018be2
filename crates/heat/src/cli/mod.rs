//! The problem as the command line sees it. Internal: anything here may change in any release.

mod contest;
mod en;
mod families;
mod format;
mod judge;
mod ko;
mod mistakes;
mod plain;
mod quantities;
mod readings;
mod shrink;
mod subtasks;
mod traits;
mod view;

use std::fmt::Display;
use std::io::{self, Write};

use gridcli::suite::{Family, Generate, InputShape};
use gridcli::{App, Problem};
use gridio::Error;

use crate::parse::CONTEST_SIDES;
use crate::{Map, Solver};

/// The `heat` command.
pub fn app() -> App {
    App::of::<Heat>().with_explain().with_gen().with_judge().with_package().build()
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

impl Generate for Heat {
    const SHAPE: InputShape =
        InputShape { sides: CONTEST_SIDES, least_cells: 2, cases_per_file: 1 };
    const FAMILIES: &[Family<Map>] = families::ALL;

    fn write_map(map: &Map, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{map}")
    }
}
