//! The Korean catalogue, model-translated from `en.rs`.

// The map
pub const ENTRANCE: &str = "입구";
pub const EXIT: &str = "출구";
pub const GRASS: &str = "잔디";
pub const GRAVESTONE: &str = "묘비";
pub const HOLE: &str = "귀신 구멍";
pub const HOLE_TIME: &str = "{time}초";
pub const QUICKEST_ROUTE: &str = "최단 경로";
pub const WAY_TO_CYCLE: &str = "사이클까지 가는 길";
pub const CYCLE: &str = "음수 사이클";
pub const REACHABLE: &str = "도달 가능";
pub const ARRIVAL_TIME: &str = "도착 시각";

// Explanations
pub const QUESTION: &str = "S에서 E까지 가장 빨리 가면 몇 초일까요? 한 칸 이동에 1초가 걸리고, \
    귀신 구멍에 들어가면 반드시 빠집니다. 혹시 끝없이 과거로 돌아갈 수 있을까요?";
pub const ROUTE_SUMMARY: &str =
    "최단 경로는 {time}초입니다.[ {steps}칸을 걷습니다.][ 귀신 구멍은 {falls}개 지납니다.]";
pub const CYCLE_SUMMARY: &str = "{cell} 칸을 지나는 사이클에 도달할 수 있고, 한 바퀴 돌 때마다 \
    {gain}초씩 과거로 가므로 최단 시간이 없습니다.";
pub const REGION_SUMMARY: &str = "출구 {exit}에 도달할 수 없습니다. 걷거나 귀신 구멍을 지나서 갈 \
    수 있는 곳은 {cells}칸 중 {reached}칸뿐이고, 그 안에 음수 사이클은 없습니다.";
pub const ROUTE_HEADING: &str = "입구에서부터의 이동과 시각";
pub const WAY_HEADING: &str = "입구에서 사이클까지의 이동과 시각";
pub const LAP_HEADING: &str = "사이클 한 바퀴";
pub const WALK: &str = "{direction}으로 {count}칸 걸어 {to} 도착: {before} → {after}";
pub const FALL: &str = "{from}의 귀신 구멍에 빠져 {to} 도착, {change}초: {before} → {after}";
pub const LEAST_TIMES: &str = "각 칸의 최단 도착 시각";
pub const WHY_NEVER: &str = "사이클을 돌 때마다 시각이 더 줄어들므로 최단 시간 표는 없습니다.";
pub const WHY_IMPOSSIBLE: &str = "시각이 적힌 칸에서는 어떻게 움직여도 시각이 적힌 칸으로만 \
    가는데, 출구에는 시각이 없습니다. 더 줄일 수 있는 시각도 없으므로 도달할 수 있는 음수 사이클도 \
    없습니다.";
pub const WHY_LEAST: &str = "입구는 0이고, 걷거나 귀신 구멍을 지나도 칸에 적힌 시각보다 일찍 \
    도착할 수 없습니다. 따라서 어떤 경로도 {time}초보다 일찍 출구에 닿지 못합니다.";

// The page
pub const SEARCH_TABLE: &str = "시각";
pub const SEARCH_START: &str = "벨만-포드는 입구의 시각 0에서 시작합니다. 라운드마다 모든 이동과 \
    귀신 구멍을 한 번씩 시도합니다.";
pub const ROUND_IMPROVES: &str = "{round}라운드: {count}칸이 갱신됩니다.";
pub const ROUND_SETTLES: &str = "{round}라운드: 갱신되는 칸이 없으므로 이 값이 최단 시간입니다.";
pub const ROUND_FINDS_CYCLE: &str = "{round}라운드에도 {count}칸이 갱신됩니다. {round}번 움직이면 \
    같은 칸을 다시 지나므로 음수 사이클이 있습니다.";
pub const HOLE_IMPROVES: &str =
    "{from}의 귀신 구멍으로 {to}까지 {change}초, 도착 시각은 {time}입니다.";
pub const HOLE_LEADS: &str = "{to} 칸으로 이어지고 {change}초가 걸립니다.";
pub const ROUTE_TIMES: &str = "최단 경로의 시각";
pub const WAY_TIMES: &str = "사이클까지 가는 길의 시각";
pub const LAP_TIMES: &str = "사이클 한 바퀴의 시각";
pub const VISIT_FIRST: &str = "{track}: {time}. {cell}에서 출발합니다.";
pub const VISIT_BY_STEP: &str = "{track}: {time}. 한 칸 걸어 {cell}에 도착합니다.";
pub const VISIT_BY_FALL: &str =
    "{track}: {time}. {from}의 귀신 구멍({change}초)에 빠져 {cell}에 도착합니다.";

