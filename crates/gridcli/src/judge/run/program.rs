//! Someone's program, from a source, an executable or a command.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs};

use anyhow::{bail, ensure};
use itertools::Itertools;

use super::process::{CannotStart, Launch};
use super::source::{Built, CompileError, Fault, Language, SourceFile, SourceSet, languages};
use super::{End, Limits, Location, Run, Submission, Usage, scratch};

/// Each sanitizer goes on after a fault and says where it was. Leaks do no harm in a contest.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "halt_on_error=0:handle_abort=1:handle_sigill=1:detect_leaks=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
/// An unoptimised build with sanitizers is tens of times slower, but its input is mostly tiny.
const CHECKED_TIME_LIMIT: Duration = Duration::from_secs(10);
/// What such a build may take beside its stack.
const CHECKED_MEMORY_MB: u32 = 1024;
/// For a program that will hang anyway.
const HANGING_TIME_LIMIT: Duration = Duration::from_secs(1);

pub(crate) struct Program {
    launch: Launch,
    /// Whether each run starts in a new, empty folder, and not in ours.
    is_isolated: bool,
    /// `None` if that cannot be told.
    pub language: Option<&'static Language>,
    source: Option<SourceFile>,
    built: Option<Built>,
    /// Once a run of many inputs has ended early, no more are tried.
    needs_own_runs: AtomicBool,
}

impl Program {
    /// `words` must not be empty.
    pub fn from_command(words: &[OsString], stack_mb: u32) -> Self {
        let language = Language::of_interpreter(words[0].as_ref());
        // The JVM sizes its own stacks. The variable reaches a `java` that a script starts, but
        // JDK 8 ignores it, so `java` itself gets the argument too. The user's own comes later and wins.
        let java_stack = ("JDK_JAVA_OPTIONS", OsString::from("-Xss512m"));
        let variables = env::var_os(java_stack.0).is_none().then_some(java_stack);
        let mut words = words.to_vec();
        if let Some((_, argument)) = &variables
            && language.is_some_and(|language| language.extension() == "java")
        {
            words.insert(1, argument.clone());
        }
        let launch = Launch { words, variables: variables.into_iter().collect(), stack_mb };
        Self {
            launch,
            is_isolated: false,
            language,
            source: None,
            built: None,
            needs_own_runs: false.into(),
        }
    }

    /// Builds a source, or takes an executable as it is. It may fail with [`CompileError`].
    pub fn from_files(files: &SourceSet, stack_mb: u32) -> anyhow::Result<Self> {
        let path = &files.main;
        let kind = fs::metadata(path)?.file_type();
        // Reading a named pipe or a device might never end.
        ensure!(kind.is_file() || kind.is_dir(), "this is not a regular file");
        let Some(language) = Language::of_source(path) else {
            let path = std::path::absolute(path)?;
            if which::which(&path).is_err() {
                let known = languages::ALL.iter().map(Language::extension).join(", .");
                bail!(
                    "this is neither an executable nor a source (.{known})\n\
                    hint: a command goes after `--`, and a test after `--input`"
                );
            }
            return Ok(Self { is_isolated: true, ..Self::from_command(&[path.into()], stack_mb) });
        };
        let (source, built) = files.compile(language, stack_mb)?;
        let language = source.language;
        // Only the interpreter tells PyPy from Python.
        let interpreted = Language::of_interpreter(built.launch.words[0].as_ref());
        let same_kind = interpreted.filter(|other| other.extension() == language.extension());
        Ok(Self {
            launch: built.launch.clone(),
            is_isolated: true,
            language: same_kind.or(Some(language)),
            source: Some(source),
            built: Some(built),
            needs_own_runs: false.into(),
        })
    }

    fn start(&self, launch: &Launch, stdin: Stdio, stop: Limits) -> anyhow::Result<Run> {
        let folder = self.is_isolated.then(scratch::folder).transpose()?;
        let run = launch.run(folder.as_ref().map(AsRef::as_ref), stdin, stop);
        let is_our_executable =
            self.source.as_ref().is_some_and(SourceFile::is_built_to_executable);
        run.map_err(|error| match error.downcast_ref() {
            Some(CannotStart(cause))
                if is_our_executable && cause.kind() == io::ErrorKind::PermissionDenied =>
            {
                scratch::trouble("run a program", cause)
            }
            _ => error,
        })
    }

    /// Where the `checked` build finds the fault of `run`, which failed on `input`.
    fn first_fault(
        &self,
        source: &SourceFile,
        checked: &Launch,
        (input, run): (&str, &Run),
        passed: &[&str],
    ) -> anyhow::Result<Option<Fault>> {
        let time = if run.was_stopped() { HANGING_TIME_LIMIT } else { CHECKED_TIME_LIMIT };
        let limit = Limits { time, memory_mb: checked.stack_mb + CHECKED_MEMORY_MB };
        let faults_on = |input| {
            let run = self.start(checked, as_file(input)?, limit)?;
            anyhow::Ok((source.faults(&run.stderr), run.end))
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

/// A file, as most judges give, cannot block whatever the program reads.
fn as_file(input: &str) -> anyhow::Result<Stdio> {
    Ok(scratch::file(input.as_bytes())?.into())
}

impl Submission for Program {
    fn run(&self, input: &str, stop: Limits) -> anyhow::Result<Run> {
        self.start(&self.launch, as_file(input)?, stop)
    }

    /// Starting Java or Python takes far longer than a small test does.
    fn run_many(&self, inputs: &[&str], stop: Limits) -> anyhow::Result<Vec<Run>> {
        let launch = self.built.as_ref().and_then(|built| built.launch_many.as_ref());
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
            let read =
                |extension| fs::read(folder.path().join(format!("{number}.{extension}"))).ok();
            let crashed = End::Crashed { status: "an exception".into(), has_filled_stack: false };
            let (stdout, end) =
                read("out").zip(Some(End::Normal)).or_else(|| read("crash").zip(Some(crashed)))?;
            Some(Run { end, stdout, stderr: Vec::new(), elapsed, usage })
        };
        let runs: Vec<_> = (0..inputs.len()).map_while(run).collect();
        self.needs_own_runs.store(runs.len() < inputs.len(), Ordering::Relaxed);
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
        let Some(source) = &self.source else { return Ok(Location::default()) };
        let mut location = Location {
            fault: source.faults(&run.stderr).pop(),
            lacks_sanitizers: false,
            has_narrow_long: cfg!(windows) && source.uses_plain_long(),
        };
        let checks = source.language.checks.filter(|_| location.fault.is_none());
        let Some((checks, (input, passed))) = checks.zip(inputs) else {
            return Ok(location);
        };
        match source.build(self.launch.stack_mb, checks) {
            Err(error) if error.is::<CompileError>() => location.lacks_sanitizers = true,
            built => {
                let Built { mut launch, _folder, .. } = built?;
                launch.variables.extend(SANITIZER_OPTIONS.map(|(name, text)| (name, text.into())));
                location.fault = self.first_fault(source, &launch, (input, run), passed)?;
            }
        }
        Ok(location)
    }
}
