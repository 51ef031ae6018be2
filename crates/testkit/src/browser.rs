//! The HTML page in a real browser.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::run;
use gridcli::App;

/// Uses the page as a person would, and leaves what it saw as the body.
const VISITOR: &str = r#"<script>
const press = key => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const text = id => document.getElementById(id).textContent;
const seen = { heading: document.querySelector("h1").textContent, counts: [], cells: [] };
for (const key of ["ArrowLeft", "ArrowRight", "Home", "End"]) {
  press(key);
  seen.counts.push(text("count"));
}
const box = document.getElementById("over").getBoundingClientRect();
for (let cell = 0; cell < cellCount; cell += Math.ceil(cellCount / 40)) {
  const [x, y] = corner(cell).map(side => ((side + data.cell / 2) * box.width) / data.extent[0]);
  document.getElementById("over").dispatchEvent(new PointerEvent("pointerdown", { clientX: box.left + x, clientY: box.top + y }));
  seen.cells.push([cell % data.columns, Math.floor(cell / data.columns), text("probe")]);
}
seen.fits = document.documentElement.scrollWidth <= innerWidth;
press(" ");
setTimeout(() => {
  seen.counts.push(text("count"));
  press(" ");
  document.body.replaceChildren(JSON.stringify(seen).replace(/[<>&]/g, sign => `\\u00${sign.charCodeAt().toString(16)}`));
}, 900);
</script>"#;
const HOSTILE_TITLE: &str = "</title></script><b>{bare} & \"탈옥\"";

/// For each of these families, a page of the contest's largest size and a small one end on the
/// solver's distances. `tables` are the page's names for those.
pub fn pages_step_to_the_distances(app: &App, binary: &str, families: &[&str], tables: &[&str]) {
    let largest = format!("{0}x{0}", app.problem.contest.sides[1]);
    for (family, size) in families.iter().flat_map(|family| [(family, "7x5"), (family, &largest)]) {
        let input =
            run(Command::new(binary).args(["gen", "--family", family, "--size", size]), "").stdout;
        let explain = |format| {
            let arguments =
                ["explain", "--distances", "--title", HOSTILE_TITLE, "--format", format];
            run(Command::new(binary).args(arguments), &input).stdout
        };
        let page = explain("html");
        assert!(page.len() < 5_000_000, "{family}: {}", page.len());
        let seen = visit(&page);
        assert_eq!((&seen["heading"], &seen["fits"]), (&HOSTILE_TITLE.into(), &true.into()));

        let counts = seen["counts"].as_array().unwrap().iter().flat_map(Value::as_str);
        let steps: Vec<Vec<usize>> =
            counts.map(|count| count.split(" of ").flat_map(str::parse).collect()).collect();
        let last = steps[0][1];
        assert_eq!(steps[..4], [1, 2, 1, last].map(|step| [step, last]), "{family}");
        assert!(steps[4][0] > 1 && steps[4][0] < last && last < 50_000, "{family}: {steps:?}");

        let report: Value = explain("json").parse().unwrap();
        let expected = if tables.len() == 1 {
            &vec![report["distances"].clone()]
        } else {
            report["distances"].as_array().unwrap()
        };
        for probe in
            seen["cells"].as_array().unwrap().iter().filter(|_| report["answer"] != "Never")
        {
            let [x, y] = [0, 1].map(|axis| probe[axis].as_u64().unwrap() as usize);
            for (name, table) in tables.iter().zip(expected) {
                let value = format!("{name}: {}.", table[y][x]).replace("null", "none");
                let shown = probe[2].as_str().unwrap();
                assert!(
                    shown.starts_with(&format!("({x},{y})")) && shown.contains(&value),
                    "{family}: {value} {shown}"
                );
            }
        }
    }
}

fn visit(page: &str) -> Value {
    let browser = ["chromium", "chromium-browser", "google-chrome"]
        .iter()
        .find_map(|name| which::which(name).ok())
        .expect("Chromium is installed");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, page.to_owned() + VISITOR).unwrap();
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
    command.args(["--window-size=500,900", "--virtual-time-budget=1000", "--dump-dom"]);
    command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    let shown = run(command.arg(path), "").stdout;
    let (_, body) =
        shown.split_once("<body").and_then(|(_, rest)| rest.split_once('>')).expect(&shown);
    let (seen, _) = body.split_once("</body>").expect(&shown);
    seen.trim().parse().expect("the page's script ran to its end")
}
