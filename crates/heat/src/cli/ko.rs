//! The Korean catalogue, model-translated from `en.rs`.

// The map
pub const START: &str = "출발점(실내)";
pub const GOAL: &str = "도착점(실외)";
pub const OUTDOORS: &str = "실외";
pub const INDOORS: &str = "실내";
pub const WALL: &str = "벽";
pub const QUICKEST_ROUTE: &str = "최단 경로";
pub const WAIT_INDOORS: &str = "실내에서 쉬기";
pub const DISCOMFORT: &str = "불쾌함";
pub const LEAST_DISCOMFORT: &str = "불쾌함의 최솟값";
pub const REACHABLE: &str = "도달 가능";
pub const CHART: &str = "시간에 따른 불쾌함";

// Explanations. The rates come as `K=30` and `C=24`.
pub const QUESTION: &str = "불쾌함을 100 미만으로 유지하면서 S에서 E까지 가장 빨리 가면 몇 \
    초일까요? 불쾌함은 0에서 시작합니다. 1초마다 한 칸 움직이거나 제자리에 머물고, 그 칸이 실내면 \
    {cooling}만큼 줄고(0 아래로는 내려가지 않습니다) 실외면 {heating}만큼 늘어납니다.";
pub const ROUTE_SUMMARY: &str = "최단 경로는 {time}초입니다. {steps}칸을 걷습니다.[ 도중에 \
    {waiting}초를 쉽니다.] {cooling}, {heating}일 때 불쾌함은 최대 {peak}입니다.";
pub const WALLS_SUMMARY: &str = "벽에 막혀 더위와 상관없이 도착점으로 가는 길이 없습니다. \
    {cooling}, {heating}일 때 갈 수 있는 곳은 {cells}칸 중 {reached}칸뿐입니다.";
pub const HEAT_SUMMARY: &str = "도착점으로 가는 길은 있지만 어느 길로 가도 불쾌함이 100에 \
    이릅니다. {cooling}, {heating}일 때 갈 수 있는 곳은 {cells}칸 중 {reached}칸뿐입니다.";
pub const ROUTE_HEADING: &str = "출발점에서부터의 이동과 불쾌함";
pub const WALK: &str =
    "{direction}으로 {count}칸 걸어 {to} 도착, {place}: {before} → {after} (t = {second})";
pub const WAIT: &str = "{cell}에서 {wait}초 쉬기: {before} → {after} (t = {second})";
pub const NEAREST_HEADING: &str = "도착점에 가장 가까운 곳";
pub const NEAREST: &str =
    "{from}에서 불쾌함의 최솟값은 {discomfort}이고, {to} 칸으로 가면 {next}까지 오릅니다";
pub const FIRST_SECONDS: &str = "각 칸의 최단 도착 시각";
pub const WHY_LEAST: &str = "같은 칸에 더 일찍 도착했고 불쾌함도 같거나 낮다면 항상 유리합니다. \
    그래서 1초마다 각 칸에서 불쾌함이 가장 낮은 상태만 이어서 탐색하면 됩니다. 이렇게 하면 \
    {time}초에 처음 도착점에 닿으므로 더 빨리 갈 수는 없습니다.";
pub const WHY_UNREACHABLE: &str = "같은 칸에 더 일찍 도착했고 불쾌함도 같거나 낮다면 항상 \
    유리합니다. 그래서 1초마다 각 칸에서 불쾌함이 가장 낮은 상태만 이어서 탐색하면 됩니다. 이렇게 \
    해도 도착점에 닿기 전에 탐색할 상태가 없어집니다.";

// The page
pub const LEAST_TABLE: &str = "지금까지의 최소 불쾌함";
pub const FIRST_TABLE: &str = "처음 도착한 시각";
pub const SEARCH_START: &str = "탐색은 S에서 불쾌함 0으로 시작합니다. 1초마다 네 방향 이동과 \
    제자리에 머물기를 모두 시도합니다.";
pub const SECOND_IMPROVES: &str =
    "{second}초.[ {found}칸에 처음 도착합니다.][ {cooler}칸에 전보다 낮은 불쾌함으로 도착합니다.]";
pub const SECOND_WAITS: &str = "{second}초: 실내에서 쉬는 동안 같은 칸의 불쾌함만 줄어듭니다.";
pub const SECONDS_WAIT: &str =
    "{first}초부터 {last}초까지: 실내에서 쉬는 동안 같은 칸의 불쾌함만 줄어듭니다.";
