//! Helpers for two operations whose errors no caller could handle.

use std::sync::{Mutex, MutexGuard, PoisonError};

use regex_lite::Regex;

/// Compiles a `pattern` that is known to be valid. Any user's text in it must be escaped.
pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// Ignores poisoning. The thread that panicked reports that panic itself.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
