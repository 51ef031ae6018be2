//! The judge on real sources, which need their compilers.

use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use serde_json::Value;
use walkdir::WalkDir;

use crate::run;

/// The report of `judge --format json`.
pub fn judge_source(command: &mut Command, input: &str) -> Value {
    let outcome = run(command.args(["--format", "json"]), input);
    let report: Value = serde_json::from_str(&outcome.stdout).expect(&outcome.stderr);
    assert_eq!(outcome.code, Some(i32::from(report["verdict"] != "accepted")));
    report
}

/// The textbook example is accepted, and every program in the crate's `contest/submissions/` gets
/// its folder's verdict.
///
/// `causes` has each wrong program's file name, and what the judge should find in it: the mistakes,
/// the first clue, the remarks and the code at the reported line.
pub fn submissions_are_judged(binary: &str, causes: &[(&str, &str)]) {
    let textbook = judge_source(Command::new(binary).args(["judge", "examples/textbook.rs"]), "");
    assert_eq!(textbook["verdict"], "accepted", "{textbook}");
    let mut wrong = 0;
    let files = WalkDir::new("contest/submissions").min_depth(2).max_depth(2).sort_by_file_name();
    for path in files.into_iter().map(|entry| entry.unwrap().into_path()) {
        let [folder, name] =
            [path.parent().unwrap(), &path].map(|path| path.file_name().unwrap().to_str().unwrap());
        let verdict = match folder {
            "accepted" => "accepted",
            "wrong_answer" => "wrong-answer",
            "run_time_error" => "runtime-error",
            _ => "time-limit",
        };
        let mut command = Command::new(binary);
        command.arg("judge").arg(&path);
        let mut input = String::new();
        if verdict == "time-limit" {
            command.args(["--time-limit", "1"]);
        } else if verdict == "accepted" && !name.ends_with(".cpp") {
            // The whole suite takes half a minute in these languages.
            input = run(Command::new(binary).args(["gen", "--size", "30x30"]), "").stdout;
            command.args(["--input", "-"]);
        }
        let report = judge_source(&mut command, &input);
        assert_eq!(report["verdict"], verdict, "{name}: {report}");
        if verdict != "accepted" {
            let expected = causes.iter().find(|(file, _)| *file == name).expect(name).1;
            assert_eq!(cause(&report, &path), expected, "{name}: {report}");
            wrong += 1;
        }
    }
    assert_eq!(wrong, causes.len(), "a program is missing");
}

fn cause(report: &Value, source: &Path) -> String {
    let ids = |field: &str| report[field].as_array().unwrap().iter().flat_map(Value::as_str);
    let text = std::fs::read_to_string(source).unwrap();
    let code = report["line"].as_u64().and_then(|line| text.lines().nth(line as usize - 1));
    let clue = report["clues"][0]["id"].as_str().map(|id| format!("on {id}"));
    ids("mistakes")
        .chain(clue.as_deref())
        .chain(ids("remarks"))
        .chain(code.map(str::trim))
        .join("; ")
}
