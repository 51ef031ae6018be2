//! A row for each program, aligned or as CSV.

use std::io::{self, Write};
use std::mem;

use gridio::printable;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::entry::{Entry, Outcome};
use super::hand_ins::HandIn;
use super::{Options, Request, cause};
use crate::commands::report;
use crate::judge::cause::Remark;
use crate::words::{Lang, en, harmless, ko, say};

/// The last two come only with `--score`.
const CSV_HEADINGS: [&str; 9] = [
    "program",
    "verdict",
    "cause",
    "cpu_seconds",
    "memory_mb",
    "within_limits",
    "saved",
    "score",
    "hand_in",
];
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
    hand_in: String,
}

impl<'a> Table<'a> {
    pub fn new(&Request { options, lang, .. }: &Request<'a>, hand_ins: &[HandIn]) -> Self {
        let paths = hand_ins.iter().flat_map(|it| it.contents.sources().chain([it.path.as_path()]));
        let widths = paths.map(|path| report::path(path).width());
        let name_width = widths.fold(say!(lang, PROGRAM_COLUMN).width(), usize::max);
        Self { options, lang, name_width, needs_headings: true }
    }

    pub fn write_text(&mut self, entry: &Entry<'_>) -> anyhow::Result<()> {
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

    pub fn write_csv(&mut self, entry: &Entry<'_>) -> anyhow::Result<()> {
        let is_first = mem::take(&mut self.needs_headings);
        let mark = if is_first && self.options.bom { "\u{feff}" } else { "" };
        let mut writer = csv::Writer::from_writer(Vec::from(mark));
        let columns = CSV_HEADINGS.len() - 2 * usize::from(!self.options.score);
        if is_first {
            writer.write_record(&CSV_HEADINGS[..columns])?;
        }
        let row = Row::of(entry, Lang::En);
        let [program, cause, saved, hand_in] =
            [row.program, row.cause, row.saved, row.hand_in].map(as_text);
        let cells = [
            program,
            row.verdict,
            cause,
            row.seconds,
            row.memory,
            row.is_within_limits,
            saved,
            row.score,
            hand_in,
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
    fn of(entry: &Entry<'_>, lang: Lang) -> Self {
        let peak = entry.findings().map(|findings| findings.grade.peak);
        Self {
            program: harmless(entry.program.as_bytes()),
            verdict: entry.verdict().unwrap_or("not-judged").into(),
            cause: [cause(entry, lang)]
                .into_iter()
                .chain(entry.passed_over(lang))
                .filter(|part| !part.is_empty())
                .join("; "),
            hand_in: entry.hand_in.map(|it| harmless(it.name.as_bytes())).unwrap_or_default(),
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

fn cause(entry: &Entry<'_>, lang: Lang) -> String {
    let excerpt = |message: &str| {
        let line = message.lines().next().unwrap_or_default();
        printable(line.chars().take(SHOWN_MESSAGE).collect::<String>().as_bytes())
    };
    let findings = match &entry.outcome {
        Outcome::NotCompiled(error) => {
            return error
                .hint
                .map_or_else(|| excerpt(error.headline()), |hint| hint.text(lang).into());
        }
        Outcome::NotJudged(error) => return excerpt(&error.root_cause().to_string()),
        Outcome::NoSource(reason) => return reason.reason(lang),
        Outcome::Judged(findings) => findings,
    };
    let ranked = findings.rejection.iter().flat_map(|rejection| &rejection.causes);
    let major = ranked.filter(|ranked| !ranked.is_minor);
    let mut parts = major.filter_map(|ranked| cause::label(&ranked.cause, lang)).collect_vec();
    parts.extend(entry.had_flukes().then(|| Remark::Erratic.id().into()));
    parts.extend(entry.is_close().then(|| say!(lang, ROW_CLOSE)));
    parts.join(", ")
}
