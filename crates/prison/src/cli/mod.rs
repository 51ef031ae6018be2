//! The problem as the command line sees it. Internal: anything here may change in any release.

mod account;
mod families;
mod mistakes;
mod scene;
mod shrink;

use std::io::{self, Write};
use std::ops::Range;

use gridcli::{Account, Contest, Cut, Family, Json, Mistake, Problem, Scene};
use gridio::{Error, ErrorKind, OutOfMemory, Size};

use crate::parse::{CONTEST_CASES, CONTEST_SIDES};
use crate::{ContestFormat, Explanation, Map, Outcome, Solver, Terrain, Witness};

#[derive(Debug)]
pub struct Prison;

impl Problem for Prison {
    const NAME: &str = "prison";
    const ABOUT: &str = "Jailbreak (BOJ 9376): the fewest doors to open for two prisoners";
    const INPUT: &str = "  The number of cases, then for each:
  h w    rows and columns
  h rows of w cells: . floor, * wall, # door, $ prisoner";
    const CONTEST: Contest =
        Contest { sides: CONTEST_SIDES, least_cells: 2, cases_per_file: CONTEST_CASES };
    const FAMILIES: &[Family<Map>] = families::ALL;
    const MISTAKES: &[Mistake<Map>] = mistakes::ALL;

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

    fn check_guarantees(solver: &mut Solver, map: &Map) -> Result<(), Error> {
        Self::solve(solver, map).map(drop)
    }

    fn opening(cases: u64) -> String {
        format!("{cases}\n")
    }

    fn write_map(map: &Map, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{} {}", map.size().height(), map.size().width())?;
        map.symbols.rows().try_for_each(|row| out.write_all(row).and_then(|()| writeln!(out)))
    }

    fn simplest() -> anyhow::Result<Map> {
        let mut map = Map::new(4, 3, [(1, 1), (2, 1)], Terrain::Wall)?;
        map.set((1, 0), Terrain::Door)?;
        Ok(map)
    }

    fn cut(map: &Map, cut: &Cut) -> Option<Map> {
        shrink::cut(map, cut)
    }

    fn feature_count(map: &Map) -> usize {
        shrink::features(map).count()
    }

    fn without_features(map: &Map, features: Range<usize>) -> Option<Map> {
        shrink::without_features(map, features)
    }

    fn simplifications(map: &Map) -> impl Iterator<Item = Option<Map>> {
        shrink::simplifications(map)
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
