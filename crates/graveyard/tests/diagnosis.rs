//! What the judge makes of this problem's mistakes, traits and submissions.

use graveyard::Outcome;
use graveyard::cli::app;
use gridcli::judge::cause::Cause;
use gridcli::suite::Suite;

use crate::BINARY;

#[test]
fn a_right_program_is_accepted() {
    testkit::right_answers_are_accepted(&app());
}

#[test]
#[ignore = "needs g++"]
fn known_mistakes_are_caught_shrunk_and_named() {
    let walks_on = ("cell < exitCell", "cell < cells");
    let finite = ("numeric_limits<long long>::max()", "1e15");
    let relaxes_all = ("best[from] != UNREACHED && ", "");
    let falls_at_once = "best[0] = 0;
        for (size_t i = holes; i < edges.size(); i++)
            for (int j = 0; j < holes; j++)
                if (edges[i].to == edges[j].from) {
                    edges[i] = {edges[i].from, edges[j].to, 1 + edges[j].seconds};
                    break;
                }
        edges.erase(edges.begin(), edges.begin() + holes);";
    let finds_ways_out = "best[0] = 0;
        vector<char> leads(cells);
        leads[exitCell] = true;
        for (int i = 0; i < cells; i++) for (Edge e : edges) leads[e.from] |= leads[e.to];";
    let edits: &[testkit::Edit<'_>] = &[
        (&["walks-on-from-exit"], &[walks_on]),
        (
            &["hole-mark-overwritten"],
            &[(
                "hole[y * width + x] = true;",
                "hole[y * width + x] = true; hole[toY * width + toX] = false;",
            )],
        ),
        (&["walks-off-hole"], &[(" || hole[cell]", "")]),
        (&["falls-only-once"], &[("best[0] = 0;", falls_at_once)]),
        (&["ignores-holes"], &[("hole[y * width + x] = true;", "continue;")]),
        (
            &["ignores-zero-time-hole"],
            &[("hole[y * width + x]", "if (!seconds) continue; hole[y * width + x]")],
        ),
        (&["unreachable-cycle"], &[finite, relaxes_all]),
        (
            &["impossible-before-never"],
            &[("if (improved)", "if (improved && best[exitCell] != UNREACHED)")],
        ),
        (
            &["cycle-must-reach-exit"],
            &[("best[0] = 0;", finds_ways_out), ("if (best[from]", "if (leads[to] && best[from]")],
        ),
        (&["no-cycle-check"], &[("if (improved)", "if (false)")]),
        (&["negative-time-is-never"], &[("if (improved)", "if (improved || best[exitCell] < 0)")]),
        (&["hole-takes-a-step"], &[("toX, seconds}", "toX, seconds + 1}")]),
        (&["time-overflows"], &[("long long", "int")]),
        (&["walks-on-from-exit", "unreachable-cycle"], &[walks_on, finite, relaxes_all]),
    ];
    testkit::edits_are_named(&app(), BINARY, edits);
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn other_mistakes_are_caught_but_not_named() {
    testkit::unlisted_mistakes_are_caught(&app(), &["time-overflows"]);
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn a_trait_that_marks_out_the_failures_is_the_clue() {
    testkit::properties_are_found(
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
#[ignore = "slow: its failures are rare"]
fn minus_one_for_no_route_gets_its_hint() {
    let answer = |map| match graveyard::solve(&map).unwrap() {
        Outcome::Time(-1) => "Impossible\n".into(),
        outcome => format!("{outcome}\n"),
    };
    let program = |input: &str| graveyard::parse(input).unwrap().into_iter().map(answer).collect();
    let suite = Suite::new(app().problem(), 1).unwrap();
    let causes = testkit::judge_function(&suite, &program).unwrap().causes;
    let says_so = |cause: &Cause| matches!(cause, Cause::Direction(it) if it.hint.meaning.en.contains("such as -1"));
    assert!(causes.iter().any(says_so));
}

#[test]
#[ignore = "slow: it judges many wrong programs"]
fn typos_and_near_matches_get_a_pointer() {
    testkit::typos_are_pointed_at(&app());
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
