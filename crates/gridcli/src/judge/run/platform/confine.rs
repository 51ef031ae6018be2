//! Confining a process and all that it starts, on Linux.
//!
//! [Landlock](https://docs.kernel.org/userspace-api/landlock.html) guards the files. Seccomp filters
//! cover what the oldest Landlock does not, so that every kernel has the same rules.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io, process};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, TargetArch, sock_filter,
};

use crate::judge::run::launch::Role;
use crate::judge::run::scratch::FOLDER_LIMIT_MB;

/// Calls from this number up fail as they would on Linux 5.0, and libraries then use the older forms.
/// That covers `clone3`, `openat2` and `io_uring`, whose arguments a filter cannot read, every call that
/// is yet to be added, and the x32 calls, which have a high bit set.
const FIRST_NEW_CALL: u32 = 424;
/// The requests of `fcntl` and `ioctl` that make a file send signals to some process: `F_SETOWN`,
/// `F_SETOWN_EX`, `FIOSETOWN` and `SIOCSPGRP`.
const SETTING_OWNER: [i32; 4] = [8, 15, 0x8901, 0x8902];

/// These calls reach other processes or the network, leave the process group, or make what outlives a run.
const REFUSED: &[libc::c_long] = &[
    libc::SYS_add_key,
    libc::SYS_bind,
    libc::SYS_connect,
    libc::SYS_keyctl,
    libc::SYS_mq_open,
    libc::SYS_msgget,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_semget,
    libc::SYS_setpgid,
    libc::SYS_setsid,
    libc::SYS_shmget,
    libc::SYS_socket,
    libc::SYS_truncate,
];
/// Landlock does not guard a file's mode, owner, times or attributes. These calls succeed and do
/// nothing, because copying a file makes some of them.
const CHANGING_METADATA: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_fremovexattr,
    libc::SYS_fsetxattr,
    libc::SYS_lremovexattr,
    libc::SYS_lsetxattr,
    libc::SYS_removexattr,
    libc::SYS_setxattr,
    libc::SYS_utimensat,
];
/// Only x86-64 still has these older forms.
#[cfg(target_arch = "x86_64")]
const OLDER_CHANGING_METADATA: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_futimesat,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_CHANGING_METADATA: &[libc::c_long] = &[];

pub(crate) fn can_confine() -> bool {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    TargetArch::try_from(env::consts::ARCH).is_ok()
        && required.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Puts `command` in the sandbox when it starts. It can then write only in its current folder.
#[expect(unsafe_code, reason = "the rules must apply between fork and exec")]
pub(super) fn confine_on_start(command: &mut Command, readable: Vec<PathBuf>, role: Role) {
    // SAFETY: the supervisor has only one thread when it forks, so the child may allocate.
    // `close_range` takes no pointer, and with this flag it closes nothing until the exec.
    unsafe {
        command.pre_exec(move || {
            // Whatever the judge inherited, the program gets only descriptors 0, 1 and 2.
            match libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) {
                0 => confine(&readable, role),
                _ => Err(io::Error::last_os_error()),
            }
        });
    }
}

fn confine(readable: &[PathBuf], role: Role) -> io::Result<()> {
    let bytes = getrlimit(Resource::Fsize).current.into_iter().chain([FOLDER_LIMIT_MB << 20]).min();
    setrlimit(Resource::Fsize, Rlimit { current: bytes, maximum: bytes })?;
    // Drop all capabilities, since those of root would bypass some of the rules.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    guard_files(readable).map_err(io::Error::other)?;
    let filters = filters(role).map_err(io::Error::other)?;
    filters.iter().try_for_each(|it| seccompiler::apply_filter(it)).map_err(io::Error::other)
}

fn guard_files(readable: &[PathBuf]) -> Result<(), landlock::RulesetError> {
    // The tests pretend to be on older kernels, by naming a file that they have made readable.
    let pretended =
        [("landlock-abi-1", ABI::V1), ("landlock-abi-3", ABI::V3)].into_iter().find(|(name, _)| {
            cfg!(debug_assertions) && readable.iter().any(|path| path.ends_with(name))
        });
    let abi = pretended.map_or(ABI::V6, |(_, abi)| abi);
    let (all, read) = (AccessFs::from_all(abi), AccessFs::from_read(abi));
    let mut ruleset = Ruleset::default().handle_access(all)?;
    if abi == ABI::V6 {
        ruleset = ruleset.scope(Scope::Signal)?;
    }
    // Allow only the process's own part of /proc. The rest would reveal the judge's secret seed.
    let own = ["/proc/self", "/proc/self/fd/0"].map(Path::new);
    ruleset
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        // Standard input may be a pipe, which Landlock neither guards nor accepts a rule for.
        .add_rules(path_beneath_rules(own.iter().filter(|it| it.is_dir() || it.is_file()), read))?
        .add_rules(path_beneath_rules([".", "/dev/null"], all & !AccessFs::MakeSym))?
        .restrict_self()
        .map(drop)
}

