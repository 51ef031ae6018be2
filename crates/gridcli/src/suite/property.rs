//! Facts about a map that a learner can see or check.

use super::{AnyMap, InputShape, TestCase, Typo};
use crate::downcast;
use crate::translation::Sentence;
use crate::translation::catalogue::*;

/// A fact about a map. If a program fails mostly the maps that have it, it is reported as a clue.
pub struct Property {
    /// Such as `sealed-room`.
    pub id: &'static str,
    /// The maps that have it, such as "maps with a sealed room".
    pub maps: Sentence,
    /// What to check in a program that fails those maps.
    pub advice: Sentence,
    pub kind: PropertyKind,
    pub holds: Box<dyn Fn(&AnyMap) -> bool + Send + Sync>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropertyKind {
    /// Only this problem has it.
    Own,
    /// It is about how large the answer is.
    Answer,
    /// It is about the map's sides.
    Shape,
    /// This typo changes the map's answer.
    Typo(Typo),
}

impl Property {
    pub fn new<Map: TestCase>(
        id: &'static str,
        maps: Sentence,
        advice: Sentence,
        holds: fn(&Map) -> bool,
    ) -> Self {
        let holds = Box::new(move |map: &AnyMap| holds(downcast(&**map)));
        Self { id, maps, advice, kind: PropertyKind::Own, holds }
    }

    /// The problem's `own`, and then those that every problem has.
    pub fn with_shared(shape: InputShape, mut own: Vec<Self>) -> Vec<Self> {
        let mut of_answer = |id, maps, advice, test: fn(i64) -> bool| {
            let number = |map: &AnyMap| map.answer().ok()?.parse().ok();
            let holds = Box::new(move |map: &AnyMap| number(map).is_some_and(test));
            own.push(Self { id, maps, advice, kind: PropertyKind::Answer, holds });
        };
        of_answer("answer-zero", ANSWER_ZERO, CHECK_ANSWER_ZERO, |answer| answer == 0);
        of_answer("answer-large", ANSWER_LARGE, CHECK_ANSWER_LARGE, |answer| answer >= 1000);
        // Each condition is given the width, the height and the contest's greatest side.
        let mut of_sides = |id, maps, advice, test: fn(u32, u32, u32) -> bool| {
            let holds =
                move |map: &AnyMap| test(map.size().width(), map.size().height(), shape.sides[1]);
            own.push(Self { id, maps, advice, kind: PropertyKind::Shape, holds: Box::new(holds) });
        };
        of_sides("largest-map", LARGEST_MAP, CHECK_ARRAY_SIZES, |w, h, most| w.min(h) == most);
        of_sides("largest-side", LARGEST_SIDE, CHECK_ARRAY_SIZES, |w, h, most| w.max(h) == most);
        of_sides("taller-than-wide", TALLER_THAN_WIDE, CHECK_SIDES, |w, h, _| h > w);
        of_sides("wider-than-tall", WIDER_THAN_TALL, CHECK_SIDES, |w, h, _| h < w);
        of_sides("not-square", NOT_SQUARE, CHECK_SIDES, |w, h, _| h != w);
        own
    }
}
