//! What it means that a program's answers are too high, or too low.

use super::{AnyMap, Judge, any_map};
use crate::Case;
use crate::translation::Sentence;

/// The values of two answers, as [`Judge::value_of`] gives them.
#[derive(Clone, Copy, Debug)]
pub struct WrongAnswer {
    pub right: i64,
    pub got: i64,
}

impl WrongAnswer {
    /// The value of an answer which says that there is no route.
    pub const NO_ROUTE: i64 = i64::MAX;
    /// The value of an answer which says that no route is the best.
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

/// One way to read errors that go in one direction. It must hold whatever the program's approach.
pub struct Reading<Map> {
    pub is_high: bool,
    /// Whether an error in that direction is of this kind.
    pub fits: fn(&Map, WrongAnswer) -> bool,
    pub meaning: Sentence,
}

type Fits = dyn Fn(&AnyMap, WrongAnswer) -> bool + Send + Sync;

/// A [`Reading`] of any problem.
pub struct AnyReading {
    pub is_high: bool,
    pub meaning: Sentence,
    fits: Box<Fits>,
}

impl AnyReading {
    pub(super) fn of<P: Judge>(&Reading { is_high, fits, meaning }: &Reading<Case<P>>) -> Self {
        let fits = move |map: &AnyMap, error| fits(any_map::restore::<P>(map), error);
        Self { is_high, meaning, fits: Box::new(fits) }
    }

    pub fn fits(&self, map: &AnyMap, error: WrongAnswer) -> bool {
        error.is_high() == self.is_high && (self.fits)(map, error)
    }
}
