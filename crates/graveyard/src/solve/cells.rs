//! The cell search: Bellman-Ford with a queue and Tarjan's subtree disassembly.
//!
//! When a cell's time improves, every time that was derived from it is out of date. Those cells are
//! detached from the shortest-path tree, and are not scanned until the better time reaches them. If the
//! cell that made the offer is among them, the offer closes a negative cycle.
//!
//! The [`components`] are searched one at a time, in topological order. So no time runs ahead into a
//! component while the ways into it can still improve.

use std::collections::BinaryHeap;
use std::mem;

use fearless_simd::Level;
use gridio::{OutOfMemory, memory};

use super::components::{self, Rank};
use super::ground::{Fall, Ground};
use super::label::{Label, Link};
use super::layout::CellIndex;
use super::prefetch::prefetch;
use super::sparse::SparseTable;
use super::tree::{End, Tree};

/// A cell waits in `queue` or in `later` exactly while its label is new.
pub(super) struct CellSearch<'a, L> {
    ground: &'a Ground,
    pub tree: Tree<'a, L>,
    /// [`Layout::steps`](super::layout::Layout::steps), for each position in a tile.
    steps: [[CellIndex; 4]; 64],
    /// The component of each cell that a hole leads to.
    ranks: SparseTable<Rank>,
    /// The component that is being searched.
    current: Rank,
    /// The cells to scan in the next round.
    queue: Vec<CellIndex>,
    /// Improved hole destinations in later components. Each waits until its component's turn.
    later: BinaryHeap<(Rank, CellIndex)>,
    /// A scratch buffer, kept to avoid allocating.
    subtree: Vec<CellIndex>,
    /// Cells scanned or detached so far.
    pub work: usize,
}

// Inlining lets this code use the caller's processor features, but compiles it once for each vector
// level. Test builds skip that.
impl<'a, L: Label> CellSearch<'a, L> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(ground: &'a Ground, tree: Tree<'a, L>) -> Result<Self, OutOfMemory> {
        let ranks = components::ranks(ground)?;
        let (current, queue) = (ranks[0], vec![0]);
        let (later, subtree) = (BinaryHeap::new(), Vec::new());
        let steps = std::array::from_fn(|at| ground.layout.steps(at as CellIndex));
        Ok(Self { ground, tree, steps, ranks, current, queue, later, subtree, work: 0 })
    }

    /// Searches until it ends, or its `work` has passed `limit`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn run(&mut self, limit: usize) -> Result<(), End> {
        let mut round = Vec::new();
        while self.work < limit {
            mem::swap(&mut round, &mut self.queue);
            if round.is_empty() {
                self.current = self.later.peek().ok_or(End::Settled)?.0;
                while let Some(&(_, cell)) = self.later.peek().filter(|it| it.0 == self.current) {
                    memory::push(&mut round, cell)?;
                    self.later.pop();
                }
            }
            self.queue.try_reserve(4 * round.len()).map_err(OutOfMemory::from)?;
            for cell in round.drain(..) {
                self.scan(cell)?;
            }
        }
        Ok(())
    }

    /// Offers the time of `cell` to each cell that one move leads to.
    #[inline(always)]
    fn scan(&mut self, cell: CellIndex) -> Result<(), End> {
        let label = self.tree.label(cell).passed_on();
        *self.tree.label_mut(cell) = label;
        if label.is_detached() || cell == self.ground.exit {
            return Ok(());
        }
        self.work += 1;
        if self.ground.falls.has(cell) {
            return self.fall(cell, label.time());
        }
        let next_second = L::at(label.time() + 2, Link::Hole).passed_on();
        for (step, back) in self.steps[cell as usize % 64].into_iter().zip(Link::BACK) {
            let neighbour = cell.wrapping_add(step);
            if let Some(slot) = self.tree.get_mut(neighbour).filter(|old| **old >= next_second) {
                let old = mem::replace(slot, L::at(label.time() + 1, back));
                if !old.is_new() {
                    self.queue.push(neighbour);
                }
                if old.may_have_children() {
                    self.disassemble(neighbour, old.time() - label.time() - 1, cell)?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn fall(&mut self, hole: CellIndex, time: i64) -> Result<(), End> {
        let Fall { landing, duration } = self.ground.falls[hole];
        let (time, old) = (time + i64::from(duration), self.tree.label(landing));
        // A hole may lead anywhere in memory, so prefetch the whole tile that it lands in.
        let lines = self.tree.tiles[landing as usize / 64].iter().step_by(2);
        lines.take(4).for_each(|line| prefetch(Level::baseline(), Some(line)));
        prefetch(Level::baseline(), self.ground.falls.first_in(landing / 64));
        let rank = self.ranks[landing];
        if time >= old.time() && old.is_reached() {
            return Ok(());
        } else if !self.tree.times.contains(&time) {
            return Err(End::TooNarrow);
        }
        *self.tree.label_mut(landing) = L::at(time, Link::Hole);
        self.tree.fallen_from[landing] = hole;
        if old.may_have_children() {
            self.disassemble(landing, old.time() - time, hole)?;
        }
        if !old.is_new() && rank == self.current {
            self.queue.push(landing);
        } else if !old.is_new() {
            self.later.try_reserve(1).map_err(OutOfMemory::from)?;
            self.later.push((rank, landing));
        }
        Ok(())
    }

    /// Detaches the descendants of `root`, whose time has just fallen by `gain` through `parent`.
    #[inline(always)]
    fn disassemble(&mut self, root: CellIndex, gain: i64, parent: CellIndex) -> Result<(), End> {
        let Self { ground, tree, steps, subtree, .. } = self;
        subtree.clear();
        memory::push(subtree, root)?;
        let mut next = 0;
        while let Some(&cell) = subtree.get(next) {
            if cell == parent {
                return Err(End::Cycle(root));
            }
            next += 1;
            subtree.try_reserve(4).map_err(OutOfMemory::from)?;
            if ground.falls.has(cell) {
                let landing = ground.falls[cell].landing;
                let label = tree.label(landing);
                let has_fallen = label.is_reached() && label.has_link(Link::Hole);
                if has_fallen && tree.fallen_from[landing] == cell {
                    subtree.push(landing);
                }
                continue;
            }
            for (step, back) in steps[cell as usize % 64].into_iter().zip(Link::BACK) {
                let neighbour = cell.wrapping_add(step);
                if tree.get_mut(neighbour).is_some_and(|label| label.has_link(back)) {
                    subtree.push(neighbour);
                }
            }
        }
        // Detach only now. Had a cycle been found above, its links would be needed as the witness.
        for &cell in &subtree[1..] {
            // Each descendant will improve by at least `gain`, so it can already refuse smaller
            // gains.
            let label = tree.label(cell);
            let time = label.time() - gain + 1;
            if time < tree.times.start {
                return Err(End::TooNarrow);
            }
            *tree.label_mut(cell) = label.detached(time);
        }
        self.work += subtree.len();
        Ok(())
    }
}
