//! Running one command: with no shell, within limits, and leaving nothing behind.

use std::ffi::OsString;
use std::io::{self, PipeWriter, Read};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::platform::{self, Process};
use super::{End, Run};

/// Thousands of times any right output, and reached within moments by an endless one.
pub(crate) const OUTPUT_LIMIT: usize = 8 << 20;
/// Of more standard error than this, only the start is kept.
pub(super) const STDERR_KEPT: usize = 256 << 10;
/// How long to wait for a pipe that something outside the process group still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(250);

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The judge was told to stop, and has ended every run.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

/// The system would not start the program.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct CannotStart(pub io::Error);

/// From now on, Ctrl-C and its like end every run with [`Interrupted`].
pub(crate) fn catch_interruptions() -> io::Result<()> {
    platform::catch_fatal_signals(&IS_INTERRUPTED)
}

/// Fails once one of the signals that are caught has come.
pub(crate) fn check_interruption() -> Result<(), Interrupted> {
    if IS_INTERRUPTED.load(Ordering::SeqCst) { Err(Interrupted) } else { Ok(()) }
}

/// A command, and the conditions that it runs in.
#[derive(Clone, Debug, Default)]
pub(super) struct Launch {
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub stack_mb: u32,
}

impl Launch {
    /// With no `folder`, it runs in ours.
    pub fn run(
        &self,
        folder: Option<&Path>,
        stdin: Stdio,
        time_limit: Duration,
    ) -> anyhow::Result<Run> {
        let (stdout, stdout_pipe) = Capture::start(OUTPUT_LIMIT + 1)?;
        let (stderr, stderr_pipe) = Capture::start(STDERR_KEPT)?;
        let mut process = Process::start(&self.words, self.stack_mb, |command| {
            command.stdin(stdin).stdout(stdout_pipe).stderr(stderr_pipe);
            command.envs(self.variables.iter().cloned());
            if let Some(folder) = folder {
                command.current_dir(folder);
            }
        })?;
        let started = Instant::now();
        let is_late = loop {
            let has_ended = process.has_ended()?;
            // Asked after that, since on Windows Ctrl-C also ends the program.
            check_interruption()?;
            if has_ended || stdout.len() > OUTPUT_LIMIT {
                break false;
            } else if started.elapsed() > time_limit {
                break true;
            }
            // Short at first, so that a quick program is not kept waiting.
            let pause = started.elapsed() / 16;
            thread::sleep(pause.clamp(Duration::from_micros(100), Duration::from_millis(5)));
        };
        let elapsed = started.elapsed();
        let exit = process.finish().map_err(CannotStart)?;
        let stdout = stdout.finish();
        let end = if stdout.len() > OUTPUT_LIMIT {
            End::TooMuchOutput
        } else if is_late {
            End::TimedOut
        } else if exit.status.success() {
            End::Normal
        } else {
            let has_filled_stack = platform::is_stack_overflow(&exit, self.stack_mb);
            End::Crashed { status: exit.status.to_string(), has_filled_stack }
        };
        Ok(Run { end, stdout, stderr: stderr.finish(), elapsed, usage: exit.usage })
    }
}

/// Drains a pipe on a thread of its own, so that the program never blocks on it.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent: the sender is dropped when the pipe closes.
    closed: mpsc::Receiver<()>,
}

impl Capture {
    fn start(limit: usize) -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let kept = Arc::new(Mutex::new(Vec::new()));
        let (open, closed) = mpsc::channel();
        let shared = Arc::downgrade(&kept);
        thread::Builder::new().spawn(move || {
            let _open = open;
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && let Some(kept) = shared.upgrade()
            {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                let room = limit - kept.len();
                kept.extend_from_slice(&buffer[..count.min(room)]);
            }
        })?;
        Ok((Self { kept, closed }, writer))
    }

    fn len(&self) -> usize {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(PIPE_GRACE);
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
