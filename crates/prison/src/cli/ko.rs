//! The Korean catalogue, model-translated from `en.rs`.

// The map
pub const PRISONER_A: &str = "죄수 A";
pub const PRISONER_B: &str = "죄수 B";
pub const FLOOR: &str = "빈칸";
pub const WALL: &str = "벽";
pub const SHUT_DOOR: &str = "닫힌 문";
pub const OPENED_FOR_ONE: &str = "한 명이 지나는 문";
pub const OPENED_FOR_BOTH: &str = "둘 다 지나는 문";
pub const WAY_OF_A: &str = "A의 탈출 경로";
pub const WAY_OF_B: &str = "B의 탈출 경로";

// Explanations
pub const QUESTION: &str = "A와 B가 모두 맵 밖으로 나가려면 문을 최소 몇 개 열어야 할까요? 한 번 \
    연 문은 계속 열려 있습니다.";
pub const TRAPPED: &str = "탈출할 수 없는 죄수가 있습니다.";
pub const NO_DOORS_SUMMARY: &str = "두 죄수 모두 문을 열지 않고 탈출합니다.";
pub const APART_SUMMARY: &str = "문 {total}개를 열고, 함께 지나는 문은 없습니다.[ A는 {first}개를 \
    지납니다.][ B는 {second}개를 지납니다.]";
pub const SHARED_SUMMARY: &str =
    "문 {total}개를 엽니다. A는 {first}개, B는 {second}개를 지나고, 그중 {both}개는 함께 지납니다.";
pub const PRISONER_HEADING: &str = "죄수 {name}, {cell}에서 출발";
pub const WALK: &str = "{direction}으로 {count}칸 걸어 {to} 도착";
pub const WALK_TO_DOOR: &str = "{direction}으로 {count}칸 걸어 {to} 도착, 문";
pub const WALK_TO_SHARED_DOOR: &str = "{direction}으로 {count}칸 걸어 {to} 도착, 함께 지나는 문";
pub const LEAVE: &str = "{cell}에서 맵 밖으로 탈출";
pub const DOORS_FROM_A: &str = "A에서부터 여는 문의 수";
pub const DOORS_FROM_B: &str = "B에서부터 여는 문의 수";
pub const DOORS_FROM_OUTSIDE: &str = "바깥에서부터 여는 문의 수";
pub const WHY_SUM: &str = "어떤 탈출이든 A, B, 바깥에서 출발한 세 경로가 한곳에서 만나는 꼴이므로, \
    적어도 그곳에서의 세 값의 합만큼 문을 엽니다. 만나는 칸이 문이면 세 번 센 것이므로 2를 뺍니다.";
pub const NEVER_UNDER: &str = "이 값은 어디에서도 {doors}보다 작지 않습니다.";
pub const LEAST_ON_CELL: &str = "이 값은 {cell}에서 가장 작습니다: {sum}.";
pub const LEAST_OUTSIDE: &str = "맵 바깥보다 합이 작은 칸이 없으므로 표시한 칸이 없습니다: {sum}.";
pub const LEAST_SUM: &str = "합이 최소인 칸";

// The page
pub const FIRST_LEVEL: &str = "{table}: 문을 열지 않고 갈 수 있는 모든 칸입니다.";
pub const LEVEL: &str = "{table}: 문 {doors}개를 열고 갈 수 있는 모든 칸입니다.";
pub const SUM_TABLE: &str = "여기서 만날 때 여는 문의 수";
pub const ADD_THE_THREE: &str = "세 값을 더하고, 문에서는 세 번 센 것이므로 2를 뺍니다.";
pub const DOORS_PASSED: &str = "죄수 {name}가 지난 문의 수";
pub const VISIT: &str = "{name}의 탈출 경로: {cell}.[ 지금까지 문 {doors}개를 지났습니다.]";
pub const VISIT_DOOR: &str = "{name}의 탈출 경로: {cell}의 문. 지금까지 문 {doors}개를 지났습니다.";
pub const VISIT_SHARED_DOOR: &str =
    "{name}의 탈출 경로: {cell}의 함께 지나는 문. 지금까지 문 {doors}개를 지났습니다.";

// Mistakes
pub const SUM_OF_ESCAPES: &str = "두 죄수의 비용을 따로 구해 더하므로 함께 지나는 문을 두 번 \
    셉니다. 경로를 따로 구해서는 풀 수 없습니다. 두 죄수와 바깥에서 각각 탐색하고, 모든 칸을 \
    만나는 지점으로 시도해 보세요.";
pub const MEETS_ONLY_ON_DOORS: &str =
    "세 경로가 문에서만 만난다고 봅니다. 빈칸이나 바깥에서도 만날 수 있습니다.";
