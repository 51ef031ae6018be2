//! The parser, the families and the judge, by the checks that all three problems share.

use graveyard::cli::Graveyard;
use gridcli::testkit;

#[test]
fn every_form_of_input_reads_alike() {
    testkit::forms_read_alike::<Graveyard>();
}

#[test]
fn no_bytes_panic_the_parser() {
    testkit::no_bytes_panic::<Graveyard>();
}

#[test]
fn every_family_passes_validation() {
    testkit::families_are_valid::<Graveyard>();
}

#[test]
fn a_right_program_is_accepted() {
    testkit::right_answers_are_accepted::<Graveyard>();
}

#[test]
fn known_mistakes_are_caught_shrunk_and_named() {
    testkit::mistakes_are_named::<Graveyard>(&[
        "walks-on-from-exit",
        "hole-mark-overwritten",
        "walks-off-hole",
        "unreachable-cycle",
        "impossible-before-never",
        "cycle-must-reach-exit",
    ]);
}

#[test]
fn other_mistakes_are_caught_but_not_named() {
    testkit::unlisted_mistakes_are_caught::<Graveyard>();
}
