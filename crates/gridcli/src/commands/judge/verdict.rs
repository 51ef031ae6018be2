//! Telling the user what judging found.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use gridio::printable;
use itertools::Itertools;
use serde_json::Value;

use super::{DEFAULT_TIME_LIMIT, Options};
use crate::commands::destination::Destination;
use crate::commands::report;
use crate::judge::{Diagnosis, End, Failure, Findings, Rejection, process, shrink};
use crate::suite::Generate;
use crate::view::{Explain, counted, text};

const GOOD: Style = AnsiColor::Green.on_default().bold();
/// The most lines, and bytes of a line, that are shown of any text.
const SHOWN_LINES: usize = 30;
const SHOWN_BYTES: usize = 200;
/// The most of a program's output that goes into JSON.
const JSON_BYTES: usize = 64 << 10;

const DOES_NOT_RUN: &str = "The program gives no well-formed answer to even the simplest input, so there is no diagnosis. It must read standard input, print only its answers, and exit with 0.";

pub(super) fn write_text<P: Explain + Generate>(
    options: &Options,
    findings: &Findings<P>,
    saved: Option<&Path>,
) -> anyhow::Result<()> {
    let mut out = Destination::stdout();
    let screen = out.screen;
    let [good, bad] =
        [GOOD, report::BAD].map(|style| if screen.is_coloured { style } else { Style::new() });
    let cases = counted(findings.cases, "case");
    let Some(rejection) = &findings.rejection else {
        let slowest = findings.slowest.as_secs_f64();
        let allowed = P::CONTEST.time_limit.as_secs_f64();
        let warning = if slowest > allowed { ", so it may be too slow there" } else { "" };
        writeln!(out, "{good}accepted{good:#}: {cases} passed.")?;
        writeln!(
            out,
            "The slowest run took {slowest:.3} s. The contest allows {allowed} s{warning}."
        )?;
        return Ok(out.flush()?);
    };
    let Failure { test, run, verdict } = &rejection.failure;
    let how = match &run.end {
        End::Normal => String::new(),
        End::Crashed(status) => format!(" ({status})"),
        End::TimedOut => format!(" (over {} s)", options.time_limit.as_secs_f64()),
        End::TooMuchOutput => format!(" (over {} MiB)", process::OUTPUT_LIMIT >> 20),
    };
    writeln!(out, "{bad}{}{bad:#}{how}, found within {cases}.\n", verdict.id())?;
    let origin = if test.input.len() < rejection.original_bytes {
        format!(", shrunk from {}", rejection.original_bytes)
    } else {
        String::new()
    };
    quote(&mut out, &format!("Input ({} bytes{origin})", test.input.len()), test.input.as_bytes())?;
    quote(&mut out, "Expected", test.expected().as_bytes())?;
    quote(&mut out, "Got", &run.stdout)?;
    if !run.stderr.is_empty() {
        quote(&mut out, "Standard error", &run.stderr)?;
    }
    if !matches!(rejection.diagnosis, Diagnosis::DoesNotRun) {
        let case = rejection.failure.first_wrong_case();
        let (answer, witness) = P::explain(&test.maps[case])?;
        let which =
            if test.maps.len() > 1 { format!(" to case {}", case + 1) } else { String::new() };
        writeln!(out, "\nWhy the answer{which} is {answer}:")?;
        let way_to_see = format!(
            "keep the input with --save, then `{} explain FILE --case {} -o picture.svg`",
            P::NAME,
            case + 1
        );
        text::write::<P>(&mut out, screen, &test.maps[case], &witness, &way_to_see)?;
    }
    writeln!(out, "\n{}", remarks(rejection, saved).join("\n"))?;
    writeln!(out, "To repeat: {}", repeat_command(P::NAME, options))?;
    Ok(out.flush()?)
}

fn remarks<P: Generate>(rejection: &Rejection<P>, saved: Option<&Path>) -> Vec<String> {
    let mut remarks = vec![match rejection.diagnosis {
        Diagnosis::DoesNotRun => DOES_NOT_RUN.into(),
        Diagnosis::Erratic => {
            "This input passed when it was run again: look for uninitialised memory or randomness."
                .into()
        }
        Diagnosis::NeedsSeveralCases => {
            "Each of these cases passes alone, so something carries over from one to the next."
                .into()
        }
        Diagnosis::BehavesLike(mistake) => {
            format!("The program behaves like `{}`: {}", mistake.id, mistake.sentence)
        }
        Diagnosis::Unknown => "The program's answers match no known mistake.".into(),
    }];
    if rejection.ran_out {
        let runs = shrink::MAX_RUNS;
        let seconds = shrink::MAX_TIME.as_secs();
        remarks.push(format!("Shrinking stopped at its budget of {runs} runs or {seconds} s: --save and then --input go on from here."));
    }
    remarks.extend(saved.map(|path| format!("Saved as {}, with its .ans.", report::path(path))));
    remarks
}

/// Shows text that may be huge or hostile, under a heading.
fn quote(out: &mut impl Write, heading: &str, text: &[u8]) -> io::Result<()> {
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

fn repeat_command(name: &str, options: &Options) -> String {
    let word = |word: &OsStr| {
        let text = printable(word.as_encoded_bytes());
        shlex::try_quote(&text).map_or(text.clone(), String::from)
    };
    let mut words = vec![format!("{name} judge --seed {}", options.seed)];
    let limit = options.time_limit.as_secs_f64().to_string();
    words.extend((limit != DEFAULT_TIME_LIMIT).then(|| format!("--time-limit {limit}")));
    words.extend(options.input.as_ref().map(|path| format!("--input {}", word(path.as_os_str()))));
    words.push("--".into());
    words.extend(options.program.iter().map(|argument| word(argument)));
    words.join(" ")
}

/// The object goes to standard output, and what only a person needs to standard error.
pub(super) fn write_json<P: Generate>(
    options: &Options,
    findings: &Findings<P>,
    saved: Option<&Path>,
) -> anyhow::Result<()> {
    let rejection = findings.rejection.as_ref();
    if let Some(rejection) = rejection {
        if !rejection.failure.run.stderr.is_empty() {
            let _ = quote(
                &mut io::stderr(),
                "The program's standard error",
                &rejection.failure.run.stderr,
            );
        }
        remarks(rejection, saved).iter().for_each(report::note);
    }
    let verdict = rejection.map_or("accepted", |rejection| rejection.failure.verdict.id());
    let mut fields: Vec<(&str, Value)> = vec![
        ("verdict", verdict.into()),
        ("seed", options.seed.into()),
        ("cases", findings.cases.into()),
    ];
    if let Some(Rejection { failure: Failure { test, run, .. }, diagnosis, .. }) = rejection {
        let got = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(JSON_BYTES)]);
        let mistake = match diagnosis {
            Diagnosis::BehavesLike(mistake) => Some(mistake.id),
            _ => None,
        };
        fields.extend([
            ("input", test.input.as_str().into()),
            ("expected", test.expected().into()),
            ("got", got.into()),
            ("mistake", mistake.into()),
        ]);
    }
    // A `Value` would sort the fields by name, and the verdict should come first.
    let fields = fields.iter().map(|(name, value)| format!(r#""{name}":{value}"#)).join(",");
    Ok(writeln!(io::stdout(), "{{{fields}}}")?)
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
