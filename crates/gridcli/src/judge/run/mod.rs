//! From files to something that runs within limits. It knows nothing of grids or of right answers.

mod build;
mod compile_error;
mod language;
pub(crate) mod platform;
pub(crate) mod process;
mod program;
mod sandbox;
mod scratch;
mod search;
mod source;
mod tool;
mod trace;

use std::time::Duration;

pub(crate) use compile_error::CompileError;
pub use language::{Language, Pace};
pub use platform::Usage;
pub(crate) use program::Program;
pub(crate) use sandbox::{FOLDER_LIMIT_MB, Sandbox};
pub(crate) use search::{Candidate, Trial, programs};
pub(crate) use source::OwnFile;
pub use trace::Fault;

pub(crate) use crate::Limits;

/// How programs are built and run.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub stack_mb: u32,
    /// `None` leaves them unconfined.
    pub sandbox: Option<&'a Sandbox>,
}

/// Something that answers inputs. Each run is stopped when it reaches the limits `stop`.
pub trait Submission: Sync {
    /// An error means that it could not be run at all.
    fn run(&self, input: &str, stop: Limits) -> anyhow::Result<Run>;

    /// Runs on as many of `inputs`, from the first, as can be done much more quickly than one by
    /// one. They have no standard error and only an average time, so they never stand as a failure.
    fn run_many(&self, _inputs: &[&str], _stop: Limits) -> anyhow::Result<Vec<Run>> {
        Ok(Vec::new())
    }

    /// A run on a short `input`, if that left all of it unread.
    fn run_unread(&self, _input: &str, _stop: Limits) -> anyhow::Result<Option<Run>> {
        Ok(None)
    }

    /// Where in the source `run` went wrong. Given its input and some that the program gets right,
    /// it may build and run the program again to find out.
    fn locate(&self, _run: &Run, _inputs: Option<(&str, &[&str])>) -> anyhow::Result<Location> {
        Ok(Location::default())
    }
}

/// What a program's source and its compiler tell about a failure.
#[derive(Debug, Default)]
pub struct Location {
    pub fault: Option<Fault>,
    /// The compiler cannot make the checked build that would find the line.
    pub lacks_sanitizers: bool,
    /// The source uses `long`, which has 32 bits on this system and 64 on BOJ.
    pub has_narrow_long: bool,
    /// The program says that it was refused something, as it is when confined.
    pub was_refused: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Wall-clock time.
    pub elapsed: Duration,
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

    /// CPU time, or time on the clock where the system cannot tell.
    pub fn time(&self) -> Duration {
        self.usage.map_or(self.elapsed, |usage| usage.cpu)
    }

    /// Whether it was stopped for its time or its memory.
    pub fn was_stopped(&self) -> bool {
        matches!(self.end, End::TimedOut | End::OutOfMemory)
    }

    /// Whether it printed these `words` and nothing else.
    pub fn has_printed(&self, words: &[String]) -> bool {
        self.tokens().eq(words.iter().map(String::as_bytes))
    }
}
