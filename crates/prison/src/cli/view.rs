//! A witness in words, as a picture and as JSON.

use std::io;

use gridcli::translation::{Lang, say};
use gridcli::view::{
    Distances, Explain, Ground, Json, Look, Mark, Narrative, PageScript, Scene, Solution, Table,
    Track, Trail, Visit, Walk, stretches,
};
use gridio::{Cell, CellSet, Error, OutOfMemory, Size};

use super::{catalogue, doors};
use crate::{Explanation, Map, Terrain, Witness};

static PRISONERS: [Ground; 2] = [
    Ground::new('A', Look::Marker, catalogue::PRISONER_A),
    Ground::new('B', Look::Marker, catalogue::PRISONER_B),
];
static FLOOR: Ground = Ground::new('.', Look::Blank, catalogue::FLOOR);
static WALL: Ground = Ground::new('*', Look::Solid, catalogue::WALL);
static DOOR: Ground = Ground::new('#', Look::Shut, catalogue::SHUT_DOOR);
static OPENED: Ground = Ground::new('/', Look::Opened, catalogue::OPENED_FOR_ONE);
static SHARED: Ground = Ground::new('%', Look::Shared, catalogue::OPENED_FOR_BOTH);

pub(super) const PAGE_SCRIPT: PageScript = PageScript {
    script: include_str!("search.js"),
    sentences: gridcli::named_sentences![
        DOORS_FROM_A,
        DOORS_FROM_B,
        DOORS_FROM_OUTSIDE,
        FIRST_LEVEL,
        LEVEL,
        SUM_TABLE,
        ADD_THE_THREE
    ],
    max_cells: 40_000,
};

impl Explain for Map {
    fn size(&self) -> Size {
        Self::size(self)
    }

    fn question(&self, lang: Lang) -> String {
        say!(lang, QUESTION)
    }

    fn scene(&self, lang: Lang) -> Result<Scene, OutOfMemory> {
        let mut scene = Scene::new(self.size(), lang, |cell| match self.terrain(cell) {
            Some(Terrain::Floor) => &FLOOR,
            Some(Terrain::Door) => &DOOR,
            _ => &WALL,
        })?;
        for (cell, ground) in self.prisoners().into_iter().zip(&PRISONERS) {
            scene.ground[cell] = ground;
        }
        Ok(scene)
    }

    fn solution(&self, lang: Lang) -> Result<Box<dyn Solution + '_>, Error> {
        let Explanation { outcome, witness } = crate::explain(self)?;
        Ok(Box::new(Solved { map: self, doors: doors(self, outcome)?, witness, lang }))
    }
}

struct Solved<'a> {
    map: &'a Map,
    doors: u32,
    witness: Witness,
    lang: Lang,
}

