//! This binary, started afresh between the judge and a program.
//!
//! A direct child would not do. Linux would charge it with the judge's own peak memory, and it
//! would live on if the judge were killed. To confine a program, the supervisor starts this binary
//! once more, which confines itself and then becomes the program.

use std::ffi::OsString;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt, parent_id};
use std::path::Path;
use std::process::{self, Command, ExitCode};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, io, thread};

use itertools::Itertools;
use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

use crate::judge::run::process::Launch;

/// It makes this binary a supervisor, and holds the judge's process id and the stack's megabytes.
const SUPERVISE: &str = "GRIDCLI_SUPERVISE";
/// It holds how many of the arguments are readable paths, and whether the rest are a build.
const CONFINE: &str = "GRIDCLI_CONFINE";
/// The path of the report. That starts with an error's number if the program could not start. At
/// [`USAGE_OFFSET`] come its wait status, microseconds and peak resident size.
const REPORT: &str = "GRIDCLI_REPORT";
const USAGE_OFFSET: u64 = 16;
/// The report is made this long before the run, so that a program which fills the disk cannot keep it
/// from being written.
pub(super) const REPORT_BYTES: usize = 96;
/// How soon a supervisor notices that it should stop.
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// Completes `command`, which is of this binary and has the program's environment.
pub(super) fn instruct(command: &mut Command, launch: &Launch, report: &Path) {
    command.env(SUPERVISE, format!("{} {}", process::id(), launch.stack_mb)).env(REPORT, report);
    if let Some(readable) = &launch.readable {
        command.env(CONFINE, format!("{} {}", readable.len(), launch.is_build)).args(readable);
    }
    // In a group of its own, the terminal's signals do not reach it.
    command.args(&launch.words).process_group(0);
}

/// If this process is a supervisor, runs its arguments and reports how that went.
pub(crate) fn supervise_if_asked() -> Option<ExitCode> {
    let report = File::options().write(true).open(env::var_os(REPORT)?);
    let words = env::args_os().skip(1).collect_vec();
    let outcome = match settings(SUPERVISE) {
        Some((judge, stack_mb)) => supervise(judge, stack_mb, &words),
        None => Err(become_confined(&words)),
    };
    let (offset, text) = match outcome {
        Ok(numbers) => (USAGE_OFFSET, numbers.iter().join(" ")),
        Err(error) => (0, error.raw_os_error().unwrap_or(nix::libc::ENOTSUP).to_string()),
    };
    let written = report.and_then(|file| file.write_all_at(text.as_bytes(), offset));
    Some(if written.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn settings<A: std::str::FromStr, B: std::str::FromStr>(variable: &str) -> Option<(A, B)> {
    let text = env::var(variable).ok()?;
    let (first, second) = text.split_once(' ')?;
    first.parse().ok().zip(second.parse().ok())
}

fn program(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env_remove(REPORT).env_remove(CONFINE);
    command
}

/// It returns only if it fails.
fn become_confined(words: &[OsString]) -> io::Error {
    #[cfg(target_os = "linux")]
    if let Some((count, is_build)) = settings(CONFINE) {
        let (readable, words) = words.split_at(count);
        let confined = super::confine::confine(&readable.iter().map_into().collect_vec(), is_build);
        return confined.err().unwrap_or_else(|| program(words).exec());
    }
    io::Error::other(format!("{words:?} cannot be confined"))
}

fn supervise(judge: u32, stack_mb: u64, words: &[OsString]) -> io::Result<[i64; 3]> {
    let must_stop = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGTERM, Arc::clone(&must_stop))?;
    let (soft, hard) = nix::sys::resource::getrlimit(Resource::RLIMIT_STACK)?;
    // A system that refuses these still runs most programs.
    let _ = setrlimit(Resource::RLIMIT_STACK, (stack_mb << 20).clamp(soft, hard), hard);
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    // A process whose parent ends then becomes ours, so that it is still watched and counted.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;

    let mut command = program(words);
    if env::var_os(CONFINE).is_some() {
        command = Command::new(env::current_exe()?);
        command.args(words);
    }
    let mut child = command.env_remove(SUPERVISE).process_group(0).spawn()?;
    let leader = Pid::from_raw(child.id().cast_signed());
    // Its right to read its own part of /proc lasts only while the kernel keeps that folder.
    let _kept = File::open(format!("/proc/{leader}"));
    thread::spawn(move || {
        while parent_id() == judge && !must_stop.load(Ordering::SeqCst) {
            thread::sleep(WATCH_INTERVAL);
        }
        // An unconfined program may have left its group, so only this is sure to reach it.
        kill(leader, Signal::SIGKILL)
    });
    let status = child.wait()?;
    // This fails where nothing is left to end.
    let _ = killpg(leader, Signal::SIGKILL);
    // Only the processes that have been waited for are in the figures.
    while waitpid(Pid::from_raw(-leader.as_raw()), None).is_ok() {}
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let cpu = usage.user_time() + usage.system_time();
    Ok([status.into_raw().into(), cpu.num_microseconds(), usage.max_rss() as _])
}
