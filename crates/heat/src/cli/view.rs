//! A witness in words, as a picture and as JSON.

use std::io;

use gridcli::translation::{Lang, say};
use gridcli::view::{
    Chart, Distances, Explain, Ground, Json, Look, Narrative, PageScript, Scene, Solution, Table,
    Track, Trail, Visit, Walk, stretches,
};
use gridio::{Cell, CellSet, Error, Grid, OutOfMemory, Size};

use super::catalogue;
use crate::evidence::witness::after;
use crate::map::LIMIT;
use crate::{Explanation, Map, Obstacle, Outcome, Stop, Terrain, Witness};

static START: Ground = Ground::new('S', Look::TintedMarker, catalogue::START);
static GOAL: Ground = Ground::new('E', Look::Marker, catalogue::GOAL);
static OUTDOORS: Ground = Ground::new('.', Look::Blank, catalogue::OUTDOORS);
static INDOORS: Ground = Ground::new('H', Look::Tinted, catalogue::INDOORS);
static WALL: Ground = Ground::new('#', Look::Solid, catalogue::WALL);

fn add_route(scene: &mut Scene, map: &Map, stops: &[Stop]) {
    let legs = vec![stops.iter().map(|stop| stop.cell).collect()];
    let meaning = catalogue::QUICKEST_ROUTE;
    scene.trails.push(Trail { legs, glyph: 'o', meaning, leaves_map: false });
    let waits = stops.iter().filter(|stop| stop.wait > 0).map(|stop| stop.cell);
    scene.stops = (waits.collect(), catalogue::WAIT_INDOORS);
    scene.tag_meaning = catalogue::DISCOMFORT;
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
    scene.chart = Some(Chart { name: catalogue::CHART, points, limit: LIMIT.into() });
}

pub(super) const PAGE_SCRIPT: PageScript = PageScript {
    script: include_str!("search.js"),
    sentences: gridcli::named_sentences![
        LEAST_TABLE,
        FIRST_TABLE,
        SEARCH_START,
        SECOND_IMPROVES,
        SECOND_WAITS,
        SECONDS_WAIT,
        SECOND_ARRIVES,
        SECOND_SETTLES,
        FIRST_TABLE_SHOWN
    ],
    max_cells: 40_000,
};

impl Explain for Map {
    fn size(&self) -> Size {
        Self::size(self)
    }

    fn question(&self, lang: Lang) -> String {
        let [cooling, heating] = named_rates(self);
        say!(lang, QUESTION, cooling, heating)
    }

    fn scene(&self, lang: Lang) -> Result<Scene, OutOfMemory> {
        Scene::new(self.size(), lang, |cell| match self.terrain(cell) {
            _ if cell == self.start() => &START,
            _ if cell == self.goal() => &GOAL,
            Some(Terrain::Outdoors) => &OUTDOORS,
            Some(Terrain::Indoors) => &INDOORS,
            _ => &WALL,
        })
    }

    fn solution(&self, lang: Lang) -> Result<Box<dyn Solution + '_>, Error> {
        let Explanation { outcome, witness } = crate::explain(self)?;
        Ok(Box::new(Solved { map: self, outcome, witness, lang }))
    }
}

struct Solved<'a> {
    map: &'a Map,
    outcome: Outcome,
    witness: Witness,
    lang: Lang,
}

