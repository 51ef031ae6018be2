//! What a running program and its descendants are using, as Linux's `/proc` tells it.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use crate::judge::run::launch::Sample;

/// `None` if the kernel does not list a process's children.
pub(super) fn sample(supervisor: u32) -> Option<Sample> {
    let mut pending = children(&format!("/proc/{supervisor}/task/{supervisor}"))?;
    let mut sample = Sample::default();
    // The supervisor is charged with the time of the processes that have ended.
    let mut ticks = ProcStat::read(&format!("/proc/{supervisor}"))?.ticks_of_children;
    // Until the program has started, and once it has ended, it cannot be said to sleep.
    sample.is_awake = pending.is_empty();
    while let Some(process) = pending.pop() {
        let folder = format!("/proc/{process}");
        // A process may exit while we read its files. Skip it then.
        let Some(status) = ProcStat::read(&folder) else { continue };
        let list = |name| fs::read_dir(format!("{folder}/{name}")).into_iter().flatten().flatten();
        ticks += status.ticks + status.ticks_of_children;
        sample.usage.memory_mb +=
            (status.pages * rustix::param::page_size() as u64) as f64 / 1_048_576.0;
        let unnamed =
            list("fd").flat_map(|file| fs::metadata(file.path())).filter(|it| it.nlink() == 0);
        sample.unnamed_bytes += unnamed.map(|file| file.len()).sum::<u64>();
        for thread in list("task").map(|thread| thread.path().display().to_string()) {
            sample.is_awake =
                sample.is_awake || ProcStat::read(&thread).is_some_and(|it| it.is_awake);
            pending.extend(children(&thread).unwrap_or_default());
        }
    }
    sample.usage.cpu = Duration::from_secs(ticks) / rustix::param::clock_ticks_per_second() as u32;
    Some(sample)
}

fn children(thread: &str) -> Option<Vec<u32>> {
    let list = fs::read_to_string(format!("{thread}/children")).ok()?;
    Some(list.split(' ').flat_map(str::parse).collect())
}

/// Some fields of a `stat` file, which `man proc_pid_stat` numbers.
struct ProcStat {
    /// Running, or waiting only for a core or the disk.
    is_awake: bool,
    ticks: u64,
    ticks_of_children: u64,
    pages: u64,
}

impl ProcStat {
    fn read(folder: &str) -> Option<Self> {
        let bytes = fs::read(format!("{folder}/stat")).ok()?;
        // Field 2 is the program's name in brackets, which may hold any bytes.
        let rest = str::from_utf8(bytes.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<_> = rest.split_ascii_whitespace().collect();
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        Some(Self {
            is_awake: matches!(*fields.first()?, "R" | "D"),
            ticks: number(14)? + number(15)?,
            ticks_of_children: number(16)? + number(17)?,
            pages: number(24)?,
        })
    }
}
