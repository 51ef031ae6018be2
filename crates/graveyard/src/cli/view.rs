//! A witness in words, as a picture and as JSON.

use std::collections::HashMap;
use std::io;

use gridcli::translation::{Lang, Sentence, say};
use gridcli::view::{
    Distances, Explain, Ground, Json, Link, Look, Narrative, PageScript, Scene, Solution, Steps,
    Table, Track, Trail, Turn, Visit, Walk, stretches,
};
use gridio::{Cell, Error, Grid, OutOfMemory, Size};

use super::catalogue;
use crate::{Explanation, Hole, Map, Outcome, Witness};

static ENTRANCE: Ground = Ground::new('S', Look::Marker, catalogue::ENTRANCE);
static EXIT: Ground = Ground::new('E', Look::Marker, catalogue::EXIT);
static GRASS: Ground = Ground::new('.', Look::Blank, catalogue::GRASS);
static GRAVESTONE: Ground = Ground::new('#', Look::Solid, catalogue::GRAVESTONE);
static HOLE: Ground = Ground::new('O', Look::Pit, catalogue::HOLE);

pub(super) const PAGE_SCRIPT: PageScript = PageScript {
    script: include_str!("search.js"),
    sentences: gridcli::named_sentences![
        SEARCH_TABLE,
        SEARCH_START,
        ROUND_IMPROVES,
        ROUND_SETTLES,
        ROUND_FINDS_CYCLE,
        HOLE_TIME,
        HOLE_IMPROVES,
        HOLE_LEADS
    ],
    max_cells: 2500,
};

impl Explain for Map {
    fn size(&self) -> Size {
        Self::size(self)
    }

    fn question(&self, lang: Lang) -> String {
        say!(lang, QUESTION)
    }

    fn scene(&self, lang: Lang) -> Result<Scene, OutOfMemory> {
        let mut scene = Scene::new(self.size(), lang, |cell| match cell {
            _ if cell == self.exit() => &EXIT,
            _ if cell == self.entrance() => &ENTRANCE,
            _ if self.has_hole(cell) => &HOLE,
            _ if self.gravestones().contains(cell) => &GRAVESTONE,
            _ => &GRASS,
        })?;
        let link = |hole: &Hole| Link {
            from: hole.from,
            to: hole.to,
            label: say!(lang, HOLE_TIME, time = format!("{:+}", hole.time)),
            turn: None,
        };
        scene.links.extend(self.holes().iter().map(link));
        Ok(scene)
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
        match self.outcome {
            Outcome::Never => say!(self.lang, WHY_NEVER),
            Outcome::Impossible => say!(self.lang, WHY_IMPOSSIBLE),
            Outcome::Time(time) => say!(self.lang, WHY_LEAST, time),
        }
    }

    fn has_distances(&self) -> bool {
        self.outcome != Outcome::Never
    }

    fn distances(&self) -> Result<Distances, Error> {
        let (times, argument) = (crate::distances(self.map)?, self.argument());
        let table = |times: Grid<Option<i64>>| Table {
            title: catalogue::LEAST_TIMES,
            value: Box::new(move |cell| times[cell]),
        };
        Ok(Distances { tables: times.map(table).into_iter().collect(), mark: None, argument })
    }

    fn narrative(&self) -> Result<Narrative, OutOfMemory> {
        let &Self { map, ref witness, lang, .. } = self;
        let parts = timed_parts(map, witness);
        let summary = match witness {
            Witness::Route(route) => {
                let (time, falls) =
                    (parts[0].duration(), route.iter().filter(|&&cell| map.has_hole(cell)).count());
                say!(lang, ROUTE_SUMMARY, time, steps = route.len() - 1 - falls, falls)
            }
            Witness::Cycle { cycle, .. } => {
                say!(lang, CYCLE_SUMMARY, cell = cycle[0], gain = -parts[1].duration())
            }
            Witness::Region(region) => {
                let (exit, reached, cells) = (map.exit(), region.count(), map.size().area());
                say!(lang, REGION_SUMMARY, exit, reached, cells)
            }
        };
        let tell = |steps: &mut Steps| parts.iter().for_each(|part| part.narrate(steps, map, lang));
        Ok(Narrative::with_steps(summary, &tell))
    }

    fn walk(&self) -> Result<Walk, Error> {
        let &Self { map, ref witness, lang, .. } = self;
        let tracks = timed_parts(map, witness).iter().map(|part| part.track(map, lang)).collect();
        Ok(Walk { mark: None, tracks })
    }

