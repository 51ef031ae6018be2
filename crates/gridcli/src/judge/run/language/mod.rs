//! The languages: how BOJ builds and runs each, and what it allows. Each has a file of its own.

mod c;
mod definition;
pub(super) mod java;
mod java_text;
mod javascript;
mod kotlin;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::Path;

use itertools::Itertools;

use crate::Limits;
pub(crate) use definition::has_extension;
pub use definition::{Language, Pace};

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
    pub fn is_used_by_any(path: &str) -> bool {
        ALL.iter().any(|language| language.may_use(path))
    }

    pub fn is_header(path: &Path) -> bool {
        has_extension(path, c::C.also_uses)
    }

    /// The list of known extensions for a message, such as `.c, .cpp`.
    pub(super) fn all_extensions() -> String {
        ALL.iter().map(|language| format!(".{}", language.extensions[0])).unique().join(", ")
    }

    pub(super) fn may_use(&self, path: &str) -> bool {
        has_extension(path, self.extensions) || has_extension(path, self.also_uses)
    }

    /// A script starts at its first line, and any other program needs a `main`.
    pub(super) fn may_start(&self, text: &str) -> bool {
        self.interpreter.is_some() || text.split(|c: char| !c.is_alphanumeric()).contains("main")
    }

    /// This language, or PyPy if it is Python and `command` starts PyPy.
    pub(super) fn as_run_by(&'static self, command: &[OsString]) -> &'static Self {
        let run = Self::of_command(command[0].as_ref());
        run.filter(|other| other.extensions == self.extensions).unwrap_or(self)
    }
}

impl Limits {
    /// The limits for `language`, given that these are for C. An unknown language gets the highest
    /// time limit and the highest memory limit.
    pub fn for_language(self, language: Option<&Language>) -> Self {
        let languages = language.map_or(ALL.to_vec(), |language| vec![language]);
        languages.iter().map(|language| language.allowance(self)).fold(self, |most, other| Self {
            time: most.time.max(other.time),
            memory_mb: most.memory_mb.max(other.memory_mb),
        })
    }
}
