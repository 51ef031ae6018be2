//! Inputs aimed at the rules.

use std::collections::HashSet;

use anyhow::{Context, Result};
use gridcli::sentence;
use gridcli::suite::{Family, Rng, Sizes, shapes};
use gridio::{Cell, Size};

use super::shrink::assemble;
use super::{en, ko};
use crate::parse::CONTEST_TIME;
use crate::{Hole, Map, Outcome};

pub(super) const ALL: &[Family<Map>] = &[
    Family {
        name: "tiny",
        about: sentence!(FAMILY_TINY),
        sizes: Sizes::UpTo(5),
        fits: |_| true,
        make: tiny,
    },
    Family {
        name: "shortcuts",
        about: sentence!(FAMILY_SHORTCUTS),
        sizes: Sizes::Any,
        fits: has_room_for_a_hole,
        make: shortcuts,
    },
    Family {
        name: "zero-cycle",
        about: sentence!(FAMILY_ZERO_CYCLE),
        sizes: Sizes::Any,
        fits: has_room_for_a_hole,
        make: |rng, size| with_tight_cycle(rng, size, 0),
    },
    Family {
        name: "barely-never",
        about: sentence!(FAMILY_BARELY_NEVER),
        sizes: Sizes::Any,
        fits: has_room_for_a_hole,
        make: |rng, size| with_tight_cycle(rng, size, 1),
    },
    Family {
        name: "gates",
        about: sentence!(FAMILY_GATES),
        sizes: Sizes::UpTo(8),
        fits: has_room_for_a_hole,
        make: gates,
    },
    Family {
        name: "sealed",
        about: sentence!(FAMILY_SEALED),
        sizes: Sizes::Any,
        fits: has_room_for_a_hole,
        make: sealed,
    },
    Family {
        name: "maze",
        about: sentence!(FAMILY_MAZE),
        sizes: Sizes::Any,
        fits: |_| true,
        make: maze,
    },
    Family {
        name: "snake",
        about: sentence!(FAMILY_SNAKE),
        sizes: Sizes::Largest,
        fits: |_| true,
        make: snake,
    },
    Family {
        name: "ever-better",
        about: sentence!(FAMILY_EVER_BETTER),
        sizes: Sizes::Largest,
        fits: |size| size.width() >= 3 && size.height() >= 2,
        make: ever_better,
    },
    Family {
        name: "chain",
        about: sentence!(FAMILY_CHAIN),
        sizes: Sizes::Largest,
        fits: has_room_for_a_hole,
        make: |rng, size| chain(rng, size, None),
    },
    Family {
        name: "latest",
        about: sentence!(FAMILY_LATEST),
        sizes: Sizes::Largest,
        fits: has_room_for_a_hole,
        make: |rng, size| chain(rng, size, Some(CONTEST_TIME)),
    },
    Family {
        name: "earliest",
        about: sentence!(FAMILY_EARLIEST),
        sizes: Sizes::Largest,
        fits: has_room_for_a_hole,
        make: earliest,
    },
    Family {
        name: "crowded",
        about: sentence!(FAMILY_CROWDED),
        sizes: Sizes::Largest,
        fits: |size| size.width() >= 3 && size.height() >= 3,
        make: crowded,
    },
    Family {
        name: "open",
        about: sentence!(FAMILY_OPEN),
        sizes: Sizes::Largest,
        fits: has_room_for_a_hole,
        make: open,
    },
    Family {
        name: "hole-loop",
        about: sentence!(FAMILY_HOLE_LOOP),
        sizes: Sizes::Any,
        fits: has_room_for_a_hole,
        make: hole_loop,
    },
    Family {
        name: "ring-by-rows",
        about: sentence!(FAMILY_RING_BY_ROWS),
        sizes: Sizes::Largest,
        fits: has_room_for_a_hole,
        make: |rng, size| steep_ring(rng, size, |cell| (cell.y, cell.x)),
    },
    Family {
        name: "ring-by-columns",
        about: sentence!(FAMILY_RING_BY_COLUMNS),
        sizes: Sizes::Largest,
        fits: has_room_for_a_hole,
        make: |rng, size| steep_ring(rng, size, |cell| (cell.x, cell.y)),
    },
    Family {
        name: "noise",
        about: sentence!(FAMILY_NOISE),
        sizes: Sizes::Any,
        fits: |_| true,
        make: noise,
    },
];

/// Beside the entrance and the exit.
fn has_room_for_a_hole(size: Size) -> bool {
    size.area() >= 3
}

