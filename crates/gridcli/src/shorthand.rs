//! Two calls whose errors no caller could act on.

use std::sync::{Mutex, MutexGuard, PoisonError};

use regex_lite::Regex;

/// For a `pattern` that is written in this crate, with any user's text in it escaped.
pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// Ignores poisoning. The thread that panicked reports that panic itself.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
