//! Known mistakes, each as a change to the plain solver's rules.

use gridcli::suite::Mistake;

use super::plain::{Rules, When};

pub(super) const ALL: &[Mistake<Rules>] = &[
    Mistake {
        id: "walks-on-from-exit",
        sentence: "it lets the walk go on from the exit, but reaching the exit ends it.",
        variants: 2,
        apply: |rules, variant| rules.walks_on_from_exit = [When::Always, When::InCheck][variant],
    },
    Mistake {
        id: "hole-mark-overwritten",
        sentence: "marking a hole's destination erases the mark of an earlier hole there, which can then be walked from.",
        variants: 2,
        apply: |rules, variant| {
            rules.erases_marks = true;
            rules.erases_own_mark = variant == 0;
        },
    },
    Mistake {
        id: "walks-off-hole",
        sentence: "it can walk across a hole, but whoever enters one must fall through it.",
        variants: 1,
        apply: |rules, _| rules.walks_off_holes = true,
    },
    Mistake {
        id: "falls-only-once",
        sentence: "where a hole leads onto a hole, it does not fall through the second.",
        variants: 2,
        apply: |rules, variant| {
            rules.falls_once = true;
            rules.walks_on_after_fall = variant == 0;
        },
    },
    Mistake {
        id: "ignores-holes",
        sentence: "it answers as if there were no holes.",
        variants: 1,
        apply: |rules, _| rules.ignores_holes = true,
    },
    Mistake {
        id: "ignores-zero-time-hole",
        sentence: "it takes a time of 0 to mean that there is no hole.",
        variants: 1,
        apply: |rules, _| rules.ignores_timeless_holes = true,
    },
    Mistake {
        id: "unreachable-cycle",
        sentence: "it relaxes edges from cells that have not been reached, so a negative cycle out of reach counts.",
        variants: 3,
        apply: |rules, variant| {
            rules.relaxes_unreached = [When::Always, When::Always, When::InCheck][variant];
            rules.prints_near_infinity = variant == 0;
        },
    },
    Mistake {
        id: "impossible-before-never",
        sentence: "it prints Impossible when the exit is out of reach, but a negative cycle in reach makes it Never.",
        variants: 1,
        apply: |rules, _| rules.impossible_comes_first = true,
    },
    Mistake {
        id: "cycle-must-reach-exit",
        sentence: "it counts a negative cycle only if that leads on to the exit, but any in reach makes it Never.",
        variants: 1,
        apply: |rules, _| rules.cycle_must_reach_exit = true,
    },
    Mistake {
        id: "no-cycle-check",
        sentence: "it never finds a negative cycle.",
        variants: 1,
        apply: |rules, _| rules.ignores_cycles = true,
    },
    Mistake {
        id: "negative-time-is-never",
        sentence: "it prints Never for a negative time, but without a cycle that time is the answer.",
        variants: 1,
        apply: |rules, _| rules.negative_is_never = true,
    },
    Mistake {
        id: "hole-takes-a-step",
        sentence: "it adds a second to each hole, but a fall takes exactly T.",
        variants: 1,
        apply: |rules, _| rules.fall_takes_a_step = true,
    },
    Mistake {
        id: "time-overflows",
        sentence: "its times overflow 32 bits as they fall round a long negative cycle, which it then misses. Use 64 bits.",
        variants: 1,
        apply: |rules, _| rules.has_32_bit_times = true,
    },
];
