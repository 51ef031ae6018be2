//! Plain solving: the contest's output, on all cores once an input proves long.
//!
//! Each worker takes its turn at the input to read a batch of cases, then solves them itself while
//! they are in its cache. Answers are written in the order that the batches were read.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::mem;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use anyhow::Context;

use crate::Problem;
use crate::input::{Maps, Source};

/// A millisecond or two of work: long beside a hand-over, and small enough to stay in cache.
const BATCH_WEIGHT: usize = 1 << 18;
/// What any case costs, however small.
const CASE_WEIGHT: usize = 64;
/// A heavier batch is solved alone, so that memory follows the largest case and not the cores.
const SOLITARY_WEIGHT: usize = 1 << 24;
/// Reading takes turns, so more workers than this would only queue.
const MAX_WORKERS: usize = 8;
const PATIENCE: Duration = Duration::from_millis(2);

pub(crate) fn run<P: Problem>(files: &[PathBuf]) -> anyhow::Result<()> {
    Source::all(files).try_for_each(|source| {
        let job = Job::<P> {
            input: Mutex::new(Input { maps: source.maps::<P>()?, batches: 0, is_shared: false }),
            next_in_line: Mutex::default(),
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
    next_in_line: Mutex<()>,
    output: Mutex<Output>,
    has_failed: AtomicBool,
}

struct Input<P: Problem> {
    maps: Maps<P>,
    batches: usize,
    is_shared: bool,
}

/// A batch's output, and the fault that cut it short.
type Answers = (String, Option<anyhow::Error>);

#[derive(Default)]
struct Output {
    written: usize,
    waiting: BTreeMap<usize, Answers>,
    failure: Option<anyhow::Error>,
}

impl<P: Problem> Job<'_, P> {
    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let (mut solver, mut batch) = (P::Solver::default(), Vec::new());
        while !self.has_failed.load(Ordering::Relaxed) {
            let mut input = self.wait_for_turn();
            let (number, (weight, unreadable)) = (input.batches, input.read(&mut batch));
            if batch.is_empty() && unreadable.is_none() {
                return;
            }
            // One large case is no sign of more to come.
            if weight >= BATCH_WEIGHT
                && (number > 0 || batch.len() > 1)
                && !mem::replace(&mut input.is_shared, true)
            {
                self.hire(scope);
            }
            let turn = (weight > SOLITARY_WEIGHT).then_some(input);
            let mut text = String::new();
            let unsolvable = batch.drain(..).find_map(|map| {
                P::solve(&mut solver, &map).map(|answer| writeln!(text, "{answer}")).err()
            });
            let fault = unsolvable.or(unreadable).map(|error| self.source.fault(error).into());
            self.deliver(number, (text, fault));
            if turn.is_some() {
                solver = P::Solver::default();
            }
        }
    }

    /// When reading is the bottleneck, waking a sleeper for each turn would leave it idle for a
    /// fifth of the time. So the next in line, and only that one, stays awake for a while.
    fn wait_for_turn(&self) -> MutexGuard<'_, Input<P>> {
        let (_next_in_line, since) = (lock(&self.next_in_line), Instant::now());
        while since.elapsed() < PATIENCE {
            match self.input.try_lock() {
                Ok(input) => return input,
                Err(_) => thread::yield_now(),
            }
        }
        lock(&self.input)
    }

    fn hire<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get).min(MAX_WORKERS) {
            // If a thread cannot be had, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || self.work(scope));
        }
    }

    fn deliver(&self, number: usize, answers: Answers) {
        let output = &mut *lock(&self.output);
        output.waiting.insert(number, answers);
        while output.failure.is_none()
            && let Some((text, fault)) = output.waiting.remove(&output.written)
        {
            output.written += 1;
            let written =
                io::stdout().write_all(text.as_bytes()).context("cannot write the answers");
            output.failure = written.err().or(fault);
        }
        self.has_failed.store(output.failure.is_some(), Ordering::Relaxed);
    }
}

impl<P: Problem> Input<P> {
    /// Fills `batch`. Returns its weight, and the fault that ended it early.
    fn read(&mut self, batch: &mut Vec<P::Map>) -> (usize, Option<gridio::Error>) {
        self.batches += 1;
        let mut weight = 0;
        while weight < BATCH_WEIGHT {
            match self.maps.next() {
                Some(Ok(map)) => {
                    weight += CASE_WEIGHT + P::weight(&map);
                    batch.push(map);
                }
                Some(Err(error)) => return (weight, Some(error)),
                None => break,
            }
        }
        (weight, None)
    }
}

/// A worker's panic is passed on when the scope ends, so poison can be ignored here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