impl Solution for Solved<'_> {
    fn answer(&self) -> String {
        self.outcome.to_string()
    }

    fn argument(&self) -> String {
        match self.outcome.time() {
            Some(time) => say!(self.lang, WHY_LEAST, time),
            None => say!(self.lang, WHY_UNREACHABLE),
        }
    }

    fn distances(&self) -> Result<Distances, Error> {
        let (seconds, argument) = (crate::distances(self.map)?, self.argument());
        let value = Box::new(move |cell| seconds[cell].map(u64::cast_signed));
        let tables = vec![Table { title: catalogue::FIRST_SECONDS, value }];
        Ok(Distances { tables, mark: None, argument })
    }

    fn narrative(&self) -> Result<Narrative, OutOfMemory> {
        let &Self { map, ref witness, lang, .. } = self;
        Ok(match witness {
            Witness::Route(stops) => tell_route(map, stops, lang),
            Witness::Region { discomfort, obstacle } => {
                tell_region(map, discomfort, *obstacle, lang)
            }
        })
    }

    fn walk(&self) -> Result<Walk, Error> {
        let &Self { map, ref witness, lang, .. } = self;
        let Witness::Route(stops) = witness else { return Ok(Walk::default()) };
        let mut visits = Vec::new();
        for (&Stop { cell, wait }, [arrival, departure]) in stops.iter().zip(moments(map, stops)) {
            let Moment { second, discomfort } = arrival;
            let caption =
                say!(lang, VISIT, second, cell, place = place(map, cell, lang), discomfort);
            visits.push(Visit { cell, value: discomfort.cast_signed(), caption });
            if wait > 0 {
                let (before, Moment { second, discomfort }) = (discomfort, departure);
                let caption = say!(lang, VISIT_AFTER_WAIT, second, wait, cell, before, discomfort);
                visits.push(Visit { cell, value: discomfort.cast_signed(), caption });
            }
        }
        Ok(Walk { mark: None, tracks: vec![Track { title: say!(lang, ROUTE_DISCOMFORT), visits }] })
    }

    fn draw(&self, scene: &mut Scene) -> Result<(), OutOfMemory> {
        let &Self { map, ref witness, .. } = self;
        match witness {
            Witness::Route(stops) => add_route(scene, map, stops),
            Witness::Region { discomfort, .. } => {
                let reached = map
                    .size()
                    .cells()
                    .filter_map(|cell| Some((cell, discomfort[cell]?.to_string())));
                scene.tags = reached.collect();
                scene.tag_meaning = catalogue::LEAST_DISCOMFORT;
                let mut region = CellSet::new(map.size())?;
                region.extend(scene.tags.iter().map(|&(cell, _)| cell));
                scene.region = Some((region, catalogue::REACHABLE));
            }
        }
        Ok(())
    }

    fn write_fields(&self, json: &mut Json<'_, '_>) -> io::Result<()> {
        let stops = if let Witness::Route(stops) = &self.witness { &stops[..] } else { &[] };
        json.cells("route", crate::timeline(self.map, stops).map(|(cell, _)| cell))?;
        json.numbers(
            "discomfort",
            crate::timeline(self.map, stops).map(|(_, discomfort)| discomfort),
        )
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

fn place(map: &Map, cell: Cell, lang: Lang) -> &'static str {
    let ground = if map.terrain(cell) == Some(Terrain::Indoors) { &INDOORS } else { &OUTDOORS };
    ground.meaning.text(lang)
}

fn tell_route(map: &Map, stops: &[Stop], lang: Lang) -> Narrative {
    let moments = moments(map, stops);
    let cells = stops.iter().map(|stop| stop.cell).collect::<Vec<_>>();
    let time = moments[stops.len() - 1][1].second;
    let steps = stops.len() as u64 - 1;
    let waiting = time - steps;
    let peak = moments.iter().map(|[arrival, _]| arrival.discomfort).max().unwrap_or(0);
    let [cooling, heating] = named_rates(map);
    let summary = say!(lang, ROUTE_SUMMARY, time, steps, waiting, peak, cooling, heating);
    // A stretch ends where the terrain changes, and at each wait.
    let waited_before = |to: usize| moments[to][0].second - to as u64;
    Narrative::with_steps(summary, &|steps| {
        steps.heading(catalogue::ROUTE_HEADING.text(lang));
        for stretch in stretches(&cells, |to| (map.terrain(cells[to]), waited_before(to))) {
            let [arrival, departure] = moments[stretch.end];
            steps.step(|| {
                let (direction, count, to) = (stretch.direction(lang), stretch.count(), stretch.to);
                let (before, after) = (moments[stretch.start][1].discomfort, arrival.discomfort);
                let (place, second) = (place(map, to, lang), arrival.second);
                say!(lang, WALK, direction, count, to, place, before, after, second)
            });
            if let Stop { cell, wait: wait @ 1.. } = stops[stretch.end] {
                let (before, after) = (arrival.discomfort, departure.discomfort);
                steps.step(|| {
                    say!(lang, WAIT, wait, cell, before, after, second = departure.second)
                });
            }
        }
    })
}

/// Such as `K=30`. The parser caps a huge rate at `i64::MAX`, which is shown with `≥`.
fn named_rates(map: &Map) -> [String; 2] {
    let named =
        |name, rate| format!("{name}{}{rate}", if rate == i64::MAX as u64 { '≥' } else { '=' });
    [named('K', map.rates[0]), named('C', map.rates[1])]
}

fn tell_region(map: &Map, least: &Grid<Option<u8>>, obstacle: Obstacle, lang: Lang) -> Narrative {
    let reached = || map.size().cells().filter_map(|cell| Some((cell, least[cell]?)));
    let ([cooling, heating], cells) = (named_rates(map), map.size().area());
    let count = reached().count();
    let summary = match obstacle {
        Obstacle::Walls => say!(lang, WALLS_SUMMARY, reached = count, cells, cooling, heating),
        Obstacle::Heat => say!(lang, HEAT_SUMMARY, reached = count, cells, cooling, heating),
    };

    let refused = reached().flat_map(|(from, discomfort)| {
        map.exits(from).filter(|&to| least[to].is_none()).map(move |to| (from, discomfort, to))
    });
    if obstacle == Obstacle::Heat
        && let Some((from, discomfort, to)) =
            refused.min_by_key(|&(_, discomfort, to)| (to.distance(map.goal()), discomfort))
    {
        let next = after(map, to, discomfort.into(), 1);
        return Narrative::with_steps(summary, &|steps| {
            steps.heading(catalogue::NEAREST_HEADING.text(lang));
            steps.step(|| say!(lang, NEAREST, from, discomfort, to, next));
        });
    }
    Narrative::new(summary)
}
