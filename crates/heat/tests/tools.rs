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
    testkit::mistakes_are_named::<Heat>(&[
        "start-discomfort",
        "arrives-before-heating",
        "below-zero",
        "never-waits",
        "visits-once",
    ]);
}

#[test]
fn other_mistakes_are_caught_but_not_named() {
    testkit::unlisted_mistakes_are_caught::<Heat>();
}
