//! An answer as a picture.

use std::collections::HashMap;

use gridcli::{Ground, Link, Look, Scene, Trail};
use gridio::{Grid, OutOfMemory};

use super::account::times;
use crate::{Map, Witness};

static ENTRANCE: Ground = Ground { glyph: 'S', look: Look::Marker, meaning: "entrance" };
static EXIT: Ground = Ground { glyph: 'E', look: Look::Marker, meaning: "exit" };
static GRASS: Ground = Ground { glyph: '.', look: Look::Plain, meaning: "grass" };
static GRAVESTONE: Ground = Ground { glyph: '#', look: Look::Solid, meaning: "gravestone" };
static HOLE: Ground = Ground { glyph: 'O', look: Look::Pit, meaning: "hole" };

pub(super) fn describe(map: &Map, witness: &Witness) -> Result<Scene, OutOfMemory> {
    let mut scene = Scene::new(Grid::from_fn(map.size(), |cell| match cell {
        _ if cell == map.exit() => &EXIT,
        _ if cell == map.entrance() => &ENTRANCE,
        _ if map.has_hole(cell) => &HOLE,
        _ if map.gravestones().contains(cell) => &GRAVESTONE,
        _ => &GRASS,
    })?);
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
    scene.tags =
        walk.iter().zip(times(map, &walk)).map(|(&cell, time)| (cell, time.to_string())).collect();
    scene.tag_meaning = "time on arrival";

    let mut trail_through = HashMap::new();
    for (index, (cells, glyph, meaning)) in routes.into_iter().enumerate() {
        trail_through.extend(cells.windows(2).map(|step| (step[0], index)));
        let legs = cells.split_inclusive(|&cell| map.has_hole(cell)).map(<[_]>::to_vec).collect();
        scene.trails.push(Trail { legs, glyph, meaning });
    }
    scene.links.extend(map.holes().iter().map(|hole| Link {
        from: hole.from,
        to: hole.to,
        label: format!("{:+} s", hole.time),
        trail: trail_through.get(&hole.from).copied(),
    }));
    Ok(scene)
}
