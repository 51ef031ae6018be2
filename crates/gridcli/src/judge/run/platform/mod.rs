//! All that differs between operating systems in running a program. Each has a file with the same few items.

#[cfg(target_os = "linux")]
mod confine;
#[cfg(unix)]
mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(unix)]
mod watch;

#[cfg(unix)]
pub(crate) use supervisor::supervise_if_asked;
pub(crate) use system::{Process, fatal_signals, is_stack_overflow, linker_flags, split_arguments};

impl Drop for Process {
    /// However a run ends, this ends the program and all that it started.
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

pub(crate) fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    return confine::can_confine();
    #[cfg(not(target_os = "linux"))]
    false
}
