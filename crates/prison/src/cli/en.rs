//! The English catalogue. [`gridcli::words`] describes the slots in braces.

// The map
pub const PRISONER_A: &str = "prisoner A";
pub const PRISONER_B: &str = "prisoner B";
pub const FLOOR: &str = "floor";
pub const WALL: &str = "wall";
pub const SHUT_DOOR: &str = "shut door";
pub const OPENED_FOR_ONE: &str = "opened for one";
pub const OPENED_FOR_BOTH: &str = "opened for both";
pub const WAY_OF_A: &str = "A's way out";
pub const WAY_OF_B: &str = "B's way out";

// Explanations
pub const QUESTION: &str = "What are the fewest doors to open so that A and B both get off the \
    map? An opened door stays open.";
pub const TRAPPED: &str = "A prisoner has no way out.";
pub const NO_DOORS_SUMMARY: &str = "Both prisoners get out without opening a door.";
pub const APART_SUMMARY: &str =
    "Open {total} {total|door|doors}, and share none.[ A passes {first}.][ B passes {second}.]";
pub const SHARED_SUMMARY: &str = "Open {total} {total|door|doors}: A passes {first} and B passes \
    {second}, and they share {both}.";
pub const PRISONER_HEADING: &str = "Prisoner {name}, from {cell}";
pub const WALK: &str = "walk {direction} {count} to {to}";
pub const WALK_TO_DOOR: &str = "walk {direction} {count} to {to}, a door";
pub const WALK_TO_SHARED_DOOR: &str = "walk {direction} {count} to {to}, a shared door";
pub const LEAVE: &str = "leave the map from {cell}";
pub const DOORS_FROM_A: &str = "Doors from A";
pub const DOORS_FROM_B: &str = "Doors from B";
pub const DOORS_FROM_OUTSIDE: &str = "Doors from outside";
pub const WHY_SUM: &str = "Any escape is three ways that meet in one place, from A, from B and \
    from outside, so it opens at least their sum there, less 2 on a door, which all three count.";
pub const NEVER_UNDER: &str = "That is never under {doors}.";
pub const LEAST_ON_CELL: &str = "That is least on {cell}: {sum}.";
pub const LEAST_OUTSIDE: &str =
    "No cell has a lower sum than the ground outside the map, so none is marked: {sum}.";
pub const LEAST_SUM: &str = "least sum";

// The page
pub const FIRST_LEVEL: &str = "{table}: all that can be reached with no door.";
pub const LEVEL: &str = "{table}: all that can be reached through {doors} {doors|door|doors}.";
pub const SUM_TABLE: &str = "Doors to meet here";
pub const ADD_THE_THREE: &str = "Add the three, less 2 on a door, which all three count.";
pub const DOORS_PASSED: &str = "Doors that {name} has passed";
pub const VISIT: &str = "{name}'s way out: {cell}[, with {doors} {doors|door|doors} so far].";
pub const VISIT_DOOR: &str =
    "{name}'s way out: {cell}, a door, with {doors} {doors|door|doors} so far.";
pub const VISIT_SHARED_DOOR: &str =
    "{name}'s way out: {cell}, a shared door, with {doors} {doors|door|doors} so far.";

// Mistakes
pub const SUM_OF_ESCAPES: &str = "it adds the two prisoners' separate costs, so a door that they \
    share counts twice. Separate routes cannot work: count doors from both prisoners and from \
    outside, and try every cell as the place where the ways meet.";
pub const MEETS_ONLY_ON_DOORS: &str =
    "it lets the three routes meet only on a door, but they can also meet on floor or outside.";
pub const STAYS_INSIDE: &str = "the prisoners' searches never leave the map, so they must meet \
    within it, but they may leave apart.";
pub const SUMS_SEALED_ROOM: &str = "it sums over sealed cells that no search reached, whose \
    distances are still -1, 0 or an infinity that overflows.";
pub const MEETS_IN_WALLS: &str =
    "it sums over walls too, whose distances are still -1 or an infinity that overflows.";
pub const SKIPS_LAST_COLUMN: &str =
    "it does not see a prisoner in the last column, so that search is left out of the sum.";
pub const FIRST_VISIT_WINS: &str = "it fixes a cell's count on the first visit of a plain queue, \
    but a longer way can have fewer doors.";
pub const OVERCOUNTS_MEETING_DOOR: &str =
    "where the three routes meet on a door, it counts that door more than once or passes it over.";
pub const MAX_OF_ESCAPES: &str = "it takes the larger of the prisoners' separate costs, but the \
    other may need doors too. Separate routes cannot work: count doors from both prisoners and \
    from outside, and try every cell as the place where the ways meet.";

// Traits, and what to check for each
pub const SEALED_ROOM: &str = "maps with a sealed room";
pub const CHECK_SEALED: &str =
    "Check that a cell which nobody can reach has no part in the answer.";
pub const SEALED_DOOR: &str = "maps with a door that nobody can reach";
pub const TIED_ROUTES: &str =
    "maps where a prisoner has equally cheap ways out, and only some share a door with the other's";
pub const CHECK_ONE_WAY_EACH: &str = "Check whether it keeps one cheapest way for each prisoner or \
    exit, which loses shared doors. Try every cell as the place where the ways meet.";
pub const OWN_WAYS_MISS_SHARING: &str =
    "maps where each prisoner's own cheapest way out can miss a door that they should share";
