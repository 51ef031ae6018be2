//! What it means that a program's answers are too high, or too low.

use super::{AnyMap, TestCase};
use crate::downcast;
use crate::translation::Sentence;

/// The values of two answers, as `ProblemSpec::value_of` gives them.
#[derive(Clone, Copy, Debug)]
pub struct WrongAnswer {
    pub right: i64,
    pub got: i64,
}

impl WrongAnswer {
    /// The value of an answer which says that there is no route.
    pub const NO_ROUTE: i64 = i64::MAX;
    /// The value of an answer which says that a negative cycle leaves no shortest route.
    pub const NO_LEAST: i64 = i64::MIN;

    pub(crate) fn is_high(self) -> bool {
        self.got > self.right
    }

    /// How far it is off, if both answers are numbers.
    pub(crate) fn amount(self) -> Option<u64> {
        let is_number = |value| value != Self::NO_ROUTE && value != Self::NO_LEAST;
        (is_number(self.right) && is_number(self.got)).then(|| self.got.abs_diff(self.right))
    }
}

type Fits = dyn Fn(&AnyMap, WrongAnswer) -> bool + Send + Sync;

/// What it means that the wrong answers go in one direction. It must hold for any algorithm.
pub struct Hint {
    pub is_high: bool,
    pub meaning: Sentence,
    fits: Box<Fits>,
}

impl Hint {
    /// `fits` says whether the hint is true of one answer that is too high.
    pub fn too_high<Map: TestCase>(meaning: Sentence, fits: fn(&Map, WrongAnswer) -> bool) -> Self {
        let fits = move |map: &AnyMap, error| fits(downcast(&**map), error);
        Self { is_high: true, meaning, fits: Box::new(fits) }
    }

    pub fn too_low<Map: TestCase>(meaning: Sentence, fits: fn(&Map, WrongAnswer) -> bool) -> Self {
        Self { is_high: false, ..Self::too_high(meaning, fits) }
    }

    pub fn fits(&self, map: &AnyMap, error: WrongAnswer) -> bool {
        error.is_high() == self.is_high && (self.fits)(map, error)
    }
}
