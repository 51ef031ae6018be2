//! A program for the judge's tests, which misbehaves as its first argument says.
//!
//! `test-faulty MODE PRISON [FILE]`, where PRISON is the real solver.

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
    let beside = |extension: &str| format!("{}.{extension}", arguments[3]);
    // A child that keeps standard output open, and holds a lock on FILE for as long as it lives.
    let leave_child = || -> io::Result<()> {
        let lock = fs::File::create(&arguments[3])?;
        lock.lock_shared()?;
        Command::new(&arguments[0]).arg("hang").stdin(lock).spawn()?;
        fs::write(beside("started"), "")
    };
    match arguments[1].as_str() {
        "loose" => write!(out, " {}\n\n", answers()?.replace('\n', " \t\r\n")),
        "noisy" => io::stderr().write_all(&vec![b'e'; 1 << 20]).and(write!(out, "{}", answers()?)),
        "caps-at-1" => {
            answers()?.lines().try_for_each(|line| writeln!(out, "{}", u8::from(line != "0")))
        }
        "extra" => writeln!(out, "{}0", answers()?),
        "silent" => answers().map(drop),
        "deaf" => writeln!(out, "0"),
        "marked" => write!(out, "\u{feff}{}", answers()?),
        "joined" => write!(out, "{}", answers()?.replace('\n', "")),
        "right-then-1" => write!(out, "{}", answers()?).and(out.flush()).map(|()| process::exit(1)),
        // The first run makes FILE.
        "stalls-once" if fs::File::create_new(&arguments[3]).is_ok() => hang(),
        "stalls-once" => write!(out, "{}", answers()?),
        // Of two runs at once, one finds FILE locked and goes wrong. The other waits for that.
        "shares-a-file" => {
            let file = fs::File::create(&arguments[3])?;
            if file.try_lock().is_err() {
                return fs::write(beside("spoilt"), "");
            }
            wait_for(&beside("spoilt"));
            write!(out, "{}", answers()?)
        }
        "waits" => {
            fs::write(beside("started"), "")?;
            wait_for(&beside("signalled"));
            write!(out, "{}", answers()?)
        }
        // FILE counts the runs.
        "fails-every-fifth" => {
            let mut count = fs::File::options().create(true).append(true).open(&arguments[3])?;
            count.write_all(b".")?;
            write!(
                out,
                "{}",
                if count.metadata()?.len() % 5 == 0 { "-1".into() } else { answers()? }
            )
        }
        "binary" => out.write_all(b"\xff\x1b[2J\n"),
        "exit-3" => {
            answers()?;
            eprintln!("it \x1b[31mbroke");
            process::exit(3)
        }
        mode @ ("aborts-on-2" | "wrong-on-3-aborts-on-2") => match answers()? {
            answers if answers.contains('2') => process::abort(),
            answers if mode.starts_with("wrong") => write!(out, "{}", answers.replace('3', "4")),
            answers => write!(out, "{answers}"),
        },
        "flood" => io::copy(&mut io::repeat(b'1').take(1 << 30), &mut out).map(drop),
        "leaves-child" => leave_child().and(write!(out, "{}", answers()?)),
        "hangs-with-child" => leave_child().and_then(|()| hang()),
        "hang" => hang(),
        other => Err(io::Error::other(format!("no mode {other}"))),
    }
}

/// The judge's time limit is the deadline.
fn wait_for(file: &str) {
    while !fs::exists(file).unwrap() {
        thread::sleep(Duration::from_millis(5));
    }
}

fn hang() -> io::Result<()> {
    thread::sleep(Duration::from_secs(600));
    Ok(())
}
