//! What a confined program can and cannot do. Each tries only files and a server of the test's own.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use serde_json::json;
use testkit::{judge_source, run};

use crate::TWO_DOORS;
use crate::class::rows;
use crate::sources::SourceFolder;

const RIGHT_C: &str = "int main() { puts(\"2\"); }";

/// Whether a hand-in in C can make `condition` true. It prints the right answer only then.
fn can(sources: &SourceFolder, condition: &str, options: &[&str]) -> bool {
    let headers = "arpa/inet fcntl signal stdio stdlib sys/stat unistd".split(' ');
    let headers: String = headers.map(|name| format!("#include <{name}.h>\n")).collect();
    let home = sources.0.path();
    let text = format!(
        "{headers}#define HOME {home:?}\nint main() {{ getchar(); puts(({condition}) ? \"2\" : \"0\"); }}"
    );
    fs::write(home.join("class/a/main.c"), text).unwrap();
    // A saved failure is not diagnosed, which would only take time.
    let mut judge = testkit::in_english(crate::PRISON, &["judge", "--input", "tests/prison-1.in"]);
    judge.arg("class/a/main.c").args(options).current_dir(home).env("SECRET", "1");
    let outcome = run(&mut judge, "");
    assert!(!outcome.stdout.starts_with("compile") && outcome.code < Some(2), "{outcome:?}");
    outcome.code == Some(0)
}

fn teachers_folder() -> SourceFolder {
    SourceFolder::with(&[
        ("class/a/main.c", ""),
        ("class/b/main.c", RIGHT_C),
        ("marks.txt", "Lee 100"),
        ("tests/prison-1.ans", "2\n"),
        ("tests/prison-1.in", TWO_DOORS),
    ])
}

