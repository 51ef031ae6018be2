//! Facts about a case that a learner can see or check.

use super::InputShape;
use super::{AnyMap, Typo};
use crate::AnySolver;
use crate::Case;
use crate::translation::{Sentence, en, ko, sentence};

/// A fact about a case, which may mark out those that a program fails.
pub struct CaseTrait<Map> {
    /// Such as `sealed-room`.
    pub id: &'static str,
    /// The cases that have it, such as "maps with a sealed room".
    pub maps: Sentence,
    /// What to check in a program that fails those.
    pub advice: Sentence,
    /// Whether a case has it.
    pub holds: fn(&Map) -> bool,
}

/// A [`CaseTrait`] of any problem.
pub struct AnyTrait {
    pub id: &'static str,
    pub maps: Sentence,
    pub advice: Sentence,
    pub kind: TraitKind,
    pub(super) holds: Box<dyn Fn(&AnyMap) -> bool + Send + Sync>,
}

#[derive(Clone, Copy, Debug)]
pub enum TraitKind {
    /// It is about what the map holds, or its answer.
    Content,
    /// It is about the map's sides.
    Shape,
    /// It is that this typo changes the answer.
    Typo(Typo),
}

impl AnyTrait {
    pub(crate) fn new(
        id: &'static str,
        maps: Sentence,
        advice: Sentence,
        holds: impl Fn(&AnyMap) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { id, maps, advice, kind: TraitKind::Content, holds: Box::new(holds) }
    }

    pub(super) fn of<P: super::Judge>(own: &CaseTrait<Case<P>>) -> Self {
        let holds = own.holds;
        Self::new(own.id, own.maps, own.advice, move |map| holds(super::any_map::restore::<P>(map)))
    }

    pub fn holds(&self, map: &AnyMap) -> bool {
        (self.holds)(map)
    }
}

/// Those that every problem has, apart from the typos.
pub(super) fn shared(shape: InputShape) -> Vec<AnyTrait> {
    let [_, most] = shape.sides;
    let (sizes, sides) = (sentence!(CHECK_ARRAY_SIZES), sentence!(CHECK_SIDES));
    let of_shape = |found| AnyTrait { kind: TraitKind::Shape, ..found };
    let of_answers = [
        AnyTrait::new("answer-zero", sentence!(ANSWER_ZERO), sentence!(CHECK_ANSWER_ZERO), |map| {
            number(map) == Some(0)
        }),
        AnyTrait::new(
            "answer-large",
            sentence!(ANSWER_LARGE),
            sentence!(CHECK_ANSWER_LARGE),
            |map| number(map) >= Some(1000),
        ),
    ];
    let of_shapes = [
        AnyTrait::new("largest-map", sentence!(LARGEST_MAP), sizes, move |map| {
            map.size().area() == (most as usize).pow(2)
        }),
        AnyTrait::new("largest-side", sentence!(LARGEST_SIDE), sizes, move |map| {
            map.size().width().max(map.size().height()) == most
        }),
        AnyTrait::new("taller-than-wide", sentence!(TALLER_THAN_WIDE), sides, |map| {
            map.size().height() > map.size().width()
        }),
        AnyTrait::new("wider-than-tall", sentence!(WIDER_THAN_TALL), sides, |map| {
            map.size().height() < map.size().width()
        }),
        AnyTrait::new("not-square", sentence!(NOT_SQUARE), sides, |map| {
            map.size().height() != map.size().width()
        }),
    ];
    of_answers.into_iter().chain(of_shapes.map(of_shape)).collect()
}

/// The answer, if it is a number.
fn number(map: &AnyMap) -> Option<i64> {
    map.solve(&mut AnySolver::default()).ok()?.parse().ok()
}
