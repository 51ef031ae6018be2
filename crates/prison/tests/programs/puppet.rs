//! A program for the judge's tests, which misbehaves as its first argument says.
//!
//! `puppet MODE PRISON [FILE]`, where PRISON is the real solver.

use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    let mut out = io::stdout();
    let answers = || -> io::Result<String> {
        let output = Command::new(&arguments[2]).stdin(Stdio::inherit()).output()?;
        Ok(String::from_utf8_lossy(&output.stdout).into())
    };
    // A child that keeps standard output open, and holds a lock on FILE for as long as it lives.
    let leave_child = || -> io::Result<()> {
        let lock = fs::File::create(&arguments[3])?;
        lock.lock_shared()?;
        Command::new(&arguments[0]).arg("hang").stdin(lock).spawn()?;
        fs::write(format!("{}.started", arguments[3]), "")
    };
    match arguments[1].as_str() {
        "loose" => write!(out, " {}\n\n", answers()?.replace('\n', " \t\r\n")),
        "noisy" => io::stderr().write_all(&vec![b'e'; 1 << 20]).and(write!(out, "{}", answers()?)),
        "caps-at-1" => {
            answers()?.lines().try_for_each(|line| writeln!(out, "{}", u8::from(line != "0")))
        }
        "extra" => writeln!(out, "{}0", answers()?),
        "silent" => Ok(()),
        "binary" => out.write_all(b"\xff\x1b[2J\n"),
        "exit-3" => {
            eprintln!("it \x1b[31mbroke");
            process::exit(3)
        }
        "aborts-on-2" => match answers()? {
            answers if answers.contains('2') => process::abort(),
            answers => write!(out, "{answers}"),
        },
        "flood" => io::copy(&mut io::repeat(b'1').take(1 << 30), &mut out).map(drop),
        "leaves-child" => leave_child().and(write!(out, "{}", answers()?)),
        "hangs-with-child" => leave_child().map(|()| thread::sleep(Duration::from_secs(600))),
        "hang" => {
            thread::sleep(Duration::from_secs(600));
            Ok(())
        }
        other => Err(io::Error::other(format!("no mode {other}"))),
    }
}
