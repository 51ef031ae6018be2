//! Running someone's program: directly, within limits, and leaving nothing behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{End, Run, Submission};

/// Thousands of times any right output, and reached within moments by an endless one.
pub(crate) const OUTPUT_LIMIT: usize = 8 << 20;
/// Of more standard error than this, only the start is kept.
const STDERR_KEPT: usize = 64 << 10;
/// How long to wait for a pipe that something outside the process group still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(250);

/// The judge was told to stop, and has ended every run.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

/// The system would not start the program.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct CannotStart(pub io::Error);

pub(crate) struct Program<'a> {
    pub path: &'a Path,
    pub arguments: &'a [OsString],
    /// Setting this ends every run with [`Interrupted`].
    pub is_interrupted: &'a AtomicBool,
}

impl Program<'_> {
    fn start(&self, input: &str) -> anyhow::Result<Group> {
        // A file, as most judges give, cannot block whatever the program reads.
        let mut file =
            tempfile::tempfile().context("cannot make a temporary file for the input")?;
        file.write_all(input.as_bytes())
            .and_then(|()| file.rewind())
            .context("cannot write the input")?;
        let mut command = Command::new(self.path);
        command.args(self.arguments).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group).map_err(|error| CannotStart(error).into())
    }
}

impl Submission for Program<'_> {
    fn run(&self, input: &str, time_limit: Duration) -> anyhow::Result<Run> {
        let mut group = self.start(input)?;
        let started = Instant::now();
        let stdout = Capture::start(group.0.stdout().take(), OUTPUT_LIMIT + 1)?;
        let stderr = Capture::start(group.0.stderr().take(), STDERR_KEPT)?;
        let end = loop {
            if self.is_interrupted.load(Ordering::SeqCst) {
                return Err(Interrupted.into());
            }
            match group.0.inner_mut().try_wait()? {
                Some(status) if status.success() => break End::Normal,
                Some(status) => break End::Crashed(status.to_string()),
                None if stdout.len() > OUTPUT_LIMIT => break End::TooMuchOutput,
                None if started.elapsed() > time_limit => break End::TimedOut,
                // Short at first, so that a quick program is timed closely.
                None => thread::sleep(
                    (started.elapsed() / 16)
                        .clamp(Duration::from_micros(100), Duration::from_millis(5)),
                ),
            }
        };
        let elapsed = started.elapsed();
        drop(group);
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let end = if stdout.len() > OUTPUT_LIMIT { End::TooMuchOutput } else { end };
        Ok(Run { end, stdout, stderr, elapsed })
    }
}

/// A program and all that it started. However a run ends, dropping this ends them.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only where there is nothing left to end. The program may have left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
    }
}

/// Drains a pipe on a thread of its own, so that the program never blocks on it.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent: the sender is dropped when the pipe closes.
    closed: mpsc::Receiver<()>,
}

impl Capture {
    fn start(pipe: Option<impl Read + Send + 'static>, limit: usize) -> anyhow::Result<Self> {
        let mut pipe = pipe.context("the program's output was not captured")?;
        let kept = Arc::new(Mutex::new(Vec::new()));
        let (open, closed) = mpsc::channel();
        let shared = Arc::downgrade(&kept);
        thread::Builder::new().spawn(move || {
            let _open = open;
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = pipe.read(&mut buffer)
                && let Some(kept) = shared.upgrade()
            {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                let room = limit - kept.len();
                kept.extend_from_slice(&buffer[..count.min(room)]);
            }
        })?;
        Ok(Self { kept, closed })
    }

    fn len(&self) -> usize {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(PIPE_GRACE);
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
