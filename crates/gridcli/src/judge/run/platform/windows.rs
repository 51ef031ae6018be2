//! Windows. A program runs in a job object, and only its time on the clock is measured.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
use signal_hook::consts::{SIGBREAK, SIGINT};

use crate::judge::run::launch::{Launch, Sample, Usage};
use crate::translation::{catalogue, localized_error};

const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;
/// Windows ends a program with these before it starts, if a DLL is missing or is the wrong one.
const STATUSES_OF_BAD_DLL: [u32; 3] = [0xC000_0135, 0xC000_0139, 0xC000_007B];

/// No dialog for a missing DLL, and none for a crash.
const SEM_FAILCRITICALERRORS: u32 = 1;
const SEM_NOGPFAULTERRORBOX: u32 = 2;

// SAFETY: this is the function's signature in `errhandlingapi.h`, and any number is a valid argument.
#[expect(unsafe_code, reason = "the standard library cannot set the error mode")]
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn SetErrorMode(mode: u32) -> u32;
}

/// A program and all that it started.
pub(crate) struct Process(Box<dyn ChildWrapper>);

impl Process {
    /// `prepare` sets the folder, the environment and the standard streams. A stack's size is fixed
    /// when a program is linked.
    pub fn start(launch: &Launch, prepare: impl FnOnce(&mut Command)) -> io::Result<Self> {
        // A child inherits this. It would otherwise wait behind a dialog until its time was up.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        let mut command = Command::new(&launch.arguments[0]);
        prepare(command.args(&launch.arguments[1..]));
        // With `KillOnDrop`, the system ends the job when its handle closes: even if we are killed.
        CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }

    pub fn sample(&self) -> Option<Sample> {
        None
    }

    /// Ends the program if it still runs.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Option<Usage>)> {
        // This fails harmlessly if every process has already ended.
        let _ = self.0.start_kill();
        let status = self.0.inner_mut().wait()?;
        if status.code().is_some_and(|code| STATUSES_OF_BAD_DLL.contains(&code.cast_unsigned())) {
            return Err(io::Error::other(localized_error!(BAD_DLL)));
        }
        Ok((status, None))
    }
}

/// The signals that ask a program to stop.
pub(crate) fn fatal_signals() -> Vec<i32> {
    vec![SIGINT, SIGBREAK]
}

pub(crate) fn is_stack_overflow(status: ExitStatus, _: Option<Usage>, _stack_mb: u32) -> bool {
    status.code() == Some(STATUS_STACK_OVERFLOW.cast_signed())
}

/// C and C++ are built by MinGW, and Rust by the kind of linker that built this binary. Without
/// `-static`, a MinGW program loads whichever compiler's DLLs are first on the `PATH`, or none.
pub(crate) fn linker_flags(stack_mb: u32, is_rust: bool) -> Vec<String> {
    let prefix = if is_rust && cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
    let stack = format!("{prefix}{}", u64::from(stack_mb) << 20);
    [stack].into_iter().chain((!is_rust).then(|| "-static".into())).collect()
}

/// The arguments of a variable such as `CXXFLAGS`, by Windows' rules, which keep a path's backslashes.
pub(crate) fn split_arguments(text: &str) -> Option<Vec<String>> {
    Some(winsplit::split(text))
}
