//! An answer in words.

use std::fmt::{self, Display};
use std::ops::Range;

use gridio::Cell;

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

    /// `tell` may be called twice, as which lines are the last is known only once they are counted.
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
}

impl Steps {
    /// Starts a group of steps.
    pub fn heading(&mut self, heading: impl Display) {
        self.push(format_args!("{heading}:"));
    }

    /// Adds a step.
    #[inline]
    pub fn step(&mut self, step: impl Display) {
        self.push(format_args!("  {step}"));
    }

    #[inline]
    fn push(&mut self, line: fmt::Arguments<'_>) {
        if !self.left_out.contains(&self.count) {
            self.lines.push(line.to_string());
        }
        self.count += 1;
    }
}

/// The steps, a line each.
impl Display for Narrative {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Steps { lines, left_out, .. } = &self.steps;
        for (index, line) in lines.iter().enumerate() {
            if left_out.contains(&index) && index == left_out.start {
                let count = counted(left_out.len(), "line");
                writeln!(f, "  … {count} left out; --format json has every step")?;
            }
            writeln!(f, "{line}")?;
        }
        Ok(())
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
    direction: Heading,
    to: Cell,
}

/// "right 3 to (4,2)".
impl<Kind> Display for Stretch<Kind> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} to {}", self.direction.name(), self.end - self.start, self.to)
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
        let told = |count| {
            let tell = |steps: &mut Steps| (1..=count).for_each(|step| steps.step(step));
            Narrative::with_steps(String::new(), &tell).to_string()
        };
        let gap = "  60\n  … 20 lines left out; --format json has every step\n  81\n";
        assert!(told(100).contains(gap) && told(100).ends_with("  100\n"));
        assert_eq!(
            [0, 60, 61, 80, 81].map(|count| told(count).lines().count()),
            [0, 60, 61, 80, 81]
        );
        assert!(!told(80).contains('…') && told(81).contains("… 1 line left"));
    }
}
