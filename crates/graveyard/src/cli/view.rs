//! A witness in words, as a picture and as JSON.

use std::collections::HashMap;
use std::io;

use gridcli::view::{
    Distances, Explain, Ground, Json, Link, Look, Narrative, PageScript, Scene, Steps, Table,
    Trail, Turn, counted, stretches,
};
use gridio::{Cell, Error, Grid, OutOfMemory};

use super::Graveyard;
use crate::{Explanation, Hole, Map, Outcome, Witness};

static ENTRANCE: Ground = Ground { glyph: 'S', look: Look::Marker, meaning: "entrance" };
static EXIT: Ground = Ground { glyph: 'E', look: Look::Marker, meaning: "exit" };
static GRASS: Ground = Ground { glyph: '.', look: Look::Plain, meaning: "grass" };
static GRAVESTONE: Ground = Ground { glyph: '#', look: Look::Solid, meaning: "gravestone" };
static HOLE: Ground = Ground { glyph: 'O', look: Look::Pit, meaning: "hole" };

impl Explain for Graveyard {
    const PAGE_SCRIPT: PageScript =
        PageScript { script: include_str!("search.js"), max_cells: 2500 };

    type Witness = Witness;

    fn explain(map: &Map) -> Result<(Outcome, Witness), Error> {
        let Explanation { outcome, witness } = crate::explain(map)?;
        Ok((outcome, witness))
    }

    fn argument(outcome: &Outcome) -> String {
        match outcome {
            Outcome::Never => "There is no table of least times, since each lap of the cycle lowers them again.".into(),
            Outcome::Impossible => "Every step and hole from a cell with a time leads to another with one, and the exit has none. No move improves a time, so no cycle in reach gains any.".into(),
            Outcome::Time(time) => format!("The entrance has 0, and no step or hole reaches a cell earlier than its time. So no walk does, and none is at the exit before {time}."),
        }
    }

    fn has_distances(outcome: &Outcome) -> bool {
        *outcome != Outcome::Never
    }

    fn distances(map: &Map, outcome: &Outcome) -> Result<Distances, Error> {
        let (times, argument) = (crate::distances(map)?, Self::argument(outcome));
        let table = |times: Grid<Option<i64>>| Table {
            title: "The least time at which each cell is entered",
            value: Box::new(move |cell| times[cell]),
        };
        Ok(Distances { tables: times.map(table).into_iter().collect(), meeting: None, argument })
    }

    fn question(_: &Map) -> String {
        "How soon can you get from S to E? A step takes 1 s, and a hole must be fallen through. Or can you go back in time for ever?".into()
    }

    fn narrative(map: &Map, witness: &Witness) -> Result<Narrative, OutOfMemory> {
        Ok(match witness {
            Witness::Route(route) => {
                let times = times(map, route);
                let falls = route.iter().filter(|&&cell| map.has_hole(cell)).count();
                let summary = format!(
                    "The quickest route takes {} s: {} and {}.",
                    times[times.len() - 1],
                    counted(route.len() - 1 - falls, "step"),
                    counted(falls, "hole")
                );
                Narrative::with_steps(summary, &|steps| {
                    narrate(steps, "From the entrance, with the time", map, route, &times);
                })
            }
            Witness::Cycle { route, cycle } => {
                let times = times(map, &[route, &cycle[1..]].concat());
                let lap = &times[route.len() - 1..];
                let summary = format!(
                    "A cycle through {} can be reached, and each lap ends {} s earlier than it began, so no time is the least.",
                    cycle[0],
                    lap[0] - lap[lap.len() - 1]
                );
                Narrative::with_steps(summary, &|steps| {
                    let heading = "From the entrance to the cycle, with the time";
                    narrate(steps, heading, map, route, &times);
                    narrate(steps, "One lap", map, cycle, lap);
                })
            }
            Witness::Region(region) => Narrative::new(format!(
                "The exit {} cannot be reached: steps and holes lead to only {} of {}, with no cycle that gains time.",
                map.exit(),
                region.count(),
                counted(map.size().area(), "cell")
            )),
        })
    }

    fn scene(map: &Map) -> Result<Scene, OutOfMemory> {
        let mut scene = Scene::new(Grid::from_fn(map.size(), |cell| match cell {
            _ if cell == map.exit() => &EXIT,
            _ if cell == map.entrance() => &ENTRANCE,
            _ if map.has_hole(cell) => &HOLE,
            _ if map.gravestones().contains(cell) => &GRAVESTONE,
            _ => &GRASS,
        })?);
        let link = |hole: &Hole| Link {
            from: hole.from,
            to: hole.to,
            label: format!("{:+} s", hole.time),
            turn: None,
        };
        scene.links.extend(map.holes().iter().map(link));
        Ok(scene)
    }

    fn add_witness(scene: &mut Scene, map: &Map, witness: &Witness) -> Result<(), OutOfMemory> {
        let (routes, walk) = match witness {
            Witness::Route(route) => (vec![(route, 'o', "quickest route")], route.clone()),
            Witness::Cycle { route, cycle } => (
                vec![(route, 'o', "way to the cycle"), (cycle, '@', "cycle")],
                [route, &cycle[1..]].concat(),
            ),
            Witness::Region(region) => {
                scene.region = Some((region.clone(), "can be reached"));
                Default::default()
            }
        };
        scene.tags = walk
            .iter()
            .zip(times(map, &walk))
            .map(|(&cell, time)| (cell, time.to_string()))
            .collect();
        scene.tag_meaning = "time on arrival";

        let mut turns = HashMap::new();
        for (trail, (cells, glyph, meaning)) in routes.into_iter().enumerate() {
            for step in cells.windows(2).filter(|step| map.has_hole(step[0])) {
                turns.insert(step[0], Turn { trail, number: turns.len() + 1 });
            }
            let legs =
                cells.split_inclusive(|&cell| map.has_hole(cell)).map(<[_]>::to_vec).collect();
            scene.trails.push(Trail { legs, glyph, meaning, leaves_map: false });
        }
        scene.links.iter_mut().for_each(|link| link.turn = turns.get(&link.from).copied());
        Ok(())
    }

    fn write_fields(_: &Map, witness: &Witness, json: &mut Json<'_, '_>) -> io::Result<()> {
        let (route, cycle) = match witness {
            Witness::Route(route) => (&route[..], &[][..]),
            Witness::Cycle { route, cycle } => (&route[..], &cycle[..]),
            Witness::Region(_) => Default::default(),
        };
        json.cells("route", route.iter().copied())?;
        json.cells("cycle", cycle.iter().copied())
    }
}

fn times(map: &Map, cells: &[Cell]) -> Vec<i64> {
    crate::timeline(map, cells).expect("the search's own witness obeys the rules")
}

fn narrate(steps: &mut Steps, heading: &str, map: &Map, cells: &[Cell], times: &[i64]) {
    if cells.len() > 1 {
        steps.heading(heading);
    }
    // Each fall is a kind of its own, so that falls are never folded together.
    for stretch in stretches(cells, |to| map.has_hole(cells[to - 1]).then_some(to)) {
        let (before, after) = (times[stretch.start], times[stretch.end]);
        match stretch.kind {
            None => steps.step(format_args!("walk {stretch}: {before} → {after}")),
            Some(_) => steps.step(format_args!(
                "fall through the hole at {} to {}, {:+} s: {before} → {after}",
                cells[stretch.start],
                cells[stretch.end],
                after - before
            )),
        }
    }
}