/// Leaves out what would be contradictory, so the families need not avoid it.
fn build(
    size: Size,
    gravestones: impl IntoIterator<Item = Cell>,
    holes: impl IntoIterator<Item = Hole>,
) -> Result<Map> {
    assemble((size.width(), size.height()), gravestones, holes)
        .context("there is not enough memory for this map")
}

fn with_holes(map: &Map, holes: impl IntoIterator<Item = Hole>) -> Result<Map> {
    build(map.size(), map.gravestones().iter(), map.holes().iter().copied().chain(holes))
}

fn random_gravestones(rng: &mut Rng, size: Size, densities: &[f64]) -> Result<Map> {
    let density = rng.pick(densities);
    build(size, size.cells().filter(|_| rng.chance(density)), [])
}

/// Adds up to `most` holes between random cells.
fn add_random_holes(
    rng: &mut Rng,
    map: &Map,
    most: usize,
    time: impl Fn(&mut Rng, Cell, Cell) -> i32,
) -> Result<Map> {
    let count = rng.within(1..=most.max(1));
    with_holes(
        map,
        (0..count).map(|_| {
            let (from, to) = (rng.cell(map.size()), rng.cell(map.size()));
            Hole::new(from, to, time(rng, from, to))
        }),
    )
}

fn tiny(rng: &mut Rng, size: Size) -> Result<Map> {
    let map = random_gravestones(rng, size, &[0.0, 0.15, 0.3])?;
    let earliest = rng.pick(&[-1, -3, -9]);
    add_random_holes(rng, &map, size.area() / 2, |rng, _, _| rng.within(earliest..=6))
}

fn noise(rng: &mut Rng, size: Size) -> Result<Map> {
    let map = random_gravestones(rng, size, &[0.0, 0.1, 0.3])?;
    add_random_holes(rng, &map, size.area() / 8, |rng, _, _| {
        rng.within(-CONTEST_TIME..=CONTEST_TIME)
    })
}

/// A step changes the height by at most 1 and no hole gains more than it drops, so a cycle cannot
/// gain.
fn add_holes_without_cycle(rng: &mut Rng, map: &Map, most: usize) -> Result<Map> {
    let peak = rng.cell(map.size());
    let slack = rng.pick(&[0, 2, 9]);
    let height = |cell: Cell| -(cell.distance(peak) as i32);
    add_random_holes(rng, map, most, |rng, from, to| {
        height(to) - height(from) + rng.within(0..=slack)
    })
}

/// `map` with nothing in the way on `cells`.
fn cleared(map: &Map, cells: &[Cell]) -> Result<Map> {
    let cells: HashSet<_> = cells.iter().collect();
    let gravestones = map.gravestones().iter().filter(|cell| !cells.contains(cell));
    build(
        map.size(),
        gravestones,
        map.holes().iter().copied().filter(|hole| !cells.contains(&hole.from)),
    )
}

/// Any cell but the entrance and the exit.
fn hole_site(rng: &mut Rng, size: Size) -> Cell {
    size.cell(rng.within(1..size.area() - 1))
}

fn shortcuts(rng: &mut Rng, size: Size) -> Result<Map> {
    let map = random_gravestones(rng, size, &[0.0, 0.1, 0.25])?;
    let share = rng.pick(&[3, 8, 30]);
    let map = add_holes_without_cycle(rng, &map, (size.area() / share).max(2))?;
    if map.holes().iter().any(|hole| hole.time < 0) {
        return Ok(map);
    }
    // Nothing leads on from the exit, so this closes no cycle.
    let from = hole_site(rng, size);
    with_holes(&cleared(&map, &[from])?, [Hole::new(from, map.exit(), -rng.within(1..=9))])
}

/// Adds a hole back along a clear way to it, whose time is `gain` less than the least that makes no
/// negative cycle.
fn with_tight_cycle(rng: &mut Rng, size: Size, gain: i32) -> Result<Map> {
    let site = hole_site(rng, size);
    let mut way = shapes::staircase(rng, Cell::new(0, 0), site);
    // The way is kept short enough for one hole, within the contest's range of times, to undo it.
    way.truncate(CONTEST_TIME as usize / 2);
    let hole = Hole::new(way[way.len() - 1], rng.pick(&way), 0);
    let map = cleared(&shortcuts(rng, size)?, &way)?;
    let with = |time| with_holes(&map, [Hole { time, ..hole }]);
    let (mut never, mut safe) = (-CONTEST_TIME, CONTEST_TIME);
    while safe - never > 1 {
        let middle = never.midpoint(safe);
        let is_never = crate::solve(&with(middle)?)? == Outcome::Never;
        *(if is_never { &mut never } else { &mut safe }) = middle;
    }
    with(safe - gain)
}

