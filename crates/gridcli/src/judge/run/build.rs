//! Building one source in a temporary folder. Each language does that with the steps here.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use itertools::Itertools;

use super::launch::{Launch, Role};
use super::scratch::Folder;
use super::tool::{Installed, Tool, arguments_in, paths_named};
use super::{BuildError, CompileError, End, Run, Setting, Source, decode, halt};
use crate::Limits;
use crate::translation::Sentence;

pub(super) type Result<T> = std::result::Result<T, BuildError>;

/// The limits for a compiler. They are several times what `kotlinc`, the slowest, needs.
const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(300), memory_mb: 2048 };
/// Runs the program `$0` on 0.in, 1.in and so on until it fails, so that one sandbox serves them all.
const SHELL_BATCH: &str = r#"ulimit -f 2048; n=0
    while [ -e $n.in ] && "$0" <$n.in >$n.out; do echo ended; n=$((n+1)); done"#;

/// A build under way, and then the folder that holds its program.
pub(super) struct Build<'a> {
    pub main: Source,
    /// The other files of its language in the same hand-in, the nearest first.
    pub others: Vec<Source>,
    pub setting: Setting<'a>,
    /// The sources in the build folder, each after its path there. The main source is first.
    pub placed: Vec<(String, Source)>,
    pub folder: Folder,
    pub tools: Vec<Installed>,
}

/// How to start what a language has built.
#[derive(Default)]
pub(crate) struct Start {
    pub command: Vec<OsString>,
    /// This runs it on a batch of small inputs, for the cost of one start. For each file `N.in` it
    /// writes `N.out`, and then prints `ended` or `crashed`.
    pub batch: Option<(Vec<OsString>, Role)>,
    pub variables: Vec<(&'static str, OsString)>,
    /// The source has no `main`, so it is only a helper.
    pub lacks_entry: bool,
    /// Why BOJ would refuse it as it is.
    pub refusal: Option<Sentence>,
    /// The source uses `long`, which has 32 bits on this system and 64 on BOJ.
    pub has_narrow_long: bool,
}

impl Start {
    pub(super) fn native(program: OsString) -> Self {
        let shell = args("/bin/sh -c", [SHELL_BATCH.into(), program.clone()]);
        let batch = cfg!(unix).then_some((shell, Role::Harness));
        Self { command: vec![program], batch, ..Self::default() }
    }
}

/// Splits `text` into arguments, and appends `more`.
pub(super) fn args<T: Into<OsString>>(
    text: &str,
    more: impl IntoIterator<Item = T>,
) -> Vec<OsString> {
    text.split_whitespace().map_into().chain(more.into_iter().map_into()).collect()
}

impl Build<'_> {
    /// The command that starts `tool`, whose files the build and its program may then read.
    pub fn tool(&mut self, tool: &Tool) -> halt::Result<Vec<OsString>> {
        let installed = tool.find()?;
        self.tools.push(installed.clone());
        Ok(installed.command)
    }

    /// The arguments in a variable such as `CXXFLAGS`, whose paths may then be read.
    pub fn users_flags(&mut self, variable: &str) -> anyhow::Result<Vec<OsString>> {
        let flags = arguments_in(variable)?;
        self.tools.push(Installed { command: Vec::new(), paths: paths_named(&flags) });
        Ok(flags)
    }

    /// The whole path of `file` in the build folder.
    pub fn path(&self, file: &str) -> OsString {
        self.folder.path().join(file).into()
    }

    /// Writes `text`, a copy of `source` with the same line numbers. Place the main source first.
    pub fn place(&mut self, source: &Source, file: &str, text: &str) -> anyhow::Result<()> {
        self.placed.push((file.into(), source.clone()));
        self.folder.write(file, text)
    }

    /// Writes every source as it lies in the hand-in, and returns their paths, the main one first.
    /// A single source is renamed `main`, so that a `queue.py` can still import `queue`.
    pub fn lay_out(&mut self, adapt: impl Fn(&str) -> String) -> anyhow::Result<Vec<String>> {
        let mut files = Vec::new();
        for source in &[vec![self.main.clone()], self.others.clone()].concat() {
            let file = match self.others.is_empty() {
                true => format!("main{}", source.name()[source.stem().len()..].to_lowercase()),
                false => format!("src/{}", source.place),
            };
            self.place(source, &file, &adapt(&source.text))?;
            files.push(file);
        }
        Ok(files)
    }

    /// Runs a command in the build folder.
    pub fn run(&self, parts: &[&[OsString]]) -> Result<Run> {
        // The tools' own folders go first on the `PATH`. MSYS2's compilers find their DLLs there, and
        // `kotlinc` the real `java`, where the user's may be a launcher that cannot work when confined.
        let own = self.tools.iter().flat_map(|tool| Path::new(tool.command.first()?).parent());
        let users = env::var_os("PATH").unwrap_or_default();
        let path = own.rev().map(PathBuf::from).chain(env::split_paths(&users));
        let launch = Launch {
            arguments: parts.concat(),
            variables: Vec::from_iter(env::join_paths(path).map(|path| ("PATH", path))),
            readable: self.readable(),
            role: Role::Build,
            ..Launch::default()
        };
        let run = launch.run(Some(self.folder.path()), Stdio::null(), BUILD_LIMITS)?;
        let ending = match run.end {
            End::Normal => return Ok(run),
            End::Crashed { .. } => "",
            _ => "error: the compiler was stopped for its time, its memory or what it wrote\n",
        };
        Err(BuildError::said(decode(&[run.stdout, run.stderr].concat()) + ending))
    }

    /// Runs the compiler's `command`. If that fails, retries with `files` added, dropping any of
    /// them that have errors.
    pub fn run_with_helpers(&self, command: &[OsString], mut files: Vec<String>) -> Result<()> {
        let mut outcome = self.run(&[command]);
        let mut tried = 0;
        while let Err(BuildError::Compile(CompileError { said, .. })) = &outcome {
            let errors = said.lines().filter(|line| line.contains("error"));
            let errors = errors.map(|line| line.replace('\\', "/")).collect_vec();
            files.retain(|file| !errors.iter().any(|line| line.contains(file)));
            if files.is_empty() || files.len() == tried {
                break;
            }
            tried = files.len();
            outcome = self.run(&[command, &args("", &files)]);
        }
        outcome.map(drop)
    }

    /// How to run what was built.
    pub fn launch(&self, start: &Start, role: Role) -> Launch {
        let on_boj = ["ONLINE_JUDGE", "BOJ"].map(|name| (name, "1".into()));
        Launch {
            arguments: start.command.clone(),
            variables: [&on_boj[..], &start.variables].concat(),
            stack_mb: self.setting.stack_mb,
            readable: self.readable().map(|paths| [paths, vec![self.path("").into()]].concat()),
            role,
        }
    }

    fn readable(&self) -> Option<Vec<PathBuf>> {
        let toolchain = self.tools.iter().flat_map(|tool| tool.paths.clone()).collect_vec();
        self.setting.sandbox.map(|sandbox| sandbox.readable(&toolchain))
    }

    /// Replaces the build's file names in a compiler's `message` with the author's own.
    pub fn with_own_names(&self, message: &str) -> String {
        let folder = format!("{}{}", self.folder.path().display(), std::path::MAIN_SEPARATOR);
        let message = message.replace(&folder, "");
        self.placed.iter().fold(message, |text, (file, source)| text.replace(file, source.name()))
    }
}
