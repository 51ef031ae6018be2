//! The report on one program, for a person: the verdict and its cause, the failing input, and what
//! to do next.

use std::io::Write;
use std::slice;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::entry::{Entry, NoGrade};
use super::quote::{self, Quote};
use super::request::Request;
use super::{cause, cost, repeat};
use crate::commands::report;
use crate::judge::cause::{Cause, TestSource};
use crate::judge::grade::{Failure, Grade, Tally, Verdict};
use crate::judge::run::{End, OUTPUT_LIMIT, Symptom, scratch};
use crate::translation::{Lang, catalogue, escape_control, say};
use crate::view::text::Screen;
use crate::view::{Depth, Explained, text};

const GOOD: Style = AnsiColor::Green.on_default().bold();
/// Without `--explain`: the most lines in a report, and the most lines of findings in it.
const SHORT_REPORT: usize = 30;
const SHORT_FINDINGS: usize = 12;
/// Distances are shown only for a counterexample with at most this many cells.
const TABLE_CELLS: usize = 64;
/// Of a failing input with more cases than this, only the case that failed is shown.
const SHOWN_CASES: usize = 3;

/// The report's first line, which needs no diagnosis.
pub(super) fn headline(entry: &Entry<'_>, screen: Screen) -> String {
    let (lang, kill_at) = (entry.request.lang, entry.rule().kill_at);
    let style = if entry.is_accepted() { GOOD } else { report::BAD };
    let style = if screen.is_coloured { style } else { Style::new() };
    let verdict = format!("{style}{}{style:#}", entry.verdict().text(lang));
    let (cases, Failure { test, run, .. }) = match &entry.grade {
        Ok(Grade { cases, failure: Some(failure), .. }) => (cases, failure),
        Ok(Grade { cases, .. }) => return say!(lang, PASSED, verdict, cases),
        Err(NoGrade::NoSource(reason)) => return format!("{verdict}: {}", reason.text(lang)),
        Err(_) => return [verdict].into_iter().chain(entry.trouble()).join(": "),
    };
    match &run.end {
        _ if !entry.has_counterexample() => {
            say!(lang, TOO_COSTLY, verdict, cases = test.maps.len())
        }
        End::Normal => say!(lang, FAILED, verdict, cases),
        End::Crashed { status, .. } => say!(lang, CRASHED, verdict, status, cases),
        End::TimedOut => {
            say!(lang, TIMED_OUT, verdict, seconds = kill_at.time.as_secs_f64(), cases)
        }
        End::OutOfMemory => say!(lang, OUTGREW, verdict, memory = kill_at.memory_mb, cases),
        End::FilledFolder => {
            say!(lang, FLOODED, verdict, mebibytes = scratch::FOLDER_LIMIT_MB, cases)
        }
        End::TooMuchOutput => say!(lang, FLOODED, verdict, mebibytes = OUTPUT_LIMIT >> 20, cases),
    }
}

/// All that follows the headline. `next_steps` are the last lines.
pub(super) fn write_details(
    out: &mut dyn Write,
    screen: Screen,
    entry: &Entry<'_>,
    next_steps: &[String],
) -> anyhow::Result<()> {
    let (lang, is_full) = (entry.request.lang, entry.request.options.explain);
    let mut head = findings(entry);
    head.truncate(if is_full { usize::MAX } else { SHORT_FINDINGS });
    let example = entry.example().filter(|_| entry.has_counterexample());
    let mut quotes = example.map(|example| quotes(entry, example)).unwrap_or_default();
    if let Err(NoGrade::Compile(error)) = &entry.grade {
        head.extend(error.hint.map(|hint| hint.text(lang).into()));
        if entry.request.sandbox.is_some() && error.headline().contains("Permission denied") {
            head.push(say!(lang, REFUSED, said = escape_control(error.headline())));
        }
        let message = if is_full { error.said.clone() } else { error.first_error() };
        quotes.push(Quote { heading: say!(lang, COMPILER_SAYS), text: message.into() });
    }
    let room = SHORT_REPORT.saturating_sub(head.len() + 3 + next_steps.len());
    let lines = if is_full { quote::MAX_LINES } else { quote::lines_each(&quotes, room) };
    head.extend(score(entry, lang).into_iter().chain(entry.notes(lang)));
    head.extend(example.map(|_| String::new()));

    head.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    quotes.iter().try_for_each(|quote| quote.write(out, lines, lang))?;
    if let Some(example) = example.filter(|_| is_full && is_about_solving(entry)) {
        write_reasoning(out, screen, entry.request, example)?;
    }
    if !next_steps.is_empty() {
        writeln!(out, "\n{}", next_steps.join("\n"))?;
    }
    Ok(())
}

