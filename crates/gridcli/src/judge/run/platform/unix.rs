//! Linux and macOS, where each program runs under a [`supervisor`].

use std::io::{self, IsTerminal, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::{SIGBUS, SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGTERM};
use tempfile::NamedTempFile;

use super::{supervisor, watch};
use crate::judge::run::launch::{Launch, Sample, Usage};
use crate::judge::run::scratch;

/// macOS gives the peak resident size in bytes, and Linux in kilobytes.
const RESIDENT_UNITS_PER_MB: f64 = if cfg!(target_vendor = "apple") { 1_048_576.0 } else { 1024.0 };

/// A program and all that it started.
pub(crate) struct Process {
    supervisor: Child,
    report: NamedTempFile,
}

impl Process {
    /// `prepare` sets the folder, the environment and the standard streams.
    pub fn start(launch: &Launch, prepare: impl FnOnce(&mut Command)) -> io::Result<Self> {
        let report = scratch::file(&[b' '; supervisor::REPORT_BYTES]).map_err(io::Error::other)?;
        let mut command = Command::new(std::env::current_exe()?);
        prepare(&mut command);
        supervisor::instruct(&mut command, launch, report.path());
        Ok(Self { supervisor: command.spawn()?, report })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.supervisor.try_wait()?.is_some())
    }

    /// `None` where there is no `/proc` to tell, as on macOS.
    pub fn sample(&self) -> Option<Sample> {
        watch::sample(self.supervisor.id())
    }

    /// Ends the program if it still runs. An error means that it never started.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Option<Usage>)> {
        if !self.has_ended()? {
            kill_process(Pid::from_child(&self.supervisor), Signal::TERM)?;
        }
        let status = self.supervisor.wait()?;
        let mut report = String::new();
        self.report.read_to_string(&mut report)?;
        let numbers: Vec<u64> = report.split(' ').flat_map(str::parse).collect();
        match numbers[..] {
            [error] => Err(io::Error::from_raw_os_error(error as i32)),
            [status, microseconds, resident] => {
                let cpu = Duration::from_micros(microseconds);
                let usage = Usage { cpu, memory_mb: resident as f64 / RESIDENT_UNITS_PER_MB };
                Ok((ExitStatus::from_raw(status as i32), Some(usage)))
            }
            // The supervisor was stopped before it was ready, or the program killed it.
            _ if status.signal().is_some() => Ok((status, None)),
            _ => Err(io::Error::other("the judge could not record how the run ended")),
        }
    }
}

/// The signals that ask a program to stop.
pub(crate) fn fatal_signals() -> Vec<i32> {
    // Leave SIGHUP alone under `nohup`. We detect that by standard error not being a terminal.
    let hang_up = io::stderr().is_terminal().then_some(SIGHUP);
    [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up).collect()
}

/// Guesses whether the stack overflowed. The signal is the same as for any bad access, so it also
/// checks that the peak memory was about the stack's size.
pub(crate) fn is_stack_overflow(status: ExitStatus, usage: Option<Usage>, stack_mb: u32) -> bool {
    let nearly_all = 0.95 * f64::from(stack_mb);
    let all_and_arrays = f64::from(stack_mb) + 32.0;
    matches!(status.signal(), Some(SIGSEGV | SIGBUS))
        && usage.is_some_and(|usage| (nearly_all..all_and_arrays).contains(&usage.memory_mb))
}

/// macOS lets a process raise its stack only to 64 MB, and a linker to 512 MB.
pub(crate) fn linker_flags(stack_mb: u32, _is_rust: bool) -> Vec<String> {
    let bytes = u64::from(stack_mb.min(512)) << 20;
    Vec::from_iter(cfg!(target_vendor = "apple").then(|| format!("-Wl,-stack_size,{bytes:#x}")))
}

/// The arguments of a variable such as `CXXFLAGS`, unless a quote is left open.
pub(crate) fn split_arguments(text: &str) -> Option<Vec<String>> {
    shlex::split(text)
}
