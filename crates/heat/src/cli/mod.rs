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

use crate::parse::CONTEST_SIDES;
use crate::{ContestFormat, Explanation, Map, Outcome, Weather, Witness};

#[derive(Debug)]
pub struct Heat;

impl Problem for Heat {
    const NAME: &str = "heat";
    const ABOUT: &str = "더워! (BOJ 32360): the quickest walk that keeps discomfort under 100";
    const INPUT: &str = "  N M    rows and columns
  K C    cooling indoors and heating outdoors, each second
  N rows of M cells: S start, E goal, H indoors, . outdoors, # wall";
    const CONTEST: Contest = Contest { sides: CONTEST_SIDES, least_cells: 2, cases_per_file: 1 };
    const FAMILIES: &[Family<Map>] = families::ALL;
    const MISTAKES: &[Mistake<Map>] = mistakes::ALL;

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

    fn write_map(map: &Map, out: &mut impl Write) -> io::Result<()> {
        let (size, weather) = (map.size(), map.weather());
        writeln!(
            out,
            "{} {}\n{} {}",
            size.height(),
            size.width(),
            weather.cooling,
            weather.heating
        )?;
        map.symbols.rows().try_for_each(|row| out.write_all(row).and_then(|()| writeln!(out)))
    }

    fn simplest() -> anyhow::Result<Map> {
        Ok(Map::new(2, 2, (0, 0), (1, 1), Weather { cooling: 1, heating: 1 })?)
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
