//! The problem as the command line sees it. Internal: anything here may change in any release.

use gridcli::Problem;
use gridio::Error;

use crate::{ContestFormat, Map, Outcome, Solver};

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

    fn solve(solver: &mut Solver, map: &Map) -> Result<Outcome, Error> {
        Ok(solver.solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area() + 8 * map.holes().len()
    }
}
