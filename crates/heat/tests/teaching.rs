//! The textbook example, the step page and the package.

use heat::cli::app;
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
    let tables = &["First second"];
    Pages { large_families: ["longest", "every-state"], tables, timeline }.check(&app(), BINARY);
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_ends_on_the_route_s_own_values() {
    // The search stops before the last cell.
    let parts =
        ["Discomfort on the route: 99.", "First second: not reached before the search ended."];
    Pages::ends_with(BINARY, "2 6\n50 33\nS..E.H\n######\n", &parts);
}

fn timeline(_: &str, report: &Value) -> Vec<Moment> {
    let route = testkit::cells(&report["route"]);
    let mut moments = Vec::new();
    for (second, &cell) in route.iter().enumerate() {
        let value = report["discomfort"][second].as_i64().unwrap();
        let wait = route[..second].iter().rev().take_while(|&&before| before == cell).count();
        if wait == 0 {
            moments.push(Moment { cell, value, words: format!("second {second}: on") });
        } else if route[second + 1] != cell {
            let words = format!("second {second}: after a wait of {wait} s");
            moments.push(Moment { cell, value, words });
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
        &["({MIN_SIDE} ≤ *N*, *M* ≤ {MAX_SIDE})", "({MIN_RATE} ≤ *K*, *C* ≤ {MAX_RATE})"],
    );
}
