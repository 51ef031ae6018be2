//! Sentences for people, in each language.
//!
//! Each crate has a module `catalogue`, which gives every whole sentence or label in both languages. That
//! module must be in scope where [`say!`] or [`sentence!`] is used. A slot with no value fails the build.
//!
//! | In a sentence | Becomes |
//! |---|---|
//! | `{doors}` | The value that is given as `doors` |
//! | `{doors\|door\|doors}` | `door` if that value is 1, and otherwise `doors` |
//! | `[ and {doors} more]` | Nothing if a value in it is 0 |

pub(crate) mod catalogue;

use std::fmt::Display;
use std::sync::OnceLock;

use itertools::Itertools;

pub use crate::{say, sentence, translated};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    /// English
    En,
    /// Korean
    Ko,
}

static OF_ERRORS: OnceLock<Lang> = OnceLock::new();

impl Lang {
    /// The language of the user's locale if it is supported, and otherwise English.
    pub fn of_locale() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.split('-').next() == Some(Self::Ko.code()) { Self::Ko } else { Self::En }
    }

    /// Sets the language of errors for the whole process. `None` means the locale's.
    pub(crate) fn choose_for_errors(lang: Option<Self>) {
        lang.into_iter().for_each(|lang| _ = OF_ERRORS.set(lang));
    }

    pub(crate) fn of_errors() -> Self {
        *OF_ERRORS.get_or_init(Self::of_locale)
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
    /// The text in `lang`, with its slots not yet filled.
    pub fn text(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }

    /// Only for the macros, which run it while compiling. It panics unless each slot is closed and has
    /// one of these `names`.
    #[doc(hidden)]
    pub const fn checked(self, names: &[&str]) -> Self {
        let are_filled = are_slots_among(self.en, names) && are_slots_among(self.ko, names);
        assert!(are_filled, "a slot of this sentence has no value");
        self
    }

    /// Only for [`say!`], which has checked the slots. Braces within a value stay as they are.
    #[doc(hidden)]
    pub fn fill(self, lang: Lang, values: &[(&str, &dyn Display)]) -> String {
        let is_zero_in = |clause: &str, (name, value): &(&str, &dyn Display)| {
            clause.contains(&format!("{{{name}}}")) && value.to_string() == "0"
        };
        let clauses = self.text(lang).split(['[', ']']).zip([false, true].into_iter().cycle());
        let kept = clauses.filter(|&(clause, is_optional)| {
            !is_optional || !values.iter().any(|value| is_zero_in(clause, value))
        });
        let text: String = kept.map(|(clause, _)| clause).collect();
        let mut pieces = text.split(['{', '}']);
        let mut filled = String::from_iter(pieces.next());
        for (slot, after) in pieces.tuples() {
            let (name, forms) = slot.split_once('|').unwrap_or((slot, ""));
            let named = values.iter().filter(|(given, _)| *given == name);
            let value = named.map(|(_, value)| value).join("");
            filled += match forms.split_once('|') {
                Some((singular, _)) if value == "1" => singular,
                Some((_, plural)) => plural,
                None => &value,
            };
            filled += after;
        }
        filled
    }
}

const fn are_slots_among(text: &str, names: &[&str]) -> bool {
    let (mut rest, mut is_open) = (text.as_bytes(), false);
    while let [byte, after @ ..] = rest {
        match (*byte, is_open) {
            (b'{', false) if starts_with_a_name(after, names) => is_open = true,
            (b'}', true) => is_open = false,
            (b'{' | b'}', _) => return false,
            _ => {}
        }
        rest = after;
    }
    !is_open
}

const fn starts_with_a_name(slot: &[u8], mut names: &[&str]) -> bool {
    while let [name, others @ ..] = names {
        if let Some((start, [b'|' | b'}', ..])) = slot.split_at_checked(name.len())
            && start.eq_ignore_ascii_case(name.as_bytes())
        {
            return true;
        }
        names = others;
    }
    false
}

