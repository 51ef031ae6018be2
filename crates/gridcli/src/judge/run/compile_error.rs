//! A build that failed: whose fault that is, and what to show of it.

use gridio::printable;
use itertools::Itertools;
use regex_lite::Regex;

use super::build::Project;
use super::source::Source;
use super::{Setting, scratch};
use crate::words::{Sentence, en, ko, trouble};

/// A linker gives its reason first, and then only that it failed.
const ERROR: &str = r"(?i)error\b[^|]*:|undefined (reference|symbol)|multiple definition";
/// What a compiler adds after an error, or goes on to.
const BEYOND_ERROR: &str =
    r"\b(note|warning): |In (file|function|instantiation)|^\s+at |^\d+ error|^$";
/// Python and node name the place and show the line before they name the error.
const LINES_BEFORE_ERROR: usize = 4;
const SHOWN_LINES: usize = 8;

#[derive(Debug, thiserror::Error)]
#[error("the source does not compile")]
pub(crate) struct CompileError {
    /// All that the compiler said.
    pub said: String,
    pub hint: Option<Sentence>,
}

impl CompileError {
    pub(super) fn new(said: String) -> Self {
        Self { said, hint: None }
    }

    fn first_index(&self) -> usize {
        let error = Regex::new(ERROR).expect("the pattern is valid");
        let is_warning = |line: &str| line.contains("warning: ");
        self.said.lines().position(|line| error.is_match(line) && !is_warning(line)).unwrap_or(0)
    }

    /// The line that names the first error.
    pub fn headline(&self) -> &str {
        self.said.lines().nth(self.first_index()).unwrap_or_default()
    }

    /// The first error with its code, and the line of the source that a template's error comes from.
    pub fn first_error(&self) -> String {
        let (lines, index) = (self.said.lines().collect_vec(), self.first_index());
        let next = Regex::new(&format!("{ERROR}|{BEYOND_ERROR}")).expect("the pattern is valid");
        let (before, rest) = lines.split_at(index);
        let before = match before.iter().rfind(|line| line.ends_with("required from here")) {
            Some(origin) => std::slice::from_ref(origin),
            None if index <= LINES_BEFORE_ERROR && !before.concat().contains("warning") => before,
            None => &[],
        };
        let own = rest.iter().skip(1).take_while(|line| !next.is_match(line)).count();
        before.iter().chain(rest.iter().take(1 + own)).take(SHOWN_LINES).join("\n")
    }

    /// Itself with any hint if the source is at fault, and otherwise the machine's trouble.
    pub(super) fn blame(self, project: &Project, setting: Setting<'_>) -> anyhow::Error {
        let language = project.language;
        let main = Source { place: String::new(), text: language.empty_program.into() };
        let empty = Project { language, main, others: Vec::new() };
        match scratch::check_room_to_build().and_then(|()| empty.build(setting, "")) {
            Ok(_) => {
                let builds_with = |flags: &str| project.build(setting, flags).is_ok();
                Self { hint: (language.hint)(self.headline(), &builds_with), ..self }.into()
            }
            Err(error) => error.downcast().map_or_else(
                |other| other,
                |Self { said, .. }| {
                    let lines =
                        said.lines().take(SHOWN_LINES).map(|line| printable(line.as_bytes()));
                    let (name, said) = (language.name, lines.format("\n").to_string());
                    let error = trouble!(BROKEN_COMPILER, name, said);
                    if setting.sandbox.is_some() { trouble!(MAY_BE_CONFINED, error) } else { error }
                },
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_error_is_shown() {
        let first = |said: &str| CompileError::new(said.into()).first_error();
        let gcc = "a.cpp:1:2: warning: error: x\n  1 | int error;\na.cpp:4:1: error: y\n  4 | y\n    | ^\n\
            a.cpp:2:1: note: z\na.cpp:9:1: error: w\n";
        assert_eq!(first(gcc), "a.cpp:4:1: error: y\n  4 | y\n    | ^");
        let template = "In file included from a.cpp:1:\nh.h: In instantiation of f:\nh.h:2:1:   required from g\n\
            a.cpp:7:9:   required from here\nh.h:45:2: error: no match\nh.h:1:1: note: candidate\n";
        assert_eq!(first(template), "a.cpp:7:9:   required from here\nh.h:45:2: error: no match");
        let python = "  File \"a.py\", line 1\n    f(\n     ^\nSyntaxError: '(' was never closed";
        assert_eq!(first(python), python);
    }
}
