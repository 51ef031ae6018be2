//! Turns an out-of-memory abort into a normal exit code.

/// Whether a limit such as `ulimit -v` is set. Without one, Unix seldom refuses an allocation.
#[cfg(unix)]
pub(super) fn is_limited() -> bool {
    use rustix::process::{Resource, getrlimit};

    [Resource::As, Resource::Data].into_iter().any(|resource| getrlimit(resource).current.is_some())
}

#[cfg(not(unix))]
pub(super) fn is_limited() -> bool {
    false
}

/// Where memory is refused, Rust says so and aborts. This turns that abort into an exit with `code`.
#[cfg(unix)]
pub(super) fn exit_when_refused(code: u8) {
    use std::panic;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use signal_hook::consts::SIGABRT;

    if is_limited() {
        let is_memory = Arc::new(AtomicBool::new(true));
        // If this fails, only the exit code differs.
        let _ = signal_hook::flag::register_conditional_shutdown(
            SIGABRT,
            code.into(),
            Arc::clone(&is_memory),
        );
        // A panic also aborts. That is a bug, and must not be reported as a lack of memory.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            is_memory.store(false, Ordering::SeqCst);
            report(panic);
        }));
    }
}

/// Windows cannot catch the abort.
#[cfg(not(unix))]
pub(super) fn exit_when_refused(_code: u8) {}
