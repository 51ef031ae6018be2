//! Making a failing input smaller while it stays legal and fails in the same way.
//!
//! Cases, rows, columns and features are dropped in chunks that halve in length, and then the
//! problem's own simplifications are tried, over and over until nothing helps. This is a form of
//! delta debugging (Zeller and Hildebrandt, "Simplifying and Isolating Failure-Inducing Input", 2002).

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::Duration;

use super::budget::Spending;
use crate::judge::Stage;
use crate::judge::grade::{Failure, Runner, Verdict};
use crate::suite::{AnyMap, Cut, Test};

/// About as long as someone at a terminal will wait.
const BUDGET: Duration = Duration::from_secs(24);
/// A fault that needs a large map would use up the budget for nothing, so shrinking also ends when
/// this many runs in a row have not helped.
const MAX_FRUITLESS_RUNS: usize = 400;

pub(super) struct Shrunk {
    pub test: Test,
    pub ran_out: bool,
}

/// Only cases that pass `is_wanted` are tried.
pub(super) fn shrink(
    runner: Runner<'_>,
    failure: &Failure,
    is_wanted: &dyn Fn(&AnyMap) -> bool,
) -> anyhow::Result<Shrunk> {
    runner.progress.begin(Stage::Shrinking, BUDGET.div_duration_f64(runner.pace.start) as usize);
    let hasher = RandomState::new();
    let mut shrinker = Shrinker {
        runner,
        is_wanted,
        verdict: failure.verdict,
        best: failure.test.clone(),
        tried: HashSet::from([hasher.hash_one(&failure.test.input)]),
        hasher,
        fruitless_runs: 0,
        spending: Spending::default(),
    };
    shrinker.attempt(vec![failure.test.maps[failure.first_wrong_case()].clone()])?;
    shrinker.settle()?;
    Ok(Shrunk { ran_out: shrinker.has_run_out(), test: shrinker.best })
}

struct Shrinker<'a> {
    runner: Runner<'a>,
    is_wanted: &'a dyn Fn(&AnyMap) -> bool,
    verdict: Verdict,
    best: Test,
    /// The hashes of the inputs that have been run.
    tried: HashSet<u64>,
    hasher: RandomState,
    fruitless_runs: usize,
    spending: Spending,
}

impl Shrinker<'_> {
    fn has_run_out(&self) -> bool {
        self.spending.exceeds(BUDGET)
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
        let with = |maps: &[AnyMap], map| [&maps[..case], &[map], &maps[case + 1..]].concat();
        let lines = |chunk: Range<usize>| chunk.start as u32..chunk.end as u32;
        let [least_side, _] = self.runner.problem.contest.sides;
        let cut = |maps: &[AnyMap], cut: Cut| {
            let (width, height) = cut.sides(maps[case].size());
            if width.min(height) < least_side {
                return None;
            }
            Some(with(maps, maps[case].cut(&cut)?))
        };
        self.drop_chunks(
            |maps| maps[case].size().height() as usize,
            |maps, chunk| cut(maps, Cut { columns: 0..0, rows: lines(chunk) }),
        )?;
        self.drop_chunks(
            |maps| maps[case].size().width() as usize,
            |maps, chunk| cut(maps, Cut { columns: lines(chunk), rows: 0..0 }),
        )?;
        self.drop_chunks(
            |maps| maps[case].feature_count(),
            |maps, chunk| Some(with(maps, maps[case].without_features(chunk)?)),
        )?;
        // After a success the list is made anew, and the same place in it is tried again.
        let mut index = 0;
        loop {
            let Some(simpler) =
                self.best.maps[case].simplifications().nth(index).filter(|_| !self.is_spent())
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
        count: impl Fn(&[AnyMap]) -> usize,
        without: impl Fn(&[AnyMap], Range<usize>) -> Option<Vec<AnyMap>>,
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
    fn attempt(&mut self, maps: Vec<AnyMap>) -> anyhow::Result<bool> {
        let Some(test) =
            Test::new(self.runner.problem, maps).ok().filter(|test| !test.maps.is_empty())
        else {
            return Ok(false);
        };
        if test.input.len() > self.best.input.len()
            || !test.maps.iter().all(self.is_wanted)
            || !self.tried.insert(self.hasher.hash_one(&test.input))
        {
            return Ok(false);
        }
        let run = self.runner.run(&test)?;
        self.spending.charge(self.runner, &test, &run);
        let fails_alike = self.runner.verdict(&test, &run) == Some(self.verdict);
        self.fruitless_runs += 1;
        if fails_alike {
            self.best = test;
            self.fruitless_runs = 0;
        }
        Ok(fails_alike)
    }
}
