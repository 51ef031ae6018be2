//! Cells and the sizes of grids.

use std::fmt;

/// A position on a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(u32, u32)", into = "(u32, u32)"))]
pub struct Cell {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The Manhattan distance to `other`. It saturates instead of overflowing.
    ///
    /// ```
    /// # use gridio::Cell;
    /// assert_eq!(Cell::new(1, 5).distance(Cell::new(4, 3)), 5);
    /// ```
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// Whether `other` is one step up, down, left or right.
    ///
    /// ```
    /// # use gridio::Cell;
    /// assert!(Cell::new(1, 1).is_beside(Cell::new(1, 2)));
    /// assert!(!Cell::new(1, 1).is_beside(Cell::new(2, 2)));
    /// ```
    pub fn is_beside(self, other: Self) -> bool {
        self.distance(other) == 1
    }
}

impl From<(u32, u32)> for Cell {
    #[inline]
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (u32, u32) {
    #[inline]
    fn from(Cell { x, y }: Cell) -> Self {
        (x, y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// The sides of a grid: each at least 1, with at most [`Size::MAX_CELLS`] cells in all.
///
/// ```
/// # use gridio::{Cell, Size};
/// let size = Size::new(3, 2)?;
/// assert_eq!(size.index(Cell::new(1, 1)), 4);
/// assert_eq!(size.neighbours(Cell::new(0, 0)).count(), 2);
/// assert!(Size::new(0, 2).is_err());
/// # Ok::<(), gridio::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

/// Why two numbers are not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0.
    #[error("a map needs at least one row and one column")]
    Empty,
    /// The grid would have this many cells, which is too many.
    #[error("a map of {0} cells is over the limit of 100 million")]
    TooLarge(u64),
}

impl Size {
    /// The most cells in one grid. Even with a border, an index then fits 32 bits.
    pub const MAX_CELLS: u32 = 100_000_000;

    /// Checks the sides.
    ///
    /// # Errors
    ///
    /// If a side is 0, or there would be more than [`Size::MAX_CELLS`] cells.
    #[inline]
    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        match u64::from(width) * u64::from(height) {
            0 => Err(SizeError::Empty),
            cells if cells > Self::MAX_CELLS.into() => Err(SizeError::TooLarge(cells)),
            _ => Ok(Self { width, height }),
        }
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> u32 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The position of `cell` in reading order. It means nothing for a cell off the grid.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The inverse of [`Size::index`].
    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index as u32 % self.width, index as u32 / self.width)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The cells of the grid that are one step from `cell`: up, left, right, down.
    pub fn neighbours(self, Cell { x, y }: Cell) -> impl Iterator<Item = Cell> + Clone {
        [(0, -1), (-1, 0), (1, 0), (0, 1)]
            .into_iter()
            .map(move |(dx, dy)| Cell::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)))
            .filter(move |&cell| self.contains(cell))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
