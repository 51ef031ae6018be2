//! The parser, the families and the judge, by the checks that all three problems share.

use gridcli::testkit;
use heat::cli::Heat;

#[test]
fn every_form_of_input_reads_alike() {
    testkit::forms_read_alike::<Heat>();
}

#[test]
fn no_bytes_panic_the_parser() {
    testkit::no_bytes_panic::<Heat>();
}

#[test]
fn every_family_passes_validation() {
    testkit::families_are_valid::<Heat>();
}

#[test]
fn a_right_program_is_accepted() {
    testkit::right_answers_are_accepted::<Heat>();
}

#[test]
fn known_mistakes_are_caught_shrunk_and_named() {
    testkit::mistakes_are_named::<Heat>(["arrives-before-heating", "never-waits"], &[]);
}

#[test]
fn other_mistakes_are_caught_but_not_named() {
    testkit::unlisted_mistakes_are_caught::<Heat>(&[]);
}

#[test]
fn a_trait_that_marks_out_the_failures_is_the_clue() {
    testkit::traits_are_found::<Heat>(&[
        "must-wait",
        "must-revisit",
        "reaches-99",
        "too-hot",
        "start-past-first-column",
        "not-square",
    ]);
}

#[test]
fn real_programs_get_their_verdict_and_cause() {
    let causes = [
        ("swaps_sides.py", "on not-square; if 0 <= r < M and 0 <= c < N and board[r][c] != \"#\":"),
        ("Survives100.java", "survives-100; on stopped-at-100"),
        ("goal_indoors.cpp", "arrives-before-heating; on last-step-matters"),
        ("never_waits.py", "never-waits; on must-wait"),
        ("visits_once.cpp", "visits-once; on slowed-by-heat"),
    ];
    testkit::submissions_are_judged(env!("CARGO_BIN_EXE_heat"), &causes);
}

#[test]
fn a_page_steps_to_the_distances_in_a_browser() {
    testkit::pages_step_to_the_distances::<Heat>(
        env!("CARGO_BIN_EXE_heat"),
        &["longest", "every-state"],
        &["First second"],
    );
}
