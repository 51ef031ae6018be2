//! Plain solving: the contest's output, on all cores once an input proves long.
//!
//! Each worker takes its turn at the input to read a batch of cases, and then solves them itself
//! while they are in its cache. Answers are written in the order that the batches were read.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use anyhow::Context;

use super::input::{Maps, Source};
use crate::Problem;

/// A fraction of a millisecond of work: long beside a hand-over, and small enough to stay in cache.
const BATCH_WEIGHT: usize = 1 << 16;
/// What any case costs, however small.
const CASE_WEIGHT: usize = 64;
/// A heavier batch is solved alone, so that memory follows the largest case and not the cores.
const SOLITARY_WEIGHT: usize = 1 << 24;
/// Reading takes turns, so more workers than this would only queue.
const MAX_WORKERS: usize = 8;
/// Long enough for another worker to read a batch. After that, the input is slow or the case large.
const WAIT_AWAKE: Duration = Duration::from_millis(1);

pub(crate) fn run<P: Problem>(
    files: &[PathBuf],
    weight: fn(&P::Map) -> usize,
) -> anyhow::Result<()> {
    Source::all(files).try_for_each(|source| {
        let job = Job::<P> {
            input: Mutex::new(Input {
                maps: source.maps::<P>()?,
                weight,
                batches: 0,
                is_shared: false,
            }),
            output: Mutex::default(),
            has_failed: AtomicBool::new(false),
            source,
        };
        thread::scope(|scope| job.work(scope));
        job.source.report_notes(lock(&job.input).maps.notes());
        lock(&job.output).failure.take().map_or(Ok(()), Err)
    })
}

struct Job<'a, P: Problem> {
    source: Source<'a>,
    input: Mutex<Input<P>>,
    output: Mutex<Output>,
    has_failed: AtomicBool,
}

struct Input<P: Problem> {
    maps: Maps<P>,
    weight: fn(&P::Map) -> usize,
    batches: usize,
    is_shared: bool,
}

struct Batch<P: Problem> {
    maps: Vec<Result<P::Map, gridio::Error>>,
    weight: usize,
}

/// A batch's output, and the error that cut it short.
type Answers = (String, Option<anyhow::Error>);

#[derive(Default)]
struct Output {
    written: usize,
    waiting: BTreeMap<usize, Answers>,
    failure: Option<anyhow::Error>,
}

impl<P: Problem> Job<'_, P> {
    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let mut solver = P::Solver::default();
        while !self.has_failed.load(Ordering::Relaxed) {
            let mut input = lock_eagerly(&self.input);
            let number = input.batches;
            let Batch { maps, weight } = input.next_batch();
            if maps.is_empty() {
                return;
            }
            // One large case is no sign of more to come.
            let is_long = number > 0 || (weight >= BATCH_WEIGHT && maps.len() > 1);
            if is_long && !input.is_shared {
                input.is_shared = true;
                self.spawn_workers(scope);
            }
            // Keeping the lock keeps the others from reading on.
            let turn = (weight > SOLITARY_WEIGHT).then_some(input);
            let mut text = String::new();
            let error = maps.into_iter().find_map(|map| {
                map.and_then(|map| P::solve(&mut solver, &map))
                    .map(|answer| writeln!(text, "{answer}"))
                    .err()
            });
            self.deliver(number, (text, error.map(|error| self.source.error(error).into())));
            if turn.is_some() {
                solver = P::Solver::default();
            }
        }
    }

    fn spawn_workers<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get).min(MAX_WORKERS) {
            // If a thread cannot be had, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || self.work(scope));
        }
    }

    fn deliver(&self, number: usize, answers: Answers) {
        let output = &mut *lock(&self.output);
        output.waiting.insert(number, answers);
        while output.failure.is_none()
            && let Some((text, error)) = output.waiting.remove(&output.written)
        {
            output.written += 1;
            let written =
                io::stdout().write_all(text.as_bytes()).context("cannot write the answers");
            output.failure = written.err().or(error);
        }
        self.has_failed.store(output.failure.is_some(), Ordering::Relaxed);
    }
}

impl<P: Problem> Input<P> {
    fn next_batch(&mut self) -> Batch<P> {
        self.batches += 1;
        let mut maps = Vec::new();
        let mut weight = 0;
        while weight < BATCH_WEIGHT
            && let Some(map) = self.maps.next()
        {
            weight += CASE_WEIGHT + map.as_ref().map_or(0, self.weight);
            maps.push(map);
        }
        Batch { maps, weight }
    }
}

/// Where reading is most of the work, the input must not stand idle while the next reader wakes.
fn lock_eagerly<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let started = Instant::now();
    while started.elapsed() < WAIT_AWAKE {
        match mutex.try_lock() {
            Ok(guard) => return guard,
            Err(_) => thread::yield_now(),
        }
    }
    lock(mutex)
}

/// A worker's panic is passed on when the scope ends, so poison can be ignored here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