pub const SHARED_DOORS: &str = "maps where the prisoners gain by sharing a door";
pub const CHECK_SHARED_DOORS: &str = "Check that a door which both pass counts once, and that no \
    way is fixed before the other prisoner's is known.";
pub const SEPARATE_EXITS: &str = "maps where the prisoners must leave by different exits";
pub const CHECK_SEPARATE_EXITS: &str =
    "Check that the prisoners may leave apart, and that both ways are then counted.";
pub const ROUTES_JOIN_ON_DOOR: &str = "maps where the best routes join on a door";
pub const CHECK_ROUTES_JOIN_ON_DOOR: &str =
    "Check that a door where the ways join is counted exactly once.";
pub const LONG_WAY_ROUND: &str =
    "maps where the ways with the fewest steps can have too many doors";
pub const CHECK_LONG_WAY_ROUND: &str =
    "Check that cells are taken in order of doors, as in a 0-1 search, and not of steps.";
pub const PRISONER_IN_LAST_COLUMN: &str = "maps with a prisoner in the last column";
pub const PRISONER_IN_LAST_ROW: &str = "maps with a prisoner in the last row";
pub const CHECK_FINDING_PRISONERS: &str = "Check your bounds: the search, and the loop that finds \
    the prisoners, must cover the whole map and any padding.";
pub const PRISONER_ON_BORDER: &str = "maps with a prisoner on the border";
pub const CHECK_PRISONER_ON_BORDER: &str =
    "Check that a prisoner's own cell counts as floor, and as a way out.";
pub const PRISONERS_IN_ONE_ROW: &str = "maps with both prisoners in one row";
pub const CHECK_PRISONERS_IN_ONE_ROW: &str =
    "Check that a row is searched on after its first prisoner.";
pub const PRISONERS_IN_ONE_ROOM: &str = "maps with no door between the prisoners";
pub const CHECK_PRISONERS_IN_ONE_ROOM: &str =
    "Check that a search can pass through the other prisoner's cell.";
pub const LARGE_ROOM: &str = "maps with a prisoner in a room of 900 cells or more";
pub const CHECK_LARGE_ROOM: &str = "Check the depth of any recursion, and the size of its queue.";
pub const MANY_DOORS: &str = "maps with 15 doors or more";
pub const CHECK_MANY_DOORS: &str = "Check whether it tries sets of doors or whole routes, of which \
    there are far too many. Three 0-1 searches are enough.";

// What errors in one direction mean
pub const SEPARATE_ROUTES: &str = "Each is what one gets by choosing a cheapest way out for each \
    prisoner, and then counting their doors. If it works so, the approach itself cannot: a dearer \
    or an equal way may share more. Count doors from both prisoners and from outside, with three \
    0-1 searches, and try every cell as the place where the ways meet.";
pub const TOO_MANY_DOORS: &str =
    "So it counts a shared door more than once, or misses a cheaper way.";
pub const NEGATIVE_DOORS: &str =
    "They are negative, so it counts with a value that means \"not reached\", or overflows.";
pub const TOO_FEW_DOORS: &str =
    "So a door that must be opened goes uncounted, or it takes a way that is not there.";
pub const SUBTASK_APART: &str =
    "As `all-in-reach`, where sharing doors gains nothing, with one case in each file.";
pub const SUBTASK_ONE_ROOM: &str =
    "As `all-in-reach`, with both prisoners in one room, and one case in each file.";
pub const SUBTASK_ONE_WAY: &str =
    "As `all-in-reach`, with one gap in the outer wall and only one way between any two cells.";
pub const SUBTASK_ALL_IN_REACH: &str =
    "Small maps with no sealed cell and no prisoner on the border.";

// What a solution must make room for
pub const ANSWER_SIZE: &str = "the answer";
pub const DOOR_COUNT: &str = "the number of doors";
pub const EXIT_COUNT: &str = "the number of ways off the map";
pub const QUEUE_LENGTH: &str = "the number of doors in a search's queue at once";
pub const ROOM_SIZE: &str = "the floor that a search floods at once";

// Families
pub const FAMILY_TINY: &str = "Dense with walls and doors, with prisoners anywhere, the border too";
pub const FAMILY_WALLED: &str = "Mostly wall all round, and prisoners inside";
pub const FAMILY_SHARED: &str = "The prisoners do best to share some doors but not all";
pub const FAMILY_APART: &str = "The prisoners do best to leave by different doors";
pub const FAMILY_BORDER: &str = "A prisoner on the border or in a corner, and one inside";
pub const FAMILY_SEALED: &str = "Floor or doors that nobody can reach";
pub const FAMILY_ROOMS: &str = "A block of open rooms with doors between them";
pub const FAMILY_MAZE: &str = "Winding passages with doors along them and a few loops";
pub const FAMILY_ALL_DOORS: &str = "Nothing but doors, or doors around the smallest rooms";
pub const FAMILY_LONGEST: &str =
    "One corridor of doors along the diagonals: an answer of over 6,250 at 100×100";
pub const FAMILY_LONG_WAY_ROUND: &str =
    "A long free corridor beside short cuts with doors: hard for a plain queue";
pub const FAMILY_COMB: &str =
    "A room like a comb, with two thirds of the map as its doors: the longest queue";
pub const FAMILY_ONE_ROOM: &str =
    "Nothing but floor, with or without a ring of doors: the deepest recursion";

// Packages
pub const PROBLEM_TITLE: &str = "Jailbreak";
pub const PROBLEM_ORIGIN: &str = "BAPC 2013, problem J";
