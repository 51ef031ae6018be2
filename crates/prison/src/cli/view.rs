//! A witness in words, as a picture and as JSON.

use std::io;

use gridcli::view::{
    Distances, Explain, Ground, Json, Look, Meeting, Narrative, PageScript, Scene, Table, Trail,
    counted, stretches,
};
use gridio::{Cell, CellSet, Error, Grid, OutOfMemory};

use super::{Prison, doors};
use crate::{Explanation, Map, Terrain, Witness};

static PRISONERS: [Ground; 2] = [
    Ground { glyph: 'A', look: Look::Marker, meaning: "prisoner A" },
    Ground { glyph: 'B', look: Look::Marker, meaning: "prisoner B" },
];
static FLOOR: Ground = Ground { glyph: '.', look: Look::Plain, meaning: "floor" };
static WALL: Ground = Ground { glyph: '*', look: Look::Solid, meaning: "wall" };
static DOOR: Ground = Ground { glyph: '#', look: Look::Shut, meaning: "shut door" };
static OPENED: Ground = Ground { glyph: '/', look: Look::Opened, meaning: "opened for one" };
static SHARED: Ground = Ground { glyph: '%', look: Look::Shared, meaning: "opened for both" };

const LEAST_SUM: &str = "Any escape is three ways that meet in one place, from A, from B and from \
    outside, so it opens at least their sum there, less 2 on a door, which all three count.";

impl Explain for Prison {
    const PAGE_SCRIPT: PageScript =
        PageScript { script: include_str!("search.js"), max_cells: 40_000 };

    type Witness = Witness;

    fn explain(map: &Map) -> Result<(u32, Witness), Error> {
        let Explanation { outcome, witness } = crate::explain(map)?;
        Ok((doors(map, outcome)?, witness))
    }

    fn argument(doors: &u32) -> String {
        format!("{LEAST_SUM} That is never under {doors}.")
    }

    fn distances(map: &Map, _: &u32) -> Result<Distances, Error> {
        let found = crate::distances(map)?;
        let argument = argue(map, &found);
        let meeting = Some(found.meeting.map_or(Meeting::Outside, Meeting::On));
        let [first, second] = found.from_prisoners;
        let grids = [
            ("Doors from A", first),
            ("Doors from B", second),
            ("Doors from outside", found.from_outside),
        ];
        let tables = grids.map(|(title, grid)| Table {
            title,
            value: Box::new(move |cell| grid[cell].map(i64::from)),
        });
        Ok(Distances { tables: tables.into(), meeting, argument })
    }

    fn question(_: &Map) -> String {
        "What are the fewest doors to open so that A and B both get off the map? An opened door stays open.".into()
    }

    fn narrative(map: &Map, witness: &Witness) -> Result<Narrative, OutOfMemory> {
        let Witness::Escape { doors, routes } = witness else {
            return Ok(Narrative::new("A prisoner has no way out.".into()));
        };
        let shared = shared_doors(map, routes)?;
        let [first, second] = routes.each_ref().map(|route| doors_on(map, route).count());
        let summary = match (doors.len(), shared.count()) {
            (0, _) => "Both prisoners get out without opening a door.".into(),
            (total, 0) => format!(
                "Open {}: A passes {first} and B passes {second}, and they share none.",
                counted(total, "door")
            ),
            (total, both) => format!(
                "Open {}: A passes {first} and B passes {second}, and they share {both}.",
                counted(total, "door")
            ),
        };
        Ok(Narrative::with_steps(summary, &|steps| {
            for (name, route) in ["A", "B"].into_iter().zip(routes) {
                steps.heading(format_args!("Prisoner {name}, from {}", route[0]));
                let is_door = |at: usize| map.terrain(route[at]) == Some(Terrain::Door);
                // A stretch ends at each door.
                let mut passed = 0;
                let doors_before = |to: usize| {
                    passed += u32::from(is_door(to - 1));
                    passed
                };
                for stretch in stretches(route, doors_before) {
                    let door = match (is_door(stretch.end), shared.contains(route[stretch.end])) {
                        (false, _) => "",
                        (true, false) => ", a door",
                        (true, true) => ", a shared door",
                    };
                    steps.step(format_args!("walk {stretch}{door}"));
                }
                steps.step(format_args!("leave the map from {}", route[route.len() - 1]));
            }
        }))
    }

    fn scene(map: &Map) -> Result<Scene, OutOfMemory> {
        let mut scene = Scene::new(Grid::from_fn(map.size(), |cell| match map.terrain(cell) {
            Some(Terrain::Floor) => &FLOOR,
            Some(Terrain::Door) => &DOOR,
            _ => &WALL,
        })?);
        for (cell, ground) in map.prisoners().into_iter().zip(&PRISONERS) {
            scene.ground[cell] = ground;
        }
        Ok(scene)
    }

    fn add_witness(scene: &mut Scene, map: &Map, witness: &Witness) -> Result<(), OutOfMemory> {
        if let Witness::Escape { doors, routes } = witness {
            let shared = shared_doors(map, routes)?;
            for &door in doors {
                scene.ground[door] = if shared.contains(door) { &SHARED } else { &OPENED };
            }
            for (route, (glyph, meaning)) in
                routes.iter().zip([('a', "A's way out"), ('b', "B's way out")])
            {
                scene.trails.push(Trail {
                    legs: vec![route.clone()],
                    glyph,
                    meaning,
                    leaves_map: true,
                });
            }
        }
        Ok(())
    }

    fn write_fields(_: &Map, witness: &Witness, json: &mut Json<'_, '_>) -> io::Result<()> {
        let (doors, routes) = match witness {
            Witness::Escape { doors, routes } => (&doors[..], &routes[..]),
            Witness::Region(_) => Default::default(),
        };
        json.cells("doors", doors.iter().copied())?;
        json.routes("routes", routes)
    }
}

fn argue(map: &Map, found: &crate::Distances) -> String {
    let least = match found.meeting {
        Some(cell) => {
            let [first, second] = &found.from_prisoners;
            let [a, b, c] =
                [first, second, &found.from_outside].map(|table| table[cell].unwrap_or(0));
            let refund = if map.terrain(cell) == Some(Terrain::Door) { " - 2" } else { "" };
            format!("on {cell}: {a} + {b} + {c}{refund} = {}", found.cost(map, cell).unwrap_or(0))
        }
        None => {
            let [a, b] = map.prisoners().map(|cell| found.from_outside[cell].unwrap_or(0));
            format!("outside: {a} + {b} + 0 = {}", a + b)
        }
    };
    format!("{LEAST_SUM} That is least {least}.")
}

/// The doors that both routes pass.
fn shared_doors(map: &Map, [first, second]: &[Vec<Cell>; 2]) -> Result<CellSet, OutOfMemory> {
    let (mut of_first, mut shared) = (CellSet::new(map.size())?, CellSet::new(map.size())?);
    of_first.extend(doors_on(map, first));
    shared.extend(second.iter().copied().filter(|&cell| of_first.contains(cell)));
    Ok(shared)
}

fn doors_on(map: &Map, route: &[Cell]) -> impl Iterator<Item = Cell> {
    route.iter().copied().filter(|&cell| map.terrain(cell) == Some(Terrain::Door))
}
