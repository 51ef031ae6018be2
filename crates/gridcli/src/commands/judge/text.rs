//! The report on one program, for a person: the verdict and its cause, the failing input, and what
//! to do next.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::entry::{Entry, Outcome};
use super::quote::{self, Quote};
use super::repeat::Inputs;
use super::{Request, cause, cost, repeat};
use crate::commands::report;
use crate::judge::cause::{Cause, Origin, Rejection};
use crate::judge::grade::{Failure, Verdict};
use crate::judge::run::{End, FOLDER_LIMIT_MB, process};
use crate::view::text::Screen;
use crate::view::{Depth, text};
use crate::words::{Lang, Sentence, en, harmless, ko, say, sentence};

const GOOD: Style = AnsiColor::Green.on_default().bold();
/// The most lines of a report without `--explain`, and of the findings at its top.
const SHORT_REPORT: usize = 30;
const SHORT_FINDINGS: usize = 12;
/// The most cells of a counterexample whose distances are shown, to check by hand.
const TABLE_CELLS: usize = 64;

/// `next_steps` are its last lines.
pub(super) fn write(
    out: &mut dyn Write,
    screen: Screen,
    request: &Request<'_>,
    entry: &Entry<'_>,
    next_steps: &[String],
) -> anyhow::Result<()> {
    let (lang, is_full) = (request.lang, request.options.explain);
    let mut head = vec![headline(entry, screen, lang)];
    head.extend(findings(request, entry).into_iter().take(if is_full {
        usize::MAX
    } else {
        SHORT_FINDINGS
    }));
    head.extend(score(entry, lang));
    head.extend(entry.passed_over(lang).into_iter().map(|why| say!(lang, PASSED_OVER, why)));
    if let (Some(hand_in), [_, ..]) = (entry.hand_in, &entry.rivals[..]) {
        let rivals = hand_in.contents.files.iter().filter(|file| entry.rivals.contains(&file.path));
        let files = rivals.map(|file| harmless(file.place.as_bytes())).join(", ");
        head.push(say!(lang, RIVALS, files));
    }
    let counterexample = entry.rejection().filter(|rejection| !rejection.is_breach);
    let message;
    let quotes = match (&entry.outcome, counterexample) {
        (Outcome::NotCompiled(error), _) => {
            head.extend(error.hint.map(|hint| hint.text(lang).into()));
            let is_refused = entry.is_sandboxed && error.headline().contains("Permission denied");
            head.extend(is_refused.then(|| say!(lang, REFUSED)));
            message = if is_full { error.said.clone() } else { error.first_error() };
            vec![Quote { heading: say!(lang, COMPILER_SAYS), text: message.as_bytes() }]
        }
        (_, Some(rejection)) => {
            head.push(String::new());
            message = rejection.failure.test.expected();
            counterexample_quotes(rejection, &message, lang, is_full)
        }
        _ => Vec::new(),
    };
    let room = SHORT_REPORT.saturating_sub(head.len() + 1 + next_steps.len());
    let lines = if is_full { quote::MAX_LINES } else { quote::lines_each(&quotes, room) };

    head.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    quotes.iter().try_for_each(|quote| quote.write(out, lines, lang))?;
    if let Some(rejection) = counterexample.filter(|found| is_full && is_about_solving(found)) {
        write_reasoning(out, screen, request, &rejection.failure)?;
    }
    if !next_steps.is_empty() {
        writeln!(out, "\n{}", next_steps.join("\n"))?;
    }
    Ok(())
}

/// All that was found, but the verdict and the failing input.
pub(super) fn findings(request: &Request<'_>, entry: &Entry<'_>) -> Vec<String> {
    let Request { lang, options, .. } = *request;
    let Some(findings) = entry.findings() else { return Vec::new() };
    let mut lines = Vec::new();
    if let Some(rejection) = &findings.rejection {
        lines = cause::lines(rejection, lang, options.explain);
    }
    if entry.is_accepted() && !options.input.is_empty() {
        lines.push(say!(lang, ONLY_OWN_TESTS));
    }
    lines.extend(cost::lines(entry, findings, lang));
    lines.extend(entry.refusal.filter(|_| entry.is_accepted()).map(|why| why.text(lang).into()));
    let own_tests = &request.own_tests;
    let own_test = findings.grade.failure.as_ref().and_then(|it| own_tests.position(&it.test));
    if let Some(index) = own_test.filter(|_| own_tests.names.len() > 1) {
        lines.push(say!(lang, FROM_FILE, file = own_tests.names[index]));
    }
    lines
}

/// For someone who ran the judge on their own program.
pub(super) fn next_steps(request: &Request<'_>, entry: &Entry<'_>) -> Vec<String> {
    let Request { lang, options, .. } = *request;
    let command = |inputs| repeat::command(request, inputs);
    let Some(rejection) = entry.rejection() else {
        let is_partial = entry.is_accepted() && !options.input.is_empty();
        return Vec::from_iter(
            is_partial.then(|| say!(lang, TO_RUN_ALL, command = command(Inputs::Suite))),
        );
    };
    let is_in_a_file = request.own_tests.position(&rejection.failure.test).is_some();
    let mut lines = vec![say!(lang, TO_REPEAT, command = command(Inputs::Same))];
    if let Some(saved) = &entry.saved {
        lines.push(say!(lang, SAVED, path = report::path(saved)));
        lines.push(say!(lang, TO_RETRY, command = command(Inputs::Only(saved))));
    } else if options.save.is_none() && !is_in_a_file {
        lines.push(say!(lang, HOW_TO_SAVE));
    }
    if !options.explain
        && !rejection.is_breach
        && rejection.origin != Origin::SavedFailure
        && is_about_solving(rejection)
    {
        lines.push(say!(lang, HOW_TO_EXPLAIN));
    }
    lines
}

