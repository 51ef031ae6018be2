//! What a solution must make room for.

use super::{AnyMap, InputShape, TestCase};
use crate::downcast;
use crate::translation::{Sentence, catalogue};

/// Something that grows with a map, such as its answer or the length of a search's queue.
pub struct Quantity {
    /// Such as "the number of holes".
    pub name: Sentence,
    /// A value that the generated tests reach with every seed, within the contest's limits.
    pub reached: u64,
    pub of: Box<dyn Fn(&AnyMap) -> u64 + Send + Sync>,
}

impl Quantity {
    pub fn new<Map: TestCase>(name: Sentence, reached: u64, of: fn(&Map) -> u64) -> Self {
        Self { name, reached, of: Box::new(move |map| of(downcast(&**map))) }
    }

    /// Those that every problem has, and then the problem's `own`.
    pub fn with_shared(shape: InputShape, own: Vec<Self>) -> Vec<Self> {
        let new = |name, reached, of: fn(&AnyMap) -> u64| Self { name, reached, of: Box::new(of) };
        let side = u64::from(shape.sides[1]);
        let shared = [
            new(catalogue::WIDTH, side, |map| map.size().width().into()),
            new(catalogue::HEIGHT, side, |map| map.size().height().into()),
            new(catalogue::CELL_COUNT, side * side, |map| map.size().area() as u64),
        ];
        shared.into_iter().chain(own).collect()
    }
}
