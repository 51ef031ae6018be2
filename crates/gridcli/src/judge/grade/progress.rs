//! How far judging has come.

use std::time::Duration;

use crate::translation::Sentence;

/// Receives progress reports. Work is an estimate: the time that the textbook solution would take.
pub trait Progress: Sync {
    fn begin(&self, _stage: Sentence, _work: Duration) {}
    fn advance(&self, _work: Duration) {}
    /// Reports that this many more cases have passed.
    fn pass(&self, _cases: usize) {}
}

impl Progress for () {}
