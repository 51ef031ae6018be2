//! An answer in words.

use std::collections::VecDeque;
use std::fmt::{self, Display};

use gridio::Cell;

/// Lines kept from the start and from the end of a long narrative.
const HEAD: usize = 60;
const TAIL: usize = 20;

/// A sentence that sums up, and the steps behind it. A long narrative keeps only its two ends.
#[derive(Debug)]
pub struct Narrative {
    pub(crate) summary: String,
    head: Vec<String>,
    left_out: u64,
    tail: VecDeque<String>,
}

impl Narrative {
    /// A narrative with no steps yet.
    pub fn new(summary: String) -> Self {
        Self { summary, head: Vec::new(), left_out: 0, tail: VecDeque::new() }
    }

    /// Starts a group of steps.
    pub fn heading(&mut self, heading: impl Display) {
        self.push(format!("{heading}:"));
    }

    /// Adds a step.
    pub fn step(&mut self, step: impl Display) {
        self.push(format!("  {step}"));
    }

    fn push(&mut self, line: String) {
        if self.head.len() < HEAD {
            return self.head.push(line);
        }
        self.tail.push_back(line);
        if self.tail.len() > TAIL {
            self.tail.pop_front();
            self.left_out += 1;
        }
    }

    pub(super) fn has_steps(&self) -> bool {
        !self.head.is_empty()
    }
}

/// The steps, a line each.
impl Display for Narrative {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.head.iter().try_for_each(|line| writeln!(f, "{line}"))?;
        if self.left_out > 0 {
            writeln!(
                f,
                "  … {} left out; --format json has every step",
                counted(self.left_out, "line")
            )?;
        }
        self.tail.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// "1 door", "2 doors".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// Some moves in a row that are alike and go the same way.
#[derive(Clone, Copy, Debug)]
pub struct Stretch<Kind> {
    /// The indexes of the cells before the first move and after the last.
    pub start: usize,
    /// See `start`.
    pub end: usize,
    /// What the moves have in common, beside their direction.
    pub kind: Kind,
    direction: &'static str,
    to: Cell,
}

/// "right 3 to (4,2)".
impl<Kind> Display for Stretch<Kind> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} to {}", self.direction, self.end - self.start, self.to)
    }
}

/// Folds a route into stretches. `kind` is given the index of the cell that a move ends on.
pub fn stretches<Kind: PartialEq>(
    cells: &[Cell],
    kind: impl Fn(usize) -> Kind,
) -> impl Iterator<Item = Stretch<Kind>> {
    let mut moves = (1..cells.len())
        .map(move |end| (end, (heading(cells[end - 1], cells[end]).name(), kind(end))))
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

pub(super) fn heading(from: Cell, to: Cell) -> Heading {
    match (to.x > from.x, to.x < from.x, to.y > from.y) {
        (true, ..) => Heading::Right,
        (_, true, _) => Heading::Left,
        (.., true) => Heading::Down,
        _ => Heading::Up,
    }
}

impl Heading {
    fn name(self) -> &'static str {
        ["up", "left", "right", "down"][self as usize]
    }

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
        let found: Vec<_> =
            stretches(&cells, |end| end > 2).map(|stretch| stretch.to_string()).collect();
        assert_eq!(found, ["right 2 to (2,0)", "right 1 to (3,0)", "down 1 to (3,1)"]);
    }

    #[test]
    fn a_long_narrative_keeps_its_two_ends() {
        let mut narrative = Narrative::new(String::new());
        (1..=100).for_each(|step| narrative.step(step));
        assert!(
            narrative
                .to_string()
                .contains("  60\n  … 20 lines left out; --format json has every step\n  81\n")
        );
    }
}
