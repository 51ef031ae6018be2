//! Judging a folder of hand-ins.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};
use testkit::run;

use crate::TWO_DOORS;
use crate::sources::SourceFolder;

fn printing(answer: u32) -> String {
    format!("fn main() {{ println!(\"{answer}\"); }}")
}

/// These fields of each line of JSON, and the exit code.
pub fn rows(sources: &SourceFolder, fields: &[&str]) -> (Value, Option<i32>) {
    let outcome = run(&mut sources.judge(&["class", "--score", "--format", "json"]), TWO_DOORS);
    let row = |line: &str| {
        let row: Value = line.replace(r"\\", "/").parse().unwrap();
        Value::from_iter(fields.iter().map(|&field| row[field].clone()))
    };
    (outcome.stdout.lines().map(row).collect(), outcome.code)
}

#[test]
#[ignore = "slow: it builds and judges several programs"]
fn a_class_gets_a_row_each_in_every_format() {
    let sources = SourceFolder::with(&[
        ("=1+1, x.rs", printing(2)),
        ("class/.hidden.rs", String::new()),
        ("class/a/main.rs", "fn main() { x }".into()),
        ("class/b/main.rs", printing(7)),
        ("class/c.7z", String::new()),
        ("empty/d.7z", String::new()),
    ]);
    let judge = |options: &[&str]| {
        run(
            sources
                .judge(&["empty", "class/a", "class/b", "class/c.7z", "=1+1, x.rs"])
                .args(options),
            TWO_DOORS,
        )
    };

    let lines = judge(&["--format", "json", "--save", "kept"]);
    assert!(lines.code == Some(1), "{lines:?}");
    let rows: Vec<Value> = lines.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let verdicts: Value = rows.iter().map(|row| row["verdict"].clone()).collect();
    assert_eq!(verdicts, json!([null, "compile-error", "wrong-answer", null, "accepted"]));
    assert!(rows[1]["message"].as_str().unwrap().contains("cannot find value `x`"));
    assert_eq!(
        rows[2]["input"],
        fs::read_to_string(sources.0.path().join("kept/class-b-main-rs-1.in")).unwrap()
    );

    let csv = judge(&["--format", "csv"]).stdout;
    assert!(
        csv.starts_with("program,verdict,cause,") && csv.contains("\n\"'=1+1, x.rs\",accepted,,"),
        "{csv}"
    );
    let table = judge(&[]).stdout;
    let row = table.lines().nth(3).unwrap();
    assert!(row.contains("main.rs  wrong-answer") && row.contains("ignores-input"), "{table}");
}

