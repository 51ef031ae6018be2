//! A line of progress on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::judge::{Progress, Stage};

const BAR_COLUMNS: usize = 30;
/// Wide enough to cover any line that was drawn before.
const LINE_COLUMNS: usize = 79;

pub(super) struct Bar {
    /// Which program of a class this is, or nothing.
    place: String,
    state: Mutex<State>,
    passed_cases: AtomicUsize,
}

struct State {
    stage: &'static str,
    runs: usize,
    most_runs: usize,
}

impl Bar {
    /// `place` is the program's number in a class, and how many there are.
    pub fn new(place: Option<[usize; 2]>) -> Self {
        let place = place.map(|[number, count]| format!("{number}/{count} ")).unwrap_or_default();
        let state = Mutex::new(State { stage: "building", runs: 0, most_runs: 1 });
        let bar = Self { place, state, passed_cases: AtomicUsize::new(0) };
        bar.update(|_| {});
        bar
    }

    /// Clears the line, and returns how many cases have passed.
    pub fn finish(&self) -> usize {
        draw("");
        self.passed_cases.load(Relaxed)
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut state);
        let State { stage, runs, most_runs } = *state;
        let done = "=".repeat(BAR_COLUMNS * runs / most_runs.max(runs).max(1));
        draw(&format!(
            "{}{stage:10} [{done:BAR_COLUMNS$}] {runs} of at most {most_runs} runs",
            self.place
        ));
    }
}

/// Leaves the cursor at the start of the line, so that the next one is written over it.
fn draw(line: &str) {
    if io::stderr().is_terminal() {
        let columns =
            terminal_size::terminal_size().map_or(usize::MAX, |(width, _)| width.0.into());
        // A line that reached the last column would wrap.
        let columns = LINE_COLUMNS.min(columns - 1);
        let _ = io::stderr().write_all(format!("{line:columns$.columns$}\r").as_bytes());
    }
}

impl Progress for Bar {
    fn begin(&self, stage: Stage, most_runs: usize) {
        let stage = match stage {
            Stage::Testing => "testing",
            Stage::Measuring => "measuring",
            Stage::Surveying => "surveying",
            Stage::Shrinking => "shrinking",
            Stage::Locating => "locating",
            Stage::Scoring => "scoring",
        };
        self.update(|state| *state = State { stage, runs: 0, most_runs });
    }

    fn advance(&self) {
        self.update(|state| state.runs += 1);
    }

    fn pass(&self, cases: usize) {
        self.passed_cases.fetch_add(cases, Relaxed);
    }
}
