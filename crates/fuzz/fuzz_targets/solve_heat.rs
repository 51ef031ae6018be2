//! Bytes to answers, for `heat`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::answer(&fuzz::APPS.heat, bytes));
