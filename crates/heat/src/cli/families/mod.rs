//! Generators of test cases. Each family is built to exercise some of the rules.

mod banded;
mod largest;

use anyhow::Result;
use gridcli::suite::Sizes::{Any, Largest, UpTo};
use gridcli::suite::shapes::at_least;
use gridcli::suite::{Family, Rng, shapes};
use gridio::{Cell, Size};

use super::catalogue::*;
use crate::{Map, Terrain, Weather};

pub(super) fn all() -> Vec<Family> {
    let (family, any_size) = (Family::new::<Map>, |_| true);
    let fits_rest = |size: Size| size.width() + size.height() >= 5;
    let fits_detour = |size| at_least::<2, 2>(size) && size.width() + size.height() >= 6;
    vec![
        family("tiny", FAMILY_TINY, UpTo(6), any_size, town),
        family("rest", FAMILY_REST, UpTo(12), fits_rest, banded::rest),
        family("detour", FAMILY_DETOUR, UpTo(12), fits_detour, banded::detour),
        family("at-99", FAMILY_AT_99, UpTo(12), any_size, banded::at_99),
        family("brink", FAMILY_BRINK, UpTo(12), any_size, banded::brink),
        family("too-hot", FAMILY_TOO_HOT, UpTo(12), any_size, banded::too_hot),
        family("extremes", FAMILY_EXTREMES, Any, any_size, extremes),
        family("shadeless", FAMILY_SHADELESS, Largest, any_size, shadeless),
        family("maze", FAMILY_MAZE, Any, any_size, maze),
        family("longest", FAMILY_LONGEST, Largest, any_size, largest::longest),
        family("every-state", FAMILY_EVERY_STATE, Largest, at_least::<2, 5>, largest::every_state),
        family("long-queue", FAMILY_LONG_QUEUE, Largest, any_size, largest::long_queue),
        family("one-hall", FAMILY_ONE_HALL, Largest, any_size, |rng, size| {
            build(size, corners(rng, size), (1, 99), |_| Terrain::Indoors)
        }),
    ]
}

fn build(
    size: Size,
    [start, goal]: [Cell; 2],
    (cooling, heating): (u32, u32),
    terrain: impl FnMut(Cell) -> Terrain,
) -> Result<Map> {
    let weather = Weather { cooling, heating };
    Ok(Map::from_fn(size.width(), size.height(), start, goal, weather, terrain)?)
}

fn scatter(rng: &mut Rng, walls: f64, shelters: f64) -> Terrain {
    match (rng.chance(walls), rng.chance(shelters)) {
        (true, _) => Terrain::Wall,
        (_, true) => Terrain::Indoors,
        _ => Terrain::Outdoors,
    }
}

fn corners(rng: &mut Rng, size: Size) -> [Cell; 2] {
    let right = size.width() - 1;
    let bottom = size.height() - 1;
    let (x, y) = (rng.pick(&[0, right]), rng.pick(&[0, bottom]));
    [Cell::new(x, y), Cell::new(right - x, bottom - y)]
}

/// A random town, with a C that allows part of the way to be walked without a shelter.
fn town(rng: &mut Rng, size: Size) -> Result<Map> {
    let pairs = [(); 3].map(|()| rng.two_cells(size));
    let ends =
        pairs.into_iter().max_by_key(|&[start, goal]| start.distance(goal)).unwrap_or(pairs[0]);
    let steps = rng.within(1..=ends[0].distance(ends[1]).min(98) + 1);
    let heating = if rng.chance(0.4) {
        rng.pick(&[99, 100]) / steps
    } else {
        rng.within(100 / (steps + 1)..=99 / steps)
    };
    let most_cooling = rng.pick(&[3, 10, 30, 100]);
    let rates = (rng.within(1..=most_cooling), heating.max(1));
    let walls = rng.pick(&[0.0, 0.15, 0.3]);
    let shelters = (rng.pick(&[0.5, 1.0, 1.5]) / f64::from(steps + 1)).min(0.5);
    build(size, ends, rates, |_| scatter(rng, walls, shelters))
}

fn extremes(rng: &mut Rng, size: Size) -> Result<Map> {
    let rates = (rng.pick(&[1, 2, 99, 100]), rng.pick(&[1, 33, 49, 50, 99, 99, 100]));
    let ends = corners(rng, size);
    let shelters = rng.pick(&[0.5, 0.8, 1.0]);
    build(size, ends, rates, |_| scatter(rng, 0.05, shelters))
}

fn shadeless(rng: &mut Rng, size: Size) -> Result<Map> {
    let [start, far] = corners(rng, size);
    let heating = 99_u32.div_ceil(start.distance(far)) + rng.within(0..=1);
    let steps = (99 / heating + rng.within(0..=1)).clamp(1, start.distance(far));
    let goals: Vec<_> = size.cells().filter(|&cell| start.distance(cell) == steps).collect();
    let goal = rng.pick(&goals);
    let cooling = rng.within(1..=100);
    build(size, [start, goal], (cooling, heating), |_| Terrain::Outdoors)
}

fn maze(rng: &mut Rng, size: Size) -> Result<Map> {
    let open = shapes::maze(rng, size)?;
    let goal = open.iter().skip(1).last().unwrap_or(size.cell(1));
    let heating = rng.within(1..=(1000 / size.area() as u32).clamp(5, 40));
    let rates = (rng.within(1..=2 * heating), heating);
    build(size, [Cell::new(0, 0), goal], rates, |cell| {
        scatter(rng, f64::from(!open.contains(cell)), 0.35)
    })
}
