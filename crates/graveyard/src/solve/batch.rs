//! All the moves from a few cells, with the steps tried without a branch.
//!
//! Among many holes no branch on a neighbour's label can be predicted, and each wrong guess also
//! keeps the next cells' cache misses from overlapping.

use std::hint::{black_box, select_unpredictable};
use std::mem;
use std::ops::BitXor;

use super::label::{BY_FALL, Link, TimeLabel};
use super::layout::CellIndex;
use super::tree::{EarlyExit, SearchTree};

/// The most cells in a batch: few enough that their labels stay in the nearest cache throughout.
pub(super) const LEN: usize = 64;

/// What a move does to the cell that it leads to.
pub(super) trait Rule {
    /// Whether to try the moves from a cell.
    fn applies_from<L: TimeLabel>(label: L) -> bool;

    /// Whether a move that arrives at `time` changes the label `old`, and to what. The link of a
    /// fall does not say which hole it was, so `may_be_child` says whether it was this one.
    fn apply<L: TimeLabel>(
        old: L,
        time: i64,
        link: Link,
        may_be_child: impl Fn() -> bool,
    ) -> (bool, L);
}

/// With fewer cells than this at hand, as on a thin map, the loops of a batch cost more than they save.
pub(super) const LEAST_LEN: usize = 12;

/// Applies the rule to the moves from one cell, and passes on each cell that changes with its old label.
#[inline(always)]
pub(super) fn apply_singly<L: TimeLabel, R: Rule>(
    tree: &mut SearchTree<'_, L>,
    from: CellIndex,
    mut changed: impl FnMut(CellIndex, L),
) -> Result<(), EarlyExit> {
    let own = tree.label(from);
    if !R::applies_from(own) {
        return Ok(());
    }
    if own.is_hole() {
        let (index, time) = tree.fall(from)?;
        let old = tree.label(index);
        if let (true, new) = R::apply(old, time, BY_FALL, || tree.fallen_from[index] == from) {
            tree.fallen_from[index] = from;
            tree.labels[index as usize] = new;
            changed(index, old);
        }
    } else {
        tree.layout.visit_neighbours(
            tree.labels,
            from,
            #[inline(always)]
            |direction, index, label| {
                if let (true, new) = R::apply(*label, own.time() + 1, direction, || true) {
                    changed(index, mem::replace(label, new));
                }
            },
        );
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Change {
    pub index: CellIndex,
    /// The label before, widened.
    pub old: i64,
}

/// Indices into these are taken modulo a power of two, which only spares the bounds checks.
#[derive(Debug)]
pub(super) struct Batch {
    grass: [CellIndex; LEN],
    holes: [CellIndex; LEN],
    falls: [(CellIndex, i64); LEN],
    changes: [Change; 4 * LEN + 3],
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            grass: [0; LEN],
            holes: [0; LEN],
            falls: [(0, 0); LEN],
            changes: [Change::default(); 4 * LEN + 3],
        }
    }
}

impl Batch {
    /// Applies the rule to every move from up to [`LEN`] `indices`.
    #[inline(always)]
    pub fn apply<L: TimeLabel, R: Rule>(
        &mut self,
        tree: &mut SearchTree<'_, L>,
        indices: &[CellIndex],
    ) -> Result<&[Change], EarlyExit> {
        let labels = &mut *tree.labels;
        let layout = tree.layout;
        let (mut grass, mut holes) = (0, 0);
        for &index in indices {
            let label = labels[index as usize];
            self.grass[grass % LEN] = index;
            grass += usize::from(R::applies_from(label) & !label.is_hole());
            self.holes[holes % LEN] = index;
            holes += usize::from(R::applies_from(label) & label.is_hole());
        }

        let mut changed = 0;
        for &from in &self.grass[..grass] {
            let time = labels[from as usize].time() + 1;
            let slots = &mut self.changes[changed % (4 * LEN)..][..4];
            let mut count = 0;
            layout.visit_neighbours(
                labels,
                from,
                #[inline(always)]
                |direction, index, label| {
                    let old = *label;
                    let (changes, new) = R::apply(old, time, direction, || true);
                    *label = select_unpredictable(changes, new, old);
                    slots[count] = Change { index, old: old.widen() };
                    count += usize::from(changes);
                },
            );
            changed += count;
        }

        // In a loop of their own, these lookups wait for memory together.
        for (&hole, fall) in self.holes[..holes].iter().zip(&mut self.falls) {
            *fall = tree.fall(hole)?;
        }
        // So do these loads, which bring the landings into the cache before any branch needs them.
        let landings = self.falls[..holes]
            .iter()
            .map(|&(index, _)| tree.label(index).widen() ^ i64::from(tree.fallen_from[index]));
        black_box(landings.fold(0, BitXor::bitxor));
        for (&hole, &(index, time)) in self.holes[..holes].iter().zip(&self.falls) {
            let old = tree.label(index);
            // Here branches pay, as they spare a cache miss for the source.
            let (changes, new) = R::apply(old, time, BY_FALL, || tree.fallen_from[index] == hole);
            if changes {
                tree.fallen_from[index] = hole;
                tree.labels[index as usize] = new;
                self.changes[changed] = Change { index, old: old.widen() };
                changed += 1;
            }
        }
        Ok(&self.changes[..changed])
    }
}
