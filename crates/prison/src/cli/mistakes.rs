//! Known mistakes, each as a change to the switches in `mutant.rs`.

use gridcli::suite::Mistake;

use super::catalogue::*;
use super::mutant::{Rules, Unreached};

pub(super) fn all() -> Vec<Mistake> {
    let mistake = Mistake::new::<Rules>;
    vec![
        mistake("sum-of-escapes", SUM_OF_ESCAPES, 1, |rules, _| {
            rules.join = Some(i32::saturating_add)
        }),
        mistake("meets-only-on-doors", MEETS_ONLY_ON_DOORS, 2, |rules, variant| {
            rules.meets_on_doors_only = true;
            rules.prints_zero_for_none = variant == 1;
        }),
        mistake("stays-inside", STAYS_INSIDE, 1, |rules, _| rules.stays_inside = true),
        mistake("sealed-room", SUMS_SEALED_ROOM, 3, |rules, variant| {
            rules.unreached =
                [Unreached::Negative, Unreached::NegativeOnDoors, Unreached::Zero][variant];
        }),
        mistake("meets-in-walls", MEETS_IN_WALLS, 2, |rules, variant| {
            rules.meets_in_walls = true;
            rules.unreached = [Unreached::Negative, Unreached::Zero][variant];
        }),
        mistake("skips-last-column", SKIPS_LAST_COLUMN, 1, |rules, _| {
            rules.misses_last_column = true
        }),
        mistake("first-visit-wins", FIRST_VISIT_WINS, 24, |rules, order| {
            rules.fifo_queue = Some(order)
        }),
        // Few maps tell these three variants apart, so they share one name.
        mistake("overcounts-meeting-door", OVERCOUNTS_MEETING_DOOR, 3, |rules, variant| {
            rules.surplus = [2, 1, 0][variant];
            rules.meets_off_doors_only = variant == 2;
        }),
        mistake("max-of-escapes", MAX_OF_ESCAPES, 1, |rules, _| rules.join = Some(i32::max)),
    ]
}
