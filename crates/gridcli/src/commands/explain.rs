//! The `explain` command.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::ValueEnum;

use super::app::{App, Explainer};
use super::destination::Destination;
use super::input::{Input, Strictness};
use super::report::{self, InputError};
use crate::translation::{Lang, catalogue, escape_control, localized_error, say};
use crate::view::{Depth, Explained, PageScript, html, json, svg, text};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The input file. With none, or with `-`, standard input is read
    file: Option<PathBuf>,

    /// Explain only test case N, counted from 1 [default: all, or the first for SVG and HTML]
    #[arg(long, value_name = "N", value_parser = parse_case)]
    case: Option<u64>,

    /// Add the distance to every cell, and why no answer is better
    #[arg(long)]
    distances: bool,

    /// Show only the map and the question, for a worksheet
    #[arg(long, conflicts_with = "distances")]
    no_solution: bool,

    /// A heading of your own
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// The output format [default: from the extension of --output, or else text]
    #[arg(long)]
    format: Option<Format>,

    /// Write to this file, which is replaced only on success
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The map with the answer drawn on it, and the steps in words
    Text,
    /// One line of JSON for each test case
    Json,
    /// A picture of one case, of up to 1000×1000 cells
    Svg,
    /// A web page that steps through the search on one case
    Html,
}

impl Format {
    fn holds_one_case(self) -> bool {
        matches!(self, Self::Svg | Self::Html)
    }
}

pub(crate) fn run(
    app: &App,
    (script, as_map): &Explainer,
    options: &Options,
    lang: Lang,
) -> anyhow::Result<()> {
    let output = options.output.as_deref().filter(|path| path.as_os_str() != "-");
    let format = options.format.map_or_else(|| format_for(output), Ok)?;
    ensure!(!options.no_solution || format != Format::Json, localized_error!(JSON_HAS_NO_QUESTION));
    let input = Input::new(options.file.as_deref());
    let mut maps = input.cases(app, input.open(app)?, Strictness::Lenient);
    let stored = input.stored();
    let mut out = Destination::open(output, stored.as_ref())?;
    let cases = (1..).zip(maps.by_ref().map(|map| map.map_err(|error| input.error(error))));
    let file = options.file.as_deref().filter(|_| input.is_file()).and_then(Path::file_name);
    // A file may be named for its answer, which a worksheet or a page must not give away.
    let file = file.filter(|_| !options.no_solution && format != Format::Html);
    let name = file.map_or(app.name.into(), |name| escape_control(name.as_encoded_bytes()));
    let depth = match (options.no_solution, options.distances) {
        (true, _) => Depth::Question,
        (_, true) => Depth::Distances,
        _ => Depth::Answer,
    };
    let output = CaseWriter { problem: app.name, script, options, format, name };
    let written = select(cases, options.case, format, |case, map| {
        let map = as_map(&*map);
        let size = map.size();
        match format {
            Format::Svg => svg::check_size(size)?,
            Format::Html => html::check_size(script, size)?,
            Format::Text | Format::Json => {}
        }
        let is_too_large = format == Format::Text && !out.screen.holds_tables(size);
        let depth = if depth == Depth::Distances && is_too_large { Depth::Argument } else { depth };
        let explained = Explained::new(map, depth, lang).map_err(|error| input.error(error))?;
        write_case(&mut out, &output, case, &explained)?;
        // On a pipe the next case may take long to arrive, so show this one now.
        if stored.is_none() {
            out.flush()?;
        }
        Ok(())
    });
    // Flush first, so that the cases before a bad one appear above the error message.
    let flushed = out.flush();
    input.report_notes(maps.notes());
    written?;
    flushed.with_context(|| localized_error!(CANNOT_WRITE_OUTPUT))?;
    out.commit()
}

/// The settings with which each case is written.
struct CaseWriter<'a> {
    problem: &'a str,
    script: &'a PageScript,
    options: &'a Options,
    format: Format,
    /// The input file's name, which is a picture's default title.
    name: String,
}

