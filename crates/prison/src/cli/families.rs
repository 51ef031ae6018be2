//! Inputs aimed at the rules.

use anyhow::Result;
use gridcli::suite::{Dice, Family, Sizes, shapes};
use gridio::{Cell, Size};

use super::view::shared_doors;
use crate::{Map, Outcome, Terrain, Witness};

pub(super) const ALL: &[Family<Map>] = &[
    Family {
        name: "tiny",
        about: "Dense with walls and doors, with prisoners anywhere, the border too",
        sizes: Sizes::UpTo(6),
        make: tiny,
    },
    Family {
        name: "walled",
        about: "A wall all round with few doors in it, and prisoners inside",
        sizes: Sizes::Any,
        make: walled,
    },
    Family {
        name: "shared",
        about: "The prisoners do best to share some doors but not all",
        sizes: Sizes::UpTo(12),
        make: |dice, size| sharing(dice, size, |shared, all| 0 < shared && shared < all),
    },
    Family {
        name: "apart",
        about: "The prisoners do best to leave by different ways",
        sizes: Sizes::UpTo(12),
        make: |dice, size| sharing(dice, size, |shared, all| shared == 0 && all > 1),
    },
    Family {
        name: "border",
        about: "A prisoner on the border or in a corner, and one inside",
        sizes: Sizes::UpTo(12),
        make: border,
    },
    Family {
        name: "sealed",
        about: "Floor and doors that nobody can reach",
        sizes: Sizes::Any,
        make: sealed,
    },
    Family {
        name: "rooms",
        about: "A block of open rooms with doors between them",
        sizes: Sizes::Any,
        make: rooms,
    },
    Family {
        name: "maze",
        about: "Winding passages with doors along them and a few loops",
        sizes: Sizes::Any,
        make: maze,
    },
    Family {
        name: "all-doors",
        about: "Nearly nothing but doors",
        sizes: Sizes::Largest,
        make: all_doors,
    },
    Family {
        name: "longest",
        about: "The largest answer: one winding corridor of doors",
        sizes: Sizes::Largest,
        make: longest,
    },
    Family {
        name: "long-way-round",
        about: "A long free corridor beside short cuts with doors: the worst case for a plain queue",
        sizes: Sizes::Largest,
        make: long_way_round,
    },
    Family {
        name: "one-room",
        about: "Nothing but floor within a ring of doors: the deepest recursion",
        sizes: Sizes::Largest,
        make: one_room,
    },
];

/// Builds the map, then turns walls into doors above any prisoner who has no way out.
fn build(
    size: Size,
    prisoners: [Cell; 2],
    mut terrain: impl FnMut(Cell) -> Terrain,
) -> Result<Map> {
    let mut map = Map::new(size.width(), size.height(), prisoners, Terrain::Floor)?;
    size.cells()
        .filter(|cell| !prisoners.contains(cell))
        .try_for_each(|cell| map.set(cell, terrain(cell)))?;
    while let Outcome::Trapped(Cell { x, y }) = crate::solve(&map)? {
        for y in 0..y {
            if map.terrain((x, y)) == Some(Terrain::Wall) {
                map.set((x, y), Terrain::Door)?;
            }
        }
    }
    Ok(map)
}

fn scatter(dice: &mut Dice, walls: f64, doors: f64) -> Terrain {
    if dice.chance(walls) {
        Terrain::Wall
    } else if dice.chance(doors) {
        Terrain::Door
    } else {
        Terrain::Floor
    }
}

/// The part of a map within its border, if that has room for two, and else the whole.
#[derive(Clone, Copy)]
struct Inside {
    size: Size,
    margin: u32,
}

impl Inside {
    fn of(size: Size) -> Self {
        let inner = Size::new(size.width().saturating_sub(2), size.height().saturating_sub(2));
        inner
            .ok()
            .filter(|inner| inner.area() >= 2)
            .map_or(Self { size, margin: 0 }, |size| Self { size, margin: 1 })
    }

    fn on_map(self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.margin, cell.y + self.margin)
    }

    fn find(self, cell: Cell) -> Option<Cell> {
        let inner = Cell::new(cell.x.checked_sub(self.margin)?, cell.y.checked_sub(self.margin)?);
        self.size.contains(inner).then_some(inner)
    }

    fn two_cells(self, dice: &mut Dice) -> [Cell; 2] {
        dice.two_cells(self.size).map(|cell| self.on_map(cell))
    }
}

fn tiny(dice: &mut Dice, size: Size) -> Result<Map> {
    let prisoners = dice.two_cells(size);
    let walls = dice.pick(&[0.0, 0.3, 0.6]);
    let doors = dice.pick(&[0.0, 0.5, 0.9]);
    build(size, prisoners, |_| scatter(dice, walls, doors))
}

