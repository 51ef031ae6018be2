//! Building one source in a temporary folder. Each language does that with the steps here.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use itertools::Itertools;
use tempfile::TempDir;

use super::compile_error::CompileError;
use super::language::Language;
use super::process::Launch;
use super::source::{Source, decode};
use super::tool::{Installed, Tool, paths_named, words_of};
use super::{End, Limits, Run, Setting, scratch};
use crate::words::Sentence;

/// Several times what Kotlin's compiler, the costliest, takes.
const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(300), memory_mb: 2048 };

/// A source, with the other files of its language in the same hand-in.
#[derive(Clone)]
pub(super) struct Project {
    pub language: &'static Language,
    pub main: Source,
    /// The nearest first.
    pub others: Vec<Source>,
}

/// A build under way.
pub(super) struct Build<'a> {
    pub project: &'a Project,
    /// More words for the compiler.
    pub flags: &'a str,
    pub setting: Setting<'a>,
    folder: TempDir,
    toolchain: Vec<PathBuf>,
    placed: Vec<Placed>,
}

/// A source in the build folder.
pub(super) struct Placed {
    /// Its path there, with `/` between the parts.
    pub file: String,
    pub source: Source,
}

/// How to start what a language has built.
#[derive(Default)]
pub(super) struct Start {
    pub words: Vec<OsString>,
    /// These run it on many small inputs, for the cost of one start.
    pub words_for_many: Option<Vec<OsString>>,
    pub variables: Vec<(&'static str, OsString)>,
    /// It has nothing to start at, so it is only a part of some program.
    pub lacks_entry: bool,
    /// Why BOJ would refuse it as it is.
    pub refusal: Option<Sentence>,
    /// The source uses `long`, which has 32 bits on this system and 64 on BOJ.
    pub has_narrow_long: bool,
}

/// A program that lasts as long as its folder.
pub(super) struct Built {
    pub start: Start,
    /// The main source first.
    pub placed: Vec<Placed>,
    readable: Option<Vec<PathBuf>>,
    stack_mb: u32,
    folder: TempDir,
}

impl Built {
    /// With either kind of [`Start`]'s words.
    pub fn launch(&self, words: &[OsString]) -> Launch {
        let on_boj = ["ONLINE_JUDGE", "BOJ"].map(|name| (name, "1".into()));
        Launch {
            words: words.into(),
            variables: [&on_boj[..], &self.start.variables].concat(),
            stack_mb: self.stack_mb,
            readable: self.readable.clone(),
            is_build: false,
        }
    }

    pub fn holds(&self, path: &OsStr) -> bool {
        Path::new(path).starts_with(&self.folder)
    }
}

impl Project {
    /// It fails with [`CompileError`] if the compiler objects.
    pub fn build(&self, setting: Setting<'_>, flags: &str) -> anyhow::Result<Built> {
        let (folder, toolchain, placed) = (scratch::folder()?, Vec::new(), Vec::new());
        let mut build = Build { project: self, flags, setting, folder, toolchain, placed };
        let start = (self.language.build)(&mut build).map_err(|error| match error.downcast() {
            Ok(CompileError { said, .. }) => CompileError::new(build.with_own_names(said)).into(),
            Err(other) => other,
        })?;
        let mut readable = build.readable();
        readable.iter_mut().for_each(|paths| paths.push(build.folder.path().into()));
        let Build { placed, folder, .. } = build;
        Ok(Built { start, placed, readable, stack_mb: setting.stack_mb, folder })
    }
}

/// The words of `text`, and then `more`.
pub(super) fn words<T: Into<OsString>>(
    text: &str,
    more: impl IntoIterator<Item = T>,
) -> Vec<OsString> {
    text.split_whitespace().map_into().chain(more.into_iter().map_into()).collect()
}

impl Build<'_> {
    /// The words that start `tool`, whose files the build and its program may then read.
    pub fn tool(&mut self, tool: &Tool) -> anyhow::Result<Vec<OsString>> {
        Ok(self.installed(tool.find()?))
    }

    pub fn installed(&mut self, Installed { words, paths }: &Installed) -> Vec<OsString> {
        self.toolchain.extend_from_slice(paths);
        words.clone()
    }

