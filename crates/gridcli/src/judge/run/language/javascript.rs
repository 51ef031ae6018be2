//! JavaScript, on Node.js.

use super::definition::{Allowance, Language, SCRIPT};
use crate::judge::run::build::{Build, Result, Start, args};
use crate::judge::run::tool::{Tool, printed_paths};
use crate::translation::{catalogue, sentence};

pub(super) static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    // `package.json` says whether the sources are modules.
    also_uses: &["json"],
    commands: &["node", "nodejs"],
    interpreter: Some(&NODE),
    build,
    memory: Allowance { times: 2, plus: 0 },
    ..SCRIPT
};

static NODE: Tool = Tool {
    variable: "NODE",
    names: &["node", "nodejs"],
    probe: &["-p", "process.execPath"],
    real_paths: printed_paths,
    how_to_install: sentence!(INSTALL_NODE),
};

fn build(build: &mut Build<'_>) -> Result<Start> {
    let node = build.tool(&NODE)?;
    let files = build.lay_out(str::to_owned)?;
    build.run(&[&node, &args("--check", [&files[0]])])?;
    let command = [node, args("--stack-size=65536", [build.path(&files[0])])].concat();
    Ok(Start { command, ..Start::default() })
}
