//! This problem's sentences, in English and in Korean. The Korean is model-translated.
//! [`gridcli::translation`] explains the slots in braces.

gridcli::catalogue! {
    // The map
    ENTRANCE: "entrance",
        "입구";
    EXIT: "exit",
        "출구";
    GRASS: "grass",
        "잔디";
    GRAVESTONE: "gravestone",
        "묘비";
    HOLE: "hole",
        "귀신 구멍";
    HOLE_TIME: "{time} s",
        "{time}초";
    QUICKEST_ROUTE: "quickest route",
        "최단 경로";
    WAY_TO_CYCLE: "way to the cycle",
        "사이클까지 가는 길";
    CYCLE: "cycle",
        "음수 사이클";
    REACHABLE: "can be reached",
        "도달 가능";
    ARRIVAL_TIME: "time on arrival",
        "도착 시각";

    // Explanations
    QUESTION: "How soon can you get from S to E? A step takes 1 s, and a hole must be fallen \
        through. Or can you go back in time for ever?",
        "S에서 E까지 가장 빨리 가면 몇 초일까요? 한 칸 이동에 1초가 걸리고, 귀신 구멍에 들어가면 \
        반드시 빠집니다. 혹시 끝없이 과거로 돌아갈 수 있을까요?";
    ROUTE_SUMMARY: "The quickest route takes {time} s[: {steps} {steps|step|steps}][ and {falls} \
        {falls|hole|holes}].",
        "최단 경로는 {time}초입니다.[ {steps}칸을 걷습니다.][ 귀신 구멍은 {falls}개 지납니다.]";
    CYCLE_SUMMARY: "A cycle through {cell} can be reached, and each lap ends {gain} s earlier than \
        it began, so no time is the least.",
        "{cell} 칸을 지나는 사이클에 도달할 수 있고, 한 바퀴 돌 때마다 {gain}초씩 과거로 가므로 \
        최단 시간이 없습니다.";
    REGION_SUMMARY: "The exit {exit} cannot be reached: steps and holes lead to only {reached} of \
        {cells} {cells|cell|cells}, with no cycle that gains time.",
        "출구 {exit}에 도달할 수 없습니다. 걷거나 귀신 구멍을 지나서 갈 수 있는 곳은 {cells}칸 중 \
        {reached}칸뿐이고, 그 안에 음수 사이클은 없습니다.";
    ROUTE_HEADING: "From the entrance, with the time",
        "입구에서부터의 이동과 시각";
    WAY_HEADING: "From the entrance to the cycle, with the time",
        "입구에서 사이클까지의 이동과 시각";
    LAP_HEADING: "One lap",
        "사이클 한 바퀴";
    WALK: "walk {direction} {count} to {to}: {before} → {after}",
        "{direction}으로 {count}칸 걸어 {to} 도착: {before} → {after}";
    FALL: "fall through the hole at {from} to {to}, {change} s: {before} → {after}",
        "{from}의 귀신 구멍에 빠져 {to} 도착, {change}초: {before} → {after}";
    LEAST_TIMES: "The least time at which each cell is entered",
        "각 칸의 최단 도착 시각";
    WHY_NEVER: "There is no table of least times, since each lap of the cycle lowers them again.",
        "사이클을 돌 때마다 시각이 더 줄어들므로 최단 시간 표는 없습니다.";
    WHY_IMPOSSIBLE: "Every step and hole from a cell with a time leads to another with one, and \
        the exit has none. No move improves a time, so no cycle in reach gains any.",
        "시각이 적힌 칸에서는 어떻게 움직여도 시각이 적힌 칸으로만 가는데, 출구에는 시각이 \
        없습니다. 더 줄일 수 있는 시각도 없으므로 도달할 수 있는 음수 사이클도 없습니다.";
    WHY_LEAST: "The entrance has 0, and no step or hole reaches a cell earlier than its time. So \
        no walk does, and none is at the exit before {time}.",
        "입구는 0이고, 걷거나 귀신 구멍을 지나도 칸에 적힌 시각보다 일찍 도착할 수 없습니다. \
        따라서 어떤 경로도 {time}초보다 일찍 출구에 닿지 못합니다.";

    // The page
    SEARCH_TABLE: "Time",
        "시각";
    SEARCH_START: "Bellman-Ford starts with time 0 on the entrance. Each round tries every step \
        and hole once.",
        "벨만-포드는 입구의 시각 0에서 시작합니다. 라운드마다 모든 이동과 귀신 구멍을 한 번씩 \
        시도합니다.";
    ROUND_IMPROVES: "Round {round} improves {count} {count|cell|cells}.",
        "{round}라운드: {count}칸이 갱신됩니다.";
    ROUND_SETTLES: "Round {round} improves nothing, so these times are the least.",
        "{round}라운드: 갱신되는 칸이 없으므로 이 값이 최단 시간입니다.";
    ROUND_FINDS_CYCLE: "Round {round} still improves {count} {count|cell|cells}. A walk of {round} \
        moves repeats a cell, so a cycle gains time.",
        "{round}라운드에도 {count}칸이 갱신됩니다. {round}번 움직이면 같은 칸을 다시 지나므로 음수 \
        사이클이 있습니다.";
    HOLE_IMPROVES: "The hole at {from} leads to {to} in {change} s, for a time of {time}.",
        "{from}의 귀신 구멍으로 {to}까지 {change}초, 도착 시각은 {time}입니다.";
    HOLE_LEADS: "It leads to {to} in {change} s.",
        "{to} 칸으로 이어지고 {change}초가 걸립니다.";
    ROUTE_TIMES: "Time on the route",
        "최단 경로의 시각";
    WAY_TIMES: "Time on the way to the cycle",
        "사이클까지 가는 길의 시각";
    LAP_TIMES: "Time on the lap",
        "사이클 한 바퀴의 시각";
    VISIT_FIRST: "{track}: {time}, starting on {cell}.",
        "{track}: {time}. {cell}에서 출발합니다.";
    VISIT_BY_STEP: "{track}: {time}, after a step to {cell}.",
        "{track}: {time}. 한 칸 걸어 {cell}에 도착합니다.";
    VISIT_BY_FALL: "{track}: {time}, after a fall of {change} s from {from} to {cell}.",
        "{track}: {time}. {from}의 귀신 구멍({change}초)에 빠져 {cell}에 도착합니다.";

    // Mistakes
    WALKS_ON_FROM_EXIT: "it lets the walk go on from the exit, but reaching the exit ends it.",
        "출구에서 다른 칸으로 계속 이동합니다. 출구에 도착하면 바로 끝나야 합니다.";
    HOLE_MARK_OVERWRITTEN: "marking a hole's destination erases the mark of an earlier hole there, \
        which can then be walked from.",
        "귀신 구멍의 도착 칸을 표시하면서 그 칸에 있던 구멍 표시를 지워, 그 구멍에서 걸어 나갈 수 \
        있게 됩니다.";
    WALKS_OFF_HOLE: "it can walk across a hole, but whoever enters one must fall through it.",
        "귀신 구멍 위를 걸어서 지나갑니다. 구멍에 들어가면 반드시 빠져야 합니다.";
    FALLS_ONLY_ONCE: "where a hole leads onto a hole, it does not fall through the second.",
        "귀신 구멍의 도착 칸이 또 구멍일 때 두 번째 구멍에 빠지지 않습니다.";
    IGNORES_HOLES: "it answers as if there were no holes.",
        "귀신 구멍이 없는 것처럼 답합니다.";
    IGNORES_ZERO_TIME_HOLE: "it takes a time of 0 to mean that there is no hole.",
        "시간이 0인 귀신 구멍을 구멍이 없는 칸으로 취급합니다.";
    UNREACHABLE_CYCLE: "it relaxes edges from cells that have not been reached, so a negative \
        cycle out of reach counts.",
        "아직 도달하지 않은(INF) 칸에서도 간선을 완화해, 도달할 수 없는 음수 사이클까지 셉니다.";
    IMPOSSIBLE_BEFORE_NEVER: "it prints Impossible when the exit is out of reach, but a negative \
        cycle in reach makes it Never.",
        "출구에 갈 수 없으면 Impossible을 출력하지만, 음수 사이클에 도달할 수 있으면 Never가 \
        먼저입니다.";
    CYCLE_MUST_REACH_EXIT: "it counts a negative cycle only if that leads on to the exit, but any \
        in reach makes it Never.",
        "출구로 이어지는 음수 사이클만 셉니다. 도달할 수 있는 음수 사이클이 하나라도 있으면 \
        Never입니다.";
    NO_CYCLE_CHECK: "it never finds a negative cycle.",
        "음수 사이클을 전혀 찾지 못합니다.";
    NEGATIVE_TIME_IS_NEVER: "it prints Never for a negative time, but without a cycle that time is \
        the answer.",
        "시간이 음수이면 Never를 출력하지만, 사이클이 없으면 그 음수가 정답입니다.";
    HOLE_TAKES_A_STEP: "it adds a second to each hole, but a fall takes exactly T.",
        "귀신 구멍마다 1초를 더합니다. 구멍은 정확히 T초가 걸립니다.";
    TIME_OVERFLOWS: "its times overflow 32 bits as they fall round a long negative cycle, which it \
        then misses. Use 64 bits.",
        "긴 음수 사이클을 도는 동안 거리가 32비트 범위를 넘어 사이클을 놓칩니다. 64비트 정수를 \
        쓰세요.";

    // Properties, and what to check for each
    ONE_CELL: "maps of one cell",
        "한 칸짜리 맵";
    CHECK_ONE_CELL: "There the entrance is the exit, and the answer is 0: check the rounds and the \
        test for a cycle.",
        "입구가 곧 출구라서 답은 0입니다. 반복 횟수와 사이클 판정을 확인하세요.";
    BETTER_BEYOND_EXIT: "maps where walking on from the exit would change the answer",
        "출구에서 더 이동하면 답이 달라지는 맵";
    CHECK_BETTER_BEYOND_EXIT: "Check that no edge leaves the exit, in the test for a cycle too.",
        "사이클 판정에서도 출구에서 나가는 간선이 없는지 확인하세요.";
    CYCLE_OUT_OF_REACH: "maps whose only negative cycles are out of reach",
        "도달할 수 없는 곳에만 음수 사이클이 있는 맵";
    CHECK_CYCLE_OUT_OF_REACH: "Check that no edge is relaxed from a cell that is still at \
        infinity.",
        "거리가 INF인 칸에서 간선을 완화하지 않는지 확인하세요.";
    HOLE_IN_THE_WAY: "maps where walking across a hole would change the answer",
        "귀신 구멍 위를 걸어 지나가면 답이 달라지는 맵";
    CHECK_HOLE_IN_THE_WAY: "Check that a hole's only edge is its fall.",
        "귀신 구멍에서는 상하좌우로 나가는 간선이 없는지 확인하세요.";
    NEVER_AND_CUT_OFF: "maps with a negative cycle in reach and the exit out of reach",
        "음수 사이클에는 갈 수 있고 출구에는 갈 수 없는 맵";
    CHECK_NEVER_AND_CUT_OFF: "Check that Never is decided before Impossible.",
        "Impossible보다 Never를 먼저 판정하는지 확인하세요.";
    CYCLE_MISSES_EXIT: "maps with a negative cycle in reach that does not lead on to the exit",
        "출구로 이어지지 않는 음수 사이클에 갈 수 있는 맵";
    CHECK_CYCLE_MISSES_EXIT: "Check that the test for a cycle looks at every cell, and not only at \
        the exit.",
        "사이클을 판정할 때 출구만이 아니라 모든 칸을 보는지 확인하세요.";
    STEEP_CYCLE: "maps with a negative cycle and enough holes into the past for times to overflow \
        32 bits",
        "음수 사이클을 돌면 거리가 32비트를 넘는 맵";
    CHECK_STEEP_CYCLE: "Check that times have 64 bits.",
        "거리를 64비트 정수에 담는지 확인하세요.";
    ZERO_CYCLE: "maps with a cycle of exactly no time",
        "시간의 합이 정확히 0인 사이클이 있는 맵";
    CHECK_ZERO_CYCLE: "Check that only a strictly earlier time counts as an improvement.",
        "거리가 같을 때는 갱신하지 않는지(`<`와 `<=`) 확인하세요.";
    HOLE_TO_ITSELF: "maps with a hole in reach that leads to itself",
        "자기 자신으로 이어지는 귀신 구멍에 갈 수 있는 맵";
    CHECK_HOLE_TO_ITSELF: "Check that such a hole is an edge like any other, which cannot be \
        walked away from.",
        "그 구멍도 일반 간선으로 넣고 상하좌우 간선은 만들지 않는지 확인하세요.";
    HOLE_LOOP: "maps with a loop of holes in reach",
        "귀신 구멍끼리 순환하는 곳에 갈 수 있는 맵";
    CHECK_HOLE_LOOP: "Check that it does not follow such a loop for ever, and takes it for Never \
        only if its time is negative.",
        "그런 순환에서 무한 루프에 빠지지 않는지, 시간의 합이 음수일 때만 Never로 보는지 \
        확인하세요.";
    HOLE_TO_HOLE: "maps with a hole that leads onto a hole",
        "귀신 구멍이 다른 구멍으로 이어지는 맵";
    CHECK_HOLE_TO_HOLE: "Check that the second hole is fallen through too, and cannot be walked \
        from.",
        "두 번째 구멍에도 빠지는지, 그 구멍에서 걸어 나오지 않는지 확인하세요.";
    HOLE_TO_EXIT: "maps with a hole in reach that leads to the exit",
        "출구로 이어지는 귀신 구멍에 갈 수 있는 맵";
    CHECK_HOLE_TO_EXIT: "Check that a fall onto the exit ends the walk, as a step does.",
        "구멍으로 출구에 도착해도 걸어서 도착할 때와 똑같이 끝나는지 확인하세요.";
    HOLE_TO_ENTRANCE: "maps with a hole in reach that leads to the entrance",
        "입구로 이어지는 귀신 구멍에 갈 수 있는 맵";
    CHECK_HOLE_TO_ENTRANCE: "Check whether a destination of (0,0) is taken to mean that there is \
        no hole.",
        "도착 칸이 (0,0)인 구멍을 구멍이 없는 것으로 보지 않는지 확인하세요.";
    PAST_OUT_OF_REACH: "maps with a hole into the past that is out of reach, and no negative cycle \
        in reach",
        "과거로 가는 구멍이 도달할 수 없는 곳에 있고 답이 Never가 아닌 맵";
    ANSWER_NEGATIVE: "maps whose answer is negative",
        "답이 음수인 맵";
    CHECK_ANSWER_NEGATIVE: "Check whether a negative time is taken for a cycle, or for \"not \
        reached\".",
        "음수 시간을 사이클이나 '방문하지 않음'으로 보지 않는지 확인하세요.";
    NEVER: "maps whose answer is Never",
        "답이 Never인 맵";
    CHECK_NEVER: "Check the test for a negative cycle: an improvement in round W×H.",
        "음수 사이클 판정을 확인하세요. W×H번째 라운드에도 갱신되면 사이클입니다.";
    IMPOSSIBLE: "maps whose answer is Impossible",
        "답이 Impossible인 맵";
    CHECK_IMPOSSIBLE: "Check that an exit which is not reached stays at infinity, and is tested \
        for.",
        "도달하지 못한 출구의 거리가 INF로 남는지, 그것을 제대로 검사하는지 확인하세요.";
    GRAVESTONE_MATTERS: "maps where a gravestone changes the answer",
        "묘비 때문에 답이 달라지는 맵";
    CHECK_GRAVESTONES: "Check how gravestones are stored and looked up: X is the column, \
        and Y the row.",
        "묘비를 저장하고 검사하는 부분을 확인하세요. X가 열, Y가 행입니다.";
    ROUTE_THROUGH_HOLE: "maps whose quickest route falls through a hole",
        "최단 경로가 귀신 구멍을 지나는 맵";
    CHECK_ROUTE_THROUGH_HOLE: "Check the edge that a hole makes: the X and Y of its two ends, and \
        its time.",
        "귀신 구멍 간선의 양 끝 좌표(X, Y)와 시간을 확인하세요.";
    ROUTE_THROUGH_EVERY_CELL: "maps whose quickest route passes every cell",
        "최단 경로가 모든 칸을 지나는 맵";
    WINDING_ROUTE: "maps whose quickest route has more moves than a straight walk",
        "최단 경로의 이동 횟수가 곧장 걸을 때보다 많은 맵";
    CHECK_ROUNDS: "Check the number of rounds: a route may need W×H − 1, and only an improvement \
        after those shows a cycle.",
        "반복 횟수를 확인하세요. 경로 하나에 W×H − 1번이 필요할 수 있고, 그 뒤에도 갱신될 때만 \
        음수 사이클입니다.";

    // What errors in one direction mean
    MISSES_CYCLE: "On those the answer is Never, so it misses a negative cycle that is in reach.",
        "모두 정답이 Never인 경우이므로, 도달할 수 있는 음수 사이클을 놓친 것입니다.";
    NEGATIVE_IS_UNREACHED: "It prints Impossible where the answer is negative. Check whether a time \
        such as -1 also stands for \"not reached\".",
        "답이 음수인 맵에서 Impossible을 출력합니다. -1 같은 시간을 '도달하지 못함'의 뜻으로도 \
        쓰지 않는지 확인하세요.";
    MISSES_EXIT: "It prints Impossible there, so it misses a step or a fall that is allowed, or \
        stops too soon.",
        "모두 Impossible을 출력한 경우이므로, 가능한 이동이나 구멍을 빠뜨렸거나 탐색을 너무 일찍 \
        끝낸 것입니다.";
    MISSES_ROUTE: "So it misses a quicker route or a cycle: it leaves out a move, counts one as \
        too long, or stops before the times settle.",
        "더 빠른 경로나 사이클을 놓친 것입니다. 이동을 빠뜨렸거나, 시간을 더 세었거나, 갱신이 \
        끝나기 전에 멈췄는지 확인하세요.";
    FALSE_CYCLE: "It prints Never there, though no negative cycle is in reach.",
        "도달할 수 있는 음수 사이클이 없는데도 Never를 출력합니다.";
    FALSE_EXIT: "On those the answer is Impossible, so it takes a move that is not allowed, or \
        does not notice that the exit was not reached.",
        "모두 정답이 Impossible인 경우이므로, 불가능한 이동을 했거나 출구에 도달하지 못한 것을 \
        판정하지 못한 것입니다.";
    FALSE_ROUTE: "So it takes a move that is not allowed, counts one as too short, or sees a cycle \
        that is not there.",
        "불가능한 이동을 했거나, 시간을 덜 세었거나, 없는 사이클을 찾은 것입니다.";

    // Changes to an input
    GRAVESTONE_ADDED: "there is a gravestone on {cell}",
        "{cell}에 묘비를 놓으면";
    GRAVESTONE_REMOVED: "the gravestone on {cell} is taken away",
        "{cell}의 묘비를 치우면";
    HOLE_REMOVED: "the hole on {cell} is taken away",
        "{cell}의 구멍을 없애면";
    SUBTASK_NO_HOLES: "One small square map in each file, with no holes.",
        "파일마다 구멍이 없는 작은 정사각형 맵 하나.";
    SUBTASK_FUTURE_HOLES: "One small square map in each file, with every T > 0 and no hole onto a \
        hole, where crossing a hole on foot would not help.",
        "파일마다 작은 정사각형 맵 하나. 모든 T가 양수이고, 구멍으로 이어지는 구멍이 없으며, 구멍을 걸어서 \
        지나도 이득이 없습니다.";
    SUBTASK_NO_CYCLE: "Small maps with no negative cycle, no T = 0 and no hole onto a hole, where \
        walking on from the exit would not help.",
        "음수 사이클, T = 0인 구멍, 구멍으로 이어지는 구멍이 없고, 출구에서 더 이동해도 이득이 \
        없는 작은 맵.";
    SUBTASK_CYCLE_ON_ROUTE: "Small maps where walking on from the exit would not help, and only \
        negative cycles on a way to the exit matter.",
        "출구에서 더 이동해도 이득이 없고, 출구로 가는 길 위의 음수 사이클만 답에 영향을 주는 작은 \
        맵.";
    HOLE_TIME_CHANGED: "the hole on {cell} takes {value} s",
        "{cell}에 있는 구멍의 시간을 {value}초로 바꾸면";
    HOLE_END_CHANGED: "the hole on {cell} leads to {value}",
        "{cell}에 있는 구멍의 도착 칸을 {value} 칸으로 바꾸면";

    // What a solution must make room for
    GRAVESTONE_COUNT: "the number of gravestones",
        "묘비의 수";
    HOLE_COUNT: "the number of holes",
        "귀신 구멍의 수";
    EDGE_COUNT: "the number of edges",
        "간선의 수";
    ANSWER_SIZE: "the answer's absolute value",
        "답의 절댓값";
    ROUTE_LENGTH: "the number of moves on the route, each of which may take a round",
        "경로의 이동 횟수(필요한 라운드 수)";
    HOLES_TO_ONE_CELL: "the number of holes that lead to one cell",
        "한 칸으로 모이는 귀신 구멍의 수";
    QUEUE_ENTRIES: "the number of entries that a queue of improved cells gets",
        "갱신된 칸을 큐에 넣는 총 횟수";

    // Families
    FAMILY_TINY: "Dense with gravestones and short holes, so that every rule meets every other",
        "묘비와 짧은 귀신 구멍이 빽빽해 여러 규칙이 얽히는 맵입니다";
    FAMILY_SHORTCUTS: "Holes into the past, but no cycle that gains time",
        "과거로 가는 구멍은 있지만 음수 사이클은 없는 맵입니다";
    FAMILY_ZERO_CYCLE: "A cycle of exactly no time, which is not `Never`",
        "합이 정확히 0이라 `Never`가 아닌 사이클이 있는 맵입니다";
    FAMILY_BARELY_NEVER: "A cycle that gains a single second a lap",
        "한 바퀴에 1초씩만 줄어드는 사이클이 있는 맵입니다";
    FAMILY_GATES: "Holes beside the exit, and to the exit, the entrance, themselves and each other",
        "구멍이 출구 옆에 있거나 출구, 입구, 자기 자신, 다른 구멍으로 이어지는 맵입니다";
    FAMILY_SEALED: "A wall cuts off the exit, unless a hole leads across; a negative cycle may be \
        on either side",
        "출구가 묘비로 가로막혀 구멍으로만 넘어갈 수 있는 맵입니다";
    FAMILY_MAZE: "Winding passages with a few holes",
        "구멍이 몇 개 있는 미로입니다";
    FAMILY_SNAKE: "A walk along every other row, sometimes with a hole that undoes it",
        "한 줄 걸러 한 줄씩 길게 걸어야 하는 맵입니다";
    FAMILY_EVER_BETTER: "Holes along a corridor, each a better way to the exit: the exit improves \
        again and again",
        "통로의 구멍마다 더 빠른 길이 나와 출구가 계속 갱신되는 맵입니다";
    FAMILY_CHAIN: "One fall through nearly every cell, which may end in a loop",
        "거의 모든 칸의 구멍이 하나로 이어진 맵입니다";
    FAMILY_LATEST: "The largest answer: every hole takes 10000 s",
        "모든 구멍이 10000초라 답이 가장 큰 맵입니다";
    FAMILY_EARLIEST: "The most negative answer, the most holes and the most rounds: every cell is \
        a hole of -10000 s",
        "모든 칸이 -10000초짜리 구멍이라 답이 가장 작고 라운드가 가장 많이 필요한 맵입니다";
    FAMILY_CROWDED: "The longest lists: nearly every cell is a gravestone, or a hole to the exit",
        "거의 모든 칸이 묘비이거나 출구로 가는 구멍인 맵입니다";
    FAMILY_OPEN: "The most edges and improvements: all grass, but for at most one hole to the \
        entrance",
        "거의 전부 잔디라서 간선과 갱신 횟수가 가장 많은 맵입니다";
    FAMILY_HOLE_LOOP: "Holes that lead into each other for ever, and gain a second a lap, or none, \
        or lose one",
        "구멍끼리 끝없이 순환하는 맵입니다";
    FAMILY_RING_BY_ROWS: "A long loop of holes of -10000 s, row by row: at 30×30, times overflow \
        32 bits",
        "-10000초짜리 구멍이 행 순서로 길게 순환하는 맵입니다";
    FAMILY_RING_BY_COLUMNS: "A long loop of holes of -10000 s, column by column, for programs that \
        go through the cells so",
        "-10000초짜리 구멍이 열 순서로 길게 순환하는 맵입니다";
    FAMILY_NOISE: "Uniform holes of any time; large ones are mostly `Never`",
        "구멍이 무작위로 놓여 크기가 크면 대부분 `Never`인 맵입니다";

    // Packages
    PROBLEM_TITLE: "Haunted Graveyard",
        "할로윈 묘지";
    PROBLEM_ORIGIN: "SWERC 2009, problem F",
        "SWERC 2009 F번";
}
