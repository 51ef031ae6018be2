//! An answer as a picture.

use gridcli::{Ground, Look, Scene, Trail};
use gridio::{Grid, OutOfMemory};

use super::account::shared_doors;
use crate::{Map, Terrain, Witness};

static PRISONERS: [Ground; 2] = [
    Ground { glyph: 'A', look: Look::Marker, meaning: "prisoner A" },
    Ground { glyph: 'B', look: Look::Marker, meaning: "prisoner B" },
];
static FLOOR: Ground = Ground { glyph: '.', look: Look::Plain, meaning: "floor" };
static WALL: Ground = Ground { glyph: '*', look: Look::Solid, meaning: "wall" };
static DOOR: Ground = Ground { glyph: '#', look: Look::Shut, meaning: "door left shut" };
static OPENED: Ground = Ground { glyph: '/', look: Look::Opened, meaning: "opened for one" };
static SHARED: Ground = Ground { glyph: '%', look: Look::Shared, meaning: "opened for both" };

pub(super) fn describe(map: &Map, witness: &Witness) -> Result<Scene, OutOfMemory> {
    let mut scene = Scene::new(Grid::from_fn(map.size(), |cell| match map.terrain(cell) {
        Some(Terrain::Floor) => &FLOOR,
        Some(Terrain::Door) => &DOOR,
        _ => &WALL,
    })?);
    for (cell, ground) in map.prisoners().into_iter().zip(&PRISONERS) {
        scene.ground[cell] = ground;
    }
    if let Witness::Escape { doors, routes } = witness {
        let shared = shared_doors(map, routes);
        for &door in doors {
            scene.ground[door] = if shared.contains(&door) { &SHARED } else { &OPENED };
        }
        for (route, (glyph, meaning)) in
            routes.iter().zip([('a', "A's way out"), ('b', "B's way out")])
        {
            scene.trails.push(Trail { legs: vec![route.clone()], glyph, meaning });
        }
    }
    Ok(scene)
}
