//! A progress bar on standard error, if that is a terminal.

use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::{ProgressBar, ProgressStyle};

use crate::judge::{Progress, Stage};

pub(super) struct Bar {
    shown: ProgressBar,
    passed_cases: AtomicUsize,
}

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg:10} [{bar:30}] {pos} of at most {len} runs");
        let style = style.expect("the template is valid").progress_chars("=> ");
        let shown = ProgressBar::new(1).with_style(style);
        shown.set_message("building");
        Self { shown, passed_cases: AtomicUsize::new(0) }
    }

    /// Clears the bar, and returns how many cases have passed.
    pub fn finish(&self) -> usize {
        self.shown.finish_and_clear();
        self.passed_cases.load(Ordering::Relaxed)
    }
}

impl Progress for Bar {
    fn begin(&self, stage: Stage, most_runs: usize) {
        self.shown.reset();
        self.shown.set_length(most_runs as u64);
        self.shown.set_message(match stage {
            Stage::Testing => "testing",
            Stage::Measuring => "measuring",
            Stage::Surveying => "surveying",
            Stage::Shrinking => "shrinking",
            Stage::Locating => "locating",
        });
    }

    fn advance(&self) {
        self.shown.inc(1);
    }

    fn pass(&self, cases: usize) {
        self.passed_cases.fetch_add(cases, Ordering::Relaxed);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.finish();
    }
}