    /// The words of a variable such as `CXXFLAGS`, whose paths may then be read.
    pub fn users_flags(&mut self, variable: &str) -> anyhow::Result<Vec<OsString>> {
        words_of(variable).inspect(|words| self.toolchain.extend(paths_named(words)))
    }

    /// The whole path of `file` in the build folder.
    pub fn path(&self, file: &str) -> OsString {
        self.folder.path().join(file).into()
    }

    /// Writes a file of the judge's own.
    pub fn write(&self, file: &str, text: &str) -> anyhow::Result<()> {
        scratch::write(self.folder.path(), file, text.as_bytes())
    }

    /// Writes `text`, which has the lines of `source`. The main source must come first.
    pub fn place(&mut self, source: &Source, file: &str, text: &str) -> anyhow::Result<()> {
        self.placed.push(Placed { file: file.into(), source: source.clone() });
        self.write(file, text)
    }

    /// Writes every source as it lies in the hand-in, and returns their paths, the main one first. A
    /// source that is alone gets a plain name, so that `queue.py` can import `queue`.
    pub fn lay_out(&mut self, adapt: impl Fn(&str) -> String) -> anyhow::Result<Vec<String>> {
        let Project { language, main, others } = self.project;
        let mut files = Vec::new();
        for source in [main].into_iter().chain(others) {
            let file = match others.is_empty() {
                true => format!("main.{}", language.extension()),
                false => format!("src/{}", source.place),
            };
            self.place(source, &file, &adapt(&source.text))?;
            files.push(file);
        }
        Ok(files)
    }

    /// Runs a command in the build folder. It fails with [`CompileError`] unless that succeeds.
    pub fn run(&self, parts: &[&[OsString]]) -> anyhow::Result<Run> {
        let words = parts.concat();
        // The parts of MSYS2's compilers find their DLLs only if the compiler's folder is on the `PATH`.
        let mut path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect_vec();
        let own =
            Path::new(&words[0]).parent().map(PathBuf::from).filter(|own| !path.contains(own));
        path.splice(..0, own);
        let launch = Launch {
            words,
            variables: Vec::from_iter(env::join_paths(path).map(|path| ("PATH", path))),
            readable: self.readable(),
            is_build: true,
            ..Launch::default()
        };
        let run = launch.run(Some(self.folder.path()), Stdio::null(), BUILD_LIMITS)?;
        let ending = match run.end {
            End::Normal => return Ok(run),
            End::Crashed { .. } => "",
            _ => "error: the compiler was stopped for its time, its memory or what it wrote\n",
        };
        Err(CompileError::new(decode(&[run.stdout, run.stderr].concat()) + ending).into())
    }

    /// Runs `command`. If that fails, it is given `files` too, less those in which it finds errors.
    pub fn run_with_what_compiles(
        &self,
        command: &[OsString],
        mut files: Vec<String>,
    ) -> anyhow::Result<()> {
        let mut outcome = self.run(&[command]);
        let mut tried = 0;
        while let Err(error) = &outcome
            && let Some(CompileError { said, .. }) = error.downcast_ref()
        {
            let errors = said.lines().filter(|line| line.contains("error"));
            let errors = errors.map(|line| line.replace('\\', "/")).collect_vec();
            files.retain(|file| !errors.iter().any(|line| line.contains(file)));
            if files.is_empty() || files.len() == tried {
                break;
            }
            tried = files.len();
            outcome = self.run(&[command, &words("", &files)]);
        }
        outcome.map(drop)
    }

    fn readable(&self) -> Option<Vec<PathBuf>> {
        self.setting.sandbox.map(|sandbox| sandbox.readable(&self.toolchain))
    }

    fn with_own_names(&self, message: String) -> String {
        let folder = format!("{}{}", self.folder.path().display(), std::path::MAIN_SEPARATOR);
        let named = self.placed.iter().filter(|placed| !placed.source.place.is_empty());
        named.fold(message.replace(&folder, ""), |message, Placed { file, source }| {
            message.replace(file, source.name())
        })
    }
}
