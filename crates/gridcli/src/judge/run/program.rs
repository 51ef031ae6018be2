//! Someone's program, from a source, an executable or a command.

use std::ffi::OsString;
use std::io::{self, BufRead, ErrorKind::PermissionDenied, Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs};

use anyhow::ensure;

use super::build::{Build, Start};
use super::language::{Language, java};
use super::launch::{Launch, Role};
use super::scratch::{self, Folder};
use super::tool::Installed;
use super::trace::{self, Fault};
use super::{BuildError, End, Halt, Result, Run, Setting, Submission, Symptom, Usage};
use crate::Limits;
use crate::shorthand::regex;
use crate::translation::{catalogue, localized_error};

/// The sanitizer goes on after a fault and says where it was. Leaks do no harm in a contest.
const ASAN_OPTIONS: &str =
    "halt_on_error=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0";
/// An unoptimised build with sanitizers is tens of times slower, but its input is mostly tiny.
const CHECKED_TIME_LIMIT: Duration = Duration::from_secs(10);
/// The memory that a build with sanitizers may use, apart from its stack.
const CHECKED_MEMORY_MB: u32 = 1024;
/// The sanitizer's time limit for a program that timed out, and so will probably hang again.
const HANGING_TIME_LIMIT: Duration = Duration::from_secs(1);
/// How the languages' runtimes report what the sandbox refuses.
const REFUSALS: [&str; 5] =
    ["Permission denied", "PermissionDenied", "AccessDenied", "EACCES", "Operation not permitted"];

#[derive(Default)]
pub(crate) struct Program<'a> {
    launch: Launch,
    /// Whether each run starts in a new, empty folder, and not in ours.
    has_own_folder: bool,
    /// `None` for an executable or a command whose language is unknown.
    pub language: Option<&'static Language>,
    /// `None` for an executable or a command.
    built: Option<Build<'a>>,
    /// What the build learnt about the source.
    pub start: Start,
    /// Set once a batch has failed part-way. Every test then gets its own run.
    needs_own_runs: AtomicBool,
}

impl<'a> Program<'a> {
    /// It is never confined. `command` must not be empty.
    pub fn from_command(command: &[OsString], stack_mb: u32) -> Self {
        let language = Language::of_command(command[0].as_ref());
        // Give Java a large stack in two ways. The variable also reaches a `java` inside a script,
        // and the argument also works on JDK 8. A user's own `-Xss` comes later, and wins.
        let (mut arguments, mut variables) = (command.to_vec(), Vec::new());
        if env::var_os("JDK_JAVA_OPTIONS").is_none() {
            variables.push(("JDK_JAVA_OPTIONS", java::STACK.into()));
            let is_java = language.is_some_and(|language| language.name == java::JAVA.name);
            arguments.splice(1..1, is_java.then(|| java::STACK.into()));
        }
        let launch = Launch { arguments, variables, stack_mb, ..Launch::default() };
        Self { launch, language, ..Self::default() }
    }

    pub fn from_executable(path: &Path, setting: Setting<'_>) -> anyhow::Result<Self> {
        let path = std::path::absolute(path)?;
        ensure!(
            which::which(&path).is_ok(),
            localized_error!(NOT_A_PROGRAM, extensions = Language::all_extensions())
        );
        let Installed { mut command, paths } = interpreter_of(&path)?.unwrap_or_default();
        command.push(path.clone().into());
        let mut program = Self::from_command(&command, setting.stack_mb);
        program.launch.readable =
            setting.sandbox.map(|sandbox| [sandbox.readable(&paths), vec![path]].concat());
        Ok(Self { has_own_folder: true, ..program })
    }

    pub(super) fn from_build(build: Build<'a>, start: Start, language: &'static Language) -> Self {
        let (launch, built) = (build.launch(&start, Role::Submission), Some(build));
        let language = Some(language.as_run_by(&start.command));
        Self { launch, has_own_folder: true, language, built, start, ..Self::default() }
    }

    /// Runs `launch` once. `input` is the same text that `stdin` reads.
    fn run_as(&self, launch: &Launch, input: &str, stdin: Stdio, kill_at: Limits) -> Result<Run> {
        let folder = self.has_own_folder.then(Folder::new).transpose()?;
        // BOJ runs programs in `/`, and many scripts there open standard input by this relative path.
        let is_script = self.language.is_some_and(|language| language.interpreter.is_some());
        if let Some(folder) = folder.as_ref().filter(|_| is_script) {
            folder.write("dev/stdin", input)?;
        }
        // Only a folder that is mounted `noexec` keeps us from running a program that we have built.
        let is_ours =
            self.built.is_some() && Path::new(&launch.arguments[0]).starts_with(env::temp_dir());
        match launch.run(folder.as_ref().map(Folder::path), stdin, kill_at) {
            Err(Halt::CannotStart(cause)) if is_ours && cause.kind() == PermissionDenied => {
                Err(scratch::cannot_run(&cause).into())
            }
            other => other,
        }
    }

