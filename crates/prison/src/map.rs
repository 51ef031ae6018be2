//! A prison with its two prisoners.

use gridio::{Cell, Grid, OutOfMemory, Sighting, Size, SizeError};

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Terrain {
    /// `.`, and where a prisoner stands.
    Floor,
    /// `#`: it can be entered once it is opened.
    Door,
    /// `*`: it cannot be entered.
    Wall,
}

impl Terrain {
    #[inline]
    fn from_symbol(symbol: u8) -> Self {
        match symbol {
            b'*' => Self::Wall,
            b'#' => Self::Door,
            _ => Self::Floor,
        }
    }

    fn symbol(self) -> u8 {
        match self {
            Self::Floor => b'.',
            Self::Door => b'#',
            Self::Wall => b'*',
        }
    }
}

/// A prison. Whether its prisoners can get out at all is for [`solve`](crate::solve()) to find.
///
/// ```
/// use prison::{Map, MapError, Terrain};
///
/// let mut map = Map::new(3, 3, [(0, 0), (1, 1)], Terrain::Floor)?;
/// map.set((1, 0), Terrain::Door)?;
/// assert_eq!(map.terrain((1, 0)), Some(Terrain::Door));
/// assert!(matches!(map.set((1, 1), Terrain::Wall), Err(MapError::Taken(_))));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone)]
pub struct Map {
    /// The cells as input characters, so that parsing a row is just a copy.
    pub(crate) symbols: Grid<u8>,
    /// Each prisoner, with a position in the input for the error if they have no way out.
    pub(crate) prisoners: [Sighting; 2],
}

/// Why a [`Map`] could not be created or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// The sides are out of range.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The system refused the memory.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// The cell is not on the map.
    #[error("{0} is outside the map")]
    Outside(Cell),
    /// A prisoner stands on the cell.
    #[error("{0} is taken by a prisoner")]
    Taken(Cell),
    /// No prisoner stands on the cell.
    #[error("no prisoner stands on {0}")]
    NoPrisoner(Cell),
}

impl Map {
    /// A map that is `fill` everywhere but under the prisoners. Cells are [`Cell`]s or `(x, y)`.
    ///
    /// # Errors
    ///
    /// If the sides are out of range, a prisoner is off the map, both are on one cell, or the
    /// system refuses the memory.
    pub fn new(
        width: u32,
        height: u32,
        prisoners: [impl Into<Cell>; 2],
        fill: Terrain,
    ) -> Result<Self, MapError> {
        Self::from_fn(width, height, prisoners, |_| fill)
    }

    /// A map of your own grid. `terrain` is asked about each cell but the prisoners', row by row.
    ///
    /// ```
    /// use prison::{Map, Terrain};
    ///
    /// let map = Map::from_fn(4, 3, [(1, 1), (2, 1)], |cell| match cell.x {
    ///     0 => Terrain::Door,
    ///     _ => Terrain::Wall,
    /// })?;
    /// assert_eq!(prison::solve(&map)?.doors(), Some(1));
    /// # Ok::<(), prison::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Map::new`].
    pub fn from_fn(
        width: u32,
        height: u32,
        prisoners: [impl Into<Cell>; 2],
        mut terrain: impl FnMut(Cell) -> Terrain,
    ) -> Result<Self, MapError> {
        let size = Size::new(width, height)?;
        let mut prisoners = prisoners.map(Into::into);
        if let Some(cell) = prisoners.into_iter().find(|&cell| !size.contains(cell)) {
            return Err(MapError::Outside(cell));
        } else if prisoners[0] == prisoners[1] {
            return Err(MapError::Taken(prisoners[0]));
        }
        prisoners.sort_by_key(|&cell| size.index(cell));
        let symbol = |cell| if prisoners.contains(&cell) { b'$' } else { terrain(cell).symbol() };
        let symbols = Grid::from_fn(size, symbol)?;
        Ok(Self { symbols, prisoners: prisoners.map(Sighting::from) })
    }

    /// Changes a cell. The prisoners stay on floor.
    ///
    /// # Errors
    ///
    /// If the cell is off the map, or this would change the floor under a prisoner.
    pub fn set(&mut self, cell: impl Into<Cell>, terrain: Terrain) -> Result<(), MapError> {
        let cell = cell.into();
        if self.terrain(cell).ok_or(MapError::Outside(cell))? != terrain {
            if self.prisoners().contains(&cell) {
                return Err(MapError::Taken(cell));
            }
            self.symbols[cell] = terrain.symbol();
        }
        Ok(())
    }

    /// Moves the prisoner on `from` to `to`. Both cells are then floor.
    ///
    /// [`Map::prisoners`] is always in reading order, so a move past the other prisoner swaps their
    /// places there, and in the routes and tables that follow that order.
    ///
    /// # Errors
    ///
    /// If no prisoner is on `from`, or `to` is off the map or has the other prisoner.
    pub fn move_prisoner(
        &mut self,
        from: impl Into<Cell>,
        to: impl Into<Cell>,
    ) -> Result<(), MapError> {
        let (from, to) = (from.into(), to.into());
        let other = match self.prisoners() {
            [one, other] | [other, one] if one == from => other,
            _ => return Err(MapError::NoPrisoner(from)),
        };
        if !self.size().contains(to) {
            return Err(MapError::Outside(to));
        } else if to == other {
            return Err(MapError::Taken(to));
        }
        self.symbols[from] = Terrain::Floor.symbol();
        self.symbols[to] = b'$';
        let mut prisoners = [to, other];
        prisoners.sort_by_key(|&cell| self.size().index(cell));
        self.prisoners = prisoners.map(Sighting::from);
        Ok(())
    }

    /// What `cell` is, unless it is off the map.
    #[inline]
    pub fn terrain(&self, cell: impl Into<Cell>) -> Option<Terrain> {
        self.symbols.get(cell.into()).copied().map(Terrain::from_symbol)
    }

    /// The map's sides.
    pub fn size(&self) -> Size {
        self.symbols.size()
    }

    /// Where the prisoners stand, in reading order.
    pub fn prisoners(&self) -> [Cell; 2] {
        self.prisoners.each_ref().map(Sighting::cell)
    }

    /// Whether a step from `cell` can leave the map.
    pub(crate) fn is_border(&self, Cell { x, y }: Cell) -> bool {
        x == 0 || y == 0 || x + 1 == self.size().width() || y + 1 == self.size().height()
    }

    /// The neighbours of `cell` that are not walls.
    pub(crate) fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(|&to| self.symbols[to] != b'*')
    }
}

/// Equality ignores where in an input the prisoners were found.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.symbols == other.symbols
    }
}

impl Eq for Map {}
