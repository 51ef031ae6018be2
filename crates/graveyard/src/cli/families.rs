//! Generators of test cases. Each family is built to exercise some of the rules.

use anyhow::{Context, Result};
use gridcli::suite::Sizes::{Any, Largest, UpTo};
use gridcli::suite::{Family, Rng, shapes};
use gridio::{Cell, OutOfMemory, Size};

use super::catalogue::*;
use super::test_case::{self, assemble};
use crate::parse::CONTEST_TIME;
use crate::{Hole, Map, Outcome};

pub(super) fn all() -> Vec<Family> {
    let (family, any_size) = (Family::new::<Map>, |_| true);
    vec![
        family("tiny", FAMILY_TINY, UpTo(5), any_size, tiny),
        family("shortcuts", FAMILY_SHORTCUTS, Any, fits_a_hole, shortcuts),
        family("zero-cycle", FAMILY_ZERO_CYCLE, Any, fits_a_hole, |rng, size| {
            with_tight_cycle(rng, size, 0)
        }),
        family("barely-never", FAMILY_BARELY_NEVER, Any, fits_a_hole, |rng, size| {
            with_tight_cycle(rng, size, 1)
        }),
        family("gates", FAMILY_GATES, UpTo(8), fits_a_hole, gates),
        family("sealed", FAMILY_SEALED, Any, fits_a_hole, sealed),
        family("maze", FAMILY_MAZE, Any, any_size, maze),
        family("snake", FAMILY_SNAKE, Largest, any_size, snake),
        family("ever-better", FAMILY_EVER_BETTER, Largest, shapes::at_least::<3, 2>, ever_better),
        family("chain", FAMILY_CHAIN, Largest, fits_a_hole, |rng, size| chain(rng, size, None)),
        family("latest", FAMILY_LATEST, Largest, fits_a_hole, |rng, size| {
            chain(rng, size, Some(CONTEST_TIME))
        }),
        family("earliest", FAMILY_EARLIEST, Largest, fits_a_hole, earliest),
        family("crowded", FAMILY_CROWDED, Largest, shapes::at_least::<3, 3>, crowded),
        family("open", FAMILY_OPEN, Largest, fits_a_hole, open),
        family("hole-loop", FAMILY_HOLE_LOOP, Any, fits_a_hole, hole_loop),
        family("ring-by-rows", FAMILY_RING_BY_ROWS, Largest, fits_a_hole, |rng, size| {
            steep_ring(rng, size, |cell| (cell.y, cell.x))
        }),
        family("ring-by-columns", FAMILY_RING_BY_COLUMNS, Largest, fits_a_hole, |rng, size| {
            steep_ring(rng, size, |cell| (cell.x, cell.y))
        }),
        family("noise", FAMILY_NOISE, Any, any_size, noise),
    ]
}

/// A hole cannot be on the entrance or the exit.
fn fits_a_hole(size: Size) -> bool {
    size.area() >= 3
}

