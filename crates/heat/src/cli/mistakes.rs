//! Known mistakes, each as a change to the plain solver's rules.

use gridcli::suite::Mistake;

use super::plain::Rules;

pub(super) const ALL: &[Mistake<Rules>] = &[
    Mistake {
        id: "start-discomfort",
        sentence: "its discomfort starts at the column of S instead of at 0.",
        variants: 1,
        apply: |rules, _| rules.starts_at_column = true,
    },
    Mistake {
        id: "arrives-before-heating",
        sentence: "it does not count the heat of the last step, but E is outdoors and discomfort must stay under 100 there too.",
        variants: 1,
        apply: |rules, _| rules.goal_is_harmless = true,
    },
    Mistake {
        id: "below-zero",
        sentence: "it lets cooling take discomfort below 0.",
        variants: 2,
        apply: |rules, variant| {
            rules.has_no_floor = true;
            rules.may_never_end = variant == 1;
        },
    },
    Mistake {
        id: "never-waits",
        sentence: "it has no move that stays in place, so it cannot rest indoors.",
        variants: 1,
        apply: |rules, _| rules.never_waits = true,
    },
    Mistake {
        id: "visits-once",
        sentence: "it enters each cell only once, but a later visit with less discomfort can be the one that gets through.",
        // The order of the steps; staying never, last or first; and when a cell is marked.
        variants: 24 * 3 * 2,
        apply: |rules, variant| {
            rules.visits_once = true;
            rules.order = variant % 24;
            rules.never_waits |= variant / 24 % 3 == 0;
            rules.waits_first = variant / 24 % 3 == 2;
            rules.marks_too_early = variant >= 24 * 3;
        },
    },
    Mistake {
        id: "survives-100",
        sentence: "it fails only above 100, but reaching 100 is already failure.",
        variants: 1,
        apply: |rules, _| rules.leeway = 1,
    },
    Mistake {
        id: "fails-at-99",
        sentence: "it fails at a discomfort of 99, but only 100 is failure.",
        variants: 1,
        apply: |rules, _| rules.leeway = -1,
    },
    Mistake {
        id: "cools-at-once",
        sentence: "it resets discomfort to 0 indoors, but it falls by only K a second.",
        variants: 1,
        apply: |rules, _| rules.cools_at_once = true,
    },
    Mistake {
        id: "swaps-rates",
        sentence: "it reads K and C the wrong way round: K, the cooling, comes first.",
        variants: 1,
        apply: |rules, _| rules.swaps_rates = true,
    },
];
