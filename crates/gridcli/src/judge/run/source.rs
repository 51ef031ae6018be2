//! A source file, as its author saved it.

use std::path::PathBuf;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use itertools::Itertools;

#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    /// For a file in a ZIP, the ZIP's path and then its path within.
    pub path: PathBuf,
    /// Its path in the author's own folder, with `/` between the parts.
    pub place: String,
    pub text: String,
}

impl Source {
    pub fn name(&self) -> &str {
        self.place.rsplit('/').next().unwrap_or_default()
    }

    pub fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// How many folders lie on the way from this file to `other`.
    pub fn distance(&self, other: &Self) -> usize {
        let [ours, theirs] = [self, other].map(|it| it.place.split('/').dropping_back(1));
        let shared = ours.clone().zip(theirs.clone()).take_while(|(a, b)| a == b).count();
        ours.count() + theirs.count() - 2 * shared
    }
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
