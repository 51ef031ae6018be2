//! A command, and the conditions that it runs in.

use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone, Debug, Default)]
pub(crate) struct Launch {
    pub arguments: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub stack_mb: u32,
    /// The paths that it may read, apart from its input and its folder. `None` means no sandbox.
    pub readable: Option<Vec<PathBuf>>,
    #[cfg_attr(not(unix), allow(dead_code, reason = "nothing is confined there"))]
    pub role: Role,
}

/// What a confined command is for. Each role may do all that the roles before it may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    /// It may start threads, but no process.
    #[default]
    Submission,
    /// A submission within a harness of ours that forks: Python's batch runner, or a sanitizer.
    Harness,
    /// A compiler, which must also set the mode of its output.
    Build,
}
