//! Corridors and mazes, which the families of several problems use.

use gridio::{Cell, CellSet, OutOfMemory, Size, memory};

use super::Rng;

/// Whether `size` has at least `COLUMNS` columns and `ROWS` rows. Use it as a family's `fits`.
pub fn at_least<const COLUMNS: u32, const ROWS: u32>(size: Size) -> bool {
    size.width() >= COLUMNS && size.height() >= ROWS
}

/// A corridor that winds along every other row, from the top left. No two of its cells touch
/// unless one follows the other.
pub fn snake(size: Size) -> Result<Vec<Cell>, OutOfMemory> {
    let last = size.width() - 1;
    let row = |y: u32| {
        let along =
            move |step| Cell::new(if matches!(y % 4, 0 | 3) { step } else { last - step }, y);
        (0..=if y.is_multiple_of(2) { last } else { 0 }).map(along)
    };
    memory::collect((0..size.height()).flat_map(row))
}

/// Where a cell lies among the diagonals, for corridors that run along them. Those pack a map more
/// tightly than rows do, since one wall serves two diagonals of corridor.
pub struct Diagonal {
    /// Its distance from the top left.
    pub number: u32,
    /// Whether the cell is at the diagonal's top right end, and at its bottom left end.
    pub is_end: [bool; 2],
}

impl Diagonal {
    pub fn of(size: Size, Cell { x, y }: Cell) -> Self {
        let is_end = [y == 0 || x + 1 == size.width(), x == 0 || y + 1 == size.height()];
        Self { number: x + y, is_end }
    }
}

/// A shortest way between two cells, with its turns at random.
pub fn staircase(rng: &mut Rng, from: Cell, to: Cell) -> Vec<Cell> {
    let towards = |at: u32, end: u32| if at < end { at + 1 } else { at - 1 };
    let next = |&Cell { x, y }: &Cell| {
        let left = Cell::new(x, y).distance(to);
        let goes_across = left > 0 && rng.within(0..left) < x.abs_diff(to.x);
        (left > 0).then(|| {
            if goes_across {
                Cell::new(towards(x, to.x), y)
            } else {
                Cell::new(x, towards(y, to.y))
            }
        })
    };
    std::iter::successors(Some(from), next).collect()
}

/// The open cells of a maze with one way between any two. It has every cell whose coordinates are
/// both even.
pub fn maze(rng: &mut Rng, size: Size) -> Result<CellSet, OutOfMemory> {
    let mut open = CellSet::new(size)?;
    let mut trail = vec![Cell::new(0, 0)];
    open.insert(trail[0]);
    while let Some(&here) = trail.last() {
        let beyond = |next: Cell| Cell::new(2 * next.x - here.x, 2 * next.y - here.y);
        let is_fresh = |&next: &Cell| size.contains(beyond(next)) && !open.contains(beyond(next));
        let ways: Vec<_> = size.neighbours(here).filter(is_fresh).collect();
        if ways.is_empty() {
            trail.pop();
        } else {
            let next = rng.pick(&ways);
            open.extend([next, beyond(next)]);
            memory::push(&mut trail, beyond(next))?;
        }
    }
    Ok(open)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_snake_touches_itself_only_in_turn() {
        let cells = snake(Size::new(5, 6).unwrap()).unwrap();
        assert_eq!(cells.len(), 18);
        for (i, a) in cells.iter().enumerate() {
            assert!(cells.iter().enumerate().all(|(j, &b)| a.is_beside(b) == (i.abs_diff(j) == 1)));
        }
    }

    #[test]
    fn a_maze_is_a_tree() {
        let size = Size::new(9, 7).unwrap();
        let open = &maze(&mut Rng::new(1), size).unwrap();
        let moves = |cell| size.neighbours(cell).filter(|&to| open.contains(to));
        assert_eq!(&CellSet::flood(size, Cell::new(0, 0), moves).unwrap(), open);
        assert_eq!(open.iter().flat_map(moves).count(), 2 * (open.count() - 1));
    }
}
