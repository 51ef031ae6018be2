//! The judge on real processes.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use testkit::{Outcome, in_english, run};

use crate::{PRISON, TWO_DOORS};

/// Judges `programs/faulty.rs`, which misbehaves as `mode` says.
fn command(options: &[&str], mode: &str) -> Command {
    let mut command = in_english(PRISON, &[&["judge"], options].concat());
    command.arg("--").arg(env!("CARGO_BIN_EXE_test-faulty")).args([mode, PRISON]);
    command
}

fn report(options: &[&str], mode: &str) -> (Value, Outcome) {
    let outcome = run(&mut command(&[options, &["--format", "json"]].concat(), mode), TWO_DOORS);
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(outcome.code, Some(i32::from(report["verdict"] != "accepted")));
    (report, outcome)
}

fn fields<const N: usize>(report: &Value, names: [&str; N]) -> Value {
    names.iter().map(|&name| report[name].clone()).collect()
}

#[test]
fn blanks_and_standard_error_are_not_judged() {
    let (loose, _) = report(&["--seed", "9"], "loose");
    assert_eq!(
        fields(&loose, ["verdict", "seed", "limits", "remarks", "line"]),
        json!(["accepted", 9, { "seconds": 5, "memory_mb": 640 }, [], null])
    );
    assert!(loose["cases"].as_u64().unwrap() > 1000);
    let noisy = run(&mut command(&["--input", "-"], "noisy"), TWO_DOORS);
    assert!(
        noisy.stdout.starts_with("accepted: 1 case") && noisy.stdout.contains("allows any: 5 s"),
        "{noisy:?}"
    );
}

#[test]
#[ignore = "slow: it runs programs hundreds of times"]
fn a_wrong_answer_is_shrunk_explained_and_repeatable() {
    let (first, _) = report(&[], "caps-at-1");
    let repeatable = ["input", "cases", "clues"];
    assert_eq!(
        fields(&first, repeatable),
        fields(&report(&["--jobs", "1"], "caps-at-1").0, repeatable)
    );
    assert_eq!(
        (&first["verdict"], &first["expected"], &first["got"]),
        (&json!("wrong-answer"), &json!("2\n"), &json!("1\n"))
    );
    assert_eq!(first["mistake"], Value::Null);
    let input = first["input"].as_str().unwrap();
    assert!(input.len() <= 60);
    assert_eq!(run(Command::new(PRISON).arg("validate"), input).code, Some(0));

    let text =
        run(command(&["--time-limit", "7", "--explain"], "caps-at-1").arg("it's;\n$HOME"), "")
            .stdout;
    for part in [
        "wrong-answer",
        "Why the answer is 2:",
        "Open 2 doors",
        "prison judge --lang en --time-limit 7 -- ",
        if cfg!(unix) { r" $'it\'s;\n$HOME'" } else { "$HOME" },
    ] {
        assert!(text.contains(part), "no {part} in:\n{text}");
    }
}

#[test]
#[ignore = "slow: it runs programs hundreds of times"]
fn the_default_report_is_short_in_each_language() {
    for (lang, verdict) in [("en", "wrong-answer"), ("ko", "틀렸습니다")] {
        for mode in ["caps-at-1", "flood", "exit-3"] {
            let text = run(&mut command(&["--lang", lang], mode), "").stdout;
            assert!(text.lines().count() <= 30 && text.contains("--save"), "{text}");
            assert!(!text.lines().nth(1).unwrap().is_empty(), "no cause comes first:\n{text}");
            if mode == "caps-at-1" {
                assert!(text.lines().next().unwrap().contains(verdict), "{text}");
                assert!(text.contains("--explain") && !text.contains("(0,"), "{text}");
            }
        }
    }
}

