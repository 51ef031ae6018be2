//! What the targets share: the two ways from bytes to maps.

use std::sync::LazyLock;

use gridcli::App;
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use testkit::read_safely;

/// A few bytes can describe a graveyard that takes seconds.
const MAX_ANSWERED_CELLS: usize = 100_000;

pub struct Apps {
    pub graveyard: App,
    pub heat: App,
    pub prison: App,
}

pub static APPS: LazyLock<Apps> = LazyLock::new(|| Apps {
    graveyard: graveyard::cli::app(),
    heat: heat::cli::app(),
    prison: prison::cli::app(),
});

/// Reads and solves as the command line does. A solver that is reused must answer as a new one.
pub fn answer(app: &App, bytes: &[u8]) {
    let mut reused = (app.new_solver)();
    let maps = read_safely(app, bytes);
    for map in maps.iter().filter(|map| map.size().area() <= MAX_ANSWERED_CELLS) {
        let [first, second] =
            [reused(&**map), map.answer()].map(|it| it.map_err(|error| error.to_string()));
        assert_eq!(first, second);
    }
}

pub enum AnyMap {
    Graveyard(graveyard::Map),
    Heat(heat::Map),
    Prison(prison::Map),
}

impl AnyMap {
    /// The first case, if `bytes` are an input. Most changes spoil one, so any other bytes are taken
    /// as a problem, sides and a pattern of cells that repeats.
    pub fn from_bytes(bytes: &[u8], max_cells: usize) -> Option<Self> {
        let read = (graveyard::read(bytes).flatten().next().map(Self::Graveyard))
            .or_else(|| heat::read(bytes).flatten().next().map(Self::Heat))
            .or_else(|| prison::read(bytes).flatten().next().map(Self::Prison));
        let map = read.or_else(|| Self::build(Unstructured::new(bytes), max_cells).ok()?)?;
        let size = match &map {
            Self::Graveyard(map) => map.size(),
            Self::Heat(map) => map.size(),
            Self::Prison(map) => map.size(),
        };
        (size.area() <= max_cells).then_some(map)
    }

    /// What the rules forbid, such as a wall on the start, is left out.
    fn build(mut bytes: Unstructured<'_>, max_cells: usize) -> Result<Option<Self>> {
        let problem = bytes.int_in_range(0..=2)?;
        let width = bytes.int_in_range(1..=200)?;
        let height = bytes.int_in_range(1..=(max_cells as u32 / width).min(200))?;
        let size = prison::Size::new(width, height).expect("the sides are small");
        let cell =
            |bytes: &mut Unstructured<'_>| bytes.choose_index(size.area()).map(|at| size.cell(at));
        let ends = [cell(&mut bytes)?, cell(&mut bytes)?];
        Ok(match problem {
            0 => {
                let mut map = graveyard::Map::new(width, height).expect("the sides are small");
                let scale = *bytes.choose(&[1, 1, 300, 1 << 24])?;
                while !bytes.is_empty() {
                    let from = cell(&mut bytes)?;
                    if bytes.arbitrary()? {
                        let time = scale * i32::from(bytes.arbitrary::<i8>()?);
                        _ = map.add_hole(graveyard::Hole::new(from, cell(&mut bytes)?, time));
                    } else {
                        // A run of them, across or down, so that few bytes can wall off a room.
                        let step = *bytes.choose(&[1, width as usize])?;
                        let run = size.cells().skip(size.index(from)).step_by(step);
                        run.take(bytes.int_in_range(1..=40)?)
                            .for_each(|at| _ = map.add_gravestone(at));
                    }
                }
                Some(Self::Graveyard(map))
            }
            1 => {
                use heat::Terrain::{Indoors, Outdoors, Wall};
                let (cooling, heating) =
                    (bytes.int_in_range(0..=101)?, bytes.int_in_range(0..=101)?);
                let weather = heat::Weather { cooling, heating };
                heat::Map::new(width, height, ends[0], ends[1], weather).ok().map(|mut map| {
                    let terrains = pattern(bytes.take_rest(), [Outdoors, Indoors, Wall, Outdoors]);
                    size.cells().zip(terrains).for_each(|(at, terrain)| _ = map.set(at, terrain));
                    Self::Heat(map)
                })
            }
            _ => {
                use prison::Terrain::{Door, Floor, Wall};
                prison::Map::new(width, height, ends, Floor).ok().map(|mut map| {
                    let terrains = pattern(bytes.take_rest(), [Floor, Door, Wall, Door]);
                    size.cells().zip(terrains).for_each(|(at, terrain)| _ = map.set(at, terrain));
                    Self::Prison(map)
                })
            }
        })
    }
}

/// Four cells a byte, over and over.
fn pattern<T: Copy>(bytes: &[u8], terrains: [T; 4]) -> impl Iterator<Item = T> {
    let cells = move |byte: &u8| [0, 2, 4, 6].map(|shift| terrains[usize::from(byte >> shift & 3)]);
    bytes.iter().cycle().flat_map(cells)
}
