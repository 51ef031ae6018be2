//! Inputs aimed at the rules.

mod banded;

use anyhow::Result;
use gridcli::suite::{Dice, Family, Sizes, shapes};
use gridio::{Cell, Size};

use crate::{Map, Terrain, Weather};

pub(super) const ALL: &[Family<Map>] = &[
    Family {
        name: "tiny",
        about: "Dense with walls and shelters, in weather that matters within a few steps",
        sizes: Sizes::UpTo(6),
        fits: |_| true,
        make: town,
    },
    Family {
        name: "rest",
        about: "The quickest route must wait indoors",
        sizes: Sizes::UpTo(12),
        fits: |size| size.width() + size.height() >= 5,
        make: banded::rest,
    },
    Family {
        name: "detour",
        about: "The quickest route turns back on itself to reach a shelter",
        sizes: Sizes::UpTo(12),
        fits: |size| size.width().min(size.height()) >= 2 && size.width() + size.height() >= 6,
        make: banded::detour,
    },
    Family {
        name: "at-99",
        about: "The quickest route reaches a discomfort of exactly 99",
        sizes: Sizes::UpTo(12),
        fits: |_| true,
        make: banded::at_99,
    },
    Family {
        name: "brink",
        about: "One degree of heating more or less changes the answer",
        sizes: Sizes::UpTo(12),
        fits: |_| true,
        make: banded::brink,
    },
    Family {
        name: "too-hot",
        about: "There are ways to the goal, but heat stops them all",
        sizes: Sizes::UpTo(12),
        fits: |_| true,
        make: banded::too_hot,
    },
    Family {
        name: "extremes",
        about: "K at or next to its limits, with the start and the goal in corners",
        sizes: Sizes::Any,
        fits: |_| true,
        make: extremes,
    },
    Family {
        name: "shadeless",
        about: "No shelter, and a goal at the last step that can be survived, or one past it",
        sizes: Sizes::Largest,
        fits: |_| true,
        make: shadeless,
    },
    Family {
        name: "maze",
        about: "Winding passages with shelters along them",
        sizes: Sizes::Any,
        fits: |_| true,
        make: maze,
    },
    Family {
        name: "longest",
        about: "One corridor with a long rest at every other cell: the largest answer",
        sizes: Sizes::Largest,
        fits: |_| true,
        make: longest,
    },
    Family {
        name: "every-state",
        about: "Slow weather and a far or walled-in goal: the most pairs of cell and discomfort",
        sizes: Sizes::Largest,
        fits: |_| true,
        make: every_state,
    },
    Family {
        name: "one-hall",
        about: "All indoors, from corner to corner: the deepest recursion",
        sizes: Sizes::Largest,
        fits: |_| true,
        make: |dice, size| build(size, corners(dice, size), (1, 99), |_| Terrain::Indoors),
    },
];

fn build(
    size: Size,
    [start, goal]: [Cell; 2],
    (cooling, heating): (u32, u32),
    mut terrain: impl FnMut(Cell) -> Terrain,
) -> Result<Map> {
    let mut map = Map::new(size.width(), size.height(), start, goal, Weather { cooling, heating })?;
    size.cells()
        .filter(|&cell| cell != start && cell != goal)
        .try_for_each(|cell| map.set(cell, terrain(cell)))?;
    Ok(map)
}

fn scatter(dice: &mut Dice, walls: f64, shelters: f64) -> Terrain {
    match (dice.chance(walls), dice.chance(shelters)) {
        (true, _) => Terrain::Wall,
        (_, true) => Terrain::Indoors,
        _ => Terrain::Outdoors,
    }
}

fn corners(dice: &mut Dice, size: Size) -> [Cell; 2] {
    let right = size.width() - 1;
    let bottom = size.height() - 1;
    let (x, y) = (dice.pick(&[0, right]), dice.pick(&[0, bottom]));
    [Cell::new(x, y), Cell::new(right - x, bottom - y)]
}

/// The heating is such that some part of the way can be walked without a shelter.
fn town(dice: &mut Dice, size: Size) -> Result<Map> {
    let pairs = [(); 3].map(|()| dice.two_cells(size));
    let ends =
        pairs.into_iter().max_by_key(|&[start, goal]| start.distance(goal)).unwrap_or(pairs[0]);
    let steps = dice.within(1..=ends[0].distance(ends[1]).min(98) + 1);
    let heating = if dice.chance(0.4) {
        dice.pick(&[99, 100]) / steps
    } else {
        dice.within(100 / (steps + 1)..=99 / steps)
    };
    let most_cooling = dice.pick(&[3, 10, 30, 100]);
    let rates = (dice.within(1..=most_cooling), heating.max(1));
    let walls = dice.pick(&[0.0, 0.15, 0.3]);
    let shelters = (dice.pick(&[0.5, 1.0, 1.5]) / f64::from(steps + 1)).min(0.5);
    build(size, ends, rates, |_| scatter(dice, walls, shelters))
}

fn extremes(dice: &mut Dice, size: Size) -> Result<Map> {
    let rates = (dice.pick(&[1, 2, 99, 100]), dice.pick(&[1, 33, 49, 50, 99, 99, 100]));
    let ends = corners(dice, size);
    let shelters = dice.pick(&[0.5, 0.8, 1.0]);
    build(size, ends, rates, |_| scatter(dice, 0.05, shelters))
}

fn shadeless(dice: &mut Dice, size: Size) -> Result<Map> {
    let [start, far] = corners(dice, size);
    let heating = 99_u32.div_ceil(start.distance(far)) + dice.within(0..=1);
    let steps = (99 / heating + dice.within(0..=1)).clamp(1, start.distance(far));
    let goals: Vec<_> = size.cells().filter(|&cell| start.distance(cell) == steps).collect();
    let goal = dice.pick(&goals);
    let cooling = dice.within(1..=100);
    build(size, [start, goal], (cooling, heating), |_| Terrain::Outdoors)
}

fn maze(dice: &mut Dice, size: Size) -> Result<Map> {
    let open = shapes::maze(dice, size)?;
    let goal = open.iter().skip(1).last().unwrap_or(size.cell(1));
    let heating = dice.within(1..=(1000 / size.area() as u32).clamp(5, 40));
    let rates = (dice.within(1..=2 * heating), heating);
    build(size, [Cell::new(0, 0), goal], rates, |cell| {
        scatter(dice, f64::from(!open.contains(cell)), 0.35)
    })
}

fn longest(dice: &mut Dice, size: Size) -> Result<Map> {
    let mut path = shapes::snake(size)?;
    path.truncate(path.len() & !1);
    let rates = (1, if size.area() > 400 { 99 } else { dice.within(50..=99) });
    let mut map = build(size, [path[0], path[path.len() - 1]], rates, |_| Terrain::Wall)?;
    for (&cell, terrain) in
        path.iter().zip([Terrain::Indoors, Terrain::Outdoors].into_iter().cycle())
    {
        map.set(cell, terrain)?;
    }
    Ok(map)
}

fn every_state(dice: &mut Dice, size: Size) -> Result<Map> {
    let ends = corners(dice, size);
    let is_walled_in = dice.chance(0.5);
    build(size, ends, (1, 1), |cell| {
        scatter(dice, f64::from(is_walled_in && cell.is_beside(ends[1])), 0.02)
    })
}
