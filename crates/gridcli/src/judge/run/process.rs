//! Running one command: with no shell, within limits, and leaving nothing behind.

use std::ffi::OsString;
use std::io::{self, PipeWriter, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::platform::{self, Process, Usage};
use super::{End, FOLDER_LIMIT_MB, Limits, Run, sandbox};

/// Thousands of times any right output, and reached within moments by an endless one.
pub(crate) const OUTPUT_LIMIT: usize = 8 << 20;
/// Of more standard error than this, only the start is kept.
pub(super) const STDERR_KEPT: usize = 256 << 10;
/// How long to wait for a pipe that something outside the process group still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(250);

/// How often a run's time and memory are looked at.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);
/// Where only the clock can be watched, a run gets this much longer, for the sake of a busy machine.
const CLOCK_FACTOR: f64 = 1.5;
/// A run that waits for the disk for ever is still stopped, after so many times its limit.
const STUCK_FACTOR: u32 = 100;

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
pub(crate) struct Launch {
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub stack_mb: u32,
    /// If it is confined, all that it may read beside its input and its folder.
    pub readable: Option<Vec<PathBuf>>,
    /// A confined build may still change the times and modes of files.
    #[cfg_attr(not(unix), expect(dead_code, reason = "nothing is confined there"))]
    pub is_build: bool,
}

impl Launch {
    /// With no `folder`, it runs in ours.
    pub fn run(&self, folder: Option<&Path>, stdin: Stdio, stop: Limits) -> anyhow::Result<Run> {
        let confined_to = folder.filter(|_| self.readable.is_some());
        let (stdout, stdout_pipe) = Capture::start(OUTPUT_LIMIT + 1)?;
        let (stderr, stderr_pipe) = Capture::start(STDERR_KEPT)?;
        let mut process = Process::start(self, |command| {
            command.stdin(stdin).stdout(stdout_pipe).stderr(stderr_pipe);
            if let Some(folder) = confined_to {
                command.env_clear().envs(sandbox::variables()).env("HOME", folder);
            }
            if let Some(folder) = folder {
                // What is interrupted then leaves nothing elsewhere.
                command
                    .current_dir(folder)
                    .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
            }
            command.envs(self.variables.iter().cloned());
        })?;
        let mut watch = Watch::new(stop);
        let stopped = loop {
            let has_ended = process.has_ended()?;
            // Asked after that, since on Windows Ctrl-C also ends the program.
            check_interruption()?;
            if has_ended || stdout.len() > OUTPUT_LIMIT {
                break None;
            } else if let Some(end) = watch.reason_to_stop(&process, confined_to) {
                break Some(end);
            }
            // Short at first, so that a quick program is not kept waiting.
            let pause = watch.started.elapsed() / 16;
            thread::sleep(pause.clamp(Duration::from_micros(100), Duration::from_millis(5)));
        };
        let elapsed = watch.started.elapsed();
        let exit = process.finish().map_err(CannotStart)?;
        let stdout = stdout.finish();
        let end = match stopped {
            _ if stdout.len() > OUTPUT_LIMIT => End::TooMuchOutput,
            Some(end) => end,
            None if confined_to.is_some_and(|folder| is_full(folder, 0)) => End::FilledFolder,
            None if exit.status.success() => End::Normal,
            None => End::Crashed {
                status: exit.status.to_string(),
                has_filled_stack: platform::is_stack_overflow(&exit, self.stack_mb),
            },
        };
        // The system reports only the largest process, and several may have added up.
        let added_up = if end == End::OutOfMemory { watch.memory_mb } else { 0.0 };
        let usage = exit.usage.map(|own| Usage { memory_mb: own.memory_mb.max(added_up), ..own });
        Ok(Run { end, stdout, stderr: stderr.finish(), elapsed, usage })
    }
}

/// Holds a run to its limits. Its time is what it computes or sleeps, and not what it waits for a
/// core, so a busy machine takes none of it.
struct Watch {
    stop: Limits,
    started: Instant,
    sampled: Instant,
    asleep: Duration,
    memory_mb: f64,
}

impl Watch {
    fn new(stop: Limits) -> Self {
        let now = Instant::now();
        Self { stop, started: now, sampled: now, asleep: Duration::ZERO, memory_mb: 0.0 }
    }

    fn reason_to_stop(&mut self, process: &Process, folder: Option<&Path>) -> Option<End> {
        let (interval, elapsed) = (self.sampled.elapsed(), self.started.elapsed());
        if interval < SAMPLE_INTERVAL {
            return None;
        }
        self.sampled += interval;
        let sample = process.sample();
        let unnamed_bytes = sample.as_ref().map_or(0, |sample| sample.unnamed_bytes);
        if folder.is_some_and(|folder| is_full(folder, unnamed_bytes)) {
            return Some(End::FilledFolder);
        }
        let time = sample.map_or(elapsed.div_f64(CLOCK_FACTOR), |sample| {
            self.asleep += if sample.is_awake { Duration::ZERO } else { interval };
            self.memory_mb = sample.memory_mb;
            (sample.cpu + self.asleep).max(elapsed / STUCK_FACTOR)
        });
        let is_too_large = self.memory_mb > self.stop.memory_mb.into();
        is_too_large
            .then_some(End::OutOfMemory)
            .or((time > self.stop.time).then_some(End::TimedOut))
    }
}

/// Even an empty file takes a block of the disk.
fn is_full(folder: &Path, unnamed_bytes: u64) -> bool {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let sizes = entries.map(|entry| entry.metadata().map_or(0, |data| data.len()).max(4096));
    unnamed_bytes + sizes.sum::<u64>() >= FOLDER_LIMIT_MB << 20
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
