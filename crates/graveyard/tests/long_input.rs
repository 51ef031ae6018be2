//! A long input is solved in batches, on several threads. The user must see no difference.

use std::process::Command;

use gridcli::testkit::run;

const GRAVEYARD: &str = env!("CARGO_BIN_EXE_graveyard");

/// Holds the binary against the library, which reads case after case.
fn check(input: &str) {
    let (mut cases, mut answers, mut fault) =
        (graveyard::read(input.as_bytes()), String::new(), None);
    for map in cases.by_ref() {
        match map {
            Ok(map) => answers += &format!("{}\n", graveyard::solve(&map).unwrap()),
            Err(error) => fault = Some(error),
        }
    }
    let outcome = run(&mut Command::new(GRAVEYARD), input);
    assert!(outcome.stdout == answers, "{}", outcome.stderr);
    assert_eq!(outcome.code, Some(if fault.is_some() { 2 } else { 0 }));
    if let Some((error, place)) = fault.as_ref().map(|error| (error, error.place().unwrap())) {
        let expected =
            format!("<stdin>:{}:{}: {}\n", place.line(), place.column(), error.message());
        assert!(
            outcome.stderr.contains(&expected) && outcome.stderr.contains(place.excerpt()),
            "{}",
            outcome.stderr
        );
    } else {
        assert_eq!(outcome.stderr.lines().count(), cases.notes().len());
    }
}

#[test]
fn batches_agree_with_reading_in_order() {
    let clean =
        run(Command::new(GRAVEYARD).args(["gen", "--cases", "900", "--size", "20x20"]), "").stdout;
    check(&clean);
    check(&clean.replace('\n', "\r\n"));
    check(clean.strip_suffix("0 0\n").unwrap());
    let oddities =
        ["\n", " \n", "\r", "7\n", "0 0\n", "1 1 1 1 1\n", "\x1a\n", "```\n", "1,1\n", " "];
    for (index, oddity) in oddities.into_iter().cycle().take(30).enumerate() {
        let near = clean.len() * (index + 20) / 51;
        let (before, after) = clean.split_at(near + clean[near..].find('\n').unwrap() + 1);
        check(&[before, oddity, after].concat());
        check(before);
    }
}
