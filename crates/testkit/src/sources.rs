//! The judge on real sources, which need their compilers.

use std::fs;
use std::path::Path;
use std::process::Command;

use gridcli::App;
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
/// the first clue, the remarks but the direction, and the code at the reported line.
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
        } else if verdict == "accepted" && !name.ends_with(".cpp") && !binary.contains("prison") {
            // The whole suite is slow in these languages, so only one problem runs it.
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

/// The ids of some known mistakes, and the replacements that put them into the right C++ solution.
pub type Edit<'a> = (&'a [&'a str], &'a [(&'a str, &'a str)]);

/// Each of the `edits` gets its names and a tiny input, and each known mistake is among them. These
/// programs share no code with the plain solver that the judge compares them with.
pub fn edits_are_named(app: &App, binary: &str, edits: &[Edit<'_>]) {
    for mistake in &app.problem().mistakes {
        assert!(edits.iter().any(|(ids, _)| *ids == [mistake.id]), "no edit makes {}", mistake.id);
    }
    let right = fs::read_to_string("contest/submissions/accepted/solution.cpp").unwrap();
    let class = tempfile::tempdir().unwrap();
    for (number, (_, replacements)) in edits.iter().enumerate() {
        let wrong = replacements.iter().fold(right.clone(), |text, (old, new)| {
            assert!(text.contains(old), "the solution has no `{old}`");
            text.replace(old, new)
        });
        fs::write(class.path().join(format!("{number:02}.cpp")), wrong).unwrap();
    }
    let mut judge = Command::new(binary);
    let rows = run(judge.args(["judge", "--no-sandbox", "--format", "json"]).arg(class.path()), "");
    for (&(ids, _), row) in edits.iter().zip_eq(rows.stdout.lines()) {
        let row: Value = row.parse().unwrap();
        assert_eq!(row["mistakes"], Value::from(ids), "{row}");
        assert!(row["input"].as_str().unwrap().len() <= 60 || ids == ["time-overflows"], "{row}");
    }
}

fn cause(report: &Value, source: &Path) -> String {
    let ids = |field: &str| report[field].as_array().unwrap().iter().flat_map(Value::as_str);
    let text = fs::read_to_string(source).unwrap();
    let code = report["line"].as_u64().and_then(|line| text.lines().nth(line as usize - 1));
    let clue = report["clues"][0]["id"].as_str().map(|id| format!("on {id}"));
    ids("mistakes")
        .chain(clue.as_deref())
        .chain(ids("remarks").filter(|id| !id.starts_with("always-too-")))
        .chain(code.map(str::trim))
        .join("; ")
}
