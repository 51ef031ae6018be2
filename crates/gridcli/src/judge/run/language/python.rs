//! Python.

use itertools::Itertools;

use super::definition::{Allowance, Language, SCRIPT};
use crate::judge::run::build::{Build, Result, Start, args};
use crate::judge::run::launch::Role;
use crate::judge::run::tool::{Tool, printed_paths};
use crate::shorthand::regex;
use crate::translation::{catalogue, sentence};

pub(super) static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    commands: &["python", "py"],
    interpreter: Some(&INTERPRETER),
    build,
    memory: Allowance { times: 2, plus: 32 },
    ..SCRIPT
};
pub(super) static PYPY: Language = Language {
    name: "PyPy",
    commands: &["pypy"],
    memory: Allowance { times: 2, plus: 128 },
    ..PYTHON
};

static INTERPRETER: Tool = Tool {
    variable: "PYTHON",
    // On Windows `python3` is usually only a link to the Store.
    names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    // A virtual environment also needs its base installation, so print both paths.
    probe: &["-c", "import sys; print(sys.executable); print(sys.base_prefix + '/bin/python3')"],
    real_paths: printed_paths,
    how_to_install: sentence!(INSTALL_PYTHON),
};

fn build(build: &mut Build<'_>) -> Result<Start> {
    let python = [build.tool(&INTERPRETER)?, vec!["-Xutf8".into()]].concat();
    let files = build.lay_out(declared_as_utf8)?;
    build.run(&[&python, &args("-I -m py_compile", [&files[0]])])?;
    build.folder.write("support/run_many.py", include_str!("support/run_many.py"))?;
    let mut variables = Vec::new();
    if files.len() > 1 {
        build.folder.write("support/sitecustomize.py", include_str!("support/sitecustomize.py"))?;
        build.folder.write("support/files.txt", files.iter().join("\n"))?;
        variables.push(("PYTHONPATH", build.path("support")));
    }
    let (script, many) = (build.path(&files[0]), build.path("support/run_many.py"));
    let batch = Some(([python.clone(), vec![many, script.clone()]].concat(), Role::Harness));
    Ok(Start { command: [python, vec![script]].concat(), batch, variables, ..Start::default() })
}

/// The text is written as UTF-8, which Python would misread under `# coding: cp949`.
fn declared_as_utf8(text: &str) -> String {
    let pattern = regex(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    pattern.replace(text, "${1}utf-8").into_owned()
}
