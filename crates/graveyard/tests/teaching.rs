//! The textbook example, the step page and the package.

use graveyard::cli::app;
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
    let tables = &["Time"];
    Pages { large_families: ["shortcuts", "barely-never"], tables, timeline }.check(&app(), BINARY);
}

#[test]
#[ignore = "needs Chromium"]
fn no_label_is_covered() {
    let arguments = ["gen", "--family", "chain", "--size", "30x30", "--seed", "3"];
    Pages::has_clear_labels(
        BINARY,
        &testkit::run(&mut testkit::in_english(BINARY, &arguments), "").stdout,
    );
    Pages::has_clear_labels(BINARY, include_str!("../../../testdata/graveyard/crowded-labels.in"));
}

fn timeline(input: &str, report: &Value) -> Vec<Moment> {
    let map = graveyard::parse(input).unwrap().remove(0);
    let (mut moments, mut time) = (Vec::new(), 0);
    for part in ["route", "cycle"].map(|part| testkit::cells(&report[part])) {
        for (index, &cell) in part.iter().enumerate() {
            if index > 0 {
                time += map.hole_at(part[index - 1]).map_or(1, |hole| hole.time.into());
            }
            moments.push(Moment { cell, value: time, words: format!(": {time}, ") });
        }
    }
    moments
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

#[test]
#[ignore = "needs Python"]
fn the_zip_files_are_ready_to_import() {
    testkit::zips_are_ready_to_import(&app(), BINARY);
}

#[test]
fn the_statements_give_the_contests_limits() {
    testkit::statements_give_the_limits(
        &app(),
        &[
            "{MAX_CASES}개의|at most {MAX_CASES} cases",
            "*H* ≤ {MAX_SIDE})",
            "−{MAX_TIME} ≤ *T* ≤ {MAX_TIME})",
        ],
    );
}
