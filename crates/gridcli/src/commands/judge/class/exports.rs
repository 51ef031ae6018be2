//! How course systems name the files of an export, and whether a folder is such an export.

use itertools::Itertools;
use regex_lite::Captures;

use super::contents::is_work;
use super::tree::Node;
use crate::shorthand::regex;

/// One system's file names. The regular expression `pattern` may have these named groups:
///
/// | Group | Is |
/// |---|---|
/// | `name`, `id` | Together, whose file it is |
/// | `file` | What they called it |
/// | `word` | A word of the system's own, which is the same in every name |
/// | `late` | Present for late work |
/// | `year` to `half` | When it was handed in |
struct NameFormat {
    system: &'static str,
    pattern: &'static str,
    /// Whether the names contain a fixed word or a timestamp, which no teacher would ask for.
    is_unmistakable: bool,
}

const FORMATS: [NameFormat; 6] = [
    NameFormat {
        system: "Moodle",
        pattern: r"(?<name>.+?)(?<id>_\d+)_assignsubmission_[a-z]+_?(?<file>.*)",
        is_unmistakable: true,
    },
    NameFormat {
        system: "Blackboard",
        pattern: r"(?<name>.+?)_(?<word>[^_]+)_(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)-(?<hour>\d\d)-(?<minute>\d\d)-(?<second>\d\d)_?(?<file>.*)",
        is_unmistakable: true,
    },
    NameFormat {
        system: "D2L",
        pattern: r"(?<name>\d+-\d+ - .+?) - (?<month>[A-Z][a-z]+) (?<day>\d+), (?<year>\d{4}) (?<hour>\d\d?)[:_]?(?<minute>\d\d)(?: (?<half>[AP]M))?(?: - (?<file>.*))?",
        is_unmistakable: true,
    },
    NameFormat {
        system: "D2L",
        pattern: r"(?<name>\d+-\d+ - .+?) - (?<day>\d+) (?<month>[A-Z][a-z]+),? (?<year>\d{4}) (?<hour>\d\d?)[:_]?(?<minute>\d\d)(?: (?<half>[AP]M))?(?: - (?<file>.*))?",
        is_unmistakable: true,
    },
    NameFormat {
        system: "Canvas",
        pattern: r"(?<late>LATE_)?(?<name>anon_[A-Za-z0-9]{5})_(?:\d+_|(?:text|link)\.html$)(?<file>.*)",
        is_unmistakable: false,
    },
    NameFormat {
        system: "Canvas",
        pattern: r"(?<name>.+?)(?<late>_LATE|_late)?(?<id>_\d+)_(?:\d+_|(?:text|link)\.html$)(?<file>.*)",
        is_unmistakable: false,
    },
];
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// The parts of one file name in an export.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Upload {
    pub student: String,
    /// From the year to the second, or all 0 if the name does not say.
    pub time: [u32; 6],
    pub file: String,
    pub is_late: bool,
}

pub(super) struct Export {
    pub system: &'static str,
    /// One item for each entry of the folder. It is `None` if the name does not fit the system.
    pub uploads: Vec<Option<Upload>>,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Evidence {
    /// The names contain the system's own fixed word or timestamp.
    Certain,
    /// A teacher could have asked for such names, but they are consistent with an export.
    Likely,
    TooWeak,
}

/// Finds the first system whose pattern matches at least one of a folder's `entries`.
pub(super) fn recognise(entries: &[Node]) -> Option<Export> {
    FORMATS.iter().find_map(|&NameFormat { system, pattern, is_unmistakable }| {
        let pattern = regex(&format!("^{pattern}$"));
        // Canvas exports only files, so a folder with such a name is just a student's folder.
        let may_fit =
            |node: &Node| is_unmistakable || !node.is_folder() || node.name.ends_with(".zip");
        let all = entries.iter().map(|it| pattern.captures(&it.name).filter(|_| may_fit(it)));
        let all = all.collect_vec();
        all.iter().flatten().next()?;
        // How many different values these groups take together.
        let kinds_of = |names: &[&str]| {
            let values = |parts| names.iter().map(|name| part(parts, name)).collect_vec();
            all.iter().flatten().map(values).unique().count()
        };
        let pairs = || entries.iter().zip(&all);
        let all_work_fits = pairs().all(|(node, parts)| parts.is_some() || !is_work(node));
        let each_id_has_one_name =
            kinds_of(&["id"]) == kinds_of(&["id", "name"]) || !pattern.as_str().contains("<id>");
        let files = pairs().filter(|(node, _)| !node.is_folder()).flat_map(|(_, parts)| parts);
        let no_file_is_twice =
            files.map(|parts| ["name", "id", "file"].map(|name| part(parts, name))).all_unique();
        let is_consistent = all_work_fits && each_id_has_one_name && no_file_is_twice;
        let evidence = match is_unmistakable {
            true if kinds_of(&["word"]) == 1 => Evidence::Certain,
            false if is_consistent && kinds_of(&["name"]) > 1 => Evidence::Likely,
            _ => Evidence::TooWeak,
        };
        let uploads = all.iter().map(|parts| parts.as_ref().map(upload)).collect();
        Some(Export { system, uploads, evidence })
    })
}

fn part<'a>(parts: &Captures<'a>, name: &str) -> &'a str {
    parts.name(name).map_or("", |found| found.as_str())
}

fn upload(parts: &Captures<'_>) -> Upload {
    let number = |name| {
        let month = (1..).zip(MONTHS).find(|(_, month)| part(parts, name).starts_with(month));
        month.map_or(part(parts, name).parse().unwrap_or(0), |(number, _)| number)
    };
    let mut time = ["year", "month", "day", "hour", "minute", "second"].map(number);
    if let half @ ("AM" | "PM") = part(parts, "half") {
        time[3] = time[3] % 12 + if half == "PM" { 12 } else { 0 };
    }
    let student = [part(parts, "name"), part(parts, "id")].concat();
    let (file, is_late) = (part(parts, "file").into(), parts.name("late").is_some());
    Upload { student, time, file, is_late }
}
