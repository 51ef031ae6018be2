//! The `package` command.

mod layout;
mod statement;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::{App, Strictness, report};
use crate::judge::process;
use crate::suite::Test;
use crate::suite::secret::{NamedTest, secret_tests};
use layout::{File, Format};

/// The parts of a package that are written, not generated.
#[derive(Debug)]
pub struct Materials {
    /// The problem's name, in ASCII so that any TeX can set it.
    pub title: &'static str,
    /// The contest that set the problem.
    pub origin: &'static str,
    /// The contest's limits, by the names that the statement and the validator use.
    pub limits: fn() -> Vec<(&'static str, i64)>,
    /// A fixed id, by which a judge takes a new package as an update of the same problem.
    pub uuid: &'static str,
    /// Markdown, with `{NAME}` for a limit and one image, `picture.png`.
    pub statement: &'static str,
    /// The idea, in Markdown that fits a slide.
    pub solution: &'static str,
    /// The first sample with its answer, as `just pictures` draws it. TeX cannot take an SVG.
    pub picture: &'static [u8],
    /// Whole inputs, of which the first has one case.
    pub samples: &'static [&'static str],
    /// Secret inputs at limits that the families reach only by chance.
    pub edge_cases: &'static [&'static str],
    /// Python for `reader.py`, whose `check(app, )` reads a test and returns its number of cases.
    pub validator: &'static str,
    /// Paths under `submissions/`, with their texts. Java is left out: problemtools builds it only
    /// with a newer JDK than many hosts have.
    pub submissions: &'static [(&'static str, &'static str)],
}

/// The files of these paths under a solver crate's `contest/submissions/`, for [`Materials`].
#[macro_export]
macro_rules! submissions {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/contest/submissions/", $path)))),*]
    };
}

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// A new or empty folder. Most judges want its name to be lower-case letters and digits
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    #[arg(long, value_enum, default_value_t = Format::Current)]
    format: Format,

    /// Another seed gives other secret tests. Anyone who knows it can make them too
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(app: &App, options: &Options) -> anyhow::Result<()> {
    let Options { folder, format, seed } = options;
    let name = report::path(folder);
    match fs::read_dir(folder) {
        Ok(mut entries) => ensure!(entries.next().is_none(), "{name} is not empty"),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error).with_context(|| format!("cannot write to {name}")),
    }
    let samples = written(app, app.materials.samples, "sample", "A sample.")?;
    let mut secret = written(app, app.materials.edge_cases, "edge", "At the edge of the limits.")?;
    let taken = samples.iter().chain(&secret).map(|named| named.test.input.clone()).collect();
    secret.extend(secret_tests(app.problem, *seed, taken)?);
    samples.iter().chain(&secret).try_for_each(check_answers)?;
    let files = layout::files(app, *format, &samples, &secret)?;
    // Writing takes a moment, and Ctrl-C in that moment would leave half a package.
    process::catch_interruptions()?;
    write_all(folder, &files).with_context(|| format!("cannot write to {name}"))?;
    let megabytes = files.iter().map(|file| file.bytes.len()).sum::<usize>() as f64 / 1e6;
    let counts = format!("{} samples and {} secret tests", samples.len(), secret.len());
    Ok(writeln!(io::stdout(), "Wrote {counts} to {name}, {megabytes:.1} MB in all.")?)
}

fn written(
    app: &App,
    inputs: &[&str],
    name: &str,
    description: &str,
) -> anyhow::Result<Vec<NamedTest>> {
    let read = |text: &&str| {
        let maps = (app.read)(Box::new(text.as_bytes()), Strictness::Lenient).try_collect()?;
        let test = Test::new(app.problem, maps)?;
        Ok(NamedTest { name: name.into(), description: description.into(), test })
    };
    inputs.iter().map(read).collect()
}

fn check_answers(NamedTest { name, test, .. }: &NamedTest) -> anyhow::Result<()> {
    for (map, answer) in test.maps.iter().zip(&test.answers) {
        let proved =
            map.proved_answer().with_context(|| format!("an answer of `{name}` has no proof"))?;
        ensure!(proved == *answer, "an answer of `{name}` is {answer}, but {proved} is proved");
    }
    Ok(())
}

/// Into `folder`, which is missing or empty. On failure it is left as it was.
fn write_all(folder: &Path, files: &[File]) -> io::Result<()> {
    let is_missing =
        |path: &&Path| !path.as_os_str().is_empty() && path.symlink_metadata().is_err();
    let new_folders = folder.ancestors().take_while(is_missing).collect_vec();
    let write = |file: &File| {
        let path = folder.join(&file.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::File::create_new(path)?.write_all(&file.bytes)
    };
    files.iter().try_for_each(write).inspect_err(|_| {
        // The first error is the one to report.
        for top in files.iter().flat_map(|file| file.path.split('/').next()).unique() {
            let _ =
                fs::remove_file(folder.join(top)).or_else(|_| fs::remove_dir_all(folder.join(top)));
        }
        new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder));
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_leaves_nothing_behind() {
        let outer = tempfile::tempdir().unwrap();
        // The last needs a folder where the second is a file.
        let files = ["a/b", "c", "c/d"].map(|path| File { path: path.into(), bytes: vec![1] });
        for folder in [outer.path(), &outer.path().join("new/newer")] {
            assert!(write_all(folder, &files).is_err());
            assert_eq!(fs::read_dir(&outer).unwrap().count(), 0);
        }
    }
}
