//! The English catalogue. [`gridcli::words`] describes the slots in braces.

// The map
pub const ENTRANCE: &str = "entrance";
pub const EXIT: &str = "exit";
pub const GRASS: &str = "grass";
pub const GRAVESTONE: &str = "gravestone";
pub const HOLE: &str = "hole";
pub const HOLE_TIME: &str = "{time} s";
pub const QUICKEST_ROUTE: &str = "quickest route";
pub const WAY_TO_CYCLE: &str = "way to the cycle";
pub const CYCLE: &str = "cycle";
pub const REACHABLE: &str = "can be reached";
pub const ARRIVAL_TIME: &str = "time on arrival";

// Explanations
pub const QUESTION: &str = "How soon can you get from S to E? A step takes 1 s, and a hole must be \
    fallen through. Or can you go back in time for ever?";
pub const ROUTE_SUMMARY: &str = "The quickest route takes {time} s[: {steps} {steps|step|steps}][ \
    and {falls} {falls|hole|holes}].";
pub const CYCLE_SUMMARY: &str = "A cycle through {cell} can be reached, and each lap ends {gain} s \
    earlier than it began, so no time is the least.";
pub const REGION_SUMMARY: &str = "The exit {exit} cannot be reached: steps and holes lead to only \
    {reached} of {cells} {cells|cell|cells}, with no cycle that gains time.";
pub const ROUTE_HEADING: &str = "From the entrance, with the time";
pub const WAY_HEADING: &str = "From the entrance to the cycle, with the time";
pub const LAP_HEADING: &str = "One lap";
pub const WALK: &str = "walk {direction} {count} to {to}: {before} → {after}";
pub const FALL: &str = "fall through the hole at {from} to {to}, {change} s: {before} → {after}";
pub const LEAST_TIMES: &str = "The least time at which each cell is entered";
pub const WHY_NEVER: &str =
    "There is no table of least times, since each lap of the cycle lowers them again.";
pub const WHY_IMPOSSIBLE: &str = "Every step and hole from a cell with a time leads to another \
    with one, and the exit has none. No move improves a time, so no cycle in reach gains any.";
pub const WHY_LEAST: &str = "The entrance has 0, and no step or hole reaches a cell earlier than \
    its time. So no walk does, and none is at the exit before {time}.";

// The page
pub const SEARCH_TABLE: &str = "Time";
pub const SEARCH_START: &str =
    "Bellman-Ford starts with time 0 on the entrance. Each round tries every step and hole once.";
pub const ROUND_IMPROVES: &str = "Round {round} improves {count} {count|cell|cells}.";
pub const ROUND_SETTLES: &str = "Round {round} improves nothing, so these times are the least.";
pub const ROUND_FINDS_CYCLE: &str = "Round {round} still improves {count} {count|cell|cells}. A \
    walk of {round} moves repeats a cell, so a cycle gains time.";
pub const HOLE_IMPROVES: &str =
    "The hole at {from} leads to {to} in {change} s, for a time of {time}.";
pub const HOLE_LEADS: &str = "It leads to {to} in {change} s.";
pub const ROUTE_TIMES: &str = "Time on the route";
pub const WAY_TIMES: &str = "Time on the way to the cycle";
pub const LAP_TIMES: &str = "Time on the lap";
pub const VISIT_FIRST: &str = "{track}: {time}, starting on {cell}.";
pub const VISIT_BY_STEP: &str = "{track}: {time}, after a step to {cell}.";
pub const VISIT_BY_FALL: &str =
    "{track}: {time}, after a fall of {change} s from {from} to {cell}.";

// Mistakes
pub const WALKS_ON_FROM_EXIT: &str =
    "it lets the walk go on from the exit, but reaching the exit ends it.";
pub const HOLE_MARK_OVERWRITTEN: &str = "marking a hole's destination erases the mark of an \
    earlier hole there, which can then be walked from.";
pub const WALKS_OFF_HOLE: &str =
    "it can walk across a hole, but whoever enters one must fall through it.";
pub const FALLS_ONLY_ONCE: &str =
    "where a hole leads onto a hole, it does not fall through the second.";
pub const IGNORES_HOLES: &str = "it answers as if there were no holes.";
pub const IGNORES_ZERO_TIME_HOLE: &str = "it takes a time of 0 to mean that there is no hole.";
pub const UNREACHABLE_CYCLE: &str = "it relaxes edges from cells that have not been reached, so a \
    negative cycle out of reach counts.";
pub const IMPOSSIBLE_BEFORE_NEVER: &str = "it prints Impossible when the exit is out of reach, but \
    a negative cycle in reach makes it Never.";
pub const CYCLE_MUST_REACH_EXIT: &str = "it counts a negative cycle only if that leads on to the \
    exit, but any in reach makes it Never.";