/// Defines a [`Sentence`] constant for each `NAME: "English", "Korean";`.
#[macro_export]
macro_rules! catalogue {
    ($($(#[$condition:meta])* $name:ident: $en:literal, $ko:literal;)*) => {
        use $crate::translation::Sentence;
        $($(#[$condition])* pub const $name: Sentence = Sentence { en: $en, ko: $ko };)*
    };
}

/// The [`Sentence`] with this name. Compiling fails if it has a slot that is not listed.
#[macro_export]
macro_rules! sentence {
    ($name:ident $(, $slot:ident)*) => {
        const { catalogue::$name.checked(&[$(stringify!($slot)),*]) }
    };
}

/// `say!(lang, NAME, doors, cell = route[0])` fills a sentence, with values named as in [`format!`].
#[macro_export]
macro_rules! say {
    (@value $slot:ident) => { $slot };
    (@value $slot:ident $value:expr) => { $value };
    ($lang:expr, $name:ident $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        $crate::sentence!($name $(, $slot)*)
            .fill($lang, &[$((stringify!($slot), &$crate::say!(@value $slot $($value)?))),*])
    };
}

/// [`say!`] as an error, in the language of errors.
macro_rules! localized_error {
    ($($sentence:tt)*) => {
        anyhow::Error::msg($crate::say!($crate::translation::Lang::of_errors(), $($sentence)*))
    };
}
pub(crate) use localized_error;

/// A sentence filled in every language, for use before the reader's language is known.
#[derive(Clone, Debug)]
pub struct Translated(pub [String; 2]);

impl Translated {
    pub fn text(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }

    /// As an error, in the language of errors.
    pub(crate) fn into_error(self) -> anyhow::Error {
        anyhow::Error::msg(self.text(Lang::of_errors()).to_owned())
    }
}

/// [`say!`] in every language.
#[macro_export]
macro_rules! translated {
    ($($sentence:tt)*) => {{
        use $crate::translation::{Lang, Translated};
        Translated([Lang::En, Lang::Ko].map(|lang| $crate::say!(lang, $($sentence)*)))
    }};
}

/// These sentences with their names, for a page's script to fill.
#[macro_export]
macro_rules! named_sentences {
    ($($name:ident),* $(,)?) => {
        &[$((stringify!($name), catalogue::$name)),*]
    };
}

/// "1 case", "2 cases", for messages that are only in English.
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// Escapes only what would control a terminal or break XML, and bytes that are not UTF-8. Unusual
/// spaces, accents and emoji stay, so a path that is shown can be opened.
pub(crate) fn escape_control(text: impl AsRef<[u8]>) -> String {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    let mut shown = String::new();
    for chunk in text.as_ref().utf8_chunks() {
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
    use regex_lite::Regex;

    use super::*;

    #[test]
    fn slots_take_their_values_and_number() {
        let sentence = Sentence { en: "{n} {n|door|doors} of {who}", ko: "{who}의 문 {n}개" };
        let fill = |lang, n: u32| sentence.fill(lang, &[("n", &n), ("who", &"{n}")]);
        assert_eq!(fill(Lang::En, 1), "1 door of {n}");
        assert_eq!(fill(Lang::En, 11), "11 doors of {n}");
        assert_eq!(fill(Lang::Ko, 1), "{n}의 문 1개");
    }

    #[test]
    fn a_clause_whose_count_is_zero_is_dropped() {
        let sentence = Sentence { en: "{a} s[, {a} up][, {b} down].", ko: "" };
        let fill = |a: u32, b: u32| sentence.fill(Lang::En, &[("a", &a), ("b", &b)]);
        assert_eq!([fill(0, 10), fill(3, 0)], ["0 s, 10 down.", "3 s, 3 up."]);
    }

    #[test]
    fn a_slot_needs_its_value_and_both_its_braces() {
        assert!(are_slots_among("{n} {n|a|b} {name}", &["name", "n"]));
        for text in ["{na}", "{n", "n}", "{n{n}}", "{}"] {
            assert!(!are_slots_among(text, &["name", "n"]), "{text}");
        }
    }

    /// A slot that only one language has would drop a value in that language alone.
    #[test]
    fn each_sentence_has_the_same_slots_in_both_languages() {
        let entry = Regex::new(r#"(?s)\w: "(.*?)",\s+"(.*?)";"#).unwrap();
        let slot = Regex::new(r"\{\w+\}").unwrap();
        let slots = |text| slot.find_iter(text).map(|it| it.as_str()).sorted().dedup().join("");
        let folders =
            ["gridcli/src/translation", "graveyard/src/cli", "heat/src/cli", "prison/src/cli"];
        let read = |folder| std::fs::read_to_string(format!("../{folder}/catalogue.rs")).unwrap();
        let text = folders.map(read).concat();
        assert!(entry.find_iter(&text).count() > 500);
        for (whole, [english, korean]) in entry.captures_iter(&text).map(|it| it.extract()) {
            assert_eq!(slots(english), slots(korean), "{whole}");
        }
    }

    #[test]
    fn only_harmful_characters_are_escaped() {
        assert_eq!(escape_control("탈\u{2005}옥 e\u{301}"), "탈\u{2005}옥 e\u{301}");
        assert_eq!(escape_control(b"\x1b[2J\n\xb1\xe8\xe2\x80\xae"), r"\x1b[2J\n\xb1\xe8\u{202e}");
    }
}
