//! A graveyard that obeys the rules.

use gridio::{Cell, CellSet, OutOfMemory, Size, SizeError};

/// Entering the cell `from` puts you on the cell `to`, `time` seconds later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hole {
    /// Where the hole is.
    pub from: Cell,
    /// Where it leads: any cell without a gravestone, even itself.
    pub to: Cell,
    /// How long the fall takes. It may be negative.
    pub time: i32,
}

impl Hole {
    /// A hole between two cells, each a [`Cell`] or `(x, y)`.
    pub fn new(from: impl Into<Cell>, to: impl Into<Cell>, time: i32) -> Self {
        Self { from: from.into(), to: to.into(), time }
    }
}

/// A graveyard. A change that would make it contradictory is refused, and leaves it as it was.
///
/// ```
/// use graveyard::{Hole, Map, MapError};
///
/// let mut map = Map::new(3, 3)?;
/// map.add_gravestone((1, 1))?;
/// let refused = map.add_hole(Hole::new((1, 0), (1, 1), 5));
/// assert!(matches!(refused, Err(MapError::HoleToGravestone(_))));
/// # Ok::<(), MapError>(())
/// ```
#[derive(Clone)]
pub struct Map {
    size: Size,
    gravestones: CellSet,
    holes: Vec<Hole>,
    hole_cells: CellSet,
    /// The cells that holes lead to. It is built only if a gravestone is added after a hole.
    landings: Option<CellSet>,
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.gravestones, &self.holes)
            == (other.size, &other.gravestones, &other.holes)
    }
}

impl Eq for Map {}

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
    #[error("{0} is outside the graveyard")]
    Outside(Cell),
    /// The entrance or the exit would hold a gravestone or a hole.
    #[error("{0} is the entrance or the exit, which must be plain grass")]
    GateBlocked(Cell),
    /// The cell would hold two holes.
    #[error("{0} already has a hole")]
    TwoHoles(Cell),
    /// The cell would hold a hole and a gravestone.
    #[error("{0} cannot have both a hole and a gravestone")]
    HoleOnGravestone(Cell),
    /// A hole would lead to the gravestone on this cell.
    #[error("a hole cannot lead to {0}, which has a gravestone")]
    HoleToGravestone(Cell),
}

impl Map {
    /// A graveyard of only grass, with sides from 1 and at most 100 million cells.
    ///
    /// # Errors
    ///
    /// If the sides are out of range, or the system refuses the memory.
    #[inline]
    pub fn new(width: u32, height: u32) -> Result<Self, MapError> {
        let size = Size::new(width, height)?;
        let set = || CellSet::new(size);
        Ok(Self {
            size,
            gravestones: set()?,
            holes: Vec::new(),
            hole_cells: set()?,
            landings: None,
        })
    }

    /// A graveyard of your own grid, with no holes yet. `is_gravestone` is asked about each cell but the
    /// entrance and the exit, row by row.
    ///
    /// ```
    /// let map = graveyard::Map::from_fn(3, 3, |cell| cell.y == 1)?;
    /// assert_eq!(graveyard::solve(&map)?, graveyard::Outcome::Impossible);
    /// # Ok::<(), graveyard::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Map::new`].
    pub fn from_fn(
        width: u32,
        height: u32,
        mut is_gravestone: impl FnMut(Cell) -> bool,
    ) -> Result<Self, MapError> {
        let mut map = Self::new(width, height)?;
        let gates = [map.entrance(), map.exit()];
        map.gravestones
            .extend(map.size.cells().filter(|cell| !gates.contains(cell) && is_gravestone(*cell)));
        Ok(map)
    }

    /// Blocks a cell, and says whether it was free before.
    ///
    /// # Errors
    ///
    /// If the cell is off the map, the entrance, the exit, a hole or where a hole leads, or the
    /// system refuses the memory.
    #[inline(always)]
    pub fn add_gravestone(&mut self, cell: impl Into<Cell>) -> Result<bool, MapError> {
        let cell = cell.into();
        self.check_site(cell)?;
        if !self.holes.is_empty() {
            self.check_no_hole_uses(cell)?;
        }
        Ok(self.gravestones.insert(cell))
    }

