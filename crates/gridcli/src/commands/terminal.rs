//! Input that is typed or pasted. It ends after the last case, without Ctrl-D.
//!
//! Reading goes on until the paste pauses. Otherwise the shell would run the rest of it, such as
//! the sample's output, as commands.

use std::io::{self, Cursor, IsTerminal, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{iter, thread};

use gridio::{Error, Format, Opening, Scanner};

use crate::AnyCase;
use crate::shorthand::lock;

/// This long with no input ends a paste. It is longer than the gaps within one, even over a remote
/// connection, and too short to feel like waiting.
const PAUSE: Duration = Duration::from_millis(150);
/// A terminal delivers a paste line by line. Lines within this time are treated as one paste.
const SAME_PASTE: Duration = Duration::from_millis(10);
/// The most lines that are passed on together, so that a paste of any length takes little memory.
const MAX_LINES: usize = 1000;

/// Set by [`Watched`] after the last case. It is global because a [`Format`] takes no arguments.
static HAS_ALL_CASES: AtomicBool = AtomicBool::new(false);

type Lines = Mutex<Receiver<io::Result<Vec<u8>>>>;

/// Some systems cannot time out a read. So a thread reads, and we wait on its channel instead.
static LINES: LazyLock<Option<Lines>> = LazyLock::new(|| {
    let (sender, receiver) = mpsc::sync_channel(0);
    let reader = thread::Builder::new().spawn(move || {
        let mut buffer = [0; 4096];
        let mut read = || io::stdin().read(&mut buffer).map(|count| buffer[..count].to_vec());
        while sender.send(read()).is_ok() {}
    });
    reader.ok().map(|_| Mutex::new(receiver))
});

pub(super) struct Terminal {
    lines: &'static Lines,
    text: Cursor<Vec<u8>>,
    has_ended: bool,
}

impl Terminal {
    /// Returns `None` if the reading thread cannot be started.
    pub fn open() -> Option<Self> {
        HAS_ALL_CASES.store(false, Ordering::Relaxed);
        Some(Self { lines: LINES.as_ref()?, text: Cursor::default(), has_ended: false })
    }

    /// Waits for a line, and takes those that come with it. With no `timeout` it waits for ever.
    fn receive(&mut self, timeout: Option<Duration>) -> io::Result<()> {
        let lines = lock(self.lines);
        let first = timeout.map_or_else(|| lines.recv().ok(), |time| lines.recv_timeout(time).ok());
        let further = iter::from_fn(|| lines.recv_timeout(SAME_PASTE).ok()).take(MAX_LINES);
        let mut text = Vec::new();
        for line in iter::once(first.unwrap_or(Ok(Vec::new()))).chain(further) {
            let line = line?;
            self.has_ended = line.is_empty();
            if self.has_ended {
                break;
            }
            text.extend(line);
        }
        // If a paste does not end in a line break, the cursor is left after its last line. An answer
        // printed there would run on from it, so that 6 after a pasted 6 reads as 66.
        let is_paste = text.iter().filter(|&&byte| byte == b'\n').count() > 1;
        if is_paste && timeout.is_none() {
            start_new_line();
        }
        self.text = Cursor::new(text);
        Ok(())
    }
}

fn start_new_line() {
    // Ignore errors: if standard error fails, the line break would not be visible anyway.
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr());
    } else if io::stdout().is_terminal() {
        let _ = writeln!(io::stdout());
    }
}

impl Read for Terminal {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.position() == self.text.get_ref().len() as u64 && !self.has_ended {
            self.receive(HAS_ALL_CASES.load(Ordering::Relaxed).then_some(PAUSE))?;
        }
        self.text.read(buffer)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        while !self.has_ended && self.receive(Some(PAUSE)).is_ok() {}
        // A paste's last line, if it has no ending, cannot be read, and would be left at the shell's
        // prompt. Windows drops it by itself, and a terminal that has hung up has nothing to discard.
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    }
}

/// A wrapper around the format `F`. It boxes each case, and tells a [`Terminal`] when the last case has
/// been read.
#[derive(Default)]
pub(crate) struct Watched<F>(F);

impl<F: Format<Case: Send + 'static>> Format for Watched<F> {
    type Case = AnyCase;

    const SYMBOLS: &'static str = F::SYMBOLS;

    #[inline(always)]
    fn next_case(&mut self, scanner: &mut Scanner<impl Read>) -> Result<Option<AnyCase>, Error> {
        let case = self.0.next_case(scanner);
        if !matches!(case, Ok(Some(_))) {
            HAS_ALL_CASES.store(true, Ordering::Relaxed);
        }
        Ok(case?.map(|case| Box::new(case) as AnyCase))
    }

    fn trailing_data_hint(&self) -> Option<String> {
        self.0.trailing_data_hint()
    }

    fn diagnose(opening: &Opening) -> Option<&'static str> {
        F::diagnose(opening)
    }
}
