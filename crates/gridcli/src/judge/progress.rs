//! A progress bar on standard error, if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

pub(super) struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg:10} [{bar:30}] {pos} of at most {len} runs");
        let bar = ProgressBar::new(1).with_message("starting");
        Self(bar.with_style(style.expect("the template is valid").progress_chars("=> ")))
    }

    pub fn begin(&self, stage: &'static str, most_runs: usize) {
        self.0.reset();
        self.0.set_length(most_runs as u64);
        self.0.set_message(stage);
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
