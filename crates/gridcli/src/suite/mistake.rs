//! Known mistakes, as solvers that really make them.

use std::fmt::Display;

use itertools::Itertools;

/// A wrong solver, under the id that the judge reports.
#[derive(Debug)]
pub struct Mistake<Map> {
    /// Such as `never-waits`.
    pub id: &'static str,
    /// What is wrong, in a sentence.
    pub sentence: &'static str,
    /// How many ways there are to write it, such as orders of neighbours, that can answer apart.
    pub variants: usize,
    /// What the variant with this index answers.
    pub solve: fn(&Map, usize) -> Guess,
}

/// What a wrong solver prints for one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    /// This.
    Exactly(String),
    /// Whatever stands for infinity in that program, give or take a distance.
    Infinity,
    /// A number that depends on details, such as how many rounds it runs.
    SomeNumber,
    /// Nothing: it hangs or crashes.
    Breakdown,
}

/// The least that a program is taken to use as infinity. Small maps' answers are far less.
const LEAST_INFINITY: f64 = 99.0;

impl Guess {
    /// Exactly `answer`.
    pub fn exactly(answer: impl Display) -> Self {
        Self::Exactly(answer.to_string())
    }

    fn allows(&self, token: &[u8]) -> bool {
        let number = || str::from_utf8(token).ok()?.parse::<f64>().ok();
        match self {
            Self::Exactly(answer) => answer.as_bytes() == token,
            Self::Infinity => number().is_some_and(|number| number.abs() >= LEAST_INFINITY),
            Self::SomeNumber => number().is_some(),
            Self::Breakdown => false,
        }
    }
}

impl<Map> Mistake<Map> {
    fn guesses(&self, map: &Map) -> impl Iterator<Item = Guess> {
        (0..self.variants).map(|variant| (self.solve)(map, variant))
    }

    /// Whether some variant prints `token` for `map`.
    pub(crate) fn allows(&self, map: &Map, token: &[u8]) -> bool {
        self.guesses(map).any(|guess| guess.allows(token))
    }

    /// Whether some variant may hang or crash on `map`.
    pub(crate) fn may_break_down(&self, map: &Map) -> bool {
        self.guesses(map).contains(&Guess::Breakdown)
    }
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
    use super::*;

    #[test]
    fn a_guess_allows_only_its_own_kind_of_token() {
        let allowed =
            |guess: Guess| ["7", "1e9", "inf", "Never"].map(|token| guess.allows(token.as_bytes()));
        assert_eq!(allowed(Guess::exactly(7)), [true, false, false, false]);
        assert_eq!(allowed(Guess::Infinity), [false, true, true, false]);
        assert_eq!(allowed(Guess::SomeNumber), [true, true, true, false]);
        assert_eq!(allowed(Guess::Breakdown), [false; 4]);
    }

    #[test]
    fn the_24_orders_differ() {
        assert!((0..24).map(|index| orders([0, 1, 2, 3], index)).all_unique());
    }
}
