//! The problem as the command line sees it. Internal: anything here may change in any release.

use gridcli::Problem;
use gridio::{Error, ErrorKind};

use crate::{ContestFormat, Map, Outcome, Solver};

#[derive(Debug)]
pub struct Prison;

impl Problem for Prison {
    const NAME: &str = "prison";
    const ABOUT: &str = "Jailbreak (BOJ 9376): the fewest doors to open for two prisoners";
    const INPUT: &str = "  The number of cases, then for each:
  h w    rows and columns
  h rows of w cells: . floor, * wall, # door, $ prisoner";

    type Map = Map;
    type Format = ContestFormat;
    type Solver = Solver;
    type Answer = u32;

    fn solve(solver: &mut Solver, map: &Map) -> Result<u32, Error> {
        doors(map, solver.solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area()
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
