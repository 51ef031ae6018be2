//! The one table of languages: how BOJ builds and runs each, and what it allows.

use std::path::Path;
use std::time::Duration;

use super::tool::Tool;
use crate::judge::run::Limits;
use crate::judge::run::platform::PYTHON_NAMES;

/// In a command's words, `{file}` is the source, `{more}` any that are compiled with it, `{built}`
/// the build folder, `{program}` the executable in it, and `{class}` Java's main class. A word with
/// `{link}` is repeated for each flag that this system's linker needs.
#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub(super) extensions: &'static [&'static str],
    /// It compiles the source, or only checks its syntax.
    pub(super) build: (&'static Tool, &'static str),
    /// A right program, whose failure to build shows that the compiler is at fault.
    pub(super) empty_program: &'static str,
    /// `None` runs the executable.
    pub(super) run: Option<(&'static Tool, &'static str)>,
    /// Other words for that tool, which run the program on many small inputs for the cost of one start.
    pub(super) run_many: Option<&'static str>,
    /// More words for a build that reports overflows and bad accesses.
    pub checks: Option<&'static str>,
    /// Whether a stack trace has the innermost call last.
    pub(super) traces_outside_in: bool,
    pub pace: Pace,
    time: Allowance,
    memory: Allowance,
}

/// A multiple of the contest's limit, and so many seconds or megabytes more.
#[derive(Clone, Copy, Debug)]
struct Allowance {
    times: u32,
    plus: u32,
}

const fn allow(times: u32, plus: u32) -> Allowance {
    Allowance { times, plus }
}

/// Roughly what a language takes.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// To start a program.
    pub start: Duration,
    /// For one step of a search, such as looking at a neighbour.
    pub step: Duration,
}

impl Pace {
    pub const NATIVE: Self =
        Self { start: Duration::from_millis(4), step: Duration::from_nanos(2) };
    pub const JVM: Self = Self { start: Duration::from_millis(80), step: Duration::from_nanos(5) };
    pub const SCRIPT: Self =
        Self { start: Duration::from_millis(20), step: Duration::from_nanos(200) };

    pub fn is_native(self) -> bool {
        self.start == Self::NATIVE.start
    }
}

const CC: Tool = Tool {
    variable: "CC",
    flags_variable: Some("CFLAGS"),
    names: &["gcc", "clang", "cc"],
    probe: "--version",
    package: "GCC or Clang (on macOS, `xcode-select --install`; on Windows, MinGW-w64)",
};
const CXX: Tool = Tool {
    variable: "CXX",
    flags_variable: Some("CXXFLAGS"),
    names: &["g++", "clang++", "c++"],
    ..CC
};
const RUSTC: Tool = Tool::new("RUSTC", &["rustc"], "--version", "Rust");
const JAVAC: Tool = Tool::new("JAVAC", &["javac"], "-version", "a JDK, such as OpenJDK");
const JAVA: Tool = Tool { variable: "JAVA", names: &["java"], ..JAVAC };
const KOTLINC: Tool = Tool::new("KOTLINC", &["kotlinc"], "-help", "the Kotlin compiler");
const PYTHON: Tool = Tool::new(
    "PYTHON",
    PYTHON_NAMES,
    "-c __import__('sys').stdout.write(__import__('sys').executable)",
    "Python 3",
);
const NODE: Tool = Tool::new("NODE", &["node", "nodejs"], "-p process.execPath", "Node.js");

/// With `-Xms`, the memory that is measured does not grow with the machine's.
macro_rules! on_jvm {
    ($target:literal) => {
        concat!(
            "-Dfile.encoding=UTF-8 -Xss512m -Xms32m -XX:+UseSerialGC -XX:-UsePerfData ",
            "-DONLINE_JUDGE=1 -DBOJ=1 ",
            $target
        )
    };
}

