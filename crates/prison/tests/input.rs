//! The parser, on input as people bring it.

use prison::cli::app;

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
    testkit::surplus_lines_are_refused(&app(), ".*#$");
}

#[test]
fn the_readers_agree_on_every_fixture() {
    testkit::readers_agree_on_fixtures(&app());
}

#[test]
fn no_bytes_panic_the_parser() {
    testkit::no_bytes_panic(&app());
}

/// There are several maps, so that threads are wanted too.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: it tries many limits"]
fn refused_memory_is_an_error() {
    let generate = "gen --family rooms --size 1200x1200 --cases 3";
    let input =
        testkit::run(std::process::Command::new(crate::BINARY).args(generate.split(' ')), "")
            .stdout;
    testkit::refused_memory_is_an_error(crate::BINARY, "", &input);
}