impl Solution for Solved<'_> {
    fn answer(&self) -> String {
        self.doors.to_string()
    }

    fn argument(&self) -> String {
        [say!(self.lang, WHY_SUM), say!(self.lang, NEVER_UNDER, doors = self.doors)].join(" ")
    }

    fn distances(&self) -> Result<Distances, Error> {
        let &Self { map, lang, .. } = self;
        let found = crate::distances(map)?;
        let (mark, least) = least_sum(map, &found, lang);
        let (mark, argument) = (Some(mark), [say!(lang, WHY_SUM), least].join(" "));
        let [first, second] = found.from_prisoners;
        let grids = [
            (catalogue::DOORS_FROM_A, first),
            (catalogue::DOORS_FROM_B, second),
            (catalogue::DOORS_FROM_OUTSIDE, found.from_outside),
        ];
        let tables = grids.map(|(title, grid)| Table {
            title,
            value: Box::new(move |cell| grid[cell].map(i64::from)),
        });
        Ok(Distances { tables: tables.into(), mark, argument })
    }

    fn narrative(&self) -> Result<Narrative, OutOfMemory> {
        let &Self { map, ref witness, lang, .. } = self;
        let Witness::Escape { doors, routes } = witness else {
            return Ok(Narrative::new(say!(lang, TRAPPED)));
        };
        let shared = shared_doors(map, routes)?;
        let [first, second] = routes.each_ref().map(|route| doors_on(map, route).count());
        let summary = match (doors.len(), shared.count()) {
            (0, _) => say!(lang, NO_DOORS_SUMMARY),
            (total, 0) => say!(lang, APART_SUMMARY, total, first, second),
            (total, both) => say!(lang, SHARED_SUMMARY, total, first, second, both),
        };
        Ok(Narrative::with_steps(summary, &|steps| {
            for (prisoner, route) in PRISONERS.iter().zip(routes) {
                let (name, cell) = (prisoner.glyph, route[0]);
                steps.heading(&say!(lang, PRISONER_HEADING, name, cell));
                let is_door = |at: usize| map.terrain(route[at]) == Some(Terrain::Door);
                // A stretch ends at each door.
                let mut passed = 0;
                let doors_before = |to: usize| {
                    passed += u32::from(is_door(to - 1));
                    passed
                };
                for stretch in stretches(route, doors_before) {
                    steps.step(|| {
                        let (direction, count, to) =
                            (stretch.direction(lang), stretch.count(), stretch.to);
                        match (is_door(stretch.end), shared.contains(to)) {
                            (false, _) => say!(lang, WALK, direction, count, to),
                            (true, false) => say!(lang, WALK_TO_DOOR, direction, count, to),
                            (true, true) => say!(lang, WALK_TO_SHARED_DOOR, direction, count, to),
                        }
                    });
                }
                steps.step(|| say!(lang, LEAVE, cell = route[route.len() - 1]));
            }
        }))
    }

    fn walk(&self) -> Result<Walk, Error> {
        let &Self { map, ref witness, lang, .. } = self;
        let Witness::Escape { routes, .. } = witness else { return Ok(Walk::default()) };
        let shared = shared_doors(map, routes)?;
        let track = |(prisoner, route): (&Ground, &Vec<Cell>)| {
            let (name, mut doors) = (prisoner.glyph, 0);
            let visit = |&cell: &Cell| {
                let is_door = map.terrain(cell) == Some(Terrain::Door);
                doors += i64::from(is_door);
                let caption = match (is_door, shared.contains(cell)) {
                    (false, _) => say!(lang, VISIT, name, cell, doors),
                    (true, false) => say!(lang, VISIT_DOOR, name, cell, doors),
                    (true, true) => say!(lang, VISIT_SHARED_DOOR, name, cell, doors),
                };
                Visit { cell, value: doors, caption }
            };
            Track {
                title: say!(lang, DOORS_PASSED, name),
                visits: route.iter().map(visit).collect(),
            }
        };
        let mark = Some(least_sum(map, &crate::distances(map)?, lang));
        Ok(Walk { mark, tracks: PRISONERS.iter().zip(routes).map(track).collect() })
    }

    fn draw(&self, scene: &mut Scene) -> Result<(), OutOfMemory> {
        let Witness::Escape { doors, routes } = &self.witness else { return Ok(()) };
        let shared = shared_doors(self.map, routes)?;
        for &door in doors {
            scene.ground[door] = if shared.contains(door) { &SHARED } else { &OPENED };
        }
        let names = [('a', catalogue::WAY_OF_A), ('b', catalogue::WAY_OF_B)];
        for (route, (glyph, meaning)) in routes.iter().zip(names) {
            let legs = vec![route.clone()];
            scene.trails.push(Trail { legs, glyph, meaning, leaves_map: true });
        }
        Ok(())
    }

    fn write_fields(&self, json: &mut Json<'_, '_>) -> io::Result<()> {
        let (doors, routes) = match &self.witness {
            Witness::Escape { doors, routes } => (&doors[..], &routes[..]),
            Witness::Region(_) => Default::default(),
        };
        json.cells("doors", doors.iter().copied())?;
        json.routes("routes", routes)
    }
}

/// A mark where the routes meet, and a sentence that adds up the three distances there.
fn least_sum(map: &Map, found: &crate::Distances, lang: Lang) -> (Mark, String) {
    let mark = Mark { cell: found.meeting, meaning: catalogue::LEAST_SUM, field: "meeting" };
    match found.meeting {
        Some(cell) => {
            let [first, second] = &found.from_prisoners;
            let [a, b, c] =
                [first, second, &found.from_outside].map(|table| table[cell].unwrap_or(0));
            let sum = match map.terrain(cell) {
                Some(Terrain::Door) => format!("{a} + {b} + {c} - 2 = {}", a + b + c - 2),
                _ => format!("{a} + {b} + {c} = {}", a + b + c),
            };
            (mark, say!(lang, LEAST_ON_CELL, cell, sum))
        }
        None => {
            let [a, b] = map.prisoners().map(|cell| found.from_outside[cell].unwrap_or(0));
            let sum = format!("{a} + {b} + 0 = {}", a + b);
            (mark, say!(lang, LEAST_OUTSIDE, sum))
        }
    }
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
