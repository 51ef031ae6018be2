//! Checks of a problem's parser.

use std::fs;
use std::io::{self, Read};

use gridcli::App;
use gridcli::commands::{CaseReader, Strictness};
use gridcli::suite::{AnyMap, Rng, Sizes};
use gridcli::view::Depth;
use gridio::{Error, Note, Place};
use itertools::Itertools;

use crate::forms::forms;
use crate::{fixtures, seeded};

/// Larger maps are only read, because a few bytes can describe a graveyard that takes seconds.
const SMALL_CELLS: usize = 10_000;

/// Hands out a few bytes at a time, so that reads end inside characters and line endings.
struct SmallReads<'a>(&'a [u8], usize);

impl Read for SmallReads<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

fn read(app: &App, reader: impl Read + Send) -> Result<Vec<AnyMap>, Error> {
    app.maps(&mut *(app.read)(Box::new(reader), Strictness::Lenient))
}

/// One input for each family, with several cases where the format allows.
fn inputs(app: &App, sizes: Sizes) -> impl Iterator<Item = Vec<AnyMap>> {
    let mut rng = Rng::new(7);
    app.problem().families.iter().map(move |family| {
        (0..app.problem().shape.cases_per_file.min(3))
            .map(|_| app.problem().sample(family, &mut rng, sizes).unwrap())
            .collect()
    })
}

/// Every form that people bring reads as the clean file does, and breaches the strict layout.
pub fn forms_read_alike(app: &App) {
    for maps in inputs(app, Sizes::UpTo(6)).chain(inputs(app, Sizes::Largest).take(2)) {
        let clean = app.problem().input_file(&maps);
        assert!(read(app, clean.as_bytes()).unwrap() == maps, "clean:\n{clean}");
        for (name, bytes) in
            forms(&clean).into_iter().filter(|(_, bytes)| bytes != clean.as_bytes())
        {
            for chunk in [1, 7, usize::MAX] {
                let found = read(app, SmallReads(&bytes, chunk))
                    .unwrap_or_else(|error| panic!("{name}: {error}"));
                assert!(found == maps, "{name} reads differently:\n{clean}");
            }
            let mut strict = (app.read)(Box::new(&bytes[..]), Strictness::Strict);
            assert_eq!(strict.by_ref().flatten().count(), maps.len(), "{name}");
            assert!(!strict.breaches().is_empty(), "{name} passes as strict");
        }
    }
}

/// No typo in the first line makes an input read as another, unless it leaves other numbers.
pub fn damaged_headers_are_refused(app: &App) {
    let typos = "l O I x # * / > - ~ ` ' < . ? 가나 abc ``` /* // Input:".split(' ');
    let mut rng = Rng::new(7);
    let sizes = [Sizes::UpTo(3), Sizes::UpTo(12)].into_iter().cycle().take(12);
    for (family, sizes) in app.problem().families.iter().cartesian_product(sizes) {
        let maps = [app.problem().sample(family, &mut rng, sizes).unwrap()];
        let clean = app.problem().input_file(&maps);
        for (at, typo) in (0..clean.find('\n').unwrap()).cartesian_product(typos.clone()) {
            let damaged = [&clean[..at], typo, &clean[at + 1..]].concat();
            // Before other numbers, these do open a fence or a comment.
            let is_other_input = at == 0 && ["```", "/*"].contains(&typo);
            let found = read(app, damaged.as_bytes());
            assert!(is_other_input || found.is_err(), "this is read:\n{damaged}");
        }
    }
}

/// One more line like the last, or a row of one of the `symbols`, is never dropped, whatever stands
/// around the data.
pub fn surplus_lines_are_refused(app: &App, symbols: &str) {
    for maps in inputs(app, Sizes::UpTo(6)) {
        let clean = app.problem().input_file(&maps);
        let last = clean.lines().last().unwrap();
        let walls = symbols.chars().map(|cell| cell.to_string().repeat(last.len()));
        for surplus in walls.chain([last.into(), format!("// no way out\n{last}")]) {
            let longer = format!("{clean}{surplus}\n");
            for (name, bytes) in forms(&longer) {
                assert!(read(app, &bytes[..]).is_err(), "{name}:\n{longer}");
            }
        }
    }
}

