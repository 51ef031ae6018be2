//! A build that failed, and what to show of it.

use itertools::Itertools;

use super::halt::Halt;
use crate::shorthand::regex;
use crate::translation::Sentence;

/// Matches an error line. A linker's line with "error" says only that it failed, so its reasons
/// match too.
const ERROR: &str = r"(?i)error\b[^|]*:|undefined (reference|symbol)|multiple definition";
/// Matches the first line that is no longer part of an error's message.
const BEYOND_ERROR: &str =
    r"\b(note|warning): |In (file|function|instantiation)|^\s+at |^\d+ error|^$";
/// Python and node name the place and show the line before they name the error.
const LINES_BEFORE_ERROR: usize = 4;
pub(super) const SHOWN_LINES: usize = 8;

pub(crate) enum BuildError {
    Compile(CompileError),
    Halt(Halt),
}

impl BuildError {
    /// A compile error with this message.
    pub(super) fn said(said: String) -> Self {
        Self::Compile(CompileError { said, hint: None })
    }
}

impl<E: Into<Halt>> From<E> for BuildError {
    fn from(cause: E) -> Self {
        Self::Halt(cause.into())
    }
}

pub(crate) struct CompileError {
    /// All that the compiler said.
    pub said: String,
    pub hint: Option<Sentence>,
}

impl CompileError {
    fn first_index(&self) -> usize {
        let error = regex(ERROR);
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
        let next = regex(&format!("{ERROR}|{BEYOND_ERROR}"));
        let (before, rest) = lines.split_at(index);
        let before = match before.iter().rfind(|line| line.ends_with("required from here")) {
            Some(origin) => std::slice::from_ref(origin),
            None if index <= LINES_BEFORE_ERROR && !before.concat().contains("warning") => before,
            None => &[],
        };
        let own = rest.iter().skip(1).take_while(|line| !next.is_match(line)).count();
        before.iter().chain(rest.iter().take(1 + own)).take(SHOWN_LINES).join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_error_is_shown() {
        let first = |said: &str| CompileError { said: said.into(), hint: None }.first_error();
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
