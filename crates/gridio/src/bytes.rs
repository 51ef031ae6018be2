//! An input's bytes as UTF-8, up to the size limit.
//!
//! UTF-16 is recognised by its byte-order mark. Any other bytes pass through untouched, so that a
//! title in another encoding can be skipped and a stray byte shown.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Error, ErrorKind};

/// Fails if an input of this many `bytes` is over the size limit.
pub(crate) fn check_len(bytes: u64) -> Result<(), Error> {
    if bytes > 1 << 30 {
        return Err(Error::new(ErrorKind::TooLarge, "the input is over the limit of 1 GiB"));
    }
    Ok(())
}

/// The first byte, which was read ahead, and then the rest.
type Undecoded<R> = Chain<Cursor<Vec<u8>>, Limited<R>>;

#[derive(Debug)]
pub(crate) struct Bytes<R> {
    /// The reader waits here until the first read, so that creating it never blocks on a pipe.
    unread: Option<R>,
    decoded: Option<DecodeReaderBytes<Undecoded<R>, Vec<u8>>>,
    /// Whether the input began as a byte-order mark does, which a strict reader reports.
    pub has_mark: bool,
}

impl<R: Read> Bytes<R> {
    pub fn new(reader: R) -> Self {
        Self { unread: Some(reader), decoded: None, has_mark: false }
    }

    /// Like [`Read::read`]: 0 means the end.
    pub fn read(&mut self, out: &mut [u8]) -> Result<usize, Error> {
        if let Some(mut reader) = self.unread.take() {
            // The decoder does not tell whether it found a mark.
            let mut first = Vec::new();
            reader.by_ref().take(1).read_to_end(&mut first)?;
            self.has_mark = matches!(first[..], [0xef | 0xfe | 0xff]);
            let rest = Limited { reader, total: first.len() as u64 };
            let mut decoder = DecodeReaderBytesBuilder::new();
            self.decoded = Some(
                decoder.utf8_passthru(true).strip_bom(true).build(Cursor::new(first).chain(rest)),
            );
        }
        loop {
            match self.decoded.as_mut().map_or(Ok(0), |decoded| decoded.read(out)) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read.map_err(|error| error.downcast().unwrap_or_else(Error::from)),
            }
        }
    }
}

/// A reader that fails once it has read more bytes than the input size limit.
#[derive(Debug)]
struct Limited<R> {
    reader: R,
    total: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        check_len(self.total).map_err(io::Error::other)?;
        self.reader.read(out).inspect(|&count| self.total += count as u64)
    }
}
