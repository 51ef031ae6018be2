//! Kinds of map, each hard for some order of search. None has a negative cycle.

use testkit::Rng;

use super::{Cell, Hole, Map, Size};

pub type Shape = fn(&mut Rng, Size) -> Map;

/// Each has about as many cells as the square `Size`.
pub const ALL: &[(&str, Shape)] = &[
    ("open", |rng, size| open_ground(rng, size, 0)),
    ("holes", |rng, size| open_ground(rng, size, size.area() / 400)),
    ("stairs", stairs),
    ("strip", strip),
    ("hops", hops),
    ("local", local),
    ("rooms", |rng, size| rooms(rng, size, 1..=5)),
    ("halls", |rng, size| rooms(rng, size, 1..=1000)),
    ("two-way rooms", |rng, size| rooms(rng, size, -5..=5)),
    ("shuffled rooms", shuffled_rooms),
    ("shuffled corridors", shuffled_corridors),
];

fn grass(size: Size) -> Map {
    Map::new(size.width(), size.height()).unwrap()
}

/// 5% gravestones, and long holes of which half lead into the past.
fn open_ground(rng: &mut Rng, size: Size, holes: usize) -> Map {
    let mut map = grass(size);
    size.cells()
        .filter(|cell| cell.x + cell.y > 3 && rng.chance(0.05))
        .for_each(|cell| _ = map.add_gravestone(cell));
    let potential = |cell: Cell| cell.x.abs_diff(size.width() / 2) as i32 - cell.y as i32;
    for _ in 0..holes {
        let (from, to) = (rng.cell(size), rng.cell(size));
        let slack = rng.within(0..size.width() as i32 / 10);
        let _ = map.add_hole(Hole::new(from, to, potential(to) - potential(from) + slack));
    }
    map
}

/// A chain of corridors, each with a better way into one open area than the last.
fn stairs(_: &mut Rng, size: Size) -> Map {
    let (mut map, side) = (grass(size), size.width());
    for y in (0..side / 4).step_by(2) {
        (0..side).filter(|&x| x != side - 2).for_each(|x| _ = map.add_gravestone((x, y + 1)));
        map.add_hole(Hole::new((side - 2, y + 1), (side / 2, side / 2), 0)).unwrap();
        map.add_hole(Hole::new((side - 1, y), (0, y + 2), -(side as i32) - 3)).unwrap();
    }
    map
}

/// Four rows, with a short hole into the past every five columns.
fn strip(_: &mut Rng, size: Size) -> Map {
    let width = size.area() as u32 / 4;
    let mut map = Map::new(width, 4).unwrap();
    for x in (5..width - 5).step_by(5) {
        map.add_hole(Hole::new((x, x % 4), (x + 3, 1), -1)).unwrap();
    }
    map
}

/// 5% holes, all alike.
fn hops(rng: &mut Rng, size: Size) -> Map {
    let mut map = grass(size);
    for from in size.cells().filter(|cell| cell.x + cell.y > 3 && rng.chance(0.05)) {
        let _ = map.add_hole(Hole::new(from, (from.x + 3, from.y), -1));
    }
    map
}

/// 5% short holes in any direction. Those towards the exit gain about what walking back would cost.
fn local(rng: &mut Rng, size: Size) -> Map {
    let mut map = grass(size);
    for from in size.cells().filter(|cell| cell.x + cell.y > 3) {
        if rng.chance(0.05) {
            let (across, down) = (rng.within(-5..=5), rng.within(-5..=5));
            let to = (from.x.wrapping_add_signed(across), from.y.wrapping_add_signed(down));
            let _ = map.add_hole(Hole::new(from, to, rng.within(0..4) - across - down));
        }
    }
    map
}

/// Walled 7×7 rooms, each with a hole to the next and two to rooms that are within `reach`.
fn rooms(rng: &mut Rng, size: Size, reach: std::ops::RangeInclusive<i32>) -> Map {
    let across = size.width() / 8;
    let mut map = Map::new(8 * across - 1, 8 * across - 1).unwrap();
    let walls = map.size().cells().filter(|cell| cell.x % 8 == 7 || cell.y % 8 == 7);
    walls.for_each(|cell| _ = map.add_gravestone(cell));
    let last = across * across - 1;
    let inside = |room: u32, x: u32, y: u32| (room % across * 8 + x, room / across * 8 + y);
    for room in 0..last {
        for hole in 0..3 {
            let further = if hole == 0 { 1 } else { rng.within(reach.clone()) };
            let target = room.saturating_add_signed(further).min(last);
            // A hole gains at most 100 s a room, so the way back must cost that much.
            let time = rng.within(0..=200) - 100 * (target as i32 - room as i32).min(1);
            let from = inside(room, 2 * hole + 1, rng.within(1..=5));
            let to = inside(target, 2 * rng.within(0..4), rng.within(0..7));
            map.add_hole(Hole::new(from, to, time)).unwrap();
        }
    }
    map
}

