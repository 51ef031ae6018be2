//! The problem as the command line sees it. Internal: anything here may change in any release.

mod account;
mod scene;

use std::io;

use gridcli::{Account, Json, Problem, Scene};
use gridio::{Error, OutOfMemory, Size};

use crate::{ContestFormat, Explanation, Map, Outcome, Witness};

#[derive(Debug)]
pub struct Heat;

impl Problem for Heat {
    const NAME: &str = "heat";
    const ABOUT: &str = "더워! (BOJ 32360): the quickest walk that keeps discomfort under 100";
    const INPUT: &str = "  N M    rows and columns
  K C    cooling indoors and heating outdoors, each second
  N rows of M cells: S start, E goal, H indoors, . outdoors, # wall";

    type Map = Map;
    type Format = ContestFormat;
    type Solver = ();
    type Answer = Outcome;
    type Witness = Witness;

    fn solve((): &mut (), map: &Map) -> Result<Outcome, Error> {
        Ok(crate::solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area()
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

    fn write_fields(map: &Map, witness: &Witness, json: &mut Json<'_>) -> io::Result<()> {
        let stops = if let Witness::Route(stops) = witness { &stops[..] } else { &[] };
        json.cells("route", crate::timeline(map, stops).map(|(cell, _)| cell))?;
        json.numbers("discomfort", crate::timeline(map, stops).map(|(_, discomfort)| discomfort))
    }
}
