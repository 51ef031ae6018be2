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
use crate::suite::{Generate, Test};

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
/// A fault that needs a large map would use up the budget for nothing, so shrinking also ends when
/// this many runs in a row have not helped.
const MAX_FRUITLESS_RUNS: usize = 400;

pub(super) struct Shrunk<P: Shrink> {
    pub test: Test<P>,
    pub ran_out: bool,
}

/// Every case that is tried `is_wanted`.
pub(super) fn shrink<P: Shrink>(
    examiner: Examiner<'_>,
    failure: &Failure<P>,
    is_wanted: &dyn Fn(&P::Map) -> bool,
) -> anyhow::Result<Shrunk<P>> {
    examiner.progress.begin(Stage::Shrinking, MAX_RUNS);
    let hasher = RandomState::new();
    let mut shrinker = Shrinker {
        examiner,
        is_wanted,
        verdict: failure.verdict,
        best: failure.test.clone(),
        tried: HashSet::from([hasher.hash_one(&failure.test.input)]),
        hasher,
        fruitless_runs: 0,
        deadline: Instant::now() + MAX_TIME,
    };
    shrinker.attempt(vec![failure.test.maps[failure.first_wrong_case()].clone()])?;
    shrinker.settle()?;
    Ok(Shrunk { ran_out: shrinker.has_run_out(), test: shrinker.best })
}

struct Shrinker<'a, P: Shrink> {
    examiner: Examiner<'a>,
    is_wanted: &'a dyn Fn(&P::Map) -> bool,
    verdict: Verdict,
    best: Test<P>,
    /// The hashes of the inputs that have been run.
    tried: HashSet<u64>,
    hasher: RandomState,
    fruitless_runs: usize,
    deadline: Instant,
}

impl<P: Shrink> Shrinker<'_, P> {
    fn has_run_out(&self) -> bool {
        self.tried.len() > MAX_RUNS || Instant::now() > self.deadline
    }

    fn is_spent(&self) -> bool {
        self.has_run_out() || self.fruitless_runs >= MAX_FRUITLESS_RUNS
    }

    fn settle(&mut self) -> anyhow::Result<()> {
        let mut before = String::new();
        while before != self.best.input && !self.is_spent() {
            before.clone_from(&self.best.input);
            self.drop_chunks(
                |maps| maps.len(),
                |maps, chunk| Some([&maps[..chunk.start], &maps[chunk.end..]].concat()),
            )?;
            for case in 0..self.best.maps.len() {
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
            let Some(simpler) =
                P::simplifications(&self.best.maps[case]).nth(index).filter(|_| !self.is_spent())
            else {
                return Ok(());
            };
            let has_helped = match simpler {
                Some(map) => self.attempt(with(&self.best.maps, map))?,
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
        let mut length = count(&self.best.maps).next_power_of_two();
        while length > 0 {
            let mut end = count(&self.best.maps);
            while end > 0 && !self.is_spent() {
                let start = end.saturating_sub(length);
                if let Some(maps) = without(&self.best.maps, start..end) {
                    self.attempt(maps)?;
                }
                end = start.min(count(&self.best.maps));
            }
            length /= 2;
        }
        Ok(())
    }

    /// Takes `maps` as the best so far, if they are legal, new, no longer and fail in the same way.
    fn attempt(&mut self, maps: Vec<P::Map>) -> anyhow::Result<bool> {
        let Some(test) = Test::new(maps).ok().filter(|test| !test.maps.is_empty()) else {
            return Ok(false);
        };
        if test.input.len() > self.best.input.len()
            || !test.maps.iter().all(self.is_wanted)
            || !self.tried.insert(self.hasher.hash_one(&test.input))
        {
            return Ok(false);
        }
        let fails_alike = self.examiner.run(&test)?.verdict(&test) == Some(self.verdict);
        self.fruitless_runs += 1;
        if fails_alike {
            self.best = test;
            self.fruitless_runs = 0;
        }
        Ok(fails_alike)
    }
}
