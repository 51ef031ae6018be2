//! How much running a step of the diagnosis may do.
//!
//! A run is charged what the textbook solution would take on its input, in the program's language.
//! That is worked out and not measured, so a report does not depend on the machine's load.

use std::time::Duration;

use crate::judge::grade::Runner;
use crate::judge::run::{Pace, Run};
use crate::suite::Test;

/// The charge for a run that had to be stopped.
const TIME_OUT: Duration = Duration::from_millis(1200);
/// A program that is far slower than its charges is stopped by its own CPU time.
const MAX_CPU: Duration = Duration::from_secs(30);

/// What has been spent.
#[derive(Debug, Default)]
pub(super) struct Spending {
    charged: Duration,
    cpu: Duration,
}

impl Spending {
    pub fn charge(&mut self, runner: Runner<'_>, test: &Test, run: &Run) {
        let Pace { start, step } = runner.pace;
        let steps =
            test.maps.iter().map(|map| (runner.problem.contest.plain_steps)(map.size().area()));
        self.charged += match run.was_stopped() {
            true => TIME_OUT,
            false => start + step.mul_f64(steps.sum::<usize>() as f64),
        };
        if !run.was_stopped() {
            self.cpu += run.time();
        }
    }

    pub fn exceeds(&self, budget: Duration) -> bool {
        self.charged > budget || self.cpu > MAX_CPU
    }
}
