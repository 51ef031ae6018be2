//! A source file, as its author saved it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::translation::{catalogue, localized_error};

/// One of a person's files.
#[derive(Clone, Debug)]
pub(crate) struct OwnFile {
    /// For a file in a ZIP, the ZIP's path and then its path within.
    pub path: PathBuf,
    /// Its path in their own folder, with `/` between the parts.
    pub place: String,
    /// The contents, for a file from a ZIP. Other files are read from `path`.
    pub unpacked: Option<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub(super) struct Source {
    /// See [`OwnFile::place`].
    pub place: String,
    pub text: String,
}

/// A source in the build folder.
pub(super) struct Placed {
    /// Its path there, with `/` between the parts.
    pub file: String,
    pub source: Source,
}

impl Source {
    pub fn read(OwnFile { path, place, unpacked }: &OwnFile) -> anyhow::Result<Self> {
        let text = match unpacked {
            Some(bytes) => decode(bytes),
            None => check_is_file(path).and_then(|()| Ok(decode(&fs::read(path)?)))?,
        };
        Ok(Self { place: place.clone(), text })
    }

    pub fn name(&self) -> &str {
        self.place.rsplit('/').next().unwrap_or_default()
    }

    pub fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// How many folders lie on the way from this file to `other`.
    pub fn distance(&self, other: &Self) -> usize {
        let folders = [self, other].map(|source| source.place.split('/').rev().skip(1));
        let [ours, theirs] = folders.map(|folders| folders.collect::<Vec<_>>());
        let shared = ours.iter().rev().zip(theirs.iter().rev()).take_while(|(a, b)| a == b).count();
        ours.len() + theirs.len() - 2 * shared
    }
}

/// Reading a named pipe or a device might never end.
pub(super) fn check_is_file(path: &Path) -> anyhow::Result<()> {
    ensure!(path.try_exists()?, localized_error!(MISSING_FILE));
    ensure!(path.is_file(), localized_error!(IRREGULAR_FILE));
    Ok(())
}

/// Decodes a source. A short text can fit several encodings, so Korean is preferred.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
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