// Mistakes
pub const WALKS_ON_FROM_EXIT: &str =
    "출구에서 다른 칸으로 계속 이동합니다. 출구에 도착하면 바로 끝나야 합니다.";
pub const HOLE_MARK_OVERWRITTEN: &str = "귀신 구멍의 도착 칸을 표시하면서 그 칸에 있던 구멍 표시를 \
    지워, 그 구멍에서 걸어 나갈 수 있게 됩니다.";
pub const WALKS_OFF_HOLE: &str =
    "귀신 구멍 위를 걸어서 지나갑니다. 구멍에 들어가면 반드시 빠져야 합니다.";
pub const FALLS_ONLY_ONCE: &str =
    "귀신 구멍의 도착 칸이 또 구멍일 때 두 번째 구멍에 빠지지 않습니다.";
pub const IGNORES_HOLES: &str = "귀신 구멍이 없는 것처럼 답합니다.";
pub const IGNORES_ZERO_TIME_HOLE: &str = "시간이 0인 귀신 구멍을 구멍이 없는 칸으로 취급합니다.";
pub const UNREACHABLE_CYCLE: &str =
    "아직 도달하지 않은(INF) 칸에서도 간선을 완화해, 도달할 수 없는 음수 사이클까지 셉니다.";
pub const IMPOSSIBLE_BEFORE_NEVER: &str = "출구에 갈 수 없으면 Impossible을 출력하지만, 음수 \
    사이클에 도달할 수 있으면 Never가 먼저입니다.";
pub const CYCLE_MUST_REACH_EXIT: &str = "출구로 이어지는 음수 사이클만 셉니다. 도달할 수 있는 음수 \
    사이클이 하나라도 있으면 Never입니다.";
pub const NO_CYCLE_CHECK: &str = "음수 사이클을 전혀 찾지 못합니다.";
pub const NEGATIVE_TIME_IS_NEVER: &str =
    "시간이 음수이면 Never를 출력하지만, 사이클이 없으면 그 음수가 정답입니다.";
pub const HOLE_TAKES_A_STEP: &str = "귀신 구멍마다 1초를 더합니다. 구멍은 정확히 T초가 걸립니다.";
pub const TIME_OVERFLOWS: &str =
    "긴 음수 사이클을 도는 동안 거리가 32비트 범위를 넘어 사이클을 놓칩니다. 64비트 정수를 쓰세요.";

// Traits, and what to check for each
pub const ONE_CELL: &str = "한 칸짜리 맵";
pub const CHECK_ONE_CELL: &str =
    "입구가 곧 출구라서 답은 0입니다. 반복 횟수와 사이클 판정을 확인하세요.";
pub const BETTER_BEYOND_EXIT: &str = "출구에서 더 이동하면 답이 달라지는 맵";
pub const CHECK_BETTER_BEYOND_EXIT: &str =
    "사이클 판정에서도 출구에서 나가는 간선이 없는지 확인하세요.";
pub const CYCLE_OUT_OF_REACH: &str = "도달할 수 없는 곳에만 음수 사이클이 있는 맵";
pub const CHECK_CYCLE_OUT_OF_REACH: &str = "거리가 INF인 칸에서 간선을 완화하지 않는지 확인하세요.";
pub const HOLE_IN_THE_WAY: &str = "귀신 구멍 위를 걸어 지나가면 답이 달라지는 맵";
pub const CHECK_HOLE_IN_THE_WAY: &str =
    "귀신 구멍에서는 상하좌우로 나가는 간선이 없는지 확인하세요.";
pub const NEVER_AND_CUT_OFF: &str = "음수 사이클에는 갈 수 있고 출구에는 갈 수 없는 맵";
pub const CHECK_NEVER_AND_CUT_OFF: &str = "Impossible보다 Never를 먼저 판정하는지 확인하세요.";
pub const CYCLE_MISSES_EXIT: &str = "출구로 이어지지 않는 음수 사이클에 갈 수 있는 맵";
pub const CHECK_CYCLE_MISSES_EXIT: &str =
    "사이클을 판정할 때 출구만이 아니라 모든 칸을 보는지 확인하세요.";
pub const STEEP_CYCLE: &str = "음수 사이클을 돌면 거리가 32비트를 넘는 맵";
pub const CHECK_STEEP_CYCLE: &str = "거리를 64비트 정수에 담는지 확인하세요.";
pub const ZERO_CYCLE: &str = "시간의 합이 정확히 0인 사이클이 있는 맵";
pub const CHECK_ZERO_CYCLE: &str = "거리가 같을 때는 갱신하지 않는지(`<`와 `<=`) 확인하세요.";
pub const HOLE_TO_ITSELF: &str = "자기 자신으로 이어지는 귀신 구멍에 갈 수 있는 맵";
pub const CHECK_HOLE_TO_ITSELF: &str =
    "그 구멍도 일반 간선으로 넣고 상하좌우 간선은 만들지 않는지 확인하세요.";
