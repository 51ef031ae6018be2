//! Building sources.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use testkit::{in_english, judge_source, run};

use crate::{PRISON, TWO_DOORS};

/// A folder of sources, which are judged on [`TWO_DOORS`] alone.
pub struct SourceFolder(pub TempDir);

impl SourceFolder {
    pub fn with<Text: AsRef<[u8]>>(files: &[(&str, Text)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap())
                .and_then(|()| fs::write(path, text))
                .unwrap();
        }
        Self(folder)
    }

    pub fn judge(&self, arguments: &[&str]) -> Command {
        let mut command = in_english(PRISON, &[&["judge", "--input", "-"], arguments].concat());
        // Only Linux can confine a class.
        command.args(cfg!(not(target_os = "linux")).then_some("--no-sandbox"));
        command.current_dir(&self.0).env("LC_ALL", "C");
        command
    }
}

pub fn report(name: &str, text: impl AsRef<[u8]>) -> Value {
    judge_source(&mut SourceFolder::with(&[(name, text)]).judge(&[name]), TWO_DOORS)
}

/// Each needs far more than a desktop's stack, or a flag that BOJ sets.
#[test]
#[ignore = "needs the other languages' compilers"]
fn each_language_is_built_as_on_boj_and_has_its_limits() {
    let sources = [
        (
            "a.c",
            [1, 256],
            "#include <stdio.h>\nint main() { volatile char a[20 << 20]; a[0] = BOJ + ONLINE_JUDGE; printf(\"%d\", a[0]); }",
        ),
        (
            "a b.CPP",
            [1, 256],
            "#include <bits/stdc++.h>\nint main() { volatile char a[20 << 20]; a[0] = BOJ; std::cout << std::gcd(4, 2 * a[0]); }",
        ),
        (
            "a.rs",
            [1, 272],
            "fn main() { let a = [2_u8; 20 << 20]; println!(\"{}\", std::hint::black_box(&a)[0]); }",
        ),
        (
            "a.java",
            [3, 528],
            "class A { static int f(int n) { return n > 0 ? f(n - 1) : 1; } public static void main(String[] a) { System.out.println(f(500000) + Integer.getInteger(\"BOJ\")); } }",
        ),
        (
            "a.kt",
            [3, 528],
            "package p\nfun f(n: Int): Int = if (n > 0) f(n - 1) else 2\nfun main() { println(f(500000)) }",
        ),
        ("queue.py", [5, 544], "import queue\nprint(queue.Queue(2).maxsize)"),
        ("a.js", [5, 512], "const f = n => n > 0 ? f(n - 1) : 2; console.log(f(100000));"),
    ];
    for (name, [seconds, memory_mb], text) in sources {
        let report = report(name, text);
        assert_eq!(report["verdict"], "accepted", "{report}");
        assert_eq!(report["program"], name);
        assert_eq!(report["limits"], json!({ "seconds": seconds, "memory_mb": memory_mb }));
    }
}

#[test]
#[ignore = "needs the other languages' compilers"]
fn korean_names_and_cp949_are_no_obstacle() {
    // In CP949, these two bytes are 탈.
    let in_cp949 =
        |text: &str| text.split('탈').map(str::as_bytes).collect::<Vec<_>>().join(&b"\xc5\xbb"[..]);
    let java = "// 탈\npackage 탈.boj;\npublic class 탈_9376 { public static void main(String[] 탈1) { System.out.println(2); } }";
    let sources = [
        ("탈옥.java", java.as_bytes().to_vec()),
        ("Main.java", in_cp949(java)),
        ("Main.java", format!("\u{feff}{java}").into()),
        ("탈옥.py", in_cp949("# 탈\nprint(2)")),
        ("a.py", in_cp949("# -*- coding: cp949 -*-\nprint(len('탈탈'))")),
    ];
    for report in sources.into_iter().map(|(name, text)| report(name, text)) {
        assert_eq!(report["verdict"], "accepted", "{report}");
    }
}

