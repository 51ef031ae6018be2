//! What the judge makes of this problem's mistakes, traits and submissions.

use heat::cli::app;

use crate::BINARY;

#[test]
fn a_right_program_is_accepted() {
    testkit::right_answers_are_accepted(&app());
}

#[test]
#[ignore = "needs g++"]
fn known_mistakes_are_caught_shrunk_and_named() {
    let hot_start = (
        "[col][0] = true;\n                pending.push({row, col, 0",
        "[col][col] = true; pending.push({row, col, col",
    );
    let cool_goal = ("== 'H'", "== 'H' || town[row][col] == 'E'");
    let never_waits = ("{{0, 0}, ", "{{0, 1}, ");
    let edits: &[testkit::Edit<'_>] = &[
        (&["start-discomfort"], &[hot_start]),
        (&["start-discomfort"], &[hot_start, ("== '#')", "== '#' || town[row][col] == 'S')")]),
        (&["arrives-before-heating"], &[cool_goal]),
        (
            &["below-zero"],
            &[
                ("bool seen[100][100][LIMIT]", "#include <map>\nmap<int, bool> seen[100][100]"),
                ("max(0, ", "max(-heating * rows * cols, "),
            ],
        ),
        (&["never-waits"], &[never_waits]),
        (
            &["always-rests"],
            &[(
                "bool indoors",
                "if ((down || across) && now.discomfort && town[now.row][now.col] != '.') continue; bool indoors",
            )],
        ),
        (&["visits-once"], &[("[col][discomfort]", "[col][0]")]),
        (&["survives-100"], &[("LIMIT = 100", "LIMIT = 101")]),
        (&["fails-at-99"], &[("LIMIT = 100", "LIMIT = 99")]),
        (&["cools-at-once"], &[("now.discomfort - cooling", "0")]),
        (&["swaps-rates"], &[(">> cooling >> heating", ">> heating >> cooling")]),
        (&["arrives-before-heating", "never-waits"], &[cool_goal, never_waits]),
    ];
    testkit::edits_are_named(&app(), BINARY, edits);
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn other_mistakes_are_caught_but_not_named() {
    testkit::unlisted_mistakes_are_caught(&app(), &[]);
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn a_trait_that_marks_out_the_failures_is_the_clue() {
    testkit::properties_are_found(
        &app(),
        &[
            "must-wait",
            "must-revisit",
            "reaches-99",
            "too-hot",
            "start-past-first-column",
            "not-square",
        ],
    );
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn typos_and_near_matches_get_a_pointer() {
    testkit::typos_are_pointed_at(&app());
    testkit::near_matches_are_no_names(&app(), "start-discomfort");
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
        ("swaps_sides.py", "on not-square; if after < lowest[r][c]:"),
        ("Survives100.java", "survives-100; on stopped-at-100"),
        ("goal_indoors.cpp", "arrives-before-heating; on last-step-matters"),
        ("never_waits.py", "never-waits; on must-wait"),
        ("visits_once.cpp", "visits-once; on must-wait"),
    ];
    testkit::submissions_are_judged(BINARY, &causes);
}