#[test]
fn inputs_may_be_many_and_a_saved_failure_is_only_run_again() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("a.in", "1\n2 2\n$$\n..\n"),
        ("prison-1.in", TWO_DOORS),
        ("prison-1.ans", "2\n"),
        ("heat-1.in", "1 2\n1 1\nSE\n"),
        ("heat-1.ans", "1\n"),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let judge = |mode| {
        let mut command = command(&["--input", ".", "--input", "a.in", "--score"], mode);
        run(command.current_dir(&folder), "").stdout
    };
    let passed = judge("loose");
    assert!(passed.starts_with("accepted: 3 cases") && passed.contains("Only the inputs given"));
    assert!(passed.contains("whole suite: prison judge --lang en -- "), "{passed}");
    let failed = judge("caps-at-1");
    for part in ["Only the saved failure was run", "file is prison-1.in", "Score: 66 of 100"] {
        assert!(failed.contains(part), "no {part} in:\n{failed}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
}

#[test]
#[ignore = "slow: it runs programs hundreds of times"]
fn a_crash_keeps_its_verdict_while_it_shrinks() {
    let (crash, _) = report(&[], "aborts-on-2");
    assert_eq!((&crash["verdict"], &crash["expected"]), (&json!("runtime-error"), &json!("2\n")));
}

#[test]
#[ignore = "slow: it runs programs hundreds of times"]
fn the_first_failure_gives_the_verdict_and_a_crash_elsewhere_is_mentioned() {
    let said = run(&mut command(&[], "wrong-on-3-aborts-on-2"), "").stdout;
    assert!(
        said.starts_with("wrong-answer, found within 1 case.\n")
            && said.contains("also gets runtime-error"),
        "{said}"
    );
}

#[test]
#[ignore = "slow: it runs programs hundreds of times"]
fn faults_in_reading_printing_and_ending_get_their_remark() {
    let modes = [
        ("deaf", "wrong-answer", json!(["ignores-input", "constant-output", "fails-nearly-all"])),
        ("extra", "wrong-answer", json!(["extra-output", "fails-nearly-all"])),
        ("marked", "wrong-answer", json!(["extra-output", "fails-nearly-all"])),
        ("silent", "wrong-answer", json!(["missing-output", "fails-nearly-all"])),
        ("joined", "wrong-answer", json!(["answers-run-together"])),
        ("right-then-1", "runtime-error", json!(["bad-exit", "fails-nearly-all"])),
        ("exit-3", "runtime-error", json!(["fails-nearly-all"])),
        ("flood", "output-limit", json!(["ignores-input", "fails-nearly-all"])),
    ];
    for (mode, verdict, remarks) in modes {
        let found = fields(&report(&[], mode).0, ["verdict", "remarks", "mistake", "clues"]);
        assert_eq!(found, json!([verdict, remarks, null, []]), "{mode}");
    }
    assert!(run(&mut command(&[], "binary"), "").stdout.contains(r"\xff\x1b[2J"));
    assert!(run(&mut command(&[], "exit-3"), "").stdout.contains(r"it \x1b[31mbroke"));
}

#[test]
#[ignore = "slow: it runs programs hundreds of times"]
fn a_failure_counts_only_if_it_comes_again() {
    let cases = [
        ("stalls-once", &["--input", "-", "--time-limit", "2"][..], "accepted"),
        (
            "shares-a-file",
            &[
                "--input",
                "-",
                "--input",
                "../../testdata/prison/sample.in",
                "--jobs",
                "2",
                "--time-limit",
                "120",
            ],
            "accepted",
        ),
        ("fails-every-fifth", &["--jobs", "1"], "wrong-answer"),
    ];
    for (mode, options, verdict) in cases {
        let folder = tempfile::tempdir().unwrap();
        let mut command = command(&[options, &["--format", "json"]].concat(), mode);
        let outcome = run(command.arg(folder.path().join("file")), TWO_DOORS);
        let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
        assert_eq!(report["verdict"], verdict, "{mode}");
        assert_eq!(report["remarks"][0], "erratic", "{mode}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn the_contests_limits_are_verdicts() {
    // The right program, which first does this on a file of 100 large maps.
    let judge = |options: &[&str], statement: &str| {
        let text = format!(
            "#include <cstring>\n#include <ctime>\n#include <sys/stat.h>\n#include <unistd.h>\n\
             char *volatile kept;\nvoid take(long mb) {{ memset(kept = new char[mb << 20], 1, mb << 20); }}\n\
             void work(double seconds) {{ while (clock() < seconds * CLOCKS_PER_SEC); }}\n\
             int first = [] {{ struct stat in; fstat(0, &in); if (in.st_size > 1000000) {{ {statement}; }} return 0; }}();\n{}",
            include_str!("../../../prison/contest/submissions/accepted/solution.cpp")
        );
        let sources = crate::sources::SourceFolder::with(&[("a.cpp", text)]);
        let mut judge = in_english(PRISON, &[&["judge", "a.cpp"], options].concat());
        run(judge.current_dir(&sources.0), "").stdout
    };
    let table = [
        (&[][..], "work(1.1)", "accepted", "over the contest's time limit"),
        (&["--strict"], "work(1.1)", "time-limit on a legal file", "4 times the cells took"),
        (&["--score"], "work(99)", "time-limit on a legal file", "Score: 80 of 100"),
        (&["--time-limit", "0.5"], "work(1.1)", "time-limit", "fails above 0.5 s"),
        (&[], "sleep(99)", "time-limit", "of the family `"),
        (&["--strict"], "usleep(1800000)", "time-limit", "fails above 1 s"),
        (&["--no-sandbox"], "if (!fork()) work(99); work(1.5)", "time-limit", "stopped unfinished"),
        (&[], "take(300)", "memory-limit on a legal file", "Every answer that it gave was right"),
        (&[], "for (int i = 0; i < 30; i++) take(100)", "memory-limit", "stopped unfinished"),
    ];
    for (options, statement, start, part) in table {
        let said = judge(options, statement);
        assert!(said.starts_with(start) && said.contains(part), "{statement}:\n{said}");
    }
}

#[test]
fn trouble_is_exit_2() {
    let missing = run(Command::new(PRISON).args(["judge", "--", "./no such program"]), "");
    assert!(
        missing.code == Some(2) && missing.stderr.contains("cannot start ./no such program"),
        "{missing:?}"
    );
    for input in ["1\n2 2\n$?\n", "1\n1 2\n$$\n"] {
        assert_eq!(run(&mut command(&["--input", "-"], "loose"), input).code, Some(2), "{input}");
    }
    assert_eq!(run(&mut command(&["--time-limit", "0"], "loose"), "").code, Some(2));
}

#[test]
#[ignore = "slow: it runs programs hundreds of times"]
fn a_saved_failure_overwrites_nothing_and_can_be_retried() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("prison-1.ans"), "mine").unwrap();
    let (first, _) =
        report(&["--input", "-", "--save", folder.path().to_str().unwrap()], "caps-at-1");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read("prison-1.ans"), read("prison-2.ans")], ["mine", "2\n"]);
    assert_eq!(first["input"], read("prison-2.in"));
    assert!(read("prison-2.in").len() < TWO_DOORS.len());
    let saved = folder.path().join("prison-2.in");
    assert_eq!(
        report(&["--input", saved.to_str().unwrap()], "caps-at-1").0["input"],
        first["input"]
    );
    assert_eq!(report(&["--input", saved.to_str().unwrap()], "loose").0["verdict"], "accepted");
}

