//! Known mistakes, each as a change to the plain solver's rules.

use gridcli::sentence;
use gridcli::suite::Mistake;

use super::plain::Rules;
use super::{en, ko};

pub(super) const ALL: &[Mistake<Rules>] = &[
    Mistake {
        id: "start-discomfort",
        sentence: sentence!(START_DISCOMFORT),
        // Going back to S never helps a right program, so some leave it out. With this mistake it would.
        variants: 2,
        apply: |rules, variant| {
            rules.starts_at_column = true;
            rules.never_returns_to_start = variant == 1;
        },
    },
    Mistake {
        id: "arrives-before-heating",
        sentence: sentence!(ARRIVES_BEFORE_HEATING),
        variants: 1,
        apply: |rules, _| rules.goal_is_harmless = true,
    },
    Mistake {
        id: "below-zero",
        sentence: sentence!(BELOW_ZERO),
        variants: 2,
        apply: |rules, variant| {
            rules.has_no_floor = true;
            rules.may_never_end = variant == 1;
        },
    },
    Mistake {
        id: "never-waits",
        sentence: sentence!(NEVER_WAITS),
        variants: 1,
        apply: |rules, _| rules.never_waits = true,
    },
    Mistake {
        id: "always-rests",
        sentence: sentence!(ALWAYS_RESTS),
        variants: 2,
        apply: |rules, variant| (rules.rests_fully, rules.always_rests) = (true, variant == 0),
    },
    Mistake {
        id: "visits-once",
        sentence: sentence!(VISITS_ONCE),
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
        sentence: sentence!(SURVIVES_100),
        variants: 1,
        apply: |rules, _| rules.leeway = 1,
    },
    Mistake {
        id: "fails-at-99",
        sentence: sentence!(FAILS_AT_99),
        variants: 1,
        apply: |rules, _| rules.leeway = -1,
    },
    Mistake {
        id: "cools-at-once",
        sentence: sentence!(COOLS_AT_ONCE),
        variants: 1,
        apply: |rules, _| rules.cools_at_once = true,
    },
    Mistake {
        id: "swaps-rates",
        sentence: sentence!(SWAPS_RATES),
        variants: 1,
        apply: |rules, _| rules.swaps_rates = true,
    },
];
