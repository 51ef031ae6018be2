//! Finds a hand-in's entry points by building and running each source. File names are ignored.

use std::cmp::Reverse;
use std::path::PathBuf;

use itertools::Itertools;

use super::halt::{Result, check_interruption};
use super::{BuildError, End, Language, Program, Setting, Source, Submission};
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
    files: &[Source],
    setting: Setting<'a>,
    probe: &Probe<'_>,
) -> Result<Vec<Candidate<'a>>> {
    let (mains, helpers): (Vec<_>, Vec<_>) = files
        .iter()
        .sorted_by_key(|file| Reverse(file.text.len()))
        .filter_map(|file| Some((file, Language::of_source(file.place.as_ref())?)))
        .partition(|(file, language)| language.may_start(&file.text));
    // Skip files with no `main`, to save building them. If there are no others, one shows the error.
    let mains = if mains.is_empty() { &helpers[..helpers.len().min(1)] } else { &mains };

    let mut tried = Vec::new();
    for &(main, language) in mains {
        let built = language.compile((main, files), setting);
        let program = built.map(|(build, start)| Program::from_build(build, start, language));
        let result = match &program {
            Ok(program) if mains.len() > 1 => {
                try_out(program, probe).unwrap_or(ProbeResult::Unknown)
            }
            Err(BuildError::Compile(_)) => ProbeResult::DoesNotBuild,
            _ => ProbeResult::Unknown,
        };
        check_interruption()?;
        tried.push((result, main, language, program));
    }

    tried.sort_by_key(|&(result, ..)| result);
    // Drop the programs that ignore their input, unless no program is more likely.
    let has_reader = tried.first().is_some_and(|&(best, ..)| best <= ProbeResult::Reads);
    let mut candidates = Vec::new();
    for (result, main, language, program) in tried {
        let is_kept = match result {
            ProbeResult::Answers | ProbeResult::Reads | ProbeResult::Unknown => true,
            ProbeResult::IgnoresInput => !has_reader,
            // Keep only one failed build. An error in a shared helper would otherwise give many rows.
            ProbeResult::DoesNotBuild | ProbeResult::DoesNothing => candidates.is_empty(),
        };
        if is_kept {
            let program = program.map_err(|error| language.blame(error, (main, files), setting));
            candidates.push(Candidate { path: main.path.clone(), program });
        }
    }
    Ok(candidates)
}

fn try_out(program: &Program<'_>, probe: &Probe<'_>) -> Result<ProbeResult> {
    if program.start.lacks_entry {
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
