//! A witness in words, as a picture and as JSON.

use std::{fmt, io};

use gridcli::view::{
    Chart, Distances, Explain, Ground, Json, Look, Narrative, PageScript, Scene, Table, Trail,
    counted, stretches,
};
use gridio::{CellSet, Error, Grid, OutOfMemory};

use super::Heat;
use crate::evidence::witness::after;
use crate::map::LIMIT;
use crate::{Explanation, Map, Obstacle, Outcome, Stop, Terrain, Witness};

static START: Ground = Ground { glyph: 'S', look: Look::Marker, meaning: "start (indoors)" };
static GOAL: Ground = Ground { glyph: 'E', look: Look::Marker, meaning: "goal (outdoors)" };
static OUTDOORS: Ground = Ground { glyph: '.', look: Look::Plain, meaning: "outdoors" };
static INDOORS: Ground = Ground { glyph: 'H', look: Look::Tinted, meaning: "indoors" };
static WALL: Ground = Ground { glyph: '#', look: Look::Solid, meaning: "wall" };

fn add_route(scene: &mut Scene, map: &Map, stops: &[Stop]) {
    let legs = vec![stops.iter().map(|stop| stop.cell).collect()];
    scene.trails.push(Trail { legs, glyph: 'o', meaning: "quickest route", leaves_map: false });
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

impl Explain for Heat {
    const PAGE_SCRIPT: PageScript =
        PageScript { script: include_str!("search.js"), max_cells: 40_000 };

    type Witness = Witness;

    fn explain(map: &Map) -> Result<(Outcome, Witness), Error> {
        let Explanation { outcome, witness } = crate::explain(map)?;
        Ok((outcome, witness))
    }

    fn argument(outcome: &Outcome) -> String {
        let ending = match outcome.time() {
            Some(time) => {
                format!("That first reaches the goal at second {time}, so nothing is there sooner.")
            }
            None => "That runs out of moves without reaching the goal.".into(),
        };
        format!(
            "Being on a cell earlier and no hotter is never worse, so it is enough to try, second by second, every move from each cell's coolest arrival so far. {ending}"
        )
    }

    fn distances(map: &Map, outcome: &Outcome) -> Result<Distances, Error> {
        let (seconds, argument) = (crate::distances(map)?, Self::argument(outcome));
        let value = Box::new(move |cell| seconds[cell].map(u64::cast_signed));
        let tables =
            vec![Table { title: "The first second at which each cell can be stood on", value }];
        Ok(Distances { tables, meeting: None, argument })
    }

    fn question(map: &Map) -> String {
        let [cooling, heating] = named_rates(map);
        format!(
            "How soon can you get from S to E with discomfort under 100? Each second you step or stay, and it then falls by {cooling} indoors or rises by {heating} outdoors."
        )
    }

    fn narrative(map: &Map, witness: &Witness) -> Result<Narrative, OutOfMemory> {
        Ok(match witness {
            Witness::Route(stops) => tell_route(map, stops),
            Witness::Region { discomfort, obstacle } => tell_region(map, discomfort, *obstacle),
        })
    }

    fn scene(map: &Map) -> Result<Scene, OutOfMemory> {
        Ok(Scene::new(Grid::from_fn(map.size(), |cell| match map.terrain(cell) {
            _ if cell == map.start() => &START,
            _ if cell == map.goal() => &GOAL,
            Some(Terrain::Outdoors) => &OUTDOORS,
            Some(Terrain::Indoors) => &INDOORS,
            _ => &WALL,
        })?))
    }

    fn add_witness(scene: &mut Scene, map: &Map, witness: &Witness) -> Result<(), OutOfMemory> {
        match witness {
            Witness::Route(stops) => add_route(scene, map, stops),
            Witness::Region { discomfort, .. } => {
                let reached = map
                    .size()
                    .cells()
                    .filter_map(|cell| Some((cell, discomfort[cell]?.to_string())));
                scene.tags = reached.collect();
                scene.tag_meaning = "least discomfort";
                let mut region = CellSet::new(map.size())?;
                region.extend(scene.tags.iter().map(|&(cell, _)| cell));
                scene.region = Some((region, "can be reached"));
            }
        }
        Ok(())
    }

    fn write_fields(map: &Map, witness: &Witness, json: &mut Json<'_, '_>) -> io::Result<()> {
        let stops = if let Witness::Route(stops) = witness { &stops[..] } else { &[] };
        json.cells("route", crate::timeline(map, stops).map(|(cell, _)| cell))?;
        json.numbers("discomfort", crate::timeline(map, stops).map(|(_, discomfort)| discomfort))
    }
}

/// The time and the discomfort at one moment.
#[derive(Clone, Copy, Debug, Default)]
struct Moment {
    pub second: u64,
    pub discomfort: u64,
}

/// For each stop, the moments of arriving and of leaving.
fn moments(map: &Map, stops: &[Stop]) -> Vec<[Moment; 2]> {
    let mut now = Moment::default();
    let mut pass = |cell, seconds| {
        now = Moment {
            second: now.second + seconds,
            discomfort: after(map, cell, now.discomfort, seconds),
        };
        now
    };
    let visit = |(index, stop): (usize, &Stop)| {
        [pass(stop.cell, u64::from(index > 0)), pass(stop.cell, stop.wait.into())]
    };
    stops.iter().enumerate().map(visit).collect()
}

fn tell_route(map: &Map, stops: &[Stop]) -> Narrative {
    let moments = moments(map, stops);
    let cells = stops.iter().map(|stop| stop.cell).collect::<Vec<_>>();
    let time = moments[stops.len() - 1][1].second;
    let steps = stops.len() as u64 - 1;
    let waiting =
        if time == steps { "no waiting".into() } else { format!("{} s of waiting", time - steps) };
    let [cooling, heating] = named_rates(map);
    let summary = format!(
        "The quickest route takes {time} s: {} and {waiting}. Discomfort peaks at {}, with {cooling} and {heating}.",
        counted(steps, "step"),
        moments.iter().map(|[arrival, _]| arrival.discomfort).max().unwrap_or(0),
    );
    // A stretch ends where the terrain changes, and at each wait.
    let waited_before = |to: usize| moments[to][0].second - to as u64;
    Narrative::with_steps(summary, &|steps| {
        steps.heading("From the start, with the discomfort");
        for stretch in stretches(&cells, |to| (map.terrain(cells[to]), waited_before(to))) {
            let (before, [arrival, departure]) = (moments[stretch.start][1], moments[stretch.end]);
            let is_indoors = stretch.kind.0 == Some(Terrain::Indoors);
            let place = if is_indoors { "indoors" } else { "outdoors" };
            steps.step(format_args!("walk {stretch}, {place}: {}", Change(before, arrival)));
            if let Stop { cell, wait: wait @ 1.. } = stops[stretch.end] {
                steps.step(format_args!("wait {wait} s at {cell}: {}", Change(arrival, departure)));
            }
        }
    })
}

/// From one moment to a later one. It displays like `48 → 18 (t = 3)`.
struct Change(Moment, Moment);

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(from, to) = self;
        write!(f, "{} → {} (t = {})", from.discomfort, to.discomfort, to.second)
    }
}

