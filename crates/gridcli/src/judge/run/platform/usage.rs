//! What each system reports about a run.

use std::process::ExitStatus;
use std::time::Duration;

use crate::judge::run::outcome::Usage;

/// What a run has used so far.
#[derive(Default)]
pub struct Sample {
    pub cpu: Duration,
    /// The resident size of all its processes.
    pub memory_mb: f64,
    /// The total size of the deleted files that it still holds open.
    pub unnamed_bytes: u64,
    /// Whether any of its threads has work to do.
    pub is_awake: bool,
}

pub struct Exit {
    pub status: ExitStatus,
    /// `None` where the system cannot tell.
    pub usage: Option<Usage>,
}
