//! JavaScript, on Node.js.

use std::sync::OnceLock;

use super::{Allowance, Language, SCRIPT};
use crate::judge::run::build::{Build, Start, words};
use crate::judge::run::tool::{Tool, printed_paths};
use crate::words::{en, ko, sentence};

pub(super) static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js"],
    // `package.json` says whether the sources are modules.
    also_uses: &["cjs", "mjs", "json"],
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
    home: || None,
    how_to_install: sentence!(INSTALL_NODE),
    found: OnceLock::new(),
};

fn build(build: &mut Build<'_>) -> anyhow::Result<Start> {
    let node = build.tool(&NODE)?;
    let files = build.lay_out(str::to_owned)?;
    build.run(&[&node, &words("--check", [&files[0]])])?;
    let words = [node, words("--stack-size=65536", [build.path(&files[0])])].concat();
    Ok(Start { words, ..Start::default() })
}
