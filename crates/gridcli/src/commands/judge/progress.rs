//! A line of progress on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::Duration;

use unicode_width::UnicodeWidthChar;

use crate::judge::grade::Progress;
use crate::shorthand::lock;
use crate::suite::Test;
use crate::translation::{Lang, Sentence, catalogue, escape_control};

/// Wide enough to cover any line that was drawn before.
const LINE_COLUMNS: usize = 79;

pub(super) struct Bar {
    /// The student's name in a class, and otherwise empty.
    whose: String,
    lang: Lang,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    stage: &'static str,
    done: Duration,
    work: Duration,
    cases: usize,
}

impl Bar {
    pub fn new(whose: Option<String>, lang: Lang) -> Self {
        let whose = escape_control(whose.unwrap_or_default());
        let bar = Self { whose, lang, state: Mutex::default() };
        bar.begin(catalogue::STAGE_BUILDING, Duration::ZERO);
        bar
    }

    /// Clears the line, and returns how many cases have been run.
    pub fn clear(&self) -> usize {
        draw("");
        lock(&self.state).cases
    }
}

/// Leaves the cursor at the start of the line, so that the next one is written over it.
fn draw(line: &str) {
    if io::stderr().is_terminal() {
        let columns =
            terminal_size::terminal_size().map_or(usize::MAX, |(width, _)| width.0.into());
        // A line that reached the last column would wrap.
        let mut room = LINE_COLUMNS.min(columns - 1);
        let fits = |it: &char| {
            room.checked_sub(it.width().unwrap_or(0)).inspect(|&left| room = left).is_some()
        };
        let line: String = line.chars().chain(std::iter::repeat(' ')).take_while(fits).collect();
        let _ = io::stderr().write_all(format!("{line}\r").as_bytes());
    }
}

impl Progress for Bar {
    fn begin(&self, stage: Sentence, work: Duration) {
        let mut state = lock(&self.state);
        (state.done, state.work) = (Duration::ZERO, work);
        state.stage = stage.text(self.lang);
        draw(&format!("{}{}", self.whose, state.stage));
    }

    fn advance(&self, test: &Test, work: Duration) {
        let mut state = lock(&self.state);
        state.done += work;
        state.cases += test.maps.len();
        // Repeated runs can exceed the estimated work. Show no percentage then.
        let share = (state.done < state.work).then(|| state.done.div_duration_f64(state.work));
        let percent = share.map_or(String::new(), |share| format!(" {}%", (100.0 * share) as u8));
        draw(&format!("{}{}{percent}", self.whose, state.stage));
    }
}
