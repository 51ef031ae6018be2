//! How course systems name the files of an export, and whether a folder is such an export.

use std::collections::HashMap;

use itertools::Itertools;
use regex_lite::Captures;

use super::contents::{self, is_work};
use super::tree::Node;
use crate::commands::report;
use crate::shorthand::regex;
use crate::translation::{catalogue, localized_error};

/// One system's file names. The regular expression `pattern` may have these named groups:
///
/// | Group | Is |
/// |---|---|
/// | `name`, `id` | Together, whose file it is |
/// | `file` | What they called it |
/// | `word` | A word of the system's own, which is the same in every name |
/// | `late` | Present for late work |
/// | `year` to `half` | When it was handed in. `us_day` is a day that follows its month. |
pub(super) struct NameFormat {
    system: &'static str,
    pattern: &'static str,
    /// Whether the names contain a fixed word or a timestamp, which no teacher would ask for.
    is_unmistakable: bool,
}

static FORMATS: [NameFormat; 5] = [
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
        pattern: r"(?<name>\d+-\d+ - .+?) - (?:(?<day>\d+) )?(?<month>[A-Z][a-z]+)(?: (?<us_day>\d+))?,? (?<year>\d{4}) (?<hour>\d\d?)[:_]?(?<minute>\d\d)(?: (?<half>[AP]M))?(?: - (?<file>.*))?",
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

impl NameFormat {
    /// The parts of each entry's name, if that name fits.
    fn parse<'a>(&self, entries: &'a [Node]) -> Vec<Option<Captures<'a>>> {
        let pattern = regex(&format!("^{}$", self.pattern));
        // Canvas exports only files, so a folder with such a name is just a student's folder.
        let may_fit =
            |it: &Node| self.is_unmistakable || !it.is_folder() || it.name.ends_with(".zip");
        entries.iter().map(|node| pattern.captures(&node.name).filter(|_| may_fit(node))).collect()
    }

    /// Whether the parsed names, `all`, are as a real export would have them.
    fn is_consistent(&self, entries: &[Node], all: &[Option<Captures<'_>>]) -> bool {
        // How many different values these groups take together.
        let kinds_of = |names: &[&str]| {
            let values = |parts| names.iter().map(|name| part(parts, name)).collect_vec();
            all.iter().flatten().map(values).unique().count()
        };
        if self.is_unmistakable {
            return kinds_of(&["word"]) == 1;
        }
        let pairs = || entries.iter().zip(all);
        let all_work_fits = pairs().all(|(node, parts)| parts.is_some() || !is_work(node));
        let each_id_has_one_name =
            kinds_of(&["id"]) == kinds_of(&["id", "name"]) || !self.pattern.contains("<id>");
        let files = pairs().filter(|(node, _)| !node.is_folder()).flat_map(|(_, parts)| parts);
        let no_file_is_twice =
            files.map(|parts| ["name", "id", "file"].map(|name| part(parts, name))).all_unique();
        all_work_fits && each_id_has_one_name && no_file_is_twice && kinds_of(&["name"]) > 1
    }
}

/// The first format that fits the name of at least one of `entries`.
pub(super) fn recognise(entries: &[Node]) -> Option<&'static NameFormat> {
    FORMATS.iter().find(|format| format.parse(entries).iter().any(Option::is_some))
}

/// Parses the name of each of a folder's `entries`, unless it is doubtful whose file that is. It tells
/// the user which export it has recognised.
pub(super) fn uploads(entries: &[Node]) -> Vec<Option<Upload>> {
    let Some(format) = recognise(entries) else { return vec![None; entries.len()] };
    let (all, system) = (format.parse(entries), format.system);
    let is_consistent = format.is_consistent(entries, &all);
    let uploads = all.iter().map(|parts| parts.as_ref().map(upload)).collect_vec();
    let files = uploads.iter().zip(entries).filter_map(|(it, node)| Some((it.as_ref()?, node)));
    let students = files.into_group_map_by(|(upload, _)| upload.student.clone()).into_iter();
    let (sure, doubtful): (HashMap<_, _>, _) = students.partition(|(_, files)| {
        is_consistent && (format.is_unmistakable || are_one_program(files))
    });
    if !sure.is_empty() {
        report::note(localized_error!(EXPORT, system, count = sure.len()));
    }
    if doubtful.values().any(|files| files.len() > 1 || format.is_unmistakable) {
        report::note(localized_error!(AMBIGUOUS_NAMES, system));
    }
    uploads.iter().map(|it| it.clone().filter(|it| sure.contains_key(&it.student))).collect()
}

/// Whether `files` surely belong to one student. They do if all sources but one are imported by
/// another, or if exactly one is called `main` or `solution`.
fn are_one_program(files: &[(&Upload, &Node)]) -> bool {
    let text = |node: &Node| contents::read(node).unwrap_or_default().to_lowercase();
    let readable = files.iter().map(|(_, node)| node).filter(|it| files.len() > 1 && !it.is_zip());
    let texts = readable.map(|node| (&node.path, text(node))).collect_vec();
    let program_name = |(upload, node): &(&Upload, &Node)| {
        let stem = first_name(&upload.file).split('.').next()?.to_lowercase();
        let pattern = r"(?:include|import|require|from|mod|new)\b.*\bSTEM\b|\bSTEM\.\w";
        let mention = regex(&pattern.replace("STEM", &regex_lite::escape(&stem)));
        let is_imported =
            texts.iter().any(|(path, text)| **path != node.path && mention.is_match(text));
        (is_work(node) && !node.is_folder() && !is_imported).then_some(stem)
    };
    let programs = files.iter().filter_map(program_name).collect_vec();
    programs.len() <= 1
        || programs.iter().filter(|stem| matches!(&stem[..], "main" | "solution")).count() == 1
}

/// The original name of a resubmitted file. Canvas renames `solver.h` to `solver-1.h`.
pub(super) fn first_name(file: &str) -> String {
    regex(r"-\d+(\.\w+)$").replace(file, "$1").into_owned()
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
    time[2] += number("us_day");
    if let half @ ("AM" | "PM") = part(parts, "half") {
        time[3] = time[3] % 12 + if half == "PM" { 12 } else { 0 };
    }
    let student = [part(parts, "name"), part(parts, "id")].concat();
    let (file, is_late) = (part(parts, "file").into(), parts.name("late").is_some());
    Upload { student, time, file, is_late }
}