#[test]
#[ignore = "needs gcc"]
fn a_program_reaches_nothing_of_the_teachers_unless_unconfined() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let connects = format!(
        "!connect(socket(AF_INET, SOCK_STREAM, 0), (void *) &(struct sockaddr_in) \
         {{AF_INET, htons({}), htonl(INADDR_LOOPBACK)}}, 16)",
        server.local_addr().unwrap().port()
    );
    let conditions = [
        r#"fopen(HOME "/marks.txt", "r")"#,
        r#"fopen(HOME "/marks.txt", "w")"#,
        r#"fopen(HOME "/new.txt", "w")"#,
        r#"!truncate(HOME "/marks.txt", 0)"#,
        r#"!chmod(HOME "/marks.txt", 0600)"#,
        r#"!unlink(HOME "/marks.txt") || access(HOME "/marks.txt", F_OK)"#,
        r#"fopen(HOME "/tests/prison-1.ans", "r")"#,
        r#"fopen(HOME "/class/b/main.c", "r")"#,
        r#"getenv("SECRET")"#,
        &connects,
        "!kill(getppid(), 0)",
        "({ int status; if (!fork()) _exit(setsid() < 0); wait(&status); !status; })",
        "({ int status; if (!fork()) _exit(setpgid(0, 0) < 0); wait(&status); !status; })",
    ];
    for condition in conditions {
        let sources = teachers_folder();
        assert!(!can(&sources, condition, &[]), "{condition}");
        assert_eq!(fs::read_to_string(sources.0.path().join("marks.txt")).unwrap(), "Lee 100");
        assert!(can(&sources, condition, &["--no-sandbox"]), "{condition}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_program_has_its_input_its_folder_and_the_systems_files() {
    let conditions = [
        r#"fgetc(fopen("/dev/stdin", "r")) == '1'"#,
        r#"fopen("own.txt", "w") && !chdir(getenv("TMPDIR")) && fopen("own.txt", "r")"#,
        r#"fopen("/dev/urandom", "r") && fopen("/dev/null", "w") && !system("cat /etc/passwd >&2")"#,
    ];
    for condition in conditions {
        assert!(can(&teachers_folder(), condition, &[]), "{condition}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn hand_ins_and_tests_are_hidden_even_within_a_toolchain() {
    let sources = teachers_folder();
    let home = sources.0.path().display();
    let reads = |file: &str| {
        let text =
            format!("int main() {{ puts(fopen(\"{home}/{file}\", \"r\") ? \"2\" : \"0\"); }}");
        fs::write(sources.0.path().join("class/a/main.c"), text).unwrap();
        let mut judge = testkit::in_english(crate::PRISON, &["judge", "class", "--input", "tests"]);
        let said = run(judge.current_dir(&sources.0).env("CFLAGS", format!("-I{home}")), "").stdout;
        said.lines().nth(1).unwrap().contains("accepted")
    };
    assert_eq!(
        ["marks.txt", "class/b/main.c", "tests/prison-1.ans"].map(reads),
        [true, false, false]
    );
}

#[test]
#[ignore = "needs gcc and Python"]
fn a_classmates_work_cannot_be_included_run_or_linked_to() {
    let sources = teachers_folder();
    let home = sources.0.path();
    let files = [
        ("a/main.c", format!("#include \"{}/class/b/main.c\"", home.display())),
        ("c/main.c", "#include \"../b/main.c\"".into()),
        ("d/main.py", "print(2)".into()),
        ("e/main.py", format!("exec(open('{}/class/d/main.py').read())", home.display())),
    ];
    for (name, text) in files {
        let path = home.join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }
    for (link, target) in
        [("f/main.c", "../b/main.c"), ("g/main.py", "../../marks.txt"), ("h.c", "b/main.c")]
    {
        let path = home.join("class").join(link);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| symlink(target, path)).unwrap();
    }
    let (found, _) = rows(&sources, &["score", "sandboxed", "message"]);
    let scores: Vec<_> = found.as_array().unwrap().iter().map(|row| row[0].clone()).collect();
    assert_eq!(json!(scores), json!([0, 100, 0, 100, 0, null, null, null]), "{found}");
    assert!(found[1][1] == true && !found.to_string().contains("Lee"), "{found}");
    assert!((5..8).all(|row| found[row][2].to_string().contains("leads out")), "{found}");
}

#[test]
#[ignore = "needs gcc"]
fn memory_and_files_are_capped() {
    let table = [
        (
            "for (int i = 0; i < 30; i++) memset(kept = malloc(100 << 20), 1, 100 << 20);",
            "memory-limit",
        ),
        (
            "for (int i = 0; i < 30; i++) if (!fork()) { memset(kept = malloc(100 << 20), 1, 100 << 20); pause(); } pause();",
            "memory-limit",
        ),
        (
            "for (char name[] = \"a\"; *name < 'k'; ++*name) fwrite(calloc(1, 50 << 20), 1, 50 << 20, fopen(name, \"w\"));",
            "output-limit",
        ),
    ];
    for (statement, verdict) in table {
        let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
        let text =
            format!("{headers}char *volatile kept;\nint main() {{ {statement} puts(\"2\"); }}");
        let files = [("a.c", &text[..]), ("prison-1.in", TWO_DOORS), ("prison-1.ans", "2")];
        let sources = SourceFolder::with(&files);
        let mut judge =
            testkit::in_english(crate::PRISON, &["judge", "a.c", "--input", "prison-1.in"]);
        let said = run(judge.current_dir(&sources.0), "").stdout;
        assert!(said.starts_with(verdict), "{statement}: {said}");
    }
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_full_path_to_the_authors_input_is_explained() {
    let sources = SourceFolder::with(&[("input.txt", TWO_DOORS)]);
    let input = sources.0.path().join("input.txt");
    let texts = [
        ("a.py", format!("import sys\nsys.stdin = open({input:?})\nprint(2)")),
        (
            "a.js",
            format!("const fs = require('fs');\nfs.readFileSync({input:?});\nconsole.log(2);"),
        ),
    ];
    for (name, text) in texts {
        fs::write(sources.0.path().join(name), text).unwrap();
        let said = run(&mut sources.judge(&[name]), TWO_DOORS).stdout;
        for part in ["never read standard input", "At line 2", "take out any full path"] {
            assert!(said.contains(part), "no {part} in:\n{said}");
        }
    }
    let reads =
        "console.log(require('fs').readFileSync('/dev/stdin', 'utf8').split('#').length - 1)";
    assert_eq!(crate::sources::report("a.js", reads)["verdict"], "accepted");
}

#[test]
fn an_executable_is_confined_and_a_command_is_not() {
    let sources = SourceFolder::with(&[("two.txt", "2")]);
    let script = sources.0.path().join("script");
    fs::write(&script, format!("#!/bin/sh\ncat '{}/two.txt'", sources.0.path().display())).unwrap();
    // Another thread's fork could hold a file that we wrote open, and so keep it from being run.
    assert!(
        Command::new("cp")
            .arg(&script)
            .arg(script.with_extension("sh"))
            .status()
            .unwrap()
            .success()
    );
    fs::set_permissions(script.with_extension("sh"), fs::Permissions::from_mode(0o755)).unwrap();
    let judge = |arguments: &[&str]| {
        let mut judge =
            testkit::in_english(crate::PRISON, &["judge", "--input", "-", "--format", "json"]);
        let report = run(judge.args(arguments).current_dir(&sources.0), TWO_DOORS).stdout;
        let report: serde_json::Value = report.parse().unwrap();
        json!([report["verdict"], report["sandboxed"]])
    };
    assert_eq!(judge(&["script.sh"]), json!(["runtime-error", true]));
    assert_eq!(judge(&["--", "./script.sh"]), json!(["accepted", false]));
    let unconfined = judge_source(&mut sources.judge(&["script.sh", "--no-sandbox"]), TWO_DOORS);
    assert_eq!(unconfined["verdict"], "accepted");
}

#[test]
fn what_is_too_large_is_refused_unread() {
    let sources = SourceFolder::with(&[("class/a/main.rs", ""), ("class/b/0.rs", "")]);
    let class = sources.0.path().join("class");
    fs::File::create(class.join("a/main.rs")).unwrap().set_len(1 << 36).unwrap();
    (1..=1000).for_each(|name| fs::write(class.join(format!("b/{name}.rs")), "").unwrap());
    let (found, _) = rows(&sources, &["message"]);
    assert!(found[0].to_string().contains("main.rs is over 2 MB"), "{found}");
    assert!(found[1].to_string().contains("over 1000 sources"), "{found}");
    let alone = run(&mut sources.judge(&["class/a/main.rs"]), TWO_DOORS);
    assert!(alone.code == Some(2) && alone.stderr.contains("over 2 MB"), "{alone:?}");
}
