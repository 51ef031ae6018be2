//! Which files each format has, and where.

use super::Materials;
use super::statement::{Statement, solution_tex};
use crate::commands::App;
use crate::judge::{Language, Limits};
use crate::suite::secret::NamedTest;
use crate::view::{Depth, svg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// For BAPCtools and newer DOMjudge
    #[value(name = "2025-09")]
    Current,
    /// For Kattis problemtools and DOMjudge
    Legacy,
    /// Numbered tests and a statement in Markdown, for any other judge
    Flat,
}

pub(super) struct File {
    /// With `/` between its parts.
    pub path: String,
    pub bytes: Vec<u8>,
}

fn file(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> File {
    File { path: path.into(), bytes: bytes.into() }
}

/// A checkout on Windows may have changed the line endings of what was compiled in.
fn text_file(path: impl Into<String>, text: &str) -> File {
    file(path, text.replace("\r\n", "\n"))
}

pub(super) fn files(
    app: &App,
    format: Format,
    samples: &[NamedTest],
    secret: &[NamedTest],
) -> anyhow::Result<Vec<File>> {
    // A host has one time limit for all languages, so it is the one that BOJ gives the slowest.
    let time = Limits::new(&app.problem.contest, Language::of_source("a.py".as_ref())).time;
    let limits = Limits { time, memory_mb: app.problem.contest.memory_limit_mb };
    let statement = Statement::new(&app.materials, samples, limits);
    let materials = &app.materials;
    let programs = materials.submissions.iter();
    let mut files: Vec<_> =
        programs.map(|(path, text)| text_file(format!("submissions/{path}"), text)).collect();
    files.push(text_file("input_validators/validate.py", &validator(app)));
    if format == Format::Flat {
        files.extend([
            file("statement.md", statement.markdown()),
            file("picture.png", materials.picture),
        ]);
        for (named, number) in samples.iter().chain(secret).zip(1..) {
            files.extend(test_files(&format!("{number:02}"), named));
            // `oj test`, like many judges, knows only this extension.
            files.push(file(format!("{number:02}.out"), named.test.expected()));
        }
        return Ok(files);
    }

    let folder = if format == Format::Legacy { "problem_statement" } else { "statement" };
    files.extend([
        file("problem.yaml", metadata(format, materials, limits)),
        file(format!("{folder}/problem.en.tex"), statement.tex()),
        file(format!("{folder}/picture.png"), materials.picture),
        // DOMjudge takes a statement only from here.
        file("problem.html", statement.html(&picture(&samples[0])?)),
    ]);
    if format == Format::Legacy {
        // This format has no field for the time limit, and DOMjudge reads it from this file.
        files.push(file(".timelimit", format!("{}\n", time.as_secs())));
    } else {
        // BAPCtools fails a package that lacks either.
        files.push(file("solution/solution.en.tex", solution_tex(materials.solution)));
        files.push(text_file("answer_validators/validate.py", &validator(app)));
    }
    for (group, tests) in [("sample", samples), ("secret", secret)] {
        if format == Format::Current {
            let flags = "output_validator_args: [case_sensitive]\n";
            files.push(file(format!("data/{group}/test_group.yaml"), flags));
        }
        for (named, number) in tests.iter().zip(1..) {
            let stem = format!("data/{group}/{number:02}-{}", named.name);
            files.extend(test_files(&stem, named));
            files.push(file(format!("{stem}.svg"), picture(named)?));
            if format == Format::Current {
                files.push(file(
                    format!("{stem}.yaml"),
                    format!("description: {}\n", quoted(&named.description)),
                ));
            }
        }
    }
    Ok(files)
}

fn test_files(stem: &str, NamedTest { description, test, .. }: &NamedTest) -> [File; 3] {
    [
        file(format!("{stem}.in"), test.input.as_str()),
        file(format!("{stem}.ans"), test.expected()),
        file(format!("{stem}.desc"), format!("{description}\n")),
    ]
}

/// The test's first case, as SVG.
fn picture(NamedTest { test, .. }: &NamedTest) -> anyhow::Result<String> {
    let title = match &test.answers[..] {
        [only] => format!("The answer is {only}"),
        all => format!("Case 1 of {}: {}", all.len(), all[0]),
    };
    let mut picture = Vec::new();
    svg::write(
        &mut picture,
        &title,
        &test.maps[0].explain(Depth::Answer, crate::words::Lang::En)?,
    )?;
    Ok(String::from_utf8(picture)?)
}

/// A JSON string is a YAML string too.
fn quoted(text: &str) -> serde_json::Value {
    text.into()
}

fn metadata(format: Format, materials: &Materials, limits: Limits) -> String {
    let [name, source] = [materials.title, materials.origin].map(quoted);
    let Limits { time, memory_mb } = limits;
    let common =
        format!("name: {name}\nuuid: {}\nsource: {source}\nlicense: unknown\n", materials.uuid);
    match format {
        Format::Legacy => {
            format!("{common}validator_flags: case_sensitive\nlimits:\n  memory: {memory_mb}\n")
        }
        _ => format!(
            "problem_format_version: 2025-09\n{common}limits:\n  time_limit: {}\n  memory: {memory_mb}\n",
            time.as_secs()
        ),
    }
}

fn validator(app: &App) -> String {
    let limits: String = (app.materials.limits)()
        .iter()
        .map(|(name, value)| format!("{name} = {value}\n"))
        .collect();
    let constants = format!("{limits}WORDS = {:?}\n", app.problem.contest.words);
    let template = include_str!("reader.py").replace("\r\n", "\n");
    template.replace("# LIMITS\n", &constants).replace("# CHECK\n", app.materials.validator)
}
