//! The problem as the command line sees it. Internal: anything here may change in any release.

mod contest;
mod en;
mod families;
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
use gridio::{Error, ErrorKind};

use crate::parse::{CONTEST_CASES, CONTEST_SIDES};
use crate::{ContestFormat, Map, Outcome, Solver};

/// The `prison` command.
pub fn app() -> App {
    App::of::<Prison>().with_explain().with_gen().with_judge().with_package().build()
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

impl Generate for Prison {
    const SHAPE: InputShape =
        InputShape { sides: CONTEST_SIDES, least_cells: 2, cases_per_file: CONTEST_CASES };
    const FAMILIES: &[Family<Map>] = families::ALL;

    fn opening(cases: u64) -> String {
        format!("{cases}\n")
    }

    fn write_map(map: &Map, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", crate::print::Case(map))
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
