//! Confining this process and all that it starts, on Linux.
//!
//! [Landlock](https://docs.kernel.org/userspace-api/landlock.html) guards the files. A seccomp filter
//! refuses the calls that the oldest Landlock does not know, so that every kernel has the same rules.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, io, process};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use nix::libc;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::SeccompCmpOp::{MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, TargetArch,
};

use crate::judge::run::sandbox::FOLDER_LIMIT_MB;

/// They reach other processes or the network, leave the process group, or make what outlives a run.
const REFUSED: &[libc::c_long] = &[
    libc::SYS_add_key,
    libc::SYS_bind,
    libc::SYS_connect,
    libc::SYS_io_uring_setup,
    libc::SYS_keyctl,
    libc::SYS_mq_open,
    libc::SYS_msgget,
    libc::SYS_openat2,
    libc::SYS_pidfd_send_signal,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_semget,
    libc::SYS_setpgid,
    libc::SYS_setsid,
    libc::SYS_shmget,
    libc::SYS_socket,
    libc::SYS_truncate,
];
/// Landlock does not guard a file's mode, owner, times or attributes.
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
    // fchmodat2, setxattrat and removexattrat, which `libc` does not name everywhere.
    452,
    463,
    466,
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

/// From now on, only the current folder can be written. A linker sets its output's mode, which only a
/// process that `is_build` may.
pub(super) fn confine(readable: &[PathBuf], is_build: bool) -> io::Result<()> {
    let bytes = getrlimit(Resource::RLIMIT_FSIZE)?.0.min((FOLDER_LIMIT_MB << 20) as _);
    setrlimit(Resource::RLIMIT_FSIZE, bytes, bytes)?;
    // Root's powers would pass through some of the guards.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    guard_files(readable).map_err(io::Error::other)?;
    let filter = refused_calls(is_build).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

fn guard_files(readable: &[PathBuf]) -> Result<(), landlock::RulesetError> {
    let (all, read) = (AccessFs::from_all(ABI::V6), AccessFs::from_read(ABI::V6));
    // The rest of /proc would show the judge's own arguments, with the seed.
    let own = ["/proc/self", "/proc/self/fd/0"].map(Path::new);
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        // A pipe takes no rule, and needs none.
        .add_rules(path_beneath_rules(own.iter().filter(|it| it.is_dir() || it.is_file()), read))?
        .add_rules(path_beneath_rules([".", "/dev/null"], all))?
        .restrict_self()
        .map(drop)
}

fn refused_calls(is_build: bool) -> Result<BpfProgram, seccompiler::BackendError> {
    let when = |conditions: &[(u8, SeccompCmpOp, i32)]| {
        let condition = |(argument, test, value): &(u8, SeccompCmpOp, i32)| {
            let value = value.cast_unsigned().into();
            SeccompCondition::new(*argument, SeccompCmpArgLen::Dword, test.clone(), value)
        };
        SeccompRule::new(conditions.iter().map(condition).collect::<Result<_, _>>()?)
    };
    let own = process::id().cast_signed();
    let of_another = when(&[(0, Ne, 0), (0, Ne, own), (0, Ne, -own)])?;
    let truncates_read_only =
        |flags| when(&[(flags, MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64), libc::O_TRUNC)]);
    let mut rules = BTreeMap::from([
        (libc::SYS_kill, vec![of_another.clone()]),
        (libc::SYS_prlimit64, vec![of_another.clone()]),
        (libc::SYS_tgkill, vec![of_another.clone()]),
        (libc::SYS_tkill, vec![of_another]),
        // Any other pair is only a pipe, by which rustc and node start a process.
        (libc::SYS_socketpair, vec![when(&[(1, MaskedEq(0xf), libc::SOCK_DGRAM)])?]),
        (libc::SYS_openat, vec![truncates_read_only(2)?]),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, vec![truncates_read_only(1)?]),
    ]);
    let metadata = CHANGING_METADATA.iter().chain(OLDER_CHANGING_METADATA).filter(|_| !is_build);
    rules.extend(REFUSED.iter().chain(metadata).map(|&call| (call, Vec::new())));
    let rules = rules.into_iter().map(|(call, rules)| (call as _, rules)).collect();
    let refusal = SeccompAction::Errno(libc::EPERM.cast_unsigned());
    SeccompFilter::new(rules, SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?
        .try_into()
}
