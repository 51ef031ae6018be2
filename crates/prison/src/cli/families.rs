//! Generators of test cases. Each family is built to exercise some of the rules.

use std::collections::HashSet;

use anyhow::Result;
use gridcli::suite::Sizes::{Any, Largest, UpTo};
use gridcli::suite::shapes::Diagonal;
use gridcli::suite::{Family, Rng, shapes};
use gridio::{Cell, Size};

use super::catalogue::*;
use crate::{Map, Outcome, Terrain};

pub(super) fn all() -> Vec<Family> {
    let (family, any_size) = (Family::new::<Map>, |_| true);
    vec![
        family("tiny", FAMILY_TINY, UpTo(6), any_size, tiny),
        family("walled", FAMILY_WALLED, Any, inner::<2>, walled),
        family("shared", FAMILY_SHARED, UpTo(12), inner::<3>, shared),
        family("apart", FAMILY_APART, UpTo(12), inner::<3>, apart),
        family("border", FAMILY_BORDER, UpTo(12), inner::<1>, border),
        family("sealed", FAMILY_SEALED, Any, inner::<1>, sealed),
        family("rooms", FAMILY_ROOMS, Any, inner::<2>, rooms),
        family("maze", FAMILY_MAZE, Any, inner::<2>, maze),
        family("all-doors", FAMILY_ALL_DOORS, Largest, inner::<2>, all_doors),
        family("longest", FAMILY_LONGEST, Largest, inner::<2>, longest),
        family("long-way-round", FAMILY_LONG_WAY_ROUND, Largest, inner::<2>, long_way_round),
        family("comb", FAMILY_COMB, Largest, shapes::at_least::<5, 5>, comb),
        family("one-room", FAMILY_ONE_ROOM, Largest, inner::<2>, one_room),
    ]
}

/// Builds the map, then turns walls into doors above any prisoner who has no way out.
fn build(size: Size, prisoners: [Cell; 2], terrain: impl FnMut(Cell) -> Terrain) -> Result<Map> {
    let mut map = Map::from_fn(size.width(), size.height(), prisoners, terrain)?;
    while let Outcome::Trapped(Cell { x, y }) = crate::solve(&map)? {
        for y in 0..y {
            if map.terrain((x, y)) == Some(Terrain::Wall) {
                map.set((x, y), Terrain::Door)?;
            }
        }
    }
    Ok(map)
}

fn scatter(rng: &mut Rng, walls: f64, doors: f64) -> Terrain {
    if rng.chance(walls) {
        Terrain::Wall
    } else if rng.chance(doors) {
        Terrain::Door
    } else {
        Terrain::Floor
    }
}

/// Whether at least `CELLS` cells are not on the border.
fn inner<const CELLS: u32>(size: Size) -> bool {
    size.width().saturating_sub(2) * size.height().saturating_sub(2) >= CELLS
}

/// The part of a map within its border.
#[derive(Clone, Copy)]
struct Inside {
    size: Size,
}

impl Inside {
    fn of(size: Size) -> Result<Self> {
        Ok(Self {
            size: Size::new(size.width().saturating_sub(2), size.height().saturating_sub(2))?,
        })
    }

    fn on_map(self, cell: Cell) -> Cell {
        Cell::new(cell.x + 1, cell.y + 1)
    }

    fn find(self, cell: Cell) -> Option<Cell> {
        let inner = Cell::new(cell.x.checked_sub(1)?, cell.y.checked_sub(1)?);
        self.size.contains(inner).then_some(inner)
    }

    fn two_cells(self, rng: &mut Rng) -> [Cell; 2] {
        rng.two_cells(self.size).map(|cell| self.on_map(cell))
    }

    /// Two cells with no neighbour in common, or else the top left and the bottom right.
    fn two_apart(self, rng: &mut Rng) -> [Cell; 2] {
        let corners = [0, self.size.area() - 1].map(|index| self.on_map(self.size.cell(index)));
        Some(self.two_cells(rng)).filter(|&[a, b]| a.distance(b) > 2).unwrap_or(corners)
    }
}

fn tiny(rng: &mut Rng, size: Size) -> Result<Map> {
    let prisoners = rng.two_cells(size);
    let walls = rng.pick(&[0.0, 0.3, 0.6]);
    let doors = rng.pick(&[0.0, 0.5, 0.9]);
    build(size, prisoners, |_| scatter(rng, walls, doors))
}

fn walled_with(rng: &mut Rng, size: Size, prisoners: [Cell; 2]) -> Result<Map> {
    let walls = rng.pick(&[0.1, 0.3, 0.4]);
    let doors = rng.pick(&[0.3, 0.6, 0.8]);
    let outer_walls = rng.pick(&[0.5, 0.85]);
    let inside = Inside::of(size)?;
    build(size, prisoners, |cell| match inside.find(cell) {
        Some(_) => scatter(rng, walls, doors),
        None => scatter(rng, outer_walls, 0.9),
    })
}

