//! An answer as a picture.

use gridcli::{Chart, Ground, Look, Scene, Trail};
use gridio::{CellSet, Grid, OutOfMemory};

use super::account::moments;
use crate::map::LIMIT;
use crate::witness::after;
use crate::{Map, Stop, Terrain, Witness};

static START: Ground = Ground { glyph: 'S', look: Look::Marker, meaning: "start (indoors)" };
static GOAL: Ground = Ground { glyph: 'E', look: Look::Marker, meaning: "goal (outdoors)" };
static OUTDOORS: Ground = Ground { glyph: '.', look: Look::Plain, meaning: "outdoors" };
static INDOORS: Ground = Ground { glyph: 'H', look: Look::Tinted, meaning: "indoors" };
static WALL: Ground = Ground { glyph: '#', look: Look::Solid, meaning: "wall" };

pub(super) fn describe(map: &Map, witness: &Witness) -> Result<Scene, OutOfMemory> {
    let mut scene = Scene::new(Grid::from_fn(map.size(), |cell| match map.terrain(cell) {
        _ if cell == map.start() => &START,
        _ if cell == map.goal() => &GOAL,
        Some(Terrain::Outdoors) => &OUTDOORS,
        Some(Terrain::Indoors) => &INDOORS,
        _ => &WALL,
    })?);
    match witness {
        Witness::Route(stops) => add_route(&mut scene, map, stops),
        Witness::Region { discomfort, .. } => {
            let reached =
                map.size().cells().filter_map(|cell| Some((cell, discomfort[cell]?.to_string())));
            (scene.tags, scene.tag_meaning) = (reached.collect(), "least discomfort");
            let mut region = CellSet::new(map.size())?;
            region.extend(scene.tags.iter().map(|&(cell, _)| cell));
            scene.region = Some((region, "can be reached"));
        }
    }
    Ok(scene)
}

fn add_route(scene: &mut Scene, map: &Map, stops: &[Stop]) {
    let legs = vec![stops.iter().map(|stop| stop.cell).collect()];
    scene.trails.push(Trail { legs, glyph: 'o', meaning: "quickest route" });
    scene.stops =
        (stops.iter().filter(|stop| stop.wait > 0).map(|stop| stop.cell).collect(), "wait indoors");
    scene.tag_meaning = "discomfort";
    let mut points = Vec::new();
    for (stop, [arrival, departure]) in stops.iter().zip(moments(map, stops)) {
        points.push((arrival.second, arrival.discomfort));
        if stop.wait == 0 {
            scene.tags.push((stop.cell, arrival.discomfort.to_string()));
            continue;
        }
        // Cooling stops at 0, so a wait's last second may be less steep.
        let nearly = u64::from(stop.wait) - 1;
        points.push((arrival.second + nearly, after(map, stop.cell, arrival.discomfort, nearly)));
        points.push((departure.second, departure.discomfort));
        scene.tags.push((stop.cell, format!("{}→{}", arrival.discomfort, departure.discomfort)));
    }
    scene.chart = Some(Chart { name: "Discomfort over time", points, limit: LIMIT.into() });
}
