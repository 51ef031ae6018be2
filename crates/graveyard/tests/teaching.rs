//! The textbook example, the step page and the package.

use graveyard::cli::app;

use crate::BINARY;

#[path = "../examples/textbook.rs"]
#[allow(dead_code, reason = "its `main` is not called")]
mod textbook;

#[test]
fn the_textbook_example_is_right() {
    testkit::textbook_is_right(&app(), textbook::answers);
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_steps_to_the_distances_in_a_browser() {
    testkit::pages_step_to_the_distances(&app(), BINARY, &["shortcuts", "barely-never"], &["Time"]);
}

#[test]
#[ignore = "slow: it writes whole packages"]
fn the_package_fails_every_known_mistake() {
    testkit::package_is_sound(&app(), BINARY, &["time-overflows"]);
}

#[test]
#[ignore = "needs Python"]
fn the_package_s_validator_agrees_with_ours() {
    testkit::validators_agree(&app(), BINARY);
}
