//! Counting failures, and telling a real difference from chance.

/// A [`Share::contrast`] this high arises by chance about once in a million tries.
pub const BEYOND_CHANCE: f64 = 24.0;
const NEARLY_ALL: f64 = 0.9;

/// A proportion: `count` out of `of` cases, such as the failures among the cases tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub count: usize,
    pub of: usize,
}

impl FromIterator<bool> for Share {
    fn from_iter<I: IntoIterator<Item = bool>>(cases: I) -> Self {
        let add = |Self { count, of }, hit| Self { count: count + usize::from(hit), of: of + 1 };
        cases.into_iter().fold(Self::default(), add)
    }
}

impl Share {
    pub(super) fn rate(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }

    pub(super) fn is_nearly_all(self) -> bool {
        self.rate() >= NEARLY_ALL
    }

    /// How much better two rates explain both shares than one. This is the statistic of the
    /// [G-test](https://en.wikipedia.org/wiki/G-test).
    pub(super) fn contrast(self, other: Self) -> f64 {
        let both = Self { count: self.count + other.count, of: self.of + other.of };
        2.0 * (self.log_likelihood() + other.log_likelihood() - both.log_likelihood())
    }

    /// The log-likelihood of `count` hits in `of` independent trials, at the observed rate.
    fn log_likelihood(self) -> f64 {
        let term = |count: usize| count as f64 * (count.max(1) as f64 / self.of.max(1) as f64).ln();
        term(self.count) + term(self.of - self.count)
    }
}
