//! Plain solving: the contest's output, on all cores once an input proves long.
//!
//! One thread reads batches of cases and queues them for the others. When the queue is full it
//! solves a batch itself, so it never sleeps. Answers are written in the order of reading.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

use anyhow::Context;

use crate::Problem;
use crate::input::{Maps, Source};

/// A fraction of a millisecond of work: long beside a hand-over, and small enough to stay in cache.
const BATCH_WEIGHT: usize = 1 << 15;
/// What any case costs, however small.
const CASE_WEIGHT: usize = 64;
/// The reader solves a heavier batch itself, so that memory follows the largest case.
const SOLITARY_WEIGHT: usize = 1 << 23;
/// One reader cannot keep more than this busy.
const MAX_THREADS: usize = 8;

pub(crate) fn run<P: Problem>(files: &[PathBuf]) -> anyhow::Result<()> {
    Source::all(files).try_for_each(|source| {
        let mut maps = source.maps::<P>()?;
        let job = Job { source, output: Mutex::default() };
        thread::scope(|scope| job.read::<P>(&mut maps, scope));
        job.source.report_notes(maps.notes());
        lock(&job.output).failure.take().map_or(Ok(()), Err)
    })
}

struct Job<'a> {
    source: Source<'a>,
    output: Mutex<Output>,
}

struct Batch<P: Problem> {
    /// From 0.
    number: usize,
    maps: Vec<Result<P::Map, gridio::Error>>,
    weight: usize,
}

impl<P: Problem> Batch<P> {
    fn read(number: usize, input: &mut Maps<P>) -> Option<Self> {
        let mut batch = Self { number, maps: Vec::new(), weight: 0 };
        while batch.weight < BATCH_WEIGHT
            && let Some(map) = input.next()
        {
            batch.weight += CASE_WEIGHT + map.as_ref().map_or(0, P::weight);
            batch.maps.push(map);
        }
        (!batch.maps.is_empty()).then_some(batch)
    }

    /// One large case is no sign of more to come.
    fn promises_more(&self) -> bool {
        self.number > 0 || (self.weight >= BATCH_WEIGHT && self.maps.len() > 1)
    }
}

struct Queue<P: Problem> {
    sender: SyncSender<Batch<P>>,
    receiver: Arc<Mutex<Receiver<Batch<P>>>>,
}

/// A batch's output, and the error that cut it short.
type Answers = (String, Option<anyhow::Error>);

#[derive(Default)]
struct Output {
    written: usize,
    waiting: BTreeMap<usize, Answers>,
    failure: Option<anyhow::Error>,
}

impl Job<'_> {
    fn read<'scope, P: Problem>(
        &'scope self,
        input: &mut Maps<P>,
        scope: &'scope Scope<'scope, '_>,
    ) {
        let mut solver = P::Solver::default();
        let mut queue = None;
        for number in (0..).take_while(|_| lock(&self.output).failure.is_none()) {
            let Some(batch) = Batch::<P>::read(number, input) else { break };
            if batch.weight > SOLITARY_WEIGHT {
                self.solve(batch, &mut P::Solver::default());
            } else if !batch.promises_more() {
                self.solve(batch, &mut solver);
            } else if let Err(TrySendError::Full(batch) | TrySendError::Disconnected(batch)) =
                queue.get_or_insert_with(|| self.spawn_workers(scope)).sender.try_send(batch)
            {
                self.solve(batch, &mut solver);
            }
        }
        if let Some(Queue { sender, receiver }) = queue {
            drop(sender);
            self.drain(&receiver, solver);
        }
    }

    fn spawn_workers<'scope, P: Problem>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
    ) -> Queue<P> {
        let workers = thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS) - 1;
        // Two each last them while the reader is busy with a batch.
        let (sender, receiver) = mpsc::sync_channel(2 * workers);
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..workers {
            let receiver = Arc::clone(&receiver);
            // If a thread cannot be had, the others do its share.
            let _ = thread::Builder::new()
                .spawn_scoped(scope, move || self.drain::<P>(&receiver, P::Solver::default()));
        }
        Queue { sender, receiver }
    }

    fn drain<P: Problem>(&self, receiver: &Mutex<Receiver<Batch<P>>>, mut solver: P::Solver) {
        // In the loop's condition, the lock would be held while solving.
        let next = || lock(receiver).recv();
        while let Ok(batch) = next() {
            self.solve(batch, &mut solver);
        }
    }

    fn solve<P: Problem>(&self, batch: Batch<P>, solver: &mut P::Solver) {
        let mut text = String::new();
        let error = batch.maps.into_iter().find_map(|map| {
            map.and_then(|map| P::solve(solver, &map))
                .map(|answer| writeln!(text, "{answer}"))
                .err()
        });
        self.deliver(batch.number, (text, error.map(|error| self.source.fault(error).into())));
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
    }
}

/// A worker's panic is passed on when the scope ends, so poison can be ignored here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
