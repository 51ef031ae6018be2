//! What the judge makes of this problem's mistakes, traits and submissions.

use graveyard::cli::app;

use crate::BINARY;

#[test]
fn a_right_program_is_accepted() {
    testkit::right_answers_are_accepted(&app());
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn known_mistakes_are_caught_shrunk_and_named() {
    testkit::mistakes_are_named(
        &app(),
        ["walks-on-from-exit", "unreachable-cycle"],
        &["time-overflows"],
    );
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn other_mistakes_are_caught_but_not_named() {
    testkit::unlisted_mistakes_are_caught(&app(), &["time-overflows"]);
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn a_trait_that_marks_out_the_failures_is_the_clue() {
    testkit::traits_are_found(
        &app(),
        &[
            "one-cell",
            "answer-negative",
            "never",
            "impossible",
            "cycle-out-of-reach",
            "better-beyond-exit",
            "hole-in-the-way",
            "hole-to-hole",
        ],
    );
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn slips_and_near_matches_get_a_pointer() {
    testkit::slips_are_pointed_at(&app());
    testkit::near_matches_are_no_names(&app(), "unreachable-cycle");
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn a_program_with_too_little_room_is_told_for_what() {
    testkit::lack_of_room_is_pointed_at(&app());
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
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
    testkit::submissions_are_judged(BINARY, &causes);
}