pub const HOLE_LOOP: &str = "귀신 구멍끼리 순환하는 곳에 갈 수 있는 맵";
pub const CHECK_HOLE_LOOP: &str =
    "그런 순환에서 무한 루프에 빠지지 않는지, 시간의 합이 음수일 때만 Never로 보는지 확인하세요.";
pub const HOLE_TO_HOLE: &str = "귀신 구멍이 다른 구멍으로 이어지는 맵";
pub const CHECK_HOLE_TO_HOLE: &str =
    "두 번째 구멍에도 빠지는지, 그 구멍에서 걸어 나오지 않는지 확인하세요.";
pub const HOLE_TO_EXIT: &str = "출구로 이어지는 귀신 구멍에 갈 수 있는 맵";
pub const CHECK_HOLE_TO_EXIT: &str =
    "구멍으로 출구에 도착해도 걸어서 도착할 때와 똑같이 끝나는지 확인하세요.";
pub const HOLE_TO_ENTRANCE: &str = "입구로 이어지는 귀신 구멍에 갈 수 있는 맵";
pub const CHECK_HOLE_TO_ENTRANCE: &str =
    "도착 칸이 (0,0)인 구멍을 구멍이 없는 것으로 보지 않는지 확인하세요.";
pub const PAST_OUT_OF_REACH: &str =
    "과거로 가는 구멍이 도달할 수 없는 곳에 있고 답이 Never가 아닌 맵";
pub const ANSWER_NEGATIVE: &str = "답이 음수인 맵";
pub const CHECK_ANSWER_NEGATIVE: &str =
    "음수 시간을 사이클이나 '방문하지 않음'으로 보지 않는지 확인하세요.";
pub const NEVER: &str = "답이 Never인 맵";
pub const CHECK_NEVER: &str =
    "음수 사이클 판정을 확인하세요. W×H번째 라운드에도 갱신되면 사이클입니다.";
pub const IMPOSSIBLE: &str = "답이 Impossible인 맵";
pub const CHECK_IMPOSSIBLE: &str =
    "도달하지 못한 출구의 거리가 INF로 남는지, 그것을 제대로 검사하는지 확인하세요.";
pub const GRAVESTONE_IN_THE_WAY: &str = "묘비 때문에 답이 달라지는 맵";
pub const CHECK_GRAVESTONE_IN_THE_WAY: &str =
    "묘비를 저장하고 검사하는 부분을 확인하세요. X가 열, Y가 행입니다.";
pub const ROUTE_THROUGH_HOLE: &str = "최단 경로가 귀신 구멍을 지나는 맵";
pub const CHECK_ROUTE_THROUGH_HOLE: &str = "귀신 구멍 간선의 양 끝 좌표(X, Y)와 시간을 확인하세요.";
pub const ROUTE_THROUGH_EVERY_CELL: &str = "최단 경로가 모든 칸을 지나는 맵";
pub const WINDING_ROUTE: &str = "최단 경로의 이동 횟수가 곧장 걸을 때보다 많은 맵";
pub const CHECK_ROUNDS: &str = "반복 횟수를 확인하세요. 경로 하나에 W×H − 1번이 필요할 수 있고, \
    그 뒤에도 갱신될 때만 음수 사이클입니다.";

// What errors in one direction mean
pub const MISSES_CYCLE: &str =
    "모두 정답이 Never인 경우이므로, 도달할 수 있는 음수 사이클을 놓친 것입니다.";
pub const MISSES_EXIT: &str = "모두 Impossible을 출력한 경우이므로, 가능한 이동이나 구멍을 \
    빠뜨렸거나 탐색을 너무 일찍 끝낸 것입니다.";
pub const MISSES_ROUTE: &str = "더 빠른 경로나 사이클을 놓친 것입니다. 이동을 빠뜨렸거나, 시간을 \
    더 세었거나, 갱신이 끝나기 전에 멈췄는지 확인하세요.";
pub const FALSE_CYCLE: &str = "도달할 수 있는 음수 사이클이 없는데도 Never를 출력합니다.";
pub const FALSE_EXIT: &str = "모두 정답이 Impossible인 경우이므로, 불가능한 이동을 했거나 출구에 \
    도달하지 못한 것을 판정하지 못한 것입니다.";
pub const FALSE_ROUTE: &str =
    "불가능한 이동을 했거나, 시간을 덜 세었거나, 없는 사이클을 찾은 것입니다.";

