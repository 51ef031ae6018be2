//! The problem as the command line sees it. Internal: anything here may change in any release.

use gridcli::Problem;
use gridio::Error;

use crate::{ContestFormat, Map, Outcome};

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

    fn solve((): &mut (), map: &Map) -> Result<Outcome, Error> {
        Ok(crate::solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area()
    }
}
