//! Linux and macOS. Each program runs under a supervisor, which is this binary started afresh.
//!
//! A direct child would not do. Linux would charge it with the judge's own peak memory, and it
//! would live on if the judge were killed.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt, parent_id};
use std::process::{self, Child, Command, ExitCode, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs, thread};

use itertools::Itertools;
use nix::sys::resource::{RLIM_INFINITY, Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::termios::{FlushArg, tcflush};
use nix::sys::time::TimeValLike;
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use signal_hook::consts::{SIGABRT, SIGBUS, SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGTERM, SIGXFSZ};
use tempfile::NamedTempFile;

use super::{Exit, Sample, Shell, Usage};
use crate::judge::run::process::CannotStart;
use crate::judge::run::scratch;

pub(crate) const PYTHON_NAMES: &[&str] = &["python3", "python"];

/// The environment variable that makes this binary a supervisor. It holds the judge's process id,
/// the stack's size in megabytes and the path for the report.
const SUPERVISOR_VARIABLE: &str = "GRIDCLI_SUPERVISE";
/// A report is at most three numbers. Its file is made this long before the run, so that a program
/// which fills the disk cannot keep it from being written.
const REPORT_BYTES: usize = 64;
/// How soon a supervisor notices that it should stop.
const WATCH_INTERVAL: Duration = Duration::from_millis(10);
/// macOS gives the peak resident size in bytes, and Linux in kilobytes.
const RESIDENT_UNITS_PER_MB: f64 = if cfg!(target_vendor = "apple") { 1_048_576.0 } else { 1024.0 };

/// A program and all that it started. However a run ends, dropping this ends them.
pub(crate) struct Process {
    supervisor: Child,
    report: NamedTempFile,
}

impl Process {
    /// `prepare` sets the folder, the environment and the standard streams.
    pub fn start(
        words: &[OsString],
        stack_mb: u32,
        prepare: impl FnOnce(&mut Command),
    ) -> anyhow::Result<Self> {
        let report = scratch::named_file(&[b' '; REPORT_BYTES])?;
        let settings = format!("{} {stack_mb} {}", process::id(), report.path().display());
        let mut command = Command::new(env::current_exe()?);
        // In a group of its own, the terminal's signals do not reach it.
        prepare(command.args(words).env(SUPERVISOR_VARIABLE, settings).process_group(0));
        Ok(Self { supervisor: command.spawn().map_err(CannotStart)?, report })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.supervisor.try_wait()?.is_some())
    }

    /// `None` where the system cannot tell.
    pub fn sample(&self) -> Option<Sample> {
        #[cfg(target_os = "linux")]
        return super::watch::sample(self.supervisor.id());
        #[cfg(not(target_os = "linux"))]
        None
    }

    /// Ends the program if it still runs. An error means that it never started.
    pub fn finish(&mut self) -> io::Result<Exit> {
        if !self.has_ended()? {
            kill(pid(&self.supervisor), Signal::SIGTERM)?;
        }
        let status = self.supervisor.wait()?;
        let mut report = String::new();
        self.report.read_to_string(&mut report)?;
        let numbers: Vec<i64> = report.split(' ').flat_map(str::parse).collect();
        match numbers[..] {
            [error] => Err(io::Error::from_raw_os_error(error as i32)),
            [status, microseconds, resident] => Ok(Exit {
                status: ExitStatus::from_raw(status as i32),
                usage: Some(Usage {
                    cpu: Duration::from_micros(microseconds as u64),
                    memory_mb: resident as f64 / RESIDENT_UNITS_PER_MB,
                }),
            }),
            // It was stopped before it was ready, or the program killed it.
            _ if status.signal().is_some() => Ok(Exit { status, usage: None }),
            _ => Err(io::Error::other("the judge could not record how the run ended")),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

fn pid(child: &Child) -> Pid {
    Pid::from_raw(child.id().cast_signed())
}

/// If this process is a supervisor, runs its arguments and reports how that went.
pub(crate) fn supervise_if_asked() -> Option<ExitCode> {
    let settings = env::var(SUPERVISOR_VARIABLE).ok()?;
    let [judge, stack_mb, report] = settings.splitn(3, ' ').collect_array()?;
    let numbers = supervise(judge.parse().ok()?, stack_mb.parse().ok()?)
        .unwrap_or_else(|error| vec![error.raw_os_error().unwrap_or(0).into()]);
    let file = fs::File::options().write(true).open(report);
    let written = file.and_then(|mut file| file.write_all(numbers.iter().join(" ").as_bytes()));
    Some(if written.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn supervise(judge: u32, stack_mb: u64) -> io::Result<Vec<i64>> {
    let must_stop = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGTERM, Arc::clone(&must_stop))?;
    let (soft, hard) = getrlimit(Resource::RLIMIT_STACK)?;
    // A system that refuses these still runs most programs.
    let _ = setrlimit(Resource::RLIMIT_STACK, (stack_mb << 20).clamp(soft, hard), hard);
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);

    // A process whose parent ends then becomes ours, so that it is still watched and counted.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;

    let words: Vec<_> = env::args_os().skip(1).collect();
    let (name, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut program = Command::new(name)
        .args(arguments)
        .env_remove(SUPERVISOR_VARIABLE)
        .process_group(0)
        .spawn()?;
    let leader = pid(&program);
    thread::spawn(move || {
        while parent_id() == judge && !must_stop.load(Ordering::SeqCst) {
            thread::sleep(WATCH_INTERVAL);
        }
        // The program may have left its group, so only this is sure to reach it.
        kill(leader, Signal::SIGKILL)
    });
    let status = program.wait()?;
    // This fails where nothing is left to end.
    let _ = killpg(leader, Signal::SIGKILL);
    // Only the processes that have been waited for are in the figures.
    while waitpid(Pid::from_raw(-leader.as_raw()), None).is_ok() {}
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let cpu = usage.user_time() + usage.system_time();
    Ok(vec![status.into_raw().into(), cpu.num_microseconds(), usage.max_rss() as _])
}

/// From now on, the signals that ask a program to stop only set `flag`.
pub(crate) fn catch_fatal_signals(flag: &Arc<AtomicBool>) -> io::Result<()> {
    // Past `ulimit -f`, a write now fails and can be cleaned up after, instead of killing us.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    // Catching a hang-up would undo `nohup`, which never leaves standard error on a terminal.
    let can_hang_up = io::stderr().is_terminal();
    [SIGINT, SIGTERM, SIGQUIT]
        .into_iter()
        .chain(can_hang_up.then_some(SIGHUP))
        .try_for_each(|signal| signal_hook::flag::register(signal, Arc::clone(flag)).map(drop))
}

/// Where an allocation cannot return an error, Rust says that it failed and aborts. Under a limit on
/// memory, such as `ulimit -v`, this turns an abort into an exit with `code`. With no limit these
/// systems overcommit instead of refusing, so an abort has another cause and is left alone.
pub(crate) fn exit_on_refused_memory(code: u8) {
    let is_limited = |resource| getrlimit(resource).is_ok_and(|(soft, _)| soft != RLIM_INFINITY);
    if is_limited(Resource::RLIMIT_AS) || is_limited(Resource::RLIMIT_DATA) {
        let always = Arc::new(AtomicBool::new(true));
        // If this fails, only the exit code differs.
        let _ = signal_hook::flag::register_conditional_shutdown(SIGABRT, code.into(), always);
    }
}

/// A paste's last line, if it has no ending, cannot be read, and would be left at the shell's prompt.
pub(crate) fn discard_unfinished_line() {
    // A terminal that has hung up has nothing to discard.
    let _ = tcflush(io::stdin(), FlushArg::TCIFLUSH);
}

/// An overflow gives the same signal as any bad access. It is taken to be one if the program's peak
/// memory was about the size of the stack.
pub(crate) fn is_stack_overflow(exit: &Exit, stack_mb: u32) -> bool {
    let nearly_all = 0.95 * f64::from(stack_mb);
    let all_and_arrays = f64::from(stack_mb) + 32.0;
    matches!(exit.status.signal(), Some(SIGSEGV | SIGBUS))
        && exit.usage.is_some_and(|usage| (nearly_all..all_and_arrays).contains(&usage.memory_mb))
}

/// macOS lets a process raise its stack only to 64 MB, and a linker to 512 MB.
pub(crate) fn linker_flags(stack_mb: u32, _is_rust: bool) -> Vec<String> {
    let bytes = u64::from(stack_mb.min(512)) << 20;
    Vec::from_iter(cfg!(target_vendor = "apple").then(|| format!("-Wl,-stack_size,{bytes:#x}")))
}

/// The words of a variable such as `CXXFLAGS`, unless a quote is left open.
pub(crate) fn split_words(text: &str) -> Option<Vec<String>> {
    shlex::split(text)
}

pub(crate) fn shell() -> Shell {
    Shell::Posix
}
