//! How the time of a slow program grows with the size of its maps.

use std::time::Duration;

use gridio::Size;

use crate::judge::grade::Runner;
use crate::judge::run::Result;
use crate::suite::{Family, Rng, Test};

/// The first maps have the contest's greatest side, halved this many times.
const HALVINGS: u32 = 4;
/// A shorter time is lost in the noise of starting a program.
const LEAST_TIME: Duration = Duration::from_millis(5);

/// The algorithm is blamed if its time grows this many times faster than the textbook solution's.
const STEEP: f64 = 2.0;

pub struct Growth {
    /// The sides of two square maps.
    pub sides: [u32; 2],
    /// The larger map's time divided by the smaller map's, not counting start-up.
    pub times: f64,
    /// The same for the textbook solution.
    pub usual_times: f64,
    /// Whether the run on the larger map was killed before it finished.
    pub is_cut_short: bool,
}

impl Growth {
    /// Whether the algorithm is to blame, and not a constant factor.
    pub fn is_steep(&self) -> bool {
        self.times > self.usual_times * if self.is_cut_short { 1.0 } else { STEEP }
    }
}

/// Doubles the maps' sides until a file of `cases` maps takes half the contest's time. Returns `None`
/// if no file takes that long, or if even the smallest does.
pub(super) fn measure(runner: Runner<'_>, family: &Family, cases: usize) -> Result<Option<Growth>> {
    let (problem, rng) = (runner.problem, &mut Rng::new(1));
    let steps = |side: u32| (problem.textbook_steps)(side.pow(2) as usize) as f64;
    let start_up = runner.run(&Test::new(problem, vec![problem.first_case.clone()])?)?.time;
    let mut before: Option<(u32, Duration)> = None;
    for halvings in (0..=HALVINGS).rev() {
        let side = (problem.shape.sides[1] >> halvings).max(2);
        let maps = (0..cases).map(|_| problem.make(family, rng, Size::new(side, side)?));
        let usual_times = before.map_or(1.0, |(smaller, _)| steps(side) / steps(smaller));
        // Wait just long enough to tell steep growth from the textbook solution's.
        let steep = before.map_or(Duration::ZERO, |(_, time)| time.mul_f64(STEEP * usual_times));
        let time = steep.clamp(runner.rule.contest_limit.time, 2 * runner.rule.contest_limit.time);
        let runner = Runner { rule: runner.rule.stopping_after(time), ..runner };
        let run = runner.run(&Test::new(problem, maps.collect::<Result<_, _>>()?)?)?;
        let taken = run.time.saturating_sub(start_up).max(LEAST_TIME);
        let is_cut_short = run.was_stopped();
        if is_cut_short || taken > runner.rule.contest_limit.time / 2 {
            let Some((smaller, earlier)) = before else { break };
            let (sides, times) = ([smaller, side], taken.div_duration_f64(earlier));
            return Ok(Some(Growth { sides, times, usual_times, is_cut_short }));
        }
        before = Some((side, taken));
    }
    Ok(None)
}
