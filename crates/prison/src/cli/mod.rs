//! The problem as the command line sees it. Internal: anything here may change in any release.

mod account;
mod scene;

use std::io;

use gridcli::{Account, Json, Problem, Scene};
use gridio::{Error, ErrorKind, OutOfMemory, Size};

use crate::{ContestFormat, Explanation, Map, Outcome, Solver, Witness};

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
    type Witness = Witness;

    fn solve(solver: &mut Solver, map: &Map) -> Result<u32, Error> {
        doors(map, solver.solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area()
    }

    fn size(map: &Map) -> Size {
        map.size()
    }

    fn explain(map: &Map) -> Result<(u32, Witness), Error> {
        let Explanation { outcome, witness } = crate::explain(map)?;
        Ok((doors(map, outcome)?, witness))
    }

    fn account(map: &Map, witness: &Witness) -> Account {
        account::tell(map, witness)
    }

    fn scene(map: &Map, witness: &Witness) -> Result<Scene, OutOfMemory> {
        scene::describe(map, witness)
    }

    fn write_fields(_: &Map, witness: &Witness, json: &mut Json<'_>) -> io::Result<()> {
        let (doors, routes) = match witness {
            Witness::Escape { doors, routes } => (&doors[..], &routes[..]),
            Witness::Region(_) => Default::default(),
        };
        json.cells("doors", doors.iter().copied())?;
        json.routes("routes", routes)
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
