//! Tables with a number for each cell, and the scale that colours them.

use std::fmt;

use gridio::{Cell, Size};
use itertools::Itertools;

use crate::translation::Sentence;

/// The most shades of a scale: one for each digit.
const SHADES: i64 = 10;

/// The distances to every cell, and what follows from them.
#[derive(Debug)]
pub struct Distances {
    /// Empty where the answer has no table, as with a negative cycle.
    pub tables: Vec<Table>,
    pub mark: Option<Mark>,
    /// Why no answer is better, in a sentence or two.
    pub argument: String,
}

/// A cell that the explanation points to, such as where the prisoners meet.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// `None` means outside the map.
    pub cell: Option<Cell>,
    /// For the legend.
    pub meaning: Sentence,
    /// Its name in JSON.
    pub field: &'static str,
}

/// A number for each cell that is reached.
pub struct Table {
    /// What the numbers are.
    pub title: Sentence,
    /// Looks up a cell in the solver's own table, which may be far too large to copy.
    pub value: Box<dyn Fn(Cell) -> Option<i64>>,
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title.en)
    }
}

impl Distances {
    pub(super) fn marked_cell(&self) -> Option<(Cell, Sentence)> {
        self.mark.and_then(|mark| Some((mark.cell?, mark.meaning)))
    }

    /// One colour scale for all the tables, so that they can be compared.
    pub(super) fn scale(&self, size: Size) -> Scale {
        let values = self.tables.iter().flat_map(|table| size.cells().filter_map(&table.value));
        let (least, most) = values.minmax().into_option().unwrap_or_default();
        Scale { least, most, step: (most - least) / SHADES + 1 }
    }
}

/// Equal ranges of whole numbers, each with a shade.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    pub least: i64,
    pub most: i64,
    pub step: i64,
}

impl Scale {
    pub fn shade(self, value: i64) -> usize {
        ((value - self.least) / self.step) as usize
    }

    pub fn shades(self) -> usize {
        self.shade(self.most) + 1
    }

    /// The least value of a shade.
    pub fn start(self, shade: usize) -> i64 {
        self.least + self.step * shade as i64
    }

    /// The length of the longest number, in characters.
    pub fn digits(self) -> usize {
        self.least.to_string().len().max(self.most.to_string().len())
    }

    /// A colour from pale yellow to orange. Black and blue are readable on every shade.
    pub fn colour(self, shade: usize) -> [u8; 3] {
        let part = shade as f64 / (self.shades() - 1).max(1) as f64;
        [255.0 - 14.0 * part * part, 250.0 - 118.0 * part, 215.0 - 150.0 * part.sqrt()]
            .map(|c| c as u8)
    }
}
