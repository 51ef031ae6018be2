//! A line of JSON for each program.

use std::io::{self, Write};

use itertools::Itertools;
use serde_core::Serializer;
use serde_json::{Value, json};

use super::entry::{Entry, NoGrade};
use super::quote::{self, Quote};
use super::request::Request;
use super::text;
use crate::commands::report;
use crate::judge::cause::detectors::{clues::Clue, remarks::Remark};
use crate::judge::cause::{Cause, Kind, Share};
use crate::judge::grade::Failure;
use crate::judge::run::{CompileError, Symptom};
use crate::suite::Subtask;
use crate::translation::{Lang, catalogue, say};

/// The most bytes of a program's or a compiler's output that go into the JSON.
const OUTPUT_BYTES: usize = 64 << 10;

/// For a single program, it also writes the report's sentences to standard error.
pub(super) fn write(entry: &Entry<'_>) -> anyhow::Result<()> {
    let Request { lang, is_class, .. } = *entry.request;
    if let Some(example) = entry.example().filter(|_| !is_class) {
        let stderr =
            Quote { heading: say!(lang, STANDARD_ERROR), text: example.run.stderr.clone() };
        if !stderr.text.is_empty() {
            let _ = stderr.write(&mut io::stderr(), quote::MAX_LINES, lang);
        }
        text::findings(entry).iter().for_each(report::note);
    }
    // A `Value` would sort the fields by name, and the verdict should come first.
    let mut line = serde_json::Serializer::new(Vec::new());
    line.collect_map(fields(entry))?;
    Ok(io::stdout().write_all(&[line.into_inner(), b"\n".into()].concat())?)
}

fn fields(entry: &Entry<'_>) -> Vec<(&'static str, Value)> {
    let options = entry.request.options;
    let has_verdict = matches!(entry.grade, Ok(_) | Err(NoGrade::Compile(_)));
    let clipped =
        |bytes: &[u8]| String::from_utf8_lossy(&bytes[..bytes.len().min(OUTPUT_BYTES)]).into();
    let mut fields = vec![
        ("verdict", has_verdict.then(|| entry.verdict().en).into()),
        ("program", entry.name().into()),
        ("seed", options.seed.into()),
        ("cases", entry.grade.as_ref().map_or(0, |grade| grade.cases).into()),
    ];
    if let Some(Failure { test, run, .. }) = entry.example() {
        fields.extend([
            ("input", test.input.as_str().into()),
            ("expected", test.expected().into()),
            ("got", clipped(&run.stdout)),
        ]);
    }
    match &entry.grade {
        Err(NoGrade::Compile(CompileError { said, hint })) => {
            let hint = hint.iter().map(|hint| format!("hint: {}\n", hint.en)).join("");
            fields.push(("message", clipped((hint + said).as_bytes())));
        }
        Err(NoGrade::Trouble(error)) => fields.push(("message", format!("{error:#}").into())),
        Err(NoGrade::NoSource(reason)) => fields.push(("message", reason.text(Lang::En).into())),
        Ok(_) => {
            let passed_over = Some(entry.passed_over(Lang::En)).filter(|all| !all.is_empty());
            fields.extend(passed_over.map(|all| ("message", all.join("\n").into())));
        }
    }
    let ids = |kind| entry.diagnosis.as_ref().map(|found| found.ids(kind)).unwrap_or_default();
    let mut remarks = ids(Kind::Remark);
    remarks.extend(entry.had_flukes().then_some(Remark::ERRATIC.id));
    let (mut resembles, mut clues, mut line, mut passes) = (Vec::new(), Vec::new(), None, None);
    let pair = |&Share { count, of }: &Share| [count, of];
    for cause in entry.causes() {
        match cause {
            Cause::Resemblance(it) => {
                resembles.push(json!({ "id": it.mistake.id, "explains": pair(&it.explained) }));
            }
            Cause::Clue(Clue { property: it, with, without, .. }) => {
                clues.push(json!({ "id": it.id, "with": pair(with), "without": pair(without) }));
            }
            Cause::Symptom(Symptom::Line(fault)) if fault.file.is_none() => line = Some(fault.line),
            Cause::Twin(twin) => passes = Some(twin.test.input.as_str()),
            _ => {}
        }
    }
    let measured = entry.grade.as_ref().ok().filter(|grade| grade.memory_mb.is_some());
    let milliseconds = measured.map(|grade| grade.time.as_micros().div_ceil(1000) as f64);
    let memory_mb = measured.and_then(|grade| grade.memory_mb);
    let limits = entry.rule().contest_limit;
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
        ("sandboxed", entry.request.sandbox.is_some().into()),
    ]);
    fields.extend(entry.saved.as_ref().map(|path| ("saved", report::path_as_text(path).into())));
    if options.score {
        let subtask = |(it, passed): (Subtask, bool)| json!({ "id": it.id, "points": it.points, "passed": passed });
        fields.push(("score", entry.score().into()));
        let hand_in = options.program.is_empty().then_some(&entry.hand_in.name[..]);
        fields.push(("hand_in", hand_in.into()));
        if options.input.is_empty() {
            fields.push(("subtasks", entry.subtasks().into_iter().map(subtask).collect()));
        }
        fields.push(("note", entry.notes(Lang::En).join(" ").into()));
    }
    fields
}
