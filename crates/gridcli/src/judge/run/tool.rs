//! Finding a compiler or an interpreter.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

use anyhow::Context;
use itertools::Itertools;

use super::halt::{Result, check_interruption};
use super::{platform, sandbox};
use crate::shorthand::lock;
use crate::translation::{Lang, Sentence, catalogue, escape_control, localized_error};

#[derive(Debug)]
pub(super) struct Tool {
    /// The environment variable, such as `CXX`, with which a user chooses the tool.
    pub variable: &'static str,
    /// The commands to look for on the `PATH`, in order of preference.
    pub names: &'static [&'static str],
    /// Arguments that only a working tool accepts: macOS and Windows come with stubs of several.
    pub probe: &'static [&'static str],
    /// Parses the probe's output into the real program's path, and any others that it needs. This
    /// bypasses launchers such as pyenv's, which are slow and fail in the sandbox. `None` rejects
    /// the tool.
    pub real_paths: fn(&str) -> Option<Vec<PathBuf>>,
    pub how_to_install: Sentence,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Installed {
    pub command: Vec<OsString>,
    /// The paths that the sandbox must let it read.
    pub paths: Vec<PathBuf>,
}

impl Installed {
    fn at(program: PathBuf) -> Self {
        Self { paths: sandbox::installation(&program), command: vec![program.into()] }
    }
}

/// For [`Tool::real_paths`], where the probe prints a path on each line.
pub(super) fn printed_paths(printed: &str) -> Option<Vec<PathBuf>> {
    Some(printed.lines().map(PathBuf::from).collect())
}

impl Tool {
    /// Searches only once, since a probe can take a second.
    pub fn find(&self) -> Result<Installed> {
        static FOUND: Mutex<Vec<(&str, Installed)>> = Mutex::new(Vec::new());
        let mut found = lock(&FOUND);
        match found.iter().find(|(variable, _)| *variable == self.variable) {
            Some((_, installed)) => Ok(installed.clone()),
            None => self.search().inspect(|it| found.push((self.variable, it.clone()))),
        }
    }

    fn search(&self) -> Result<Installed> {
        let Self { variable, names, .. } = self;
        let install = self.how_to_install.text(Lang::of_errors());
        let Some(chosen) = env::var_os(variable).filter(|chosen| !chosen.is_empty()) else {
            // After the `PATH`, look in the JDK, and beside a C or C++ compiler that the user chose.
            let jdk = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/java"));
            let chosen = ["CXX", "CC"].into_iter().flat_map(env::var_os).flat_map(which::which);
            let at_home = chosen.chain(jdk).cartesian_product(*names);
            let at_home = at_home.map(|(tool, name)| tool.with_file_name(name));
            let mut paths = names.iter().map(PathBuf::from).chain(at_home).flat_map(which::which);
            let found = paths.find_map(|path| self.try_out(&path));
            // Ctrl-C also kills the probe, which must not be reported as a missing tool.
            check_interruption()?;
            let missing = || localized_error!(NO_TOOL, name = names[0], variable, install).into();
            return found.ok_or_else(missing);
        };
        let value = escape_control(chosen.as_encoded_bytes());
        let does_not_work = || localized_error!(BAD_TOOL, variable, value, install);
        // A path may hold spaces, and a command such as `ccache g++` several arguments.
        let arguments =
            if Path::new(&chosen).is_file() { vec![chosen] } else { arguments_in(variable)? };
        let path = arguments.first().and_then(|name| which::which(name).ok());
        let path = std::path::absolute(path.with_context(does_not_work)?)?;
        let launcher = || (arguments.len() > 1).then(|| Installed::at(path.clone()));
        let mut found = self.try_out(&path).or_else(launcher).with_context(does_not_work)?;
        if arguments.len() > 1 {
            // Keep the command as given, since its arguments may be for a launcher, as in `py -3`.
            found.command = [&[path.into()], &arguments[1..]].concat();
            found.paths.extend(paths_named(&arguments));
        }
        Ok(found)
    }

    /// `None` unless the copy at `path` works.
    pub fn try_out(&self, path: &Path) -> Option<Installed> {
        let mut printed = String::new();
        if !self.probe.is_empty() {
            let output = Command::new(path).args(self.probe).stdin(Stdio::null()).output().ok();
            let output = output.filter(|output| output.status.success())?;
            printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into();
        }
        let real = (self.real_paths)(&printed)?;
        let program = real.first().and_then(|real| which::which(real).ok()).unwrap_or(path.into());
        let mut found = Installed::at(std::path::absolute(program).ok()?);
        found.paths.extend(real.iter().skip(1).flat_map(|path| sandbox::installation(path)));
        Some(found)
    }
}

/// The programs and the absolute paths among the user's `arguments`, as in `g++` or `-I/opt/include`.
pub(super) fn paths_named(arguments: &[OsString]) -> Vec<PathBuf> {
    let paths = |word: &OsString| match which::which(word) {
        Ok(program) => sandbox::installation(&program),
        Err(_) => {
            let text = word.to_string_lossy();
            let path = text.find('/').filter(|&start| start == 0 || text.starts_with('-'));
            Vec::from_iter(path.map(|start| text[start..].into()))
        }
    };
    arguments.iter().flat_map(paths).collect()
}

/// The arguments of a variable such as `CXXFLAGS`.
pub(super) fn arguments_in(variable: &str) -> anyhow::Result<Vec<OsString>> {
    let text = env::var_os(variable).unwrap_or_default();
    let arguments = text.to_str().and_then(platform::split_arguments);
    let arguments = arguments.with_context(|| localized_error!(BAD_VARIABLE, variable))?;
    Ok(arguments.into_iter().map(OsString::from).collect())
}
