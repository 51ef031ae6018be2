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
use gridcli::suite::{CaseTrait, Family, Generate, Guess, Mistake, Quantity, Reading, WrongAnswer};
use gridcli::{App, Contest, Limits, Problem};
use gridio::{Error, Size};

use crate::parse::CONTEST_SIDE;
use crate::{ContestFormat, Map, Outcome, Solver};

/// A hole takes about as long as this many cells.
const HOLE_WEIGHT: usize = 8;

/// The `graveyard` command.
pub fn app() -> App {
    App::of::<Graveyard>()
}

struct Graveyard;

impl Problem for Graveyard {
    const NAME: &str = "graveyard";
    // BOJ sets no limit on the cases, and Kattis says 25.
    const CONTEST: Contest = Contest {
        sides: [1, CONTEST_SIDE],
        least_cells: 1,
        cases_per_file: 25,
        limits: Limits { time: Duration::from_secs(1), memory_mb: 128 },
        plain_steps: |cells| 4 * cells * cells,
        words: &["Never", "Impossible"],
        promises_an_answer: false,
    };

    type Map = Map;
    type Format = ContestFormat;
    type Solver = Solver;
    type Answer = Outcome;

    fn solve(solver: &mut Solver, map: &Map) -> Result<Outcome, Error> {
        Ok(solver.solve(map)?)
    }

    fn size(map: &Map) -> Size {
        map.size()
    }

    fn weight(map: &Map) -> usize {
        map.size().area() + HOLE_WEIGHT * map.holes().len()
    }

    fn proved_answer(map: &Map) -> anyhow::Result<Outcome> {
        Ok(crate::verify(map, &crate::prove(map)?)?)
    }
}

impl CommandLine for Graveyard {
    const MATERIALS: Materials = contest::MATERIALS;
    const ABOUT: &str =
        "Haunted Graveyard (BOJ 3860): the quickest way across, through holes in time";
    const INPUT: &str = "  Any number of cases, then `0 0`. A case is:
  W H
  G    then G lines: X Y              gravestones
  E    then E lines: X1 Y1 X2 Y2 T    holes";
}

impl Generate for Graveyard {
    const FAMILIES: &[Family<Map>] = families::ALL;
    const MISTAKES: &[Mistake<Self::Rules>] = mistakes::ALL;
    const QUANTITIES: &[Quantity<Map>] = quantities::ALL;
    const TRAITS: &[CaseTrait<Map>] = traits::ALL;
    const READINGS: &[Reading<Map>] = readings::ALL;
    const CLOSING: &str = "0 0\n";

    type Rules = plain::Rules;

    fn guess(map: &Map, rules: &Self::Rules) -> Guess {
        plain::guess(map, rules)
    }

    fn value_of(answer: &str) -> Option<i64> {
        match answer {
            "Never" => Some(WrongAnswer::NO_LEAST),
            "Impossible" => Some(WrongAnswer::NO_ROUTE),
            time => time.parse().ok(),
        }
    }

    fn write_map(map: &Map, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", crate::print::Case(map))
    }

    fn plain_case() -> anyhow::Result<Map> {
        Ok("4 4\n2\n1 1\n2 2\n1\n2 0 1 3 1\n0 0\n".parse()?)
    }
}
