//! Reading where a program went wrong, from a stack trace or a sanitizer's report.

use itertools::Itertools;

use super::process::STDERR_KEPT;
use super::source::Source;
use crate::shorthand::regex;

/// Matches the first line of a crash report, and captures its description if it has one.
const OPENING: &str = concat!(
    r"(?m)^.*: runtime error: (.*)|^.*ERROR: AddressSanitizer: (\S+)",
    r"|^thread .* panicked at .*\n(.*)",
    r"|^Traceback \(most recent call last\).*\n(?: .*\n)*(.*)",
    r#"|^(?:Exception in thread ".*?" )?([\w.$]*(?:Error|Exception)\b.*)\n\s+at "#,
);

/// A place in the source at which a run crashed or overflowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The source's name, unless it is the program's main one.
    pub file: Option<String>,
    /// The line number, counted from 1.
    pub line: usize,
    /// The text of that line.
    pub code: String,
    /// What a checked build or an exception says happened.
    pub what: Option<String>,
}

/// The faults that `stderr` reports in `sources`, of which the first is the main source.
pub(super) fn faults(stderr: &[u8], sources: &[(String, Source)]) -> Vec<Fault> {
    let stderr = &String::from_utf8_lossy(stderr)[..];
    let names = || sources.iter().flat_map(|(file, _)| file.rsplit('/').next());
    let files = names().map(regex_lite::escape).join("|");
    let place = regex(&format!(r#"(?m)(?:^|[\s(/\\"])({files})(?::|", line )(\d+)"#));

    let read = |report: &str, what: Option<&str>| {
        let mut frames = place.captures_iter(report).filter_map(|frame| {
            let index = names().position(|name| name == &frame[1])?;
            let file = &sources[index].1;
            let line: usize = frame[2].parse().ok()?;
            // Kotlin numbers the lines of inlined functions past the end of the file.
            let code = file.text.lines().nth(line.checked_sub(1)?)?.trim().to_owned();
            let file = (index > 0).then(|| file.name().into());
            Some(Fault { file, line, code, what: what.map(|what| what.trim().to_owned()) })
        });
        match report.starts_with("Traceback") {
            // Python lists the innermost call last, so a trace that was cut short has lost it.
            true => frames.last().filter(|_| stderr.len() < STDERR_KEPT),
            false => frames.next(),
        }
    };
    let opening = regex(OPENING);
    // A report lasts until the next one opens.
    let reports = opening.captures_iter(stderr).zip(opening.split(stderr).skip(1));
    let faults = reports.filter_map(|(opening, rest)| {
        let what = opening.iter().skip(1).flatten().next();
        read(&[&opening[0], rest].concat(), what.map(|what| what.as_str()))
    });
    faults.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(file: &str, stderr: &str) -> Vec<(usize, Option<String>)> {
        let source = Source { place: file.into(), text: "code\n".repeat(9), ..Source::default() };
        let found = faults(stderr.as_bytes(), &[(file.into(), source)]);
        found.into_iter().map(|fault| (fault.line, fault.what)).collect()
    }

    #[test]
    fn the_innermost_line_of_the_source_is_found() {
        let python = "Traceback (most recent call last):\n  File \"/t/main.py\", line 9, in <module>\n  \
            File \"/t/main.py\", line 4, in f\n  File \"/lib/domain.py\", line 2, in g\nIndexError: x";
        assert_eq!(found("main.py", python), [(4, Some("IndexError: x".into()))]);
        let kotlin = "Exception in thread \"main\" java.lang.NumberFormatException: x\r\n\
            \tat java.lang.Integer.parseInt(Integer.java:6)\n\tat MainKt.f(main.kt:77)\n\tat MainKt.main(main.kt:3)";
        let expected = [(3, Some("java.lang.NumberFormatException: x".into()))];
        assert_eq!(found("main.kt", kotlin), expected);
        let node = "/t/main.js:5\n\nTypeError: x\n    at f (/t/main.js:5:9)\n    at /t/main.js:8:1";
        assert_eq!(found("main.js", node), [(5, Some("TypeError: x".into()))]);
        let rust = "thread 'main' (7) panicked at main.rs:2:5:\nattempt to add with overflow\n";
        assert_eq!(found("main.rs", rust), [(2, Some("attempt to add with overflow".into()))]);
    }

    #[test]
    fn each_report_of_a_sanitizer_counts_and_nothing_else() {
        let reports = "main.cpp:1: debugging\nmain.cpp:7:3: runtime error: signed integer overflow\n\
            ==1==ERROR: AddressSanitizer: SEGV on x\n #0 /usr/vector.h:3\n #1 in f /t/main.cpp:2\n";
        let expected = [(7, Some("signed integer overflow".into())), (2, Some("SEGV".into()))];
        assert_eq!(found("main.cpp", reports), expected);
    }
}