/// The program's child holds a lock on this file until it dies.
fn assert_child_is_gone(lock: PathBuf) {
    let (freed, wait) = mpsc::channel();
    thread::spawn(move || freed.send(File::open(lock).unwrap().lock()));
    wait.recv_timeout(Duration::from_secs(60)).expect("the child lives on").unwrap();
}

#[test]
#[ignore = "slow: it runs programs hundreds of times"]
fn the_whole_group_ends_after_an_exit_and_a_time_out() {
    for (mode, limit, verdict) in
        [("leaves-child", "60", "accepted"), ("hangs-with-child", "2", "time-limit")]
    {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("lock");
        let outcome =
            run(command(&["--input", "-", "--time-limit", limit], mode).arg(&lock), TWO_DOORS);
        assert!(outcome.stdout.starts_with(verdict), "{outcome:?}");
        assert_child_is_gone(lock);
    }
}

/// Starts a judge whose program hangs, and sends it `signal`.
#[cfg(unix)]
fn signal_judge(mut judge: Command, lock: &std::path::Path, signal: &str) -> std::process::Child {
    use std::process::Stdio;

    let mut judge = judge.arg(lock).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let deadline = std::time::Instant::now() + Duration::from_secs(120);
    while !lock.with_extension("started").exists() {
        assert!(judge.try_wait().unwrap().is_none() && std::time::Instant::now() < deadline);
        thread::sleep(Duration::from_millis(10));
    }
    let mut kill = Command::new("sh");
    assert!(
        kill.args(["-c", "kill -$0 $1", signal, &judge.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    fs::write(lock.with_extension("signalled"), "").unwrap();
    judge
}

#[cfg(unix)]
#[test]
fn the_whole_group_ends_however_the_judge_does() {
    for (signal, code) in [("INT", Some(130)), ("QUIT", Some(130)), ("KILL", None)] {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("lock");
        let judge = command(&["--time-limit", "600"], "hangs-with-child");
        let output = signal_judge(judge, &lock, signal).wait_with_output().unwrap();
        assert_eq!(output.status.code(), code);
        assert_eq!(
            String::from_utf8(output.stderr).unwrap().contains("no verdict yet"),
            code.is_some()
        );
        assert_child_is_gone(lock);
    }
}

#[cfg(unix)]
#[test]
fn nohup_holds() {
    let folder = tempfile::tempdir().unwrap();
    let judge =
        command(&["--input", "../../testdata/prison/sample.in", "--time-limit", "120"], "waits");
    let mut nohup = Command::new("nohup");
    nohup.arg(judge.get_program()).args(judge.get_args());
    let output = signal_judge(nohup, &folder.path().join("lock"), "HUP").wait_with_output();
    assert_eq!(output.unwrap().status.code(), Some(0));
}