pub const SECOND_ARRIVES: &str = "{second}초에 처음으로 도착점에 닿습니다.";
pub const SECOND_SETTLES: &str = "{second}초: 갱신되는 칸이 없으므로 탐색이 끝납니다.";
pub const FIRST_TABLE_SHOWN: &str = "각 칸에 처음 도착한 시각입니다.";
pub const ROUTE_DISCOMFORT: &str = "최단 경로의 불쾌함";
pub const VISIT: &str = "경로 {second}초: {cell}, {place}. 불쾌함은 {discomfort}입니다.";
pub const VISIT_AFTER_WAIT: &str =
    "경로 {second}초: {cell}에서 {wait}초 쉬어 불쾌함이 {before}에서 {discomfort}까지 줄었습니다.";

// Mistakes
pub const START_DISCOMFORT: &str = "불쾌함이 0이 아니라 S의 열 번호에서 시작합니다.";
pub const ARRIVES_BEFORE_HEATING: &str = "E에 들어갈 때 불쾌함을 더하지 않습니다. E도 실외이므로 \
    그곳에서도 불쾌함이 100 미만이어야 합니다.";
pub const BELOW_ZERO: &str = "실내에서 불쾌함이 0 아래로 내려갑니다.";
pub const NEVER_WAITS: &str = "제자리에 머무는 경우가 없어서 실내에서 쉬지 못합니다.";
pub const ALWAYS_RESTS: &str =
    "실내에서 쉴 때 항상 불쾌함이 0이 될 때까지 쉽니다. 덜 쉬고 출발하는 편이 빠를 수 있습니다.";
pub const VISITS_ONCE: &str = "각 칸을 한 번만 방문합니다. 늦더라도 불쾌함이 더 낮은 채로 다시 \
    와야 지나갈 수 있는 경우가 있습니다.";
pub const SURVIVES_100: &str =
    "불쾌함이 100을 넘을 때만 실패로 봅니다. 100이 되면 이미 실패입니다.";
pub const FAILS_AT_99: &str = "불쾌함 99를 실패로 봅니다. 100부터 실패입니다.";
pub const COOLS_AT_ONCE: &str =
    "실내에 들어가면 불쾌함을 0으로 만듭니다. 1초에 K만큼만 줄어야 합니다.";
pub const SWAPS_RATES: &str = "K와 C를 바꿔 읽습니다. 줄어드는 양인 K가 먼저 주어집니다.";

// Traits, and what to check for each
pub const MUST_WAIT: &str = "최단 경로가 제자리에서 쉬어야 하는 맵";
pub const CHECK_MUST_WAIT: &str =
    "제자리에 머물며 불쾌함을 K만큼 줄이는 경우도 탐색하는지 확인하세요.";
pub const MUST_REVISIT: &str = "최단 경로가 실내에 들렀다가 되돌아오는 맵";
pub const CHECK_MUST_REVISIT: &str =
    "불쾌함이 더 낮으면 같은 칸을 다시 방문할 수 있는지 확인하세요.";
pub const REACHES_99: &str = "최단 경로에서 불쾌함이 99까지 오르는 맵";
pub const CHECK_LIMIT: &str = "100과 비교하는 조건을 확인하세요. 99는 되고 100은 안 됩니다.";
pub const STOPPED_AT_100: &str = "불쾌함 100을 허용하면 답이 달라지는 맵";
pub const LAST_STEP_MATTERS: &str = "E에 들어갈 때 더해지는 불쾌함 때문에 답이 달라지는 맵";
pub const CHECK_LAST_STEP_MATTERS: &str = "E에서도 C를 더한 뒤 종료하는지 확인하세요.";
pub const WALLED_OFF: &str = "도착점이 벽으로 막힌 맵";
pub const CHECK_WALLED_OFF: &str = "벽 검사가 맞는지, 탐색이 끝난 뒤 -1을 출력하는지 확인하세요.";
pub const TOO_HOT: &str = "더위 때문에 어느 길로도 도착할 수 없는 맵";
pub const CHECK_TOO_HOT: &str = "실외에서 매번 C를 더하는지, 100이 되면 더 가지 않는지 확인하세요.";
pub const UNREACHABLE: &str = "답이 -1인 맵";
pub const CHECK_UNREACHABLE: &str =
    "더 볼 상태가 없을 때 탐색이 끝나고 -1을 출력하는지 확인하세요.";
pub const SLOWED_BY_HEAT: &str = "더위 때문에 최단 거리보다 오래 걸리는 맵";
pub const CHECK_SLOWED_BY_HEAT: &str =
    "방문 상태에 칸과 불쾌함이 모두 들어가는지, 쉬는 처리가 맞는지 확인하세요.";
pub const ROUTE_THROUGH_SHELTER: &str = "최단 경로가 H를 지나는 맵";
pub const CHECK_ROUTE_THROUGH_SHELTER: &str =
    "H에서 불쾌함이 1초에 K만큼 줄고 0 아래로는 내려가지 않는지 확인하세요.";
