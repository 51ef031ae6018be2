//! Bytes to answers, for `prison`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::answer(&fuzz::APPS.prison, bytes));
