//! A line of JSON for each program.

use std::io::{self, Write};

use itertools::Itertools;
use serde_core::Serializer;
use serde_json::{Value, json};

use super::entry::{Entry, Outcome, as_text};
use super::quote::{self, Quote};
use super::{Options, Request, text};
use crate::commands::report;
use crate::judge::cause::{Cause, Clue, Kind, Remark, Share};
use crate::judge::grade::Failure;
use crate::judge::run::CompileError;
use crate::words::{Lang, en, ko, say};

/// The most of a program's or a compiler's output that is kept.
const OUTPUT_BYTES: usize = 64 << 10;

/// For a single program, what only a person needs goes to standard error.
pub(super) fn write(request: &Request<'_>, entry: &Entry<'_>) -> anyhow::Result<()> {
    let Request { options, lang, is_class, .. } = *request;
    if let Some(rejection) = entry.rejection().filter(|_| !is_class) {
        let stderr =
            Quote { heading: say!(lang, STANDARD_ERROR), text: &rejection.failure.run.stderr };
        if !stderr.text.is_empty() {
            let _ = stderr.write(&mut io::stderr(), quote::MAX_LINES, lang);
        }
        text::findings(request, entry).iter().for_each(report::note);
    }
    // A `Value` would sort the fields by name, and the verdict should come first.
    let mut line = serde_json::Serializer::new(Vec::new());
    line.collect_map(fields(options, entry))?;
    Ok(io::stdout().write_all(&[line.into_inner(), b"\n".into()].concat())?)
}

fn fields(options: &Options, entry: &Entry<'_>) -> Vec<(&'static str, Value)> {
    let clipped =
        |bytes: &[u8]| String::from_utf8_lossy(&bytes[..bytes.len().min(OUTPUT_BYTES)]).into();
    let mut fields = vec![
        ("verdict", entry.verdict().into()),
        ("program", entry.program.as_str().into()),
        ("seed", options.seed.into()),
        ("cases", entry.findings().map_or(0, |findings| findings.grade.cases).into()),
    ];
    if let Some(Failure { test, run, .. }) = entry.rejection().map(|rejection| &rejection.failure) {
        fields.extend([
            ("input", test.input.as_str().into()),
            ("expected", test.expected().into()),
            ("got", clipped(&run.stdout)),
        ]);
    }
    match &entry.outcome {
        Outcome::NotCompiled(CompileError { said, hint }) => {
            let hint = hint.iter().map(|hint| format!("hint: {}\n", hint.en)).join("");
            fields.push(("message", clipped((hint + said).as_bytes())));
        }
        Outcome::NotJudged(error) => fields.push(("message", format!("{error:#}").into())),
        Outcome::NoSource(reason) => fields.push(("message", reason.reason(Lang::En).into())),
        Outcome::Judged(_) => {
            let passed_over = Some(entry.passed_over(Lang::En)).filter(|all| !all.is_empty());
            fields.extend(passed_over.map(|all| ("message", all.join("\n").into())));
        }
    }
    let ids = |kind| entry.rejection().map(|found| found.ids(kind)).unwrap_or_default();
    let mut remarks = ids(Kind::Remark);
    remarks.extend(entry.had_flukes().then_some(Remark::Erratic.id()));
    let (mut resembles, mut clues, mut line, mut passes) = (Vec::new(), Vec::new(), None, None);
    let pair = |Share { count, of }| [count, of];
    for cause in entry.causes() {
        match cause {
            Cause::Resemblance(found) => {
                resembles
                    .push(json!({ "id": found.mistake.id, "explains": pair(found.explained) }));
            }
            Cause::Clue(Clue { case_trait, with, without, .. }) => clues.push(
                json!({ "id": case_trait.id, "with": pair(*with), "without": pair(*without) }),
            ),
            Cause::Line(fault) if fault.file.is_none() => line = Some(fault.line),
            Cause::Twin(twin) => passes = Some(twin.test.input.as_str()),
            _ => {}
        }
    }
    let measured = entry
        .findings()
        .map(|findings| findings.grade.peak)
        .filter(|peak| peak.memory_mb.is_some());
    let milliseconds = measured.map(|peak| peak.time.as_micros().div_ceil(1000) as f64);
    let memory_mb = measured.and_then(|peak| peak.memory_mb);
    let limits = entry.rule.allowed;
    fields.extend([
        ("mistake", ids(Kind::Name).first().copied().into()),
        ("mistakes", ids(Kind::Name).into()),
        ("resembles", resembles.into()),
        ("clues", clues.into()),
        ("remarks", remarks.into()),
        ("line", line.into()),
        ("passes", passes.into()),
        ("cpu_seconds", milliseconds.map(|time| time / 1000.0).into()),
        ("memory_mb", memory_mb.map(|memory| (memory * 10.0).ceil() / 10.0).into()),
        ("limits", json!({ "seconds": limits.time.as_secs(), "memory_mb": limits.memory_mb })),
        ("within_limits", entry.is_within_limits().into()),
        ("sandboxed", entry.is_sandboxed.into()),
    ]);
    fields.extend(entry.saved.as_ref().map(|path| ("saved", as_text(path).into())));
    fields.extend(options.score.then(|| ("score", entry.score().into())));
    let hand_in = entry.hand_in.map(|hand_in| hand_in.name.as_str());
    fields.extend(options.score.then(|| ("hand_in", hand_in.into())));
    fields
}
