//! Rust.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use super::c;
use super::definition::{Allowance, COMPILED, Language};
use crate::judge::run::build::{Build, Result, Start, args};
use crate::judge::run::platform;
use crate::judge::run::tool::Tool;
use crate::translation::{catalogue, sentence};

pub(super) static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    build,
    empty_program: "fn main() {}",
    checks: Some("-Coverflow-checks"),
    memory: Allowance { times: 1, plus: 16 },
    ..COMPILED
};

static RUSTC: Tool = Tool {
    variable: "RUSTC",
    names: &["rustc"],
    probe: &["--print", "sysroot"],
    real_paths: |printed| {
        Some(printed.lines().take(1).map(|it| Path::new(it).join("bin/rustc")).collect())
    },
    how_to_install: sentence!(INSTALL_RUST),
};

fn build(build: &mut Build<'_>) -> Result<Start> {
    let (rustc, program) = (build.tool(&RUSTC)?, format!("main{EXE_SUFFIX}"));
    // rustc links through the C compiler, so let the sandbox read that too.
    let _ = build.tool(&c::CC);
    let files = build.lay_out(str::to_owned)?;
    let system = platform::linker_flags(build.setting.stack_mb, true);
    let linking = args(build.setting.flags, system.iter().map(|flag| format!("-Clink-arg={flag}")));
    let ours = args("-O --crate-name=main --edition=2021 -Awarnings -o", [&program, &files[0]]);
    build.run(&[&rustc, &ours, &linking])?;
    Ok(Start::native(build.path(&program)))
}
