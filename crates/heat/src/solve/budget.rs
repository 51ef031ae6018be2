//! Counted work, and how much of it the shortcuts may spend.
//!
//! A unit is about the time of flooding one cell, a few nanoseconds.

/// What the main search spends on following one cell, and on stepping one tile.
pub(super) const PER_VISIT: usize = 2;
pub(super) const PER_TILE: usize = 8;
/// The main search first copies the map into tiles. Copying this many cells costs one unit.
pub(super) const CELLS_PER_LAYOUT_UNIT: usize = 4;

/// The shortcuts get one unit for this many of the main search's.
pub(super) const SHARE: usize = 2;
/// A fixed extra budget of a few microseconds, so that the shortcuts get a try on any map.
pub(super) const GRANT: usize = 1024;
/// The budget never grows beyond this, so a shortcut gives up soon after it stops helping.
const MOST_SAVED: usize = 8 * GRANT;

/// What the shortcuts may still spend on one map.
#[derive(Debug)]
pub(super) struct Budget {
    left: usize,
    pub spent: usize,
}

impl Budget {
    /// The starting budget: a share of what the main search would spend to copy `cells` cells.
    pub fn new(cells: usize) -> Self {
        Self::of(cells / CELLS_PER_LAYOUT_UNIT / SHARE)
    }

    pub fn of(units: usize) -> Self {
        Self { left: units, spent: 0 }
    }

    pub fn left(&self) -> usize {
        self.left
    }

    pub fn add_grant(&mut self) {
        self.left = self.left.saturating_add(GRANT);
    }

    /// Adds the share of `work` that the main search would have to do.
    pub fn earn(&mut self, work: usize) {
        self.left = self.left.max(self.left.saturating_add(work / SHARE).min(MOST_SAVED));
    }

    /// `None` means that the shortcut must give up.
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.spent += work.min(self.left);
        let left = self.left.checked_sub(work);
        self.left = left.unwrap_or(0);
        left.map(drop)
    }
}
