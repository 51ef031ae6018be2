//! Runs the real binary on every input here, and compares all that it prints with a snapshot.

use gridcli::testkit::transcript;

fn snapshot(name: &str, pattern: &str, commands: &[&str]) {
    insta::with_settings!({ snapshot_path => ".", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::glob!(pattern, |input| {
            insta::assert_snapshot!(name, transcript(env!("CARGO_BIN_EXE_graveyard"), commands, input));
        });
    });
}

#[test]
fn solve_and_validate() {
    snapshot("solve", "**/*.in", &["", "validate"]);
}

#[test]
fn explain() {
    let commands = [
        "explain --distances",
        "explain --distances --format json",
        "explain --format svg",
        "explain --no-solution",
    ];
    snapshot("explain", "explain-*.in", &commands);
}
