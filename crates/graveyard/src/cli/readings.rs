//! What it means that a program's answers are too high, or too low.

use gridcli::sentence;
use gridcli::suite::{Reading, WrongAnswer};

use super::{en, ko};
use crate::Map;

pub(super) const ALL: &[Reading<Map>] = &[
    Reading {
        is_high: true,
        fits: |_, error| error.right == WrongAnswer::NO_LEAST,
        meaning: sentence!(MISSES_CYCLE),
    },
    Reading {
        is_high: true,
        fits: |_, error| error.got == WrongAnswer::NO_ROUTE,
        meaning: sentence!(MISSES_EXIT),
    },
    Reading { is_high: true, fits: |_, _| true, meaning: sentence!(MISSES_ROUTE) },
    Reading {
        is_high: false,
        fits: |_, error| error.got == WrongAnswer::NO_LEAST,
        meaning: sentence!(FALSE_CYCLE),
    },
    Reading {
        is_high: false,
        fits: |_, error| error.right == WrongAnswer::NO_ROUTE,
        meaning: sentence!(FALSE_EXIT),
    },
    Reading { is_high: false, fits: |_, _| true, meaning: sentence!(FALSE_ROUTE) },
];