pub(super) const C: Language = Language {
    name: "C",
    extensions: &["c"],
    build: (
        &CC,
        "{file} {more} -o {program} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -lm -include spare/like-boj.h {link}",
    ),
    empty_program: "int main(void) { return 0; }",
    run: None,
    run_many: None,
    checks: Some(
        "-g -O0 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fsanitize-recover=address",
    ),
    traces_outside_in: false,
    pace: Pace::NATIVE,
    time: allow(1, 0),
    memory: allow(1, 0),
};
const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: (
        &CXX,
        "{file} {more} -o {program} -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ -lm -include spare/like-boj.h \
         -idirafter spare {link}",
    ),
    ..C
};
const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    build: (
        &RUSTC,
        "{file} -o {program} -O --crate-name=main --edition=2021 -Awarnings -Clink-arg={link}",
    ),
    empty_program: "fn main() {}",
    checks: Some("-Coverflow-checks"),
    memory: allow(1, 16),
    ..C
};
const JAVA_LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    build: (
        &JAVAC,
        "-J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -d . {file} {more} spare/FindMain.java \
         spare/RunMany.java",
    ),
    empty_program: "class Main {}",
    run: Some((&JAVA, on_jvm!("-cp {built} {class}"))),
    run_many: Some(on_jvm!("-cp {built} gridcli_judge.RunMany {built} {class}")),
    checks: None,
    traces_outside_in: false,
    pace: Pace::JVM,
    time: allow(2, 1),
    memory: allow(2, 16),
};
const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    build: (&KOTLINC, "{file} {more} -nowarn -include-runtime -d main.jar"),
    empty_program: "fun main() {}",
    run: Some((&JAVA, on_jvm!("-jar {built}/main.jar"))),
    run_many: None,
    ..JAVA_LANGUAGE
};
const CPYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    build: (&PYTHON, "-Xutf8 -m py_compile {file}"),
    empty_program: "",
    run: Some((&PYTHON, "-Xutf8 {built}/{file}")),
    run_many: Some("-Xutf8 {built}/spare/run_many.py {built}/{file}"),
    checks: None,
    traces_outside_in: true,
    pace: Pace::SCRIPT,
    time: allow(3, 2),
    memory: allow(2, 32),
};
const PYPY: Language = Language { name: "PyPy", memory: allow(2, 128), ..CPYTHON };
const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js"],
    build: (&NODE, "--check {file}"),
    run: Some((&NODE, "--stack-size=65536 {built}/{file}")),
    run_many: None,
    traces_outside_in: false,
    memory: allow(2, 0),
    ..CPYTHON
};

pub(crate) const ALL: &[Language] = &[C, CPP, RUST, JAVA_LANGUAGE, KOTLIN, CPYTHON, JAVASCRIPT];

impl Language {
    pub fn of_source(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        // As for g++, a capital C means C++.
        let extension = if extension == "C" { "cpp".into() } else { extension.to_lowercase() };
        ALL.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The language that a command such as `python3.12` runs.
    pub fn of_interpreter(path: &Path) -> Option<&'static Self> {
        let name = path.file_stem()?.to_str()?.to_ascii_lowercase();
        match name.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.') {
            "java" => Some(&JAVA_LANGUAGE),
            "kotlin" => Some(&KOTLIN),
            "python" | "py" => Some(&CPYTHON),
            "pypy" => Some(&PYPY),
            "node" | "nodejs" => Some(&JAVASCRIPT),
            _ => None,
        }
    }

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }
}

impl Limits {
    /// What `language` is allowed, where C is allowed these. With none, the slowest language's time and
    /// the hungriest one's memory.
    pub fn for_language(self, language: Option<&Language>) -> Self {
        let Some(Language { time, memory, .. }) = language else {
            let all = ALL.iter().chain([&PYPY]).map(|language| self.for_language(Some(language)));
            return all.fold(self, |most, other| Self {
                time: most.time.max(other.time),
                memory_mb: most.memory_mb.max(other.memory_mb),
            });
        };
        Self {
            time: self.time * time.times + Duration::from_secs(time.plus.into()),
            memory_mb: self.memory_mb * memory.times + memory.plus,
        }
    }
}
