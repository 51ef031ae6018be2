//! A town that obeys the rules.

use gridio::{Cell, Grid, OutOfMemory, Size, SizeError};

/// The discomfort at which a walk fails.
pub(crate) const LIMIT: u8 = 100;

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Terrain {
    /// `.` and the goal: discomfort rises here.
    Outdoors,
    /// `H` and the start: discomfort falls here.
    Indoors,
    /// `#`: it cannot be entered.
    Wall,
}

impl Terrain {
    #[inline(always)]
    pub(crate) fn from_symbol(symbol: u8) -> Self {
        match symbol {
            b'#' => Self::Wall,
            b'H' | b'S' => Self::Indoors,
            _ => Self::Outdoors,
        }
    }

    fn symbol(self) -> u8 {
        match self {
            Self::Outdoors => b'.',
            Self::Indoors => b'H',
            Self::Wall => b'#',
        }
    }
}

/// How fast discomfort changes. All rates from 100 up act alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Weather {
    /// K: the fall in a second indoors.
    pub cooling: u32,
    /// C: the rise in a second outdoors.
    pub heating: u32,
}

impl Weather {
    pub(crate) fn rates(self) -> [u64; 2] {
        [self.cooling, self.heating].map(u64::from)
    }
}

/// A town, with its start, goal and weather.
///
/// ```
/// use heat::{Map, MapError, Terrain, Weather};
///
/// let mut map = Map::new(3, 3, (0, 0), (2, 2), Weather { cooling: 1, heating: 1 })?;
/// map.set((1, 1), Terrain::Wall)?;
/// assert_eq!(map.terrain((1, 1)), Some(Terrain::Wall));
/// assert!(matches!(map.set((2, 2), Terrain::Indoors), Err(MapError::Taken(_))));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Map {
    /// The cells as input characters, so that parsing a row is just a copy.
    pub(crate) symbols: Grid<u8>,
    pub(crate) start: Cell,
    pub(crate) goal: Cell,
    /// K and C as they were given, which may be more than a [`Weather`] holds.
    pub(crate) rates: [u64; 2],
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
    /// The cell is the start or the goal.
    #[error("{0} is taken by the start or the goal")]
    Taken(Cell),
}

impl Map {
    /// A map that is outdoors everywhere but at `start`. Cells are [`Cell`]s or `(x, y)`.
    ///
    /// # Errors
    ///
    /// If the sides are out of range, `start` or `goal` is off the map, they are the same cell, or
    /// the system refuses the memory.
    pub fn new(
        width: u32,
        height: u32,
        start: impl Into<Cell>,
        goal: impl Into<Cell>,
        weather: Weather,
    ) -> Result<Self, MapError> {
        Self::from_fn(width, height, start, goal, weather, |_| Terrain::Outdoors)
    }

    /// A map of your own grid. `terrain` is asked about each cell but `start` and `goal`, row by row.
    ///
    /// ```
    /// use heat::{Map, Terrain, Weather};
    ///
    /// let is_wall = [[false, true, false], [false, false, false]];
    /// let map = Map::from_fn(3, 2, (0, 0), (2, 0), Weather { cooling: 1, heating: 1 }, |cell| {
    ///     if is_wall[cell.y as usize][cell.x as usize] { Terrain::Wall } else { Terrain::Outdoors }
    /// })?;
    /// assert_eq!(heat::solve(&map)?.time(), Some(4));
    /// # Ok::<(), heat::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Map::new`].
    pub fn from_fn(
        width: u32,
        height: u32,
        start: impl Into<Cell>,
        goal: impl Into<Cell>,
        weather: Weather,
        mut terrain: impl FnMut(Cell) -> Terrain,
    ) -> Result<Self, MapError> {
        let size = Size::new(width, height)?;
        let start = start.into();
        let goal = goal.into();
        if let Some(cell) = [start, goal].into_iter().find(|&cell| !size.contains(cell)) {
            return Err(MapError::Outside(cell));
        } else if start == goal {
            return Err(MapError::Taken(goal));
        }
        let symbols = Grid::from_fn(size, |cell| match cell {
            _ if cell == start => b'S',
            _ if cell == goal => b'E',
            _ => terrain(cell).symbol(),
        })?;
        Ok(Self { symbols, start, goal, rates: weather.rates() })
    }

    /// Changes a cell. The start stays indoors and the goal outdoors.
    ///
    /// # Errors
    ///
    /// If the cell is off the map, or this would change the start or the goal.
    pub fn set(&mut self, cell: impl Into<Cell>, terrain: Terrain) -> Result<(), MapError> {
        let cell = cell.into();
        if self.terrain(cell).ok_or(MapError::Outside(cell))? != terrain {
            if cell == self.start || cell == self.goal {
                return Err(MapError::Taken(cell));
            }
            self.symbols[cell] = terrain.symbol();
        }
        Ok(())
    }

    /// Changes the rates of cooling and heating.
    pub fn set_weather(&mut self, weather: Weather) {
        self.rates = weather.rates();
    }

    /// Moves the start onto `cell`, whatever that was. The old start stays indoors.
    ///
    /// # Errors
    ///
    /// If the cell is off the map, or is the goal.
    pub fn set_start(&mut self, cell: impl Into<Cell>) -> Result<(), MapError> {
        self.start = self.move_end(self.start, cell.into(), self.goal)?;
        Ok(())
    }

    /// Moves the goal onto `cell`, whatever that was. The old goal stays outdoors.
    ///
    /// # Errors
    ///
    /// If the cell is off the map, or is the start.
    pub fn set_goal(&mut self, cell: impl Into<Cell>) -> Result<(), MapError> {
        self.goal = self.move_end(self.goal, cell.into(), self.start)?;
        Ok(())
    }

    fn move_end(&mut self, from: Cell, to: Cell, other_end: Cell) -> Result<Cell, MapError> {
        if !self.size().contains(to) {
            return Err(MapError::Outside(to));
        } else if to == other_end {
            return Err(MapError::Taken(to));
        }
        let letter = self.symbols[from];
        self.symbols[from] = Terrain::from_symbol(letter).symbol();
        self.symbols[to] = letter;
        Ok(to)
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

    /// Where the walk starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where it must end.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// The rates of cooling and heating. A rate above [`u32::MAX`] in the input is capped at that.
    pub fn weather(&self) -> Weather {
        let [cooling, heating] = self.rates.map(|rate| rate.try_into().unwrap_or(u32::MAX));
        Weather { cooling, heating }
    }

    /// The neighbours of `cell` that are not walls.
    pub(crate) fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(|&to| self.symbols[to] != b'#')
    }
}
