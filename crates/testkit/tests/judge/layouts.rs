//! Finding each student's program, in folders as editors and course systems write them.

use serde_json::json;
use testkit::run;

use crate::TWO_DOORS;
use crate::class::rows;
use crate::sources::SourceFolder;

const PYTHON: &str = "import sys\ndef solve(text): return text.count('#')\n\
    if __name__ == '__main__': print(solve(sys.stdin.read()))";
const CPP: &str =
    "#include <cstdio>\nint solve();\nint main() { getchar(); printf(\"%d\", solve()); }";
const CPP_HELPER: &str = "int solve() { return 2; }";

/// A class that reads its input and prints `answer`.
fn java(class: &str, answer: &str) -> String {
    format!(
        "public class {class} {{ public static void main(String[] a) throws Exception {{ \
         System.in.read(); System.out.println({answer}); }} }}"
    )
}

/// Each student in `files` must get one row, for the program and with the mark that are `expected`.
fn assert_marks(files: &[(&str, &str)], expected: &[(&str, u32)]) {
    let files: Vec<_> = files.iter().map(|(name, text)| (format!("class/{name}"), text)).collect();
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text)).collect();
    let expected: Vec<_> =
        expected.iter().map(|(name, mark)| (format!("class/{name}"), mark)).collect();
    assert_eq!(rows(&SourceFolder::with(&files), &["program", "score"]).0, json!(expected));
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_script_is_chosen_over_its_tests_tools_and_libraries() {
    let node = "const solve = text => text.split('#').length - 1;\nmodule.exports = { solve };\n\
        if (require.main === module) console.log(solve(require('fs').readFileSync(0, 'utf8')));";
    let adds_lib = "import os, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), '../lib'))\n\
        from bfs import solve\nprint(solve(sys.stdin.read()))";
    let files = [
        ("a/solution.py", PYTHON),
        ("a/test_solution.py", "import unittest, solution\nunittest.main()"),
        ("a/timing.py", "import time, solution\nprint(solution.solve('#'), time.time())"),
        ("b/solution.js", node),
        (
            "b/solution.test.js",
            "const { solve } = require('./solution');\ntest('x', () => solve(''));",
        ),
        ("c/main.py", PYTHON),
        ("c/환경/bin/activate_this.py", "input()"),
        ("c/환경/pyvenv.cfg", ""),
        ("d/lib/bfs.py", "def solve(text): return text.count('#')"),
        ("d/src/main.py", adds_lib),
        ("e/draft.py", "def f(:"),
        ("e/wrong.py", "input()\nprint(7)"),
    ];
    let expected = [
        ("a/solution.py", 100),
        ("b/solution.js", 100),
        ("c/main.py", 100),
        ("d/src/main.py", 100),
        ("e/wrong.py", 0),
    ];
    assert_marks(&files, &expected);
}

#[test]
#[ignore = "needs a JDK"]
fn javac_finds_the_classes_and_each_row_runs_its_own_file() {
    let in_package = |text: &str| format!("package boj;\n{text}");
    let helper = "public class Bfs { static int two = 2; }";
    let renamed = |answer| format!("// rename to Main\n{}", java("Boj9376", answer));
    let files = [
        ("a/src/boj/Bfs.java", &in_package(helper)[..]),
        ("a/src/boj/Main.java", &in_package(&java("Main", "Bfs.two"))),
        ("a/src/module-info.java", "module boj {}"),
        ("b/Bfs.java", helper),
        ("b/Draft.java", "class Draft { public static void main(String[] a) { x } }"),
        ("b/Main.java", &java("Main", "Bfs.two")),
        (
            "b/MainTest.java",
            "import org.junit.Test; class MainTest { @Test void t() { Main.main(null); } }",
        ),
        ("c/Boj9376.java", &renamed("2")),
        ("c/Main.java", &java("Main", "7")),
        ("d/Boj9376.java", &renamed("7")),
        ("d/Main.java", &java("Main", "2")),
    ];
    let expected = [
        ("a/src/boj/Main.java", 100),
        ("b/Main.java", 100),
        ("c/Boj9376.java", 100),
        ("d/Main.java", 100),
    ];
    assert_marks(&files, &expected);
}

#[test]
#[ignore = "needs g++"]
fn the_linker_takes_only_what_it_needs_and_what_compiles() {
    let files = [
        ("a/draft.cpp", "int solve() { return x; }"),
        ("a/main.cpp", CPP),
        ("a/solver.cpp", CPP_HELPER),
        ("a/tempCodeRunnerFile.cpp", "int main() { return solve("),
        ("b/include/BFS.h", CPP_HELPER),
        ("b/src/main.cpp", &format!("#include \"..\\Include\\bfs.h\"\n{CPP}")),
        ("c/main.cpp", &format!("#include \"solver.cpp\"\n{CPP}")),
        ("c/solver.cpp", CPP_HELPER),
    ];
    assert_marks(&files, &[("a/main.cpp", 100), ("b/src/main.cpp", 100), ("c/main.cpp", 100)]);
}

#[test]
#[ignore = "needs Python"]
fn only_a_score_keeps_one_row_and_a_class_ends_with_a_summary() {
    let sources = SourceFolder::with(&[
        ("class/a/new.py", PYTHON),
        ("class/a/old.py", "input()\nprint(7)"),
        ("class/b/main.py", "print(7)"),
        ("class/c/main.py", "print(8)"),
    ]);
    let each = run(&mut sources.judge(&["class", "--format", "csv"]), TWO_DOORS).stdout;
    assert!(each.lines().count() == 5 && !each.contains("hand_in"), "{each}");
    let scored = run(&mut sources.judge(&["class", "--score", "--save", "kept"]), TWO_DOORS);
    assert_eq!(scored.stdout.lines().count(), 4);
    for part in ["2 wrong-answer, 1 accepted", "mean is 33.3 and the median 0", "2  It never read"]
    {
        assert!(scored.stderr.contains(part), "no {part} in:\n{}", scored.stderr);
    }
    let feedback = std::fs::read_to_string(sources.0.path().join("kept/class-a-new-py-1.txt"));
    assert!(feedback.unwrap().contains("The others are: old.py"));
}
