//! Facts about a case that a learner can see or check.

use super::{AnyMap, AnySolver};
use crate::Contest;

/// A fact about a case, which may mark out those that a program fails.
pub struct CaseTrait<Map> {
    /// Such as `sealed-room`.
    pub id: &'static str,
    /// What follows "maps" in a report, such as "with a sealed room".
    pub phrase: &'static str,
    /// Whether a case has it.
    pub holds: fn(&Map) -> bool,
}

/// A [`CaseTrait`] of any problem.
pub struct AnyTrait {
    pub id: &'static str,
    pub phrase: &'static str,
    holds: Box<dyn Fn(&AnyMap) -> bool + Send + Sync>,
}

impl AnyTrait {
    pub(crate) fn new(
        id: &'static str,
        phrase: &'static str,
        holds: impl Fn(&AnyMap) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { id, phrase, holds: Box::new(holds) }
    }

    pub(super) fn of<Map>((index, own): (usize, &CaseTrait<Map>)) -> Self {
        Self::new(own.id, own.phrase, move |map| map.has_trait(index))
    }

    pub fn holds(&self, map: &AnyMap) -> bool {
        (self.holds)(map)
    }
}

/// Those that every problem has.
pub(super) fn shared(contest: &Contest) -> Vec<AnyTrait> {
    let [_, most] = contest.sides;
    vec![
        AnyTrait::new("answer-zero", "whose answer is 0", |map| number(map) == Some(0)),
        AnyTrait::new("answer-large", "whose answer is 1000 or more", |map| {
            number(map) >= Some(1000)
        }),
        AnyTrait::new("largest-map", "of the largest size", move |map| {
            map.size().area() == (most as usize).pow(2)
        }),
        AnyTrait::new("largest-side", "with a side of the greatest length allowed", move |map| {
            map.size().width().max(map.size().height()) == most
        }),
        AnyTrait::new("taller-than-wide", "with more rows than columns", |map| {
            map.size().height() > map.size().width()
        }),
        AnyTrait::new("wider-than-tall", "with more columns than rows", |map| {
            map.size().height() < map.size().width()
        }),
        AnyTrait::new("not-square", "that are not square", |map| {
            map.size().height() != map.size().width()
        }),
    ]
}

/// The answer, if it is a number.
fn number(map: &AnyMap) -> Option<i64> {
    map.solve(&mut AnySolver::default()).ok()?.parse().ok()
}
