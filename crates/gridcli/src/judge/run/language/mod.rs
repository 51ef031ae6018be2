//! The languages: how BOJ builds and runs each, and what it allows. Each has a file of its own.

mod c;
pub(super) mod java;
mod java_text;
mod javascript;
mod kotlin;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use super::Limits;
use super::build::{Build, Start};
use super::tool::Tool;
use crate::words::Sentence;

static ALL: [&Language; 8] = [
    &c::C,
    &c::CPP,
    &rust::RUST,
    &java::JAVA,
    &kotlin::KOTLIN,
    &python::PYTHON,
    &python::PYPY,
    &javascript::JAVASCRIPT,
];

/// From the line that names a compile error, and whether the source builds with some more flags.
type Hint = fn(&str, &dyn Fn(&str) -> bool) -> Option<Sentence>;

#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    /// Of its sources. The first is the usual one. One with a capital matches only as it is.
    extensions: &'static [&'static str],
    /// Of the other files that a source may need.
    also_uses: &'static [&'static str],
    /// Whether a program starts at a `main`, and not at its first line.
    has_main: bool,
    /// The commands that run it, such as `python` for `python3.12`.
    commands: &'static [&'static str],
    /// What runs its sources, if they are scripts.
    pub(super) interpreter: Option<&'static Tool>,
    /// For such a command, to give it the contest's stack.
    pub(super) command_arguments: &'static [&'static str],
    pub(super) build: fn(&mut Build<'_>) -> anyhow::Result<Start>,
    pub(super) hint: Hint,
    /// A right program, whose failure to build shows that the compiler is at fault.
    pub(super) empty_program: &'static str,
    /// More flags for a build that reports overflows and bad accesses.
    pub(super) checks: Option<&'static str>,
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

/// What a compiled language has, unless it says otherwise.
const COMPILED: Language = Language {
    name: "",
    extensions: &[],
    also_uses: &[],
    has_main: true,
    commands: &[],
    interpreter: None,
    command_arguments: &[],
    build: c::build_c,
    hint: |_, _| None,
    empty_program: "",
    checks: None,
    traces_outside_in: false,
    pace: Pace::NATIVE,
    time: Allowance { times: 1, plus: 0 },
    memory: Allowance { times: 1, plus: 0 },
};
const SCRIPT: Language = Language {
    has_main: false,
    pace: Pace::SCRIPT,
    time: Allowance { times: 3, plus: 2 },
    ..COMPILED
};

/// Roughly what a language takes.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// To start a program.
    pub start: Duration,
    /// For one step of a search, such as looking at a neighbour.
    pub step: Duration,
    /// For each stage of a diagnosis. It is about half of what accepting a program takes.
    pub budget: Duration,
}

impl Pace {
    pub const NATIVE: Self = Self::new(4, 2, 2);
    pub const JVM: Self = Self::new(80, 5, 3);
    pub const SCRIPT: Self = Self::new(20, 200, 6);

    const fn new(start_ms: u64, step_ns: u64, budget_s: u64) -> Self {
        Self {
            start: Duration::from_millis(start_ms),
            step: Duration::from_nanos(step_ns),
            budget: Duration::from_secs(budget_s),
        }
    }

    pub fn is_native(self) -> bool {
        self.start == Self::NATIVE.start
    }
}

fn has_extension(path: &Path, known: &[&str]) -> bool {
    path.extension().is_some_and(|own| known.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

impl Language {
    pub fn of_source(path: &Path) -> Option<&'static Self> {
        let own = path.extension()?.to_str()?;
        let exact = ALL.into_iter().find(|language| language.extensions.contains(&own));
        exact.or_else(|| ALL.into_iter().find(|language| has_extension(path, language.extensions)))
    }

    /// The language that a command such as `python3.12` runs.
    pub fn of_command(path: &Path) -> Option<&'static Self> {
        let name = path.file_stem()?.to_str()?.to_ascii_lowercase();
        let name = name.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
        ALL.into_iter().find(|language| language.commands.contains(&name))
    }

    /// Whether `path` is a source, or another file that a source may need.
    pub fn is_used_by_any(path: &Path) -> bool {
        ALL.iter().any(|language| language.may_use(path))
    }

    /// Such as `.c, .cpp`.
    pub(super) fn all_extensions() -> String {
        ALL.iter().map(|language| format!(".{}", language.extension())).unique().join(", ")
    }

    pub(super) fn extension(&self) -> &'static str {
        self.extensions[0]
    }

    pub(super) fn may_use(&self, path: &Path) -> bool {
        has_extension(path, self.extensions) || has_extension(path, self.also_uses)
    }

    pub(super) fn may_start(&self, text: &str) -> bool {
        !self.has_main || text.split(|c: char| !c.is_alphanumeric()).contains("main")
    }

    /// Itself, or the variety that these `words` start. Only the interpreter tells PyPy from Python.
    pub(super) fn as_run_by(&'static self, words: &[OsString]) -> &'static Self {
        let run = Self::of_command(words[0].as_ref());
        run.filter(|other| other.extensions == self.extensions).unwrap_or(self)
    }
}

impl Limits {
    /// What `language` is allowed, where C is allowed these. With none, the slowest language's time and
    /// the hungriest one's memory.
    pub fn for_language(self, language: Option<&Language>) -> Self {
        let Some(Language { time, memory, .. }) = language else {
            let all = ALL.iter().map(|language| self.for_language(Some(language)));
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
