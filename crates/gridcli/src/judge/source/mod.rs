//! A source file, as its author saved it and as a compiler needs it.
//!
//! It is made UTF-8 and given a plain name here, and [`build`] makes a command of it.

mod build;
mod java;
pub(crate) mod languages;
mod tool;
mod trace;

use std::fs;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use regex_lite::Regex;

pub(super) use build::Built;
pub(crate) use build::CompileError;
pub use languages::{Language, Limits};
pub use trace::Fault;

pub(super) struct SourceFile {
    pub language: &'static Language,
    /// As its author wrote it.
    text: String,
    /// What the user calls it.
    name: String,
    /// What its compiler and its stack traces call it.
    file: String,
    /// What is built.
    bytes: Vec<u8>,
}

impl SourceFile {
    pub fn read(path: &Path, language: &'static Language) -> std::io::Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Self::new(name, fs::read(path)?, language))
    }

    fn new(name: String, raw: Vec<u8>, language: &'static Language) -> Self {
        let text = decode(&raw);
        let (file, bytes) = match language.extension() {
            "java" => {
                let unit = java::Unit::new(&text);
                (format!("{}.java", unit.file_stem), unit.text.into())
            }
            "py" => ("main.py".into(), python_bytes(&text, raw)),
            extension => (format!("main.{extension}"), text.clone().into()),
        };
        Self { language, text, name, file, bytes }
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
