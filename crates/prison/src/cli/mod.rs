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
use gridio::{Error, ErrorKind};

use crate::parse::{CONTEST_CASES, CONTEST_SIDES};
use crate::{ContestFormat, Map, Outcome, Solver};

/// The `prison` command.
pub fn app() -> App {
    let app = App::of::<Prison>().with_explain(view::PAGE_SCRIPT).with_gen(SHAPE, families::all);
    app.with_judge(judge::spec).with_package(contest::MATERIALS).build()
}

#[derive(Default)]
struct Prison(Solver);

impl Problem for Prison {
    const NAME: &str = "prison";
    const ABOUT: &str = "Jailbreak (BOJ 9376): the fewest doors to open for two prisoners";
    const INPUT: &str = "  The number of cases, then for each:
  h w    rows and columns
  h rows of w cells: . floor, * wall, # door, $ prisoner";
    const PROMISES_AN_ANSWER: bool = true;

    type Format = ContestFormat;

    fn solve(&mut self, map: &Map) -> Result<impl Display, Error> {
        doors(map, self.0.solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area()
    }
}

const SHAPE: InputShape = InputShape {
    sides: CONTEST_SIDES,
    least_cells: 2,
    cases_per_file: CONTEST_CASES,
    opening: |cases| format!("{cases}\n"),
    closing: "",
};

impl WriteCase for Map {
    fn write_case(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", crate::print::Case(self))
    }
}

/// The contest promises a way out, so a map without one is bad input.
fn doors(map: &Map, outcome: Outcome) -> Result<u32, Error> {
    match outcome {
        Outcome::Doors(doors) => Ok(doors),
        Outcome::Trapped(cell) => {
            let prisoner = &map.prisoners[usize::from(cell == map.prisoners()[1])];
            Err(Error::new(ErrorKind::Contradiction, outcome)
                .at(prisoner.place(&map.symbols))
                .with_hint("walls shut this prisoner in, even with every door open"))
        }
    }
}
