//! Limits on address space, which stand in for a machine that is short of memory.

use std::process::Command;

use super::{Outcome, run};

const MOST_KILOBYTES: u32 = 400_000;

/// Raises the limit until the command succeeds. Below that it must say why it fails, and exit
/// with 2.
pub fn refused_memory_is_an_error(binary: &str, arguments: &str, input: &str) {
    let script = format!("exec \"$0\" {arguments}");
    let expected = run(Command::new("sh").args(["-c", &script, binary]), input);
    let refusals = (least_limit(binary)..MOST_KILOBYTES)
        .step_by(500)
        .position(|limit| succeeds_within(limit, binary, &script, input, &expected));
    assert!(refusals.expect("no limit is enough") >= 3, "the input is too small to tell");
}

/// Solves `input`, which must be long enough for a thread to be started. That takes memory in several
/// steps, some of a few pages, and each is refused in turn.
pub fn a_refused_thread_is_no_crash(binary: &str, input: &str) {
    let script = "exec \"$0\"";
    let expected = run(&mut Command::new(binary), input);
    let least = least_limit(binary);
    // A thread's stack is 2 MiB.
    let successes = (least + 1400..least + 2800)
        .step_by(4)
        .filter(|&limit| succeeds_within(limit, binary, script, input, &expected));
    assert!(successes.count() > 0);
}

/// Below this the system cannot even load the program.
fn least_limit(binary: &str) -> u32 {
    let loads =
        |limit: &u32| run_within(*limit, binary, "exec \"$0\" --version", "").code == Some(0);
    (2000..MOST_KILOBYTES).step_by(500).find(loads).expect("the program never loads")
}

/// Panics unless the outcome is as `expected`, or a clean refusal.
fn succeeds_within(
    limit: u32,
    binary: &str,
    script: &str,
    input: &str,
    expected: &Outcome,
) -> bool {
    assert_eq!(expected.code, Some(0), "{}", expected.stderr);
    let outcome = run_within(limit, binary, script, input);
    let is_refusal = outcome.code == Some(2)
        && outcome.stderr.contains("memory")
        && expected.stdout.starts_with(&outcome.stdout);
    assert!(is_refusal || outcome == *expected, "{limit}: {:?} {}", outcome.code, outcome.stderr);
    !is_refusal
}

fn run_within(kilobytes: u32, binary: &str, script: &str, input: &str) -> Outcome {
    let script = format!("ulimit -v {kilobytes} && {script}");
    run(Command::new("sh").args(["-c", &script, binary]).env_remove("RUST_BACKTRACE"), input)
}
