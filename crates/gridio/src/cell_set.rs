//! A set of cells, a bit each.

use std::{fmt, iter, slice};

use crate::{Cell, OutOfMemory, Size, memory};

/// A set of one grid's cells, a bit each.
///
/// ```
/// # use gridio::{Cell, CellSet, Size};
/// let mut set = CellSet::new(Size::new(9, 9)?)?;
/// assert!(set.insert(Cell::new(4, 8)));
/// assert!(!set.insert(Cell::new(4, 8)));
/// assert_eq!(set.iter().collect::<Vec<_>>(), [Cell::new(4, 8)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CellSet {
    pub(crate) size: Size,
    /// The bits of a grid that needs only one word: files of tiny cases would otherwise spend most
    /// of their time allocating.
    only_word: u64,
    /// The bits of any other grid.
    words: Vec<u64>,
}

impl CellSet {
    /// An empty set for a grid of `size`.
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    #[inline]
    pub fn new(size: Size) -> Result<Self, OutOfMemory> {
        let words = size.area().div_ceil(64);
        Ok(Self {
            size,
            only_word: 0,
            words: if words > 1 { memory::zeroed(words)? } else { Vec::new() },
        })
    }

    /// The cells that can be reached from `start`, where `next` lists the moves from a cell.
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    ///
    /// # Panics
    ///
    /// If `start` or a move is off the grid.
    pub fn flood<I: IntoIterator<Item = Cell>>(
        size: Size,
        start: Cell,
        mut next: impl FnMut(Cell) -> I,
    ) -> Result<Self, OutOfMemory> {
        let mut reached = Self::new(size)?;
        reached.insert(start);
        let mut pending = vec![start];
        while let Some(cell) = pending.pop() {
            for neighbour in next(cell) {
                if reached.insert(neighbour) {
                    memory::push(&mut pending, neighbour)?;
                }
            }
        }
        Ok(reached)
    }

    /// Adds `cell`, and says whether it is new.
    ///
    /// # Panics
    ///
    /// If `cell` is off the grid.
    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) -> bool {
        assert!(self.size.contains(cell), "the cell is off the grid");
        let index = self.size.index(cell);
        let word = self.words.get_mut(index / 64).unwrap_or(&mut self.only_word);
        let bit = 1 << (index % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// Takes `cell` out, and says whether it was a member. Internal: it may change in any release.
    #[doc(hidden)]
    pub fn remove(&mut self, cell: Cell) -> bool {
        self.contains(cell) && {
            let index = self.size.index(cell);
            *self.words.get_mut(index / 64).unwrap_or(&mut self.only_word) ^= 1 << (index % 64);
            true
        }
    }

    /// Whether `cell` is a member. A cell off the grid is not.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && {
            let index = self.size.index(cell);
            self.words.get(index / 64).unwrap_or(&self.only_word) >> (index % 64) & 1 == 1
        }
    }

    /// Membership bits of `cell` (bit 0; it must be on the grid) and the next 63 in reading order.
    /// Internal: it may change in any release.
    #[doc(hidden)]
    #[inline]
    pub fn bits_from(&self, cell: Cell) -> u64 {
        let index = self.size.index(cell);
        let word = |at: usize| u128::from(*self.words.get(at).unwrap_or(&self.only_word));
        ((word(index / 64 + 1) << 64 | word(index / 64)) >> (index % 64)) as u64
    }

    fn words(&self) -> &[u64] {
        if self.words.is_empty() { slice::from_ref(&self.only_word) } else { &self.words }
    }

    /// The number of members, counted afresh.
    pub fn count(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.words().iter().enumerate().flat_map(move |(at, &word)| {
            let mut rest = word;
            iter::from_fn(move || {
                let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(self.size.cell(at * 64 + bit))
            })
        })
    }
}

/// Panics on a cell that is off the grid.
impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|cell| (cell.x, cell.y))).finish()
    }
}
