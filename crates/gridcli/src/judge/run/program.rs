//! Someone's program, from a source, an executable or a command.

use std::ffi::OsString;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs};

use anyhow::ensure;

use super::build::{Built, Project};
use super::language::java;
use super::process::{CannotStart, Launch};
use super::source::check_is_file;
use super::tool::Installed;
use super::{
    CompileError, End, Fault, Language, Limits, Location, Run, Setting, Submission, Usage,
};
use super::{scratch, trace};
use crate::words::{Sentence, en, ko, trouble};

/// Each sanitizer goes on after a fault and says where it was. Leaks do no harm in a contest.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "halt_on_error=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
/// An unoptimised build with sanitizers is tens of times slower, but its input is mostly tiny.
const CHECKED_TIME_LIMIT: Duration = Duration::from_secs(10);
/// What such a build may take beside its stack.
const CHECKED_MEMORY_MB: u32 = 1024;
/// For a program that will hang anyway.
const HANGING_TIME_LIMIT: Duration = Duration::from_secs(1);
/// How the languages' runtimes report what the sandbox refuses.
const REFUSALS: [&str; 5] =
    ["Permission denied", "PermissionDenied", "AccessDenied", "EACCES", "Operation not permitted"];

pub(crate) struct Program<'a> {
    launch: Launch,
    /// Whether each run starts in a new, empty folder, and not in ours.
    has_own_folder: bool,
    /// `None` if that cannot be told.
    pub language: Option<&'static Language>,
    origin: Option<Origin<'a>>,
    /// Once a run of many inputs has ended early by itself, no more are tried.
    needs_own_runs: AtomicBool,
}

/// How a program was made from a source.
struct Origin<'a> {
    project: Project,
    setting: Setting<'a>,
    built: Built,
}

impl<'a> Program<'a> {
    /// It is never confined. `words` must not be empty.
    pub fn from_command(words: &[OsString], stack_mb: u32) -> Self {
        let language = Language::of_command(words[0].as_ref());
        // The variable reaches a `java` that a script starts, but JDK 8 ignores it, so `java` itself
        // gets the argument too. The user's own comes later and wins.
        let (mut words, mut variables) = (words.to_vec(), Vec::new());
        if env::var_os("JDK_JAVA_OPTIONS").is_none() {
            variables.push(("JDK_JAVA_OPTIONS", java::STACK.into()));
            let arguments = language.map_or(&[][..], |language| language.command_arguments);
            words.splice(1..1, arguments.iter().map(OsString::from));
        }
        let launch = Launch { words, variables, stack_mb, ..Launch::default() };
        Self { launch, has_own_folder: false, language, origin: None, needs_own_runs: false.into() }
    }

    pub fn from_executable(path: &Path, setting: Setting<'_>) -> anyhow::Result<Self> {
        check_is_file(path)?;
        let path = std::path::absolute(path)?;
        ensure!(
            which::which(&path).is_ok(),
            trouble!(NOT_A_PROGRAM, extensions = Language::all_extensions())
        );
        let Installed { mut words, paths } = interpreter_of(&path)?.unwrap_or_default();
        words.push(path.clone().into());
        let mut program = Self::from_command(&words, setting.stack_mb);
        program.launch.readable =
            setting.sandbox.map(|sandbox| [sandbox.readable(&paths), vec![path]].concat());
        Ok(Self { has_own_folder: true, ..program })
    }

    /// It may fail with [`CompileError`].
    pub(super) fn build(project: &Project, setting: Setting<'a>) -> anyhow::Result<Self> {
        let built = project.build(setting, "")?;
        Ok(Self {
            launch: built.launch(&built.start.words),
            has_own_folder: true,
            language: Some(project.language.as_run_by(&built.start.words)),
            origin: Some(Origin { project: project.clone(), setting, built }),
            needs_own_runs: false.into(),
        })
    }

    pub fn is_confined(&self) -> bool {
        self.launch.readable.is_some()
    }

    /// Why BOJ would refuse its source as it is.
    pub fn refusal(&self) -> Option<Sentence> {
        self.built()?.start.refusal
    }

    pub(super) fn lacks_entry(&self) -> bool {
        self.built().is_some_and(|built| built.start.lacks_entry)
    }

    fn built(&self) -> Option<&Built> {
        self.origin.as_ref().map(|origin| &origin.built)
    }

    fn start(&self, launch: &Launch, stdin: Stdio, stop: Limits) -> anyhow::Result<Run> {
        let folder = self.has_own_folder.then(scratch::folder).transpose()?;
        let run = launch.run(folder.as_ref().map(AsRef::as_ref), stdin, stop);
        let is_our_executable = self.built().is_some_and(|built| built.holds(&launch.words[0]));
        run.map_err(|error| match error.downcast_ref() {
            Some(CannotStart(cause))
                if is_our_executable && cause.kind() == io::ErrorKind::PermissionDenied =>
            {
                scratch::cannot_run(cause)
            }
            _ => error,
        })
    }

