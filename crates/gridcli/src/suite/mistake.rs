//! Known mistakes, as solvers that really make them.

use std::any::Any;
use std::fmt::Display;

use super::{AnyMap, Typo};
use crate::translation::Sentence;

type Apply = dyn Fn(&mut dyn Any, usize) + Send + Sync;

/// A known bug. It is a change to a problem's `Rules`, which are the switches of a textbook solution.
pub struct Mistake {
    /// Such as `never-waits`.
    pub id: &'static str,
    /// What is wrong, in a sentence.
    pub sentence: Sentence,
    /// How many ways of writing the bug give different answers, such as the 24 orders of neighbours.
    pub variants: usize,
    apply: Box<Apply>,
}

/// A mistake, and the index of one of its variants.
pub type Variant<'a> = (&'a Mistake, usize);

impl Mistake {
    pub fn new<Rules: Any>(
        id: &'static str,
        sentence: Sentence,
        variants: usize,
        apply: fn(&mut Rules, usize),
    ) -> Self {
        let apply = move |rules: &mut dyn Any, variant| {
            apply(rules.downcast_mut().expect("a binary has one problem"), variant);
        };
        Self { id, sentence, variants, apply: Box::new(apply) }
    }

    /// `rules`, changed by each of `mistakes`.
    pub fn apply_all<Rules: Any>(mut rules: Rules, mistakes: &[Variant<'_>]) -> Rules {
        mistakes.iter().for_each(|(mistake, variant)| (mistake.apply)(&mut rules, *variant));
        rules
    }

    /// Whether every variant gets `map` wrong, which has this `answer`.
    pub(super) fn always_errs(&self, map: &AnyMap, answer: &str) -> bool {
        !guesses(&[self], map).any(|guess| guess.allows(answer.as_bytes()))
    }
}

/// What a wrong solver prints for one case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Guess {
    /// Exactly this word.
    Exactly(String),
    /// The program's own value for infinity, perhaps plus or minus a distance.
    Infinity,
    /// Some number below 0.
    Negative,
    /// A number that depends on details, such as how many rounds it runs.
    SomeNumber,
    /// Nothing: it hangs or crashes.
    NoAnswer,
    /// Any word, since its behaviour is undefined.
    AnyAnswer,
}

/// A printed number this large may be the program's infinity. Small maps' answers are far less.
const LEAST_INFINITY: f64 = 99.0;

impl Guess {
    /// Exactly `answer`.
    pub fn exactly(answer: impl Display) -> Self {
        Self::Exactly(answer.to_string())
    }

    pub(crate) fn allows(&self, token: &[u8]) -> bool {
        let number = || str::from_utf8(token).ok()?.parse::<f64>().ok();
        match self {
            Self::Exactly(answer) => answer.as_bytes() == token,
            Self::Infinity => number().is_some_and(|number| number.abs() >= LEAST_INFINITY),
            Self::Negative => number().is_some_and(|number| number < 0.0),
            Self::SomeNumber => number().is_some(),
            Self::NoAnswer => false,
            Self::AnyAnswer => true,
        }
    }
}

/// What a solver with all of `mistakes` prints for `map`, in each combination of their variants.
pub fn guesses(mistakes: &[&Mistake], map: &AnyMap) -> impl Iterator<Item = Guess> {
    let combinations = mistakes.iter().map(|mistake| mistake.variants).product();
    (0..combinations).map(move |mut index: usize| {
        let mut chosen = Vec::new();
        for &mistake in mistakes {
            chosen.push((mistake, index % mistake.variants));
            index /= mistake.variants;
        }
        map.guess(&chosen, Typo::None)
    })
}

/// The `index`th of the 24 orders of four things.
pub fn orders<T: Copy>(mut items: [T; 4], mut index: usize) -> [T; 4] {
    for first in 0..3 {
        items.swap(first, first + index % (4 - first));
        index /= 4 - first;
    }
    items
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_guess_allows_only_its_own_kind_of_token() {
        let allowed =
            |guess: Guess| ["7", "1e9", "inf", "Never"].map(|token| guess.allows(token.as_bytes()));
        assert_eq!(allowed(Guess::exactly(7)), [true, false, false, false]);
        assert_eq!(allowed(Guess::Infinity), [false, true, true, false]);
        assert_eq!(allowed(Guess::SomeNumber), [true, true, true, false]);
        assert_eq!(allowed(Guess::NoAnswer), [false; 4]);
    }

    #[test]
    fn the_24_orders_differ() {
        assert!((0..24).map(|index| orders([0, 1, 2, 3], index)).all_unique());
    }
}
