//! What a program's runs mean: its verdict and its mark.
//!
//! `rule` decides each test, and `grading` chooses which tests to run.

mod grading;
mod parallel;
mod record;
mod rule;
mod runner;

pub use grading::{Plan, grade};
pub use record::{Failure, Grade, Tally};
pub use rule::{Rule, Verdict};
pub use runner::{Progress, Runner};
