//! Checks that hold for every problem, written once and run by each solver's tests.

pub mod bench;
mod binary;
mod judging;
mod reading;

use proptest::test_runner::{Config, RngSeed};

pub use binary::{Outcome, run, transcript};
pub use judging::{
    families_are_valid, mistakes_are_named, right_answers_are_accepted,
    unlisted_mistakes_are_caught,
};
pub use reading::{forms_read_alike, no_bytes_panic};

/// Settings for a property test that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3860), failure_persistence: None, ..Config::default() }
}