/// Builds a map, skipping any gravestone or hole that would break the rules.
fn build(
    size: Size,
    gravestones: impl IntoIterator<Item = Cell>,
    holes: impl IntoIterator<Item = Hole>,
) -> Result<Map> {
    assemble(size, gravestones, holes).context(OutOfMemory::default())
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
    let hole = |_| {
        let (from, to) = (rng.cell(map.size()), rng.cell(map.size()));
        Hole::new(from, to, time(rng, from, to))
    };
    with_holes(map, (0..count).map(hole))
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

/// Gives each cell a potential, called its height. No step or hole takes less time than the height
/// it climbs, so no cycle is negative.
fn add_holes_without_cycle(rng: &mut Rng, map: &Map, most: usize) -> Result<Map> {
    let peak = rng.cell(map.size());
    let slack = rng.pick(&[0, 2, 9]);
    let height = |cell: Cell| -(cell.distance(peak) as i32);
    add_random_holes(rng, map, most, |rng, from, to| {
        height(to) - height(from) + rng.within(0..=slack)
    })
}

fn cleared(map: &Map, cells: &[Cell]) -> Result<Map> {
    test_case::cleared(map, cells).context(OutOfMemory::default())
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
    // No move leaves the exit, so a hole to it cannot close a cycle.
    let from = hole_site(rng, size);
    with_holes(&cleared(&map, &[from])?, [Hole::new(from, map.exit(), -rng.within(1..=9))])
}

/// Adds a hole that closes a cycle, and finds its time by binary search. The best cycle then takes
/// exactly `-gain` seconds.
fn with_tight_cycle(rng: &mut Rng, size: Size, gain: i32) -> Result<Map> {
    let site = hole_site(rng, size);
    let mut way = shapes::staircase(rng, Cell::new(0, 0), site);
    // Keep the way short, so that one hole with a legal T can cancel its time.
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
    let hole = |&from: &Cell| {
        let ends = [gates[0], gates[1], from, rng.pick(&sites), rng.pick(&sites), rng.cell(size)];
        Hole::new(from, rng.pick(&ends), rng.pick(&[-20, -3, -2, -1, 0, 0, 1, 2, 5]))
    };
    let holes: Vec<_> = sites.iter().map(hole).collect();
    let ends: Vec<_> = holes.iter().flat_map(|hole| [hole.from, hole.to]).collect();
    with_holes(&cleared(&map, &ends)?, holes)
}

fn sealed(rng: &mut Rng, size: Size) -> Result<Map> {
    // Block the way with a diagonal wall. It often lies just before the exit.
    let last = (size.width() + size.height()).saturating_sub(3).max(1);
    let wall = if rng.chance(0.3) { last } else { rng.within(1..=last) };
    let is_near = |cell: Cell| cell.x + cell.y < wall;
    let map = build(size, size.cells().filter(|cell| cell.x + cell.y == wall), [])?;
    let may_cross = rng.chance(0.4);
    let gains_near = rng.chance(0.3);
    let count = rng.within(1..=6);
    let holes = (0..count).map(|_| Hole::new(rng.cell(size), rng.cell(size), rng.within(0..=60)));
    let holes = holes.filter(|hole| may_cross || is_near(hole.from) == is_near(hole.to));
    let time =
        |hole: Hole| if gains_near == is_near(hole.from) { -hole.time } else { hole.time / 10 };
    with_holes(&map, holes.map(|hole| Hole { time: time(hole), ..hole }))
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

/// The exit's time improves many times. A search that counts improvements then sees a false cycle.
fn ever_better(rng: &mut Rng, size: Size) -> Result<Map> {
    let map = build(size, [], [])?;
    let gain = rng.within(2..=9);
    let path = shapes::snake(size)?;
    let below = |step: usize| Cell::new(path[step].x, path[step].y + 1);
    let is_beside_path =
        |&step: &usize| path[step].y.is_multiple_of(2) && path.get(step + 1) != Some(&below(step));
    let time = |step: usize| -(gain * step).min(CONTEST_TIME as usize).cast_signed() as i32;
    let steps = (0..path.len()).filter(is_beside_path);
    with_holes(&map, steps.map(|step| Hole::new(below(step), map.exit(), time(step))))
}

/// With no fixed `time`, the times are random and the chain may end in a loop.
fn chain(rng: &mut Rng, size: Size, time: Option<i32>) -> Result<Map> {
    let blocked: Vec<_> = size.neighbours(Cell::new(0, 0)).skip(1).collect();
    let mut cells: Vec<_> = size.cells().skip(1).filter(|cell| !blocked.contains(cell)).collect();
    if let [_, middle @ .., _] = &mut cells[..] {
        if rng.chance(0.6) { middle.reverse() } else { rng.shuffle(middle) }
    }
    let latest = rng.pick(&[-CONTEST_TIME / 2, CONTEST_TIME]);
    let mut next_time = || time.unwrap_or_else(|| rng.within(-CONTEST_TIME..=latest));
    let mut holes = Vec::from_iter(cells.windows(2).map(|it| Hole::new(it[0], it[1], next_time())));
    if let Some(last) = holes.last_mut().filter(|_| time.is_none() && rng.chance(0.3)) {
        last.to = cells[0];
    }
    if rng.chance(0.7) {
        holes.reverse();
    }
    build(size, blocked, holes)
}

/// Bellman-Ford gains only one hole per round if it visits the chain backwards. Programs visit by rows,
/// by columns or in input order, forwards or backwards, so this varies the order.
fn earliest(rng: &mut Rng, size: Size) -> Result<Map> {
    let (is_by_rows, is_backwards) =
        rng.in_turn(&[(true, true), (false, true), (true, false), (false, false)]);
    let mut cells: Vec<_> = inner_cells(size).collect();
    cells.sort_by_key(|cell| if is_by_rows { (cell.y, cell.x) } else { (cell.x, cell.y) });
    if is_backwards {
        // Keep the first hole beside the entrance.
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

/// Every cell except the entrance and the exit, row by row.
fn inner_cells(size: Size) -> impl Iterator<Item = Cell> {
    size.cells().skip(1).take(size.area().saturating_sub(2))
}

/// Makes four kinds of map in turn. One is all gravestones. In two more, only the last or the first
/// gravestone blocks the way. The fourth is all holes, which lead to the exit.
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

/// A loop of holes through at least a third of the cells, sorted by `key`, from beside the entrance.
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
