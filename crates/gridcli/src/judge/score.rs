//! Partial credit: the share of some files that a program passes.

use super::runner::{End, Run, Runner};
use super::testing::Peak;
use super::{Stage, parallel};
use crate::suite::Test;

/// After so many time-outs, further files get only the contest's time, or count as failed if no file
/// has passed. Otherwise a program that hangs would take minutes.
const PATIENCE: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub passed: usize,
    pub files: usize,
}

impl Tally {
    /// For a program that is not accepted, so it is under 100.
    pub fn score(self) -> usize {
        (100 * self.passed / self.files.max(1)).min(99)
    }
}

pub(super) fn tally(mut runner: Runner<'_>, files: &[Test]) -> anyhow::Result<Tally> {
    runner.progress.begin(Stage::Scoring, files.len());
    let settings = runner.settings;
    let (mut rest, mut passed, mut time_outs) = (files, 0, 0);
    while !rest.is_empty() && (time_outs < PATIENCE || passed > 0) {
        let ends_round = |run: &Run| run.end == End::TimedOut && time_outs < PATIENCE;
        let runs = parallel::map_until(settings.jobs, rest, |file| runner.run(file), ends_round)?;
        for (file, run) in rest.iter().zip(&runs) {
            let is_breach = settings.is_strict && Peak::of(run).breach(settings.limits).is_some();
            passed += usize::from(run.verdict(file).is_none() && !is_breach);
            time_outs += usize::from(run.end == End::TimedOut);
        }
        rest = &rest[runs.len()..];
        if time_outs >= PATIENCE {
            let limit = settings.limits.time.min(settings.time_limit);
            let is_asleep = runs.last().is_some_and(Run::is_asleep);
            runner = if is_asleep {
                runner.with_time_limit(limit)
            } else {
                runner.with_cpu_limit(limit)
            };
        }
    }
    Ok(Tally { passed, files: files.len() })
}
