//! Where each hole leads, by its cell.

use gridio::OutOfMemory;

use super::layout::{CellIndex, Layout};
use super::sparse::SparseTable;
use crate::{Hole, Map};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fall {
    pub landing: CellIndex,
    pub duration: i32,
}

/// The map's holes and one more. The exit counts as a hole that leads to itself in no time, so the
/// searches need no test to keep a walk from going on.
fn with_exit(map: &Map) -> impl Iterator<Item = Hole> {
    map.holes().iter().copied().chain([Hole::new(map.exit(), map.exit(), 0)])
}

pub(crate) fn load(falls: &mut SparseTable<Fall>, map: &Map) -> Result<(), OutOfMemory> {
    let layout = Layout::new(map.size());
    falls.reset(layout.len, with_exit(map).map(|hole| layout.index(hole.from)))?;
    with_exit(map).for_each(|hole| {
        falls[layout.index(hole.from)] =
            Fall { landing: layout.index(hole.to), duration: hole.time };
    });
    Ok(())
}
