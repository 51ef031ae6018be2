//! Known mistakes, each as a change to the plain solver's rules.

use gridcli::sentence;
use gridcli::suite::Mistake;

use super::plain::{Rules, Unreached};
use super::{en, ko};

pub(super) const ALL: &[Mistake<Rules>] = &[
    Mistake {
        id: "sum-of-escapes",
        sentence: sentence!(SUM_OF_ESCAPES),
        variants: 1,
        apply: |rules, _| rules.join = Some(i32::saturating_add),
    },
    Mistake {
        id: "meets-only-on-doors",
        sentence: sentence!(MEETS_ONLY_ON_DOORS),
        variants: 2,
        apply: |rules, variant| {
            rules.meets_on_doors_only = true;
            rules.prints_zero_for_none = variant == 1;
        },
    },
    Mistake {
        id: "stays-inside",
        sentence: sentence!(STAYS_INSIDE),
        variants: 1,
        apply: |rules, _| rules.stays_inside = true,
    },
    Mistake {
        id: "sealed-room",
        sentence: sentence!(SUMS_SEALED_ROOM),
        variants: 3,
        apply: |rules, variant| {
            rules.unreached =
                [Unreached::Negative, Unreached::NegativeOnDoors, Unreached::Zero][variant];
        },
    },
    Mistake {
        id: "meets-in-walls",
        sentence: sentence!(MEETS_IN_WALLS),
        variants: 2,
        apply: |rules, variant| {
            rules.meets_in_walls = true;
            rules.unreached = [Unreached::Negative, Unreached::Zero][variant];
        },
    },
    Mistake {
        id: "skips-last-column",
        sentence: sentence!(SKIPS_LAST_COLUMN),
        variants: 1,
        apply: |rules, _| rules.misses_last_column = true,
    },
    Mistake {
        id: "first-visit-wins",
        sentence: sentence!(FIRST_VISIT_WINS),
        variants: 24,
        apply: |rules, order| rules.plain_queue = Some(order),
    },
    Mistake {
        id: "overcounts-meeting-door",
        sentence: sentence!(OVERCOUNTS_MEETING_DOOR),
        // Few maps tell these apart, so they share a name that is true of each.
        variants: 3,
        apply: |rules, variant| {
            rules.surplus = [2, 1, 0][variant];
            rules.meets_off_doors_only = variant == 2;
        },
    },
    Mistake {
        id: "max-of-escapes",
        sentence: sentence!(MAX_OF_ESCAPES),
        variants: 1,
        apply: |rules, _| rules.join = Some(i32::max),
    },
];