    fn draw(&self, scene: &mut Scene) -> Result<(), OutOfMemory> {
        let &Self { map, ref witness, .. } = self;
        if let Witness::Region(region) = witness {
            scene.region = Some((region.clone(), catalogue::REACHABLE));
        }
        scene.tag_meaning = catalogue::ARRIVAL_TIME;
        let mut turns = HashMap::new();
        for (trail, TimedPart { role, cells, times }) in
            timed_parts(map, witness).into_iter().enumerate()
        {
            let Role { glyph, meaning, .. } = *role;
            // Skip a lap's first cell. It is also the route's last cell, so it has a tag already.
            let tags = cells.iter().zip(times).skip(trail);
            scene.tags.extend(tags.map(|(&cell, time)| (cell, time.to_string())));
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

    fn write_fields(&self, json: &mut Json<'_, '_>) -> io::Result<()> {
        let (route, cycle) = match &self.witness {
            Witness::Route(route) => (&route[..], &[][..]),
            Witness::Cycle { route, cycle } => (&route[..], &cycle[..]),
            Witness::Region(_) => Default::default(),
        };
        json.cells("route", route.iter().copied())?;
        json.cells("cycle", cycle.iter().copied())
    }
}

/// The names that each output format gives to one part of a witness: a route or a lap.
struct Role {
    glyph: char,
    meaning: Sentence,
    heading: Sentence,
    track: Sentence,
}

const ROUTE: Role = Role {
    glyph: 'o',
    meaning: catalogue::QUICKEST_ROUTE,
    heading: catalogue::ROUTE_HEADING,
    track: catalogue::ROUTE_TIMES,
};
const WAY_TO_CYCLE: Role = Role {
    glyph: 'o',
    meaning: catalogue::WAY_TO_CYCLE,
    heading: catalogue::WAY_HEADING,
    track: catalogue::WAY_TIMES,
};
const LAP: Role = Role {
    glyph: '@',
    meaning: catalogue::CYCLE,
    heading: catalogue::LAP_HEADING,
    track: catalogue::LAP_TIMES,
};

/// A route or a lap, with the time on each of its cells. Every format is made from these.
struct TimedPart<'a> {
    role: &'static Role,
    cells: &'a [Cell],
    times: Vec<i64>,
}

fn timed_parts<'a>(map: &Map, witness: &'a Witness) -> Vec<TimedPart<'a>> {
    let times = |cells: &[Cell]| {
        crate::timeline(map, cells).expect("the search's own witness obeys the rules")
    };
    match witness {
        Witness::Route(cells) => vec![TimedPart { role: &ROUTE, cells, times: times(cells) }],
        Witness::Cycle { route, cycle } => {
            let mut times = times(&[route, &cycle[1..]].concat());
            let lap =
                TimedPart { role: &LAP, cells: cycle, times: times[route.len() - 1..].into() };
            times.truncate(route.len());
            vec![TimedPart { role: &WAY_TO_CYCLE, cells: route, times }, lap]
        }
        Witness::Region(_) => Vec::new(),
    }
}

impl TimedPart<'_> {
    fn duration(&self) -> i64 {
        self.times[self.times.len() - 1] - self.times[0]
    }

    fn narrate(&self, steps: &mut Steps, map: &Map, lang: Lang) {
        let Self { role, cells, times } = self;
        if cells.len() > 1 {
            steps.heading(role.heading.text(lang));
        }
        // Each fall gets a different `kind`, so that two falls are never merged into one line.
        for stretch in stretches(cells, |to| map.has_hole(cells[to - 1]).then_some(to)) {
            let (from, to) = (cells[stretch.start], stretch.to);
            let (before, after) = (times[stretch.start], times[stretch.end]);
            let (direction, count) = (stretch.direction(lang), stretch.count());
            steps.step(|| match stretch.kind {
                None => say!(lang, WALK, direction, count, to, before, after),
                Some(_) => {
                    let change = format!("{:+}", after - before);
                    say!(lang, FALL, from, to, change, before, after)
                }
            });
        }
    }

    fn track(&self, map: &Map, lang: Lang) -> Track {
        let Self { role, cells, times } = self;
        let track = role.track.text(lang);
        let visit = |index: usize| {
            let (cell, time) = (cells[index], times[index]);
            let caption = match index.checked_sub(1) {
                None => say!(lang, VISIT_FIRST, track, time, cell),
                Some(last) if map.has_hole(cells[last]) => {
                    let change = format!("{:+}", time - times[last]);
                    say!(lang, VISIT_BY_FALL, track, time, change, from = cells[last], cell)
                }
                Some(_) => say!(lang, VISIT_BY_STEP, track, time, cell),
            };
            Visit { cell, value: time, caption }
        };
        Track { title: track.into(), visits: (0..cells.len()).map(visit).collect() }
    }
}
