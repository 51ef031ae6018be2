//! Towns that drive the answer, the states or the queue as high as we know how to.

use anyhow::Result;
use gridcli::suite::Rng;
use gridcli::suite::shapes::Diagonal;
use gridio::{Cell, Size};

use super::build;
use crate::{Map, Terrain};

/// Corridors along the diagonals, each one diagonal of shelters and one outdoors. In this heat two
/// steps outdoors are deadly, so every other pair of corridors needs no wall between them.
pub(super) fn longest(rng: &mut Rng, size: Size) -> Result<Map> {
    let terrain = |cell| {
        let Diagonal { number, is_end: [is_top, is_bottom] } = Diagonal::of(size, cell);
        match number % 5 {
            0 | 3 => Terrain::Indoors,
            // These join each corridor to the next.
            1 if is_top => Terrain::Indoors,
            4 if is_bottom => Terrain::Outdoors,
            4 => Terrain::Wall,
            _ => Terrain::Outdoors,
        }
    };
    let rates = (1, if size.area() > 400 { 99 } else { rng.within(50..=99) });
    let (start, corner) = (Cell::new(0, 0), size.cell(size.area() - 1));
    let is_beside_shelter =
        |cell| size.neighbours(cell).any(|next| terrain(next) == Terrain::Indoors);
    let goals = (1..size.area()).rev().map(|index| size.cell(index));
    let mut goals = goals.filter(|&it| terrain(it) == Terrain::Outdoors && is_beside_shelter(it));
    build(size, [start, goals.next().unwrap_or(corner)], rates, terrain)
}

/// The walk enters a field of shelters and open ground as hot as it can be, so each cell there is
/// reached again at every lower discomfort. A last corridor lets the search finish all of those.
pub(super) fn every_state(_: &mut Rng, size: Size) -> Result<Map> {
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    build(size, [Cell::new(0, 0), Cell::new(right, bottom)], (1, 1), |Cell { x, y }| match y {
        0 if x < right.min(98) => Terrain::Outdoors,
        1 if x < right => Terrain::Wall,
        _ if y == bottom => Terrain::Indoors,
        _ if y + 1 == bottom && x > 0 => Terrain::Wall,
        _ if (x + y) % 2 == 0 => Terrain::Outdoors,
        _ => Terrain::Indoors,
    })
}

/// The start is in the middle of a large indoor hall. Outside the hall every discomfort occurs, and
/// those states then spread inwards and outwards at once, which fills the queue.
pub(super) fn long_queue(rng: &mut Rng, size: Size) -> Result<Map> {
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let start = Cell::new(size.width() / 2, size.height() / 2);
    let corners = [(0, 0), (0, bottom), (right, 0)].map(Cell::from);
    let goal = Some(rng.pick(&corners)).filter(|&goal| goal != start).unwrap_or(corners[0]);
    let radius = (size.width() + size.height()) / 5;
    // Only a walk that has rested can get far from the hall, so the whole search matters.
    build(size, [start, goal], (1, 13), |cell| {
        let is_open = (cell.x + 2 * cell.y) % 5 == 0 || cell.distance(goal) < 6;
        if cell.distance(start) > radius && is_open { Terrain::Outdoors } else { Terrain::Indoors }
    })
}