pub const START_AND_GOAL_IN_ONE_ROW: &str = "S와 E가 같은 행에 있는 맵";
pub const CHECK_START_AND_GOAL_IN_ONE_ROW: &str = "한 행에서 S와 E를 모두 찾는지 확인하세요.";
pub const START_PAST_FIRST_COLUMN: &str = "S가 첫 열에 있지 않은 맵";
pub const START_PAST_FIRST_ROW: &str = "S가 첫 행에 있지 않은 맵";
pub const CHECK_FIRST_STATE: &str =
    "시작 상태에 행, 열, 불쾌함 0을 올바른 순서로 넣는지 확인하세요.";

// What errors in one direction mean
pub const MISSES_GOAL: &str =
    "모두 -1을 출력한 경우이므로, 가능한 이동이나 상태를 버렸거나 불쾌함을 더 많이 센 것입니다.";
pub const MISSES_ROUTE: &str = "더 빠른 경로를 놓친 것입니다. 가능한 이동이나 상태를 버렸거나, \
    불쾌함이나 시간을 더 많이 셌는지 확인하세요.";
pub const FALSE_GOAL: &str = "모두 정답이 -1인 경우이므로, 더위나 벽 때문에 갈 수 없는 길로 갔거나 \
    길이 없는 것을 판정하지 못한 것입니다.";
pub const FALSE_ROUTE: &str = "더위나 벽 때문에 갈 수 없는 길로 갔거나, 시간을 덜 센 것입니다.";

// Changes to an input
pub const COOLING_CHANGED: &str = "K={value}인 경우로 바꾸면";
pub const HEATING_CHANGED: &str = "C={value}인 경우로 바꾸면";
pub const SUBTASK_MILD: &str = "K = C = 1이라서 불쾌함이 답에 영향을 주지 않는 작은 맵.";
pub const SUBTASK_NO_SHELTER: &str =
    "H가 없고 K = C이며, 한계가 90 이상 100 + C 이하의 어떤 값이어도 답이 같은 작은 맵.";
pub const SUBTASK_FULL_COOLING: &str =
    "K = 100이고, 한계가 90 이상 100 + C 이하의 어떤 값이어도 답이 같은 작은 맵.";
pub const SUBTASK_OFF_THE_LIMIT: &str = "한계가 100이 아니라 99나 101이어도 답이 같은 작은 맵.";

// What a solution must make room for
pub const ANSWER_SIZE: &str = "답";
pub const QUEUE_LENGTH: &str = "탐색 큐의 최대 길이";
pub const STATE_COUNT: &str = "탐색이 방문하는 상태의 수";
pub const SHELTER_COUNT: &str = "실내 칸의 수";

// Families
pub const FAMILY_TINY: &str = "벽과 실내가 빽빽하고 몇 걸음 만에 더워지는 맵입니다";
pub const FAMILY_REST: &str = "실내에서 쉬어야 하는 맵입니다";
pub const FAMILY_DETOUR: &str = "실내에 들렀다가 되돌아와야 하는 맵입니다";
pub const FAMILY_AT_99: &str = "불쾌함이 정확히 99까지 오르는 맵입니다";
pub const FAMILY_BRINK: &str = "C가 1만 달라져도 답이 바뀌는 맵입니다";
pub const FAMILY_TOO_HOT: &str = "길은 있지만 더워서 도착할 수 없는 맵입니다";
pub const FAMILY_EXTREMES: &str = "K가 최솟값이나 최댓값에 가깝고 S와 E가 모서리에 있는 맵입니다";
pub const FAMILY_SHADELESS: &str = "실내가 없고 도착점이 버틸 수 있는 한계 거리에 있는 맵입니다";
pub const FAMILY_MAZE: &str = "곳곳에 실내가 있는 미로입니다";
pub const FAMILY_LONGEST: &str =
    "대각선 통로에서 한 칸 걸러 오래 쉬어야 해서 답이 매우 큰 맵입니다";
pub const FAMILY_EVERY_STATE: &str = "칸과 불쾌함의 조합을 거의 모두 방문하는 맵입니다";
pub const FAMILY_LONG_QUEUE: &str = "큐에 상태가 한꺼번에 아주 많이 들어가는 맵입니다";
pub const FAMILY_ONE_HALL: &str = "전부 실내라서 재귀가 가장 깊어지는 맵입니다";

// Packages
pub const PROBLEM_TITLE: &str = "더워!";
pub const PROBLEM_ORIGIN: &str = "PIMM Algorithm Party 2024 하반기 D번";
