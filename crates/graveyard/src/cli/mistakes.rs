//! Known mistakes, each as a change to the plain solver's rules.

use gridcli::sentence;
use gridcli::suite::Mistake;

use super::plain::{Rules, When};
use super::{en, ko};

pub(super) const ALL: &[Mistake<Rules>] = &[
    Mistake {
        id: "walks-on-from-exit",
        sentence: sentence!(WALKS_ON_FROM_EXIT),
        variants: 2,
        apply: |rules, variant| rules.walks_on_from_exit = [When::Always, When::InCheck][variant],
    },
    Mistake {
        id: "hole-mark-overwritten",
        sentence: sentence!(HOLE_MARK_OVERWRITTEN),
        variants: 2,
        apply: |rules, variant| {
            rules.erases_marks = true;
            rules.erases_own_mark = variant == 0;
        },
    },
    Mistake {
        id: "walks-off-hole",
        sentence: sentence!(WALKS_OFF_HOLE),
        variants: 1,
        apply: |rules, _| rules.walks_off_holes = true,
    },
    Mistake {
        id: "falls-only-once",
        sentence: sentence!(FALLS_ONLY_ONCE),
        variants: 2,
        apply: |rules, variant| {
            rules.falls_once = true;
            rules.walks_on_after_fall = variant == 0;
        },
    },
    Mistake {
        id: "ignores-holes",
        sentence: sentence!(IGNORES_HOLES),
        variants: 1,
        apply: |rules, _| rules.ignores_holes = true,
    },
    Mistake {
        id: "ignores-zero-time-hole",
        sentence: sentence!(IGNORES_ZERO_TIME_HOLE),
        variants: 1,
        apply: |rules, _| rules.ignores_timeless_holes = true,
    },
    Mistake {
        id: "unreachable-cycle",
        sentence: sentence!(UNREACHABLE_CYCLE),
        variants: 3,
        apply: |rules, variant| {
            rules.relaxes_unreached = [When::Always, When::Always, When::InCheck][variant];
            rules.prints_near_infinity = variant == 0;
        },
    },
    Mistake {
        id: "impossible-before-never",
        sentence: sentence!(IMPOSSIBLE_BEFORE_NEVER),
        variants: 1,
        apply: |rules, _| rules.impossible_comes_first = true,
    },
    Mistake {
        id: "cycle-must-reach-exit",
        sentence: sentence!(CYCLE_MUST_REACH_EXIT),
        variants: 1,
        apply: |rules, _| rules.cycle_must_reach_exit = true,
    },
    Mistake {
        id: "no-cycle-check",
        sentence: sentence!(NO_CYCLE_CHECK),
        variants: 1,
        apply: |rules, _| rules.ignores_cycles = true,
    },
    Mistake {
        id: "negative-time-is-never",
        sentence: sentence!(NEGATIVE_TIME_IS_NEVER),
        variants: 1,
        apply: |rules, _| rules.negative_is_never = true,
    },
    Mistake {
        id: "hole-takes-a-step",
        sentence: sentence!(HOLE_TAKES_A_STEP),
        variants: 1,
        apply: |rules, _| rules.fall_takes_a_step = true,
    },
    Mistake {
        id: "time-overflows",
        sentence: sentence!(TIME_OVERFLOWS),
        variants: 1,
        apply: |rules, _| rules.has_32_bit_times = true,
    },
];
