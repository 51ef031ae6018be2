//! Making a failing input smaller while it stays legal and fails in the same way.
//!
//! Cases, rows, columns and features are dropped in runs that halve in length, and then the
//! problem's own simplifications are tried, over and over until nothing helps.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::{Duration, Instant};

use super::Cut;
use super::suite::samples;
use super::trial::{Examiner, Failure, Test, Verdict};
use crate::Problem;
use crate::generate::{self, Dice, Sizes};

pub(super) const MAX_RUNS: usize = 5000;
pub(super) const MAX_TIME: Duration = Duration::from_secs(30);
/// An input of this many bytes can be taken in at a glance.
const TINY_BYTES: usize = 60;
/// Runs on fresh tiny inputs, when shrinking gets stuck on something larger.
const FRESH_RUNS: usize = 400;

pub(super) struct Shrunk<P: Problem> {
    pub failure: Failure<P>,
    pub ran_out: bool,
}

/// `usual` is the longest that a passing run took. With a `seed`, the result need not come from
/// the failing input.
pub(super) fn shrink<P: Problem>(
    examiner: &Examiner<'_>,
    failure: Failure<P>,
    usual: Duration,
    seed: Option<u64>,
) -> anyhow::Result<Shrunk<P>> {
    let deadline = Instant::now() + MAX_TIME;
    examiner.progress.begin("shrinking", MAX_RUNS);
    // Waiting out an endless loop at every step would use up the budget in a few runs. So a short
    // limit is tried first, and its result counts if it also fails the real one.
    let short_limit = (4 * usual).max(Duration::from_millis(250));
    if failure.verdict == Verdict::TimeLimit && 2 * short_limit < examiner.time_limit {
        let hasty = Examiner { time_limit: short_limit, ..*examiner };
        let start = Failure { test: failure.test.clone(), run: failure.run.clone(), ..failure };
        let Shrunk { failure: small, ran_out } =
            Shrinker::new(hasty, start, deadline - MAX_TIME / 2).finish(None)?;
        if let (_, Some(failure @ Failure { verdict: Verdict::TimeLimit, .. })) =
            examiner.examine(&small.test)?
        {
            return Ok(Shrunk { failure, ran_out });
        }
    }
    Shrinker::new(*examiner, failure, deadline).finish(seed)
}

struct Shrinker<'a, P: Problem> {
    examiner: Examiner<'a>,
    best: Failure<P>,
    /// The hashes of the inputs that have been run.
    tried: HashSet<u64>,
    hasher: RandomState,
    deadline: Instant,
}

impl<'a, P: Problem> Shrinker<'a, P> {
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
            self.drop_runs(
                |maps| maps.len(),
                |maps, run| Some([&maps[..run.start], &maps[run.end..]].concat()),
            )?;
            for case in 0..self.best.test.maps.len() {
                self.shrink_case(case)?;
            }
        }
        Ok(())
    }

    fn shrink_case(&mut self, case: usize) -> anyhow::Result<()> {
        let with = |maps: &[P::Map], map| [&maps[..case], &[map], &maps[case + 1..]].concat();
        let lines = |run: Range<usize>| run.start as u32..run.end as u32;
        let cut = |maps: &[P::Map], cut: Cut| {
            let (width, height) = cut.sides(P::size(&maps[case]));
            (width.min(height) >= P::CONTEST.sides[0])
                .then(|| Some(with(maps, P::cut(&maps[case], &cut)?)))?
        };
        self.drop_runs(
            |maps| P::size(&maps[case]).height() as usize,
            |maps, run| cut(maps, Cut { columns: 0..0, rows: lines(run) }),
        )?;
        self.drop_runs(
            |maps| P::size(&maps[case]).width() as usize,
            |maps, run| cut(maps, Cut { columns: lines(run), rows: 0..0 }),
        )?;
        self.drop_runs(
            |maps| P::feature_count(&maps[case]),
            |maps, run| Some(with(maps, P::without_features(&maps[case], run)?)),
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
            let candidate = simpler.map(|map| with(&self.best.test.maps, map));
            index += usize::from(!candidate.map_or(Ok(false), |maps| self.attempt(maps))?);
        }
    }

    /// Drops runs of the things that `count` counts: all of them, then halves, down to single ones.
    fn drop_runs(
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
        let is_tiny =
            |map: &P::Map| generate::file::<P>(std::slice::from_ref(map)).len() <= TINY_BYTES;
        let mut tiny =
            samples::<P>(&mut dice, Sizes::UpTo(6)).filter_map(Result::ok).filter(is_tiny);
        let runs = FRESH_RUNS / P::CONTEST.cases_per_file.min(10);
        for _ in 0..runs {
            if self.is_spent() {
                break;
            }
            let test = Test::<P>::new(tiny.by_ref().take(P::CONTEST.cases_per_file).collect())?;
            if let (_, Some(failure)) = self.examiner.examine(&test)?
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
        let failure =
            self.examiner.examine(&test)?.1.filter(|failure| failure.verdict == self.best.verdict);
        Ok(failure.map(|failure| self.best = failure).is_some())
    }
}