pub const NO_CYCLE_CHECK: &str = "it never finds a negative cycle.";
pub const NEGATIVE_TIME_IS_NEVER: &str =
    "it prints Never for a negative time, but without a cycle that time is the answer.";
pub const HOLE_TAKES_A_STEP: &str = "it adds a second to each hole, but a fall takes exactly T.";
pub const TIME_OVERFLOWS: &str = "its times overflow 32 bits as they fall round a long negative \
    cycle, which it then misses. Use 64 bits.";

// Traits, and what to check for each
pub const ONE_CELL: &str = "maps of one cell";
pub const CHECK_ONE_CELL: &str = "There the entrance is the exit, and the answer is 0: check the \
    rounds and the test for a cycle.";
pub const BETTER_BEYOND_EXIT: &str = "maps where walking on from the exit would change the answer";
pub const CHECK_BETTER_BEYOND_EXIT: &str =
    "Check that no edge leaves the exit, in the test for a cycle too.";
pub const CYCLE_OUT_OF_REACH: &str = "maps whose only negative cycles are out of reach";
pub const CHECK_CYCLE_OUT_OF_REACH: &str =
    "Check that no edge is relaxed from a cell that is still at infinity.";
pub const HOLE_IN_THE_WAY: &str = "maps where walking across a hole would change the answer";
pub const CHECK_HOLE_IN_THE_WAY: &str = "Check that a hole's only edge is its fall.";
pub const NEVER_AND_CUT_OFF: &str = "maps with a negative cycle in reach and the exit out of reach";
pub const CHECK_NEVER_AND_CUT_OFF: &str = "Check that Never is decided before Impossible.";
pub const CYCLE_MISSES_EXIT: &str =
    "maps with a negative cycle in reach that does not lead on to the exit";
pub const CHECK_CYCLE_MISSES_EXIT: &str =
    "Check that the test for a cycle looks at every cell, and not only at the exit.";
pub const STEEP_CYCLE: &str =
    "maps with a negative cycle and enough holes into the past for times to overflow 32 bits";
pub const CHECK_STEEP_CYCLE: &str = "Check that times have 64 bits.";
pub const ZERO_CYCLE: &str = "maps with a cycle of exactly no time";
pub const CHECK_ZERO_CYCLE: &str =
    "Check that only a strictly earlier time counts as an improvement.";
pub const HOLE_TO_ITSELF: &str = "maps with a hole in reach that leads to itself";
pub const CHECK_HOLE_TO_ITSELF: &str =
    "Check that such a hole is an edge like any other, which cannot be walked away from.";
pub const HOLE_LOOP: &str = "maps with a loop of holes in reach";
pub const CHECK_HOLE_LOOP: &str = "Check that it does not follow such a loop for ever, and takes \
    it for Never only if its time is negative.";
pub const HOLE_TO_HOLE: &str = "maps with a hole that leads onto a hole";
pub const CHECK_HOLE_TO_HOLE: &str =
    "Check that the second hole is fallen through too, and cannot be walked from.";
pub const HOLE_TO_EXIT: &str = "maps with a hole in reach that leads to the exit";
pub const CHECK_HOLE_TO_EXIT: &str =
    "Check that a fall onto the exit ends the walk, as a step does.";
pub const HOLE_TO_ENTRANCE: &str = "maps with a hole in reach that leads to the entrance";
pub const CHECK_HOLE_TO_ENTRANCE: &str =
    "Check whether a destination of (0,0) is taken to mean that there is no hole.";
pub const PAST_OUT_OF_REACH: &str =
    "maps with a hole into the past that is out of reach, and no negative cycle in reach";
pub const ANSWER_NEGATIVE: &str = "maps whose answer is negative";
pub const CHECK_ANSWER_NEGATIVE: &str =
    "Check whether a negative time is taken for a cycle, or for \"not reached\".";
pub const NEVER: &str = "maps whose answer is Never";
pub const CHECK_NEVER: &str = "Check the test for a negative cycle: an improvement in round W×H.";
pub const IMPOSSIBLE: &str = "maps whose answer is Impossible";
pub const CHECK_IMPOSSIBLE: &str =
    "Check that an exit which is not reached stays at infinity, and is tested for.";
pub const GRAVESTONE_IN_THE_WAY: &str = "maps where a gravestone changes the answer";
pub const CHECK_GRAVESTONE_IN_THE_WAY: &str =
    "Check how gravestones are stored and looked up: X is the column, and Y the row.";
pub const ROUTE_THROUGH_HOLE: &str = "maps whose quickest route falls through a hole";
pub const CHECK_ROUTE_THROUGH_HOLE: &str =
    "Check the edge that a hole makes: the X and Y of its two ends, and its time.";
pub const ROUTE_THROUGH_EVERY_CELL: &str = "maps whose quickest route passes every cell";
pub const WINDING_ROUTE: &str = "maps whose quickest route has more moves than a straight walk";
pub const CHECK_ROUNDS: &str = "Check the number of rounds: a route may need W×H − 1, and only an \
    improvement after those shows a cycle.";

