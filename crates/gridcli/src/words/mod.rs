//! Sentences for people, in each language.
//!
//! A crate has a catalogue for each language: the modules `en` and `ko`, with a constant for each
//! whole sentence or label. [`sentence!`] names a constant in both, so one that is missing from
//! either fails the build. Both modules must be in scope where it is used.
//!
//! | In a sentence | Becomes |
//! |---|---|
//! | `{doors}` | The value that is given as `doors` |
//! | `{doors\|door\|doors}` | `door` if that value is 1, and otherwise `doors` |

pub(crate) mod en;
pub(crate) mod ko;

use std::fmt::Display;

pub use crate::{fill, say, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    /// English
    En,
    /// Korean
    Ko,
}

impl Lang {
    /// The user's own if there is a catalogue for it, and otherwise English.
    pub fn of_locale() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.split('-').next() == Some(Self::Ko.code()) { Self::Ko } else { Self::En }
    }

    pub fn code(self) -> &'static str {
        Sentence { en: "en", ko: "ko" }.text(self)
    }
}

/// One text in every language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Sentence {
    /// With any slots left as they are.
    pub fn text(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }

    /// Braces within a value stay as they are. It panics if a slot has no value.
    pub fn fill(self, lang: Lang, values: &[(&str, &dyn Display)]) -> String {
        let mut filled = String::new();
        let mut rest = self.text(lang);
        while let Some((before, after)) = rest.split_once('{') {
            let slot;
            (slot, rest) = after.split_once('}').expect("a slot is closed");
            let (name, forms) = slot.split_once('|').unwrap_or((slot, ""));
            let (_, value) = values.iter().find(|(given, _)| *given == name).expect(name);
            let value = value.to_string();
            filled += before;
            filled += match forms.split_once('|') {
                Some((singular, _)) if value == "1" => singular,
                Some((_, plural)) => plural,
                None => &value,
            };
        }
        filled + rest
    }
}

/// The [`Sentence`] of this name.
#[macro_export]
macro_rules! sentence {
    ($name:ident) => {
        $crate::words::Sentence { en: en::$name, ko: ko::$name }
    };
}

/// `fill!(lang, sentence, doors, cell = route[0])` fills a [`Sentence`], with values named as in
/// [`format!`].
#[macro_export]
macro_rules! fill {
    (@value $slot:ident) => { $slot };
    (@value $slot:ident $value:expr) => { $value };
    ($lang:expr, $sentence:expr $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        $sentence.fill($lang, &[$((stringify!($slot), &$crate::fill!(@value $slot $($value)?))),*])
    };
}

/// [`fill!`] on the [`sentence!`] of this name.
#[macro_export]
macro_rules! say {
    ($lang:expr, $name:ident $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        $crate::fill!($lang, $crate::sentence!($name) $(, $slot $(= $value)?)*)
    };
}

/// These sentences with their names, for a page's script.
#[macro_export]
macro_rules! named_sentences {
    ($($name:ident),* $(,)?) => {
        &[$((stringify!($name), $crate::sentence!($name))),*]
    };
}

/// "1 case", "2 cases", for messages that are only in English.
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// Escapes only what would control a terminal or break XML, and bytes that are not UTF-8. Unusual
/// spaces, accents and emoji stay, so a path that is shown can be opened.
pub(crate) fn harmless(bytes: &[u8]) -> String {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match is_unsafe(character) {
                true => shown += &gridio::printable(character.to_string().as_bytes()),
                false => shown.push(character),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use regex_lite::{Captures, Regex};

    use super::*;

    #[test]
    fn slots_take_their_values_and_number() {
        let sentence = Sentence { en: "{n} {n|door|doors} of {who}", ko: "{who}의 문 {n}개" };
        let who = "{n}";
        assert_eq!(fill!(Lang::En, sentence, n = 1, who), "1 door of {n}");
        assert_eq!(fill!(Lang::En, sentence, n = 11, who), "11 doors of {n}");
        assert_eq!(fill!(Lang::Ko, sentence, n = 1, who), "{n}의 문 1개");
    }

    /// A slot that only one language has would panic, or drop a value, in that language alone.
    #[test]
    fn every_catalogue_has_the_same_sentences_and_slots_in_each_language() {
        let constant = Regex::new(r#"(?s)pub const (\w+): &str =\s*"(.*?)";\n"#).unwrap();
        let slot = Regex::new(r"\{(\w+)\}").unwrap();
        for folder in ["gridcli/src/words", "graveyard/src/cli", "heat/src/cli", "prison/src/cli"] {
            let [english, korean] = ["en", "ko"].map(|code| {
                let text = std::fs::read_to_string(format!("../{folder}/{code}.rs")).unwrap();
                let slots = |found: Captures<'_>| {
                    let slots = slot.find_iter(&found[2]).map(|slot| slot.as_str());
                    format!("{}: {}", &found[1], slots.sorted().dedup().join(""))
                };
                constant.captures_iter(&text.replace('\r', "")).map(slots).collect_vec()
            });
            assert!(english.len() > 50);
            itertools::assert_equal(english, korean);
        }
    }

    #[test]
    fn only_harmful_characters_are_escaped() {
        assert_eq!(harmless("탈\u{2005}옥 e\u{301}".as_bytes()), "탈\u{2005}옥 e\u{301}");
        assert_eq!(harmless(b"\x1b[2J\n\xb1\xe8\xe2\x80\xae"), r"\x1b[2J\n\xb1\xe8\u{202e}");
    }
}