// Changes to an input
pub const GRAVESTONE_ADDED: &str = "{cell}에 묘비를 놓으면";
pub const GRAVESTONE_REMOVED: &str = "{cell}의 묘비를 치우면";
pub const HOLE_REMOVED: &str = "{cell}의 구멍을 없애면";
pub const SUBTASK_NO_HOLES: &str = "파일마다 구멍이 없는 작은 맵 하나.";
pub const SUBTASK_FUTURE_HOLES: &str = "파일마다 작은 맵 하나. 모든 T가 양수이고, 구멍으로 \
    이어지는 구멍이 없으며, 구멍을 걸어서 지나도 이득이 없습니다.";
pub const SUBTASK_NO_CYCLE: &str = "음수 사이클, T = 0인 구멍, 구멍으로 이어지는 구멍이 없고, \
    출구에서 더 이동해도 이득이 없는 작은 맵.";
pub const SUBTASK_CYCLE_ON_ROUTE: &str =
    "출구에서 더 이동해도 이득이 없고, 출구로 가는 길 위의 음수 사이클만 답에 영향을 주는 작은 맵.";
pub const HOLE_TIME_CHANGED: &str = "{cell}에 있는 구멍의 시간을 {value}초로 바꾸면";
pub const HOLE_END_CHANGED: &str = "{cell}에 있는 구멍의 도착 칸을 {value} 칸으로 바꾸면";

// What a solution must make room for
pub const GRAVESTONE_COUNT: &str = "묘비의 수";
pub const HOLE_COUNT: &str = "귀신 구멍의 수";
pub const EDGE_COUNT: &str = "간선의 수";
pub const ANSWER_SIZE: &str = "답의 절댓값";
pub const ROUTE_LENGTH: &str = "경로의 이동 횟수(필요한 라운드 수)";
pub const HOLES_TO_ONE_CELL: &str = "한 칸으로 모이는 귀신 구멍의 수";
pub const QUEUE_ENTRIES: &str = "갱신된 칸을 큐에 넣는 총 횟수";

// Families
pub const FAMILY_TINY: &str = "묘비와 짧은 귀신 구멍이 빽빽해 여러 규칙이 얽히는 맵입니다";
pub const FAMILY_SHORTCUTS: &str = "과거로 가는 구멍은 있지만 음수 사이클은 없는 맵입니다";
pub const FAMILY_ZERO_CYCLE: &str = "합이 정확히 0이라 `Never`가 아닌 사이클이 있는 맵입니다";
pub const FAMILY_BARELY_NEVER: &str = "한 바퀴에 1초씩만 줄어드는 사이클이 있는 맵입니다";
pub const FAMILY_GATES: &str =
    "구멍이 출구 옆에 있거나 출구, 입구, 자기 자신, 다른 구멍으로 이어지는 맵입니다";
pub const FAMILY_SEALED: &str = "출구가 묘비로 가로막혀 구멍으로만 넘어갈 수 있는 맵입니다";
pub const FAMILY_MAZE: &str = "구멍이 몇 개 있는 미로입니다";
pub const FAMILY_SNAKE: &str = "한 줄 걸러 한 줄씩 길게 걸어야 하는 맵입니다";
pub const FAMILY_EVER_BETTER: &str =
    "통로의 구멍마다 더 빠른 길이 나와 출구가 계속 갱신되는 맵입니다";
pub const FAMILY_CHAIN: &str = "거의 모든 칸의 구멍이 하나로 이어진 맵입니다";
pub const FAMILY_LATEST: &str = "모든 구멍이 10000초라 답이 가장 큰 맵입니다";
pub const FAMILY_EARLIEST: &str =
    "모든 칸이 -10000초짜리 구멍이라 답이 가장 작고 라운드가 가장 많이 필요한 맵입니다";
pub const FAMILY_CROWDED: &str = "거의 모든 칸이 묘비이거나 출구로 가는 구멍인 맵입니다";
pub const FAMILY_OPEN: &str = "거의 전부 잔디라서 간선과 갱신 횟수가 가장 많은 맵입니다";
pub const FAMILY_HOLE_LOOP: &str = "구멍끼리 끝없이 순환하는 맵입니다";
pub const FAMILY_RING_BY_ROWS: &str = "-10000초짜리 구멍이 행 순서로 길게 순환하는 맵입니다";
pub const FAMILY_RING_BY_COLUMNS: &str = "-10000초짜리 구멍이 열 순서로 길게 순환하는 맵입니다";
pub const FAMILY_NOISE: &str = "구멍이 무작위로 놓여 크기가 크면 대부분 `Never`인 맵입니다";

// Packages
pub const PROBLEM_TITLE: &str = "할로윈 묘지";
pub const PROBLEM_ORIGIN: &str = "SWERC 2009 F번";
