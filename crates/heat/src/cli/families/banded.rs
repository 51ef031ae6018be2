//! Maps that are built so that their quickest route has a chosen property.
//!
//! Every route passes each distance from the start in turn. So putting shelters only at some
//! distances fixes how many steps any route must take outdoors.

use anyhow::Result;
use gridcli::suite::{Rng, shapes};
use gridio::{Cell, Size};

use super::{build, corners, scatter};
use crate::{Map, Outcome, Terrain, Weather};

/// The plan of such a town.
struct Bands {
    size: Size,
    /// A path from the start to the goal, which is kept free of walls.
    way: Vec<Cell>,
}

impl Bands {
    /// Plans a path between opposite corners, roughly, with at least `steps` steps if they fit.
    fn new(rng: &mut Rng, size: Size, steps: u32) -> Self {
        let [mut start, mut goal] = corners(rng, size);
        let mut inwards = |from: u32, to: u32| {
            let shift = rng.within(0..=from.abs_diff(to) / 3);
            if from < to { from + shift } else { from - shift }
        };
        let ends = [(start, goal), (goal, start)]
            .map(|(from, to)| Cell::new(inwards(from.x, to.x), inwards(from.y, to.y)));
        if ends[0].distance(ends[1]) >= steps {
            [start, goal] = ends;
        }
        Self { size, way: shapes::staircase(rng, start, goal) }
    }

    fn steps(&self) -> u32 {
        self.way.len() as u32 - 1
    }

    /// `is_cool` says which distances have shelters. The path is shortened if its goal would be in one.
    fn build(
        mut self,
        rng: &mut Rng,
        rates: (u32, u32),
        is_cool: impl Fn(u32) -> bool,
        mut fixed: impl FnMut(Cell) -> Option<Terrain>,
    ) -> Result<Map> {
        if is_cool(self.steps()) {
            self.way.pop();
        }
        let start = self.way[0];
        let walls = rng.pick(&[0.0, 0.15, 0.3]);
        build(self.size, [start, self.way[self.way.len() - 1]], rates, |cell| {
            let distance = start.distance(cell);
            let shelters = f64::from(is_cool(distance));
            match self.way.get(distance as usize) {
                Some(&on_way) if on_way == cell => scatter(rng, 0.0, shelters),
                _ => fixed(cell).unwrap_or_else(|| scatter(rng, walls, 0.5 * shelters)),
            }
        })
    }
}

/// For any run outdoors up to this length, some C allows exactly that many steps and no more.
const LONGEST_RUN: u32 = 9;

/// A map that forces a wait: one second of cooling is too little for the next stretch outdoors.
pub(super) fn rest(rng: &mut Rng, size: Size) -> Result<Map> {
    let bands = Bands::new(rng, size, 3);
    let run = rng.within(1..=LONGEST_RUN.min(bands.steps() - 2));
    let heating = 99 / run;
    let cooling = rng.within(1..=((run + 1) * heating - 100).min(heating));
    bands.build(rng, (cooling, heating), |distance| distance % (run + 1) == 0, |_| None)
}

/// A map whose first run outdoors raises the discomfort to exactly 99.
pub(super) fn at_99(rng: &mut Rng, size: Size) -> Result<Map> {
    let bands = Bands::new(rng, size, 1);
    let runs: Vec<_> = [1, 3, 9, 11, 33].into_iter().filter(|&run| run <= bands.steps()).collect();
    let run = rng.pick(&runs);
    let cooling = rng.within(1..=100);
    bands.build(rng, (cooling, 99 / run), |distance| distance % (run + 1) == 0, |_| None)
}

/// A map that forces a detour. Every route passes one cell where discomfort is too high to go on,
/// so it must step aside into a dead-end shelter, cool down and come back.
pub(super) fn detour(rng: &mut Rng, size: Size) -> Result<Map> {
    let [start, far] = corners(rng, size);
    let towards =
        |at: u32, end: u32| if at < end { at + 1 } else { at.saturating_sub(u32::from(at > end)) };
    let last_junction = Cell::new(towards(far.x, start.x), towards(far.y, start.y));
    let mut way = shapes::staircase(rng, start, last_junction);
    way.truncate(rng.within(3..=way.len()));
    let steps = way.len() as u32 - 1;
    let junction = way[way.len() - 1];
    let shelter = Cell::new(junction.x, towards(junction.y, far.y));
    // Two steps straight on keep the way clear of the shelter.
    let next = Cell::new(towards(junction.x, far.x), junction.y);
    way.push(next);
    if next.x != far.x {
        way.extend(shapes::staircase(rng, Cell::new(towards(next.x, far.x), next.y), far));
    }
    let run = rng.within(2..=LONGEST_RUN.min(steps));
    // Leaving the shelter is like leaving one just before the junction.
    let is_cool = |distance: u32| match distance.checked_sub(steps) {
        Some(beyond) => (beyond + 1) % (run + 1) == 0,
        None => (steps - distance) % (run + 1) == run,
    };
    let fixed = |cell: Cell| match start.distance(cell).checked_sub(steps) {
        _ if cell == shelter => Some(Terrain::Indoors),
        beyond => {
            (matches!(beyond, Some(0 | 1)) || cell.is_beside(shelter)).then_some(Terrain::Wall)
        }
    };
    let cooling = rng.within(1..=100);
    Bands { size, way }.build(rng, (cooling, 99 / run), is_cool, fixed)
}

/// A town whose C is the highest with which the goal can be reached, plus `excess`.
fn near_limit(rng: &mut Rng, size: Size, excess: u32) -> Result<Map> {
    let bands = Bands::new(rng, size, 1);
    let run = rng.within(1..=bands.steps().min(40));
    let cooling = rng.pick(&[1, 3, 10, 30, 100]);
    let mut map = bands.build(rng, (cooling, 1), |distance| distance % (run + 1) == 0, |_| None)?;
    // Extra shelters at random make some routes better than others.
    for _ in 0..size.area() / (4 * run * run) as usize {
        _ = map.set(rng.cell(size), Terrain::Indoors);
    }
    let (mut survived, mut deadly) = (0_u32, 100);
    while deadly - survived > 1 {
        let heating = survived.midpoint(deadly);
        map.set_weather(Weather { cooling, heating });
        let is_deadly = crate::solve(&map)? == Outcome::Unreachable;
        *(if is_deadly { &mut deadly } else { &mut survived }) = heating;
    }
    map.set_weather(Weather { cooling, heating: (survived + excess).min(100) });
    Ok(map)
}

pub(super) fn too_hot(rng: &mut Rng, size: Size) -> Result<Map> {
    let excess = rng.within(1..=4);
    near_limit(rng, size, excess)
}

pub(super) fn brink(rng: &mut Rng, size: Size) -> Result<Map> {
    let excess = u32::from(rng.chance(0.3));
    near_limit(rng, size, excess)
}
