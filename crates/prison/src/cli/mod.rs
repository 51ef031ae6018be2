//! The problem as the command line sees it. Internal: anything here may change in any release.

mod contest;
mod en;
mod families;
mod ko;
mod mistakes;
mod plain;
mod quantities;
mod readings;
mod shrink;
mod traits;
mod view;

use std::io::{self, Write};
use std::time::Duration;

use gridcli::commands::{CommandLine, Materials};
use gridcli::suite::{CaseTrait, Family, Generate, Guess, Mistake, Quantity, Reading};
use gridcli::{App, Contest, Limits, Problem};
use gridio::{Error, ErrorKind, Size};

use crate::parse::{CONTEST_CASES, CONTEST_SIDES};
use crate::{ContestFormat, Map, Outcome, Solver};

/// The `prison` command.
pub fn app() -> App {
    App::of::<Prison>()
}

struct Prison;

impl Problem for Prison {
    const NAME: &str = "prison";
    const CONTEST: Contest = Contest {
        sides: CONTEST_SIDES,
        least_cells: 2,
        cases_per_file: CONTEST_CASES,
        limits: Limits { time: Duration::from_secs(1), memory_mb: 256 },
        plain_steps: |cells| 20 * cells,
        words: &[],
        promises_an_answer: true,
    };

    type Map = Map;
    type Format = ContestFormat;
    type Solver = Solver;
    type Answer = u32;

    fn solve(solver: &mut Solver, map: &Map) -> Result<u32, Error> {
        doors(map, solver.solve(map)?)
    }

    fn size(map: &Map) -> Size {
        map.size()
    }

    fn proved_answer(map: &Map) -> anyhow::Result<u32> {
        Ok(doors(map, crate::verify(map, &crate::prove(map)?)?)?)
    }
}

impl CommandLine for Prison {
    const MATERIALS: Materials = contest::MATERIALS;
    const ABOUT: &str = "Jailbreak (BOJ 9376): the fewest doors to open for two prisoners";
    const INPUT: &str = "  The number of cases, then for each:
  h w    rows and columns
  h rows of w cells: . floor, * wall, # door, $ prisoner";
}

impl Generate for Prison {
    const FAMILIES: &[Family<Map>] = families::ALL;
    const MISTAKES: &[Mistake<Self::Rules>] = mistakes::ALL;
    const QUANTITIES: &[Quantity<Map>] = quantities::ALL;
    const TRAITS: &[CaseTrait<Map>] = traits::ALL;
    const READINGS: &[Reading<Map>] = readings::ALL;
    const PADDING: u32 = 1;

    type Rules = plain::Rules;

    fn guess(map: &Map, rules: &Self::Rules) -> Guess {
        plain::guess(map, rules)
    }

    fn opening(cases: u64) -> String {
        format!("{cases}\n")
    }

    fn write_map(map: &Map, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", crate::print::Case(map))
    }

    fn plain_case() -> anyhow::Result<Map> {
        Ok("1\n5 5\n**#**\n*...*\n*#*#*\n*$*$*\n*****\n".parse()?)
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
