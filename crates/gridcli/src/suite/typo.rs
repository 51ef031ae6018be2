//! Typing mistakes in a search's table of directions, or in its test of bounds. Any problem's textbook
//! solution can make them, by taking its steps through [`Typo::step`].

use gridio::{Cell, Size};

use super::{AnyMap, Property, PropertyKind};
use crate::translation::catalogue::*;

/// Columns to the right, and rows down.
pub type Step = (i32, i32);

const UP: Step = (0, -1);
const LEFT: Step = (-1, 0);
const RIGHT: Step = (1, 0);
const DOWN: Step = (0, 1);
pub const STEPS: [Step; 4] = [UP, LEFT, RIGHT, DOWN];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typo {
    #[default]
    None,
    /// It cannot take this step.
    Lacks(Step),
    /// It takes the second step where it should take the first.
    Replaces(Step, Step),
    /// It cannot enter the row or column at this distance from the edge in this direction.
    Avoids(Step, u32),
    /// It can enter one more column on the right, or one more row below.
    Overshoots(Step),
}

impl Typo {
    /// The grid that a search of a map of `size` can cover.
    #[inline]
    pub fn extent(self, size: Size) -> Size {
        let Self::Overshoots((across, down)) = self else { return size };
        let (width, height) = (size.width() + across as u32, size.height() + down as u32);
        Size::new(width, height).unwrap_or(size)
    }

    /// Where `step` leads, within the [`Self::extent`] of a map of `size`.
    #[inline(always)] // This is the inner loop of every mutant's search.
    pub fn step(self, size: Size, from: Cell, step: Step) -> Option<Cell> {
        let (across, down) = match self {
            Self::Lacks(lost) if lost == step => return None,
            Self::Replaces(lost, taken) if lost == step => taken,
            _ => step,
        };
        let to = Cell::new(from.x.checked_add_signed(across)?, from.y.checked_add_signed(down)?);
        let is_avoided = match self {
            Self::Avoids(UP, depth) => to.y == depth,
            Self::Avoids(LEFT, depth) => to.x == depth,
            Self::Avoids(RIGHT, depth) => to.x + depth + 1 == size.width(),
            Self::Avoids(_, depth) => to.y + depth + 1 == size.height(),
            _ => false,
        };
        (self.extent(size).contains(to) && !is_avoided).then_some(to)
    }

    /// A property for each typo, which holds where that typo changes the answer.
    ///
    /// `padding` is how many rows the textbook solution adds on each side of the map. A program may or
    /// may not pad, so its "first row" can be the padding's or the map's. Both get the same id.
    pub fn properties(padding: u32) -> Vec<Property> {
        let mut all = Vec::new();
        let mut add = |id, maps, advice, typo: Typo| {
            let holds = Box::new(move |map: &AnyMap| {
                map.answer().is_ok_and(|answer| !map.guess(&[], typo).allows(answer.as_bytes()))
            });
            all.push(Property { id, maps, advice, kind: PropertyKind::Typo(typo), holds });
        };
        add("needs-up", NEEDS_UP, CHECK_UP, Typo::Lacks(UP));
        add("needs-down", NEEDS_DOWN, CHECK_DOWN, Typo::Lacks(DOWN));
        add("needs-left", NEEDS_LEFT, CHECK_LEFT, Typo::Lacks(LEFT));
        add("needs-right", NEEDS_RIGHT, CHECK_RIGHT, Typo::Lacks(RIGHT));
        let edges = [
            ("needs-first-row", NEEDS_FIRST_ROW, CHECK_FIRST_ROW, UP),
            ("needs-last-row", NEEDS_LAST_ROW, CHECK_LAST_ROW, DOWN),
            ("needs-first-column", NEEDS_FIRST_COLUMN, CHECK_FIRST_COLUMN, LEFT),
            ("needs-last-column", NEEDS_LAST_COLUMN, CHECK_LAST_COLUMN, RIGHT),
        ];
        for (id, maps, advice, edge) in edges {
            (0..=padding).for_each(|depth| add(id, maps, advice, Typo::Avoids(edge, depth)));
        }
        let beyond = [
            ("past-last-row", PAST_LAST_ROW, CHECK_PAST_LAST_ROW, DOWN),
            ("past-last-column", PAST_LAST_COLUMN, CHECK_PAST_LAST_COLUMN, RIGHT),
        ];
        // A step past the padding finds only more open ground, which changes no answer.
        for (id, maps, advice, edge) in beyond.into_iter().filter(|_| padding == 0) {
            add(id, maps, advice, Typo::Overshoots(edge));
        }
        for step @ (across, down) in STEPS {
            for sign in [-1, 1] {
                let typo =
                    Typo::Replaces(step, if across == 0 { (sign, down) } else { (across, sign) });
                add("diagonal-step", DIAGONAL_STEP, CHECK_DIAGONAL_STEP, typo);
            }
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_typo_changes_only_its_own_steps() {
        let size = Size::new(3, 2).unwrap();
        let from_middle = |typo: Typo| {
            let reached = STEPS.iter().filter_map(|&step| typo.step(size, Cell::new(1, 1), step));
            reached.map(|cell| cell.to_string()).collect::<String>()
        };
        assert_eq!(from_middle(Typo::None), "(1,0)(0,1)(2,1)");
        assert_eq!(from_middle(Typo::Lacks(LEFT)), "(1,0)(2,1)");
        assert_eq!(from_middle(Typo::Replaces(UP, (1, -1))), "(2,0)(0,1)(2,1)");
        assert_eq!(from_middle(Typo::Avoids(RIGHT, 0)), "(1,0)(0,1)");
        assert_eq!(from_middle(Typo::Avoids(UP, 1)), "(1,0)");
        assert_eq!(from_middle(Typo::Overshoots(DOWN)), "(1,0)(0,1)(2,1)(1,2)");
    }
}
