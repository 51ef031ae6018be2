//! A main source file with the other files that it may need.

use gridio::printable;
use itertools::Itertools;

use super::build::{Build, Result, Start};
use super::compile_error::{BuildError, CompileError};
use super::language::Language;
use super::sandbox::Setting;
use super::scratch;
use super::source::Source;
use crate::translation::{catalogue, localized_error};

/// How much of a broken compiler's message is shown.
const SHOWN_LINES: usize = 8;

#[derive(Clone)]
pub(super) struct Project {
    pub language: &'static Language,
    pub main: Source,
    /// The hand-in's other files that `main` may use, starting with those in the nearest folders.
    others: Vec<Source>,
}

impl Project {
    pub fn new(language: &'static Language, main: &Source, files: &[Source]) -> Self {
        let others =
            files.iter().filter(|it| it.place != main.place && language.may_use(&it.place));
        let others = others.sorted_by_key(|other| main.distance(other)).cloned().collect();
        Self { language, main: main.clone(), others }
    }

    pub fn build<'a>(
        &self,
        setting: Setting<'a>,
        flags: &'static str,
    ) -> Result<(Build<'a>, Start)> {
        let mut build = Build::new(self.main.clone(), self.others.clone(), setting, flags)?;
        match (self.language.build)(&mut build) {
            Err(BuildError::Compile(CompileError { said, .. })) => {
                Err(BuildError::Compile(CompileError::new(build.with_own_names(&said))))
            }
            other => other.map(|start| (build, start)),
        }
    }

    /// Decides who is to blame for a failed build. If even an empty program fails, the machine is.
    pub fn blame(&self, error: BuildError, setting: Setting<'_>) -> BuildError {
        let BuildError::Compile(error) = error else { return error };
        let Language { name, empty_program, hint, .. } = *self.language;
        let main = Source { text: empty_program.into(), ..self.main.clone() };
        let empty = Self::new(self.language, &main, &[]);
        let room = scratch::check_room_to_build().map_err(BuildError::from);
        match room.and_then(|()| empty.build(setting, "")) {
            Ok(_) => {
                let hint = hint(error.headline(), &|flags| self.build(setting, flags).is_ok());
                BuildError::Compile(CompileError { hint, ..error })
            }
            Err(BuildError::Compile(CompileError { said, .. })) => {
                let lines = said.lines().take(SHOWN_LINES).map(|line| printable(line.as_bytes()));
                let error =
                    localized_error!(BROKEN_COMPILER, name, said = lines.format("\n").to_string());
                match setting.sandbox {
                    Some(_) => localized_error!(MAY_BE_CONFINED, error).into(),
                    None => error.into(),
                }
            }
            Err(halt) => halt,
        }
    }
}