fn walled(rng: &mut Rng, size: Size) -> Result<Map> {
    let prisoners = Inside::of(size)?.two_cells(rng);
    walled_with(rng, size, prisoners)
}

/// Random terrain for a cell, but never floor beside a prisoner and never wall on `ways`.
fn guarded(
    rng: &mut Rng,
    cell: Cell,
    prisoners: [Cell; 2],
    ways: &HashSet<Cell>,
    [walls, doors]: [f64; 2],
) -> Terrain {
    let is_guard = prisoners.iter().any(|prisoner| prisoner.is_beside(cell));
    scatter(rng, if ways.contains(&cell) { 0.0 } else { walls }, if is_guard { 1.0 } else { doors })
}

fn densities(rng: &mut Rng) -> [f64; 2] {
    [rng.pick(&[0.1, 0.3, 0.4]), rng.pick(&[0.2, 0.4, 0.7])]
}

/// The prisoners share the only gate, and at least one needs a door of their own too.
fn shared(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?;
    let prisoners @ [first, second] = inside.two_apart(rng);
    let any = inside.on_map(rng.cell(inside.size));
    let gates = [(any.x, 0), (any.x, size.height() - 1), (0, any.y), (size.width() - 1, any.y)];
    // Prisoners who are close may share the door beside them. A gate in the corner avoids that.
    let gate = Cell::from(if first.distance(second) > 2 { rng.pick(&gates) } else { (1, 0) });
    let hall = Cell::new(gate.x.clamp(1, size.width() - 2), gate.y.clamp(1, size.height() - 2));
    let ways = prisoners.iter().flat_map(|&from| shapes::staircase(rng, from, hall)).collect();
    let densities = densities(rng);
    build(size, prisoners, |cell| match inside.find(cell) {
        Some(_) => guarded(rng, cell, prisoners, &ways, densities),
        None if cell == gate => Terrain::Door,
        None => Terrain::Wall,
    })
}

/// A diagonal wall separates the prisoners, and each has a door beside them.
fn apart(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?;
    let diagonal = |cell: Cell| cell.x + cell.y;
    let corners = [Cell::new(1, 1), Cell::new(size.width() - 2, size.height() - 2)];
    let pair = Some(inside.two_cells(rng)).filter(|&[a, b]| diagonal(a).abs_diff(diagonal(b)) > 1);
    let mut prisoners = pair.unwrap_or(corners);
    prisoners.sort_by_key(|&cell| diagonal(cell));
    let [near, far] = prisoners;
    let wall = rng.within(diagonal(near) + 1..diagonal(far));
    let exits = [
        Cell::new(rng.within(0..=near.x), 0),
        Cell::new(rng.within(far.x..size.width()), size.height() - 1),
    ];
    let ways = prisoners
        .into_iter()
        .zip(exits)
        .flat_map(|(from, to)| shapes::staircase(rng, from, to))
        .collect();
    let densities = densities(rng);
    build(size, prisoners, |cell| match inside.find(cell) {
        _ if diagonal(cell) == wall => Terrain::Wall,
        Some(_) => guarded(rng, cell, prisoners, &ways, densities),
        None => guarded(rng, cell, prisoners, &ways, [0.8, 1.0]),
    })
}

fn border(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?;
    let inner = inside.on_map(rng.cell(inside.size));
    let any = rng.cell(size);
    let (x, y) = (rng.pick(&[0, size.width() - 1]), rng.pick(&[0, size.height() - 1]));
    let outer = rng.pick(&[Cell::new(x, any.y), Cell::new(any.x, y), Cell::new(x, y)]);
    walled_with(rng, size, [inner, outer])
}

/// Walls surround one cell, and others may be cut off by chance. The ways out lead away from it.
fn sealed(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?;
    let room = inside.on_map(rng.cell(inside.size));
    let corners = [0, size.area() - 1].map(|index| size.cell(index));
    let pair = if inside.size.area() > 1 { inside.two_cells(rng) } else { corners };
    let prisoners = if pair.iter().all(|cell| cell.distance(room) > 1) { pair } else { corners };
    let exit = |from: Cell| Cell::new(from.x, if from.y <= room.y { 0 } else { size.height() - 1 });
    let ways: HashSet<_> =
        prisoners.iter().flat_map(|&from| shapes::staircase(rng, from, exit(from))).collect();
    build(size, prisoners, |cell| match cell.distance(room) {
        1 => Terrain::Wall,
        distance => {
            scatter(rng, if distance == 0 || ways.contains(&cell) { 0.0 } else { 0.5 }, 0.5)
        }
    })
}