// What errors in one direction mean
pub const MISSES_CYCLE: &str =
    "On those the answer is Never, so it misses a negative cycle that is in reach.";
pub const MISSES_EXIT: &str =
    "It prints Impossible there, so it misses a step or a fall that is allowed, or stops too soon.";
pub const MISSES_ROUTE: &str = "So it misses a quicker route or a cycle: it leaves out a move, \
    counts one as too long, or stops before the times settle.";
pub const FALSE_CYCLE: &str = "It prints Never there, though no negative cycle is in reach.";
pub const FALSE_EXIT: &str = "On those the answer is Impossible, so it takes a move that is not \
    allowed, or does not notice that the exit was not reached.";
pub const FALSE_ROUTE: &str = "So it takes a move that is not allowed, counts one as too short, or \
    sees a cycle that is not there.";

// Changes to an input
pub const GRAVESTONE_ADDED: &str = "there is a gravestone on {cell}";
pub const GRAVESTONE_REMOVED: &str = "the gravestone on {cell} is taken away";
pub const HOLE_REMOVED: &str = "the hole on {cell} is taken away";
pub const SUBTASK_NO_HOLES: &str = "One small map in each file, with no holes.";
pub const SUBTASK_FUTURE_HOLES: &str = "One small map in each file, with every T > 0 and no hole \
    onto a hole, where crossing a hole on foot would not help.";
pub const SUBTASK_NO_CYCLE: &str = "Small maps with no negative cycle, no T = 0 and no hole onto a \
    hole, where walking on from the exit would not help.";
pub const SUBTASK_CYCLE_ON_ROUTE: &str = "Small maps where walking on from the exit would not \
    help, and only negative cycles on a way to the exit matter.";
pub const HOLE_TIME_CHANGED: &str = "the hole on {cell} takes {value} s";
pub const HOLE_END_CHANGED: &str = "the hole on {cell} leads to {value}";

// What a solution must make room for
pub const GRAVESTONE_COUNT: &str = "the number of gravestones";
pub const HOLE_COUNT: &str = "the number of holes";
pub const EDGE_COUNT: &str = "the number of edges";
pub const ANSWER_SIZE: &str = "the answer's absolute value";
pub const ROUTE_LENGTH: &str = "the number of moves on the route, each of which may take a round";
pub const HOLES_TO_ONE_CELL: &str = "the number of holes that lead to one cell";
pub const QUEUE_ENTRIES: &str = "the number of entries that a queue of improved cells gets";

// Families
pub const FAMILY_TINY: &str =
    "Dense with gravestones and short holes, so that every rule meets every other";
pub const FAMILY_SHORTCUTS: &str = "Holes into the past, but no cycle that gains time";
pub const FAMILY_ZERO_CYCLE: &str = "A cycle of exactly no time, which is not `Never`";
pub const FAMILY_BARELY_NEVER: &str = "A cycle that gains a single second a lap";
pub const FAMILY_GATES: &str =
    "Holes beside the exit, and to the exit, the entrance, themselves and each other";
pub const FAMILY_SEALED: &str =
    "A wall cuts off the exit, unless a hole leads across; a negative cycle may be on either side";
pub const FAMILY_MAZE: &str = "Winding passages with a few holes";
pub const FAMILY_SNAKE: &str = "A walk along every other row, sometimes with a hole that undoes it";
pub const FAMILY_EVER_BETTER: &str =
    "Holes along a corridor, each a better way to the exit: the exit improves again and again";
pub const FAMILY_CHAIN: &str = "One fall through nearly every cell, which may end in a loop";
pub const FAMILY_LATEST: &str = "The largest answer: every hole takes 10000 s";
pub const FAMILY_EARLIEST: &str = "The most negative answer, the most holes and the most rounds: \
    every cell is a hole of -10000 s";
pub const FAMILY_CROWDED: &str =
    "The longest lists: nearly every cell is a gravestone, or a hole to the exit";
pub const FAMILY_OPEN: &str =
    "The most edges and improvements: all grass, but for at most one hole to the entrance";
pub const FAMILY_HOLE_LOOP: &str =
    "Holes that lead into each other for ever, and gain a second a lap, or none, or lose one";
pub const FAMILY_RING_BY_ROWS: &str =
    "A long loop of holes of -10000 s, row by row: at 30×30, times overflow 32 bits";
pub const FAMILY_RING_BY_COLUMNS: &str =
    "A long loop of holes of -10000 s, column by column, for programs that go through the cells so";
pub const FAMILY_NOISE: &str = "Uniform holes of any time; large ones are mostly `Never`";

// Packages
pub const PROBLEM_TITLE: &str = "Haunted Graveyard";
pub const PROBLEM_ORIGIN: &str = "SWERC 2009, problem F";
