//! Which of one person's files are programs. Each is built and tried, and no name counts.

use std::cmp::Reverse;
use std::path::PathBuf;

use itertools::Itertools;

use super::build::Project;
use super::compile_error::CompileError;
use super::process::Interrupted;
use super::source::{OwnFile, Source};
use super::{End, Language, Limits, Program, Setting, Submission};

/// A file that may be the program.
pub(crate) struct Candidate<'a> {
    pub path: PathBuf,
    /// The error may be a [`CompileError`].
    pub program: anyhow::Result<Program<'a>>,
}

/// A short input, with its answers.
pub(crate) struct Trial<'a> {
    pub input: &'a str,
    pub answers: &'a [String],
    pub stop: &'a dyn Fn(Option<&'static Language>) -> Limits,
}

/// What a file did with the trial. The likelier programs come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Conduct {
    Answers,
    Reads,
    /// The machine could not try it.
    Unknown,
    DoesNotBuild,
    IgnoresInput,
    /// As a library does.
    DoesNothing,
}

/// The programs among `files`, the likeliest first. There is at least one if there is any source.
pub(crate) fn programs<'a>(
    files: &[OwnFile],
    setting: Setting<'a>,
    trial: &Trial<'_>,
) -> Result<Vec<Candidate<'a>>, Interrupted> {
    let sources = files.iter().map(Source::read).collect_vec();
    let text = |index: usize| sources[index].as_ref().map(|source| source.text.as_str()).ok();
    let mut mains = (0..files.len())
        .filter_map(|index| Some((index, Language::of_source(files[index].place.as_ref())?)))
        .sorted_by_key(|&(index, _)| Reverse(text(index).map(str::len)))
        .collect_vec();
    // This only spares a build of each file that cannot be a program.
    let may_start = |&(index, language): &(usize, &Language)| {
        text(index).is_none_or(|text| language.may_start(text))
    };
    mains = if mains.iter().any(may_start) {
        mains.into_iter().filter(may_start).collect()
    } else {
        mains.into_iter().take(1).collect()
    };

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
            Err(error) => Err(anyhow::anyhow!("{error}")),
        };
        let conduct = match &program {
            Ok(program) if mains.len() > 1 => try_out(program, trial).unwrap_or(Conduct::Unknown),
            Err(error) if error.is::<CompileError>() => Conduct::DoesNotBuild,
            _ => Conduct::Unknown,
        };
        super::process::check_interruption()?;
        tried.push((conduct, index, project, program));
    }

    tried.sort_by_key(|&(conduct, ..)| conduct);
    let first = tried.first().map(|&(conduct, index, ..)| (conduct, index));
    let is_kept = |conduct, index| match conduct {
        Conduct::Answers | Conduct::Reads | Conduct::Unknown => true,
        Conduct::IgnoresInput => first.is_some_and(|(best, _)| best > Conduct::Reads),
        // One error in a helper would otherwise give a row to each file that uses it.
        Conduct::DoesNotBuild | Conduct::DoesNothing => first == Some((conduct, index)),
    };
    let kept = tried.into_iter().filter(|&(conduct, index, ..)| is_kept(conduct, index));
    let candidates = kept.map(|(_, index, project, program)| {
        let program = program.map_err(|error| match (error.downcast::<CompileError>(), project) {
            (Ok(error), Ok(project)) => error.blame(&project, setting),
            (error, _) => error.map_or_else(|other| other, Into::into),
        });
        Candidate { path: files[index].path.clone(), program }
    });
    Ok(candidates.collect())
}

fn try_out(program: &Program<'_>, trial: &Trial<'_>) -> anyhow::Result<Conduct> {
    if program.lacks_entry() {
        return Ok(Conduct::DoesNothing);
    }
    let stop = (trial.stop)(program.language);
    let unread = program.run_unread(trial.input, stop)?;
    // A program that maps its input into memory can read only a file.
    let run = match &unread {
        Some(run) if run.was_stopped() => return Ok(Conduct::IgnoresInput),
        _ => program.run(trial.input, stop)?,
    };
    Ok(match unread {
        _ if run.has_printed(trial.answers) => Conduct::Answers,
        None => Conduct::Reads,
        Some(_) if run.end == End::Normal && run.stdout.is_empty() => Conduct::DoesNothing,
        Some(_) => Conduct::IgnoresInput,
    })
}
