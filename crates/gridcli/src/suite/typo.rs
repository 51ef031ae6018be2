//! Typing mistakes in a search's table of directions, or in its test of bounds. Any problem's plain
//! solver can make them, by taking its steps through [`Typo::step`].

use gridio::{Cell, Size};

use super::{AnyTrait, TraitKind};
use crate::AnySolver;
use crate::translation::{Sentence, en, ko, sentence};

/// Columns to the right, and rows down.
pub type Step = (i32, i32);

const UP: Step = (0, -1);
const LEFT: Step = (-1, 0);
const RIGHT: Step = (1, 0);
const DOWN: Step = (0, 1);
pub const STEPS: [Step; 4] = [UP, LEFT, RIGHT, DOWN];

#[derive(Clone, Copy, Debug, Default)]
pub enum Typo {
    #[default]
    None,
    /// It cannot take this step.
    Lacks(Step),
    /// It takes the second in place of the first.
    Replaces(Step, Step),
    /// It cannot step into the line that is so far from the edge in this direction.
    Avoids(Step, u32),
    /// It can step into one more line of open ground, to the right or below.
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
    #[inline] // Into each problem's search, which the tests optimise.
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
}

/// A trait for each typo: that it changes the answer. Typos that call for the same advice share an id.
///
/// `padding` is the lines that the plain solver puts around the map. A program may or may not have
/// them, so its first row is either the padding's or the map's.
pub(super) fn traits(padding: u32) -> Vec<AnyTrait> {
    let mut traits = Vec::new();
    let mut add = |id, maps: Sentence, advice: Sentence, typo: Typo| {
        let changes_answer = move |map: &super::AnyMap| {
            let answer = map.solve(&mut AnySolver::default());
            answer.is_ok_and(|answer| !map.guess_with_typo(typo).allows(answer.as_bytes()))
        };
        traits.push(AnyTrait {
            kind: TraitKind::Typo(typo),
            ..AnyTrait::new(id, maps, advice, changes_answer)
        });
    };
    add("needs-up", sentence!(NEEDS_UP), sentence!(CHECK_UP), Typo::Lacks(UP));
    add("needs-down", sentence!(NEEDS_DOWN), sentence!(CHECK_DOWN), Typo::Lacks(DOWN));
    add("needs-left", sentence!(NEEDS_LEFT), sentence!(CHECK_LEFT), Typo::Lacks(LEFT));
    add("needs-right", sentence!(NEEDS_RIGHT), sentence!(CHECK_RIGHT), Typo::Lacks(RIGHT));
    let edges = [
        ("needs-first-row", sentence!(NEEDS_FIRST_ROW), sentence!(CHECK_FIRST_ROW), UP),
        ("needs-last-row", sentence!(NEEDS_LAST_ROW), sentence!(CHECK_LAST_ROW), DOWN),
        ("needs-first-column", sentence!(NEEDS_FIRST_COLUMN), sentence!(CHECK_FIRST_COLUMN), LEFT),
        ("needs-last-column", sentence!(NEEDS_LAST_COLUMN), sentence!(CHECK_LAST_COLUMN), RIGHT),
    ];
    for (id, maps, advice, edge) in edges {
        (0..=padding).for_each(|depth| add(id, maps, advice, Typo::Avoids(edge, depth)));
    }
    let beyond = [
        ("past-last-row", sentence!(PAST_LAST_ROW), sentence!(CHECK_PAST_LAST_ROW), DOWN),
        ("past-last-column", sentence!(PAST_LAST_COLUMN), sentence!(CHECK_PAST_LAST_COLUMN), RIGHT),
    ];
    // Beyond padding there is only more of the same.
    for (id, maps, advice, edge) in beyond.into_iter().filter(|_| padding == 0) {
        add(id, maps, advice, Typo::Overshoots(edge));
    }
    for step @ (across, down) in STEPS {
        for sign in [-1, 1] {
            let typo =
                Typo::Replaces(step, if across == 0 { (sign, down) } else { (across, sign) });
            add("diagonal-step", sentence!(DIAGONAL_STEP), sentence!(CHECK_DIAGONAL_STEP), typo);
        }
    }
    traits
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
