//! The input as the command line reads it.

use std::io::Read;

use gridio::{Error, Format, Opening, Scanner, Size};

use crate::parse::{one_case_hint, read_map};
use crate::{ContestFormat, Map};

/// Like [`ContestFormat`], but yields the map at once, without waiting for the input to end.
#[derive(Debug, Default)]
pub struct PromptFormat {
    read: Option<Size>,
}

impl Format for PromptFormat {
    type Case = Map;

    const SYMBOLS: &'static str = ContestFormat::SYMBOLS;

    fn next_case(&mut self, scanner: &mut Scanner<impl Read>) -> Result<Option<Map>, Error> {
        if self.read.is_some() {
            return Ok(None);
        }
        let map = read_map(scanner)?;
        self.read = Some(map.size());
        // More rows would mean that this map is not the one intended, so it gets no answer.
        if scanner.is_row_ahead() {
            scanner.expect_end(self.trailing_data_hint())?;
        }
        Ok(Some(map))
    }

    fn trailing_data_hint(&self) -> Option<String> {
        self.read.map(one_case_hint)
    }

    fn diagnose(opening: &Opening) -> Option<&'static str> {
        ContestFormat::diagnose(opening)
    }
}