/// The report's sentences, apart from the verdict and the counterexample.
pub(super) fn findings(entry: &Entry<'_>) -> Vec<String> {
    let Request { lang, options, ref own_tests, .. } = *entry.request;
    let Ok(grade) = &entry.grade else { return Vec::new() };
    let mut lines =
        entry.diagnosis.iter().flat_map(|it| cause::lines(it, lang, options.explain)).collect_vec();
    if entry.is_accepted() && !options.input.is_empty() {
        lines.push(say!(lang, ONLY_OWN_TESTS));
    }
    lines.extend(was_only_retried(entry).then(|| say!(lang, ONLY_RETRIED)));
    lines.extend(cost::lines(entry, grade, lang));
    let refusal = entry.program.as_ref().and_then(|program| program.start.refusal);
    lines.extend(refusal.filter(|_| entry.is_accepted()).map(|why| why.text(lang).into()));
    // Show only the file's name. Its folder could reveal another student's name.
    let file = entry.failure().and_then(|it| own_tests.path_of(&it.test)?.file_name());
    let file = file.filter(|_| own_tests.tests.len() > 1).map(|name| report::path(name.as_ref()));
    lines.extend(file.map(|file| say!(lang, FROM_FILE, file)));
    lines
}

/// The commands to try next, for a learner who judged their own program.
pub(super) fn next_steps(entry: &Entry<'_>) -> Vec<String> {
    let request @ &Request { lang, options, .. } = entry.request;
    let command = |inputs| repeat::command(request, inputs);
    let Some(example) = entry.example() else {
        let is_partial = entry.is_accepted() && !options.input.is_empty();
        return Vec::from_iter(is_partial.then(|| say!(lang, TO_RUN_ALL, command = command(&[]))));
    };
    let mut lines = vec![say!(lang, TO_REPEAT, command = command(&options.input))];
    if let Some(saved) = &entry.saved {
        lines.push(say!(lang, SAVED, path = report::path(saved)));
        lines.push(say!(lang, TO_RETRY, command = command(slice::from_ref(saved))));
    } else if options.save.is_none() && request.own_tests.path_of(&example.test).is_none() {
        lines.push(say!(lang, HOW_TO_SAVE));
    }
    if !options.explain
        && entry.has_counterexample()
        && !was_only_retried(entry)
        && is_about_solving(entry)
    {
        lines.push(say!(lang, HOW_TO_EXPLAIN));
    }
    lines
}

fn was_only_retried(entry: &Entry<'_>) -> bool {
    entry.failure().is_some_and(|it| entry.request.source_of(&it.test) == TestSource::SavedFailure)
}

/// False if the bug is in reading or printing. The right answer then needs no explanation.
fn is_about_solving(entry: &Entry<'_>) -> bool {
    !entry.causes().any(Cause::is_about_io)
}

fn score(entry: &Entry<'_>, lang: Lang) -> Vec<String> {
    let total = entry.score().map(|score| match entry.grade {
        Ok(Grade { tally: Some(Tally::Files { passed, files }), .. }) => {
            say!(lang, SCORE, score, passed, files)
        }
        _ => say!(lang, BARE_SCORE, score),
    });
    let subtasks = entry.subtasks().into_iter().map(|(subtask, passed)| {
        let (id, points, about) = (subtask.id, subtask.points, subtask.about.text(lang));
        match passed {
            true => say!(lang, SUBTASK_PASSED, id, points, about),
            false => say!(lang, SUBTASK_FAILED, id, points, about),
        }
    });
    total.into_iter().chain(subtasks.map(|line| format!("  {line}"))).collect()
}

fn quotes(entry: &Entry<'_>, example @ Failure { test, run, verdict }: &Failure) -> Vec<Quote> {
    let Request { lang, options, app, .. } = *entry.request;
    let mut heading = say!(lang, INPUT);
    let (mut input, mut expected, mut got) =
        (test.input.clone(), test.expected(), run.stdout.clone());
    if test.maps.len() > SHOWN_CASES {
        let index = example.first_wrong_case();
        heading = say!(lang, FAILING_CASE, case = index + 1, cases = test.maps.len());
        input = app.problem().input_file(&test.maps[index..=index]);
        expected.clone_from(&test.answers[index]);
        got = run.tokens().nth(index).unwrap_or_default().into();
    }
    let mut quotes = vec![
        Quote { heading, text: input.into() },
        Quote { heading: say!(lang, EXPECTED), text: expected.into() },
        Quote { heading: say!(lang, GOT), text: got },
    ];
    // If a line of the source is reported, the stack trace would only repeat it.
    let has_line = entry.causes().any(|cause| matches!(cause, Cause::Symptom(Symptom::Line(_))));
    if !run.stderr.is_empty()
        && (options.explain || (*verdict == Verdict::RuntimeError && !has_line))
    {
        quotes.push(Quote { heading: say!(lang, STANDARD_ERROR), text: run.stderr.clone() });
    }
    quotes
}

/// Explains the right answer to the counterexample.
fn write_reasoning(
    out: &mut dyn Write,
    screen: Screen,
    request: &Request<'_>,
    failure: &Failure,
) -> anyhow::Result<()> {
    let (lang, test, index) = (request.lang, &failure.test, failure.first_wrong_case());
    let (map, answer, case) = (&test.maps[index], &test.answers[index], index + 1);
    let depth = if map.size().area() <= TABLE_CELLS { Depth::Distances } else { Depth::Answer };
    let heading = match test.maps.len() {
        1 => say!(lang, WHY, answer),
        _ => say!(lang, WHY_CASE, case, answer),
    };
    writeln!(out, "\n{heading}")?;
    let command = format!("{} explain SAVED.in --case {case} -o picture.svg", request.app.name);
    text::write(out, screen, &Explained::new(&**map, depth, lang)?, &command)
}