pub const STAYS_INSIDE: &str = "죄수의 탐색이 맵 밖으로 나가지 않아 반드시 안에서 만나게 됩니다. \
    두 죄수는 따로 나갈 수도 있습니다.";
pub const SUMS_SEALED_ROOM: &str = "도달할 수 없는 칸의 거리까지 합산합니다. 그 칸의 거리는 -1, 0 \
    또는 더하면 오버플로가 나는 INF입니다.";
pub const MEETS_IN_WALLS: &str =
    "벽인 칸도 만나는 지점 후보에 넣습니다. 벽의 거리는 -1 또는 더하면 오버플로가 나는 INF입니다.";
pub const SKIPS_LAST_COLUMN: &str =
    "마지막 열에 있는 죄수를 찾지 못해 그 죄수의 탐색이 합에서 빠집니다.";
pub const FIRST_VISIT_WINS: &str = "일반 큐로 처음 방문한 값을 확정합니다. 돌아가는 길의 문이 더 \
    적을 수 있으므로 0-1 BFS가 필요합니다.";
pub const OVERCOUNTS_MEETING_DOOR: &str =
    "세 경로가 문에서 만날 때 그 문을 여러 번 세거나 후보에서 뺍니다.";
pub const MAX_OF_ESCAPES: &str = "두 죄수의 비용 중 큰 값만 씁니다. 다른 죄수도 따로 문을 열어야 \
    할 수 있습니다. 두 죄수와 바깥에서 각각 탐색하고, 모든 칸을 만나는 지점으로 시도해 보세요.";

// Traits, and what to check for each
pub const SEALED_ROOM: &str = "아무도 갈 수 없는 방이 있는 맵";
pub const CHECK_SEALED: &str =
    "아무도 갈 수 없는 칸이 답을 계산하는 데 들어가지 않는지 확인하세요.";
pub const SEALED_DOOR: &str = "아무도 갈 수 없는 문이 있는 맵";
pub const TIED_ROUTES: &str =
    "비용이 같은 탈출 경로가 여럿이고 그중 일부만 다른 죄수와 문을 함께 쓰는 맵";
pub const CHECK_ONE_WAY_EACH: &str = "죄수나 출구마다 최단 경로를 하나만 저장하면 함께 지나는 문을 \
    놓칩니다. 모든 칸을 만나는 지점으로 시도해 보세요.";
pub const OWN_WAYS_MISS_SHARING: &str = "각자의 최단 경로로는 함께 쓸 문을 놓칠 수 있는 맵";
pub const SHARED_DOORS: &str = "두 죄수가 문을 함께 쓰면 이득인 맵";
pub const CHECK_SHARED_DOORS: &str =
    "둘 다 지나는 문을 한 번만 세는지, 한 죄수의 경로를 먼저 확정해 버리지 않는지 확인하세요.";
pub const SEPARATE_EXITS: &str = "두 죄수가 서로 다른 출구로 나가야 하는 맵";
pub const CHECK_SEPARATE_EXITS: &str =
    "두 죄수가 따로 나가는 경우도 고려하고, 그때 두 경로의 문을 모두 세는지 확인하세요.";
pub const ROUTES_JOIN_ON_DOOR: &str = "최적 경로가 문에서 합쳐지는 맵";
pub const CHECK_ROUTES_JOIN_ON_DOOR: &str =
    "경로가 합쳐지는 칸의 문을 정확히 한 번만 세는지 확인하세요.";
pub const LONG_WAY_ROUND: &str = "가까운 길보다 돌아가는 길의 문이 더 적을 수 있는 맵";
pub const CHECK_LONG_WAY_ROUND: &str =
    "이동 횟수가 아니라 문의 수 순서로 탐색하는지(0-1 BFS) 확인하세요.";
pub const PRISONER_IN_LAST_COLUMN: &str = "죄수가 마지막 열에 있는 맵";
pub const PRISONER_IN_LAST_ROW: &str = "죄수가 마지막 행에 있는 맵";
pub const CHECK_FINDING_PRISONERS: &str =
    "범위를 확인하세요. 탐색과 죄수를 찾는 반복문이 덧붙인 테두리까지 맵 전체를 돌아야 합니다.";
pub const PRISONER_ON_BORDER: &str = "죄수가 가장자리에 있는 맵";
pub const CHECK_PRISONER_ON_BORDER: &str = "죄수가 있는 칸도 빈칸이자 출구로 다루는지 확인하세요.";
pub const PRISONERS_IN_ONE_ROW: &str = "두 죄수가 같은 행에 있는 맵";
pub const CHECK_PRISONERS_IN_ONE_ROW: &str =
    "한 행에서 첫 죄수를 찾은 뒤에도 계속 찾는지 확인하세요.";
