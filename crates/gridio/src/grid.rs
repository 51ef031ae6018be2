//! A value for every cell.

use std::ops::{Index, IndexMut};

use crate::{Cell, OutOfMemory, Size};

/// A value for every cell, stored row by row. Indexing off the grid panics.
///
/// ```
/// # use gridio::{Cell, Grid, Size};
/// let grid = Grid::from_fn(Size::new(2, 2)?, |cell| cell.x + 10 * cell.y)?;
/// assert_eq!(grid[Cell::new(1, 1)], 11);
/// assert_eq!(grid.get(Cell::new(2, 0)), None);
/// assert_eq!(grid.rows().last(), Some(&[10, 11][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) size: Size,
    pub(crate) values: Vec<T>,
}

impl<T> Grid<T> {
    /// Asks `value` for each cell, in reading order.
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`] if the system refuses the memory.
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Result<Self, OutOfMemory> {
        let mut values = Vec::new();
        values.try_reserve_exact(size.area())?;
        for y in 0..size.height() {
            values.extend((0..size.width()).map(|x| value(Cell::new(x, y))));
        }
        Ok(Self { size, values })
    }

    /// The grid's sides.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, unless that is off the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self.values[self.size.index(cell)])
    }

    /// Like [`Grid::get`], but it also takes `(x, y)`, as the maps' methods do.
    ///
    /// ```
    /// # use gridio::{Grid, Size};
    /// let grid = Grid::from_fn(Size::new(2, 2)?, |cell| cell.x + 10 * cell.y)?;
    /// assert_eq!([grid.at((0, 1)), grid.at((2, 0))], [Some(&10), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at(&self, cell: impl Into<Cell>) -> Option<&T> {
        self.get(cell.into())
    }

    /// Each cell with its value, in reading order.
    ///
    /// ```
    /// # use gridio::{Cell, Grid, Size};
    /// let grid = Grid::from_fn(Size::new(2, 2)?, |cell| cell.x + 10 * cell.y)?;
    /// assert_eq!(grid.iter().nth(2), Some((Cell::new(0, 1), &10)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.values.chunks_exact(self.size.width() as usize)
    }

    fn checked_index(&self, cell: Cell) -> usize {
        assert!(self.size.contains(cell), "{cell} is off a {} grid", self.size);
        self.size.index(cell)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.checked_index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let index = self.checked_index(cell);
        &mut self.values[index]
    }
}
