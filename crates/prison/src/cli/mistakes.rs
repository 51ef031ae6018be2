//! Known mistakes, each as a change to the plain solver's rules.

use gridcli::suite::Mistake;

use super::plain::{Rules, Unreached};

pub(super) const ALL: &[Mistake<Rules>] = &[
    Mistake {
        id: "sum-of-escapes",
        sentence: "it adds the two prisoners' separate costs, so a door that they share counts twice.",
        variants: 1,
        apply: |rules, _| rules.join = Some(i32::saturating_add),
    },
    Mistake {
        id: "meets-only-on-doors",
        sentence: "it lets the three routes meet only on a door, but they can also meet on floor or outside.",
        variants: 2,
        apply: |rules, variant| {
            rules.meets_on_doors_only = true;
            rules.prints_zero_for_none = variant == 1;
        },
    },
    Mistake {
        id: "stays-inside",
        sentence: "the prisoners' searches never leave the map, so they must meet within it, but they may leave apart.",
        variants: 1,
        apply: |rules, _| rules.stays_inside = true,
    },
    Mistake {
        id: "sealed-room",
        sentence: "it sums over sealed cells that no search reached, whose distances are still -1, 0 or an infinity that overflows.",
        variants: 3,
        apply: |rules, variant| {
            rules.unreached =
                [Unreached::Negative, Unreached::NegativeOnDoors, Unreached::Zero][variant];
        },
    },
    Mistake {
        id: "meets-in-walls",
        sentence: "it sums over walls too, whose distances are still -1 or an infinity that overflows.",
        variants: 2,
        apply: |rules, variant| {
            rules.meets_in_walls = true;
            rules.unreached = [Unreached::Negative, Unreached::Zero][variant];
        },
    },
    Mistake {
        id: "skips-last-column",
        sentence: "it does not see a prisoner in the last column, so that search is left out of the sum.",
        variants: 1,
        apply: |rules, _| rules.misses_last_column = true,
    },
    Mistake {
        id: "first-visit-wins",
        sentence: "it fixes a cell's count on the first visit of a plain queue, but a longer way can have fewer doors.",
        variants: 24,
        apply: |rules, order| rules.plain_queue = Some(order),
    },
    Mistake {
        id: "overcounts-meeting-door",
        sentence: "where the three routes meet on a door, it counts that door more than once or passes it over.",
        // Few maps tell these apart, so they share a name that is true of each.
        variants: 3,
        apply: |rules, variant| {
            rules.surplus = [2, 1, 0][variant];
            rules.meets_off_doors_only = variant == 2;
        },
    },
    Mistake {
        id: "max-of-escapes",
        sentence: "it takes the larger of the prisoners' separate costs, but the other may need doors too.",
        variants: 1,
        apply: |rules, _| rules.join = Some(i32::max),
    },
];
