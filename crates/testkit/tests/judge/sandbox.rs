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

/// A debug build of the judge acts as an older kernel would if one of the last two is a readable file.
const ABIS: [&str; 3] = ["own", "landlock-abi-1", "landlock-abi-3"];

/// Whether a hand-in in C can make `condition` true. It prints the right answer only then.
fn can(sources: &SourceFolder, condition: &str, abi: &str, options: &[&str]) -> bool {
    let headers = "arpa/inet fcntl signal stdio stdlib sys/stat sys/un unistd".split(' ');
    let headers: String = headers.map(|name| format!("#include <{name}.h>\n")).collect();
    let home = sources.0.path();
    let text = format!(
        "{headers}#define HOME {home:?}\nint main() {{ getchar(); puts(({condition}) ? \"2\" : \"0\"); }}"
    );
    fs::write(home.join("class/a/main.c"), text).unwrap();
    // A saved failure is not diagnosed, which would only take time.
    let mut judge = testkit::in_english(crate::PRISON, &["judge", "--input", "tests/prison-1.in"]);
    judge.arg("class/a/main.c").args(options).current_dir(home).env("SECRET", "1");
    let outcome = run(judge.env("CFLAGS", format!("-I{}/abi/{abi}", home.display())), "");
    assert!(!outcome.stdout.starts_with("compile") && outcome.code < Some(2), "{outcome:?}");
    outcome.code == Some(0)
}

