//! Classes as course systems export them, in folders and in ZIP files.

use std::fs;
use std::io::Write;

use itertools::Itertools;
use rawzip::{DataDescriptorOutput, ZipArchiveWriter};
use serde_json::{Value, json};
use testkit::run;

use crate::TWO_DOORS;
use crate::sources::SourceFolder;

const MAIN: &str =
    "#include <stdio.h>\n#include \"grid.h\"\nint main() { getchar(); puts(ANSWER); }";
const RIGHT: &str = "#define ANSWER \"2\"";
const WRONG: &str = "#define ANSWER \"7\"";
const ALONE: &str = "#include <stdio.h>\nint main() { getchar(); puts(\"2\"); }";

fn zip_with_mode<N: AsRef<[u8]>, T: AsRef<[u8]>>(files: &[(N, T)], mode: u32) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files.iter().map(|(name, bytes)| (name.as_ref(), bytes.as_ref())) {
        let (mut entry, _) = zip
            .new_file(rawzip::path::EntryPath::verbatim(name))
            .unix_permissions(mode)
            .start()
            .unwrap();
        entry.write_all(bytes).unwrap();
        entry.finish(DataDescriptorOutput::new(rawzip::crc32(bytes), bytes.len() as u64)).unwrap();
    }
    zip.finish().unwrap()
}

fn zip<N: AsRef<[u8]>, T: AsRef<[u8]>>(files: &[(N, T)]) -> Vec<u8> {
    zip_with_mode(files, 0o644)
}

/// The rows of JSON, and standard error.
fn judge(sources: &SourceFolder, arguments: &[&str]) -> (Vec<Value>, String) {
    let outcome = run(sources.judge(arguments).args(["--score", "--format", "json"]), TWO_DOORS);
    (outcome.stdout.lines().map(|line| line.parse().unwrap()).collect(), outcome.stderr)
}

fn marks(rows: &[Value]) -> Value {
    rows.iter().map(|row| json!([row["hand_in"], row["score"]])).collect()
}

/// The class must get these marks as a ZIP, as a folder and as `class/*`. Returns the ZIP's rows.
fn assert_export(system: &str, files: &[(&str, Vec<u8>)], expected: Value) -> Vec<Value> {
    let in_folder = files.iter().map(|(name, bytes)| (format!("class/{name}"), bytes.clone()));
    let all = in_folder.chain([("class.zip".into(), zip(files))]).collect_vec();
    let sources =
        SourceFolder::with(&all.iter().map(|(name, bytes)| (&name[..], bytes)).collect_vec());
    let entries = files
        .iter()
        .map(|(name, _)| format!("class/{}", name.split('/').next().unwrap()))
        .sorted()
        .dedup()
        .collect_vec();
    let ways = [entries.iter().map(String::as_str).collect(), vec!["class"], vec!["class.zip"]];
    let [.., from_zip] = ways.map(|arguments| {
        let (rows, stderr) = judge(&sources, &arguments);
        assert_eq!(marks(&rows), expected, "{arguments:?}: {rows:?}");
        assert!(stderr.contains(system), "{stderr}");
        rows
    });
    from_zip
}

