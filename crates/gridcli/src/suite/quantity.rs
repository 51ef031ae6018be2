//! What a solution must make room for.

use super::{AnyMap, Judge, any_map};
use crate::translation::{Sentence, en, ko, sentence};

/// Something that grows with a case, such as its answer or the length of a search's queue.
pub struct Quantity<Map> {
    /// Such as "the number of holes".
    pub name: Sentence,
    /// The families reach this, or more, within the contest's limits and for every seed.
    pub reached: u64,
    pub of: fn(&Map) -> u64,
}

/// A [`Quantity`] of any problem.
pub struct AnyQuantity {
    pub name: Sentence,
    pub reached: u64,
    of: Box<dyn Fn(&AnyMap) -> u64 + Send + Sync>,
}

impl AnyQuantity {
    /// Those that every problem has, and then its own.
    pub(super) fn all<P: Judge>() -> Vec<Self> {
        let shared =
            |name, reached, of: fn(&AnyMap) -> u64| Self { name, reached, of: Box::new(of) };
        let own = P::QUANTITIES.iter().map(|&Quantity { name, reached, of }| Self {
            name,
            reached,
            of: Box::new(move |map| of(any_map::restore::<P>(map))),
        });
        let side = u64::from(P::SHAPE.sides[1]);
        let shared = [
            shared(sentence!(WIDTH), side, |map| map.size().width().into()),
            shared(sentence!(HEIGHT), side, |map| map.size().height().into()),
            shared(sentence!(CELL_COUNT), side * side, |map| map.size().area() as u64),
        ];
        shared.into_iter().chain(own).collect()
    }

    pub fn of(&self, map: &AnyMap) -> u64 {
        (self.of)(map)
    }
}
