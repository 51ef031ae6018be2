//! What a contest allows a program.

use std::time::Duration;

/// Time and memory for one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u32,
}