/// Like `K=30`. Reading takes any larger number for `i64::MAX`.
fn named_rates(map: &Map) -> [String; 2] {
    let named =
        |name, rate| format!("{name}{}{rate}", if rate == i64::MAX as u64 { '≥' } else { '=' });
    [named('K', map.rates[0]), named('C', map.rates[1])]
}

fn tell_region(map: &Map, least: &Grid<Option<u8>>, obstacle: Obstacle) -> Narrative {
    let reached = || map.size().cells().filter_map(|cell| Some((cell, least[cell]?)));
    let cause = match obstacle {
        Obstacle::Walls => "Walls stop the walk: no way leads to the goal in any weather",
        Obstacle::Heat => {
            "Heat stops the walk: there are ways to the goal, but on each the discomfort reaches 100"
        }
    };
    let [cooling, heating] = named_rates(map);
    let count = reached().count();
    let area = counted(map.size().area(), "cell");
    let summary =
        format!("{cause}. Only {count} of {area} can be reached, with {cooling} and {heating}.");

    let refused = reached().flat_map(|(from, discomfort)| {
        map.exits(from).filter(|&to| least[to].is_none()).map(move |to| (from, discomfort, to))
    });
    if obstacle == Obstacle::Heat
        && let Some((from, discomfort, to)) =
            refused.min_by_key(|&(_, discomfort, to)| (to.distance(map.goal()), discomfort))
    {
        let next = after(map, to, discomfort.into(), 1);
        return Narrative::with_steps(summary, &|steps| {
            steps.heading("Nearest to the goal");
            steps.step(format_args!("the least discomfort on {from} is {discomfort}, and the step to {to} would make it {next}"));
        });
    }
    Narrative::new(summary)
}
