//! Which files each format has, and where.

use super::statement::{Statement, solution_tex};
use super::{Materials, Tests};
use crate::Limits;
use crate::suite::secret::NamedTest;
use crate::translation::{Lang, catalogue, say};
use crate::view::{Depth, Explained, svg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// A folder for BAPCtools
    #[value(name = "2025-09")]
    Current,
    /// A folder for Kattis problemtools
    Legacy,
    /// A folder of numbered tests and a statement in Markdown, for any other judge
    Flat,
    /// A ZIP file to upload to DOMjudge
    Domjudge,
    /// A ZIP file of tests to upload to QingdaoU's OnlineJudge
    Qingdao,
}

impl Format {
    pub fn is_zip(self) -> bool {
        matches!(self, Self::Domjudge | Self::Qingdao)
    }

    pub fn uses_tex(self) -> bool {
        matches!(self, Self::Current | Self::Legacy)
    }
}

pub(super) struct File {
    /// The path in the package, with `/` as its separator.
    pub path: String,
    pub bytes: Vec<u8>,
}

fn file(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> File {
    File { path: path.into(), bytes: bytes.into() }
}

/// Restores LF line endings, which Git on Windows may have changed in the embedded files.
fn text_file(path: impl Into<String>, text: &str) -> File {
    file(path, text.replace("\r\n", "\n"))
}

/// What goes into one package.
pub(super) struct PackageFiles<'a> {
    pub name: &'a str,
    pub materials: &'a Materials,
    pub format: Format,
    pub lang: Lang,
    pub limits: Limits,
    pub tests: &'a Tests,
}

impl PackageFiles<'_> {
    pub fn files(&self) -> anyhow::Result<Vec<File>> {
        let mut files = match self.format {
            Format::Qingdao => return Ok(self.qingdao()),
            Format::Flat => self.flat()?,
            Format::Current | Format::Legacy | Format::Domjudge => self.problem_package()?,
        };
        let programs = self.materials.files.submissions.iter();
        files.extend(programs.map(|(path, text)| text_file(format!("submissions/{path}"), text)));
        files.push(text_file("input_validators/validate.py", &self.validator()));
        Ok(files)
    }

    /// QingdaoU's importer counts from `1.in`, and stops at the first number that is missing.
    fn qingdao(&self) -> Vec<File> {
        let pair = |(NamedTest { test, .. }, number): (&NamedTest, u32)| {
            [
                file(format!("{number}.in"), test.input.as_str()),
                file(format!("{number}.out"), test.expected()),
            ]
        };
        self.tests.all().zip(1..).flat_map(pair).collect()
    }

    fn flat(&self) -> anyhow::Result<Vec<File>> {
        let picture = match self.lang {
            Lang::En => file("picture.png", self.materials.files.picture),
            Lang::Ko => file("picture.svg", self.picture(&self.tests.samples[0])?),
        };
        let mut files = vec![file("statement.md", self.statement().markdown()), picture];
        for (named, number) in self.tests.all().zip(1..) {
            files.extend(test_files(&format!("{number:02}"), named));
            // `oj test`, like many judges, knows only this extension.
            files.push(file(format!("{number:02}.out"), named.test.expected()));
        }
        Ok(files)
    }

    /// The [problem package format](https://www.kattis.com/problem-package-format/). DOMjudge gets
    /// the legacy version, which all its releases read.
    fn problem_package(&self) -> anyhow::Result<Vec<File>> {
        let (materials, statement) = (self.materials, self.statement());
        let is_current = self.format == Format::Current;
        let mut files = vec![
            file("problem.yaml", self.metadata()),
            // DOMjudge reads no TeX.
            file("problem.html", statement.html(&self.picture(&self.tests.samples[0])?)),
        ];
        if self.format.uses_tex() {
            let folder = if is_current { "statement" } else { "problem_statement" };
            files.push(file(format!("{folder}/problem.en.tex"), statement.tex()));
            files.push(file(format!("{folder}/picture.png"), materials.files.picture));
        }
        if is_current {
            // BAPCtools rejects a package that has no solution slide or no answer validator.
            files.push(file("solution/solution.en.tex", solution_tex(materials.files.solution)));
            files.push(text_file("answer_validators/validate.py", &self.validator()));
        } else {
            // The legacy version has no field for the time limit, and DOMjudge reads this file.
            files.push(file(".timelimit", format!("{}\n", self.limits.time.as_secs())));
        }
        if self.format == Format::Domjudge {
            // Without this id, DOMjudge would identify the problem by the ZIP file's name.
            files.push(file("domjudge-problem.ini", format!("externalid = \"{}\"\n", self.name)));
        }
        for (group, tests) in [("sample", &self.tests.samples), ("secret", &self.tests.secret)] {
            if is_current {
                let flags = "output_validator_args: [case_sensitive]\n";
                files.push(file(format!("data/{group}/test_group.yaml"), flags));
            }
            for (named, number) in tests.iter().zip(1..) {
                let stem = format!("data/{group}/{number:02}-{}", named.name);
                files.extend(test_files(&stem, named));
                files.push(file(format!("{stem}.svg"), self.picture(named)?));
                if is_current {
                    let description = format!("description: {}\n", quoted(&named.description));
                    files.push(file(format!("{stem}.yaml"), description));
                }
            }
        }
        Ok(files)
    }

    fn statement(&self) -> Statement {
        Statement::new(self.materials, &self.tests.samples, self.limits, self.lang)
    }

    /// The test's first case, as SVG.
    fn picture(&self, NamedTest { test, .. }: &NamedTest) -> anyhow::Result<String> {
        let title = match &test.answers[..] {
            [answer] => say!(self.lang, ONLY_CASE, answer),
            all => say!(self.lang, FIRST_CASE, cases = all.len(), answer = all[0]),
        };
        let mut picture = Vec::new();
        svg::write(
            &mut picture,
            &title,
            &Explained::new(&*test.maps[0], Depth::Answer, self.lang)?,
        )?;
        Ok(String::from_utf8(picture)?)
    }

    fn metadata(&self) -> String {
        let Materials { title, origin, boj_number, uuid, .. } = self.materials;
        let name = quoted(title.text(self.lang));
        let source = quoted(&format!("{} (BOJ {boj_number})", origin.en));
        let (seconds, memory) = (self.limits.time.as_secs(), self.limits.memory_mb);
        let common = format!("name: {name}\nuuid: {uuid}\nsource: {source}\nlicense: unknown\n");
        match self.format {
            Format::Current => format!(
                "problem_format_version: 2025-09\n{common}limits:\n  time_limit: {seconds}\n  memory: {memory}\n"
            ),
            _ => format!("{common}validator_flags: case_sensitive\nlimits:\n  memory: {memory}\n"),
        }
    }

    fn validator(&self) -> String {
        let materials = self.materials;
        let limits: String = (materials.limits)()
            .iter()
            .map(|(name, value)| format!("{name} = {value}\n"))
            .collect();
        let constants = format!("{limits}WORDS = {:?}\n", materials.text_answers);
        let template = include_str!("reader.py").replace("\r\n", "\n");
        template.replace("# LIMITS\n", &constants).replace("# CHECK\n", materials.files.validator)
    }
}

fn test_files(stem: &str, NamedTest { description, test, .. }: &NamedTest) -> [File; 3] {
    [
        file(format!("{stem}.in"), test.input.as_str()),
        file(format!("{stem}.ans"), test.expected()),
        file(format!("{stem}.desc"), format!("{description}\n")),
    ]
}

/// A JSON string is a YAML string too.
fn quoted(text: &str) -> serde_json::Value {
    text.into()
}