/// Whatever `bytes` are: reading them does not panic, and an error has a place and is safe to
/// print. The maps that they hold are returned, and read back as they display.
pub fn read_safely(app: &App, bytes: &[u8]) -> Vec<AnyMap> {
    let mut cases = (app.read)(Box::new(bytes), Strictness::Lenient);
    let (maps, errors): (Vec<_>, Vec<_>) =
        cases.by_ref().map_ok(app.problem().map_of).partition_result();
    let is_printable = |text: &str| !text.contains(char::is_control);
    assert!(cases.notes().iter().all(|note| is_printable(&note.to_string())));
    for error in errors {
        let place = error.place().unwrap_or_else(|| panic!("no place: {error}"));
        assert!(place.excerpt().get(place.span()).is_some(), "{error}");
        assert!(is_printable(place.excerpt()) && is_printable(&error.to_string()), "{error}");
    }
    for map in maps.iter().filter(|map| map.size().area() < SMALL_CELLS) {
        assert!(read(app, map.to_string().as_bytes()).unwrap() == [map.clone()]);
    }
    maps
}

/// The fast path through a line agrees with the careful one, which is all that a strict reader
/// takes, and so does reading a byte at a time. What a strict reader passes is in ASCII, and spelt
/// with the lines that a contest would write.
pub fn readers_agree(app: &App, bytes: &[u8]) {
    type Reading = (Vec<Result<AnyMap, (Option<Place>, String)>>, Vec<Note>);
    fn all(app: &App, cases: &mut dyn CaseReader) -> Reading {
        let told = |error: Error| (error.place().cloned(), error.message().to_owned());
        (
            (&mut *cases).map_ok(app.problem().map_of).map(|map| map.map_err(told)).collect(),
            cases.notes().to_vec(),
        )
    }
    let mut strict = (app.read)(Box::new(bytes), Strictness::Strict);
    let quick = all(app, &mut *(app.read)(Box::new(bytes), Strictness::Lenient));
    assert!(quick == all(app, &mut *strict), "the strict reader differs");

    // Which fault is seen first may depend on what has arrived.
    let maps = quick.0.into_iter().collect::<Result<Vec<_>, _>>().ok();
    assert!(maps == read(app, SmallReads(bytes, 1)).ok(), "reading slowly differs");

    if let Some(maps) = maps.filter(|_| strict.breaches().is_empty()) {
        // A graveyard's gravestones may be listed in any order.
        let (found, proper) = (str::from_utf8(bytes).unwrap(), app.problem().input_file(&maps));
        assert!(found.split('\n').sorted().eq(proper.split('\n').sorted()), "passes as strict");
    }
}

/// The readers agree on every fixture, among which are the fuzzer's findings.
pub fn readers_agree_on_fixtures(app: &App) {
    for path in fixtures::paths(app.name) {
        readers_agree(app, &fs::read(path).unwrap());
    }
}

/// A seeded sample of what the fuzzer tries: no damaged input panics the parser or the solver.
pub fn no_bytes_panic(app: &App) {
    let clean =
        inputs(app, Sizes::UpTo(9)).map(|maps| app.problem().input_file(&maps)).collect_vec();
    for mut rng in seeded(4000) {
        let bytes = match rng.within(0..9) {
            0 => [&b"\xff\xfe"[..], &noise(&mut rng, 40)].concat(),
            1 | 2 => noise(&mut rng, 200),
            _ => {
                let mut bytes = clean[rng.within(0..clean.len())].clone().into_bytes();
                for _ in 0..rng.within(1..4) {
                    let at = rng.within(0..bytes.len());
                    let end = bytes.len().min(at + rng.within(0..3_usize));
                    bytes.splice(at..end, noise(&mut rng, 3));
                }
                bytes
            }
        };
        readers_agree(app, &bytes);
        for map in read_safely(app, &bytes).iter().filter(|map| map.size().area() < SMALL_CELLS) {
            drop(gridcli::view::Explained::new(
                &**map,
                Depth::Answer,
                gridcli::translation::Lang::En,
            ));
        }
    }
}

/// Fewer than `limit` bytes, most of which mean something in an input.
fn noise(rng: &mut Rng, limit: usize) -> Vec<u8> {
    let len = rng.within(0..limit);
    let byte = |_| match rng.chance(0.8) {
        true => rng.pick(b"0123456789 \n\r-,.#*$SEH`/\\>\x1a"),
        false => rng.within(0..=255),
    };
    (0..len).map(byte).collect()
}