    /// Where the `checked` build finds the fault of `run`, which failed on `input`.
    fn first_fault(
        &self,
        checked: &Built,
        (input, run): (&str, &Run),
        passed: &[&str],
    ) -> anyhow::Result<Option<Fault>> {
        let mut launch = checked.launch(&checked.start.words);
        launch.variables.extend(SANITIZER_OPTIONS.map(|(name, text)| (name, text.into())));
        let time = if run.was_stopped() { HANGING_TIME_LIMIT } else { CHECKED_TIME_LIMIT };
        let limit = Limits { time, memory_mb: launch.stack_mb + CHECKED_MEMORY_MB };
        let faults_on = |input| {
            let run = self.start(&launch, as_file(input)?, limit)?;
            anyhow::Ok((trace::faults(&run.stderr, &checked.placed, false), run.end))
        };
        let (mut faults, end) = faults_on(input)?;
        let has_crashed = |end: &End| matches!(end, End::Crashed { .. });
        let mut fatal =
            faults.last().filter(|_| has_crashed(&end) && has_crashed(&run.end)).cloned();
        // What also happens where the answers are right is not to blame.
        for input in passed {
            if faults.is_empty() {
                break;
            }
            let (harmless, end) = faults_on(input)?;
            let is_new = |fault: &Fault| {
                harmless.iter().all(|other| (other.line, &other.file) != (fault.line, &fault.file))
            };
            faults.retain(is_new);
            fatal = fatal.filter(|fault| is_new(fault) || !has_crashed(&end));
        }
        Ok(faults.into_iter().next().or(fatal))
    }
}

/// The one that a script's first line asks for, if it is of a known language.
fn interpreter_of(script: &Path) -> anyhow::Result<Option<Installed>> {
    let mut first = Vec::new();
    io::BufReader::new(fs::File::open(script)?.take(256)).read_until(b'\n', &mut first)?;
    let first = String::from_utf8_lossy(first.strip_prefix(b"#!").unwrap_or_default());
    let tool = |word: &str| Language::of_command(word.as_ref())?.interpreter;
    let mut words = first.split_whitespace();
    Ok(words.find_map(|word| tool(word)?.try_out(&which::which(word).ok()?)))
}

/// A file, as most judges give, cannot block whatever the program reads.
fn as_file(input: &str) -> anyhow::Result<Stdio> {
    Ok(scratch::file(input.as_bytes())?.into())
}

impl Submission for Program<'_> {
    fn run(&self, input: &str, stop: Limits) -> anyhow::Result<Run> {
        self.start(&self.launch, as_file(input)?, stop)
    }

    /// Starting Java or Python takes far longer than a small test does.
    fn run_many(&self, inputs: &[&str], stop: Limits) -> anyhow::Result<Vec<Run>> {
        let launch = self.built().and_then(|it| Some(it.launch(it.start.words_for_many.as_ref()?)));
        let Some(launch) = launch.filter(|_| !self.needs_own_runs.load(Ordering::Relaxed)) else {
            return Ok(Vec::new());
        };
        let folder = scratch::folder()?;
        for (number, input) in inputs.iter().enumerate() {
            scratch::write(folder.path(), &format!("{number}.in"), input.as_bytes())?;
        }
        let whole = launch.run(Some(folder.path()), Stdio::null(), stop)?;
        let elapsed = whole.time() / inputs.len().max(1) as u32;
        let usage = whole.usage.map(|usage| Usage { cpu: elapsed, ..usage });
        let run = |number| {
            // The program could have left a link or a pipe under that name.
            let read = |extension| {
                let path = folder.path().join(format!("{number}.{extension}"));
                path.symlink_metadata().ok()?.is_file().then(|| fs::read(path).ok())?
            };
            let crashed = End::Crashed { status: "an exception".into(), has_filled_stack: false };
            let (stdout, end) =
                read("out").zip(Some(End::Normal)).or_else(|| read("crash").zip(Some(crashed)))?;
            Some(Run { end, stdout, stderr: Vec::new(), elapsed, usage })
        };
        let runs: Vec<_> = (0..inputs.len()).map_while(run).collect();
        let has_ended_early = runs.len() < inputs.len() && !whole.was_stopped();
        self.needs_own_runs.store(has_ended_early, Ordering::Relaxed);
        Ok(runs)
    }

    /// A file's position would not tell, since `/dev/stdin` opens it anew.
    fn run_unread(&self, input: &str, stop: Limits) -> anyhow::Result<Option<Run>> {
        let (mut reader, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        drop(writer);
        let run = self.start(&self.launch, reader.try_clone()?.into(), stop)?;
        Ok((reader.read_to_end(&mut Vec::new())? == input.len()).then_some(run))
    }

    fn locate(&self, run: &Run, inputs: Option<(&str, &[&str])>) -> anyhow::Result<Location> {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let was_refused = self.is_confined() && REFUSALS.iter().any(|text| stderr.contains(text));
        let mut location = Location { was_refused, ..Location::default() };
        let Some(Origin { project, setting, built }) = &self.origin else { return Ok(location) };
        let language = project.language;
        location.fault =
            trace::faults(&run.stderr, &built.placed, language.traces_outside_in).pop();
        location.has_narrow_long = built.start.has_narrow_long;
        let checks = language.checks.filter(|_| location.fault.is_none());
        let Some((checks, (input, passed))) = checks.zip(inputs) else { return Ok(location) };
        match project.build(*setting, checks) {
            Err(error) if error.is::<CompileError>() => location.lacks_sanitizers = true,
            checked => location.fault = self.first_fault(&checked?, (input, run), passed)?,
        }
        Ok(location)
    }
}
