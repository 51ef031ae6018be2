//! What one run is given, and what it did.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// A command, and the conditions that it runs in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Launch {
    pub arguments: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub stack_mb: u32,
    /// The paths that it may read, apart from its input and its folder. `None` means no sandbox.
    pub readable: Option<Vec<PathBuf>>,
    #[cfg_attr(not(unix), allow(dead_code, reason = "nothing is confined there"))]
    pub role: Role,
}

/// What a confined command is for. Each role may do all that the roles before it may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    /// It may start threads, but no process.
    #[default]
    Submission,
    /// A submission within a harness of ours that forks: a batch runner, or a sanitizer.
    Harness,
    /// A compiler, which must also set the mode of its output.
    Build,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// CPU time plus sleep. Where the system cannot measure that, this is wall-clock time.
    pub time: Duration,
    /// `None` where the system cannot tell.
    pub usage: Option<Usage>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum End {
    #[default]
    Normal,
    /// With a non-zero exit or a signal.
    Crashed { status: String, has_filled_stack: bool },
    /// Stopped for its time.
    TimedOut,
    /// Stopped for its memory.
    OutOfMemory,
    /// Stopped for what it printed.
    TooMuchOutput,
    /// Stopped for what it wrote to files.
    FilledFolder,
}

impl Run {
    pub fn tokens(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.stdout.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
    }

    /// Whether it was stopped for its time or its memory.
    pub fn was_stopped(&self) -> bool {
        matches!(self.end, End::TimedOut | End::OutOfMemory)
    }

    /// Whether it printed these `answers` and nothing else.
    pub fn has_printed(&self, answers: &[String]) -> bool {
        self.tokens().eq(answers.iter().map(String::as_bytes))
    }
}

/// What one run used, or has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak resident size, in megabytes of 2²⁰ bytes.
    pub memory_mb: f64,
}

/// A look at a program that is still running.
#[derive(Default)]
pub(crate) struct Sample {
    /// Here the memory is the present resident size of all its processes.
    pub usage: Usage,
    /// The total size of the deleted files that it still holds open.
    pub unnamed_bytes: u64,
    /// Whether any of its threads has work to do.
    pub is_awake: bool,
}