    /// What the sandbox refused in the failed `run`, if anything.
    fn refused(&self, run: &Run) -> Option<Symptom> {
        self.launch.readable.as_ref()?;
        // `system` and `popen` fail in silence, so the only sign is that nothing was printed.
        let spawns = regex(r#"\b(system|popen)\s*\(\s*"[^"]*""#);
        let source = self.built.as_ref().map_or("", |build| &build.main.text);
        let needs_process =
            spawns.find_iter(source).any(|call| !call.as_str().to_lowercase().contains("pause"));
        let has_forked =
            matches!(&run.end, End::Crashed { status, .. } if status.contains("SIGSYS"));
        if has_forked || (needs_process && run.stdout.is_empty()) {
            return Some(Symptom::RefusedProcess);
        }
        let stderr = String::from_utf8_lossy(&run.stderr);
        let said = stderr.lines().find(|line| REFUSALS.iter().any(|text| line.contains(text)))?;
        Some(Symptom::Refused(said.trim().into()))
    }

    /// Runs the `checked` build, which has sanitizers, on `input` to find the fault behind `run`.
    fn first_fault(
        &self,
        (checked, start): &(Build<'_>, Start),
        (input, run): (&str, &Run),
        passed: &[&str],
    ) -> Result<Option<Fault>> {
        let mut launch = checked.launch(start, Role::Harness);
        launch.variables.push(("ASAN_OPTIONS", ASAN_OPTIONS.into()));
        launch.variables.push(("UBSAN_OPTIONS", "print_stacktrace=1".into()));
        let time = if run.was_stopped() { HANGING_TIME_LIMIT } else { CHECKED_TIME_LIMIT };
        let limit = Limits { time, memory_mb: launch.stack_mb + CHECKED_MEMORY_MB };
        let faults_on = |input| {
            let run = self.run_as(&launch, input, scratch::input_file(input)?, limit)?;
            Ok::<_, Halt>((trace::faults(&run.stderr, &checked.placed), run.end))
        };
        let (mut faults, end) = faults_on(input)?;
        let has_crashed = |end: &End| matches!(end, End::Crashed { .. });
        let mut fatal =
            faults.last().filter(|_| has_crashed(&end) && has_crashed(&run.end)).cloned();
        // Ignore any report that also appears on inputs which the program gets right.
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

/// The interpreter in a script's `#!` line, if it is of a known language.
fn interpreter_of(script: &Path) -> anyhow::Result<Option<Installed>> {
    let mut first = Vec::new();
    io::BufReader::new(fs::File::open(script)?.take(256)).read_until(b'\n', &mut first)?;
    let first = String::from_utf8_lossy(first.strip_prefix(b"#!").unwrap_or_default());
    let tool = |word: &str| Language::of_command(word.as_ref())?.interpreter;
    let mut arguments = first.split_whitespace();
    Ok(arguments.find_map(|word| tool(word)?.try_out(&which::which(word).ok()?)))
}

impl Submission for Program<'_> {
    fn run(&self, input: &str, kill_at: Limits) -> Result<Run> {
        self.run_as(&self.launch, input, scratch::input_file(input)?, kill_at)
    }

    /// Starting a sandbox, Java or Python takes far longer than a small test does.
    fn run_many(&self, inputs: &[&str], kill_at: Limits) -> Result<Vec<Run>> {
        let batch =
            self.start.batch.clone().filter(|_| !self.needs_own_runs.load(Ordering::Relaxed));
        let Some((arguments, role)) = batch else { return Ok(Vec::new()) };
        let launch = Launch { arguments, role, ..self.launch.clone() };
        let folder = Folder::new()?;
        for (number, input) in inputs.iter().enumerate() {
            folder.write(&format!("{number}.in"), input)?;
        }
        let whole = launch.run(Some(folder.path()), Stdio::null(), kill_at)?;
        let time = whole.time / inputs.len().max(1) as u32;
        let usage = whole.usage.map(|usage| Usage { cpu: time, ..usage });
        let run = |(number, ending): (usize, &[u8])| {
            let crashed = End::Crashed { status: "an exception".into(), has_filled_stack: false };
            let end = match ending {
                b"ended" => End::Normal,
                _ => (ending == b"crashed").then_some(crashed)?,
            };
            // The program could have left a link or a pipe under that name.
            let path = folder.path().join(format!("{number}.out"));
            let stdout = path.symlink_metadata().ok()?.is_file().then(|| fs::read(path).ok())??;
            Some(Run { end, stdout, stderr: Vec::new(), time, usage })
        };
        let runs: Vec<_> = (0..inputs.len()).zip(whole.tokens()).map_while(run).collect();
        let has_ended_early = runs.len() < inputs.len() && !whole.was_stopped();
        self.needs_own_runs.fetch_or(has_ended_early, Ordering::Relaxed);
        Ok(runs)
    }

    /// Use a pipe to detect reading. A file's position would not move if `/dev/stdin` were opened.
    fn run_unread(&self, input: &str, kill_at: Limits) -> Result<Option<Run>> {
        let (mut reader, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        drop(writer);
        let run = self.run_as(&self.launch, "", reader.try_clone()?.into(), kill_at)?;
        Ok((reader.read_to_end(&mut Vec::new())? == input.len()).then_some(run))
    }

    fn locate(&self, run: &Run, inputs: Option<(&str, &[&str])>) -> Result<Vec<Symptom>> {
        let refusal = self.refused(run);
        let Some((build, language)) = self.built.as_ref().zip(self.language) else {
            return Ok(Vec::from_iter(refusal));
        };
        let mut line = trace::faults(&run.stderr, &build.placed).pop().map(Symptom::Line);
        let checks = language.checks.filter(|_| line.is_none() && refusal.is_none());
        if let Some((flags, (input, passed))) = checks.zip(inputs) {
            line = match language
                .compile((&build.main, &build.others), Setting { flags, ..build.setting })
            {
                Ok(checked) => self.first_fault(&checked, (input, run), passed)?.map(Symptom::Line),
                Err(BuildError::Compile(_)) => Some(Symptom::NoSanitizers),
                Err(BuildError::Halt(halt)) => return Err(halt),
            };
        }
        let narrow_long = self.start.has_narrow_long.then_some(Symptom::NarrowLong);
        Ok([line, refusal, narrow_long].into_iter().flatten().collect())
    }
}
