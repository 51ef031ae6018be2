//! Checks that hold for every problem, written once and run by each solver's tests.
//!
//! A check that needs a compiler or a browser fails if that is missing, so its test is `#[ignore]`d
//! and left to `just test-all`. This crate's own `tests/` try the command line and the judge.

#![allow(clippy::missing_errors_doc, reason = "only this workspace's tests use it")]

mod binary;
mod browser;
mod fixtures;
mod forms;
mod hosting;
mod judging;
#[cfg(target_os = "linux")]
mod memory;
mod reading;
mod sources;
mod stored;

pub use binary::{Dialogue, Outcome, in_english, run};
pub use browser::{Moment, Pages, cells};
pub use fixtures::{check_fixtures, textbook_is_right};
pub use gridcli::suite::Rng;
pub use hosting::{
    package_is_sound, statements_give_the_limits, validators_agree, zips_are_ready_to_import,
};
pub use judging::{
    every_corner_decides_a_largest_map, families_are_valid, families_keep_their_word,
    judge_function, lack_of_room_is_pointed_at, marks_do_not_depend_on_the_seed,
    near_matches_are_no_names, properties_are_found, quantities_are_reached,
    right_answers_are_accepted, subtasks_keep_their_word, typos_are_pointed_at,
    unlisted_mistakes_are_caught,
};
#[cfg(target_os = "linux")]
pub use memory::{a_refused_thread_is_no_crash, refused_memory_is_an_error};
pub use reading::{
    damaged_headers_are_refused, forms_read_alike, no_bytes_panic, read_safely, readers_agree,
    readers_agree_on_fixtures, surplus_lines_are_refused,
};
pub use sources::{Edit, edits_are_named, judge_source, submissions_are_judged};
pub use stored::damaged_copies;

/// A size of about so many `cells`: square, oblong or a strip, and lying either way.
pub fn random_size(rng: &mut Rng, cells: u32) -> gridio::Size {
    let side = cells.isqrt();
    let short = rng.pick(&[side, side, side / 3, 25, 5]);
    let mut sides = [short, cells / short];
    rng.shuffle(&mut sides);
    gridio::Size::new(sides[0], sides[1]).unwrap()
}

/// A generator for each case of a property test. They are the same on every run.
pub fn seeded(cases: u64) -> Vec<Rng> {
    (0..cases).map(Rng::new).collect()
}
