//! The best time so far for every cell, and the link to the cell that it came from.

use std::iter;
use std::ops::Range;

use fearless_simd::Simd;
use gridio::memory::Pages;
use gridio::{OutOfMemory, memory};

use super::ground::Ground;
use super::label::{Label, Link};
use super::layout::{CellIndex, Layout};
use super::sparse::SparseTable;
use super::tile::{self, Bits, Tile};

/// Why a search ends.
#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    /// No move improves any time.
    Settled,
    /// This cell is on a loop of links, which is a negative cycle.
    Cycle(CellIndex),
    /// A time does not fit the labels.
    TooNarrow,
    OutOfMemory,
}

impl From<OutOfMemory> for End {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// The memory behind a [`Tree`].
#[derive(Debug, Default)]
pub(super) struct TreeMemory {
    pages: Pages,
    reached: Vec<Bits>,
    fallen_from: SparseTable<CellIndex>,
}

pub(super) struct Tree<'a, L> {
    pub tiles: &'a mut [Tile<L>],
    /// For each tile, the cells that its visits have found reached.
    pub reached: &'a mut [Bits],
    /// For each landing, the hole whose fall last improved it.
    pub fallen_from: &'a mut SparseTable<CellIndex>,
    pub layout: Layout,
    /// A fall must end within these times. That leaves room in a label for the steps that follow it.
    pub times: Range<i64>,
}

impl<'a, L: Label> Tree<'a, L> {
    /// Only the entrance has a time.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, ground: &Ground, kept: &'a mut TreeMemory) -> Result<Self, End> {
        let (TreeMemory { pages, reached, fallen_from }, layout) = (kept, ground.layout);
        let times = 1 - L::BIAS..L::narrow(L::UNREACHED).time() - ground.area as i64;
        if !times.contains(&0) {
            return Err(End::TooNarrow);
        }
        if pages.bytes().len() / size_of::<Tile<L>>() < layout.tiles {
            // Free the old memory first, so that both allocations are never held at once.
            *pages = Pages::default();
            *pages = Pages::new(layout.tiles.saturating_mul(size_of::<Tile<L>>()))?;
        }
        let tiles = &mut pages.as_mut_slice()[..layout.tiles];
        for (labels, &gravestones) in tiles.iter_mut().zip(&ground.gravestones) {
            tile::clear(simd, labels, Bits::from_le_bytes(gravestones));
        }
        tiles[0][0][0] = L::at(0, Link::Nowhere);
        fallen_from.reset(layout.tiles, ground.landings())?;
        memory::fill(reached, layout.tiles, 0)?;
        Ok(Self { tiles, reached, fallen_from, layout, times })
    }

    #[inline(always)]
    pub fn label(&self, index: CellIndex) -> L {
        self.tiles[index as usize / 64].as_flattened()[index as usize % 64]
    }

    /// `None` past the last tile.
    #[inline(always)]
    pub fn get_mut(&mut self, index: CellIndex) -> Option<&mut L> {
        Some(&mut self.tiles.get_mut(index as usize / 64)?.as_flattened_mut()[index as usize % 64])
    }

    #[inline(always)]
    pub fn label_mut(&mut self, index: CellIndex) -> &mut L {
        &mut self.tiles[index as usize / 64].as_flattened_mut()[index as usize % 64]
    }

    /// The reached cell `index`, then its parent, then that cell's parent, and so on.
    pub fn links_from(&self, index: CellIndex) -> impl Iterator<Item = CellIndex> {
        iter::successors(
            Some(index),
            #[inline(always)]
            |&index| match self.label(index).link() {
                Link::Nowhere | Link::Detached => None,
                Link::Hole => Some(self.fallen_from[index]),
                side => {
                    Some(index.wrapping_add(
                        self.layout.steps(index)[side as usize - Link::Above as usize],
                    ))
                }
            },
        )
    }

    /// A cell on the loop that the links from `index` run into, by Brent's method.
    /// See <https://en.wikipedia.org/wiki/Cycle_detection#Brent's_algorithm>.
    pub fn find_loop(&self, index: CellIndex, most_links: usize) -> Option<CellIndex> {
        let mut marker = index;
        for (links, index) in self.links_from(index).enumerate().skip(1).take(most_links) {
            if index == marker {
                return Some(index);
            } else if links.is_power_of_two() {
                marker = index;
            }
        }
        None
    }
}
