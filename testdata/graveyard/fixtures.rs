//! Runs `graveyard` on each `NAME.in` in and below this folder, and compares all that it prints with
//! `NAME.snap`. This test lives here so that `cargo insta review` finds the snapshots.

#[test]
fn every_fixture_matches_its_snapshot() {
    testkit::check_fixtures(env!("CARGO_BIN_EXE_graveyard"), "graveyard");
}
