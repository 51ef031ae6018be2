//! An input's bytes as UTF-8, up to the size limit.
//!
//! UTF-16 is recognised by its byte-order mark. Any other bytes pass through untouched, so that a
//! title in another encoding can be skipped and a stray byte shown.

use std::io::{self, Read};
use std::sync::{Arc, OnceLock};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Error, ErrorKind};

/// Fails if an input of so many `bytes` is over the limit.
pub(crate) fn check_len(bytes: u64) -> Result<(), Error> {
    if bytes > 1 << 30 {
        return Err(Error::new(ErrorKind::TooLarge, "the input is over the limit of 1 GiB"));
    }
    Ok(())
}

#[derive(Debug)]
pub(crate) struct Bytes<R> {
    decoded: DecodeReaderBytes<Undecoded<R>, Vec<u8>>,
    first_byte: Arc<OnceLock<u8>>,
}

impl<R: Read> Bytes<R> {
    pub fn new(reader: R) -> Self {
        let first_byte = Arc::default();
        let undecoded = Undecoded { reader, total: 0, first_byte: Arc::clone(&first_byte) };
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(undecoded);
        Self { decoded, first_byte }
    }

    /// Like [`Read::read`]: 0 means the end.
    pub fn read(&mut self, out: &mut [u8]) -> Result<usize, Error> {
        loop {
            match self.decoded.read(out) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read.map_err(|error| error.downcast().unwrap_or_else(Error::from)),
            }
        }
    }

    /// Whether the input began as a byte-order mark does, which a strict reader reports.
    pub fn has_mark(&self) -> bool {
        matches!(self.first_byte.get(), Some(0xef | 0xfe | 0xff))
    }
}

/// Sees the bytes before the decoder does, which reports neither their number nor their mark.
#[derive(Debug)]
struct Undecoded<R> {
    reader: R,
    total: u64,
    first_byte: Arc<OnceLock<u8>>,
}

impl<R: Read> Read for Undecoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        check_len(self.total).map_err(io::Error::other)?;
        let count = self.reader.read(out)?;
        self.total += count as u64;
        if let Some(&byte) = out[..count].first() {
            self.first_byte.get_or_init(|| byte);
        }
        Ok(count)
    }
}