/// The right answer needs no explaining where the fault is in reading or printing.
fn is_about_solving(rejection: &Rejection) -> bool {
    !rejection.causes().any(Cause::is_about_form)
}

pub(super) fn verdict(entry: &Entry<'_>) -> Sentence {
    match (&entry.outcome, entry.rejection().map(|rejection| rejection.failure.verdict)) {
        (Outcome::NotJudged(_) | Outcome::NoSource(_), _) => sentence!(NOT_JUDGED),
        (Outcome::NotCompiled(_), _) => sentence!(COMPILE_ERROR),
        (_, None) => sentence!(ACCEPTED),
        (_, Some(Verdict::WrongAnswer)) => sentence!(WRONG_ANSWER),
        (_, Some(Verdict::TimeLimit)) => sentence!(TIME_LIMIT),
        (_, Some(Verdict::MemoryLimit)) => sentence!(MEMORY_LIMIT),
        (_, Some(Verdict::OutputLimit)) => sentence!(OUTPUT_LIMIT),
        (_, Some(Verdict::RuntimeError)) => sentence!(RUNTIME_ERROR),
    }
}

fn headline(entry: &Entry<'_>, screen: Screen, lang: Lang) -> String {
    let style = if entry.is_accepted() { GOOD } else { report::BAD };
    let style = if screen.is_coloured { style } else { Style::new() };
    let verdict = format!("{style}{}{style:#}", verdict(entry).text(lang));
    let Some(findings) = entry.findings() else {
        return entry
            .reason(lang)
            .into_iter()
            .fold(verdict, |verdict, reason| format!("{verdict}: {reason}"));
    };
    let cases = findings.grade.cases;
    let Some(Rejection { failure: Failure { test, run, .. }, is_breach, surveyed, .. }) =
        &findings.rejection
    else {
        return say!(lang, PASSED, verdict, cases);
    };
    let found = match &run.end {
        _ if *is_breach => say!(lang, BREACHED, verdict, cases = test.maps.len()),
        End::Normal => say!(lang, FAILED, verdict, cases),
        End::Crashed { status, .. } => say!(lang, CRASHED, verdict, status, cases),
        End::TimedOut => {
            say!(lang, TIMED_OUT, verdict, seconds = entry.rule.stop.time.as_secs_f64(), cases)
        }
        End::OutOfMemory => say!(lang, OUTGREW, verdict, memory = entry.rule.stop.memory_mb, cases),
        End::FilledFolder => say!(lang, FLOODED, verdict, mebibytes = FOLDER_LIMIT_MB, cases),
        End::TooMuchOutput => {
            say!(lang, FLOODED, verdict, mebibytes = process::OUTPUT_LIMIT >> 20, cases)
        }
    };
    if *surveyed == 0 {
        found
    } else {
        format!("{found} {}", say!(lang, SURVEYED, cases = surveyed))
    }
}

fn score(entry: &Entry<'_>, lang: Lang) -> Option<String> {
    let score = entry.score()?;
    Some(match entry.findings().and_then(|findings| findings.grade.tally) {
        Some(tally) => say!(lang, SCORE, score, passed = tally.passed, files = tally.files),
        None => say!(lang, BARE_SCORE, score),
    })
}

fn counterexample_quotes<'a>(
    rejection: &'a Rejection,
    expected: &'a str,
    lang: Lang,
    is_full: bool,
) -> Vec<Quote<'a>> {
    let Failure { test, run, verdict } = &rejection.failure;
    let mut quotes = vec![
        Quote { heading: say!(lang, INPUT), text: test.input.as_bytes() },
        Quote { heading: say!(lang, EXPECTED), text: expected.as_bytes() },
        Quote { heading: say!(lang, GOT), text: &run.stdout },
    ];
    // Where there is a line, it has the gist of this.
    let has_line = rejection.causes().any(|cause| matches!(cause, Cause::Line(_)));
    let says_more = *verdict == Verdict::RuntimeError && !has_line;
    if !run.stderr.is_empty() && (is_full || says_more) {
        quotes.push(Quote { heading: say!(lang, STANDARD_ERROR), text: &run.stderr });
    }
    quotes
}

fn write_reasoning(
    out: &mut dyn Write,
    screen: Screen,
    request: &Request<'_>,
    failure: &Failure,
) -> anyhow::Result<()> {
    let (lang, test, index) = (request.lang, &failure.test, failure.first_wrong_case());
    let (map, answer, case) = (&test.maps[index], &test.answers[index], index + 1);
    let depth = if map.size().area() <= TABLE_CELLS { Depth::Distances } else { Depth::Answer };
    let heading = if test.maps.len() > 1 {
        say!(lang, WHY_CASE, case, answer)
    } else {
        say!(lang, WHY, answer)
    };
    writeln!(
        out,
        "
{heading}"
    )?;
    let command =
        format!("{} explain SAVED.in --case {case} -o picture.svg", request.app.problem().name);
    text::write(out, screen, &map.explain(depth, lang)?, &command)
}
