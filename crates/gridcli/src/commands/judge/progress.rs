//! A progress bar on standard error, if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

use crate::judge::{Progress, Stage};

pub(super) struct Bar(ProgressBar);

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg:10} [{bar:30}] {pos} of at most {len} runs");
        let bar = ProgressBar::new(1).with_message("starting");
        Self(bar.with_style(style.expect("the template is valid").progress_chars("=> ")))
    }
}

impl Progress for Bar {
    fn begin(&self, stage: Stage, most_runs: usize) {
        self.0.reset();
        self.0.set_length(most_runs as u64);
        self.0.set_message(match stage {
            Stage::Testing => "testing",
            Stage::Shrinking => "shrinking",
            Stage::Naming => "naming",
        });
    }

    fn advance(&self) {
        self.0.inc(1);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
