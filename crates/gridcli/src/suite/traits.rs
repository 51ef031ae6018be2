//! Facts about a case that a learner can see or check.

use super::Generate;

/// A fact about a case, which may mark out those that a program fails.
#[derive(Debug)]
pub struct CaseTrait<Map> {
    /// Such as `sealed-room`.
    pub id: &'static str,
    /// What follows "maps", such as "with a sealed room".
    pub phrase: &'static str,
    /// Whether a case has it.
    pub holds: fn(&Map) -> bool,
}

impl<Map> Clone for CaseTrait<Map> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Map> Copy for CaseTrait<Map> {}

/// The problem's own, and then those that every problem has.
pub(crate) fn all<P: Generate>() -> Vec<CaseTrait<P::Map>> {
    let shared = [
        CaseTrait {
            id: "answer-zero",
            phrase: "whose answer is 0",
            holds: |map| number::<P>(map) == Some(0),
        },
        CaseTrait {
            id: "answer-large",
            phrase: "whose answer is 1000 or more",
            holds: |map| number::<P>(map) >= Some(1000),
        },
        CaseTrait {
            id: "largest-map",
            phrase: "of the largest size",
            holds: |map| P::size(map).area() == (P::CONTEST.sides[1] as usize).pow(2),
        },
        CaseTrait {
            id: "largest-side",
            phrase: "with a side of the greatest length allowed",
            holds: |map| P::size(map).width().max(P::size(map).height()) == P::CONTEST.sides[1],
        },
        CaseTrait {
            id: "taller-than-wide",
            phrase: "with more rows than columns",
            holds: |map| P::size(map).height() > P::size(map).width(),
        },
        CaseTrait {
            id: "wider-than-tall",
            phrase: "with more columns than rows",
            holds: |map| P::size(map).height() < P::size(map).width(),
        },
        CaseTrait {
            id: "not-square",
            phrase: "that are not square",
            holds: |map| P::size(map).height() != P::size(map).width(),
        },
    ];
    [P::TRAITS, &shared].concat()
}

fn number<P: Generate>(map: &P::Map) -> Option<i64> {
    P::solve(&mut P::Solver::default(), map).ok()?.to_string().parse().ok()
}
