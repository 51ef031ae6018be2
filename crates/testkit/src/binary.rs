//! Running the real binaries.

use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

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

/// A command that speaks English unless its `arguments` choose a language. A variable would not
/// do, since Windows and macOS keep the locale elsewhere.
pub fn in_english(binary: &str, arguments: &[&str]) -> Command {
    let mut arguments = arguments.to_vec();
    if !arguments.contains(&"--lang") {
        arguments.splice(..0, ["--lang", "en"]);
    }
    let mut command = Command::new(binary);
    command.args(arguments);
    command
}

/// A run whose input stays open.
#[derive(Debug)]
pub struct Dialogue {
    child: Child,
    replies: Receiver<String>,
}

impl Dialogue {
    /// Only there so that a reply that never comes fails the test, and does not hang it.
    const TIMEOUT: Duration = Duration::from_secs(60);

    /// Starts `binary` on pipes.
    pub fn start(binary: &str, arguments: &[&str]) -> Self {
        let mut command = Command::new(binary);
        let mut child =
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, replies)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map(Result::unwrap).try_for_each(|line| sender.send(line)));
        Self { child, replies }
    }

    /// Sends `text`, and waits for one line in reply. That is empty if the run ends instead.
    pub fn say(&mut self, text: impl AsRef<[u8]>) -> String {
        self.child.stdin.as_ref().unwrap().write_all(text.as_ref()).unwrap();
        match self.replies.recv_timeout(Self::TIMEOUT) {
            Err(RecvTimeoutError::Timeout) => panic!("no reply"),
            reply => reply.unwrap_or_default(),
        }
    }

    /// Closes the input, and returns the exit code.
    pub fn finish(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}
