//! The report on one program, for a person.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridio::printable;
use itertools::Itertools;

use super::entry::{Entry, Outcome};
use super::{Options, cause, repeat};
use crate::commands::destination::Destination;
use crate::commands::report;
use crate::judge::{End, Failure, Rejection, process};
use crate::view::{Depth, counted, text};

const GOOD: Style = AnsiColor::Green.on_default().bold();
/// The most cells of a counterexample whose distances are shown, to check by hand.
const TABLE_CELLS: usize = 64;
/// The most lines, and bytes of a line, that are shown of any text.
const SHOWN_LINES: usize = 30;
const SHOWN_BYTES: usize = 200;

pub(super) fn write(binary: &str, options: &Options, entry: &Entry) -> anyhow::Result<()> {
    let mut out = Destination::stdout();
    let is_accepted = entry.findings().is_some() && entry.rejection().is_none();
    let style = if is_accepted { GOOD } else { report::BAD };
    let style = if out.screen.is_coloured { style } else { Style::new() };
    write!(out, "{style}{}{style:#}", entry.verdict().unwrap_or_default())?;
    let cases = counted(entry.findings().map_or(0, |findings| findings.cases), "case");
    match (&entry.outcome, entry.rejection()) {
        (Outcome::NotCompiled(message), _) => {
            quote(&mut out, "\n\nThe compiler says", message.as_bytes())?;
        }
        (_, None) => writeln!(out, ": {cases} passed.")?,
        (_, Some(rejection)) if rejection.is_breach => {
            let size = counted(rejection.failure.test.maps.len(), "case");
            writeln!(
                out,
                " on a file of {size}, which --save keeps. Every run that finished was right."
            )?;
        }
        (_, Some(rejection)) => {
            writeln!(out, "{}, found within {cases}.\n", how_it_ended(&rejection.failure))?;
            write_counterexample(&mut out, binary, rejection)?;
        }
    }
    for sentence in cause::sentences(entry) {
        writeln!(out, "{sentence}")?;
    }
    if entry.rejection().is_some() {
        writeln!(out, "To repeat: {}", repeat::command(binary, options))?;
    }
    Ok(out.flush()?)
}

fn how_it_ended(Failure { run, .. }: &Failure) -> String {
    match &run.end {
        End::Normal => String::new(),
        End::Crashed { status, .. } => format!(" ({status})"),
        End::TimedOut => format!(" (stopped after {:.1} s)", run.elapsed.as_secs_f64()),
        End::TooMuchOutput => format!(" (over {} MiB)", process::OUTPUT_LIMIT >> 20),
    }
}

fn write_counterexample(
    out: &mut Destination,
    binary: &str,
    rejection: &Rejection,
) -> anyhow::Result<()> {
    let Failure { test, run, .. } = &rejection.failure;
    let origin = if test.input.len() < rejection.original_bytes {
        format!(", shrunk from {}", rejection.original_bytes)
    } else {
        String::new()
    };
    quote(out, &format!("Input ({} bytes{origin})", test.input.len()), test.input.as_bytes())?;
    quote(out, "Expected", test.expected().as_bytes())?;
    quote(out, "Got", &run.stdout)?;
    if !run.stderr.is_empty() {
        quote(out, "Standard error", &run.stderr)?;
    }
    // The right answer needs no explaining where the fault is in reading or printing.
    if !rejection.remarks.iter().any(|remark| remark.is_about_form()) {
        let case = rejection.failure.first_wrong_case();
        let is_tiny = test.maps[case].size().area() <= TABLE_CELLS;
        let explained =
            test.maps[case].explain(if is_tiny { Depth::Distances } else { Depth::Answer })?;
        let answer = &test.answers[case];
        let which =
            if test.maps.len() > 1 { format!(" to case {}", case + 1) } else { String::new() };
        writeln!(out, "\nWhy the answer{which} is {answer}:")?;
        let way_to_see = format!(
            "keep the input with --save, then `{} explain FILE --case {} -o picture.svg`",
            binary,
            case + 1
        );
        let screen = out.screen;
        text::write(out, screen, &explained, &way_to_see)?;
    }
    Ok(writeln!(out)?)
}

/// Shows text that may be huge or hostile, under a heading.
pub(super) fn quote(out: &mut impl Write, heading: &str, text: &[u8]) -> io::Result<()> {
    writeln!(out, "{heading}:{}", if text.is_empty() { " nothing" } else { "" })?;
    let mut lines = text.split_inclusive(|&byte| byte == b'\n');
    for line in lines.by_ref().take(SHOWN_LINES) {
        let line = line.trim_ascii_end();
        let more = if line.len() > SHOWN_BYTES { "…" } else { "" };
        // A stack trace is indented with tabs, which would read badly as escapes.
        let parts = line[..line.len().min(SHOWN_BYTES)].split(|&byte| byte == b'\t');
        writeln!(out, "    {}{more}", parts.map(printable).join("    "))?;
    }
    match lines.count() {
        0 => Ok(()),
        rest => writeln!(out, "    … and {} more", counted(rest, "line")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_is_clipped_and_safe_to_print() {
        let mut shown = Vec::new();
        quote(&mut shown, "Got", "\x1b[2J\tx\n".repeat(SHOWN_LINES + 2).as_bytes()).unwrap();
        let lines = "    \\x1b[2J    x\n".repeat(SHOWN_LINES);
        assert_eq!(
            str::from_utf8(&shown).unwrap(),
            format!("Got:\n{lines}    … and 2 lines more\n")
        );
    }
}
