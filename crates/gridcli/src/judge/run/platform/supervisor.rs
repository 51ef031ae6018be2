//! The supervisor: a new process of this binary, which starts one run and reports its usage.
//!
//! The judge cannot start a program directly. Linux would add the judge's own peak memory to the
//! program's, and the program would live on if the judge were killed.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt, parent_id};
use std::path::Path;
use std::process::{self, Command, ExitCode};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, io, thread};

use itertools::Itertools;
use rustix::process::{self as sys, Pid, Resource, Rlimit, Signal, WaitOptions};

use crate::judge::run::launch::Launch;

/// This variable makes the binary a supervisor. It holds the judge's process id, the stack's megabytes,
/// the length of the program's command and, for a confined program, its role.
const SUPERVISE: &str = "GRIDCLI_SUPERVISE";
/// The report file is given this size before the run, so that it can still be written if the program
/// fills the disk.
pub(super) const REPORT_BYTES: usize = 96;
/// How soon a supervisor notices that it should stop.
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// Sets up `command`, which starts our own binary, to act as the supervisor of `launch`. Its arguments
/// are the report's path, the program's command, and the readable paths.
pub(super) fn instruct(command: &mut Command, launch: &Launch, report: &Path) {
    let settings = [process::id() as usize, launch.stack_mb as usize, launch.arguments.len()];
    let role = launch.readable.as_ref().map(|_| launch.role as usize);
    command.env(SUPERVISE, settings.into_iter().chain(role).join(" "));
    command.arg(report).args(&launch.arguments).args(launch.readable.iter().flatten());
    // Give the supervisor its own process group, so that Ctrl-C in the terminal does not kill it.
    command.process_group(0);
}

/// If this process is a supervisor, runs the program and writes the report. That is either the number
/// of the error that kept the program from starting, or its wait status, microseconds and peak memory.
pub(crate) fn supervise_if_asked() -> Option<ExitCode> {
    let settings = env::var(SUPERVISE).ok()?.split(' ').flat_map(str::parse::<usize>).collect_vec();
    let mut arguments = env::args_os().skip(1);
    let report = File::options().write(true).open(arguments.next()?);
    let mut command = Command::new(arguments.next()?);
    command.args(arguments.by_ref().take(settings[2] - 1)).env_remove(SUPERVISE).process_group(0);
    #[cfg(target_os = "linux")]
    if let Some(&role) = settings.get(3) {
        use crate::judge::run::launch::Role::*;
        let role = [Submission, Harness, Build][role];
        super::confine::confine_on_start(&mut command, arguments.map_into().collect(), role);
    }
    let text = match supervise(settings[0] as u32, settings[1] as u64, command) {
        Ok(numbers) => numbers.iter().join(" "),
        Err(error) => error.raw_os_error().unwrap_or(libc::ENOTSUP).to_string(),
    };
    let written = report.and_then(|file| file.write_all_at(text.as_bytes(), 0));
    Some(if written.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn supervise(judge: u32, stack_mb: u64, mut command: Command) -> io::Result<[u64; 3]> {
    let must_stop = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGTERM, Arc::clone(&must_stop))?;
    let Rlimit { current, maximum } = sys::getrlimit(Resource::Stack);
    let current = current.map(|soft| (stack_mb << 20).clamp(soft, maximum.unwrap_or(u64::MAX)));
    // Ignore failures: most programs run well enough without these limits.
    let _ = sys::setrlimit(Resource::Stack, Rlimit { current, maximum });
    let _ = sys::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    // Adopt orphaned processes, so that they are still watched and counted.
    #[cfg(target_os = "linux")]
    sys::set_child_subreaper(Some(sys::getpid()))?;

    let mut child = command.spawn()?;
    let leader = Pid::from_child(&child);
    // Keep /proc/PID open. The Landlock rule is tied to that inode, which procfs may otherwise drop.
    let _kept = File::open(format!("/proc/{}", child.id()));
    thread::spawn(move || {
        while parent_id() == judge && !must_stop.load(Ordering::SeqCst) {
            thread::sleep(WATCH_INTERVAL);
        }
        // Kill the process itself, since an unconfined one may have left its process group.
        sys::kill_process(leader, Signal::KILL)
    });
    let status = child.wait()?;
    // This fails harmlessly if every process has already ended.
    let _ = sys::kill_process_group(leader, Signal::KILL);
    // Wait for every child, because resource usage counts only those that were waited for.
    while sys::waitpgid(leader, WaitOptions::empty()).is_ok() {}
    // SAFETY: `rusage` holds only integers, so zero is valid, and the call writes only to it.
    #[expect(unsafe_code, reason = "rustix has no `getrusage`")]
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
        usage
    };
    let times =
        [usage.ru_utime, usage.ru_stime].map(|it| it.tv_sec as u64 * 1_000_000 + it.tv_usec as u64);
    Ok([status.into_raw() as u64, times.iter().sum(), usage.ru_maxrss as u64])
}
