//! From a source file to a command that runs it.
//!
//! The source is copied into a temporary folder, as UTF-8 and under a plain name, and built there.

mod java;
pub(crate) mod languages;
mod tool;
mod trace;

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;

pub use languages::{Language, Limits};
pub use trace::Fault;

use super::process::Launch;
use super::{End, platform};

/// Ten times what Kotlin's compiler, the slowest, takes.
const BUILD_TIME_LIMIT: Duration = Duration::from_secs(180);

/// For a `bits/stdc++.h`, where the compiler has none.
const CPP_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits \
    cmath complex cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional \
    iomanip iostream iterator limits list map memory numeric optional queue random regex set sstream \
    stack string string_view tuple type_traits unordered_map unordered_set utility valarray variant \
    vector";

/// What the compiler said about a source that it would not build.
#[derive(Debug, thiserror::Error)]
#[error("the source does not compile")]
pub(crate) struct CompileError(pub String);

pub(super) struct SourceFile {
    pub language: &'static Language,
    /// As its author wrote it.
    text: String,
    /// What the user calls it.
    name: String,
    /// What its compiler and its stack traces call it.
    pub file: String,
    /// What is built.
    bytes: Vec<u8>,
    /// Only Java has one.
    main_class: String,
}

/// A program that lasts as long as its folder.
pub(super) struct Built {
    pub launch: Launch,
    pub _folder: TempDir,
}

impl SourceFile {
    pub fn read(path: &Path, language: &'static Language) -> std::io::Result<Self> {
        let raw = fs::read(path)?;
        let text = decode(&raw);
        let mut source = Self {
            language,
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            file: format!("main.{}", language.extension()),
            bytes: text.clone().into(),
            main_class: String::new(),
            text,
        };
        let names_its_encoding = |line: &str| line.contains("coding:") || line.contains("coding=");
        match language.extension() {
            "java" => {
                let unit = java::Unit::new(&source.text);
                source.file = format!("{}.java", unit.file_stem);
                source.bytes = unit.text.into();
                source.main_class = unit.main_class;
            }
            "py" if source.text.lines().take(2).any(names_its_encoding) => source.bytes = raw,
            _ => {}
        }
        Ok(source)
    }

    /// `checks` are more words for the compiler. It fails with [`CompileError`] if that objects.
    pub fn build(&self, stack_mb: u32, checks: &str) -> anyhow::Result<Built> {
        let folder = tempfile::tempdir()?;
        let path = folder.path();
        fs::write(path.join(&self.file), &self.bytes)?;
        let includes = CPP_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
        fs::create_dir_all(path.join("spare/bits"))?;
        fs::write(path.join("spare/bits/stdc++.h"), includes.collect::<String>())?;

        let program = format!("main{}", env::consts::EXE_SUFFIX);
        let stack_flag = platform::stack_linker_flag(stack_mb, self.language.extension() == "rs");
        let fill = |template: &str| -> Vec<OsString> {
            let words = template.split_whitespace();
            let wanted = words.filter(|word| stack_flag.is_some() || !word.contains("{stack}"));
            let filled = wanted.map(|word| {
                word.replace("{file}", &self.file)
                    .replace("{program}", &program)
                    .replace("{class}", &self.main_class)
                    .replace("{stack}", stack_flag.as_deref().unwrap_or_default())
                    .replace("{built}", &path.to_string_lossy())
            });
            filled.map(OsString::from).collect()
        };
        let (compiler, arguments) = self.language.build;
        let words = [compiler.find()?, fill(arguments), compiler.flags(), fill(checks)].concat();
        let run_words = match self.language.run {
            Some((runner, arguments)) => {
                [runner.find_for(compiler, &words[0])?, fill(arguments)].concat()
            }
            None => vec![path.join(&program).into()],
        };

        // A compiler that is interrupted then leaves nothing elsewhere.
        let compilation = Launch { words, variables: vec![("TMPDIR", path.into())], stack_mb: 0 };
        let run = compilation.run(Some(path), Stdio::null(), BUILD_TIME_LIMIT)?;
        if run.end != End::Normal {
            let mut message = decode(&[run.stdout, run.stderr].concat());
            if run.end == End::TimedOut {
                message += "The compiler did not finish.\n";
            }
            return Err(CompileError(message.replace(&self.file, &self.name)).into());
        }
        let variables = vec![("ONLINE_JUDGE", "1".into()), ("BOJ", "1".into())];
        Ok(Built { launch: Launch { words: run_words, variables, stack_mb }, _folder: folder })
    }

    /// The faults that a run reported in this source, in order.
    pub fn faults(&self, stderr: &[u8]) -> Vec<Fault> {
        trace::faults(&String::from_utf8_lossy(stderr), self)
    }
}

/// UTF-8, or what a byte-order mark says, or else CP949, which Korean Windows saves.
fn decode(bytes: &[u8]) -> String {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    encoding.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_of_a_source_reads_alike() {
        let forms: [&[u8]; 4] =
            ["a똠".as_bytes(), "\u{feff}a똠".as_bytes(), b"a\x8c\x63", b"\xff\xfea\x00\x20\xb6"];
        assert_eq!(forms.map(decode), ["a똠"; 4]);
    }
}
