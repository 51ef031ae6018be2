//! The flood from outside, which looks for the best place to meet the prisoners.

use gridio::OutOfMemory;

use super::board::{Board, Patch};
use super::flood::{Flood, Visitor};
use super::junctions::JunctionLevels;

/// A way to free both: the three shortest ways to `hub`, which is the outside if it is `None`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub doors: u32,
    pub hub: Option<Patch>,
}

impl Plan {
    /// Worse than any real plan, with room to add to it.
    pub const NONE: Self = Self { doors: u32::MAX / 2, hub: None };
}

pub(super) struct Meeting<'a> {
    pub board: &'a Board,
    pub junction_levels: &'a [JunctionLevels; 2],
    pub prisoners: [Patch; 2],
    /// The doors between the prisoners, if each is nearer to the other than to the outside.
    pub doors_between: Option<u32>,
    pub best: Plan,
    /// No junction has a lower sum of the two prisoners' levels.
    pub least_pair: u32,
}

impl Meeting<'_> {
    pub fn improve(mut self, flood: &mut Flood) -> Result<Plan, OutOfMemory> {
        let tiles = 0..self.board.tiles.len();
        let least =
            tiles.filter_map(|tile| self.least_pair_in(tile)).chain(self.doors_between).min();
        let Some(least) = least else { return Ok(self.best) };
        self.least_pair = least;
        if self.wants(0) {
            let border = self.board.tiles.iter().enumerate().filter(|(_, tile)| tile.border != 0);
            let sources = border.map(|(tile, cells)| Patch { tile, bits: cells.border });
            flood.run(self.board, sources, &mut self)?;
        }
        Ok(self.best)
    }

    #[inline(always)]
    fn least_pair_in(&self, tile: usize) -> Option<u32> {
        Some(
            self.junction_levels[0].first_level(tile)?
                + self.junction_levels[1].first_level(tile)?,
        )
    }

    fn consider(&mut self, doors: u32, hub: Patch) {
        if doors < self.best.doors {
            self.best = Plan { doors, hub: Some(hub) };
        }
    }

    fn meet(&mut self, level: u32, junctions: Patch) {
        let [first, second] = self.junction_levels;
        let doors = self.board.tiles[junctions.tile].doors;
        for (first_level, part) in first.levels(junctions) {
            for (second_level, hub) in second.levels(part) {
                let sum = level + first_level + second_level;
                match hub.bits & doors {
                    0 => self.consider(sum, hub),
                    // All three levels count this door, which is opened once.
                    bits => self.consider(sum - 2, Patch { bits, ..hub }),
                }
            }
        }
    }
}

impl Visitor for Meeting<'_> {
    #[inline(always)]
    fn visit(&mut self, level: u32, patch: Patch) -> Result<(), OutOfMemory> {
        if self.least_pair_in(patch.tile).is_some_and(|pair| level + pair < self.best.doors + 2) {
            self.meet(level, patch);
        }
        if let Some(between) = self.doors_between
            && let Some(prisoner) =
                self.prisoners.into_iter().find(|prisoner| prisoner.meets(patch))
        {
            self.consider(level + between, prisoner);
        }
        Ok(())
    }

    fn wants(&self, level: u32) -> bool {
        level + self.least_pair < self.best.doors + 2
    }
}
