//! The textbook example, the step page and the package.

use prison::cli::app;
use serde_json::Value;
use testkit::{Moment, Pages};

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
fn every_step_of_a_page_is_true_in_a_browser() {
    let tables = &["Doors from A", "Doors from B", "Doors from outside"];
    Pages { large_families: ["longest", "sealed"], tables, timeline }.check(&app(), BINARY);
}

fn timeline(_: &str, report: &Value) -> Vec<Moment> {
    let doors = testkit::cells(&report["doors"]);
    let mut moments = Vec::new();
    for route in report["routes"].as_array().unwrap() {
        let mut passed = 0;
        for cell in testkit::cells(route) {
            passed += i64::from(doors.contains(&cell));
            let words = if passed > 0 { format!("with {passed} door") } else { format!("{cell}.") };
            moments.push(Moment { cell, value: passed, words });
        }
    }
    moments
}

#[test]
#[ignore = "slow: it writes whole packages"]
fn the_package_fails_every_known_mistake() {
    testkit::package_is_sound(&app(), BINARY, &[]);
}

#[test]
#[ignore = "needs Python"]
fn the_package_s_validator_agrees_with_ours() {
    testkit::validators_agree(&app(), BINARY);
}

#[test]
#[ignore = "needs Python"]
fn the_zip_files_are_ready_to_import() {
    testkit::zips_are_ready_to_import(&app(), BINARY);
}

#[test]
fn the_statements_give_the_contests_limits() {
    testkit::statements_give_the_limits(
        &app(),
        &["이상 {MAX_CASES} 이하|to {MAX_CASES}.", "({MIN_SIDE} ≤ *h*, *w* ≤ {MAX_SIDE})"],
    );
}
