//! An answer in words.

use std::ops::Range;

use gridio::Cell;

use crate::translation::{Lang, catalogue, say, sentence};

/// Lines kept from the start and from the end of a long narrative.
const HEAD: usize = 60;
const TAIL: usize = 20;

/// A sentence that sums up, and the steps behind it. A long narrative keeps only its two ends.
#[derive(Debug)]
pub struct Narrative {
    pub(crate) summary: String,
    steps: Steps,
}

/// The lines of a narrative. Only those that will be shown are formatted.
#[derive(Debug, Default)]
pub struct Steps {
    lines: Vec<String>,
    count: usize,
    left_out: Range<usize>,
}

impl Narrative {
    /// A narrative with no steps.
    pub fn new(summary: String) -> Self {
        Self { summary, steps: Steps::default() }
    }

    /// `tell` writes the steps. It may be called twice: to count the lines, then to keep the last ones.
    pub fn with_steps(summary: String, tell: &dyn Fn(&mut Steps)) -> Self {
        let mut steps = Steps { left_out: HEAD..usize::MAX, ..Steps::default() };
        tell(&mut steps);
        if steps.count > HEAD {
            steps = Steps { left_out: HEAD..steps.count - TAIL, ..Steps::default() };
            tell(&mut steps);
        } else {
            steps.left_out = 0..0;
        }
        Self { summary, steps }
    }

    pub(super) fn has_steps(&self) -> bool {
        self.steps.count > 0
    }

    /// The steps, with a line that stands for any that are left out.
    pub(super) fn lines(&self, lang: Lang) -> Vec<String> {
        let Steps { lines, left_out, .. } = &self.steps;
        let mut lines = lines.clone();
        if !left_out.is_empty() {
            let gap = say!(lang, STEPS_LEFT_OUT, count = left_out.len());
            lines.insert(left_out.start, format!("  {gap}"));
        }
        lines
    }
}

impl Steps {
    /// Starts a group of steps.
    pub fn heading(&mut self, heading: &str) {
        self.push(|| format!("{heading}:"));
    }

    /// Adds a step, which is put in words only if it will be shown.
    #[inline]
    pub fn step(&mut self, step: impl FnOnce() -> String) {
        self.push(|| format!("  {}", step()));
    }

    #[inline]
    fn push(&mut self, line: impl FnOnce() -> String) {
        if !self.left_out.contains(&self.count) {
            self.lines.push(line());
        }
        self.count += 1;
    }
}

/// Some moves in a row that are alike and go the same way.
#[derive(Clone, Copy, Debug)]
pub struct Stretch<Kind> {
    /// `start` is the index of the cell before the first move, and `end` of the cell after the last.
    pub start: usize,
    pub end: usize,
    /// What the moves have in common, beside their direction.
    pub kind: Kind,
    direction: Heading,
    /// The cell after the last move.
    pub to: Cell,
}

impl<Kind> Stretch<Kind> {
    /// How many moves it has.
    pub fn count(&self) -> usize {
        self.end - self.start
    }

    pub fn direction(&self, lang: Lang) -> &'static str {
        let names = [sentence!(UP), sentence!(LEFT), sentence!(RIGHT), sentence!(DOWN)];
        names[self.direction as usize].text(lang)
    }
}

/// Folds a route into stretches. `kind` is given the index of the cell that a move ends on, once
/// for each move and in order.
pub fn stretches<Kind: PartialEq>(
    cells: &[Cell],
    mut kind: impl FnMut(usize) -> Kind,
) -> impl Iterator<Item = Stretch<Kind>> {
    let mut moves = (1..cells.len())
        .map(move |end| (end, (heading(cells[end - 1], cells[end]), kind(end))))
        .peekable();
    std::iter::from_fn(move || {
        let (first, manner) = moves.next()?;
        let end = first + std::iter::from_fn(|| moves.next_if(|(_, next)| *next == manner)).count();
        Some(Stretch { start: first - 1, end, kind: manner.1, direction: manner.0, to: cells[end] })
    })
}

/// The direction of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Up,
    Left,
    Right,
    Down,
}

#[inline]
pub(super) fn heading(from: Cell, to: Cell) -> Heading {
    match (to.x > from.x, to.x < from.x, to.y > from.y) {
        (true, ..) => Heading::Right,
        (_, true, _) => Heading::Left,
        (.., true) => Heading::Down,
        _ => Heading::Up,
    }
}

impl Heading {
    /// In ASCII, because East Asian terminals draw real arrows two columns wide.
    pub(super) fn arrow(self) -> char {
        ['^', '<', '>', 'v'][self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stretch_ends_where_the_direction_or_the_kind_changes() {
        let cells = [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1)].map(Cell::from);
        let found: Vec<_> = stretches(&cells, |end| end > 2)
            .map(|stretch| (stretch.direction(Lang::En), stretch.count(), stretch.to))
            .collect();
        assert_eq!(found, [("right", 2, cells[2]), ("right", 1, cells[3]), ("down", 1, cells[4])]);
    }

    #[test]
    fn a_long_narrative_keeps_its_two_ends() {
        let told = |count| {
            let tell =
                |steps: &mut Steps| (1..=count).for_each(|step| steps.step(|| format!("{step}")));
            Narrative::with_steps(String::new(), &tell).lines(Lang::En).join("\n")
        };
        let gap = "  60\n  … 20 lines left out; `explain --format json` has every step\n  81\n";
        assert!(told(100).contains(gap) && told(100).ends_with("  100"));
        assert_eq!(
            [0, 60, 61, 80, 81].map(|count| told(count).lines().count()),
            [0, 60, 61, 80, 81]
        );
        assert!(!told(80).contains('…') && told(81).contains("… 1 line left"));
    }
}