/// Walled 4×4 rooms in a random order, each with holes to later rooms. No hole leads into the past.
fn shuffled_rooms(rng: &mut Rng, size: Size) -> Map {
    let across = size.width() / 5;
    let corners = (0..across * across).map(|room| (room % across * 5, room / across * 5));
    linked_rooms(rng, corners.collect(), (4, 4), 0..=40)
}

/// Corridors of 15 cells in a random order, each with holes to later ones, mostly into the past.
fn shuffled_corridors(rng: &mut Rng, size: Size) -> Map {
    let (across, down) = (size.width() / 16, size.width() / 2);
    let corners = (0..across * down).map(|room| (room % across * 16, room / across * 2));
    linked_rooms(rng, corners.collect(), (15, 1), -200..=20)
}

/// Rooms with these top left `corners`. The first and last hold the entrance and the exit.
fn linked_rooms(
    rng: &mut Rng,
    mut corners: Vec<(u32, u32)>,
    (width, height): (u32, u32),
    times: std::ops::RangeInclusive<i32>,
) -> Map {
    let last = corners.len() - 1;
    let mut map = Map::new(corners[last].0 + width, corners[last].1 + height).unwrap();
    let is_wall = |cell: &Cell| cell.x % (width + 1) == width || cell.y % (height + 1) == height;
    map.size().cells().filter(is_wall).for_each(|cell| _ = map.add_gravestone(cell));
    rng.shuffle(&mut corners[1..last]);
    for (room, &(x, y)) in corners[..last].iter().enumerate() {
        // The holes lie at both ends of the last row, and every fall lands between them.
        for (column, further) in [(width - 1, 1), (0, rng.within(1..=100))] {
            let (to_x, to_y) = corners[(room + further).min(last)];
            let to = (to_x + rng.within(1..width - 1), to_y + rng.within(0..height));
            let _ = map.add_hole(Hole::new(
                (x + column, y + height - 1),
                to,
                rng.within(times.clone()),
            ));
        }
    }
    map
}

/// A map that nobody chose, of about so many `cells`: its shape, densities and times are all drawn at
/// random. One in four has a negative cycle near the exit.
pub fn random(rng: &mut Rng, cells: u32) -> Map {
    let size = testkit::random_size(rng, cells);
    let mut map = grass(size);
    let is_inner = |cell: &Cell| {
        cell.x + cell.y > 5 && cell.distance(Cell::new(size.width() - 1, size.height() - 1)) > 5
    };
    let stones =
        if size.width().min(size.height()) < 50 { 0.0 } else { rng.pick(&[0.0, 0.08, 0.2]) };
    size.cells()
        .filter(|cell| is_inner(cell) && rng.chance(stones))
        .for_each(|cell| _ = map.add_gravestone(cell));
    // No hole gains more than this height drops, and it changes by at most 1 a step, so no cycle gains.
    let [across, down] = [(); 2].map(|()| rng.within(-4..=4_i64));
    let height = |cell: Cell| (across * i64::from(cell.x) + down * i64::from(cell.y)).div_euclid(4);
    let holes = rng.pick(&[0.002, 0.02, 0.08, 0.2, 0.3]);
    let (reach, slack) = (rng.pick(&[2, 8, 60, u32::MAX]), rng.pick(&[0, 5, 50, 500]));
    for from in size.cells().filter(is_inner) {
        if rng.chance(holes) {
            let mut near = |at: u32, side: u32| {
                rng.within(at.saturating_sub(reach)..=at.saturating_add(reach).min(side - 1))
            };
            let to = Cell::new(near(from.x, size.width()), near(from.y, size.height()));
            let time = (height(to) - height(from)) as i32 + rng.within(0..=slack);
            let _ = map.add_hole(Hole::new(from, to, time));
        }
    }
    if rng.chance(0.25) {
        let site = Cell::new(size.width() - 2, size.height() - 2);
        map.add_hole(Hole::new(site, site, -1)).unwrap();
    }
    map
}
