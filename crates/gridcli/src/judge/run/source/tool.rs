//! Finding a compiler or an interpreter.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Context;
use gridio::printable;

use crate::judge::run::platform;
use crate::judge::run::process::check_interruption;

#[derive(Debug)]
pub(super) struct Tool {
    /// The environment variable, such as `CXX`, with which a user chooses the tool.
    pub variable: &'static str,
    /// The environment variable, such as `CXXFLAGS`, whose words are added after our arguments.
    pub flags_variable: Option<&'static str>,
    /// The commands to look for on the `PATH`, in order of preference.
    pub names: &'static [&'static str],
    /// Arguments that only a working tool accepts: macOS and Windows come with stubs of several.
    /// If the tool then prints its own path, that is used, which spares a launcher on every run.
    pub probe: &'static str,
    /// What to install.
    pub package: &'static str,
}

impl Tool {
    pub const fn new(
        variable: &'static str,
        names: &'static [&'static str],
        probe: &'static str,
        package: &'static str,
    ) -> Self {
        Self { variable, flags_variable: None, names, probe, package }
    }

    /// The words that start it.
    pub fn find(&self) -> anyhow::Result<Vec<OsString>> {
        let Self { variable, names, package, .. } = self;
        let Some(chosen) = env::var_os(variable).filter(|chosen| !chosen.is_empty()) else {
            let found = names.iter().flat_map(which::which).find_map(|path| self.try_out(path));
            // Ctrl-C ends a probe too, which is no sign that the tool is missing.
            check_interruption()?;
            return found.map(|path| vec![path.into()]).with_context(|| {
                format!("found no working `{}`: install {package}, or set {variable}", names[0])
            });
        };
        // A path may hold spaces, and a command such as `ccache g++` several words.
        let mut words =
            if Path::new(&chosen).is_file() { vec![chosen.clone()] } else { words_of(variable)? };
        let path = words.first().and_then(|name| which::which(name).ok()).with_context(|| {
            let chosen = printable(chosen.as_encoded_bytes());
            format!("{variable} is `{chosen}`, which is no program: install {package}, or unset it")
        })?;
        words[0] = std::path::absolute(path)?.into();
        Ok(words)
    }

    /// Like [`Self::find`], but prefers the copy beside the `compiler` at `path`. An older `java`
    /// elsewhere on the `PATH` could not run what that `javac` makes.
    pub fn find_for(&self, compiler: &Self, path: &OsString) -> anyhow::Result<Vec<OsString>> {
        let is_free = self.variable != compiler.variable && env::var_os(self.variable).is_none();
        let real = std::fs::canonicalize(path).ok().filter(|_| is_free);
        let beside = real.and_then(|real| which::which(real.with_file_name(self.names[0])).ok());
        beside.map_or_else(|| self.find(), |found| Ok(vec![found.into()]))
    }

    pub fn flags(&self) -> anyhow::Result<Vec<OsString>> {
        self.flags_variable.map_or(Ok(Vec::new()), words_of)
    }

    fn try_out(&self, path: PathBuf) -> Option<PathBuf> {
        let output = Command::new(&path).args(self.probe.split(' ')).stdin(Stdio::null()).output();
        let printed = output.ok().filter(|output| output.status.success())?.stdout;
        let own_path = PathBuf::from(String::from_utf8_lossy(&printed).trim());
        std::path::absolute(if own_path.is_file() { own_path } else { path }).ok()
    }
}

fn words_of(variable: &str) -> anyhow::Result<Vec<OsString>> {
    let text = env::var_os(variable).unwrap_or_default();
    let words = text.to_str().and_then(platform::split_words);
    let words =
        words.with_context(|| format!("{variable} has an open quote, or is not Unicode"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}
