//! A row for each program, aligned or as CSV.

use std::io::{self, Write};
use std::mem;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::cause::{self, clipped};
use super::class::HandIn;
use super::entry::{Entry, NoGrade};
use super::request::Request;
use crate::commands::report;
use crate::judge::cause::{detectors::remarks::Remark, major};
use crate::translation::{Lang, catalogue, escape_control, say};

/// Rows are written as they come, since a class takes minutes.
pub(super) struct RowWriter {
    name_width: usize,
    needs_headings: bool,
}

impl RowWriter {
    pub fn new(request: &Request<'_>, hand_ins: &[HandIn]) -> Self {
        let paths = hand_ins.iter().flat_map(|it| it.contents.sources().chain([it.path.as_path()]));
        let widths = paths.map(|path| report::path(path).width());
        let name_width = widths.fold(say!(request.lang, PROGRAM_COLUMN).width(), usize::max);
        Self { name_width, needs_headings: true }
    }

    pub fn write_text(&mut self, entry: &Entry<'_>) -> anyhow::Result<()> {
        let Request { lang, options, .. } = *entry.request;
        // `format!` pads by characters, and a Korean one is two columns wide.
        let padding = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
        let left = |width, cells: [String; 2]| {
            cells.map(|text| format!("{text}{}", padding(&text, width)))
        };
        let right = |width, cells: [String; 2]| cells.map(|text| padding(&text, width) + &text);
        let saved =
            entry.saved.as_ref().map(|path| say!(lang, ROW_SAVED, path = report::path(path)));
        let notes = entry.notes(lang).into_iter().map(|note| format!("[{note}]"));
        let remarks = [cause(entry, lang)].into_iter().chain(saved).chain(notes).join(" ");
        let name = escape_control(entry.name());
        let mut columns = vec![
            left(self.name_width, [say!(lang, PROGRAM_COLUMN), name]),
            left(13, [say!(lang, VERDICT_COLUMN), entry.verdict().en.into()]),
            right(say!(lang, SECONDS_COLUMN).width(), [say!(lang, SECONDS_COLUMN), seconds(entry)]),
            right(6, ["MB".into(), memory(entry)]),
            [say!(lang, CAUSE_COLUMN), remarks.trim_start().into()],
        ];
        if options.score {
            columns.insert(2, right(5, [say!(lang, SCORE_COLUMN), entry.score().iter().join("")]));
        }
        for row in usize::from(!mem::take(&mut self.needs_headings))..2 {
            let line = columns.iter().map(|cells| &cells[row]).join("  ");
            writeln!(io::stdout(), "{}", line.trim_end())?;
        }
        Ok(())
    }

    pub fn write_csv(&mut self, entry: &Entry<'_>) -> anyhow::Result<()> {
        let options = entry.request.options;
        // With `--score`, skipped files go in the `note` column instead.
        let passed_over = entry.passed_over(Lang::En).into_iter().filter(|_| !options.score);
        let parts = [cause(entry, Lang::En)].into_iter().chain(passed_over);
        let cause = parts.filter(|it| !it.is_empty()).join("; ");
        let mut columns = vec![
            ("program", as_text(&entry.name())),
            ("verdict", entry.verdict().en.into()),
            ("cause", as_text(&cause)),
            ("cpu_seconds", seconds(entry)),
            ("memory_mb", memory(entry)),
            ("within_limits", entry.is_within_limits().iter().join("")),
            ("saved", as_text(&entry.saved.as_deref().map(report::path).unwrap_or_default())),
        ];
        if options.score {
            let failed = entry.subtasks().into_iter().filter(|(_, passed)| !passed);
            columns.extend([
                ("score", entry.score().iter().join("")),
                ("hand_in", as_text(&entry.hand_in.name)),
                ("failed_subtasks", failed.map(|(subtask, _)| subtask.id).join(" ")),
                ("note", as_text(&entry.notes(Lang::En).join(" "))),
            ]);
        }
        let is_first = mem::take(&mut self.needs_headings);
        let mark = if is_first && options.bom { "\u{feff}" } else { "" };
        let mut writer = csv::Writer::from_writer(Vec::from(mark));
        if is_first {
            writer.write_record(columns.iter().map(|(heading, _)| heading))?;
        }
        writer.write_record(columns.iter().map(|(_, cell)| cell))?;
        Ok(io::stdout().write_all(&writer.into_inner()?)?)
    }
}

/// A spreadsheet would take some cells for formulas or numbers, unless an apostrophe leads.
fn as_text(text: &str) -> String {
    let cell = escape_control(text);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula || cell.parse::<f64>().is_ok() { format!("'{cell}") } else { cell }
}

fn seconds(entry: &Entry<'_>) -> String {
    entry.grade.iter().map(|grade| format!("{:.2}", grade.time.as_secs_f64())).collect()
}

fn memory(entry: &Entry<'_>) -> String {
    entry.grade.iter().flat_map(|grade| grade.memory_mb).map(|mb| format!("{mb:.0}")).collect()
}

fn cause(entry: &Entry<'_>, lang: Lang) -> String {
    match &entry.grade {
        Err(NoGrade::Compile(error)) => {
            error.hint.map_or_else(|| clipped(error.headline()), |hint| hint.text(lang).into())
        }
        Err(NoGrade::Trouble(_)) => clipped(&entry.trouble().unwrap_or_default()),
        Err(NoGrade::NoSource(reason)) => reason.text(lang).into(),
        Ok(_) => {
            let causes = entry.diagnosis.iter().flat_map(|it| major(&it.causes));
            let labels = causes.filter_map(|found| cause::label(found, lang));
            let flukes = entry.had_flukes().then(|| Remark::ERRATIC.id.into());
            let over_time = entry.is_over_contest_time().then(|| say!(lang, ROW_OVER_TIME));
            labels.chain(flukes).chain(over_time).join(", ")
        }
    }
}