#[test]
fn a_hand_in_with_no_source_gets_a_row_but_does_not_change_the_exit_code() {
    let sources = SourceFolder::with(&[
        ("class/__MACOSX/a/main.rs", ""),
        ("class/a/hand-in.rar", ""),
        ("class/b/main.cpp.txt", ""),
        ("class/c/report.pdf", ""),
        ("class/d/.DS_Store", ""),
        ("class/e.cpp.txt", ""),
        ("class/f/main.rs", &printing(2)),
        ("class/index.html", ""),
    ]);
    let (rows, code) = rows(&sources, &["program", "score", "message"]);
    let advice = ["unpack it", "rename it to main.cpp", "report.pdf", "it is empty", "to e.cpp"];
    for (index, advice) in advice.into_iter().enumerate() {
        assert!(rows[index][1].is_null() && rows[index][2].to_string().contains(advice), "{rows}");
    }
    assert_eq!(rows.as_array().unwrap()[5..], [json!(["class/f/main.rs", 100, null])]);
    assert_eq!(code, Some(0));
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn a_program_of_several_files_gets_one_row_and_two_hand_ins_are_never_joined() {
    let main = "#include <cstdio>\n#include \"solver.h\"\nint main() { printf(\"%d\", solve()); }";
    let java = "class Main { public static void main(String[] a) { System.out.println(B.two); } }";
    let sources = SourceFolder::with(&[
        ("class/a/main.cpp", main),
        ("class/a/solver.cpp", "int solve() { return 2; }"),
        ("class/a/solver.h", "int solve();"),
        ("class/b/main.cpp", main),
        ("class/b/solver.h", "int solve();"),
        ("class/c/B.java", "public class B { static int two = 2; }"),
        ("class/c/Main.java", java),
        ("class/d/helper.py", "two = 2"),
        ("class/d/main.py", "import helper\nprint(helper.two)"),
        ("class/e/new.py", "print(2)"),
        ("class/e/old.py", "print(7)"),
    ]);
    let expected = json!([
        ["class/a/main.cpp", "accepted", 100],
        ["class/b/main.cpp", "compile-error", 0],
        ["class/c/Main.java", "accepted", 100],
        ["class/d/main.py", "accepted", 100],
        ["class/e/new.py", "accepted", 100],
    ]);
    assert_eq!(rows(&sources, &["program", "verdict", "score"]), (expected, Some(1)));
}

#[test]
#[ignore = "slow: it builds and judges several programs"]
fn each_student_gets_feedback_of_their_own_that_overwrites_nothing() {
    let sources = SourceFolder::with(&[
        ("class/김\u{2005}철수/main.rs", printing(2)),
        ("class/이영희/main.rs", printing(7)),
        ("kept/class-이영희-main-rs-1.txt", "mine".into()),
    ]);
    let options =
        ["class", "--save", "kept", "--lang", "ko", "--format", "csv", "--bom", "--score"];
    let csv = run(&mut sources.judge(&options), TWO_DOORS).stdout;
    let [headings, right, wrong] = csv.lines().collect_array().unwrap();
    assert!(
        headings.starts_with("\u{feff}program,")
            && headings.ends_with(",saved,score,hand_in,failed_subtasks,note")
    );
    assert!(right.contains("김\u{2005}철수") && right.ends_with(",100,김\u{2005}철수,,"), "{csv}");
    assert!(wrong.contains(",wrong-answer,") && wrong.ends_with("-2.in,0,이영희,,"), "{csv}");
    let read = |name| fs::read_to_string(sources.0.path().join("kept").join(name)).unwrap();
    let [kim, lee] = ["class-김-철수-main-rs-1.txt", "class-이영희-main-rs-2.txt"].map(read);
    assert!(kim.contains("맞았습니다") && !kim.contains("영희"), "{kim}");
    assert!(lee.contains("틀렸습니다") && !lee.contains("철수"), "{lee}");
    assert_eq!(read("class-이영희-main-rs-1.txt"), "mine");
}

#[cfg(target_os = "linux")]
#[test]
fn links_are_followed_without_looping_and_names_in_cp949_stay_distinct() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;

    let sources = SourceFolder::with(&[("elsewhere/main.rs", printing(2))]);
    let class = sources.0.path().join("class");
    for name in [b"\xb1\xe8", b"\xb1\xe9"] {
        fs::create_dir_all(class.join(OsStr::from_bytes(name))).unwrap();
    }
    symlink("../elsewhere", class.join("a")).unwrap();
    symlink(".", class.join("a/itself")).unwrap();
    symlink(".", class.join("b")).unwrap();
    let expected = json!([
        ["class/a/main.rs", "accepted"],
        ["class/b", null],
        ["class//xb1/xe8", null],
        ["class//xb1/xe9", null],
    ]);
    assert_eq!(rows(&sources, &["program", "verdict"]), (expected, Some(0)));
}

#[cfg(unix)]
#[test]
fn a_source_that_cannot_be_read_gives_no_mark() {
    let sources = SourceFolder::with(&[("class/a/util.rs", "fn helper() {}")]);
    let fifo = sources.0.path().join("class/a/main.rs");
    assert!(std::process::Command::new("mkfifo").arg(fifo).status().unwrap().success());
    let (rows, code) = rows(&sources, &["score", "message"]);
    assert!(rows[0][0].is_null() && rows[0][1].to_string().contains("main.rs is not a regular"));
    assert_eq!(code, Some(2));
}
