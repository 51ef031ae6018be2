//! The HTML page in a real browser.

use std::fs;
use std::process::Command;

use gridcli::App;
use gridio::Cell;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{in_english, run};

const HOSTILE_TITLE: &str = "</title></script><b>{bare} & \"탈옥\"";

/// One step along a route, as a page must show it.
#[derive(Debug)]
pub struct Moment {
    /// Where it is.
    pub cell: Cell,
    /// The number on that cell.
    pub value: i64,
    /// What the English caption must hold, beside the cell.
    pub words: String,
}

/// What one problem's pages must show.
#[derive(Debug)]
pub struct Pages<'a> {
    /// The families that are tried at the contest's largest size too.
    pub large_families: [&'a str; 2],
    /// The page's names for the tables of distances.
    pub tables: &'a [&'a str],
    /// Worked out from an input, and from what `explain` says of it in JSON.
    pub timeline: fn(&str, &Value) -> Vec<Moment>,
}

/// The cells of a JSON list.
pub fn cells(list: &Value) -> Vec<Cell> {
    let pairs: Vec<(u32, u32)> = serde_json::from_value(list.clone()).unwrap();
    pairs.into_iter().map_into().collect()
}

impl Pages<'_> {
    /// On a map of every family, the keys work, each step of the route is true, and the page ends on
    /// the answer and the solver's distances.
    pub fn check(&self, app: &App, binary: &str) {
        let largest = format!("{0}x{0}", app.problem().shape.sides[1]);
        let small = app.problem().families.iter().map(|family| (family.name, "7x5"));
        let mut answers = Vec::new();
        for (family, size) in small.chain(self.large_families.map(|family| (family, &*largest))) {
            let input =
                run(Command::new(binary).args(["gen", "--family", family, "--size", size]), "")
                    .stdout;
            let explain = |format| {
                let arguments =
                    ["explain", "--distances", "--title", HOSTILE_TITLE, "--lang", "en"];
                run(Command::new(binary).args(arguments).args(["--format", format]), &input).stdout
            };
            println!("{family} at {size}");
            let (page, report) = (explain("html"), explain("json").parse::<Value>().unwrap());
            assert!(page.len() < 5_000_000, "{}", page.len());
            let seen = visit(&page);
            check_controls(&seen);
            check_moments(&seen, &(self.timeline)(&input, &report));
            self.check_end(&seen, &report);
            answers.push(report["answer"].clone());
        }
        let words = app.materials.as_ref().unwrap().text_answers;
        assert!(words.iter().all(|&word| answers.contains(&word.into())));
    }

    /// Without `--distances`, the page of `input` ends with each of these in what it says of some cell.
    pub fn ends_with(binary: &str, input: &str, parts: &[&str]) {
        let page = run(&mut in_english(binary, &["explain", "--format", "html"]), input).stdout;
        let cells = visit(&page)["cells"].to_string();
        parts.iter().for_each(|part| assert!(cells.contains(part), "no {part} in {cells}"));
    }

    /// The page of `input` has labels, and no number, hole or other label lies on one.
    pub fn has_clear_labels(binary: &str, input: &str) {
        let seen =
            visit(&run(&mut in_english(binary, &["explain", "--format", "html"]), input).stdout);
        assert!(
            seen["labels"].as_u64() > Some(0) && seen["covered"] == json!([]),
            "{}",
            seen["covered"]
        );
    }

    fn check_end(&self, seen: &Value, report: &Value) {
        let answer = text(&report["answer"]);
        assert!(text(&seen["conclusion"]).starts_with(&format!("The answer is {answer}.")));
        let distances = &report["distances"];
        let tables = if self.tables.len() == 1 { &json!([distances]) } else { distances };
        for probe in seen["cells"].as_array().unwrap() {
            let [x, y] = [0, 1].map(|axis| probe[axis].as_u64().unwrap() as usize);
            let shown = text(&probe[2]);
            assert!(shown.starts_with(&format!("({x},{y})")), "{shown}");
            let is_opened =
                report["doors"].as_array().is_some_and(|it| it.contains(&json!([x, y])));
            assert_eq!(shown.contains("opened"), is_opened, "{shown}");
            let is_solid = ["wall", "gravestone"].iter().any(|ground| shown.contains(ground));
            for (index, name) in self.tables.iter().enumerate() {
                let value =
                    format!("{name}: {}.", tables[index][y][x]).replace("null", "not reached");
                match is_solid || answer == "Never" {
                    true => assert!(!shown.contains(&format!("{name}: ")), "{shown}"),
                    false => assert!(shown.contains(&value), "{value} {shown}"),
                }
            }
        }
        if let Ok(meeting) =
            serde_json::from_value::<(u32, u32)>(report["meeting"].clone()).map(Cell::from)
            && seen["isWholeWalk"] == true
        {
            let caption = text(&seen["beforeWalk"]);
            assert!(
                caption.contains(&meeting.to_string()) && caption.contains(answer),
                "{caption}"
            );
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn check_controls(seen: &Value) {
    assert_eq!([&seen["heading"], &seen["fits"]], [&json!(HOSTILE_TITLE), &json!(true)]);
    let steps: Vec<[usize; 2]> = serde_json::from_value(seen["counts"].clone()).unwrap();
    let last = steps[0][1];
    assert_eq!(steps[..6], [1, 2, 1, 2, 1, last].map(|step| [step, last]));
    assert!(last < 50_000, "{steps:?}");
    // Space has played one step.
    assert!(
        steps[6][0] > 1 && steps[6][0] < last && seen["spacePressesButton"] == false,
        "{steps:?}"
    );
    assert!(text(&seen["selected"]).starts_with("(1,1) "), "{}", seen["selected"]);
    assert_eq!(seen["covered"], json!([]));
    assert!(seen["leastButton"].as_u64() >= Some(44));
}

fn check_moments(seen: &Value, timeline: &[Moment]) {
    let moments = seen["moments"].as_array().unwrap();
    assert_eq!(moments.len() == timeline.len(), seen["isWholeWalk"] == true, "{moments:?}");
    for (shown, Moment { cell, value, words }) in moments.iter().rev().zip(timeline.iter().rev()) {
        let [caption, probe, table] = ["caption", "probe", "table"].map(|part| text(&shown[part]));
        assert!(
            caption.contains(&cell.to_string()) && caption.contains(words),
            "{words}: {caption}"
        );
        assert!(probe.starts_with(&cell.to_string()), "{cell}: {probe}");
        assert!(probe.contains(&format!("{table}: {value}.")), "{value}: {probe}");
    }
}

fn visit(page: &str) -> Value {
    // The headless shell is Chromium without its user interface, and starts over twice as fast.
    let browser = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
        .iter()
        .find_map(|name| which::which(name).ok())
        .expect("Chromium is installed");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, format!("{page}<script>{}</script>", include_str!("visitor.js"))).unwrap();
    let mut command = Command::new(browser);
    command.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    command.args(["--disable-component-update", "--disable-sync", "--disable-quic"]);
    // As root, it will not start otherwise.
    command.args(
        (Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n"))
            .then_some("--no-sandbox"),
    );
    command.args(["--window-size=500,900", "--virtual-time-budget=60000", "--dump-dom"]);
    command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    let shown = run(command.arg(path), "").stdout;
    let (_, body) =
        shown.split_once("<body").and_then(|(_, rest)| rest.split_once('>')).expect(&shown);
    let (seen, _) = body.split_once("</body>").expect(&shown);
    seen.trim().parse().expect("the page's script ran to its end")
}
