//! Checks of a problem's parser.

use std::io::{self, Read};

use gridio::{Cases, Error};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::suite::{Dice, Generate, Sizes, input_file};
use crate::view::Explain;

/// Hands out a few bytes at a time, so that reads end inside characters and line endings.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

fn read<P: Generate>(reader: impl Read) -> Result<Vec<P::Map>, Error> {
    Cases::<P::Format, _>::new(reader).collect()
}

/// One input for each family, with several cases where the format allows.
fn inputs<P: Generate>(sizes: Sizes) -> impl Iterator<Item = Vec<P::Map>> {
    let mut dice = Dice::new(7);
    P::FAMILIES.iter().map(move |family| {
        (0..P::CONTEST.cases_per_file.min(3))
            .map(|_| family.sample::<P>(&mut dice, sizes).unwrap())
            .collect()
    })
}

fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let each_line = |change: &dyn Fn(&str) -> String| {
        clean.lines().map(|line| change(line) + "\n").collect::<String>()
    };
    let is_numbers = |line: &str| line.ends_with(|last: char| last.is_ascii_digit());
    let (first_line, rest) = clean.split_once('\n').unwrap();
    let windows = clean.replace('\n', "\r\n");
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}🔥 title\r\n{windows}").encode_utf16().flat_map(order).collect()
    };
    let texts = [
        ("CRLF", windows.clone()),
        ("CR", clean.replace('\n', "\r")),
        ("byte-order mark", format!("\u{feff}{clean}")),
        ("no final newline", clean.trim_end().into()),
        ("Ctrl-Z on its own line", format!("{windows}\x1a")),
        ("Ctrl-Z after the data", format!("{}\x1a\n", clean.trim_end())),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n \n\n"))),
        ("indentation", each_line(&|line| format!("  \t{line}"))),
        ("trailing blanks", each_line(&|line| format!("{line} \t"))),
        ("tabs", clean.replace(' ', "\t")),
        ("no-break spaces", each_line(&|line| format!("{}\u{a0}", line.replace(' ', "\u{a0}")))),
        (
            "zero-width spaces",
            each_line(&|line| format!("\u{200b}{}\u{200b}", line.replace(' ', " \u{200b}"))),
        ),
        ("Unicode minus", clean.replace('-', "\u{2212}")),
        ("commas", clean.replace(' ', ",")),
        ("commas and spaces", clean.replace(' ', ", ")),
        ("header on one line", format!("{first_line} {rest}")),
        ("header broken", clean.replacen(' ', "\n", 1)),
        ("lower case", clean.to_lowercase()),
        (
            "spaced cells",
            each_line(&|line| if is_numbers(line) { line.into() } else { line.chars().join(" ") }),
        ),
        ("numbered titles", format!("## 1\n1. Sample\n{clean}")),
        ("code fence", format!("```text\n{clean}```\n")),
        ("titles and fence", format!("# 9376번: 탈옥\n예제 입력 1\n\n```\n{clean}```")),
    ];
    let encoded = [
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("title in CP949", [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n", clean.as_bytes()].concat()),
    ];
    texts.into_iter().map(|(name, text)| (name, text.into_bytes())).chain(encoded).collect()
}

/// Every form that people bring reads as the clean file does, and breaches the strict layout.
pub fn forms_read_alike<P: Generate>() {
    for maps in inputs::<P>(Sizes::UpTo(6)).chain(inputs::<P>(Sizes::Largest).take(2)) {
        let clean = input_file::<P>(&maps);
        assert!(read::<P>(clean.as_bytes()).unwrap() == maps, "clean:\n{clean}");
        for (name, bytes) in
            forms(&clean).into_iter().filter(|(_, bytes)| bytes != clean.as_bytes())
        {
            for chunk in [1, 7, usize::MAX] {
                let found = read::<P>(Trickle(&bytes, chunk))
                    .unwrap_or_else(|error| panic!("{name}: {error}"));
                assert!(found == maps, "{name} reads differently:\n{clean}");
            }
            let mut strict = Cases::<P::Format, _>::strict(&bytes[..]);
            assert_eq!(strict.by_ref().flatten().count(), maps.len(), "{name}");
            assert!(!strict.breaches().is_empty(), "{name} passes as strict");
        }
    }
}

/// No bytes panic the parser or the solver, every error has a place, and the fast way through a
/// line agrees with the careful one, which is all that a strict reader takes.
pub fn no_bytes_panic<P: Explain + Generate>() {
    let seeds: Vec<_> = inputs::<P>(Sizes::UpTo(9)).map(|maps| input_file::<P>(&maps)).collect();
    let byte = || prop_oneof![4 => prop::sample::select(&b"0123456789 \n\r-,.#*$SEH`\x1a"[..]), 1 => any::<u8>()];
    let edits = prop::collection::vec(
        (any::<prop::sample::Index>(), 0..3_usize, prop::collection::vec(byte(), 0..3)),
        1..4,
    );
    let damaged = (prop::sample::select(seeds), edits).prop_map(|(seed, edits)| {
        let mut bytes = seed.into_bytes();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + removed).min(bytes.len()), inserted);
        }
        bytes
    });
    let marked =
        prop::collection::vec(byte(), 0..40).prop_map(|bytes| [&b"\xff\xfe"[..], &bytes].concat());
    let inputs = prop_oneof![6 => damaged, 2 => prop::collection::vec(byte(), 0..200), 1 => marked];
    let verdict = TestRunner::new(super::seeded(4000)).run(&inputs, |bytes| {
        let results = |cases: Cases<P::Format, _>| -> Vec<_> {
            cases
                .map(|map| {
                    map.map_err(|error| (error.place().cloned(), error.message().to_owned()))
                })
                .collect()
        };
        let (quick, careful) =
            (results(Cases::new(&bytes[..])), results(Cases::strict(&bytes[..])));
        prop_assert!(quick == careful);
        for result in quick {
            match result {
                Ok(map) if P::size(&map).area() < 10_000 => drop(P::explain(&map)),
                Ok(_) => {}
                Err((place, message)) => {
                    prop_assert!(
                        place.is_some_and(|place| !place.excerpt().contains(char::is_control)),
                        "{message}"
                    );
                    prop_assert!(!message.contains(char::is_control));
                }
            }
        }
        Ok(())
    });
    verdict.unwrap();
}
