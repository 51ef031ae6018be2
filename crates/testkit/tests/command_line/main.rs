//! The command line's contract. It is the same for every problem, so it is tested on one.

mod files;
mod layers;
mod live_input;
mod long_input;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use testkit::{Outcome, in_english, run};

const PRISON: &str = env!("CARGO_BIN_EXE_test-prison");
const ONE_DOOR: &str = "3 4\n*#**\n*$$*\n****\n";
const TRAPPED: &str = "3 4\n****\n*$$*\n****\n";

fn prison_in(folder: &Path, arguments: &str, input: &str) -> Outcome {
    let arguments: Vec<_> = arguments.split_whitespace().collect();
    run(in_english(PRISON, &arguments).current_dir(folder), input)
}

fn prison(arguments: &str, input: &str) -> Outcome {
    prison_in(Path::new("."), arguments, input)
}

#[track_caller]
fn assert_trouble(outcome: Outcome, cause: &str) {
    assert!(outcome.code == Some(2) && outcome.stderr.contains(cause), "{outcome:?}");
}

#[test]
fn version_and_completions_use_the_binary_s_name() {
    assert_eq!(prison("--version", "").stdout, format!("prison {}\n", env!("CARGO_PKG_VERSION")));
    assert!(prison("completions bash", "").stdout.contains("_prison()"));
}

#[test]
fn files_are_solved_in_order() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("explain"), format!("1\n{ONE_DOOR}")).unwrap();
    assert_eq!(
        prison_in(folder.path(), "./explain - ./explain", "1\n1 2\n$$\n").stdout,
        "1\n0\n1\n"
    );
    assert_trouble(prison_in(folder.path(), "explian", ""), "did you mean the command `explain`");
    assert_trouble(prison_in(folder.path(), "absent.in", ""), "cannot open absent.in");
    assert_trouble(prison_in(folder.path(), ".", ""), "directory");
    assert_eq!(prison_in(folder.path(), "validate ./explain", "").code, Some(0));
    assert_eq!(prison_in(folder.path(), "validate ./explain -", "junk").code, Some(1));
    assert_eq!(prison_in(folder.path(), "validate absent.in -", "junk").code, Some(2));
}

#[test]
fn endless_junk_is_refused() {
    for (start, junk, cause) in [
        ("", "y\n", "expected a number"),
        ("", "\n", "blank lines"),
        ("", "\0", "NUL"),
        ("", "//\n", "no data"),
        ("1\n1 2\n$$\n", "---\n", "expected the end"),
        ("// 1\n", "//\n", "blank lines"),
        ("", "1", "over the limit"),
        ("1\n9 9\n", ".", "over the limit"),
    ] {
        let mut child =
            Command::new(PRISON).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, block) = (child.stdin.take().unwrap(), junk.repeat(1 << 14));
        stdin.write_all(start.as_bytes()).unwrap();
        assert!(
            (0..1000).any(|_| stdin.write_all(block.as_bytes()).is_err()),
            "{junk:?} is read on and on"
        );
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.code() == Some(2)
                && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), format!("1\n{ONE_DOOR}")).unwrap();
    for arguments in [
        "a.in",
        "explain a.in",
        "explain a.in --format json",
        "validate a.in",
        "gen",
        "completions zsh",
    ] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = Command::new(PRISON)
            .args(arguments.split(' '))
            .current_dir(&folder)
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_header_alone_takes_no_memory() {
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -v 60000 && exec \"$0\"", PRISON]);
    assert_trouble(run(&mut limited, "1\n10000 10000\n"), "expected row 1 of 10000");
}

/// `explain` and `gen` allocate in ways that cannot return an error.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: it tries hundreds of limits"]
fn refused_memory_is_an_error_in_every_command() {
    let generate = "gen --family rooms --size 1200x1200 --cases 3";
    let input = prison(generate, "").stdout;
    for arguments in ["explain --case 1", generate] {
        testkit::refused_memory_is_an_error(PRISON, arguments, &input);
    }
}

