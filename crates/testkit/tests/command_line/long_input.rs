//! A long input is solved in batches, on several threads. The user must see no difference.

use testkit::Outcome;

use super::{TRAPPED, assert_trouble, prison};

#[test]
fn a_long_input_keeps_its_order_and_its_answers_before_a_fault() {
    let generated = prison("gen --cases 3000 --size 30x20 --seed 5", "").stdout;
    let expected: String = prison::parse(&generated)
        .unwrap()
        .iter()
        .map(|map| format!("{}\n", prison::solve(map).unwrap()))
        .collect();
    assert_eq!(
        prison("", &generated),
        Outcome { code: Some(0), stdout: expected.clone(), stderr: String::new() }
    );
    let cases = generated.split_once('\n').unwrap().1;
    for (bad, cause) in [
        (TRAPPED, "<stdin>:63004:2: the prisoner at (1,1) has no way out"),
        ("2 2\n$?\n", "<stdin>:63003:2: expected a cell"),
    ] {
        let outcome = prison("", &format!("6001\n{cases}{bad}{cases}"));
        assert!(outcome.stdout == expected);
        assert_trouble(outcome, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: it tries hundreds of limits"]
fn a_refused_thread_is_no_crash() {
    let input = format!("1100\n{}", "2 2\n$$\n..\n".repeat(1100));
    testkit::a_refused_thread_is_no_crash(super::PRISON, &input);
}

/// Compares the binary with the library, which reads case after case.
fn check(input: &str) {
    let (mut cases, mut answers, mut fault) = (prison::read(input.as_bytes()), String::new(), None);
    for map in cases.by_ref() {
        match map {
            Ok(map) => answers += &format!("{}\n", prison::solve(&map).unwrap()),
            Err(error) => fault = Some(error),
        }
    }
    let outcome = prison("", input);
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
    let clean = prison("gen --cases 900 --size 20x20", "").stdout;
    check(&clean);
    check(&clean.replace('\n', "\r\n"));
    check(clean.trim_end());
    let oddities =
        ["\n", " \n", "\r", "7\n", "0 0\n", "1 1 1 1 1\n", "\x1a\n", "```\n", "1,1\n", " "];
    for (index, oddity) in oddities.into_iter().cycle().take(30).enumerate() {
        let near = clean.len() * (index + 20) / 51;
        let (before, after) = clean.split_at(near + clean[near..].find('\n').unwrap() + 1);
        check(&[before, oddity, after].concat());
        check(before);
    }
}