#[test]
#[ignore = "needs the other languages' compilers"]
fn the_supplied_header_has_the_standard_library() {
    let text = "#include <bits/stdc++.h>\nint main() { std::deque<int> d(2); printf(\"%d\", (int) d.size()); }";
    let sources = SourceFolder::with(&[("a.cpp", text)]);
    let report = judge_source(sources.judge(&["a.cpp"]).env("CXXFLAGS", "-I support"), TWO_DOORS);
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
#[ignore = "needs the other languages' compilers"]
fn a_crash_is_traced_to_its_line() {
    let sources = [
        ("a.c", "int main() {\n  int *volatile p = 0;\n  return *p;\n}", false),
        (
            "a.cpp",
            "#include <vector>\nint main() { std::vector<int> v;\n  return v.at(1);\n}",
            false,
        ),
        (
            "b.cpp",
            "#include <cstdio>\nint main() { int a = 2000000000; while (getchar() > 0) a++;\n  printf(\"%d\", a + a);\n}",
            false,
        ),
        (
            "c.cpp",
            "volatile int v;\n\nint f(int n) { v = f(n + 1); return v; }\nint main() { return f(0); }",
            true,
        ),
        (
            "a.rs",
            "fn main() {\n  let a = i32::MAX - std::io::stdin().lines().count() as i32;\n  println!(\"{}\", a + a);\n}",
            false,
        ),
        (
            "A.java",
            "package p;\nclass B { public static void main(String[] a) {\n  Integer.parseInt(\"x\");\n} }",
            false,
        ),
        ("a.py", "import json\ndef f():\n  json.loads('')\nf()", false),
        ("b.py", "\ndef f():\n  f()\nf()", true),
        ("a.js", "function f(a) {\n\n  return a.b.c;\n}\nf({});", false),
    ];
    for (name, text, overflows_stack) in sources {
        let report = report(name, text);
        // Only Linux's compilers are sure to have the sanitizers.
        if cfg!(target_os = "linux") || !name.contains(".c") {
            assert_eq!(report["line"], 3, "{report}");
            let remarks = report["remarks"].as_array().unwrap();
            assert_eq!(remarks.contains(&json!("stack-overflow")), overflows_stack, "{report}");
        }
    }
}

#[test]
fn a_run_leaves_nothing_in_the_users_folder() {
    let text = "fn main() { std::fs::File::create_new(\"scratch\").unwrap(); println!(\"2\"); }";
    let sources = SourceFolder::with(&[("a.rs", text)]);
    assert_eq!(judge_source(&mut sources.judge(&["a.rs"]), TWO_DOORS)["verdict"], "accepted");
    assert_eq!(fs::read_dir(&sources.0).unwrap().count(), 1);
}

#[test]
fn what_cannot_be_judged_is_exit_2_and_says_why() {
    let sources = SourceFolder::with(&[("a.java", ""), ("a.c", ""), ("notes/a.txt", "")]);
    let cases = [
        (&["a.java"][..], "install a JDK"),
        (&["a.c"], "CC is `no-such-cc -g`"),
        (&["b.c"], "b.c: there is no such file"),
        (&["notes/a.txt"], "neither an executable nor a source"),
        (&["notes"], "holds no source"),
        (&["a.c", "--", "a"], "cannot be used with"),
    ];
    for (arguments, part) in cases {
        let mut judge = sources.judge(arguments);
        judge.env("PATH", "").env_remove("JAVA_HOME").env("CC", "no-such-cc -g");
        let outcome = run(&mut judge, TWO_DOORS);
        assert!(outcome.code == Some(2) && outcome.stderr.contains(part), "{outcome:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_a_compiler_is_tried_is_not_its_absence() {
    use std::os::unix::fs::PermissionsExt;

    let sources = SourceFolder::with(&[("a.c", ""), ("gcc", "#!/bin/sh\nkill -INT $PPID $$\n")]);
    fs::set_permissions(sources.0.path().join("gcc"), fs::Permissions::from_mode(0o755)).unwrap();
    let outcome =
        run(sources.judge(&["a.c"]).env("PATH", sources.0.path()).env_remove("CC"), TWO_DOORS);
    assert_eq!(outcome.code, Some(130), "{outcome:?}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn small_tests_share_one_start_of_python_and_no_state() {
    // It is right on its first 20 runs, each of which notes its parent, and wrong after those.
    let script = format!(
        "import os, sys\nassert __name__ == '__main__' and not hasattr(sys, 'seen')\nsys.seen = True\n\
         with open(os.environ['PARENTS'], 'a+') as log:\n    print(os.getppid(), file=log)\n    \
         log.seek(0)\n    assert len(log.readlines()) <= 20\n{}",
        include_str!("../../../prison/contest/submissions/accepted/solution.py")
    );
    let folder = SourceFolder::with(&[("a.py", script)]);
    let log = folder.0.path().join("parents");
    let mut judge = in_english(PRISON, &["judge", "a.py", "--no-sandbox", "--jobs", "1"]);
    let report = run(judge.current_dir(&folder.0).env("PARENTS", &log), "").stdout;
    // Only a run of its own has the standard error that gives the line.
    assert!(report.starts_with("runtime-error") && report.contains("7 | assert len("), "{report}");
    let parents = fs::read_to_string(log).unwrap();
    let parents: Vec<_> = parents.lines().collect();
    // The plain case has a run of its own.
    assert!(parents[2..20].iter().all(|&parent| parent == parents[1] && parent != parents[0]));
}

#[test]
#[ignore = "needs a JDK"]
fn a_shared_start_of_java_loses_what_a_real_exit_would() {
    // Only the files of the tiniest maps start so.
    let unflushed = "int answer = fewest; if (tiny) { System.out.write(48 + answer); System.out.write(32); } \
        else System.out.println(answer);";
    let text = include_str!("../../../prison/contest/submissions/accepted/Solution.java")
        .replace("Scanner in =", "boolean tiny = true; Scanner in =")
        .replace("int width = cols", "tiny &= rows <= 3 && cols <= 3; int width = cols")
        .replace("System.out.println(fewest);", unflushed);
    let folder = SourceFolder::with(&[("a.java", text)]);
    let mut judge = in_english(PRISON, &["judge", "a.java"]);
    assert_eq!(judge_source(judge.current_dir(&folder.0), "")["verdict"], "wrong-answer");
}

#[test]
#[ignore = "needs g++"]
fn a_batch_of_native_runs_hides_no_failure() {
    let solution = include_str!("../../../prison/contest/submissions/accepted/solution.cpp");
    let unclosed = solution
        .trim_end()
        .trim_end_matches('}')
        .replace("int cases;", "int cases; bool tiny = true;")
        .replace("int width = cols", "tiny &= rows <= 3 && cols <= 3; int width = cols");
    // Each goes wrong after its last answer, and only in the files of the tiniest maps.
    for (ending, verdict) in
        [("return 3;", "runtime-error"), ("for (;;) cout.flush();", "time-limit")]
    {
        let text = format!("{unclosed} cout.flush(); if (tiny) {{ {ending} }} }}");
        let folder = SourceFolder::with(&[("a.cpp", text)]);
        let mut judge = in_english(PRISON, &["judge", "a.cpp", "--time-limit", "0.5"]);
        assert_eq!(judge_source(judge.current_dir(&folder.0), "")["verdict"], verdict);
    }
}