#[test]
fn explain_picks_cases() {
    let input = format!("2\n1 2\n$$\n{ONE_DOOR}");
    let objects = |arguments| {
        prison(arguments, &input)
            .stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect::<Vec<Value>>()
    };
    let first = json!({ "case": 1, "answer": "0", "doors": [], "routes": [[[0, 0]], [[1, 0]]] });
    let second = json!({ "case": 2, "answer": "1", "doors": [[1, 0]], "routes": [[[1, 1], [1, 0]], [[2, 1], [1, 1], [1, 0]]] });
    assert_eq!(objects("explain --format json"), [first, second.clone()]);
    assert_eq!(objects("explain --format json --case 2"), [second]);
    assert_trouble(prison("explain --case 3", &input), "the input has 2 cases");
    assert_trouble(prison("explain --case 0", &input), "--case");
    let picture = prison("explain --format svg", &input);
    assert!(picture.stdout.contains("case 1: 0") && picture.stderr.contains("--case N"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_follows_the_locale_but_json_does_not() {
    let explain = |locale, options: &[&str]| {
        let mut command = Command::new(PRISON);
        command.env_clear().env("LANG", locale).arg("explain").args(options);
        run(&mut command, format!("1\n{ONE_DOOR}")).stdout
    };
    assert!(explain("ko_KR.UTF-8", &[]).starts_with("케이스 1: 1"));
    assert_eq!(explain("ko_KR.UTF-8", &["--lang", "en"]), explain("kok_IN", &[]));
    assert_eq!(explain("ko_KR", &["--format", "json"]), explain("C", &["--format", "json"]));
}

#[test]
fn every_command_takes_a_language_and_errors_follow_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), format!("1\n{ONE_DOOR}")).unwrap();
    fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
    let in_korean = |arguments| prison_in(folder.path(), &format!("--lang ko {arguments}"), "x");
    for arguments in ["a.in", "validate a.in", "gen --list", "completions bash"] {
        assert_eq!(in_korean(arguments).code, Some(0), "{arguments}");
    }
    for arguments in [
        "a.cpp",
        "explain",
        "explain b.in",
        "explain a.in --case 2",
        "explain a.in -o a.png",
        "explain a.in -o none/a.svg",
        "judge b.cpp",
        "judge a.in",
        "judge a.cpp --input b.in",
        "judge -- ./none",
    ] {
        let Outcome { code, stderr, .. } = in_korean(arguments);
        let is_korean = stderr.lines().next().unwrap().contains("니다");
        assert!(code == Some(2) && is_korean, "{arguments}: {stderr}");
    }
    assert_trouble(prison_in(folder.path(), "a.cpp", ""), "try `prison judge a.cpp`");
}

#[test]
fn a_problem_has_only_the_commands_that_it_added() {
    let maze =
        |arguments, input| run(&mut in_english(env!("CARGO_BIN_EXE_test-maze"), arguments), input);
    assert_eq!(maze(&[], "2 3\nS#E\n...\n").stdout, "4\n");
    assert_eq!(maze(&["validate"], "1 2\nSE\n").stdout, "<stdin>: valid, 1 case\n");
    assert_trouble(maze(&[], "1 3\nS?E\n"), "<stdin>:2:2: ");
    let help = maze(&["--help"], "").stdout;
    let is_listed = |command| help.contains(&format!("\n  {command} "));
    assert!(["validate", "completions"].map(is_listed) == [true; 2], "{help}");
    assert!(["explain", "gen", "judge", "package"].map(is_listed) == [false; 4], "{help}");
}

#[test]
fn a_package_is_refused_before_it_is_made() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.zip"), "mine").unwrap();
    for (arguments, cause) in [
        ("a.zip --format domjudge", "never replaced"),
        ("탈옥.zip --format domjudge", "an ASCII letter or digit"),
        (". --format qingdao", "a new .zip file"),
        ("new --lang ko", "--format domjudge, flat"),
        ("new --lang ko --format legacy", "--format domjudge, flat"),
    ] {
        assert_trouble(prison_in(folder.path(), &format!("package {arguments}"), ""), cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path().join("a.zip")).unwrap(), b"mine");
}

