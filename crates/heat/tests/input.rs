//! The parser, on input as people bring it.

use heat::cli::app;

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
fn a_surplus_line_is_never_dropped() {
    testkit::surplus_lines_are_refused(&app(), "SEH.#");
}

#[test]
fn the_readers_agree_on_every_fixture() {
    testkit::readers_agree_on_fixtures(&app());
}

#[test]
fn a_files_surplus_row_gets_no_answer_wherever_it_starts() {
    for blanks in (4070..4090).chain([8174, 32_750, 200_000]) {
        let input = format!("1 5\n10 40\nS.H.E\n{}.....\n", "\n".repeat(blanks));
        let outcome = testkit::run(&mut std::process::Command::new(BINARY), input);
        assert_eq!((outcome.code, &*outcome.stdout), (Some(2), ""), "{blanks}");
    }
}

#[test]
fn no_bytes_panic_the_parser() {
    testkit::no_bytes_panic(&app());
}

#[test]
fn the_map_is_answered_before_the_input_ends() {
    let mut dialogue = testkit::Dialogue::start(BINARY, &[]);
    assert_eq!(dialogue.say("1 3\n5 5\nS.E\n---"), "2");
    assert_eq!(dialogue.finish(), Some(0));
}

#[test]
fn the_library_yields_no_map_if_data_follows() {
    let first = heat::read("1 3\n5 5\nS.E\n2\n".as_bytes()).next().unwrap();
    assert_eq!(first.unwrap_err().kind(), heat::ErrorKind::TrailingData);
}

#[test]
fn a_huge_rate_is_shown_as_it_was_given() {
    let input = "1 3\n5000000000 99999999999999999999\nS.E\n";
    for arguments in [&["explain"][..], &["explain", "--no-solution"]] {
        let mut command = testkit::in_english(BINARY, arguments);
        let text = testkit::run(&mut command, input).stdout;
        assert!(text.contains("K=5000000000 ") && text.contains("C≥9223372036854775807"), "{text}");
    }
    let input = "1 2\n5000000000 1\nSE\n";
    assert_eq!(heat::parse(input).unwrap().to_string(), input);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: it tries many limits"]
fn refused_memory_is_an_error() {
    let mut generate = std::process::Command::new(BINARY);
    generate.args(["gen", "--family", "longest", "--size", "1200x1200"]);
    testkit::refused_memory_is_an_error(BINARY, "", &testkit::run(&mut generate, "").stdout);
    testkit::refused_memory_is_an_error(BINARY, "gen --family brink --size 1200x1200 --seed 2", "");
}
