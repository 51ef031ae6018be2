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
    testkit::mistakes_are_named::<Graveyard>(
        ["walks-on-from-exit", "unreachable-cycle"],
        &["time-overflows"],
    );
}

#[test]
fn other_mistakes_are_caught_but_not_named() {
    testkit::unlisted_mistakes_are_caught::<Graveyard>(&["time-overflows"]);
}

#[test]
fn a_trait_that_marks_out_the_failures_is_the_clue() {
    testkit::traits_are_found::<Graveyard>(&[
        "one-cell",
        "answer-negative",
        "never",
        "impossible",
        "cycle-out-of-reach",
        "better-beyond-exit",
        "hole-in-the-way",
        "hole-to-hole",
    ]);
}

#[test]
fn real_programs_get_their_verdict_and_cause() {
    let causes = [
        ("follows_holes.cpp", "on hole-loop"),
        ("WalksOffHole.java", "walks-off-hole; on hole-in-the-way"),
        ("impossible_first.cpp", "impossible-before-never; on never-and-cut-off"),
        (
            "time_overflows.cpp",
            "time-overflows; on steep-cycle; if (dist[e.from] == INF || dist[e.from] + e.cost >= dist[e.to]) continue;",
        ),
        ("two_mistakes.py", "walks-on-from-exit; unreachable-cycle; on better-beyond-exit"),
    ];
    testkit::submissions_are_judged(env!("CARGO_BIN_EXE_graveyard"), &causes);
}

#[test]
fn a_page_steps_to_the_distances_in_a_browser() {
    testkit::pages_step_to_the_distances::<Graveyard>(
        env!("CARGO_BIN_EXE_graveyard"),
        &["shortcuts", "barely-never"],
        &["Time"],
    );
}
