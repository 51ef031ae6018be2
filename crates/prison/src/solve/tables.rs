//! Runs complete floods, and converts them to a table of distances.

use gridio::{Cell, Grid, OutOfMemory, memory};

use super::board::{Board, Patch};
use super::flood::{Flood, Visitor};
use crate::Map;

pub(crate) struct Tables<'a> {
    map: &'a Map,
    board: Board,
    flood: Flood,
    levels: Levels,
}

/// For each bit of each tile, the level that reached it, or [`UNREACHED`].
struct Levels(Vec<[u32; 64]>);

const UNREACHED: u32 = u32::MAX;

impl Visitor for Levels {
    #[inline(always)]
    fn visit(&mut self, level: u32, Patch { tile, mut bits }: Patch) -> Result<(), OutOfMemory> {
        while bits != 0 {
            self.0[tile][bits.trailing_zeros() as usize] = level;
            bits &= bits - 1;
        }
        Ok(())
    }

    fn wants(&self, _: u32) -> bool {
        true
    }
}

impl<'a> Tables<'a> {
    pub fn new(map: &'a Map) -> Result<Self, OutOfMemory> {
        let mut board = Board::default();
        board.load(map)?;
        Ok(Self { map, board, flood: Flood::default(), levels: Levels(Vec::new()) })
    }

    pub fn reach_from_border(&mut self) -> Result<Grid<Option<u32>>, OutOfMemory> {
        let tiles = self.board.tiles.iter().enumerate();
        let border = tiles.map(|(tile, cells)| Patch { tile, bits: cells.border });
        let sources = memory::collect(border.filter(|patch| patch.bits != 0))?;
        self.table(&sources, |_| None)
    }

    /// Fills a table from `source`. `other_way` gives a cell's distance by a path outside the map.
    pub fn reach_from(
        &mut self,
        source: Cell,
        other_way: impl Fn(Cell) -> Option<u32>,
    ) -> Result<Grid<Option<u32>>, OutOfMemory> {
        self.table(&[self.board.patch(source)], other_way)
    }

    fn table(
        &mut self,
        sources: &[Patch],
        other_way: impl Fn(Cell) -> Option<u32>,
    ) -> Result<Grid<Option<u32>>, OutOfMemory> {
        memory::fill(&mut self.levels.0, self.board.tiles.len(), [UNREACHED; 64])?;
        self.flood.run(&self.board, sources.iter().copied(), &mut self.levels)?;
        Grid::from_fn(self.map.size(), |cell| {
            let Patch { tile, bits } = self.board.patch(cell);
            let level = self.levels.0[tile][bits.trailing_zeros() as usize];
            Some(level.min(other_way(cell).unwrap_or(UNREACHED)))
                .filter(|&least| least != UNREACHED)
        })
    }
}
