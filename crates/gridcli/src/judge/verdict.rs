//! Telling the user what judging found.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use gridio::printable;
use itertools::Itertools;
use serde::Serialize;

use super::trial::{End, Failure};
use super::{DEFAULT_TIME_LIMIT, Fault, FaultKind, Findings, Options, process, shrink};
use crate::explain::{self, Destination};
use crate::{Problem, counted, report};

const GOOD: Style = AnsiColor::Green.on_default().bold();
/// The most lines, and bytes of a line, that are shown of any text.
const SHOWN_LINES: usize = 30;
const SHOWN_BYTES: usize = 200;
/// The most of a program's output that goes into JSON.
const JSON_BYTES: usize = 64 << 10;

const DOES_NOT_RUN: &str = "The program gives no well-formed answer to even the simplest input, so there is no diagnosis. It must read standard input, print only its answers, and exit with 0.";

pub(super) fn write_text<P: Problem>(
    options: &Options,
    findings: &Findings<P>,
    saved: Option<&Path>,
) -> anyhow::Result<()> {
    let mut out = Destination::stdout();
    let [good, bad] =
        [GOOD, report::BAD].map(|style| if out.is_coloured { style } else { Style::new() });
    let cases = counted(findings.cases, "case");
    let Some(fault) = &findings.fault else {
        let slowest = findings.slowest.as_secs_f64();
        let warning = if slowest > 1.0 { ", so it may be too slow there" } else { "" };
        writeln!(out, "{good}accepted{good:#}: {cases} passed.")?;
        writeln!(out, "The slowest run took {slowest:.3} s. The contest allows 1 s{warning}.")?;
        return Ok(out.flush()?);
    };
    let Failure { test, run, verdict } = &fault.failure;
    let how = match &run.end {
        End::Normal => String::new(),
        End::Crashed(status) => format!(" ({status})"),
        End::TimedOut => format!(" (over {} s)", options.time_limit.as_secs_f64()),
        End::TooMuchOutput => format!(" (over {} MiB)", process::OUTPUT_LIMIT >> 20),
    };
    writeln!(out, "{bad}{}{bad:#}{how}, found within {cases}.\n", verdict.id())?;
    let origin = if test.input.len() < fault.original_bytes {
        format!(", shrunk from {}", fault.original_bytes)
    } else {
        String::new()
    };
    quote(&mut out, &format!("Input ({} bytes{origin})", test.input.len()), test.input.as_bytes())?;
    quote(&mut out, "Expected", test.expected().as_bytes())?;
    quote(&mut out, "Got", &run.stdout)?;
    if !run.stderr.is_empty() {
        quote(&mut out, "Standard error", &run.stderr)?;
    }
    if !matches!(fault.kind, FaultKind::DoesNotRun) {
        let case = fault.failure.first_wrong_case();
        let (answer, witness) = P::explain(&test.maps[case])?;
        let which =
            if test.maps.len() > 1 { format!(" to case {}", case + 1) } else { String::new() };
        writeln!(out, "\nWhy the answer{which} is {answer}:")?;
        let way_to_see = format!(
            "keep the input with --save, then `{} explain FILE --case {} -o picture.svg`",
            P::NAME,
            case + 1
        );
        explain::write_text::<P>(&mut out, &test.maps[case], &witness, &way_to_see)?;
    }
    writeln!(out, "\n{}", remarks(fault, saved).join("\n"))?;
    writeln!(out, "To repeat: {}", repeat_command(P::NAME, options))?;
    Ok(out.flush()?)
}

fn remarks<P: Problem>(fault: &Fault<P>, saved: Option<&Path>) -> Vec<String> {
    let mut remarks = vec![match fault.kind {
        FaultKind::DoesNotRun => DOES_NOT_RUN.into(),
        FaultKind::Erratic => {
            "This input passed when it was run again: look for uninitialised memory or randomness."
                .into()
        }
        FaultKind::NeedsSeveralCases => {
            "Each of these cases passes alone, so something carries over from one to the next."
                .into()
        }
        FaultKind::BehavesLike(mistake) => {
            format!("The program behaves like `{}`: {}", mistake.id, mistake.sentence)
        }
        FaultKind::Unknown => "The program's answers match no known mistake.".into(),
    }];
    if fault.ran_out {
        let (runs, seconds) = (shrink::MAX_RUNS, shrink::MAX_TIME.as_secs());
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

#[derive(Serialize)]
struct Report<'a> {
    verdict: &'a str,
    seed: u64,
    cases: usize,
    #[serde(flatten)]
    failure: Option<FailureReport<'a>>,
}

#[derive(Serialize)]
struct FailureReport<'a> {
    input: &'a str,
    expected: String,
    got: String,
    mistake: Option<&'a str>,
}

/// The object goes to standard output, and what only a person needs to standard error.
pub(super) fn write_json<P: Problem>(
    options: &Options,
    findings: &Findings<P>,
    saved: Option<&Path>,
) -> anyhow::Result<()> {
    let fault = findings.fault.as_ref();
    if let Some(fault) = fault {
        if !fault.failure.run.stderr.is_empty() {
            let _ =
                quote(&mut io::stderr(), "The program's standard error", &fault.failure.run.stderr);
        }
        remarks(fault, saved).iter().for_each(report::note);
    }
    let report = Report {
        verdict: fault.map_or("accepted", |fault| fault.failure.verdict.id()),
        seed: options.seed,
        cases: findings.cases,
        failure: fault.map(|Fault { failure: Failure { test, run, .. }, kind, .. }| {
            FailureReport {
                input: &test.input,
                expected: test.expected(),
                got: String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(JSON_BYTES)])
                    .into(),
                mistake: if let FaultKind::BehavesLike(mistake) = kind {
                    Some(mistake.id)
                } else {
                    None
                },
            }
        }),
    };
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?)
}
