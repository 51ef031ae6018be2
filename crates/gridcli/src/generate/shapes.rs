//! Layouts that the families of several problems build on.

use gridio::{Cell, CellSet, OutOfMemory, Size, memory};

use super::Dice;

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

/// The open cells of a maze with one way between any two. It has every cell whose coordinates are
/// both even.
pub fn maze(dice: &mut Dice, size: Size) -> Result<CellSet, OutOfMemory> {
    let (mut open, mut trail) = (CellSet::new(size)?, vec![Cell::new(0, 0)]);
    open.insert(trail[0]);
    while let Some(&here) = trail.last() {
        let beyond = |next: Cell| Cell::new(2 * next.x - here.x, 2 * next.y - here.y);
        let is_fresh = |&next: &Cell| size.contains(beyond(next)) && !open.contains(beyond(next));
        let ways: Vec<_> = size.neighbours(here).filter(is_fresh).collect();
        if ways.is_empty() {
            trail.pop();
        } else {
            let next = dice.pick(&ways);
            open.extend([next, beyond(next)]);
            memory::push(&mut trail, beyond(next))?;
        }
    }
    Ok(open)
}
