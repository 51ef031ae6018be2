//! The problem as the command line sees it. Internal: anything here may change in any release.

mod account;
mod families;
mod mistakes;
mod scene;
mod shrink;

use std::io::{self, Write};
use std::ops::Range;

use gridcli::{Account, Contest, Cut, Family, Json, Mistake, Problem, Scene};
use gridio::{Error, OutOfMemory, Size};

use crate::parse::CONTEST_SIDE;
use crate::{ContestFormat, Explanation, Hole, Map, Outcome, Solver, Witness};

/// A hole takes about as long as this many cells.
const HOLE_WEIGHT: usize = 8;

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
    // BOJ sets no limit on the cases, and Kattis says 25.
    const CONTEST: Contest =
        Contest { sides: [1, CONTEST_SIDE], least_cells: 1, cases_per_file: 25 };
    const CLOSING: &str = "0 0\n";
    const WORDS: &[&str] = &["Never", "Impossible"];
    const FAMILIES: &[Family<Map>] = families::ALL;
    const MISTAKES: &[Mistake<Map>] = mistakes::ALL;

    type Map = Map;
    type Format = ContestFormat;
    type Solver = Solver;
    type Answer = Outcome;
    type Witness = Witness;

    fn solve(solver: &mut Solver, map: &Map) -> Result<Outcome, Error> {
        Ok(solver.solve(map)?)
    }

    fn weight(map: &Map) -> usize {
        map.size().area() + HOLE_WEIGHT * map.holes().len()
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

    fn write_map(map: &Map, out: &mut impl Write) -> io::Result<()> {
        writeln!(
            out,
            "{} {}\n{}",
            map.size().width(),
            map.size().height(),
            map.gravestones().count()
        )?;
        map.gravestones().iter().try_for_each(|cell| writeln!(out, "{} {}", cell.x, cell.y))?;
        writeln!(out, "{}", map.holes().len())?;
        map.holes().iter().try_for_each(|Hole { from, to, time }| {
            writeln!(out, "{} {} {} {} {time}", from.x, from.y, to.x, to.y)
        })
    }

    fn simplest() -> anyhow::Result<Map> {
        Ok(Map::new(2, 2)?)
    }

    fn cut(map: &Map, cut: &Cut) -> Option<Map> {
        shrink::cut(map, cut)
    }

    fn feature_count(map: &Map) -> usize {
        map.holes().len() + map.gravestones().count()
    }

    fn without_features(map: &Map, features: Range<usize>) -> Option<Map> {
        shrink::without_features(map, features)
    }

    fn simplifications(map: &Map) -> impl Iterator<Item = Option<Map>> {
        shrink::simplifications(map)
    }
}