fn teachers_folder() -> SourceFolder {
    SourceFolder::with(&[
        ("abi/landlock-abi-1", ""),
        ("abi/landlock-abi-3", ""),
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
        r#"open(HOME "/marks.txt", 3 | O_TRUNC) >= 0"#,
        r#"!chmod(HOME "/marks.txt", 0700) && !access(HOME "/marks.txt", X_OK)"#,
        r#"({ int pair[2]; !socketpair(AF_UNIX, SOCK_RAW, 0, pair) && sendto(pair[0], "x", 1, 0,
            (void *) &(struct sockaddr_un) {AF_UNIX, HOME "/socket"}, sizeof(struct sockaddr_un)) == 1; })"#,
        "!fcntl(1, F_SETOWN, getppid())",
        r#"!system("exit 0")"#,
        r#"!unlink(HOME "/marks.txt") || access(HOME "/marks.txt", F_OK)"#,
        r#"fopen(HOME "/tests/prison-1.ans", "r")"#,
        r#"fopen(HOME "/class/b/main.c", "r")"#,
        r#"getenv("SECRET")"#,
        &connects,
        "!kill(getppid(), 0)",
        "({ int status; if (!fork()) _exit(0); wait(&status) > 0; })",
    ];
    for condition in conditions {
        let sources = teachers_folder();
        let _socket =
            std::os::unix::net::UnixDatagram::bind(sources.0.path().join("socket")).unwrap();
        for abi in ABIS {
            assert!(!can(&sources, condition, abi, &[]), "{abi}: {condition}");
        }
        assert_eq!(fs::read_to_string(sources.0.path().join("marks.txt")).unwrap(), "Lee 100");
        assert!(can(&sources, condition, "own", &["--no-sandbox"]), "{condition}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_program_has_its_input_its_folder_and_the_systems_files() {
    let conditions = [
        r#"fgetc(fopen("/dev/stdin", "r")) == '1'"#,
        r#"fopen("own.txt", "w") && !chdir(getenv("TMPDIR")) && fopen("own.txt", "r")"#,
        r#"fopen("/dev/urandom", "r") && fopen("/dev/null", "w") && fopen("/etc/passwd", "r")"#,
        r#"(system("pause"), 1)"#,
        r#"!mkdir("debug", 755) && fopen("debug/log", "w")"#,
    ];
    for (condition, abi) in itertools::iproduct!(conditions, ABIS) {
        assert!(can(&teachers_folder(), condition, abi, &[]), "{abi}: {condition}");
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
    const FORKED: &str = "It starts another process, which the sandbox refuses";
    let table = [
        (
            "for (int i = 0; i < 30; i++) memset(kept = malloc(100 << 20), 1, 100 << 20);",
            "memory-limit",
        ),
        (
            "for (int i = 0; i < 3; i++) if (!fork()) { memset(kept = malloc(200 << 20), 1, 200 << 20); exit(0); }",
            FORKED,
        ),
        ("if (!vfork()) { sleep(9); _exit(0); }", FORKED),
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
        // A virtual machine can take seconds to supply this much fresh memory.
        judge.args(["--time-limit", "30"]);
        let said = run(judge.current_dir(&sources.0), "").stdout;
        assert!(said.contains(verdict), "{statement}: {said}");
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
        for part in [
            "never read standard input",
            "At line 2",
            "sandbox may have refused",
            "input.txt",
            "--no-sandbox",
        ] {
            assert!(said.contains(part), "no {part} in:\n{said}");
        }
    }
}

#[test]
fn an_executable_is_confined_and_a_command_is_not() {
    let sources = SourceFolder::with(&[("two.txt", "2")]);
    let script = sources.0.path().join("script");
    fs::write(&script, format!("#!/bin/sh\nexec cat '{}/two.txt'", sources.0.path().display()))
        .unwrap();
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

#[test]
#[ignore = "needs gcc, a JDK, Node.js and Python"]
fn what_right_programs_do_is_allowed() {
    let count = "toString().split('#').length - 1";
    let sources = [
        ("a.js", format!("console.log(require('fs').readFileSync('/dev/stdin').{count})")),
        ("a.js", format!("console.log(require('fs').readFileSync('./dev/stdin').{count})")),
        ("main.cjs", format!("console.log(require('fs').readFileSync('dev/stdin').{count})")),
        ("main.mjs", format!("import fs from 'fs'; console.log(fs.readFileSync(0).{count})")),
        ("a.py", "import os, shutil\nopen('a', 'w').write('2')\nshutil.copy('a', 'b')\nos.system('pause')\nprint(open('b').read())".into()),
        ("a.java", "class Main { public static void main(String[] a) throws Exception { java.io.File.createTempFile(\"abc\", null); \
            System.out.println(Runtime.getRuntime().maxMemory() >> 20 < 1600 ? 2 : 0); } }".into()),
        ("a.c", "void f(n); main() { puts(\"2\"); }".into()),
    ];
    for (name, text) in sources {
        let report = crate::sources::report(name, text);
        assert_eq!(report["verdict"], "accepted", "{report}");
    }
}

/// Runs `script` with the judge as `$J`, beside `a.c`, which has this `main`.
fn in_shell(main: &str, script: &str) -> (SourceFolder, String) {
    let text = format!("#include <stdio.h>\n#include <stdlib.h>\nint main() {{ {main} }}");
    let sources = SourceFolder::with(&[
        ("class/a/a.c", &text[..]),
        ("t/prison-1.in", TWO_DOORS),
        ("t/prison-1.ans", "2"),
    ]);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script.replace("$J", "--lang en judge --input t"), crate::PRISON]);
    let said = run(shell.current_dir(&sources.0), "");
    (sources, said.stdout + &said.stderr)
}

#[test]
#[ignore = "needs gcc"]
fn our_solver_inherited_files_and_saved_answers_are_out_of_reach() {
    let installed = "mkdir -p opt/bin; cp \"$0\" opt/bin/prison; PATH=$PWD/opt/bin:$PATH CFLAGS=-I$PWD/opt \"$0\" $J class/a/a.c";
    let table = [
        ("execlp(\"prison\", \"prison\", NULL);", installed),
        ("system(\"prison\");", installed),
        (
            "char text[9]; write(1, text, read(8, text, 9));",
            "\"$0\" $J class/a/a.c 8<t/prison-1.ans",
        ),
    ];
    for (main, script) in table {
        let (_, said) = in_shell(main, script);
        assert!(said.starts_with("wrong-answer"), "{main}: {said}");
        assert_eq!(said.contains("starts another process"), main.starts_with("system"), "{said}");
        assert!(
            in_shell(main, &format!("{script} --no-sandbox")).1.starts_with("accepted"),
            "{main}"
        );
    }
    // The first student's failure is saved before the second one's program runs.
    let script = "mkdir class/b; cp class/a/a.c class/b; CFLAGS=\"-I$PWD -DANSWER=\\\\\\\"$PWD/kept/class-a-a-c-1.ans\\\\\\\"\" \"$0\" $J class --save kept";
    let main = "FILE *file = fopen(ANSWER, \"r\"); putchar(file ? '2' : '7');";
    assert!(in_shell(main, script).1.contains("2 wrong-answer"));
    assert!(in_shell(main, &format!("{script} --no-sandbox")).1.contains("1 accepted"));
}

/// Root can list and delete any folder, so root runs the judge as `nobody`.
#[test]
#[ignore = "needs gcc"]
fn a_folder_that_its_owner_cannot_list_is_measured_and_removed() {
    let script = "mkdir tmp; cp \"$0\" judge; chmod -R a+rwX .; \
        [ $(id -u) = 0 ] && as='setpriv --reuid=65534 --regid=65534 --clear-groups'; \
        TMPDIR=$PWD/tmp $as ./judge $J class/a/a.c";
    for (megabytes, verdict) in [(1, "accepted"), (100, "output-limit")] {
        let main = format!(
            "mkdir(\"debug\", 755); for (char name[] = \"debug/a\"; name[6] < 'd'; name[6]++) \
            fwrite(calloc({megabytes}, 1 << 20), {megabytes}, 1 << 20, fopen(name, \"w\")); puts(\"2\");"
        );
        let (sources, said) = in_shell(&main, script);
        assert!(said.starts_with(verdict), "{said}");
        assert_eq!(fs::read_dir(sources.0.path().join("tmp")).unwrap().count(), 0);
    }
}
