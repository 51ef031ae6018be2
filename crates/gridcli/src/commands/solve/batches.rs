//! Solving a file on all cores, once it proves to hold many cases.
//!
//! Each worker takes its turn at the input to read a batch of cases, and then solves them itself
//! while they are in its cache. Answers are written in the order that the batches were read.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use super::SolveError;
use crate::commands::input::CaseReader;
use crate::commands::memory;
use crate::shorthand::lock;
use crate::{AnyCase, AnySolver, App};

/// The cells in one batch. That is far more work than taking the lock, and still fits the cache.
const BATCH_WEIGHT: usize = 1 << 16;
/// The fixed cost of any case, counted in cells.
const CASE_WEIGHT: usize = 64;
/// A batch with more cells is solved while the other workers wait, to bound the memory.
const SOLITARY_WEIGHT: usize = 1 << 24;
/// Only one worker can read at a time, so more workers than this would only wait.
const MAX_WORKERS: usize = 8;
/// How long a worker spins for the input before it sleeps: enough for another to read a batch.
const SPIN_TIME: Duration = Duration::from_millis(1);

pub(super) fn solve(app: &App, maps: &mut dyn CaseReader) -> Result<(), SolveError> {
    let job = Job {
        app,
        reading: Mutex::new(Reading { maps, batches: 0, is_shared: false }),
        output: Mutex::default(),
        has_failed: AtomicBool::new(false),
    };
    thread::scope(|scope| job.work(scope));
    lock(&job.output).failure.take().map_or(Ok(()), Err)
}

struct Job<'a> {
    app: &'a App,
    reading: Mutex<Reading<'a>>,
    output: Mutex<Output>,
    has_failed: AtomicBool,
}

struct Reading<'a> {
    maps: &'a mut dyn CaseReader,
    batches: usize,
    /// Whether the other workers have been started.
    is_shared: bool,
}

struct Batch {
    /// The batch's position in the output.
    number: usize,
    maps: Vec<Result<AnyCase, gridio::Error>>,
    weight: usize,
}

/// A batch's output, and the error that cut it short.
type Answers = (String, Option<gridio::Error>);

#[derive(Default)]
struct Output {
    written: usize,
    waiting: BTreeMap<usize, Answers>,
    failure: Option<SolveError>,
}

impl Reading<'_> {
    fn next_batch(&mut self, app: &App) -> Option<Batch> {
        let mut batch = Batch { number: self.batches, maps: Vec::new(), weight: 0 };
        while batch.weight < BATCH_WEIGHT
            && let Some(map) = self.maps.next()
        {
            batch.weight += CASE_WEIGHT + map.as_ref().map_or(0, |map| (app.weight)(&**map));
            batch.maps.push(map);
        }
        self.batches += 1;
        Some(batch).filter(|batch| !batch.maps.is_empty())
    }
}

impl Job<'_> {
    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let mut solver = (self.app.new_solver)();
        while !self.has_failed.load(Ordering::Relaxed) {
            let mut reading = lock_eagerly(&self.reading);
            let Some(batch) = reading.next_batch(self.app) else { return };
            // Start more threads only if the file seems to hold many cases, and not just one large
            // one.
            let is_long =
                batch.number > 0 || (batch.weight >= BATCH_WEIGHT && batch.maps.len() > 1);
            if is_long && !reading.is_shared {
                reading.is_shared = true;
                self.spawn_workers(scope);
            }
            // Holding the input's lock stops the other workers from reading more cases.
            let kept_lock = (batch.weight > SOLITARY_WEIGHT).then_some(reading);
            self.answer(&mut solver, batch);
            if kept_lock.is_some() {
                solver = (self.app.new_solver)();
            }
        }
    }

    fn spawn_workers<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        // A thread that is refused memory as it starts panics, before any code of ours runs on it.
        if memory::is_limited() {
            return;
        }
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get).min(MAX_WORKERS) {
            // If a thread cannot be started, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || self.work(scope));
        }
    }

    fn answer(&self, solver: &mut AnySolver, batch: Batch) {
        let mut text = String::new();
        let solved = batch.maps.into_iter().try_for_each(|map| {
            text.extend([solver(&*map?)?.as_str(), "\n"]);
            Ok(())
        });
        self.write_in_order(batch.number, (text, solved.err()));
    }

    fn write_in_order(&self, number: usize, answers: Answers) {
        let output = &mut *lock(&self.output);
        output.waiting.insert(number, answers);
        while output.failure.is_none()
            && let Some((text, error)) = output.waiting.remove(&output.written)
        {
            output.written += 1;
            let written = io::stdout().write_all(text.as_bytes());
            output.failure = written.err().map(SolveError::Write).or(error.map(SolveError::Case));
        }
        self.has_failed.store(output.failure.is_some(), Ordering::Relaxed);
    }
}

/// Spins before it sleeps. Where reading is most of the work, the input would otherwise stand idle
/// while the next worker wakes up.
fn lock_eagerly<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let started = Instant::now();
    while started.elapsed() < SPIN_TIME {
        match mutex.try_lock() {
            Ok(guard) => return guard,
            Err(_) => thread::yield_now(),
        }
    }
    lock(mutex)
}
