//! Making a failing input smaller while it stays legal and fails in the same way.
//!
//! Cases, rows, columns and features are dropped in chunks that halve in length, and then the
//! problem's own simplifications are tried, over and over until nothing helps.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::{Duration, Instant};

use super::trial::{Examiner, Failure, Verdict};
use super::{Cut, Stage};
use crate::suite::selection::samples;
use crate::suite::{Dice, Generate, Sizes, Test, input_file};

/// A problem whose cases can be made smaller.
pub trait Shrink: Generate {
    /// The case without some rows or columns, if that makes a case.
    fn cut(map: &Self::Map, cut: &Cut) -> Option<Self::Map>;

    /// How many things, such as walls, could be taken off the map.
    fn feature_count(map: &Self::Map) -> usize;

    /// The case without those features.
    fn without_features(map: &Self::Map, features: Range<usize>) -> Option<Self::Map>;

    /// Other small steps towards a simpler case, such as lower numbers, with `None` for those that
    /// do not apply. They must not lead round in a circle.
    fn simplifications(map: &Self::Map) -> impl Iterator<Item = Option<Self::Map>>;
}

/// With [`MAX_TIME`], about as long as someone at a terminal will wait.
pub(crate) const MAX_RUNS: usize = 5000;
pub(crate) const MAX_TIME: Duration = Duration::from_secs(30);
/// An input of this many bytes can be taken in at a glance.
const TINY_BYTES: usize = 60;
/// Under this, starting a program on a busy machine could pass for an endless loop.
const LEAST_TIME_LIMIT: Duration = Duration::from_millis(250);
/// Runs on fresh tiny inputs, when shrinking gets stuck on something larger.
const FRESH_RUNS: usize = 400;

pub(super) struct Shrunk<P: Shrink> {
    pub failure: Failure<P>,
    pub ran_out: bool,
}

/// `usual` is the longest that a passing run took. With a `seed`, the result need not come from
/// the failing input.
pub(super) fn shrink<P: Shrink>(
    examiner: &Examiner<'_>,
    failure: Failure<P>,
    usual: Duration,
    seed: Option<u64>,
) -> anyhow::Result<Shrunk<P>> {
    let deadline = Instant::now() + MAX_TIME;
    examiner.progress.begin(Stage::Shrinking, MAX_RUNS);
    // Waiting out an endless loop at every step would use up the budget in a few runs. So a short
    // limit is tried first, and its result counts if it also fails the real one.
    let short_limit = (4 * usual).max(LEAST_TIME_LIMIT);
    if failure.verdict == Verdict::TimeLimit && 2 * short_limit < examiner.time_limit {
        let impatient = Examiner { time_limit: short_limit, ..*examiner };
        let start = Failure { test: failure.test.clone(), run: failure.run.clone(), ..failure };
        let Shrunk { failure: small, ran_out } =
            Shrinker::new(impatient, start, deadline - MAX_TIME / 2).finish(None)?;
        if let Some(failure) = examiner.examine(&small.test)?.failure
            && failure.verdict == Verdict::TimeLimit
        {
            return Ok(Shrunk { failure, ran_out });
        }
    }
    Shrinker::new(*examiner, failure, deadline).finish(seed)
}

struct Shrinker<'a, P: Shrink> {
    examiner: Examiner<'a>,
    best: Failure<P>,
    /// The hashes of the inputs that have been run.
    tried: HashSet<u64>,
    hasher: RandomState,
    deadline: Instant,
}

impl<'a, P: Shrink> Shrinker<'a, P> {
    fn new(examiner: Examiner<'a>, best: Failure<P>, deadline: Instant) -> Self {
        let hasher = RandomState::new();
        Self {
            examiner,
            tried: HashSet::from([hasher.hash_one(&best.test.input)]),
            best,
            hasher,
            deadline,
        }
    }

    fn finish(mut self, seed: Option<u64>) -> anyhow::Result<Shrunk<P>> {
        self.settle()?;
        let ran_out = self.is_spent();
        if let Some(seed) = seed
            && self.best.test.input.len() > TINY_BYTES
            && self.start_afresh(seed)?
        {
            self.settle()?;
        }
        Ok(Shrunk { failure: self.best, ran_out })
    }

    fn is_spent(&self) -> bool {
        self.tried.len() > MAX_RUNS || Instant::now() > self.deadline
    }

