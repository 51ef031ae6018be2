//! Lenient reading against strict, and against reading a byte at a time.

#![no_main]

use fuzz::APPS;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for app in [&APPS.graveyard, &APPS.heat, &APPS.prison] {
        testkit::readers_agree(app, bytes);
    }
});
