//! The default command: it prints exactly the contest's output.
//!
//! A file is solved in [`batches`], on several cores. A pipe or a terminal is solved a case at a
//! time, because whoever writes to it may be waiting for the last answer.

mod batches;

use std::io::{self, BufWriter, Read, Stdout, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use super::App;
use super::input::{CaseReader, Input, Strictness};
use crate::shorthand::lock;
use crate::{AnyCase, AnySolver};

/// This is not an [`anyhow::Error`], because making one may capture a backtrace, which deadlocks if
/// memory has run out. It is converted once the solvers are freed.
enum SolveError {
    Case(gridio::Error),
    Write(io::Error),
}

pub(crate) fn run(app: &App, files: &[PathBuf]) -> anyhow::Result<()> {
    for input in Input::all(files) {
        let out = Mutex::new(BufWriter::new(io::stdout()));
        let reader = FlushBeforeRead { reader: input.open(app)?, out: &out };
        let mut maps = input.cases(app, reader, Strictness::Lenient);
        let solved = match input.stored() {
            Some(_) => batches::solve(app, &mut *maps),
            None => solve_each((app.new_solver)(), &mut *maps, &out),
        };
        input.report_notes(maps.notes());
        solved.map_err(|failure| match failure {
            SolveError::Case(error) => input.error_or_source(app, error).into(),
            SolveError::Write(error) => {
                anyhow::Error::new(error).context("cannot write the answers")
            }
        })?;
    }
    Ok(())
}

fn solve_each(
    mut solver: AnySolver,
    mut maps: &mut dyn CaseReader,
    out: &Mutex<BufWriter<Stdout>>,
) -> Result<(), SolveError> {
    let solve = |map: Result<AnyCase, _>| {
        let answer = map.and_then(|map| solver(&*map)).map_err(SolveError::Case)?;
        writeln!(lock(out), "{answer}").map_err(SolveError::Write)
    };
    let solved = Iterator::try_for_each(&mut maps, solve);
    // Reading also fails if a flush failed. Flushing again reports that real cause.
    lock(out).flush().map_err(SolveError::Write).and(solved)
}

/// Sends the answers so far before each read, which may wait. That takes far fewer writes than
/// sending each answer alone.
struct FlushBeforeRead<'a, R> {
    reader: R,
    out: &'a Mutex<BufWriter<Stdout>>,
}

impl<R: Read> Read for FlushBeforeRead<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        lock(self.out).flush()?;
        self.reader.read(buffer)
    }
}
