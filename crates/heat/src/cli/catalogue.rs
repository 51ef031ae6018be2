//! This problem's sentences, in English and in Korean. The Korean is model-translated.
//! [`gridcli::translation`] explains the slots in braces.

gridcli::catalogue! {
    // The map
    START: "start (indoors)",
        "출발점(실내)";
    GOAL: "goal (outdoors)",
        "도착점(실외)";
    OUTDOORS: "outdoors",
        "실외";
    INDOORS: "indoors",
        "실내";
    WALL: "wall",
        "벽";
    QUICKEST_ROUTE: "quickest route",
        "최단 경로";
    WAIT_INDOORS: "wait indoors",
        "실내에서 쉬기";
    DISCOMFORT: "discomfort",
        "불쾌함";
    LEAST_DISCOMFORT: "least discomfort",
        "불쾌함의 최솟값";
    REACHABLE: "can be reached",
        "도달 가능";
    CHART: "Discomfort over time",
        "시간에 따른 불쾌함";

    // Explanations. `{cooling}` and `{heating}` become text such as `K=30` and `C=24`.
    QUESTION: "How soon can you get from S to E with discomfort under 100? It starts at 0. Each \
        second you step or stay, and it then falls by {cooling} indoors, but not below 0, or rises \
        by {heating} outdoors.",
        "불쾌함을 100 미만으로 유지하면서 S에서 E까지 가장 빨리 가면 몇 초일까요? 불쾌함은 0에서 \
        시작합니다. 1초마다 한 칸 움직이거나 제자리에 머물고, 그 칸이 실내면 {cooling}만큼 줄고(0 \
        아래로는 내려가지 않습니다) 실외면 {heating}만큼 늘어납니다.";
    ROUTE_SUMMARY: "The quickest route takes {time} s: {steps} {steps|step|steps}[ and {waiting} s \
        of waiting]. Discomfort peaks at {peak}, with {cooling} and {heating}.",
        "최단 경로는 {time}초입니다. {steps}칸을 걷습니다.[ 도중에 {waiting}초를 쉽니다.] \
        {cooling}, {heating}일 때 불쾌함은 최대 {peak}입니다.";
    WALLS_SUMMARY: "Walls stop the walk: no way leads to the goal in any weather. Only {reached} \
        of {cells} {cells|cell|cells} can be reached, with {cooling} and {heating}.",
        "벽에 막혀 더위와 상관없이 도착점으로 가는 길이 없습니다. {cooling}, {heating}일 때 갈 수 \
        있는 곳은 {cells}칸 중 {reached}칸뿐입니다.";
    HEAT_SUMMARY: "Heat stops the walk: there are ways to the goal, but on each the discomfort \
        reaches 100. Only {reached} of {cells} {cells|cell|cells} can be reached, with {cooling} \
        and {heating}.",
        "도착점으로 가는 길은 있지만 어느 길로 가도 불쾌함이 100에 이릅니다. {cooling}, \
        {heating}일 때 갈 수 있는 곳은 {cells}칸 중 {reached}칸뿐입니다.";
    ROUTE_HEADING: "From the start, with the discomfort",
        "출발점에서부터의 이동과 불쾌함";
    WALK: "walk {direction} {count} to {to}, {place}: {before} → {after} (t = {second})",
        "{direction}으로 {count}칸 걸어 {to} 도착, {place}: {before} → {after} (t = {second})";
    WAIT: "wait {wait} s at {cell}: {before} → {after} (t = {second})",
        "{cell}에서 {wait}초 쉬기: {before} → {after} (t = {second})";
    NEAREST_HEADING: "Nearest to the goal",
        "도착점에 가장 가까운 곳";
    NEAREST: "the least discomfort on {from} is {discomfort}, and the step to {to} would make it \
        {next}",
        "{from}에서 불쾌함의 최솟값은 {discomfort}이고, {to} 칸으로 가면 {next}까지 오릅니다";
    FIRST_SECONDS: "The first second at which each cell can be stood on",
        "각 칸의 최단 도착 시각";
    WHY_LEAST: "Being on a cell earlier and no hotter is never worse, so it is enough to try, \
        second by second, every move from each cell's coolest arrival so far. That first reaches \
        the goal at second {time}, so nothing is there sooner.",
        "같은 칸에 더 일찍 도착했고 불쾌함도 같거나 낮다면 항상 유리합니다. 그래서 1초마다 각 \
        칸에서 불쾌함이 가장 낮은 상태만 이어서 탐색하면 됩니다. 이렇게 하면 {time}초에 처음 \
        도착점에 닿으므로 더 빨리 갈 수는 없습니다.";
    WHY_UNREACHABLE: "Being on a cell earlier and no hotter is never worse, so it is enough to \
        try, second by second, every move from each cell's coolest arrival so far. That runs out \
        of moves without reaching the goal.",
        "같은 칸에 더 일찍 도착했고 불쾌함도 같거나 낮다면 항상 유리합니다. 그래서 1초마다 각 \
        칸에서 불쾌함이 가장 낮은 상태만 이어서 탐색하면 됩니다. 이렇게 해도 도착점에 닿기 전에 \
        탐색할 상태가 없어집니다.";

    // The page
    LEAST_TABLE: "Least discomfort so far",
        "지금까지의 최소 불쾌함";
    FIRST_TABLE: "First second",
        "처음 도착한 시각";
    SEARCH_START: "The search starts on S with no discomfort. Each second tries every step, and \
        staying.",
        "탐색은 S에서 불쾌함 0으로 시작합니다. 1초마다 네 방향 이동과 제자리에 머물기를 모두 \
        시도합니다.";
    SECOND_IMPROVES: "Second {second}.[ {found} {found|cell is|cells are} reached for the first \
        time.][ {cooler} {cooler|cell is|cells are} reached cooler than before.]",
        "{second}초.[ {found}칸에 처음 도착합니다.][ {cooler}칸에 전보다 낮은 불쾌함으로 \
        도착합니다.]";
    SECOND_WAITS: "Second {second}: waiting indoors, which only makes the same cells cooler.",
        "{second}초: 실내에서 쉬는 동안 같은 칸의 불쾌함만 줄어듭니다.";
    SECONDS_WAIT: "Seconds {first} to {last}: waiting indoors, which only makes the same cells \
        cooler.",
        "{first}초부터 {last}초까지: 실내에서 쉬는 동안 같은 칸의 불쾌함만 줄어듭니다.";
    SECOND_ARRIVES: "Second {second} is the first to reach the goal.",
        "{second}초에 처음으로 도착점에 닿습니다.";
    SECOND_SETTLES: "Second {second} improves nothing, so the search is over.",
        "{second}초: 갱신되는 칸이 없으므로 탐색이 끝납니다.";
    FIRST_TABLE_SHOWN: "This is the first second at which each cell was reached.",
        "각 칸에 처음 도착한 시각입니다.";
    ROUTE_DISCOMFORT: "Discomfort on the route",
        "최단 경로의 불쾌함";
    VISIT: "Route, second {second}: on {cell}, {place}, with discomfort {discomfort}.",
        "경로 {second}초: {cell}, {place}. 불쾌함은 {discomfort}입니다.";
    VISIT_AFTER_WAIT: "Route, second {second}: after a wait of {wait} s on {cell}, discomfort has \
        fallen from {before} to {discomfort}.",
        "경로 {second}초: {cell}에서 {wait}초 쉬어 불쾌함이 {before}에서 {discomfort}까지 \
        줄었습니다.";

    // Mistakes
    START_DISCOMFORT: "its discomfort starts at the column of S instead of at 0.",
        "불쾌함이 0이 아니라 S의 열 번호에서 시작합니다.";
    ARRIVES_BEFORE_HEATING: "it does not count the heat of the last step, but E is outdoors and \
        discomfort must stay under 100 there too.",
        "E에 들어갈 때 불쾌함을 더하지 않습니다. E도 실외이므로 그곳에서도 불쾌함이 100 미만이어야 \
        합니다.";
    BELOW_ZERO: "it lets cooling take discomfort below 0.",
        "실내에서 불쾌함이 0 아래로 내려갑니다.";
    NEVER_WAITS: "it has no move that stays in place, so it cannot rest indoors.",
        "제자리에 머무는 경우가 없어서 실내에서 쉬지 못합니다.";
    ALWAYS_RESTS: "each rest indoors lasts until discomfort is 0, but leaving sooner can be \
        quicker.",
        "실내에서 쉴 때 항상 불쾌함이 0이 될 때까지 쉽니다. 덜 쉬고 출발하는 편이 빠를 수 \
        있습니다.";
    VISITS_ONCE: "it enters each cell only once, but a later visit with less discomfort can be the \
        one that gets through.",
        "각 칸을 한 번만 방문합니다. 늦더라도 불쾌함이 더 낮은 채로 다시 와야 지나갈 수 있는 \
        경우가 있습니다.";
    SURVIVES_100: "it fails only above 100, but reaching 100 is already failure.",
        "불쾌함이 100을 넘을 때만 실패로 봅니다. 100이 되면 이미 실패입니다.";
    FAILS_AT_99: "it fails at a discomfort of 99, but only 100 is failure.",
        "불쾌함 99를 실패로 봅니다. 100부터 실패입니다.";
    COOLS_AT_ONCE: "it resets discomfort to 0 indoors, but it falls by only K a second.",
        "실내에 들어가면 불쾌함을 0으로 만듭니다. 1초에 K만큼만 줄어야 합니다.";
    SWAPS_RATES: "it reads K and C the wrong way round: K, the cooling, comes first.",
        "K와 C를 바꿔 읽습니다. 줄어드는 양인 K가 먼저 주어집니다.";

    // Properties, and what to check for each
    MUST_WAIT: "maps whose quickest route must wait in place",
        "최단 경로가 제자리에서 쉬어야 하는 맵";
    CHECK_MUST_WAIT: "Check that staying in place is a move, which cools by K.",
        "제자리에 머물며 불쾌함을 K만큼 줄이는 경우도 탐색하는지 확인하세요.";
    MUST_REVISIT: "maps whose quickest route doubles back for a shelter",
        "최단 경로가 실내에 들렀다가 되돌아오는 맵";
    CHECK_MUST_REVISIT: "Check that a cell can be entered again with less discomfort.",
        "불쾌함이 더 낮으면 같은 칸을 다시 방문할 수 있는지 확인하세요.";
    REACHES_99: "maps whose quickest route must reach a discomfort of 99",
        "최단 경로에서 불쾌함이 99까지 오르는 맵";
    CHECK_LIMIT: "Check the comparison with 100: 99 is allowed, and 100 is not.",
        "100과 비교하는 조건을 확인하세요. 99는 되고 100은 안 됩니다.";
    STOPPED_AT_100: "maps where surviving exactly 100 would change the answer",
        "불쾌함 100을 허용하면 답이 달라지는 맵";
    LAST_STEP_MATTERS: "maps where the heat of the step onto E changes the answer",
        "E에 들어갈 때 더해지는 불쾌함 때문에 답이 달라지는 맵";
    CHECK_LAST_STEP_MATTERS: "Check that E counts as outdoors, before the search ends there.",
        "E에서도 C를 더한 뒤 종료하는지 확인하세요.";
    WALLED_OFF: "maps where walls cut off the goal",
        "도착점이 벽으로 막힌 맵";
    CHECK_WALLED_OFF: "Check the test for walls, and that the search ends and prints -1.",
        "벽 검사가 맞는지, 탐색이 끝난 뒤 -1을 출력하는지 확인하세요.";
    TOO_HOT: "maps where heat stops every way to the goal",
        "더위 때문에 어느 길로도 도착할 수 없는 맵";
    CHECK_TOO_HOT: "Check that every step outdoors adds C, and that 100 ends the walk.",
        "실외에서 매번 C를 더하는지, 100이 되면 더 가지 않는지 확인하세요.";
    UNREACHABLE: "maps whose answer is -1",
        "답이 -1인 맵";
    CHECK_UNREACHABLE: "Check that the search ends when it runs out of states, and prints -1.",
        "더 볼 상태가 없을 때 탐색이 끝나고 -1을 출력하는지 확인하세요.";
    SLOWED_BY_HEAT: "maps whose quickest route takes longer than the shortest way",
        "더위 때문에 최단 거리보다 오래 걸리는 맵";
    CHECK_SLOWED_BY_HEAT: "Check that a state is a cell with its discomfort, and how resting \
        changes it.",
        "방문 상태에 칸과 불쾌함이 모두 들어가는지, 쉬는 처리가 맞는지 확인하세요.";
    ROUTE_THROUGH_SHELTER: "maps whose quickest route passes through an H",
        "최단 경로가 H를 지나는 맵";
    CHECK_SHELTER: "Check that a second on H lowers discomfort by K, but not below \
        0.",
        "H에서 불쾌함이 1초에 K만큼 줄고 0 아래로는 내려가지 않는지 확인하세요.";
    ENDS_IN_ONE_ROW: "maps with S and E in one row",
        "S와 E가 같은 행에 있는 맵";
    CHECK_ONE_ROW: "Check that one row is searched for both S and E.",
        "한 행에서 S와 E를 모두 찾는지 확인하세요.";
    START_PAST_FIRST_COLUMN: "maps whose S is not in the first column",
        "S가 첫 열에 있지 않은 맵";
    START_PAST_FIRST_ROW: "maps whose S is not in the first row",
        "S가 첫 행에 있지 않은 맵";
    CHECK_FIRST_STATE: "Check the first state: the order of its row, its column and its discomfort \
        of 0.",
        "시작 상태에 행, 열, 불쾌함 0을 올바른 순서로 넣는지 확인하세요.";

    // What errors in one direction mean
    MISSES_GOAL: "It prints -1 there, so it gives up a move or a state that is allowed, or counts \
        too much discomfort.",
        "모두 -1을 출력한 경우이므로, 가능한 이동이나 상태를 버렸거나 불쾌함을 더 많이 센 \
        것입니다.";
    MISSES_ROUTE: "So it misses a quicker route: it gives up a move or a state that is allowed, or \
        counts too much discomfort or time.",
        "더 빠른 경로를 놓친 것입니다. 가능한 이동이나 상태를 버렸거나, 불쾌함이나 시간을 더 많이 \
        셌는지 확인하세요.";
    FALSE_GOAL: "On those the answer is -1, so it takes a route that heat or a wall forbids, or \
        does not notice that there is none.",
        "모두 정답이 -1인 경우이므로, 더위나 벽 때문에 갈 수 없는 길로 갔거나 길이 없는 것을 \
        판정하지 못한 것입니다.";
    FALSE_ROUTE: "So it takes a route that heat or a wall forbids, or leaves seconds uncounted.",
        "더위나 벽 때문에 갈 수 없는 길로 갔거나, 시간을 덜 센 것입니다.";

    // Changes to an input
    COOLING_CHANGED: "K is {value}",
        "K={value}인 경우로 바꾸면";
    HEATING_CHANGED: "C is {value}",
        "C={value}인 경우로 바꾸면";
    SUBTASK_MILD: "Small square maps with K = C = 1, so discomfort never matters.",
        "K = C = 1이라서 불쾌함이 답에 영향을 주지 않는 작은 정사각형 맵.";
    SUBTASK_NO_SHELTER: "Small square maps with no H and K = C, where any limit from 90 to 100 + C \
        gives the same answer.",
        "H가 없고 K = C이며, 한계가 90 이상 100 + C 이하의 어떤 값이어도 답이 같은 작은 정사각형 맵.";
    SUBTASK_FULL_COOLING: "Small maps with K = 100, where any limit from 90 to 100 + C gives the \
        same answer.",
        "K = 100이고, 한계가 90 이상 100 + C 이하의 어떤 값이어도 답이 같은 작은 맵.";
    SUBTASK_OFF_THE_LIMIT: "Small maps whose answer is the same if the limit is 99 or 101, in \
        place of 100.",
        "한계가 100이 아니라 99나 101이어도 답이 같은 작은 맵.";

    // What a solution must make room for
    ANSWER_SIZE: "the answer",
        "답";
    QUEUE_LENGTH: "the length of the search's queue",
        "탐색 큐의 최대 길이";
    STATE_COUNT: "the number of states that the search visits",
        "탐색이 방문하는 상태의 수";
    SHELTER_COUNT: "the number of cells indoors",
        "실내 칸의 수";

    // Families
    FAMILY_TINY: "Dense with walls and shelters, in weather that matters within a few steps",
        "벽과 실내가 빽빽하고 몇 걸음 만에 더워지는 맵입니다";
    FAMILY_REST: "The quickest route must wait indoors",
        "실내에서 쉬어야 하는 맵입니다";
    FAMILY_DETOUR: "The quickest route turns back on itself to reach a shelter",
        "실내에 들렀다가 되돌아와야 하는 맵입니다";
    FAMILY_AT_99: "The quickest route reaches a discomfort of exactly 99",
        "불쾌함이 정확히 99까지 오르는 맵입니다";
    FAMILY_BRINK: "One degree of heating more or less changes the answer",
        "C가 1만 달라져도 답이 바뀌는 맵입니다";
    FAMILY_TOO_HOT: "There are ways to the goal, but heat stops them all",
        "길은 있지만 더워서 도착할 수 없는 맵입니다";
    FAMILY_EXTREMES: "K at or next to its limits, with the start and the goal in corners",
        "K가 최솟값이나 최댓값에 가깝고 S와 E가 모서리에 있는 맵입니다";
    FAMILY_SHADELESS: "No shelter, and a goal at the last step that can be survived, or one past \
        it",
        "실내가 없고 도착점이 버틸 수 있는 한계 거리에 있는 맵입니다";
    FAMILY_MAZE: "Winding passages with shelters along them",
        "곳곳에 실내가 있는 미로입니다";
    FAMILY_LONGEST: "Diagonal corridors with a long rest at every other cell: an answer of over \
        390,000 at 100×100",
        "대각선 통로에서 한 칸 걸러 오래 쉬어야 해서 답이 매우 큰 맵입니다";
    FAMILY_EVERY_STATE: "Slow weather and a far goal: nearly every pair of cell and discomfort is \
        visited",
        "칸과 불쾌함의 조합을 거의 모두 방문하는 맵입니다";
    FAMILY_LONG_QUEUE: "A hall amid scattered open ground: about 40,000 states in the queue at \
        once, at 100×100",
        "큐에 상태가 한꺼번에 아주 많이 들어가는 맵입니다";
    FAMILY_ONE_HALL: "All indoors, from corner to corner: the deepest recursion",
        "전부 실내라서 재귀가 가장 깊어지는 맵입니다";

    // Packages
    PROBLEM_TITLE: "Too Hot!",
        "더워!";
    PROBLEM_ORIGIN: "PIMM Algorithm Party 2024, second half, problem D",
        "PIMM Algorithm Party 2024 하반기 D번";
}