#[test]
#[ignore = "needs gcc"]
fn each_systems_export_has_one_true_row_for_each_student() {
    let project = || zip(&[("hw\\main.c", MAIN), ("hw\\grid.h", RIGHT)]);
    let moodle = [
        ("Kim Min_71_assignsubmission_file/hw.zip", project()),
        ("Kim Min_71_assignsubmission_onlinetext/onlinetext.html", Vec::new()),
        ("Kim Min_72_assignsubmission_file_main.c", MAIN.into()),
        ("Kim Min_72_assignsubmission_file_grid.h", WRONG.into()),
        ("loose.c", ALONE.into()),
    ];
    let rows = assert_export(
        "Moodle export of 2",
        &moodle,
        json!([["Kim Min_71", 100], ["Kim Min_72", 0], ["loose.c", 100]]),
    );
    assert_eq!(
        rows[0]["program"].as_str().unwrap().replace('\\', "/"),
        "class.zip/Kim Min_71_assignsubmission_file/hw.zip/hw/main.c"
    );

    let blackboard = [
        ("Opdracht_1_1234567_poging_2026-03-01-10-00-00.txt", Vec::new()),
        ("Opdracht_1_1234567_poging_2026-03-01-10-00-00_main.c", MAIN.into()),
        ("Opdracht_1_1234567_poging_2026-03-01-10-00-00_grid.h", WRONG.into()),
        ("Opdracht_1_1234567_poging_2026-03-02-09-00-00_main.c", MAIN.into()),
        ("Opdracht_1_1234567_poging_2026-03-02-09-00-00_grid.h", RIGHT.into()),
        ("Opdracht_1_7654321_poging_2026-03-01-10-00-00_hw.zip", project()),
    ];
    let rows = assert_export(
        "Blackboard export of 2",
        &blackboard,
        json!([["Opdracht_1_1234567", 100], ["Opdracht_1_7654321", 100]]),
    );
    assert_eq!([&rows[0]["note"], &rows[1]["note"]], ["Of 2 attempts, only the last counts.", ""]);

    for [first, last] in [
        ["Dec 7, 2026 1215 PM", "Dec 7, 2026 915 PM"],
        ["30 November, 2026 915 PM", "1 December, 2026 800 AM"],
    ] {
        let names = [
            format!("12-65 - Min Kim - {first} - hw.zip"),
            format!("12-65 - Min Kim - {last} - main.c"),
            format!("12-65 - Min Kim - {last} - grid.h"),
            format!("13-65 - Jo Lee - {first} - hw.zip"),
        ];
        let d2l =
            names.iter().map(String::as_str).zip([project(), MAIN.into(), WRONG.into(), project()]);
        assert_export(
            "D2L export of 2",
            &d2l.collect_vec(),
            json!([["12-65 - Min Kim", 0], ["13-65 - Jo Lee", 100]]),
        );
    }

    let canvas = [
        ("kimmin_LATE_101_5001_jail.c", MAIN.into()),
        ("kimmin_LATE_101_5002_grid-1.h", RIGHT.into()),
        ("leejo_102_5003_hw.zip", project()),
        ("parkho_103_text.html", Vec::new()),
    ];
    let rows = assert_export(
        "Canvas export of 3",
        &canvas,
        json!([["kimmin_101", 100], ["leejo_102", 100], ["parkho_103", null]]),
    );
    assert_eq!(rows[0]["note"], "Handed in late.");
    let anonymous = [
        ("anon_a1B2c_5001_main.c", MAIN.into()),
        ("anon_a1B2c_5002_grid.h", RIGHT.into()),
        ("anon_x9Y8z_5003_a.c", ALONE.into()),
    ];
    assert_export(
        "Canvas export of 2",
        &anonymous,
        json!([["anon_a1B2c", 100], ["anon_x9Y8z", 100]]),
    );

    let prescribed = [("hw_3_20231001_kim.c", ALONE.into()), ("hw_3_20231002_lee.c", MAIN.into())];
    assert_export(
        "A folder for each student settles it",
        &prescribed,
        json!([["hw_3_20231001_kim.c", 100], ["hw_3_20231002_lee.c", 0]]),
    );
}

