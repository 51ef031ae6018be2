//! The English catalogue. [`gridcli::words`] describes the slots in braces.

// The map
pub const START: &str = "start (indoors)";
pub const GOAL: &str = "goal (outdoors)";
pub const OUTDOORS: &str = "outdoors";
pub const INDOORS: &str = "indoors";
pub const WALL: &str = "wall";
pub const QUICKEST_ROUTE: &str = "quickest route";
pub const WAIT_INDOORS: &str = "wait indoors";
pub const DISCOMFORT: &str = "discomfort";
pub const LEAST_DISCOMFORT: &str = "least discomfort";
pub const REACHABLE: &str = "can be reached";
pub const CHART: &str = "Discomfort over time";

// Explanations. The rates come as `K=30` and `C=24`.
pub const QUESTION: &str = "How soon can you get from S to E with discomfort under 100? It starts \
    at 0. Each second you step or stay, and it then falls by {cooling} indoors, but not below 0, \
    or rises by {heating} outdoors.";
pub const ROUTE_SUMMARY: &str = "The quickest route takes {time} s: {steps} {steps|step|steps}[ \
    and {waiting} s of waiting]. Discomfort peaks at {peak}, with {cooling} and {heating}.";
pub const WALLS_SUMMARY: &str = "Walls stop the walk: no way leads to the goal in any weather. \
    Only {reached} of {cells} {cells|cell|cells} can be reached, with {cooling} and {heating}.";
pub const HEAT_SUMMARY: &str = "Heat stops the walk: there are ways to the goal, but on each the \
    discomfort reaches 100. Only {reached} of {cells} {cells|cell|cells} can be reached, with \
    {cooling} and {heating}.";
pub const ROUTE_HEADING: &str = "From the start, with the discomfort";
pub const WALK: &str =
    "walk {direction} {count} to {to}, {place}: {before} → {after} (t = {second})";
pub const WAIT: &str = "wait {wait} s at {cell}: {before} → {after} (t = {second})";
pub const NEAREST_HEADING: &str = "Nearest to the goal";
pub const NEAREST: &str =
    "the least discomfort on {from} is {discomfort}, and the step to {to} would make it {next}";
pub const FIRST_SECONDS: &str = "The first second at which each cell can be stood on";
pub const WHY_LEAST: &str = "Being on a cell earlier and no hotter is never worse, so it is enough \
    to try, second by second, every move from each cell's coolest arrival so far. That first \
    reaches the goal at second {time}, so nothing is there sooner.";
pub const WHY_UNREACHABLE: &str = "Being on a cell earlier and no hotter is never worse, so it is \
    enough to try, second by second, every move from each cell's coolest arrival so far. That runs \
    out of moves without reaching the goal.";

// The page
pub const LEAST_TABLE: &str = "Least discomfort so far";
pub const FIRST_TABLE: &str = "First second";
pub const SEARCH_START: &str =
    "The search starts on S with no discomfort. Each second tries every step, and staying.";
pub const SECOND_IMPROVES: &str = "Second {second}.[ {found} {found|cell is|cells are} reached for \
    the first time.][ {cooler} {cooler|cell is|cells are} reached cooler than before.]";
pub const SECOND_WAITS: &str =
    "Second {second}: waiting indoors, which only makes the same cells cooler.";
pub const SECONDS_WAIT: &str =
    "Seconds {first} to {last}: waiting indoors, which only makes the same cells cooler.";
pub const SECOND_ARRIVES: &str = "Second {second} is the first to reach the goal.";
pub const SECOND_SETTLES: &str = "Second {second} improves nothing, so the search is over.";
pub const FIRST_TABLE_SHOWN: &str = "This is the first second at which each cell was reached.";
pub const ROUTE_DISCOMFORT: &str = "Discomfort on the route";
pub const VISIT: &str = "Route, second {second}: on {cell}, {place}, with discomfort {discomfort}.";
pub const VISIT_AFTER_WAIT: &str = "Route, second {second}: after a wait of {wait} s on {cell}, \
    discomfort has fallen from {before} to {discomfort}.";

// Mistakes
pub const START_DISCOMFORT: &str = "its discomfort starts at the column of S instead of at 0.";
pub const ARRIVES_BEFORE_HEATING: &str = "it does not count the heat of the last step, but E is \
    outdoors and discomfort must stay under 100 there too.";
pub const BELOW_ZERO: &str = "it lets cooling take discomfort below 0.";
pub const NEVER_WAITS: &str = "it has no move that stays in place, so it cannot rest indoors.";
pub const ALWAYS_RESTS: &str =
    "each rest indoors lasts until discomfort is 0, but leaving sooner can be quicker.";
pub const VISITS_ONCE: &str = "it enters each cell only once, but a later visit with less \
    discomfort can be the one that gets through.";
pub const SURVIVES_100: &str = "it fails only above 100, but reaching 100 is already failure.";
pub const FAILS_AT_99: &str = "it fails at a discomfort of 99, but only 100 is failure.";
pub const COOLS_AT_ONCE: &str =
    "it resets discomfort to 0 indoors, but it falls by only K a second.";
pub const SWAPS_RATES: &str = "it reads K and C the wrong way round: K, the cooling, comes first.";