/// A system call, and rules on its arguments. It matches if any rule does, or if there are none.
type Call = (libc::c_long, Vec<SeccompRule>);

fn filters(role: Role) -> Result<Vec<BpfProgram>, BackendError> {
    let when = |conditions: &[(u8, SeccompCmpOp, i32)]| {
        let condition = |(argument, test, value): &(u8, SeccompCmpOp, i32)| {
            let value = value.cast_unsigned().into();
            SeccompCondition::new(*argument, SeccompCmpArgLen::Dword, test.clone(), value)
        };
        SeccompRule::new(conditions.iter().map(condition).collect::<Result<_, _>>()?)
    };
    let masked = |argument, mask: i32, value| when(&[(argument, MaskedEq(mask as u64), value)]);
    let always = |&call: &libc::c_long| (call, Vec::new());
    let own = process::id().cast_signed();
    let of_another = vec![when(&[(0, Ne, 0), (0, Ne, own), (0, Ne, -own)])?];
    // Before ABI 3, Landlock stops a truncation only where the file is opened for writing.
    let truncates = |flags| {
        let modes = [libc::O_RDONLY, libc::O_ACCMODE].into_iter();
        let mask = libc::O_ACCMODE | libc::O_TRUNC;
        modes.map(|mode| masked(flags, mask, mode | libc::O_TRUNC)).collect::<Result<_, _>>()
    };
    let sets_owner = SETTING_OWNER.iter().map(|&request| when(&[(1, Eq, request)]));
    let sets_owner = sets_owner.collect::<Result<Vec<_>, _>>()?;
    // Datagram and raw socket pairs can send to other sockets. Stream pairs cannot, and rustc needs
    // one.
    let sends_anywhere = vec![
        when(&[(0, Ne, libc::AF_UNIX)])?,
        masked(1, 0xf, libc::SOCK_DGRAM)?,
        masked(1, 0xf, libc::SOCK_RAW)?,
    ];
    let mut refused: Vec<Call> = vec![
        (libc::SYS_fcntl, sets_owner.clone()),
        (libc::SYS_ioctl, sets_owner),
        (libc::SYS_socketpair, sends_anywhere),
        (libc::SYS_openat, truncates(2)?),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, truncates(1)?),
    ];
    let aimed = [libc::SYS_kill, libc::SYS_prlimit64, libc::SYS_tgkill, libc::SYS_tkill];
    refused.extend(
        aimed.map(|call| (call, of_another.clone())).into_iter().chain(REFUSED.iter().map(always)),
    );

    let mut filters = Vec::new();
    if role == Role::Submission {
        // `system` uses this form, and only gets an error, so that `system("pause")` does no harm.
        let spawns = libc::CLONE_THREAD | libc::CLONE_VFORK;
        refused.push((libc::SYS_clone, vec![masked(0, spawns, libc::CLONE_VFORK)?]));
        // Kill a program that forks. Few check for an error, so they would fail in confusing ways.
        let mut forks = vec![(libc::SYS_clone, vec![masked(0, spawns, 0)?])];
        #[cfg(target_arch = "x86_64")]
        forks.extend([libc::SYS_fork, libc::SYS_vfork].iter().map(always));
        filters.push(filter(forks, SeccompAction::KillProcess)?);
    }
    if role != Role::Build {
        let ignored = CHANGING_METADATA.iter().chain(OLDER_CHANGING_METADATA).map(always);
        filters.push(filter(ignored.collect(), SeccompAction::Errno(0))?);
    }
    let refused = filter(refused, SeccompAction::Errno(libc::EPERM.cast_unsigned()))?;
    filters.push([refuse_new_calls(), refused].concat());
    Ok(filters)
}

fn filter(calls: Vec<Call>, action: SeccompAction) -> Result<BpfProgram, BackendError> {
    let calls = calls.into_iter().map(|(call, rules)| (call as _, rules)).collect();
    SeccompFilter::new(calls, SeccompAction::Allow, action, env::consts::ARCH.try_into()?)?
        .try_into()
}

/// The start of a filter. It is written in BPF, because the library cannot match a range of calls.
fn refuse_new_calls() -> BpfProgram {
    let instruction = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGE, FIRST_NEW_CALL, 1),
        instruction(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS.cast_unsigned(), 0),
    ]
}
