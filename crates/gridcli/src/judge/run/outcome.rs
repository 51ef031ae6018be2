//! What one run did.

use std::time::Duration;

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
