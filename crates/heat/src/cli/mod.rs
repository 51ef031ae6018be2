//! The problem as the command line sees it. Internal: anything here may change in any release.

mod contest;
mod en;
mod families;
mod format;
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
use gridcli::suite::{CaseTrait, Family, Generate, Guess, Mistake, Quantity, Reading, WrongAnswer};
use gridcli::{App, Contest, Limits, Problem};
use gridio::{Error, Size};

use crate::parse::CONTEST_SIDES;
use crate::{Map, Outcome, Solver};

/// The `heat` command.
pub fn app() -> App {
    App::of::<Heat>()
}

struct Heat;

impl Problem for Heat {
    const NAME: &str = "heat";
    const CONTEST: Contest = Contest {
        sides: CONTEST_SIDES,
        least_cells: 2,
        cases_per_file: 1,
        limits: Limits { time: Duration::from_secs(1), memory_mb: 1024 },
        plain_steps: |cells| 200 * cells,
        words: &[],
        promises_an_answer: false,
    };

    type Map = Map;
    type Format = format::PromptFormat;
    type Solver = Solver;
    type Answer = Outcome;

    fn solve(solver: &mut Solver, map: &Map) -> Result<Outcome, Error> {
        Ok(solver.solve(map)?)
    }

    fn size(map: &Map) -> Size {
        map.size()
    }

    fn proved_answer(map: &Map) -> anyhow::Result<Outcome> {
        Ok(crate::verify(map, &crate::prove(map)?)?)
    }
}

impl CommandLine for Heat {
    const MATERIALS: Materials = contest::MATERIALS;
    const ABOUT: &str = "더워! (BOJ 32360): the quickest walk that keeps discomfort under 100";
    const INPUT: &str = "  N M    rows and columns
  K C    cooling indoors and heating outdoors, each second
  N rows of M cells: S start, E goal, H indoors, . outdoors, # wall";
}

impl Generate for Heat {
    const FAMILIES: &[Family<Map>] = families::ALL;
    const MISTAKES: &[Mistake<Self::Rules>] = mistakes::ALL;
    const QUANTITIES: &[Quantity<Map>] = quantities::ALL;
    const TRAITS: &[CaseTrait<Map>] = traits::ALL;
    const READINGS: &[Reading<Map>] = readings::ALL;

    type Rules = plain::Rules;

    fn guess(map: &Map, rules: &Self::Rules) -> Guess {
        plain::guess(map, rules)
    }

    fn value_of(answer: &str) -> Option<i64> {
        answer.parse().ok().map(|time| if time == -1 { WrongAnswer::NO_ROUTE } else { time })
    }

    fn write_map(map: &Map, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{map}")
    }

    fn plain_case() -> anyhow::Result<Map> {
        Ok("4 4\n30 25\nS.#.\n..H.\n.#..\n...E\n".parse()?)
    }
}
