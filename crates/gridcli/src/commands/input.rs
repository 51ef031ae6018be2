//! Files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use gridio::{Cases, Error, Format, Note};
use same_file::Handle;

use super::App;
use super::report::{self, InputError};
use super::terminal::{Terminal, Watched};
use crate::judge::run::Language;
use crate::translation::{Lang, catalogue, localized_error, say};
use crate::{AnyCase, Problem};

/// [`Cases`], with the problem's types hidden.
pub trait CaseReader: Iterator<Item = Result<AnyCase, Error>> + Send {
    fn notes(&self) -> &[Note];
    fn breaches(&self) -> &[Error];
    fn set_len(&mut self, bytes: u64);
}

/// Whether a reader also lists what a contest would not allow.
#[derive(Clone, Copy)]
pub enum Strictness {
    Lenient,
    Strict,
}

pub(super) fn read<'a, P: Problem>(
    reader: Box<dyn Read + Send + 'a>,
    strictness: Strictness,
) -> Box<dyn CaseReader + 'a> {
    Box::new(match strictness {
        Strictness::Lenient => Cases::<Watched<P::Format>, _>::new(reader),
        Strictness::Strict => Cases::strict(reader),
    })
}

impl<F: Format<Case = AnyCase> + Send, R: Read + Send> CaseReader for Cases<F, R> {
    fn notes(&self) -> &[Note] {
        Cases::notes(self)
    }

    fn breaches(&self) -> &[Error] {
        Cases::breaches(self)
    }

    fn set_len(&mut self, bytes: u64) {
        Cases::set_len(self, bytes);
    }
}

/// Somewhere to read cases from.
#[derive(Debug)]
pub(crate) struct Input<'a> {
    /// `None` for standard input.
    path: Option<&'a Path>,
}

impl<'a> Input<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Self { path: path.filter(|path| path.as_os_str() != "-") }
    }

    /// One input for each path, or standard input if there are no paths.
    pub fn all(paths: &'a [PathBuf]) -> impl Iterator<Item = Self> {
        paths
            .iter()
            .map(|path| Some(path.as_path()))
            .chain(paths.is_empty().then_some(None))
            .map(Self::new)
    }

    pub fn is_file(&self) -> bool {
        self.path.is_some()
    }

    /// A handle to the file being read, or `None` if the input is a pipe or a terminal.
    pub fn stored(&self) -> Option<Handle> {
        match self.path {
            // Opening a named pipe would wait for a writer.
            Some(path) => path.is_file().then(|| Handle::from_path(path).ok())?,
            None => Handle::stdin().ok().filter(|input| {
                input.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
            }),
        }
    }

    /// Parses `reader`, which must come from [`Self::open`].
    pub fn cases<'r>(
        &self,
        app: &App,
        reader: impl Read + Send + 'r,
        strictness: Strictness,
    ) -> Box<dyn CaseReader + 'r> {
        let mut cases = (app.read)(Box::new(reader), strictness);
        // Part of standard input may have been read before this program started.
        if let Some(mut file) = self.stored().as_ref().map(Handle::as_file)
            && let (Ok(metadata), Ok(position)) = (file.metadata(), file.stream_position())
        {
            cases.set_len(metadata.len().saturating_sub(position));
        }
        cases
    }

    /// Its name in messages.
    pub fn name(&self) -> String {
        self.path.map_or("<stdin>".into(), report::path)
    }

    pub fn open(&self, app: &App) -> anyhow::Result<Box<dyn Read + Send>> {
        let Some(path) = self.path else {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                report::note(say!(Lang::of_errors(), WAITING_FOR_INPUT, end));
                if let Some(terminal) = Terminal::open() {
                    return Ok(Box::new(terminal));
                }
            }
            return Ok(Box::new(io::stdin()));
        };
        let name = self.name();
        ensure!(!path.is_dir(), localized_error!(IS_A_FOLDER, name));
        match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let all = app.command();
                let commands = all.get_subcommands().map(clap::Command::get_name).chain(["help"]);
                Err(match path.to_str().and_then(|word| similar_command(word, commands)) {
                    Some(command) => localized_error!(MEANT_A_COMMAND, name, command),
                    None => localized_error!(NO_SUCH_FILE, name),
                })
            }
            Err(error) => {
                Err(anyhow::Error::new(error).context(localized_error!(CANNOT_OPEN, name)))
            }
        }
    }

    /// Like [`Self::error`], for a file that was to be solved and may be a program instead.
    pub fn error_or_source(&self, app: &App, error: Error) -> InputError {
        let is_source = app.judged.is_some() && self.path.and_then(Language::of_source).is_some();
        let hint =
            || say!(Lang::of_errors(), MEANT_TO_JUDGE, problem = app.name, name = self.name());
        self.error(if is_source { error.with_hint(hint()) } else { error })
    }

    pub fn report_notes(&self, notes: &[Note]) {
        notes.iter().for_each(|note| report::note(format_args!("{}: {note}", self.name())));
    }

    pub fn error(&self, error: Error) -> InputError {
        InputError { name: self.name(), error }
    }
}

/// The command that `word` may be a typo for. One letter in four may be wrong, as in `explian`, or
/// letters may be added, as in `generate`.
fn similar_command<'c>(word: &str, commands: impl IntoIterator<Item = &'c str>) -> Option<&'c str> {
    let word = word.to_lowercase();
    commands.into_iter().find(|name| {
        strsim::osa_distance(&word, name) <= name.len().div_ceil(4)
            || (word.starts_with(name) && word.chars().all(char::is_alphabetic))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typos_are_taken_for_commands_and_file_names_are_not() {
        let words = ["explian", "JUDGE", "generate", "gen1.txt", "input"];
        assert_eq!(
            words.map(|word| similar_command(word, ["explain", "gen", "judge"])),
            [Some("explain"), Some("judge"), Some("gen"), None, None]
        );
    }
}
