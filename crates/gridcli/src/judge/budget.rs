//! How much running a step of the diagnosis may do.
//!
//! A run is charged what the textbook solution would take on its input, in the program's language.
//! That is worked out and not measured, so a report does not depend on the machine's load.

use std::time::Duration;

use super::runner::{End, Run, Runner};
use crate::suite::Test;

/// The charge for a run that had to be stopped.
const TIME_OUT: Duration = Duration::from_millis(1200);
/// A program that is far slower than its charges is stopped by its own CPU time.
const MAX_CPU: Duration = Duration::from_secs(30);

/// Roughly what a language takes.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// To start a program.
    pub start: Duration,
    /// For one step of a search, such as looking at a neighbour.
    pub step: Duration,
}

impl Pace {
    pub const NATIVE: Self =
        Self { start: Duration::from_millis(4), step: Duration::from_nanos(2) };
    pub const JVM: Self = Self { start: Duration::from_millis(80), step: Duration::from_nanos(5) };
    pub const SCRIPT: Self =
        Self { start: Duration::from_millis(20), step: Duration::from_nanos(200) };

    pub fn is_native(self) -> bool {
        self.start == Self::NATIVE.start
    }
}

/// What has been spent.
#[derive(Debug, Default)]
pub(super) struct Spending {
    charged: Duration,
    cpu: Duration,
}

impl Spending {
    pub fn charge(&mut self, runner: Runner<'_>, test: &Test, run: &Run) {
        let Pace { start, step } = runner.settings.pace;
        let steps =
            test.maps.iter().map(|map| (runner.problem.contest.plain_steps)(map.size().area()));
        self.charged += match run.end {
            End::TimedOut => TIME_OUT,
            _ => start + step.mul_f64(steps.sum::<usize>() as f64),
        };
        if run.end != End::TimedOut {
            self.cpu += run.time();
        }
    }

    pub fn exceeds(&self, budget: Duration) -> bool {
        self.charged > budget || self.cpu > MAX_CPU
    }
}
