//! All that differs between operating systems in running a program. Each has a file with the same few items.

#[cfg(target_os = "linux")]
mod confine;
#[cfg(unix)]
mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "other.rs")]
mod system;
#[cfg(target_os = "linux")]
mod watch;

use std::process::{ExitCode, ExitStatus};
use std::time::Duration;

pub(crate) use system::{
    Process, catch_fatal_signals, is_stack_overflow, linker_flags, split_words,
};

pub(crate) fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    return confine::can_confine();
    #[cfg(not(target_os = "linux"))]
    false
}

/// If this process was started to supervise a program, does so.
pub(crate) fn supervise_if_asked() -> Option<ExitCode> {
    #[cfg(unix)]
    return supervisor::supervise_if_asked();
    #[cfg(not(unix))]
    None
}

/// What one run used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak resident size, in megabytes of 2²⁰ bytes.
    pub memory_mb: f64,
}

/// What a run has used so far.
#[derive(Default)]
pub struct Sample {
    pub cpu: Duration,
    /// The resident size of all its processes.
    pub memory_mb: f64,
    /// The size of the files that it holds open, and that are in no folder.
    pub unnamed_bytes: u64,
    /// Whether any of its threads has work to do.
    pub is_awake: bool,
}

pub struct Exit {
    pub status: ExitStatus,
    /// `None` where the system cannot tell.
    pub usage: Option<Usage>,
}
