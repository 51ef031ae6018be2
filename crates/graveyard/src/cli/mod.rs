//! The problem as the command line sees it. Internal: anything here may change in any release.

mod account;
mod scene;

use std::io;

use gridcli::{Account, Json, Problem, Scene};
use gridio::{Error, OutOfMemory, Size};

use crate::{ContestFormat, Explanation, Map, Outcome, Solver, Witness};

#[derive(Debug)]
pub struct Graveyard;

impl Problem for Graveyard {
    const NAME: &str = "graveyard";
    const ABOUT: &str =
        "Haunted Graveyard (BOJ 3860): the quickest way across, through holes in time";
    const INPUT: &str = "  Any number of cases, then `0 0`. A case is:
  W H
  G    then G lines: X Y              gravestones
  E    then E lines: X1 Y1 X2 Y2 T    holes";

    type Map = Map;
    type Format = ContestFormat;
    type Solver = Solver;
    type Answer = Outcome;
    type Witness = Witness;

    fn solve(solver: &mut Solver, map: &Map) -> Result<Outcome, Error> {
        Ok(solver.solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area() + 8 * map.holes().len()
    }

    fn size(map: &Map) -> Size {
        map.size()
    }

    fn explain(map: &Map) -> Result<(Outcome, Witness), Error> {
        let Explanation { outcome, witness } = crate::explain(map)?;
        Ok((outcome, witness))
    }

    fn account(map: &Map, witness: &Witness) -> Account {
        account::tell(map, witness)
    }

    fn scene(map: &Map, witness: &Witness) -> Result<Scene, OutOfMemory> {
        scene::describe(map, witness)
    }

    fn write_fields(_: &Map, witness: &Witness, json: &mut Json<'_>) -> io::Result<()> {
        let (route, cycle) = match witness {
            Witness::Route(route) => (&route[..], &[][..]),
            Witness::Cycle { route, cycle } => (&route[..], &cycle[..]),
            Witness::Region(_) => Default::default(),
        };
        json.cells("route", route.iter().copied())?;
        json.cells("cycle", cycle.iter().copied())
    }
}
