//! Kotlin.

use super::definition::Language;
use super::java::{self, JAVA, JVM};
use crate::judge::run::build::{Build, Result, Start, args};
use crate::judge::run::tool::Tool;
use crate::translation::{catalogue, sentence};

pub(super) static KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    commands: &["kotlin"],
    build,
    empty_program: "fun main() {}",
    ..JAVA
};

static KOTLINC: Tool = Tool {
    variable: "KOTLINC",
    names: &["kotlinc"],
    probe: &["-help"],
    real_paths: |_| Some(Vec::new()),
    how_to_install: sentence!(INSTALL_KOTLIN),
};

fn build(build: &mut Build<'_>) -> Result<Start> {
    let (kotlinc, jvm) = (build.tool(&KOTLINC)?, build.tool(&JVM)?);
    let files = build.lay_out(str::to_owned)?;
    let command = [kotlinc, args("-nowarn -include-runtime -d main.jar", [&files[0]])].concat();
    // A jar has one entry point, which must be this file's.
    let others = build.others.iter().zip(&files[1..]);
    let helpers = others.filter(|(source, _)| !source.text.contains("fun main("));
    build.run_with_helpers(&command, helpers.map(|(_, file)| file.clone()).collect())?;
    let command = [java::as_on_boj(build, &jvm), args("-jar", [build.path("main.jar")])].concat();
    Ok(Start { command, ..Start::default() })
}