#[test]
fn large_maps_are_not_drawn() {
    let of_size = |size: &str| prison(&format!("gen --family rooms --size {size}"), "").stdout;
    assert!(
        prison("explain", &of_size("70x9"))
            .stdout
            .contains("too large to draw here. To see it as SVG")
    );
    assert!(prison("explain --format svg", &of_size("1000x500")).stdout.ends_with("</svg>\n"));
    assert_trouble(prison("explain --format svg", &of_size("1001x3")), "at most 1000×1000");
}

#[cfg(unix)]
#[test]
fn a_file_s_name_stays_text() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "<b>&\"\x1b.in");
    fs::write(folder.path().join(name), format!("1\n{ONE_DOOR}")).unwrap();
    let svg = prison_in(folder.path(), &format!("explain {name} --format svg"), "").stdout;
    assert!(
        svg.contains(r"<title>&lt;b&gt;&amp;&quot;\x1b.in, case 1: 1</title>")
            && !svg.contains("<b>"),
        "{svg}"
    );
    assert!(
        prison_in(folder.path(), &format!("validate {name}"), "")
            .stdout
            .contains(r"\x1b.in: valid")
    );
}

#[test]
fn gen_follows_its_options() {
    assert_eq!(prison("gen --seed 3 --cases 9", ""), prison("gen --seed 3 --cases 9", ""));
    assert_ne!(prison("gen --family maze --seed 3", ""), prison("gen --family maze --seed 4", ""));
    assert!(prison("gen --size 120x3 --cases 2", "").stdout.starts_with("2\n3 120\n"));
    assert_eq!(
        prison("validate", &prison("gen --cases 100", "").stdout).stdout,
        "<stdin>: valid, 100 cases\n"
    );
    assert!(prison("gen --list", "").stdout.contains("\nlongest "));
    let cramped = prison("gen --family shared --size 4x3 --cases 2", "");
    assert!(
        cramped.stdout.starts_with("2\n3 4\n") && cramped.stderr.matches("no room").count() == 1
    );
    assert_eq!(prison("gen --family shared --size 5x3", "").stderr, "");
    assert_trouble(prison("gen --family mace", ""), "maze");
    assert_trouble(prison("gen --size 1x1", ""), "at least 2 cells");
    assert_trouble(prison("gen --size 20000x20000", ""), "100 million");
}

#[test]
fn a_title_stays_text_and_a_worksheet_gives_nothing_away() {
    let explain = |options: &[&str], case: &str| {
        let mut command = in_english(PRISON, &["explain", "--title", "<b>\x1b é"]);
        run(command.args(options), format!("1\n{case}"))
    };
    assert!(explain(&[], ONE_DOOR).stdout.starts_with("<b>\\x1b é\n\nCase 1: 1\n"));
    let object: Value = explain(&["--format", "json"], ONE_DOOR).stdout.parse().unwrap();
    assert_eq!(object["title"], "<b>\x1b é");
    for format in ["text", "svg", "html"] {
        // It is not even solved.
        let sheet = explain(&["--no-solution", "--format", format], TRAPPED).stdout;
        assert!(
            sheet.contains("fewest doors")
                && !sheet.contains("way out")
                && !sheet.contains("<script")
        );
        assert_eq!(sheet.contains("&lt;b&gt;\\x1b é"), format != "text", "{sheet}");
    }
    let mut spaced = in_english(PRISON, &["explain", "--format", "svg", "--title", "-1이  되는"]);
    let picture = run(&mut spaced, format!("1\n{ONE_DOOR}")).stdout;
    assert!(picture.contains(r#"xml:space="preserve">-1이  되는<"#), "{picture}");
    assert_trouble(explain(&["--no-solution", "--format", "json"], ONE_DOOR), "another format");
    let large = prison("gen --size 201x200", "").stdout;
    assert_trouble(prison("explain --format html", &large), "at most 40000 cells");
}
