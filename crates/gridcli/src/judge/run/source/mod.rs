//! A source file, as its author saved it and as a compiler needs it.
//!
//! It is made UTF-8 and given a plain name here, and [`build`] makes a command of it.

mod build;
mod java;
pub(crate) mod languages;
mod set;
mod tool;
mod trace;

use std::{fs, io, iter};

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use itertools::Itertools;
use regex_lite::Regex;

pub(super) use build::Built;
pub(crate) use build::CompileError;
pub use languages::{Language, Pace};
pub(crate) use set::{SourceSet, group_into_programs};
pub use trace::Fault;

#[derive(Clone)]
pub(super) struct SourceFile {
    pub language: &'static Language,
    /// As its author wrote it.
    text: String,
    /// What the user calls it.
    name: String,
    /// Its path in the build folder, with `/` between the parts.
    file: String,
    /// What is built.
    bytes: Vec<u8>,
    /// The program's other files.
    companions: Vec<SourceFile>,
    /// Whether those that are sources are given to the compiler, or only put beside this one.
    links_companions: bool,
}

impl SourceFile {
    fn read(set: &SourceSet, language: &'static Language) -> io::Result<Self> {
        let paths = iter::once(&set.main).chain(&set.companions).collect_vec();
        let mut sources = Vec::new();
        for path in &paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into();
            sources.push(Self::new(name, fs::read(path)?, language));
        }
        if let Some(root) =
            set.main.ancestors().find(|root| paths.iter().all(|path| path.starts_with(root)))
            && sources.len() > 1
        {
            let texts = sources.iter().map(|source| source.text.clone()).collect_vec();
            let texts = texts.iter().map(String::as_str).collect_vec();
            for (index, (source, path)) in sources.iter_mut().zip(&paths).enumerate() {
                if language.extension() == "java" {
                    let unit = java::Unit::new(&source.text, &texts);
                    (source.file, source.bytes) =
                        (format!("src/{index}/{}.java", unit.file_stem), unit.text.into());
                } else {
                    // The files find each other by their own names and folders.
                    let parts = path.strip_prefix(root).unwrap_or(path).iter();
                    source.file =
                        format!("src/{}", parts.map(|part| part.to_string_lossy()).join("/"));
                }
            }
        }
        let main = sources.remove(0);
        Ok(Self { companions: sources, ..main })
    }

    fn new(name: String, raw: Vec<u8>, language: &'static Language) -> Self {
        let text = decode(&raw);
        let (file, bytes) = match language.extension() {
            "java" => {
                let unit = java::Unit::new(&text, &[&text]);
                (format!("{}.java", unit.file_stem), unit.text.into())
            }
            "py" => ("main.py".into(), python_bytes(&text, raw)),
            extension => (format!("main.{extension}"), text.clone().into()),
        };
        Self { language, text, name, file, bytes, companions: Vec::new(), links_companions: true }
    }

    fn with_companions(&self) -> impl Iterator<Item = &Self> {
        iter::once(self).chain(&self.companions)
    }

    /// What a stack trace calls it.
    fn base_name(&self) -> &str {
        self.file.rsplit('/').next().unwrap_or_default()
    }

    /// The faults that a run reported in this source, in order.
    pub fn faults(&self, stderr: &[u8]) -> Vec<Fault> {
        trace::faults(&String::from_utf8_lossy(stderr), self)
    }

    pub fn is_built_to_executable(&self) -> bool {
        self.language.run.is_none()
    }

    /// Whether it is C or C++ with a `long` that is not part of `long long` or `long double`.
    pub fn uses_plain_long(&self) -> bool {
        let pattern = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|\blong(\s+long|\s+double)?\b"#;
        let tokens = Regex::new(pattern).expect("the pattern is valid");
        matches!(self.language.extension(), "c" | "cpp")
            && tokens.find_iter(&self.text).any(|token| token.as_str() == "long")
    }
}

/// UTF-8, or what a byte-order mark says, or else CP949, which Korean Windows saves.
fn decode(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    encoding.decode(bytes).0.into_owned()
}

/// Python believes a `coding:` comment in the first two lines, but editors save a file in another
/// encoding without changing that. So it is obeyed only where nothing else tells the encoding.
fn python_bytes(text: &str, raw: Vec<u8>) -> Vec<u8> {
    let pattern = Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)");
    let pattern = pattern.expect("the pattern is valid");
    let is_unicode = str::from_utf8(&raw).is_ok() || Encoding::for_bom(&raw).is_some();
    match pattern.captures(text) {
        Some(found) if !is_unicode && !found[2].to_lowercase().starts_with("utf") => raw,
        _ => pattern.replace(text, "${1}utf-8").as_bytes().into(),
    }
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

    #[test]
    fn a_coding_comment_is_made_true() {
        let built = |raw: &[u8]| python_bytes(&decode(raw), raw.into());
        let wanted = "#!python\n# coding: utf-8\n'똠'";
        let utf16 = format!("\u{feff}{wanted}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let stale = wanted.replace("utf-8", "cp949").into();
        for raw in [utf16, stale, b"#!python\n# coding: utf-8\n'\x8c\x63'".to_vec()] {
            assert_eq!(built(&raw), wanted.as_bytes());
        }
        let latin = b"# coding=latin-1\n'\xe9'";
        assert_eq!(built(latin), latin);
    }

    #[test]
    fn only_a_long_by_itself_is_narrow() {
        let uses = |text: &str| {
            SourceFile::new(String::new(), text.into(), &languages::C).uses_plain_long()
        };
        assert!(uses("vector<long> a;") && uses("long long a; long longest;"));
        assert!(!uses("long long a; long  double b; int longest; // long\n puts(\"long\");"));
    }
}