fn gates(rng: &mut Rng, size: Size) -> Result<Map> {
    let map = random_gravestones(rng, size, &[0.0, 0.2])?;
    let gates = [map.entrance(), map.exit()];
    let beside = gates.into_iter().flat_map(|gate| size.neighbours(gate));
    let mut sites: Vec<_> = beside.filter(|cell| !gates.contains(cell)).collect();
    rng.shuffle(&mut sites);
    sites.truncate(rng.within(1..=3));
    sites.extend((0..rng.within(0..=2)).map(|_| hole_site(rng, size)));
    let holes: Vec<_> = sites
        .iter()
        .map(|&from| {
            let ends =
                [gates[0], gates[1], from, rng.pick(&sites), rng.pick(&sites), rng.cell(size)];
            Hole::new(from, rng.pick(&ends), rng.pick(&[-20, -3, -2, -1, 0, 0, 1, 2, 5]))
        })
        .collect();
    let ends: Vec<_> = holes.iter().flat_map(|hole| [hole.from, hole.to]).collect();
    with_holes(&cleared(&map, &ends)?, holes)
}

fn sealed(rng: &mut Rng, size: Size) -> Result<Map> {
    // A diagonal wall, just short of the exit as often as anywhere else.
    let last = (size.width() + size.height()).saturating_sub(3).max(1);
    let wall = if rng.chance(0.3) { last } else { rng.within(1..=last) };
    let is_near = |cell: Cell| cell.x + cell.y < wall;
    let map = build(size, size.cells().filter(|cell| cell.x + cell.y == wall), [])?;
    let may_cross = rng.chance(0.4);
    let gains_near = rng.chance(0.3);
    let holes: Vec<_> = (0..rng.within(1..=6))
        .map(|_| Hole::new(rng.cell(size), rng.cell(size), rng.within(0..=60)))
        .collect();
    with_holes(
        &map,
        holes.into_iter().filter(|hole| may_cross || is_near(hole.from) == is_near(hole.to)).map(
            |hole| {
                let gains = gains_near == is_near(hole.from);
                Hole { time: if gains { -hole.time } else { hole.time / 10 }, ..hole }
            },
        ),
    )
}

fn maze(rng: &mut Rng, size: Size) -> Result<Map> {
    let open = shapes::maze(rng, size)?;
    let is_by_exit = |cell: Cell| cell.x + 2 >= size.width() && cell.y + 2 >= size.height();
    let map =
        build(size, size.cells().filter(|&cell| !open.contains(cell) && !is_by_exit(cell)), [])?;
    add_holes_without_cycle(rng, &map, 4)
}

fn snake(rng: &mut Rng, size: Size) -> Result<Map> {
    let mut path = shapes::snake(size)?;
    path.extend((0..size.width()).map(|x| Cell::new(x, size.height() - 1)));
    let mut open = gridio::CellSet::new(size)?;
    open.extend(path.iter().copied());
    let map = build(size, size.cells().filter(|&cell| !open.contains(cell)), [])?;
    // The bottom left corner is often a dead end, far along the walk.
    let corner = Cell::new(0, size.height() - 1);
    let steps =
        path.iter().position(|&cell| cell == corner).unwrap_or(0).min(CONTEST_TIME as usize - 1)
            as i32;
    with_holes(&map, rng.chance(0.5).then(|| Hole::new(corner, (0, 0), -steps - rng.within(0..=1))))
}

/// It breaks searches that take a cell's many improvements for a negative cycle.
fn ever_better(rng: &mut Rng, size: Size) -> Result<Map> {
    let map = build(size, [], [])?;
    let gain = rng.within(2..=9);
    let path = shapes::snake(size)?;
    let below = |step: usize| Cell::new(path[step].x, path[step].y + 1);
    let is_beside_path =
        |&step: &usize| path[step].y.is_multiple_of(2) && path.get(step + 1) != Some(&below(step));
    let time = |step: usize| -(gain * step).min(CONTEST_TIME as usize).cast_signed() as i32;
    with_holes(
        &map,
        (0..path.len())
            .filter(is_beside_path)
            .map(|step| Hole::new(below(step), map.exit(), time(step))),
    )
}

