//! The parser, the families and the judge, by the checks that all three problems share.

use gridcli::testkit;
use prison::cli::Prison;

#[test]
fn every_form_of_input_reads_alike() {
    testkit::forms_read_alike::<Prison>();
}

#[test]
fn no_bytes_panic_the_parser() {
    testkit::no_bytes_panic::<Prison>();
}

#[test]
fn every_family_passes_validation() {
    testkit::families_are_valid::<Prison>();
}

#[test]
fn a_right_program_is_accepted() {
    testkit::right_answers_are_accepted::<Prison>();
}

#[test]
fn known_mistakes_are_caught_shrunk_and_named() {
    testkit::mistakes_are_named::<Prison>(["sealed-room", "first-visit-wins"], &[]);
}

#[test]
fn other_mistakes_are_caught_but_not_named() {
    testkit::unlisted_mistakes_are_caught::<Prison>(&[]);
}

#[test]
fn a_trait_that_marks_out_the_failures_is_the_clue() {
    testkit::traits_are_found::<Prison>(&[
        "sealed-room",
        "prisoner-on-border",
        "prisoner-in-last-column",
        "shared-doors",
        "separate-exits",
        "answer-zero",
        "largest-side",
    ]);
}

#[test]
fn real_programs_get_their_verdict_and_cause() {
    let causes = [
        (
            "SmallArray.java",
            "on largest-side; for (int x = 0; x <= w + 1; x++) board[y][x] = line.charAt(x);",
        ),
        ("deep_recursion.py", "on large-room; stack-overflow; flood(ny, nx, opened, doors_found)"),
        ("PlainQueue.java", "first-visit-wins; on long-way-round"),
        (
            "infinities_overflow.cpp",
            "sealed-room; on sealed-room; int sum = helper[cell] + one[cell] + other[cell];",
        ),
        ("keeps_prisoners.cpp", "carries-state"),
        ("sealed_room.cpp", "sealed-room; on sealed-room"),
        ("sum_of_escapes.py", "sum-of-escapes; on shared-doors"),
    ];
    testkit::submissions_are_judged(env!("CARGO_BIN_EXE_prison"), &causes);
}

#[test]
fn a_page_steps_to_the_distances_in_a_browser() {
    testkit::pages_step_to_the_distances::<Prison>(
        env!("CARGO_BIN_EXE_prison"),
        &["longest", "sealed"],
        &["Doors from A", "Doors from B", "Doors from outside"],
    );
}
