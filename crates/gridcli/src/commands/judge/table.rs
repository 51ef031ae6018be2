//! A row for each program, aligned or as CSV.

use std::io::{self, Write};
use std::mem;
use std::path::PathBuf;

use gridio::printable;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::entry::{Entry, Outcome};
use crate::commands::report;

const HEADINGS: [&str; 7] =
    ["program", "verdict", "cause", "cpu_seconds", "memory_mb", "within_limits", "saved"];
/// The most characters of a compiler's message that a row holds.
const SHOWN_MESSAGE: usize = 100;

/// Rows are written as they come, since a class takes minutes.
pub(super) struct Table {
    name_width: usize,
    needs_headings: bool,
}

impl Table {
    pub fn new(sources: &[PathBuf]) -> Self {
        let widths = sources.iter().map(|path| report::path(path).width());
        Self { name_width: widths.fold(HEADINGS[0].len(), usize::max), needs_headings: true }
    }

    pub fn write_text(&mut self, entry: &Entry) -> anyhow::Result<()> {
        let headings = ["program", "verdict", "cause", "seconds", "MB", "", ""].map(String::from);
        let headings = mem::take(&mut self.needs_headings).then_some(headings);
        for [name, verdict, cause, time, memory, _, saved] in
            headings.into_iter().chain([row(entry)])
        {
            let padding = " ".repeat(self.name_width.saturating_sub(name.width()));
            let saved = if saved.is_empty() { saved } else { format!(" (saved as {saved})") };
            let line =
                format!("{name}{padding}  {verdict:13}  {time:>7}  {memory:>6}  {cause}{saved}");
            writeln!(io::stdout(), "{}", line.trim_end())?;
        }
        Ok(())
    }

    pub fn write_csv(&mut self, entry: &Entry) -> anyhow::Result<()> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        if mem::take(&mut self.needs_headings) {
            writer.write_record(HEADINGS)?;
        }
        let [name, verdict, cause, time, memory, is_within_limits, saved] = row(entry);
        let [name, cause, saved] = [name, cause, saved].map(as_text);
        writer.write_record([name, verdict, cause, time, memory, is_within_limits, saved])?;
        Ok(io::stdout().write_all(&writer.into_inner()?)?)
    }
}

/// A spreadsheet would take some cells for formulas or numbers, unless an apostrophe leads.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula || cell.parse::<f64>().is_ok() { format!("'{cell}") } else { cell }
}

/// The cells under [`HEADINGS`], safe to print.
fn row(entry: &Entry) -> [String; 7] {
    let peak = entry.peak();
    [
        Some(printable(entry.program.as_bytes())),
        Some(entry.verdict().unwrap_or("not-judged").into()),
        Some(cause(entry)),
        peak.map(|peak| format!("{:.2}", peak.time.as_secs_f64())),
        peak.and_then(|peak| peak.memory_mb).map(|memory| format!("{memory:.0}")),
        entry.is_within_limits().map(|is_within| is_within.to_string()),
        entry.saved.as_deref().map(report::path),
    ]
    .map(Option::unwrap_or_default)
}

fn cause(entry: &Entry) -> String {
    let excerpt = |message: &str| {
        let mut lines = message.lines();
        let is_telling =
            |line: &&str| line.starts_with("hint: ") || line.to_lowercase().contains("error");
        let line = lines.clone().find(is_telling).or(lines.next());
        printable(
            line.unwrap_or_default().chars().take(SHOWN_MESSAGE).collect::<String>().as_bytes(),
        )
    };
    let findings = match &entry.outcome {
        Outcome::NotCompiled(message) => return excerpt(message),
        Outcome::NotJudged(error) => return excerpt(&error.root_cause().to_string()),
        Outcome::Judged(findings) => findings,
    };
    let mut parts =
        [entry.mistake_ids(), entry.remark_ids()].concat().into_iter().map_into().collect_vec();
    parts.extend(entry.line().map(|line| format!("line {line}")));
    if entry.mistake_ids().is_empty() {
        let clues = findings.rejection.iter().flat_map(|rejection| &rejection.clues);
        parts.extend(clues.map(|clue| format!("fails on {}", clue.case_trait.id)));
    }
    if entry.is_within_limits().is_some() {
        parts.extend(findings.peak.is_too_slow(entry.limits).then(|| "too slow".into()));
        parts.extend(findings.peak.is_too_large(entry.limits).then(|| "too much memory".into()));
    }
    parts.join(", ")
}
