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

use super::build::{Build, Result, Start};
use super::compile_error::{BuildError, CompileError, SHOWN_LINES};
use super::scratch::{self, Folder};
use super::{Setting, Source};
use crate::Limits;
use crate::translation::{catalogue, escape_control, localized_error};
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

    /// Builds `main`, with those of the hand-in's `files` that it may use.
    pub(super) fn compile<'a>(
        &self,
        (main, files): (&Source, &[Source]),
        setting: Setting<'a>,
    ) -> Result<(Build<'a>, Start)> {
        let others = files.iter().filter(|it| it.place != main.place && self.may_use(&it.place));
        let others = others.sorted_by_key(|other| main.distance(other)).cloned().collect();
        let (main, folder, placed, tools) = (main.clone(), Folder::new()?, Vec::new(), Vec::new());
        let mut build = Build { main, others, setting, placed, folder, tools };
        match (self.build)(&mut build) {
            Err(BuildError::Compile(error)) => {
                Err(BuildError::said(build.with_own_names(&error.said)))
            }
            other => other.map(|start| (build, start)),
        }
    }

    /// Decides who is to blame for a failed build. If even an empty program fails, the machine is.
    pub(super) fn blame(
        &self,
        error: BuildError,
        sources: (&Source, &[Source]),
        setting: Setting<'_>,
    ) -> BuildError {
        let BuildError::Compile(error) = error else { return error };
        let empty = Source { text: self.empty_program.into(), ..sources.0.clone() };
        let room = scratch::check_room_to_build().map_err(BuildError::from);
        match room.and_then(|()| self.compile((&empty, &[]), setting)) {
            Ok(_) => {
                let builds_with =
                    |flags| self.compile(sources, Setting { flags, ..setting }).is_ok();
                BuildError::Compile(CompileError {
                    hint: (self.hint)(error.headline(), &builds_with),
                    ..error
                })
            }
            Err(BuildError::Compile(broken)) => {
                let said = broken.said.lines().take(SHOWN_LINES).map(escape_control).join("\n");
                let error = localized_error!(BROKEN_COMPILER, name = self.name, said);
                match setting.sandbox {
                    Some(_) => localized_error!(MAY_BE_CONFINED, error).into(),
                    None => error.into(),
                }
            }
            Err(halt) => halt,
        }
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
