//! What a program's runs mean: its verdict and its mark.
//!
//! `rule` decides each test, and `grading` chooses which tests to run.

mod grading;
mod parallel;
mod progress;
mod record;
mod rule;
mod runner;

pub use grading::{Plan, grade};
pub use progress::Progress;
pub use record::{Failure, Grade, Peak, Tally};
pub use rule::{Rule, Verdict};
pub use runner::{BATCH_COST, Runner};