fn rooms(rng: &mut Rng, size: Size) -> Result<Map> {
    let prisoners = Inside::of(size)?.two_cells(rng);
    let pitch = rng.within(2..=(size.width() / 4).clamp(2, 12));
    let inside = Inside::of(size)?;
    build(size, prisoners, |cell| match inside.find(cell) {
        Some(_) if cell.x % pitch != 0 && cell.y % pitch != 0 => Terrain::Floor,
        _ => scatter(rng, 1.0 - 1.0 / f64::from(pitch), 1.0),
    })
}

fn maze(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?;
    let open = shapes::maze(rng, inside.size)?;
    let prisoners = inside.two_cells(rng);
    let doors = rng.pick(&[0.1, 0.5]);
    build(size, prisoners, |cell| {
        let is_open =
            inside.find(cell).is_some_and(|cell| open.contains(cell)) || cell == Cell::new(1, 0);
        scatter(rng, if is_open { 0.0 } else { 0.98 }, doors)
    })
}

/// In turn: only doors, with the prisoners in the middle or by the last corner; a little floor; and a room
/// at every other cell.
fn all_doors(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?;
    let side_by_side =
        |index: usize| [index - 1, index].map(|at| inside.on_map(inside.size.cell(at)));
    let middle = inside.size.index(Cell::new(inside.size.width() / 2, inside.size.height() / 2));
    let kind = rng.in_turn(&[0, 1, 2, 3]);
    let prisoners = match kind {
        0 => side_by_side(middle),
        1 => side_by_side(inside.size.area() - 1),
        _ => inside.two_cells(rng),
    };
    build(size, prisoners, |cell| {
        let is_floor = match kind {
            2 => rng.chance(0.1),
            3 => (cell.x + cell.y) % 2 == 0,
            _ => false,
        };
        if is_floor && inside.find(cell).is_some() { Terrain::Floor } else { Terrain::Door }
    })
}

/// Walls all round but for a gate in the top left, and `terrain` on the cells of the inside.
fn behind_gate(size: Size, prisoners: [Cell; 2], terrain: impl Fn(Cell) -> Terrain) -> Result<Map> {
    let inside = Inside::of(size)?;
    build(size, prisoners.map(|cell| inside.on_map(cell)), |cell| match inside.find(cell) {
        Some(cell) => terrain(cell),
        None if cell == Cell::new(0, 1) => Terrain::Door,
        None => Terrain::Wall,
    })
}

/// Two diagonals of doors, then one of wall that is open at one end, and so on.
fn longest(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?.size;
    let (gate, far) = (inside.cell(0), inside.cell(inside.area() - 1));
    let terrain = |cell| {
        let Diagonal { number, is_end } = Diagonal::of(inside, cell);
        let is_wall = number % 3 == 2 && !is_end[(number / 3 % 2) as usize];
        if is_wall { Terrain::Wall } else { Terrain::Door }
    };
    // Sometimes put the other prisoner far away, so that the sum of the three distances is large
    // too.
    let before = inside.cells().take(rng.within(1..inside.area()));
    let anywhere = before.filter(|&cell| terrain(cell) == Terrain::Door).last();
    let others = [inside.cell(inside.area() - 2), anywhere.unwrap_or(gate), gate];
    behind_gate(size, [rng.in_turn(&others), far], terrain)
}

fn long_way_round(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?.size;
    let path = shapes::snake(inside)?;
    let other = if rng.chance(0.5) { path.len() - 2 } else { rng.within(0..path.len() - 1) };
    let mut on_path = gridio::CellSet::new(inside)?;
    on_path.extend(path.iter().copied());
    behind_gate(size, [path[other], path[path.len() - 1]], |cell| {
        if on_path.contains(cell) { Terrain::Floor } else { Terrain::Door }
    })
}

/// One prisoner's room has teeth on every third row, so that a search queues all the doors between them
/// at once. Dropping any can be fatal, since the best meeting place is behind one of them.
fn comb(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?.size;
    let (right, bottom) = (inside.width() - 1, inside.height() - 1);
    let on_tooth = Cell::new(rng.within(0..=right), 2 + 3 * rng.within(0..=(bottom - 2) / 3));
    behind_gate(size, [Cell::new(2, 0), on_tooth], |Cell { x, y }| match (x, y) {
        (0, 0) => Terrain::Floor,
        (1, 0) | (0, 1) => Terrain::Door,
        (_, 0 | 1) => Terrain::Wall,
        _ if y % 3 == 2 || x == right => Terrain::Floor,
        _ => Terrain::Door,
    })
}

/// In turn, the border is doors or more floor.
fn one_room(rng: &mut Rng, size: Size) -> Result<Map> {
    let inside = Inside::of(size)?;
    let border = rng.in_turn(&[Terrain::Door, Terrain::Floor]);
    build(size, inside.two_cells(rng), |cell| inside.find(cell).map_or(border, |_| Terrain::Floor))
}
