//! Cells as positions in a flat array, with a blocked border so that a step needs no range check.

use gridio::{Cell, Size};

/// A position in the flat array.
pub(crate) type CellIndex = u32;

/// From 0 to 3, in the order of [`Layout::visit_neighbours`].
pub(super) type Direction = usize;

/// Lines of cells along the map's short side, so that a thin map spends little on its border. That
/// is a line at either end, and one cell after each line to part it from the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// From a cell to the one beside it in the next line.
    pub stride: u32,
    pub len: usize,
    lines_are_rows: bool,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let (width, height) = (size.width(), size.height());
        // Lines of one cell need no parting: the next cell is a neighbour anyway.
        let line = width.min(height);
        let stride = if line == 1 { 1 } else { line + 1 };
        let len = stride as usize * (width.max(height) as usize + 2);
        Self { stride, len, lines_are_rows: width <= height }
    }

    #[inline(always)]
    pub fn index(self, Cell { x, y }: Cell) -> CellIndex {
        let (line, along) = if self.lines_are_rows { (y, x) } else { (x, y) };
        (line + 1) * self.stride + along
    }

    pub fn cell(self, index: CellIndex) -> Cell {
        let (line, along) = (index / self.stride - 1, index % self.stride);
        if self.lines_are_rows { Cell::new(along, line) } else { Cell::new(line, along) }
    }

    pub fn entrance(self) -> CellIndex {
        self.stride
    }

    /// Passes each cell of the border to `block`.
    pub fn for_border(self, mut block: impl FnMut(CellIndex)) {
        let last_line = self.len as CellIndex - self.stride;
        (0..self.stride)
            .for_each(|along| [along, last_line + along].into_iter().for_each(&mut block));
        if self.stride > 1 {
            (2 * self.stride - 1..last_line).step_by(self.stride as usize).for_each(block);
        }
    }

    /// Calls `visit` with the direction, cell and label of each neighbour of `index`.
    #[inline(always)]
    pub(super) fn visit_neighbours<L>(
        self,
        labels: &mut [L],
        index: CellIndex,
        mut visit: impl FnMut(Direction, CellIndex, &mut L),
    ) {
        // This lets the compiler check the bounds once for all four.
        assert!(self.stride > 0);
        let stride = self.stride as usize;
        let around = &mut labels[index as usize - stride..][..2 * stride + 1];
        // As a loop this is not unrolled, and takes twice the instructions.
        visit(0, index - self.stride, &mut around[0]);
        visit(1, index - 1, &mut around[stride - 1]);
        visit(2, index + 1, &mut around[stride + 1]);
        visit(3, index + self.stride, &mut around[2 * stride]);
    }

    /// The cell from which a step in `direction` leads to `index`.
    pub(super) fn step_back(self, index: CellIndex, direction: Direction) -> CellIndex {
        [index + self.stride, index + 1, index - 1, index - self.stride][direction]
    }
}
