//! What the judge makes of this problem's mistakes, traits and submissions.

use prison::cli::app;

use crate::BINARY;

#[test]
fn a_right_program_is_accepted() {
    testkit::right_answers_are_accepted(&app());
}

#[test]
#[ignore = "needs g++"]
fn known_mistakes_are_caught_shrunk_and_named() {
    let minus_one = ("UNREACHED = 1000000", "UNREACHED = -1");
    let still_least = ("fewest = UNREACHED", "fewest = 1000000");
    let skips_walls = ("int total", "if (plan[cell] == '*') continue; int total");
    let plain_queue = ("push_front", "push_back");
    // The solution steps from one side of its ring of floor to the other, which changes a queue's order.
    let no_wrap =
        ("bool isDoor", "if (abs(next % width - cell % width) > 1) continue; bool isDoor");
    let edits: &[testkit::Edit<'_>] = &[
        (
            &["sum-of-escapes"],
            &[("<< fewest", "<< outside[plan.find('$')] + outside[plan.rfind('$')]")],
        ),
        (
            &["max-of-escapes"],
            &[("<< fewest", "<< max(outside[plan.find('$')], outside[plan.rfind('$')])")],
        ),
        (&["meets-only-on-doors"], &[("fewest = min(", "if (plan[cell] == '#') fewest = min(")]),
        (
            &["stays-inside"],
            &[(
                "bool isDoor",
                "if (start && (next < width || (next + 1) % width < 2 || next + width >= (int)plan.size())) continue; bool isDoor",
            )],
        ),
        (&["sealed-room"], &[minus_one, still_least, skips_walls]),
        (&["meets-in-walls"], &[minus_one, still_least]),
        (
            &["skips-last-column"],
            &[
                ("+ first[cell]", "+ first[cell] * (plan.find('$') % width != cols)"),
                ("+ second[cell]", "+ second[cell] * (plan.rfind('$') % width != cols)"),
            ],
        ),
        (&["first-visit-wins"], &[plain_queue, no_wrap]),
        (&["overcounts-meeting-door"], &[("total -= 2", "total -= 1")]),
        (
            &["sealed-room", "first-visit-wins"],
            &[minus_one, still_least, skips_walls, plain_queue, no_wrap],
        ),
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
            "sealed-room",
            "prisoner-on-border",
            "prisoner-in-last-column",
            "shared-doors",
            "separate-exits",
            "answer-zero",
            "largest-side",
        ],
    );
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn typos_and_near_matches_get_a_pointer() {
    testkit::typos_are_pointed_at(&app());
    testkit::near_matches_are_no_names(&app(), "sum-of-escapes");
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
    testkit::submissions_are_judged(BINARY, &causes);
}
