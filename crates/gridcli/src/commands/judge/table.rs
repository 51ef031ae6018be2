//! A row for each program, aligned or as CSV.

use std::io::{self, Write};
use std::mem;

use gridio::printable;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::entry::{Entry, Outcome};
use super::hand_ins::Candidate;
use super::{Options, Request};
use crate::commands::report;
use crate::words::{Lang, en, harmless, ko, say};

const CSV_HEADINGS: [&str; 8] =
    ["program", "verdict", "cause", "cpu_seconds", "memory_mb", "within_limits", "saved", "score"];
/// The most characters of a compiler's message that a row holds.
const SHOWN_MESSAGE: usize = 100;

/// Rows are written as they come, since a class takes minutes.
pub(super) struct Table<'a> {
    options: &'a Options,
    lang: Lang,
    name_width: usize,
    needs_headings: bool,
}

/// Its cells are safe to print.
#[derive(Default)]
struct Row {
    program: String,
    verdict: String,
    cause: String,
    seconds: String,
    memory: String,
    is_within_limits: String,
    saved: String,
    score: String,
}

impl<'a> Table<'a> {
    pub fn new(&Request { options, lang, .. }: &Request<'a>, candidates: &[Candidate]) -> Self {
        let widths = candidates.iter().map(|candidate| report::path(&candidate.path).width());
        let name_width = widths.fold(say!(lang, PROGRAM_COLUMN).width(), usize::max);
        Self { options, lang, name_width, needs_headings: true }
    }

    pub fn write_text(&mut self, entry: &Entry) -> anyhow::Result<()> {
        let lang = self.lang;
        let headings = mem::take(&mut self.needs_headings).then(|| Row {
            program: say!(lang, PROGRAM_COLUMN),
            verdict: say!(lang, VERDICT_COLUMN),
            cause: say!(lang, CAUSE_COLUMN),
            seconds: say!(lang, SECONDS_COLUMN),
            memory: "MB".into(),
            score: say!(lang, SCORE_COLUMN),
            ..Row::default()
        });
        // `format!` pads by characters, and a Korean one is two columns wide.
        let padding = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
        let left = |text: String, width| format!("{text}{}", padding(&text, width));
        let right = |text: String, width| padding(&text, width) + &text;
        for row in headings.into_iter().chain([Row::of(entry, lang)]) {
            let mut cells = vec![left(row.program, self.name_width), left(row.verdict, 13)];
            cells.extend(self.options.score.then(|| right(row.score, 5)));
            cells.extend([
                right(row.seconds, say!(lang, SECONDS_COLUMN).width()),
                right(row.memory, 6),
                row.cause,
            ]);
            let saved = (!row.saved.is_empty()).then(|| say!(lang, ROW_SAVED, path = row.saved));
            let line = [cells.join("  ")].into_iter().chain(saved).join(" ");
            writeln!(io::stdout(), "{}", line.trim_end())?;
        }
        Ok(())
    }

    pub fn write_csv(&mut self, entry: &Entry) -> anyhow::Result<()> {
        let is_first = mem::take(&mut self.needs_headings);
        let mark = if is_first && self.options.bom { "\u{feff}" } else { "" };
        let mut writer = csv::Writer::from_writer(Vec::from(mark));
        let columns = CSV_HEADINGS.len() - usize::from(!self.options.score);
        if is_first {
            writer.write_record(&CSV_HEADINGS[..columns])?;
        }
        let row = Row::of(entry, Lang::En);
        let [program, cause, saved] = [row.program, row.cause, row.saved].map(as_text);
        let cells = [
            program,
            row.verdict,
            cause,
            row.seconds,
            row.memory,
            row.is_within_limits,
            saved,
            row.score,
        ];
        writer.write_record(&cells[..columns])?;
        Ok(io::stdout().write_all(&writer.into_inner()?)?)
    }
}

/// A spreadsheet would take some cells for formulas or numbers, unless an apostrophe leads.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula || cell.parse::<f64>().is_ok() { format!("'{cell}") } else { cell }
}

impl Row {
    fn of(entry: &Entry, lang: Lang) -> Self {
        let peak = entry.findings().map(|findings| findings.grade.peak);
        Self {
            program: harmless(entry.program.as_bytes()),
            verdict: entry.verdict().unwrap_or("not-judged").into(),
            cause: cause(entry, lang),
            seconds: peak.iter().map(|peak| format!("{:.2}", peak.time.as_secs_f64())).collect(),
            memory: peak
                .and_then(|peak| peak.memory_mb)
                .iter()
                .map(|memory| format!("{memory:.0}"))
                .collect(),
            is_within_limits: entry.is_within_limits().iter().join(""),
            saved: entry.saved.as_deref().map(report::path).unwrap_or_default(),
            score: entry.score().iter().join(""),
        }
    }
}

fn cause(entry: &Entry, lang: Lang) -> String {
    let excerpt = |message: &str| {
        let mut lines = message.lines();
        // A linker gives its reason first, and then only that it failed.
        let signs = ["error", "undefined reference", "multiple definition"];
        let is_telling = |line: &&str| {
            line.starts_with("hint: ")
                || signs.iter().any(|sign| line.to_lowercase().contains(sign))
        };
        let line = lines.clone().find(is_telling).or(lines.next());
        printable(
            line.unwrap_or_default().chars().take(SHOWN_MESSAGE).collect::<String>().as_bytes(),
        )
    };
    let findings = match &entry.outcome {
        Outcome::NotCompiled(message) => return excerpt(message),
        Outcome::NotJudged(error) => return excerpt(&error.root_cause().to_string()),
        Outcome::NoSource(reason) => return reason.reason(lang),
        Outcome::Judged(findings) => findings,
    };
    let mut parts =
        [entry.mistake_ids(), entry.remark_ids()].concat().into_iter().map_into().collect_vec();
    if let Some(rejection) = &findings.rejection {
        parts.extend(rejection.location.fault.iter().map(|fault| match &fault.file {
            Some(file) => {
                say!(lang, ROW_LINE_IN_FILE, line = fault.line, file = harmless(file.as_bytes()))
            }
            None => say!(lang, ROW_LINE, line = fault.line),
        }));
        parts.extend(
            rejection
                .resembles
                .iter()
                .map(|found| say!(lang, ROW_RESEMBLES, id = found.mistake.id)),
        );
        let clues = rejection.clues.iter().filter(|_| entry.mistake_ids().is_empty());
        parts.extend(clues.map(|clue| say!(lang, ROW_CLUE, id = clue.case_trait.id)));
    }
    parts.extend(entry.is_close().then(|| say!(lang, ROW_CLOSE)));
    parts.join(", ")
}
