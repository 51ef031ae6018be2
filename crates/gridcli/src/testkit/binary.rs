//! Running the real binaries.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

/// How a run ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The exit code, unless a signal ended it.
    pub code: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

/// Runs `command` to its end on `input`.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
    let output = command.stdin(file).env_remove("CLICOLOR_FORCE").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
    Outcome { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// What a terminal would show of running `binary` with each of `commands` on the file `input`.
pub fn transcript(binary: &str, commands: &[&str], input: &Path) -> String {
    let program = Path::new(binary).file_stem().unwrap().display();
    let (folder, name) = (input.parent().unwrap(), input.file_name().unwrap().to_str().unwrap());
    let show = |command: &&str| {
        let words: Vec<_> = command.split_whitespace().chain([name]).collect();
        let Outcome { code, stdout, stderr } =
            run(Command::new(binary).args(&words).current_dir(folder), "");
        assert!(matches!(code, Some(0..=2)), "a crash is no snapshot: {stderr}");
        let stderr = if stderr.is_empty() { stderr } else { format!("--- stderr\n{stderr}") };
        format!("$ {program} {}\n{stdout}{stderr}--- exit {}\n", words.join(" "), code.unwrap())
    };
    commands.iter().map(show).collect::<Vec<_>>().join("\n")
}