fn write_case(
    out: &mut Destination,
    CaseWriter { problem, script, options, format, name }: &CaseWriter<'_>,
    case: u64,
    explained: &Explained<'_>,
) -> anyhow::Result<()> {
    let (lang, answer) = (explained.lang, explained.answer());
    let title = options.title.as_ref().map(escape_control);
    let title_with = |answer: Option<&String>| match (&title, answer) {
        (Some(title), _) => title.clone(),
        (None, Some(answer)) => say!(lang, TITLE_WITH_ANSWER, name, case, answer),
        (None, None) => say!(lang, TITLE, name, case),
    };
    match format {
        Format::Json => Ok(json::write(out, case, options.title.as_deref(), explained)?),
        Format::Svg => svg::write(out, &title_with(answer.as_ref()), explained),
        // The page reveals its answer only at the last step, so its title must not.
        Format::Html => html::write(out, script, &title_with(None), explained),
        Format::Text => {
            if options.case.is_none() && case > 1 {
                writeln!(out)?;
            } else if let Some(title) = &title {
                writeln!(out, "{title}\n")?;
            }
            match answer {
                Some(answer) => writeln!(out, "{}", say!(lang, CASE_WITH_ANSWER, case, answer))?,
                None => writeln!(out, "{}", say!(lang, CASE, case))?,
            }
            let command = format!("{problem} explain FILE --case {case} -o picture.svg");
            let screen = out.screen;
            text::write(out, screen, explained, &command)
        }
    }
}

fn parse_case(text: &str) -> anyhow::Result<u64> {
    text.parse().ok().filter(|&case| case > 0).context("cases count from 1")
}

fn format_for(output: Option<&Path>) -> anyhow::Result<Format> {
    let Some(extension) = output.and_then(Path::extension) else { return Ok(Format::Text) };
    match extension.to_ascii_lowercase().as_encoded_bytes() {
        b"svg" => Ok(Format::Svg),
        b"html" | b"htm" => Ok(Format::Html),
        b"json" | b"jsonl" | b"ndjson" => Ok(Format::Json),
        b"txt" | b"text" => Ok(Format::Text),
        other => Err(localized_error!(UNKNOWN_EXTENSION, extension = gridio::printable(other))),
    }
}

/// Calls `explain` on the cases that were asked for.
fn select<Map>(
    cases: impl Iterator<Item = (u64, Result<Map, InputError>)>,
    wanted: Option<u64>,
    format: Format,
    mut explain: impl FnMut(u64, Map) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut cases = cases.fuse();
    let mut count = 0;
    while let Some((case, map)) = cases.next() {
        let map = map?;
        count = case;
        match wanted {
            Some(wanted) if wanted == case => return explain(case, map),
            Some(_) => {}
            None if format.holds_one_case()
                && cases.next().map(|(_, map)| map).transpose()?.is_some() =>
            {
                report::note(localized_error!(FIRST_CASE_ONLY));
                return explain(case, map);
            }
            None => explain(case, map)?,
        }
    }
    match wanted {
        Some(wanted) => Err(localized_error!(NO_SUCH_CASE, wanted, count)),
        None if format.holds_one_case() && count == 0 => Err(localized_error!(NO_CASE_TO_DRAW)),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extension_picks_the_format() {
        let formats =
            ["a.SVG", "a.jsonl", "a", "a.png"].map(|path| format_for(Some(Path::new(path))).ok());
        assert_eq!(formats, [Some(Format::Svg), Some(Format::Json), Some(Format::Text), None]);
    }

    #[test]
    fn a_picture_of_several_cases_is_of_the_first() {
        let selected = |wanted, format| {
            let mut seen = Vec::new();
            let cases = (1..=3).map(|case| (case, Ok(())));
            let result = select(cases, wanted, format, |case, ()| {
                seen.push(case);
                Ok(())
            });
            (seen, result.is_ok())
        };
        assert_eq!(selected(None, Format::Text), (vec![1, 2, 3], true));
        assert_eq!(selected(None, Format::Svg), (vec![1], true));
        assert_eq!(selected(Some(2), Format::Svg), (vec![2], true));
        assert_eq!(selected(Some(4), Format::Json), (vec![], false));
    }
}
