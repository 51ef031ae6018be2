//! All that differs between operating systems. Each has a file with the same few items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::process::ExitStatus;
use std::time::Duration;

pub(crate) use system::{
    PYTHON_NAMES, Process, fatal_signals, is_stack_overflow, shell, stack_linker_flag,
    supervise_if_asked,
};

/// What one run used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// The peak resident size, in megabytes of 2²⁰ bytes.
    pub memory_mb: f64,
}

pub(crate) struct Exit {
    pub status: ExitStatus,
    /// `None` where the system cannot tell.
    pub usage: Option<Usage>,
}

/// The rules by which the user's commands are quoted.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(unix, allow(dead_code, reason = "Unix has only the first"))]
pub(crate) enum Shell {
    Posix,
    Power,
    Cmd,
}
