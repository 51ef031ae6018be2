//! Java.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use super::definition::{Allowance, COMPILED, Language, Pace};
use super::java_text::Unit;
use crate::Limits;
use crate::judge::run::build::{Build, Result, Start, args};
use crate::judge::run::tool::Tool;
use crate::judge::run::{BuildError, launch::Role};
use crate::translation::{catalogue, escape_control, localized_error, sentence};

/// The JVM ignores the process's stack limit, so it needs this option.
pub(in crate::judge::run) const STACK: &str = "-Xss512m";
/// With `-Xms`, the memory that is measured does not grow with the machine's.
const OPTIONS: &str = "-Dfile.encoding=UTF-8 -Xms32m -XX:+UseSerialGC -XX:-UsePerfData \
    -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1";
/// The heap may grow this far past the memory limit, so that the judge is what stops a hungry program.
const HEAP_MARGIN_MB: u32 = 1024;
/// These turn off the JVM's optimising compiler, which only slows down a short build.
const COMPILER_OPTIONS: &str = "-J-Dfile.encoding=UTF-8 -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 \
    -encoding UTF-8 -nowarn -proc:none -d . -cp . support/FindMain.java support/RunMany.java";
/// Each test in a batch loads the classes afresh, so the optimising compiler would double the work.
const BATCH_RUNNER: &str = "-XX:TieredStopAtLevel=1 gridcli_judge.RunMany";

pub(in crate::judge::run) static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    commands: &["java"],
    build,
    empty_program: "class Main {}",
    pace: Pace::JVM,
    time: Allowance { times: 2, plus: 1 },
    memory: Allowance { times: 2, plus: 16 },
    ..COMPILED
};

static JAVAC: Tool = Tool {
    variable: "JAVAC",
    names: &["javac"],
    probe: &["-J-XshowSettings:properties", "-J-version"],
    real_paths: |printed| in_home(printed, "javac"),
    how_to_install: sentence!(INSTALL_JDK),
};
pub(super) static JVM: Tool = Tool {
    variable: "JAVA",
    names: &["java"],
    probe: &["-XshowSettings:properties", "-version"],
    real_paths: |printed| in_home(printed, "java"),
    how_to_install: sentence!(INSTALL_JDK),
};

/// Finds `program` in the JDK. JDK 8 prints its `jre` subfolder as its home.
fn in_home(printed: &str, program: &str) -> Option<Vec<PathBuf>> {
    let home = printed.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let path = home.map(|home| Path::new(home.trim_end_matches("jre")).join("bin").join(program));
    Some(Vec::from_iter(path))
}

/// The command that starts a JVM as BOJ does. By default its heap would be a quarter of the machine's memory.
pub(super) fn as_on_boj(build: &Build<'_>, jvm: &[OsString]) -> Vec<OsString> {
    let limits =
        JAVA.allowance(Limits { time: Default::default(), memory_mb: build.setting.stack_mb });
    [jvm, &args(OPTIONS, [STACK, &format!("-Xmx{}m", limits.memory_mb + HEAP_MARGIN_MB)])].concat()
}

fn build(build: &mut Build<'_>) -> Result<Start> {
    let javac = build.tool(&JAVAC)?;
    // An older `java` elsewhere on the `PATH` could not run what this `javac` makes.
    let real = fs::canonicalize(&javac[0]).ok().filter(|_| env::var_os(JVM.variable).is_none());
    let jvm = match real.and_then(|real| which::which(real.with_file_name("java")).ok()) {
        // The sandbox can read it already, as part of the same JDK.
        Some(beside) => vec![beside.into()],
        None => build.tool(&JVM)?,
    };
    build.folder.write("support/FindMain.java", include_str!("support/FindMain.java"))?;
    build.folder.write("support/RunMany.java", include_str!("support/RunMany.java"))?;

    // Put each source in its own source root, at the path that its package and class name require.
    let (main, others) = (&build.main.clone(), &build.others.clone());
    let mut units = Unit::of_all([main].into_iter().chain(others));
    // If two files define a class, javac takes the first. So prefer the file that is named for it.
    units[1..].sort_by_key(|unit| (main.distance(unit.source), unit.stem != unit.source.stem()));
    let file = |index: usize| format!("src/{index}/{}", units[index].file());
    for (index, unit) in units.iter().enumerate() {
        build.place(unit.source, &file(index), &unit.text)?;
    }
    let roots = env::join_paths((0..units.len()).map(|index| format!("src/{index}")))?;
    // javac finds a class only by file name, so files with several classes may have to be listed.
    let hides_classes = |&index: &usize| {
        let unit = &units[index];
        unit.package == units[0].package
            && unit.classes.len() > 1
            && unit.classes.iter().all(|class| !units[0].classes.contains(class))
    };
    let arguments = args(COMPILER_OPTIONS, [file(0).into(), "-sourcepath".into(), roots]);
    let hiding = (1..units.len()).filter(hides_classes).map(file).collect();
    build.run_with_helpers(&[javac, arguments].concat(), hiding)?;

    let java = [as_on_boj(build, &jvm), args("-cp", [build.path("")])].concat();
    let own = units[0].own_classes();
    let found = match build.run(&[&java, &args("gridcli_judge.FindMain", &own)]) {
        Err(BuildError::Compile(error)) => {
            let said = escape_control(error.said.trim());
            return Err(localized_error!(JAVA_TOO_OLD, said).into());
        }
        other => other?,
    };
    // The JVM may print warnings of its own first.
    let found = String::from_utf8_lossy(&found.stdout).into_owned();
    let found = found.rsplit_once("start: ").map(|(_, class)| class.trim());
    let class = found.unwrap_or(&own[0]);
    let many = args(BATCH_RUNNER, [build.path(""), class.into()]);
    Ok(Start {
        command: java.iter().cloned().chain([class.into()]).collect_vec(),
        batch: Some(([java, many].concat(), Role::Submission)),
        lacks_entry: found.is_none(),
        refusal: (class != "Main").then_some(sentence!(BOJ_NEEDS_MAIN)),
        ..Start::default()
    })
}