/// With no compiler to be found, each row is made at once.
#[test]
#[ignore = "slow: it starts the judge 150 times"]
fn no_two_students_share_a_row_whatever_names_the_teacher_prescribes() {
    for rng in &mut testkit::seeded(150) {
        let mut fields = [0, 1, 2, 3, 4, 5].to_vec();
        rng.shuffle(&mut fields);
        fields.truncate(rng.within(2..=4));
        fields.insert(rng.within(0..=fields.len()), 6);
        let name_of = |student: u32| {
            let field = |&field: &u32| match field {
                0 => "hw".into(),
                1 => rng.pick(&["cs", "ee"]).into(),
                2 => "3".into(),
                3 => rng.within(101..=103).to_string(),
                4 => rng.pick(&["kim", "lee", "park"]).into(),
                5 => "main".into(),
                _ => (20_231_000 + student).to_string(),
            };
            format!("class/{}.c", fields.iter().map(field).join("_"))
        };
        let names = (0..6).map(name_of).sorted().collect_vec();
        let sources =
            SourceFolder::with(&names.iter().map(|name| (&name[..], ALONE)).collect_vec());
        let mut judge = sources.judge(&["class", "--score", "--format", "csv"]);
        let said = run(judge.env("CC", "no-such-cc"), TWO_DOORS).stdout.replace('\\', "/");
        let programs = said.lines().skip(1).map(|row| row.split(',').next().unwrap()).sorted();
        assert_eq!(programs.collect_vec(), names);
    }
}

#[test]
fn a_zip_that_cannot_be_read_is_only_its_students_row() {
    let source = [("main.c", ALONE)];
    let [mut encrypted, mut damaged] = [zip(&source), zip(&source)];
    let directory = encrypted.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    encrypted[directory + 8] |= 1;
    damaged[directory - 20] ^= 1;
    let files = [
        (&b"all/a.zip"[..], zip(&[("../main.c", ALONE)])),
        (b"all/b.zip", zip(&[("/tmp/main.c", ALONE)])),
        (b"all/c.zip", zip_with_mode(&source, 0o120_777)),
        (b"all/d.zip", encrypted),
        (b"all/e.zip", damaged),
        (b"all/f.zip", b"not a ZIP".into()),
        (b"all/g.zip", zip(&[("2.zip", zip(&[("3.zip", zip(&source))]))])),
        (b"all/h.zip", zip(&[("main.c", vec![b' '; 3 << 20])])),
        (b"all/\xb1\xe8/report.pdf", Vec::new()),
    ];
    let sources = SourceFolder::with(&[("class.zip", zip(&files))]);
    let (rows, _) = judge(&sources, &["class.zip"]);
    let reasons = [
        "leads out",
        "leads out",
        "is a link",
        "password",
        "damaged",
        "damaged",
        "within 3",
        "over 2 MB",
        "report.pdf",
    ];
    for (row, reason) in rows.iter().zip_eq(reasons) {
        assert!(
            row["score"].is_null() && row["message"].as_str().unwrap().contains(reason),
            "{row}"
        );
    }
    assert_eq!(rows[8]["hand_in"], "김");
    assert_eq!(fs::read_dir(&sources.0).unwrap().count(), 1);
}

#[test]
#[ignore = "needs gcc and Python"]
fn a_hand_in_has_its_headers_its_korean_names_and_its_mark() {
    let sources = SourceFolder::with(&[
        ("class/kim.zip", zip(&[("main.c", ALONE)])),
        ("class/kim/main.c", ALONE.into()),
        ("class/lee/main.py", "input()\nfrom 탈 import two\nprint(two)".into()),
        ("class/lee/\u{1110}\u{1161}\u{11af}.py", "two = 2".into()),
        ("class/park/Gen.kt", "fun main() {}".into()),
        ("class/park/main.c", ALONE.replace('2', "7").into()),
        ("project/grid.h", RIGHT.into()),
        ("project/main.c", MAIN.into()),
    ]);
    let mut command = sources.judge(&["class", "--score", "--format", "json"]);
    let said = run(command.env("KOTLINC", "no-such-kotlinc"), TWO_DOORS).stdout;
    let rows = said.lines().map(|line| line.parse().unwrap()).collect_vec();
    assert_eq!(marks(&rows), json!([["kim", 100], ["lee", 100], ["park", 0]]));
    assert!(rows[2]["note"].as_str().unwrap().contains("Gen.kt was not judged"), "{said}");
    for project in ["project", "project/main.c"] {
        assert_eq!(marks(&judge(&sources, &[project]).0), json!([["main.c", 100]]));
    }
}
