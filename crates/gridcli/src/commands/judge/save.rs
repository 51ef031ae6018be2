//! Keeping a failure.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::commands::report;
use crate::suite::{Generate, Test};

/// Writes `NAME-N.in` and `NAME-N.ans` with the first N that is free. Returns the input's path.
pub(super) fn save<P: Generate>(folder: &Path, test: &Test<P>) -> anyhow::Result<PathBuf> {
    save_pair(folder, P::NAME, &test.input, &test.expected())
        .with_context(|| format!("cannot save the failure in {}", report::path(folder)))
}

fn save_pair(folder: &Path, name: &str, input: &str, answers: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let paths =
            ["in", "ans"].map(|extension| folder.join(format!("{name}-{number}.{extension}")));
        if paths.iter().all(|path| path.symlink_metadata().is_err()) {
            // Should another process take the name just now, this fails and overwrites nothing.
            for (path, text) in paths.iter().zip([input, answers]) {
                File::create_new(path)?.write_all(text.as_bytes())?;
            }
            return Ok(paths[0].clone());
        }
    }
}
