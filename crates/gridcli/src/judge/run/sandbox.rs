//! What a confined process may read and see. `platform/confine.rs` enforces it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use super::platform;

const SYSTEM_PATHS: &str = "/bin /etc /lib /lib32 /lib64 /sbin /usr \
    /gnu/store /home/linuxbrew/.linuxbrew /nix/store /snap \
    /dev/random /dev/urandom /dev/zero /sys/devices/system /sys/fs/cgroup /sys/kernel/mm \
    /proc/cgroups /proc/cpuinfo /proc/loadavg /proc/meminfo /proc/stat /proc/sys/kernel /proc/sys/vm";
/// Compilers search the folders listed in these variables, so those folders are readable.
const SEARCH_VARIABLES: [&str; 6] = [
    "C_INCLUDE_PATH",
    "CONDA_BUILD_SYSROOT",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
];
const OTHER_VARIABLES: [&str; 6] =
    ["CONDA_PREFIX", "JAVA_HOME", "LANG", "LC_ALL", "LC_CTYPE", "PATH"];
/// The readable parts of a toolchain's folder. The folder itself could be the user's home.
const TOOLCHAIN_PARTS: &str = "bin build.txt conf include jmods jre lib lib64 libexec lib_pypy \
    lib-python pyvenv.cfg release ssl/openssl.cnf";

/// How programs are built and run.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    /// The contest's memory limit, which is also the size of the stack.
    pub stack_mb: u32,
    /// `None` leaves them unconfined.
    pub sandbox: Option<&'a Sandbox>,
    /// More arguments for the compiler.
    pub flags: &'static str,
}

pub struct Sandbox {
    /// Real paths that are not to be read, even under a folder that is.
    hidden: Vec<PathBuf>,
    /// The names of our own commands, which would give a program the answers.
    solvers: Vec<&'static str>,
}

impl Sandbox {
    /// `None` if this system cannot confine a process.
    pub fn new(hidden: impl Iterator<Item = PathBuf>, solvers: Vec<&'static str>) -> Option<Self> {
        // Also hide the temporary folder, which holds other runs' files, and our own binary.
        let hidden = hidden.chain([env::temp_dir()]).chain(env::current_exe());
        platform::can_confine()
            .then(|| Self { hidden: hidden.flat_map(real_path).collect(), solvers })
    }

    /// The system's files and those of `toolchain`, less what is hidden.
    pub(super) fn readable(&self, toolchain: &[PathBuf]) -> Vec<PathBuf> {
        let listed =
            |variable| env::split_paths(&env::var_os(variable).unwrap_or_default()).collect_vec();
        let system = SYSTEM_PATHS.split_whitespace().map(PathBuf::from);
        let paths = system.chain(SEARCH_VARIABLES.into_iter().flat_map(listed));
        let paths = paths.chain(toolchain.iter().cloned()).filter(|path| path.is_absolute());
        let real = paths.flat_map(fs::canonicalize).unique().collect_vec();

        let beside_hidden = self.hidden.iter().flat_map(|path| path.parent()).map(PathBuf::from);
        let bins = real.iter().flat_map(|path| ["", "bin", "local/bin"].map(|bin| path.join(bin)));
        let solvers =
            bins.chain(listed("PATH")).chain(beside_hidden).cartesian_product(&self.solvers);
        let solvers = solvers.flat_map(|(folder, name)| fs::canonicalize(folder.join(name)));
        let hidden = solvers.filter(|path| path.is_file()).chain(self.hidden.clone()).collect_vec();
        real.into_iter().flat_map(|path| without(&hidden, path)).collect()
    }
}

/// The kernel can only allow a whole folder. So a folder that holds something `hidden` is replaced by the
/// rest of what it holds.
fn without(hidden: &[PathBuf], path: PathBuf) -> Vec<PathBuf> {
    if hidden.contains(&path) {
        Vec::new()
    } else if hidden.iter().any(|hidden| hidden.starts_with(&path)) {
        let entries = fs::read_dir(&path).into_iter().flatten().flatten();
        let real = entries.map(|entry| entry.path()).filter(|path| !path.is_symlink());
        real.flat_map(|path| without(hidden, path)).collect()
    } else {
        vec![path]
    }
}

/// Like [`fs::canonicalize`], but `path` need not exist yet, as the folder for `--save` may not.
fn real_path(path: PathBuf) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    path.ancestors()
        .find_map(|made| Some(fs::canonicalize(made).ok()?.join(path.strip_prefix(made).ok()?)))
}

/// The user's environment variables that a confined process keeps.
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
