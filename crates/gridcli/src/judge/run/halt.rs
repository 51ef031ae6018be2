//! Why judging can stop before it has a result.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::flag;

use super::platform;

pub type Result<T, E = Halt> = std::result::Result<T, E>;

/// An interruption or a fault of the machine. It is never the judged program's fault.
#[derive(Debug)]
pub enum Halt {
    /// The user pressed Ctrl-C, and every run has been ended.
    Interrupted,
    /// The system would not start the program.
    CannotStart(io::Error),
    /// Any other trouble, such as a full disk or a missing compiler.
    Error(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C and similar signals only make [`is_interrupted`] true.
pub(crate) fn catch_interruptions() -> io::Result<()> {
    // Past `ulimit -f`, a write now fails and can be cleaned up after, instead of killing us.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    let catch = |signal| flag::register(signal, Arc::clone(&IS_INTERRUPTED)).map(drop);
    platform::fatal_signals().into_iter().try_for_each(catch)
}

pub(crate) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}

pub(super) fn check_interruption() -> Result<()> {
    if is_interrupted() { Err(Halt::Interrupted) } else { Ok(()) }
}
