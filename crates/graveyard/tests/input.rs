//! The parser, on input as people bring it.

use graveyard::Map;
use graveyard::cli::app;

use crate::BINARY;

#[test]
fn every_form_of_input_reads_alike() {
    testkit::forms_read_alike(&app());
}

#[test]
fn a_damaged_header_is_never_a_title() {
    testkit::damaged_headers_are_refused(&app());
}

#[test]
fn a_lone_number_is_the_width_unless_the_title_could_be_a_header() {
    let under = |title| graveyard::parse(format!("{title}\n1\n2 0\n0\n0 0\n"));
    let headings = ["Input", "## Sample Input", "Sample Input 1", "예제 입력 1 복사"];
    let names = ["Haunted Graveyard", "3860번: 할로윈 묘지", "test", "---", "BOJ 3860\nInput"];
    let numbered = ["BOJ 3860", "boj_3860", "[백준] 3860", "Case #1:", "Input 1", "예제 2"];
    for title in headings.into_iter().chain(names).chain(numbered) {
        assert_eq!(under(title).unwrap(), [Map::new(1, 2).unwrap()], "{title}");
    }
    let labelled = ["Input: 3", "Input: 10 3", "Sample Input Copy 10 3", "Input\nx0 3"];
    let named = ["Case 10 3", "Case l 3", "Case 1: 3", "Test: 3"];
    for title in labelled.into_iter().chain(named).chain(["ten 3", "l l", "IO I", "x 3\n---"]) {
        assert!(under(title).is_err(), "{title}");
    }
}

#[test]
fn numbers_in_any_of_the_titles_never_shift_the_data() {
    let titles = [
        "Size: 3 3\nGravestones:",
        "Grid width 3\nGrid height 3\nThe gravestones",
        "The graveyard is 3 by 3\n---\nInput",
        "Case 1\n가로 3, 세로 3\n묘비",
        "Length of a side: 3\nStones",
        "3 by 3\nSample Input",
    ];
    for title in titles {
        for data in ["1\n2 0\n0\n0 0", "2\n1 1\n2 0\n0", "0\n0", "0 0"] {
            assert!(graveyard::parse(format!("{title}\n{data}\n")).is_err(), "{title}\n{data}");
        }
        // These cannot be anything but a whole case.
        for header in ["4 2\n0", "4\n2\n0", "4\n2 0"] {
            let maps = graveyard::parse(format!("{title}\n{header}\n0\n0 0\n"));
            assert_eq!(maps.unwrap(), [Map::new(4, 2).unwrap()], "{title}");
        }
    }
}

#[test]
fn a_surplus_line_is_never_dropped() {
    testkit::surplus_lines_are_refused(&app(), "");
}

#[test]
fn the_readers_agree_on_every_fixture() {
    testkit::readers_agree_on_fixtures(&app());
}

#[test]
fn no_bytes_panic_the_parser() {
    testkit::no_bytes_panic(&app());
}

#[test]
fn a_case_is_answered_before_the_input_ends() {
    let mut dialogue = testkit::Dialogue::start(BINARY, &[]);
    assert_eq!(dialogue.say("3 3\n0\n0\n"), "4");
    assert_eq!(dialogue.say("2 2\n0\n0\n0 0\n"), "2");
    assert_eq!(dialogue.finish(), Some(0));
}

/// Holes of distinct times keep the most cells waiting.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: it tries many limits"]
fn refused_memory_is_an_error() {
    let mut rng = testkit::Rng::new(1);
    let mut map = graveyard::Map::new(600, 600).unwrap();
    for from in map.size().cells().skip(1).step_by(3) {
        let to = (rng.within(0..=599_u32), rng.within(0..=599_u32));
        let time = rng.within(0..=1_000_000_000);
        map.add_hole(graveyard::Hole::new(from, to, time)).unwrap();
    }
    testkit::refused_memory_is_an_error(BINARY, "", &map.to_string());
    testkit::refused_memory_is_an_error(BINARY, "gen --family latest --size 400x400", "");
}
