//! The junctions that one prisoner reaches before reaching the outside or the other prisoner.

use std::iter;

use gridio::{OutOfMemory, memory};

use super::board::{Bits, Board, Patch};
use super::flood::{Flood, Visitor};

/// Whether the outside or the other prisoner is nearer to a prisoner, and how many doors away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nearest {
    Outside(u32),
    OtherPrisoner(u32),
}

/// Junctions of one tile that share a level.
#[derive(Clone, Copy, Debug)]
struct Entry {
    bits: Bits,
    level: u32,
    /// The number of the tile's previous entry. Entries are numbered from 1, and 0 is none.
    previous: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Summary {
    last_entry: u32,
    first_level: u32,
}

#[derive(Debug, Default)]
pub(super) struct JunctionLevels {
    summaries: Vec<Summary>,
    entries: Vec<Entry>,
}

impl JunctionLevels {
    /// Floods from `prisoner`, one door count at a time, until it reaches the outside or the other
    /// prisoner. Returns `None` if it reaches neither.
    pub fn fill(
        &mut self,
        board: &Board,
        flood: &mut Flood,
        prisoner: Patch,
        other_prisoner: Patch,
    ) -> Result<Option<Nearest>, OutOfMemory> {
        memory::fill(&mut self.summaries, board.tiles.len(), Summary::default())?;
        self.entries.clear();
        let mut recorder = Recorder { levels: self, board, other_prisoner, nearest: None };
        flood.run(board, iter::once(prisoner), &mut recorder)?;
        Ok(recorder.nearest)
    }

    /// The least level of a junction of `tile`, if any was reached.
    #[inline(always)]
    pub fn first_level(&self, tile: usize) -> Option<u32> {
        let summary = self.summaries[tile];
        (summary.last_entry != 0).then_some(summary.first_level)
    }

    /// The junctions of `patch` that were reached, by level.
    #[inline(always)]
    pub fn levels(&self, patch: Patch) -> impl Iterator<Item = (u32, Patch)> {
        let numbered = |number: u32| self.entries.get(number.wrapping_sub(1) as usize);
        iter::successors(numbered(self.summaries[patch.tile].last_entry), move |entry| {
            numbered(entry.previous)
        })
        .map(move |entry| (entry.level, Patch { bits: entry.bits & patch.bits, ..patch }))
        .filter(|(_, part)| part.bits != 0)
    }
}

struct Recorder<'a> {
    levels: &'a mut JunctionLevels,
    board: &'a Board,
    other_prisoner: Patch,
    nearest: Option<Nearest>,
}

impl Visitor for Recorder<'_> {
    #[inline(always)]
    fn visit(&mut self, level: u32, patch: Patch) -> Result<(), OutOfMemory> {
        let tile = &self.board.tiles[patch.tile];
        if patch.bits & tile.border != 0 {
            self.nearest = Some(Nearest::Outside(level));
        } else if patch.meets(self.other_prisoner) {
            self.nearest.get_or_insert(Nearest::OtherPrisoner(level));
        }
        let bits = patch.bits & tile.junctions;
        if bits != 0 {
            let JunctionLevels { summaries, entries } = self.levels;
            let summary = &mut summaries[patch.tile];
            memory::push(entries, Entry { bits, level, previous: summary.last_entry })?;
            let first_level = if summary.last_entry == 0 { level } else { summary.first_level };
            *summary = Summary { last_entry: entries.len() as u32, first_level };
        }
        Ok(())
    }

    fn wants(&self, _: u32) -> bool {
        self.nearest.is_none()
    }
}
