//! A verdict is about the program: never about its file's name, its compiler or the machine.

use serde_json::json;
use testkit::{judge_source, run};

use crate::TWO_DOORS;
use crate::sources::{SourceFolder, report};

const RIGHT_RUST: &str = "fn main() { println!(\"2\"); }";

#[test]
fn a_missing_temporary_folder_is_named() {
    let sources = SourceFolder::with(&[("a.rs", RIGHT_RUST)]);
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    for arguments in [&["a.rs"][..], &["--", crate::PRISON]] {
        let missing = sources.0.path().join("missing");
        let outcome = run(sources.judge(arguments).env(variable, missing), TWO_DOORS);
        assert!(outcome.code == Some(2) && outcome.stderr.contains(variable), "{outcome:?}");
    }
}

#[cfg(unix)]
#[test]
fn the_machines_trouble_is_no_verdict() {
    // This compiler makes a program that may not be run, as on a folder that is mounted noexec.
    let sources = SourceFolder::with(&[("a.rs", RIGHT_RUST), ("noexec.sh", ": >main")]);
    let cases = [
        ("ulimit -f 200; $J a.rs", "cannot write in TMPDIR"),
        ("RUSTC=\"sh $PWD/noexec.sh\" $J a.rs", "cannot run a program in TMPDIR"),
        ("RUSTC=false $J a.rs", "RUSTC is `false`, which cannot be used"),
        ("RUSTC='false x' $J a.rs", "fails even on an empty program"),
        ("RUSTC=\"rustc 'x\" $J a.rs", "RUSTC has an open quote"),
        ("mkfifo b.rs; $J b.rs", "not a regular file"),
    ];
    for (script, cause) in cases {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script.replace("$J", "\"$0\" judge --input -"), crate::PRISON]);
        let outcome = run(shell.current_dir(&sources.0), TWO_DOORS);
        assert!(outcome.code == Some(2) && outcome.stderr.contains(cause), "{script}: {outcome:?}");
    }
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn a_right_source_is_accepted_however_it_is_arranged() {
    let main = "public static void main(String[] a) { System.out.println(2); }";
    let python = "\u{feff}# coding: utf-8\r\nprint(len('탈옥'))\r\n";
    let sources = [
        (
            "a.java",
            format!("class A {{ static void main(int n) {{}} }} class B {{ {main} }}").into(),
        ),
        ("a.java", format!("class Main {{ static void main() {{}} }} class B {{ {main} }}").into()),
        ("a.java", format!("package p; public class A {{ static class B {{ {main} }} }}").into()),
        (
            "a.java",
            format!("public class A {{ {} }} class Main {{ {main} }}", main.replace('2', "7"))
                .into(),
        ),
        ("a.py", python.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        ("main.C", "#include <iostream>\nint main() { std::cout << 2; }".into()),
        ("MAIN.C", "#include <stdio.h>\nint main() { int new = 2; printf(\"%d\", new); }".into()),
    ];
    for report in sources.map(|(name, text)| report(name, text)) {
        assert_eq!(report["verdict"], "accepted", "{report}");
    }
}

#[test]
#[ignore = "needs Clang and libc++"]
fn clang_builds_what_bojs_compiler_does() {
    let text = "#include <bits/stdc++.h>\nint main(int n, char **) { register long two = n + 1; \
        int a[]{two}; std::random_shuffle(a, a + 1); std::cout << a[0]; }";
    let sources = SourceFolder::with(&[("a.cpp", text)]);
    let mut judge = sources.judge(&["a.cpp"]);
    let report = judge_source(judge.env("CXX", "clang++ -stdlib=libc++"), TWO_DOORS);
    assert_eq!(report["verdict"], "accepted", "{report}");
    let sources =
        SourceFolder::with(&[("a.c", "int f() { return; } main() { f(); puts(\"2\"); }")]);
    let report = judge_source(sources.judge(&["a.c"]).env("CC", "clang"), TWO_DOORS);
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++ and a JDK"]
fn a_tool_is_found_off_the_path_and_one_for_visual_studio_is_refused() {
    use std::os::unix::fs::PermissionsExt;

    let java = "class Main { public static void main(String[] a) { System.out.println(2); } }";
    let sources = SourceFolder::with(&[
        ("a.java", java),
        ("a.cpp", "#include <cstdio>\nint main() { puts(\"2\"); }"),
        ("clang++", "#!/bin/sh\necho Target: x86_64-pc-windows-msvc"),
    ]);
    let executable = std::fs::Permissions::from_mode(0o755);
    std::fs::set_permissions(sources.0.path().join("clang++"), executable).unwrap();
    let judge = |source, variable, value: &std::path::Path| {
        let mut judge = sources.judge(&[source]);
        run(judge.env_clear().env("PATH", sources.0.path()).env(variable, value), TWO_DOORS)
    };
    let javac = which::which("javac").unwrap().canonicalize().unwrap();
    assert_eq!(judge("a.java", "JAVA_HOME", javac.ancestors().nth(2).unwrap()).code, Some(0));
    // It finds its assembler and its linker only by the `PATH`.
    assert_eq!(judge("a.cpp", "CXX", &which::which("g++").unwrap()).code, Some(0));
    let refusal = judge("a.cpp", "CXX", "".as_ref()).stderr;
    assert!(refusal.contains("Visual Studio") && refusal.contains("winget install"), "{refusal}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_temporary_folder_may_have_any_name() {
    use std::os::unix::ffi::OsStrExt;

    let sources = SourceFolder::with(&[("a.txt", "")]);
    let folder = sources.0.path().join(std::ffi::OsStr::from_bytes(b"\xb1\xe8"));
    std::fs::create_dir(&folder).unwrap();
    let outcome = run(sources.judge(&[crate::PRISON]).env("TMPDIR", folder), TWO_DOORS);
    assert_eq!(outcome.code, Some(0), "{outcome:?}");
}

#[test]
#[ignore = "needs g++ and Clang"]
fn a_compile_error_is_short_and_has_the_hint_that_fits() {
    let all = "#include <bits/stdc++.h>\nusing namespace std;\n";
    let table = [
        ("g++", "consteval int f() { return 0; } int main() {}".into(), "This is C++20"),
        ("g++", format!("{all}int visit[9]; int main() {{ visit[0] = 1; }}"), "A global name"),
        ("g++", "int main() { std::tuple<int> t; }".into(), "A standard header"),
        ("g++", format!("{all}int main() {{ int n; scanf_s(\"%d\", &n); }}"), "Only Visual"),
        ("g++", "#include \"stdafx.h\"\nint main() {}".into(), "Only Visual Studio"),
        ("clang++", "int main(int n, char **) { int a[n] = {0}; }".into(), "This compiler"),
        ("clang++", "main() {}".into(), "Clang needs a type"),
        (
            "g++",
            format!("{all}struct A {{}} a[2]; int main() {{ sort(a, a + 2); }}"),
            "The compiler",
        ),
    ];
    for (compiler, text, start) in table {
        let sources = SourceFolder::with(&[("a.cpp", text)]);
        let said = run(sources.judge(&["a.cpp"]).env("CXX", compiler), TWO_DOORS).stdout;
        assert!(said.starts_with(&format!("compile-error\n{start}")), "{said}");
        assert!(said.lines().count() <= 12 && said.contains("a.cpp:"), "{said}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_stack_overflow_is_reported_only_where_one_ended_the_program() {
    let mention =
        "import sys\nsys.stderr.write('RecursionError: maximum recursion depth')\nprint(7)";
    let in_thread = "import threading\ndef f(): f()\nthreading.Thread(target=f).start()";
    for (text, has_overflowed) in [(mention, false), (in_thread, true)] {
        let report = report("a.py", text);
        let remarks = report["remarks"].as_array().unwrap();
        assert_eq!(remarks.contains(&json!("stack-overflow")), has_overflowed, "{report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn an_abort_is_told_in_words_if_the_compiler_can_find_its_line() {
    let no_checks = "case \"$*\" in *-fsanitize*) exit 1;; esac; exec gcc \"$@\"";
    let sources = SourceFolder::with(&[
        ("a.c", "#include <stdio.h>\n#include <stdlib.h>\nint main() { getchar(); abort(); }"),
        ("cc.sh", no_checks),
    ]);
    let said = run(&mut sources.judge(&["a.c"]), TWO_DOORS).stdout;
    assert!(said.contains("At line 3: the program aborted"), "{said}");
    let compiler = format!("sh {}", sources.0.path().join("cc.sh").display());
    let said = run(sources.judge(&["a.c"]).env("CC", compiler), TWO_DOORS).stdout;
    assert!(said.contains("No line can be given"), "{said}");
}
