//! What a confined process may read and see. `platform/confine.rs` enforces it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use super::platform;

/// The most that a build or a run may keep in its folder.
pub(crate) const FOLDER_LIMIT_MB: u64 = 256;

const SYSTEM_PATHS: &str = "/bin /etc /lib /lib32 /lib64 /sbin /usr \
    /gnu/store /home/linuxbrew/.linuxbrew /nix/store /snap \
    /dev/random /dev/urandom /dev/zero /sys/devices/system /sys/fs/cgroup /sys/kernel/mm \
    /proc/cgroups /proc/cpuinfo /proc/loadavg /proc/meminfo /proc/stat /proc/sys/kernel /proc/sys/vm";
/// Toolchains find their parts by these, so the folders that they list may be read.
const SEARCH_VARIABLES: [&str; 6] = [
    "C_INCLUDE_PATH",
    "CONDA_BUILD_SYSROOT",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
];
const OTHER_VARIABLES: [&str; 5] = ["JAVA_HOME", "LANG", "LC_ALL", "LC_CTYPE", "PATH"];
/// What an installation has beside its `bin`. The rest of that folder may be someone's home.
const TOOLCHAIN_PARTS: &str = "bin build.txt conf include jmods jre lib lib64 libexec lib_pypy \
    lib-python pyvenv.cfg release";

pub struct Sandbox {
    /// Real paths that are not to be read, even under a folder that is.
    hidden: Vec<PathBuf>,
}

impl Sandbox {
    /// `None` if this system cannot confine a process.
    pub fn new(hidden: impl IntoIterator<Item = PathBuf>) -> Option<Self> {
        // Other runs' folders are in the temporary one.
        let hidden = hidden.into_iter().chain([env::temp_dir()]).flat_map(fs::canonicalize);
        platform::can_confine().then(|| Self { hidden: hidden.collect() })
    }

    /// The system's files and those of `toolchain`, less what is hidden.
    pub(super) fn readable(&self, toolchain: &[PathBuf]) -> Vec<PathBuf> {
        let searched = SEARCH_VARIABLES.into_iter().flat_map(env::var_os);
        let searched = searched.flat_map(|list| env::split_paths(&list).collect_vec());
        let system = SYSTEM_PATHS.split_whitespace().map(PathBuf::from);
        let paths = system.chain(searched).chain(toolchain.iter().cloned());
        let real = paths.filter(|path| path.is_absolute()).flat_map(fs::canonicalize).unique();
        real.flat_map(|path| self.without_hidden(path)).collect()
    }

    /// The kernel can only allow a whole folder. So one that holds something hidden is replaced by the
    /// rest of what it holds.
    fn without_hidden(&self, path: PathBuf) -> Vec<PathBuf> {
        if self.hidden.contains(&path) {
            Vec::new()
        } else if self.hidden.iter().any(|hidden| hidden.starts_with(&path)) {
            let entries = fs::read_dir(&path).into_iter().flatten().flatten();
            let real = entries.map(|entry| entry.path()).filter(|path| !path.is_symlink());
            real.flat_map(|path| self.without_hidden(path)).collect()
        } else {
            vec![path]
        }
    }
}

/// Those of the user's that a confined process keeps.
pub(super) fn variables() -> impl Iterator<Item = (&'static str, OsString)> {
    let names = SEARCH_VARIABLES.into_iter().chain(OTHER_VARIABLES);
    names.filter_map(|name| Some((name, env::var_os(name)?)))
}

/// `program` and the installation that it is in, under its own path and its real one.
pub(super) fn installation(program: &Path) -> Vec<PathBuf> {
    let mut paths = vec![program.to_owned()];
    for program in [program.to_owned()].into_iter().chain(fs::canonicalize(program)) {
        let bin = program.parent().filter(|folder| folder.ends_with("bin"));
        let Some(prefix) = bin.and_then(Path::parent) else { continue };
        paths.extend(TOOLCHAIN_PARTS.split_whitespace().map(|part| prefix.join(part)));
        // Such as conda's `x86_64-conda-linux-gnu`.
        let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
        let targets =
            entries.filter(|entry| entry.file_name().to_string_lossy().contains("-linux-"));
        paths.extend(targets.map(|entry| entry.path()));
    }
    paths
}
