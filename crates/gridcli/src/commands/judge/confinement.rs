//! Decides whether programs run in the sandbox, and which paths it hides.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::class::{HandIn, is_class};
use super::{App, Options};
use crate::judge::run::Sandbox;
use crate::translation::{catalogue, localized_error};

/// `None` if the programs run unconfined.
pub(super) fn sandbox(app: &App, options: &Options, all: &[HandIn]) -> Result<Option<Sandbox>> {
    let is_class = is_class(&options.sources);
    if options.no_sandbox || options.sources.is_empty() {
        return Ok(None);
    }
    // Hide the whole folder of a named file, since answers and classmates' sources may lie there.
    let folder_of = |path: &PathBuf| {
        let real = fs::canonicalize(path).ok()?;
        if real.is_dir() { Some(real) } else { real.parent().map(Path::to_owned) }
    };
    // Skip executables: one may lie in a system folder, which must stay readable.
    let sources = all.iter().filter(|hand_in| hand_in.contents.executable.is_none());
    let theirs = sources.flat_map(|hand_in| hand_in.class.iter().chain([&hand_in.path]));
    let is_own = |path: &&PathBuf| path.is_dir() || !path.is_symlink() || !is_class;
    let hidden = theirs.filter(is_own).chain(&options.input).filter_map(folder_of);
    let solvers = [&[app.name], app.problem().siblings].concat();
    allowed(Sandbox::new(hidden.chain(options.save.clone()), solvers), is_class)
}

/// A class needs the sandbox. A single source is the user's own, so it may run without one.
fn allowed<T>(sandbox: Option<T>, is_class: bool) -> Result<Option<T>> {
    ensure!(sandbox.is_some() || !is_class, localized_error!(CANNOT_CONFINE));
    Ok(sandbox)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_class_is_refused_where_nothing_can_be_confined() {
        assert_eq!(allowed(Some(()), true).unwrap(), Some(()));
        assert_eq!(allowed::<()>(None, false).unwrap(), None);
        let refusal = allowed::<()>(None, true).unwrap_err().to_string();
        assert!(refusal.contains("WSL") && refusal.contains("--no-sandbox"));
    }
}