    fn check_no_hole_uses(&mut self, cell: Cell) -> Result<(), MapError> {
        let landings = match &mut self.landings {
            Some(landings) => landings,
            None => {
                let landings = self.landings.insert(CellSet::new(self.size)?);
                landings.extend(self.holes.iter().map(|hole| hole.to));
                landings
            }
        };
        if self.hole_cells.contains(cell) {
            Err(MapError::HoleOnGravestone(cell))
        } else if landings.contains(cell) {
            Err(MapError::HoleToGravestone(cell))
        } else {
            Ok(())
        }
    }

    /// Digs a hole.
    ///
    /// # Errors
    ///
    /// If either end is off the map or on a gravestone, the hole is on the entrance, the exit or
    /// another hole, or the system refuses the memory.
    #[inline(always)]
    pub fn add_hole(&mut self, hole: Hole) -> Result<(), MapError> {
        self.check_site(hole.from)?;
        self.holes.try_reserve(1).map_err(OutOfMemory::from)?;
        if !self.size.contains(hole.to) {
            return Err(MapError::Outside(hole.to));
        } else if self.gravestones.contains(hole.from) {
            return Err(MapError::HoleOnGravestone(hole.from));
        } else if self.gravestones.contains(hole.to) {
            return Err(MapError::HoleToGravestone(hole.to));
        } else if !self.hole_cells.insert(hole.from) {
            return Err(MapError::TwoHoles(hole.from));
        }
        self.holes.push(hole);
        if let Some(landings) = &mut self.landings {
            landings.insert(hole.to);
        }
        Ok(())
    }

    /// Clears a cell, and says whether it had a gravestone.
    pub fn remove_gravestone(&mut self, cell: impl Into<Cell>) -> bool {
        self.gravestones.remove(cell.into())
    }

    /// Fills in the hole on `cell`, and returns it. It takes O(E) time for E holes.
    ///
    /// ```
    /// use graveyard::{Hole, Map};
    ///
    /// let mut map = Map::new(3, 3)?;
    /// let hole = Hole::new((1, 0), (1, 1), 5);
    /// map.add_hole(hole)?;
    /// assert_eq!(map.hole_at((1, 0)), Some(hole));
    /// assert_eq!(map.remove_hole((1, 0)), Some(hole));
    /// assert_eq!(map, Map::new(3, 3)?);
    /// # Ok::<(), graveyard::MapError>(())
    /// ```
    pub fn remove_hole(&mut self, cell: impl Into<Cell>) -> Option<Hole> {
        let cell = cell.into();
        let index = self.holes.iter().position(|hole| hole.from == cell)?;
        self.hole_cells.remove(cell);
        self.landings = None;
        Some(self.holes.remove(index))
    }

    /// Reserves memory for `count` holes, up to a cap, because the input's count may be wrong.
    pub(crate) fn expect_holes(&mut self, count: usize) -> Result<(), OutOfMemory> {
        // Enough for any contest's map, and only 20 KB if the count is wrong.
        const TRUSTED: usize = 1 << 10;
        Ok(self.holes.try_reserve_exact(count.min(TRUSTED))?)
    }

    #[inline]
    fn check_site(&self, cell: Cell) -> Result<(), MapError> {
        if !self.size.contains(cell) {
            Err(MapError::Outside(cell))
        } else if cell == self.entrance() || cell == self.exit() {
            Err(MapError::GateBlocked(cell))
        } else {
            Ok(())
        }
    }

    /// The map's sides.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The top left cell.
    pub fn entrance(&self) -> Cell {
        Cell::new(0, 0)
    }

    /// The bottom right cell.
    pub fn exit(&self) -> Cell {
        Cell::new(self.size.width() - 1, self.size.height() - 1)
    }

    /// The blocked cells.
    pub fn gravestones(&self) -> &CellSet {
        &self.gravestones
    }

    /// Whether there is a hole on `cell`.
    pub fn has_hole(&self, cell: impl Into<Cell>) -> bool {
        self.hole_cells.contains(cell.into())
    }

    /// The hole on `cell`. Where there is one, finding it takes O(E) time for E holes.
    pub fn hole_at(&self, cell: impl Into<Cell>) -> Option<Hole> {
        let cell = Some(cell.into()).filter(|&cell| self.has_hole(cell))?;
        self.holes.iter().copied().find(|hole| hole.from == cell)
    }

    /// The holes, in the order that they were added.
    pub fn holes(&self) -> &[Hole] {
        &self.holes
    }
}