    fn settle(&mut self) -> anyhow::Result<()> {
        let culprit = self.best.test.maps[self.best.first_wrong_case()].clone();
        self.attempt(vec![culprit])?;
        let mut before = String::new();
        while before != self.best.test.input && !self.is_spent() {
            before.clone_from(&self.best.test.input);
            self.drop_chunks(
                |maps| maps.len(),
                |maps, chunk| Some([&maps[..chunk.start], &maps[chunk.end..]].concat()),
            )?;
            for case in 0..self.best.test.maps.len() {
                self.shrink_case(case)?;
            }
        }
        Ok(())
    }

    fn shrink_case(&mut self, case: usize) -> anyhow::Result<()> {
        let with = |maps: &[P::Map], map| [&maps[..case], &[map], &maps[case + 1..]].concat();
        let lines = |chunk: Range<usize>| chunk.start as u32..chunk.end as u32;
        let cut = |maps: &[P::Map], cut: Cut| {
            let (width, height) = cut.sides(P::size(&maps[case]));
            let [least_side, _] = P::CONTEST.sides;
            if width.min(height) < least_side {
                return None;
            }
            Some(with(maps, P::cut(&maps[case], &cut)?))
        };
        self.drop_chunks(
            |maps| P::size(&maps[case]).height() as usize,
            |maps, chunk| cut(maps, Cut { columns: 0..0, rows: lines(chunk) }),
        )?;
        self.drop_chunks(
            |maps| P::size(&maps[case]).width() as usize,
            |maps, chunk| cut(maps, Cut { columns: lines(chunk), rows: 0..0 }),
        )?;
        self.drop_chunks(
            |maps| P::feature_count(&maps[case]),
            |maps, chunk| Some(with(maps, P::without_features(&maps[case], chunk)?)),
        )?;
        // After a success the list is made anew, and the same place in it is tried again.
        let mut index = 0;
        loop {
            let Some(simpler) = P::simplifications(&self.best.test.maps[case])
                .nth(index)
                .filter(|_| !self.is_spent())
            else {
                return Ok(());
            };
            let has_helped = match simpler {
                Some(map) => self.attempt(with(&self.best.test.maps, map))?,
                None => false,
            };
            if !has_helped {
                index += 1;
            }
        }
    }

    /// Drops chunks of what `count` counts: everything, then halves, down to single ones.
    fn drop_chunks(
        &mut self,
        count: impl Fn(&[P::Map]) -> usize,
        without: impl Fn(&[P::Map], Range<usize>) -> Option<Vec<P::Map>>,
    ) -> anyhow::Result<()> {
        let mut length = count(&self.best.test.maps).next_power_of_two();
        while length > 0 {
            let mut end = count(&self.best.test.maps);
            while end > 0 && !self.is_spent() {
                let start = end.saturating_sub(length);
                if let Some(maps) = without(&self.best.test.maps, start..end) {
                    self.attempt(maps)?;
                }
                end = start.min(count(&self.best.test.maps));
            }
            length /= 2;
        }
        Ok(())
    }

    /// Looks among new tiny inputs for one that fails in the same way.
    fn start_afresh(&mut self, seed: u64) -> anyhow::Result<bool> {
        let mut dice = Dice::new(!seed);
        let is_tiny = |map: &P::Map| input_file::<P>(std::slice::from_ref(map)).len() <= TINY_BYTES;
        let mut tiny =
            samples::<P>(&mut dice, Sizes::UpTo(6)).filter_map(Result::ok).filter(is_tiny);
        // A file of many cases is worth several runs, but its cases are not worth one each.
        let runs = FRESH_RUNS / P::CONTEST.cases_per_file.min(10);
        for _ in 0..runs {
            if self.is_spent() {
                break;
            }
            let test = Test::<P>::new(tiny.by_ref().take(P::CONTEST.cases_per_file).collect())?;
            if let Some(failure) = self.examiner.examine(&test)?.failure
                && self.attempt(vec![failure.test.maps[failure.first_wrong_case()].clone()])?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes `maps` as the best so far, if they are legal, new, no longer and fail in the same way.
    fn attempt(&mut self, maps: Vec<P::Map>) -> anyhow::Result<bool> {
        let Some(test) = Test::new(maps).ok().filter(|test| !test.maps.is_empty()) else {
            return Ok(false);
        };
        if test.input.len() > self.best.test.input.len()
            || !self.tried.insert(self.hasher.hash_one(&test.input))
        {
            return Ok(false);
        }
        match self.examiner.examine(&test)?.failure {
            Some(failure) if failure.verdict == self.best.verdict => {
                self.best = failure;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
