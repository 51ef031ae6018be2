//! The `explain` command.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::ValueEnum;

use super::destination::Destination;
use super::input::Source;
use super::report::InputError;
use crate::view::{Explain, Json, counted, svg, text};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The input; none, or `-`, means standard input
    file: Option<PathBuf>,

    /// Explain only this case, counted from 1
    #[arg(long, value_name = "N", value_parser = parse_case)]
    case: Option<u64>,

    /// [default: by the extension of PATH, or else text]
    #[arg(long)]
    format: Option<Format>,

    /// Write to this file. A failure leaves it as it was
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    /// The map with the answer drawn on it, and an account in words
    Text,
    /// One object a line, for each case
    Json,
    /// A picture of one case, of up to 1000×1000 cells
    Svg,
}

pub(crate) fn run<P: Explain>(options: &Options) -> anyhow::Result<()> {
    let output = options.output.as_deref().filter(|path| path.as_os_str() != "-");
    let format = options.format.map_or_else(|| format_for(output), Ok)?;
    let source = Source::new(options.file.as_deref());
    let mut maps = source.maps::<P>()?;
    let mut out = Destination::open(output, options.file.as_deref())?;
    let screen = out.screen;
    let cases = (1..).zip(maps.by_ref().map(|map| map.map_err(|error| source.error(error))));
    let written = select(cases, options.case, format, |case, map| {
        let (answer, witness) = P::explain(&map).map_err(|error| source.error(error))?;
        match format {
            Format::Json => {
                Json::object(&mut out, case, &answer, |json| P::write_fields(&map, &witness, json))?
            }
            Format::Text => {
                let gap = if options.case.is_none() && case > 1 { "\n" } else { "" };
                writeln!(out, "{gap}Case {case}: {answer}")?;
                let way_to_see = format!("`{} explain FILE --case {case} -o picture.svg`", P::NAME);
                text::write::<P>(&mut out, screen, &map, &witness, &way_to_see)?;
            }
            Format::Svg => {
                svg::check_size(P::size(&map))?;
                let file =
                    options.file.as_deref().filter(|_| source.is_file()).and_then(Path::file_name);
                let name =
                    file.map_or(P::NAME.into(), |name| gridio::printable(name.as_encoded_bytes()));
                let title = format!("{name}, case {case}: {answer}");
                let scene = P::scene(&map, &witness)?;
                svg::write(&mut out, &title, &P::account(&map, &witness).summary, &scene)?;
            }
        }
        Ok(())
    });
    // What was explained before a fault belongs before the message about it.
    let flushed = out.flush();
    source.report_notes(maps.notes());
    written?;
    flushed.and_then(|()| out.commit()).context("cannot write the explanation")
}

fn parse_case(text: &str) -> anyhow::Result<u64> {
    text.parse().ok().filter(|&case| case > 0).context("cases count from 1")
}

fn format_for(output: Option<&Path>) -> anyhow::Result<Format> {
    let Some(extension) = output.and_then(Path::extension) else { return Ok(Format::Text) };
    match extension.to_ascii_lowercase().as_encoded_bytes() {
        b"svg" => Ok(Format::Svg),
        b"json" | b"jsonl" | b"ndjson" => Ok(Format::Json),
        b"txt" | b"text" => Ok(Format::Text),
        other => bail!(
            "cannot tell the format from `.{}`: use .svg, .json or .txt, or give --format",
            gridio::printable(other)
        ),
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
            None if format == Format::Svg
                && cases.next().map(|(_, map)| map).transpose()?.is_some() =>
            {
                bail!(
                    "a picture holds one case, and this input has several: choose one with --case N"
                )
            }
            None => explain(case, map)?,
        }
    }
    match wanted {
        Some(wanted) => {
            bail!("there is no case {wanted}: the input has {}", counted(count, "case"))
        }
        None if format == Format::Svg && count == 0 => bail!("the input has no case to draw"),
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
    fn a_picture_of_several_cases_needs_a_choice() {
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
        assert_eq!(selected(None, Format::Svg), (vec![], false));
        assert_eq!(selected(Some(2), Format::Svg), (vec![2], true));
        assert_eq!(selected(Some(4), Format::Json), (vec![], false));
    }
}