fn walled_with(dice: &mut Dice, size: Size, prisoners: [Cell; 2]) -> Result<Map> {
    let walls = dice.pick(&[0.1, 0.3, 0.4]);
    let doors = dice.pick(&[0.3, 0.6, 0.8]);
    let outer_walls = dice.pick(&[0.5, 0.85]);
    build(size, prisoners, |cell| match Inside::of(size).find(cell) {
        Some(_) => scatter(dice, walls, doors),
        None => scatter(dice, outer_walls, 0.9),
    })
}

fn walled(dice: &mut Dice, size: Size) -> Result<Map> {
    let prisoners = Inside::of(size).two_cells(dice);
    walled_with(dice, size, prisoners)
}

/// `is_wanted` is given how many doors are shared, and how many are opened.
fn sharing(dice: &mut Dice, size: Size, is_wanted: fn(usize, usize) -> bool) -> Result<Map> {
    dice.search(
        size,
        |dice| walled(dice, size),
        |map| match crate::explain(map).map(|found| found.witness) {
            Ok(Witness::Escape { doors, routes }) => {
                is_wanted(shared_doors(map, &routes).len(), doors.len())
            }
            _ => false,
        },
    )
}

fn border(dice: &mut Dice, size: Size) -> Result<Map> {
    let [inner, other] = Inside::of(size).two_cells(dice);
    let any = dice.cell(size);
    let (x, y) = (dice.pick(&[0, size.width() - 1]), dice.pick(&[0, size.height() - 1]));
    let outer = dice.pick(&[Cell::new(x, any.y), Cell::new(any.x, y), Cell::new(x, y)]);
    walled_with(dice, size, [if outer == inner { other } else { inner }, outer])
}

fn sealed(dice: &mut Dice, size: Size) -> Result<Map> {
    let prisoners = Inside::of(size).two_cells(dice);
    let room = Inside::of(size).two_cells(dice)[0];
    build(size, prisoners, |cell| {
        scatter(dice, if cell.is_beside(room) { 1.0 } else { 0.55 * f64::from(cell != room) }, 0.5)
    })
}

fn rooms(dice: &mut Dice, size: Size) -> Result<Map> {
    let prisoners = Inside::of(size).two_cells(dice);
    let pitch = dice.within(2..=(size.width() / 4).clamp(2, 12));
    build(size, prisoners, |cell| match Inside::of(size).find(cell) {
        Some(_) if cell.x % pitch != 0 && cell.y % pitch != 0 => Terrain::Floor,
        _ => scatter(dice, 1.0 - 1.0 / f64::from(pitch), 1.0),
    })
}

fn maze(dice: &mut Dice, size: Size) -> Result<Map> {
    let inside = Inside::of(size);
    let open = shapes::maze(dice, inside.size)?;
    let prisoners = inside.two_cells(dice);
    let doors = dice.pick(&[0.1, 0.5]);
    build(size, prisoners, |cell| {
        let is_open =
            inside.find(cell).is_some_and(|cell| open.contains(cell)) || cell == Cell::new(1, 0);
        scatter(dice, if is_open { 0.0 } else { 0.98 }, doors)
    })
}

fn all_doors(dice: &mut Dice, size: Size) -> Result<Map> {
    let prisoners = Inside::of(size).two_cells(dice);
    let doors = dice.pick(&[0.9, 1.0]);
    build(size, prisoners, |_| scatter(dice, 0.0, doors))
}

/// A corridor of `paving` from a door in the top left, with `between` its turns.
fn corridor(dice: &mut Dice, size: Size, paving: Terrain, between: Terrain) -> Result<Map> {
    let inside = Inside::of(size);
    let path = shapes::snake(inside.size)?;
    let other = if dice.chance(0.5) { path.len() - 2 } else { dice.within(0..path.len() - 1) };
    let mut on_path = gridio::CellSet::new(inside.size)?;
    on_path.extend(path.iter().copied());
    build(size, [path[other], path[path.len() - 1]].map(|cell| inside.on_map(cell)), |cell| {
        match inside.find(cell) {
            Some(cell) if on_path.contains(cell) => paving,
            Some(_) => between,
            None if cell == Cell::new(0, 1) => Terrain::Door,
            None => Terrain::Wall,
        }
    })
}

fn longest(dice: &mut Dice, size: Size) -> Result<Map> {
    corridor(dice, size, Terrain::Door, Terrain::Wall)
}

fn long_way_round(dice: &mut Dice, size: Size) -> Result<Map> {
    corridor(dice, size, Terrain::Floor, Terrain::Door)
}

fn one_room(dice: &mut Dice, size: Size) -> Result<Map> {
    let inside = Inside::of(size);
    build(size, inside.two_cells(dice), |cell| {
        inside.find(cell).map_or(Terrain::Door, |_| Terrain::Floor)
    })
}
