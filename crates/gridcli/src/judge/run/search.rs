//! Finds a hand-in's entry points by building and running each source. File names are ignored.

use std::cmp::Reverse;
use std::path::PathBuf;

use itertools::Itertools;

use super::compile_error::BuildError;
use super::halt::{Result, check_interruption};
use super::language::Language;
use super::outcome::End;
use super::program::Program;
use super::project::Project;
use super::sandbox::Setting;
use super::source::{OwnFile, Source};
use super::submission::Submission;
use crate::Limits;

/// A file that may be the program.
pub(crate) struct Candidate<'a> {
    pub path: PathBuf,
    pub program: Result<Program<'a>, BuildError>,
}

/// A short input, with its answers.
pub(crate) struct Probe<'a> {
    pub input: &'a str,
    pub answers: &'a [String],
    pub kill_at: &'a dyn Fn(Option<&'static Language>) -> Limits,
}

/// What a source did on the probe input. Earlier variants are more likely to be the real program.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ProbeResult {
    Answers,
    Reads,
    /// An error on this machine, such as a missing compiler, prevented the run.
    Unknown,
    DoesNotBuild,
    IgnoresInput,
    /// It reads nothing and prints nothing, like a library.
    DoesNothing,
}

/// The programs among `files`, the likeliest first. There is at least one if there is any source.
pub(crate) fn programs<'a>(
    files: &[OwnFile],
    setting: Setting<'a>,
    probe: &Probe<'_>,
) -> Result<Vec<Candidate<'a>>> {
    let sources = files.iter().map(Source::read).collect_vec();
    let text = |index: usize| sources[index].as_ref().map(|source| source.text.as_str()).ok();
    let mut mains = (0..files.len())
        .filter_map(|index| Some((index, Language::of_source(files[index].place.as_ref())?)))
        .sorted_by_key(|&(index, _)| Reverse(text(index).map(str::len)))
        .collect_vec();
    // Skip files with no `main`, to save building them.
    let may_start = |&(index, language): &(usize, &Language)| {
        text(index).is_none_or(|text| language.may_start(text))
    };
    if mains.iter().any(may_start) {
        mains.retain(may_start);
    } else {
        mains.truncate(1);
    }

    let mut tried = Vec::new();
    for &(index, language) in &mains {
        let project = sources[index].as_ref().map(|main| {
            let others = sources.iter().flatten().filter(|other| other.place != main.place);
            let others = others.filter(|other| language.may_use(other.place.as_ref()));
            let others = others.sorted_by_key(|other| main.distance(other)).cloned().collect();
            Project { language, main: main.clone(), others }
        });
        let program = match &project {
            Ok(project) => Program::build(project, setting),
            Err(error) => Err(anyhow::anyhow!("{error}").into()),
        };
        let result = match &program {
            Ok(program) if mains.len() > 1 => {
                try_out(program, probe).unwrap_or(ProbeResult::Unknown)
            }
            Err(BuildError::Compile(_)) => ProbeResult::DoesNotBuild,
            _ => ProbeResult::Unknown,
        };
        check_interruption()?;
        tried.push((result, index, project, program));
    }

    tried.sort_by_key(|&(result, ..)| result);
    let first = tried.first().map(|&(result, index, ..)| (result, index));
    let is_kept = |result, index| match result {
        ProbeResult::Answers | ProbeResult::Reads | ProbeResult::Unknown => true,
        ProbeResult::IgnoresInput => first.is_some_and(|(best, _)| best > ProbeResult::Reads),
        // Keep only one failed build. An error in a shared helper would otherwise give many rows.
        ProbeResult::DoesNotBuild | ProbeResult::DoesNothing => first == Some((result, index)),
    };
    let kept = tried.into_iter().filter(|&(result, index, ..)| is_kept(result, index));
    let candidates = kept.map(|(_, index, project, program)| {
        let program = match (program, project) {
            (Err(BuildError::Compile(error)), Ok(project)) => Err(project.blame(error, setting)),
            (program, _) => program,
        };
        Candidate { path: files[index].path.clone(), program }
    });
    Ok(candidates.collect())
}

fn try_out(program: &Program<'_>, probe: &Probe<'_>) -> Result<ProbeResult> {
    if program.lacks_entry() {
        return Ok(ProbeResult::DoesNothing);
    }
    let kill_at = (probe.kill_at)(program.language);
    let unread = program.run_unread(probe.input, kill_at)?;
    // A program that maps its input into memory can read only a file.
    let run = match &unread {
        Some(run) if run.was_stopped() => return Ok(ProbeResult::IgnoresInput),
        _ => program.run(probe.input, kill_at)?,
    };
    Ok(match unread {
        _ if run.has_printed(probe.answers) => ProbeResult::Answers,
        None => ProbeResult::Reads,
        Some(_) if run.end == End::Normal && run.stdout.is_empty() => ProbeResult::DoesNothing,
        Some(_) => ProbeResult::IgnoresInput,
    })
}
