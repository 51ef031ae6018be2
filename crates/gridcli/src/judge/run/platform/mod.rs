//! All that differs between operating systems. Each has a file with the same few items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "other.rs")]
mod system;
#[cfg(target_os = "linux")]
mod watch;

use std::process::ExitStatus;
use std::time::Duration;

pub(crate) use system::{
    PYTHON_NAMES, Process, catch_fatal_signals, discard_unfinished_line, exit_on_refused_memory,
    is_stack_overflow, linker_flags, shell, split_words, supervise_if_asked,
};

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
    /// Whether any of its threads has work to do.
    pub is_awake: bool,
}

pub struct Exit {
    pub status: ExitStatus,
    /// `None` where the system cannot tell.
    pub usage: Option<Usage>,
}

/// The rules by which the user's commands are quoted.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(windows), allow(dead_code, reason = "only Windows has the others"))]
pub enum Shell {
    Posix,
    Power,
    Cmd,
}