// Traits, and what to check for each
pub const MUST_WAIT: &str = "maps whose quickest route must wait in place";
pub const CHECK_MUST_WAIT: &str = "Check that staying in place is a move, which cools by K.";
pub const MUST_REVISIT: &str = "maps whose quickest route doubles back for a shelter";
pub const CHECK_MUST_REVISIT: &str = "Check that a cell can be entered again with less discomfort.";
pub const REACHES_99: &str = "maps whose quickest route must reach a discomfort of 99";
pub const CHECK_LIMIT: &str = "Check the comparison with 100: 99 is allowed, and 100 is not.";
pub const STOPPED_AT_100: &str = "maps where surviving exactly 100 would change the answer";
pub const LAST_STEP_MATTERS: &str = "maps where the heat of the step onto E changes the answer";
pub const CHECK_LAST_STEP_MATTERS: &str =
    "Check that E counts as outdoors, before the search ends there.";
pub const WALLED_OFF: &str = "maps where walls cut off the goal";
pub const CHECK_WALLED_OFF: &str =
    "Check the test for walls, and that the search ends and prints -1.";
pub const TOO_HOT: &str = "maps where heat stops every way to the goal";
pub const CHECK_TOO_HOT: &str =
    "Check that every step outdoors adds C, and that 100 ends the walk.";
pub const UNREACHABLE: &str = "maps whose answer is -1";
pub const CHECK_UNREACHABLE: &str =
    "Check that the search ends when it runs out of states, and prints -1.";
pub const SLOWED_BY_HEAT: &str = "maps whose quickest route takes longer than the shortest way";
pub const CHECK_SLOWED_BY_HEAT: &str =
    "Check that a state is a cell with its discomfort, and how resting changes it.";
pub const ROUTE_THROUGH_SHELTER: &str = "maps whose quickest route passes through an H";
pub const CHECK_ROUTE_THROUGH_SHELTER: &str =
    "Check that a second on H lowers discomfort by K, but not below 0.";
pub const START_AND_GOAL_IN_ONE_ROW: &str = "maps with S and E in one row";
pub const CHECK_START_AND_GOAL_IN_ONE_ROW: &str =
    "Check that one row is searched for both S and E.";
pub const START_PAST_FIRST_COLUMN: &str = "maps whose S is not in the first column";
pub const START_PAST_FIRST_ROW: &str = "maps whose S is not in the first row";
pub const CHECK_FIRST_STATE: &str =
    "Check the first state: the order of its row, its column and its discomfort of 0.";

// What errors in one direction mean
pub const MISSES_GOAL: &str = "It prints -1 there, so it gives up a move or a state that is \
    allowed, or counts too much discomfort.";
pub const MISSES_ROUTE: &str = "So it misses a quicker route: it gives up a move or a state that \
    is allowed, or counts too much discomfort or time.";
pub const FALSE_GOAL: &str = "On those the answer is -1, so it takes a route that heat or a wall \
    forbids, or does not notice that there is none.";
pub const FALSE_ROUTE: &str =
    "So it takes a route that heat or a wall forbids, or leaves seconds uncounted.";

// Changes to an input
pub const COOLING_CHANGED: &str = "K is {value}";
pub const HEATING_CHANGED: &str = "C is {value}";
pub const SUBTASK_MILD: &str = "Small maps with K = C = 1, so discomfort never matters.";
pub const SUBTASK_NO_SHELTER: &str =
    "Small maps with no H and K = C, where any limit from 90 to 100 + C gives the same answer.";
pub const SUBTASK_FULL_COOLING: &str =
    "Small maps with K = 100, where any limit from 90 to 100 + C gives the same answer.";
pub const SUBTASK_OFF_THE_LIMIT: &str =
    "Small maps whose answer is the same if the limit is 99 or 101, in place of 100.";

// What a solution must make room for
pub const ANSWER_SIZE: &str = "the answer";
pub const QUEUE_LENGTH: &str = "the length of the search's queue";
pub const STATE_COUNT: &str = "the number of states that the search visits";
pub const SHELTER_COUNT: &str = "the number of cells indoors";

// Families
pub const FAMILY_TINY: &str =
    "Dense with walls and shelters, in weather that matters within a few steps";
pub const FAMILY_REST: &str = "The quickest route must wait indoors";
pub const FAMILY_DETOUR: &str = "The quickest route turns back on itself to reach a shelter";
pub const FAMILY_AT_99: &str = "The quickest route reaches a discomfort of exactly 99";
pub const FAMILY_BRINK: &str = "One degree of heating more or less changes the answer";
pub const FAMILY_TOO_HOT: &str = "There are ways to the goal, but heat stops them all";
pub const FAMILY_EXTREMES: &str =
    "K at or next to its limits, with the start and the goal in corners";
pub const FAMILY_SHADELESS: &str =
    "No shelter, and a goal at the last step that can be survived, or one past it";
pub const FAMILY_MAZE: &str = "Winding passages with shelters along them";
pub const FAMILY_LONGEST: &str =
    "Diagonal corridors with a long rest at every other cell: an answer of over 390,000 at 100×100";
pub const FAMILY_EVERY_STATE: &str =
    "Slow weather and a far goal: nearly every pair of cell and discomfort is visited";
pub const FAMILY_LONG_QUEUE: &str =
    "A hall amid scattered open ground: about 40,000 states in the queue at once, at 100×100";
pub const FAMILY_ONE_HALL: &str = "All indoors, from corner to corner: the deepest recursion";

// Packages
pub const PROBLEM_TITLE: &str = "Too Hot!";
pub const PROBLEM_ORIGIN: &str = "PIMM Algorithm Party 2024, second half, problem D";