/// With no fixed `time`, the times are random and the chain may end in a loop.
fn chain(rng: &mut Rng, size: Size, time: Option<i32>) -> Result<Map> {
    let blocked: Vec<_> = size.neighbours(Cell::new(0, 0)).skip(1).collect();
    let mut cells: Vec<_> = size.cells().skip(1).filter(|cell| !blocked.contains(cell)).collect();
    if let [_, middle @ .., _] = &mut cells[..] {
        if rng.chance(0.6) { middle.reverse() } else { rng.shuffle(middle) }
    }
    let latest = rng.pick(&[-CONTEST_TIME / 2, CONTEST_TIME]);
    let mut holes: Vec<_> = cells
        .windows(2)
        .map(|pair| {
            Hole::new(pair[0], pair[1], time.unwrap_or_else(|| rng.within(-CONTEST_TIME..=latest)))
        })
        .collect();
    if let Some(last) = holes.last_mut().filter(|_| time.is_none() && rng.chance(0.3)) {
        last.to = cells[0];
    }
    if rng.chance(0.7) {
        holes.reverse();
    }
    build(size, blocked, holes)
}

/// Bellman-Ford gains one hole a round if it takes them against the chain's order. Programs go by
/// rows, by columns or as the holes are listed, and forwards or backwards.
fn earliest(rng: &mut Rng, size: Size) -> Result<Map> {
    let (is_by_rows, is_backwards) =
        rng.in_turn(&[(true, true), (false, true), (true, false), (false, false)]);
    let mut cells: Vec<_> = inner_cells(size).collect();
    cells.sort_by_key(|cell| if is_by_rows { (cell.y, cell.x) } else { (cell.x, cell.y) });
    if is_backwards {
        // The first stays beside the entrance.
        cells[1..].reverse();
    }
    cells.push(size.cell(size.area() - 1));
    let mut holes: Vec<_> =
        cells.windows(2).map(|pair| Hole::new(pair[0], pair[1], -CONTEST_TIME)).collect();
    if is_backwards {
        holes.reverse();
    }
    build(size, [], holes)
}

/// All but the entrance and the exit, by rows.
fn inner_cells(size: Size) -> impl Iterator<Item = Cell> {
    size.cells().skip(1).take(size.area().saturating_sub(2))
}

/// In turn: only gravestones; the same but for a way that the last of them bars, or the first; and only
/// holes, which all lead to one cell.
fn crowded(rng: &mut Rng, size: Size) -> Result<Map> {
    let last = size.area() - 1;
    let barred = |from, to| {
        let hole = Hole::new(size.cell(from), size.cell(to), 0);
        build(size, inner_cells(size).filter(|&cell| cell != hole.from && cell != hole.to), [hole])
    };
    match rng.in_turn(&[0, 1, 2, 3]) {
        0 => build(size, inner_cells(size), []),
        1 => barred(1, last - 2),
        2 => barred(2, last),
        _ => {
            let to_exit = |from| Hole::new(from, size.cell(last), rng.within(-99..=99));
            build(size, [], inner_cells(size).map(to_exit))
        }
    }
}

/// A hole to the entrance makes every cell improve again on each lap, if it gains time.
fn open(rng: &mut Rng, size: Size) -> Result<Map> {
    let [near, far] = [1, size.area() - 2].map(|index| size.cell(index));
    let lap = (far.x + far.y).min(CONTEST_TIME as u32) as i32;
    let holes = [(near, -CONTEST_TIME), (far, -CONTEST_TIME), (far, -lap)]
        .map(|(from, time)| Some(Hole::new(from, (0, 0), time)));
    build(size, [], rng.in_turn(&[None, holes[0], holes[1], holes[2]]))
}

/// A loop through at least a third of the cells, in the order of `key`, from beside the entrance.
fn ring(rng: &mut Rng, size: Size, key: fn(&Cell) -> (u32, u32), time: i32) -> Vec<Hole> {
    let mut cells: Vec<_> = inner_cells(size).collect();
    cells.sort_by_key(key);
    cells.truncate(rng.within(size.area().div_ceil(3)..=size.area()));
    let next = cells.iter().cycle().skip(1);
    cells.iter().zip(next).map(|(&from, &to)| Hole::new(from, to, time)).collect()
}

fn steep_ring(rng: &mut Rng, size: Size, key: fn(&Cell) -> (u32, u32)) -> Result<Map> {
    build(size, [], ring(rng, size, key, -CONTEST_TIME))
}

fn hole_loop(rng: &mut Rng, size: Size) -> Result<Map> {
    let mut holes = ring(rng, size, |cell| (cell.y, cell.x), 0);
    if let Some(hole) = holes.last_mut() {
        hole.time = rng.within(-1..=1);
    }
    build(size, [], holes)
}
