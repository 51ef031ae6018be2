//! Running one command: with no shell, within limits, and leaving nothing behind.

use std::io::{self, PipeWriter, Read};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::halt::{Halt, Result, check_interruption};
use super::launch::Launch;
use super::platform::{self, Process};
use super::{End, Run, Usage, sandbox, scratch};
use crate::Limits;

/// Far more than any right output, and an endless loop of printing reaches it quickly.
pub(crate) const OUTPUT_LIMIT: usize = 8 << 20;
/// Only this many bytes of standard error are kept.
pub(super) const STDERR_KEPT: usize = 256 << 10;
/// How long to wait for a pipe that something outside the process group still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(250);

/// How often a run's time and memory are looked at.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);
/// Where only wall-clock time is known, the limit is multiplied by this, for a busy machine.
const CLOCK_FACTOR: f64 = 1.5;
/// A run that is stuck waiting for the disk is killed after this multiple of its time limit.
const STUCK_FACTOR: u32 = 100;

impl Launch {
    /// Runs the command in `folder`, or in the current folder if that is `None`.
    pub fn run(&self, folder: Option<&Path>, stdin: Stdio, kill_at: Limits) -> Result<Run> {
        let confined_to = folder.filter(|_| self.readable.is_some());
        let (mut stdout, stdout_pipe) = Capture::start(OUTPUT_LIMIT + 1)?;
        let (stderr, stderr_pipe) = Capture::start(STDERR_KEPT)?;
        let process = Process::start(self, |command| {
            command.stdin(stdin).stdout(stdout_pipe).stderr(stderr_pipe);
            if let Some(folder) = confined_to {
                command.env_clear().envs(sandbox::variables()).env("HOME", folder);
            }
            // Send temporary files to this folder too, so that a killed run leaves none behind.
            if let Some(folder) = folder {
                command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|it| (it, folder)));
            }
            command.envs(self.variables.iter().cloned());
        });
        let (mut process, mut watch) = (process.map_err(Halt::CannotStart)?, Watch::new(kill_at));
        let stopped = loop {
            let has_ended = process.has_ended()?;
            // Check for Ctrl-C second. On Windows it also ends the program, which must not look
            // like a crash.
            check_interruption()?;
            if has_ended || stdout.kept.len() > OUTPUT_LIMIT {
                break None;
            } else if let Some(end) = watch.reason_to_stop(&process, confined_to) {
                break Some(end);
            }
            // Wait on the output pipe, which closes just before the run ends. Then poll in short
            // sleeps.
            if stdout.closes_within(SAMPLE_INTERVAL) {
                thread::sleep((watch.started.elapsed() / 64).min(SAMPLE_INTERVAL));
            }
        };
        let elapsed = watch.started.elapsed();
        let (status, usage) = process.finish().map_err(Halt::CannotStart)?;
        let stdout = stdout.finish();
        let end = match stopped {
            _ if stdout.len() > OUTPUT_LIMIT => End::TooMuchOutput,
            Some(end) => end,
            None if confined_to.is_some_and(|folder| scratch::is_full(folder, 0)) => {
                End::FilledFolder
            }
            None if status.success() => End::Normal,
            None => End::Crashed {
                status: status.to_string(),
                has_filled_stack: platform::is_stack_overflow(status, usage, self.stack_mb),
            },
        };
        // The system reports only the largest process's memory, so also use our sum over all of them.
        let added_up = if end == End::OutOfMemory { watch.memory_mb } else { 0.0 };
        let usage = usage.map(|own| Usage { memory_mb: own.memory_mb.max(added_up), ..own });
        let time = usage.map_or(elapsed, |usage| watch.time.max(usage.cpu + watch.asleep));
        Ok(Run { end, stdout, stderr: stderr.finish(), time, usage })
    }
}

/// Holds a run to its limits. Time that a run spends waiting for a core does not count, so a busy
/// machine cannot fail it.
struct Watch {
    kill_at: Limits,
    started: Instant,
    sampled: Instant,
    /// These three are as of the last sample.
    time: Duration,
    asleep: Duration,
    memory_mb: f64,
}

impl Watch {
    fn new(kill_at: Limits) -> Self {
        let (now, [time, asleep]) = (Instant::now(), [Duration::ZERO; 2]);
        Self { kill_at, started: now, sampled: now, time, asleep, memory_mb: 0.0 }
    }

    fn reason_to_stop(&mut self, process: &Process, folder: Option<&Path>) -> Option<End> {
        let (interval, elapsed) = (self.sampled.elapsed(), self.started.elapsed());
        if interval < SAMPLE_INTERVAL {
            return None;
        }
        self.sampled += interval;
        let sample = process.sample();
        let unnamed_bytes = sample.as_ref().map_or(0, |sample| sample.unnamed_bytes);
        if folder.is_some_and(|folder| scratch::is_full(folder, unnamed_bytes)) {
            return Some(End::FilledFolder);
        }
        self.time = sample.map_or(elapsed.div_f64(CLOCK_FACTOR), |sample| {
            self.asleep += if sample.is_awake { Duration::ZERO } else { interval };
            self.memory_mb = sample.usage.memory_mb;
            (sample.usage.cpu + self.asleep).max(elapsed / STUCK_FACTOR)
        });
        let is_too_large = self.memory_mb > self.kill_at.memory_mb.into();
        let is_too_slow = self.time > self.kill_at.time;
        is_too_large.then_some(End::OutOfMemory).or(is_too_slow.then_some(End::TimedOut))
    }
}

/// Drains a pipe on a thread of its own, so that the program never blocks on it.
struct Capture {
    /// The channel closes when the pipe does.
    chunks: Receiver<Vec<u8>>,
    kept: Vec<u8>,
}

impl Capture {
    /// Keeps the first `limit` bytes, and discards the rest.
    fn start(limit: usize) -> io::Result<(Self, PipeWriter)> {
        let ((reader, writer), (sender, chunks)) = (io::pipe()?, mpsc::channel());
        thread::Builder::new().spawn(move || {
            let (mut wanted, mut buffer) = (reader.take(limit as u64), [0; 1 << 14]);
            while let Ok(count @ 1..) = wanted.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
            io::copy(wanted.get_mut(), &mut io::sink())
        })?;
        Ok((Self { chunks, kept: Vec::new() }, writer))
    }

    /// Collects the output for up to `time`, and returns whether the pipe has closed.
    fn closes_within(&mut self, time: Duration) -> bool {
        let deadline = Instant::now() + time;
        loop {
            match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(chunk) => self.kept.extend(chunk),
                Err(error) => return error == RecvTimeoutError::Disconnected,
            }
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.closes_within(PIPE_GRACE);
        self.kept
    }
}
