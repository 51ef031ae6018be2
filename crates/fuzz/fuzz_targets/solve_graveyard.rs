//! Bytes to answers, for `graveyard`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::answer(&fuzz::APPS.graveyard, bytes));