pub const PRISONERS_IN_ONE_ROOM: &str = "두 죄수 사이에 문이 없는 맵";
pub const CHECK_PRISONERS_IN_ONE_ROOM: &str = "다른 죄수가 있는 칸도 지나갈 수 있는지 확인하세요.";
pub const LARGE_ROOM: &str = "죄수가 900칸 이상인 방에 있는 맵";
pub const CHECK_LARGE_ROOM: &str = "재귀의 깊이와 큐의 크기를 확인하세요.";
pub const MANY_DOORS: &str = "문이 15개 이상인 맵";
pub const CHECK_MANY_DOORS: &str =
    "문의 조합이나 모든 경로를 시도하면 경우의 수가 너무 많습니다. 0-1 BFS 세 번이면 충분합니다.";

// What errors in one direction mean
pub const SEPARATE_ROUTES: &str = "죄수마다 최단 경로를 따로 고른 뒤 문을 셀 때 나오는 값입니다. \
    그런 풀이라면 접근 자체가 틀렸습니다. 더 비싸거나 비용이 같은 다른 경로가 문을 더 많이 함께 쓸 \
    수 있기 때문입니다. 두 죄수와 바깥에서 0-1 BFS를 한 번씩 하고, 모든 칸을 만나는 지점으로 \
    시도해 보세요.";
pub const TOO_MANY_DOORS: &str =
    "함께 지나는 문을 여러 번 셌거나, 문이 더 적은 경로를 놓친 것입니다.";
pub const NEGATIVE_DOORS: &str =
    "음수가 나오므로 '도달하지 못함'을 뜻하는 값으로 계산했거나 오버플로가 난 것입니다.";
pub const TOO_FEW_DOORS: &str = "열어야 하는 문을 세지 않았거나, 갈 수 없는 길을 지난 것입니다.";
pub const SUBTASK_APART: &str =
    "`all-in-reach` 중 문을 함께 써도 이득이 없는 맵. 파일마다 케이스는 하나입니다.";
pub const SUBTASK_ONE_ROOM: &str =
    "`all-in-reach` 중 두 죄수가 같은 방에 있는 맵. 파일마다 케이스는 하나입니다.";
pub const SUBTASK_ONE_WAY: &str =
    "`all-in-reach` 중 출구가 하나이고 두 칸 사이의 길이 항상 하나뿐인 맵.";
pub const SUBTASK_ALL_IN_REACH: &str =
    "도달할 수 없는 칸이 없고 죄수가 가장자리에 있지 않은 작은 맵.";

// What a solution must make room for
pub const ANSWER_SIZE: &str = "답";
pub const DOOR_COUNT: &str = "문의 수";
pub const EXIT_COUNT: &str = "밖으로 나갈 수 있는 칸의 수";
pub const QUEUE_LENGTH: &str = "큐에 한꺼번에 들어가는 문의 수";
pub const ROOM_SIZE: &str = "한 번에 탐색하는 빈칸의 수";

// Families
pub const FAMILY_TINY: &str = "벽과 문이 빽빽하고 죄수가 가장자리를 포함해 어디에나 있는 맵입니다";
pub const FAMILY_WALLED: &str = "둘레가 대부분 벽이고 죄수가 안쪽에 있는 맵입니다";
pub const FAMILY_SHARED: &str = "문의 일부만 함께 쓰는 것이 최선인 맵입니다";
pub const FAMILY_APART: &str = "서로 다른 문으로 나가는 것이 최선인 맵입니다";
pub const FAMILY_BORDER: &str = "한 죄수는 가장자리에, 다른 죄수는 안쪽에 있는 맵입니다";
pub const FAMILY_SEALED: &str = "아무도 갈 수 없는 빈칸이나 문이 있는 맵입니다";
pub const FAMILY_ROOMS: &str = "여러 방이 문으로 이어진 맵입니다";
pub const FAMILY_MAZE: &str = "곳곳에 문이 있는 미로입니다";
pub const FAMILY_ALL_DOORS: &str = "문뿐이거나 아주 작은 방들을 문이 둘러싼 맵입니다";
pub const FAMILY_LONGEST: &str = "문으로 된 대각선 통로 하나라서 답이 매우 큰 맵입니다";
pub const FAMILY_LONG_WAY_ROUND: &str =
    "문이 있는 지름길 옆에 문이 없는 긴 통로가 있어 일반 큐에 불리한 맵입니다";
pub const FAMILY_COMB: &str = "빗 모양의 방에 문이 아주 많이 붙어 있어 큐가 길어지는 맵입니다";
pub const FAMILY_ONE_ROOM: &str = "큰 방 하나라서 재귀가 가장 깊어지는 맵입니다";

// Packages
pub const PROBLEM_TITLE: &str = "탈옥";
pub const PROBLEM_ORIGIN: &str = "BAPC 2013 J번";
