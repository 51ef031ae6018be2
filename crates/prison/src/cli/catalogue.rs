//! This problem's sentences, in English and in Korean. The Korean is model-translated.
//! [`gridcli::translation`] explains the slots in braces.

gridcli::catalogue! {
    // The map
    PRISONER_A: "prisoner A",
        "죄수 A";
    PRISONER_B: "prisoner B",
        "죄수 B";
    FLOOR: "floor",
        "빈칸";
    WALL: "wall",
        "벽";
    SHUT_DOOR: "shut door",
        "닫힌 문";
    OPENED_FOR_ONE: "opened for one",
        "한 명이 지나는 문";
    OPENED_FOR_BOTH: "opened for both",
        "둘 다 지나는 문";
    WAY_OF_A: "A's way out",
        "A의 탈출 경로";
    WAY_OF_B: "B's way out",
        "B의 탈출 경로";

    // Explanations
    QUESTION: "What are the fewest doors to open so that A and B both get off the map? An opened \
        door stays open.",
        "A와 B가 모두 맵 밖으로 나가려면 문을 최소 몇 개 열어야 할까요? 한 번 연 문은 계속 열려 \
        있습니다.";
    TRAPPED: "A prisoner has no way out.",
        "탈출할 수 없는 죄수가 있습니다.";
    NO_DOORS_SUMMARY: "Both prisoners get out without opening a door.",
        "두 죄수 모두 문을 열지 않고 탈출합니다.";
    APART_SUMMARY: "Open {total} {total|door|doors}, and share none.[ A passes {first}.][ B passes \
        {second}.]",
        "문 {total}개를 열고, 함께 지나는 문은 없습니다.[ A는 {first}개를 지납니다.][ B는 \
        {second}개를 지납니다.]";
    SHARED_SUMMARY: "Open {total} {total|door|doors}: A passes {first} and B passes {second}, and \
        they share {both}.",
        "문 {total}개를 엽니다. A는 {first}개, B는 {second}개를 지나고, 그중 {both}개는 함께 \
        지납니다.";
    PRISONER_HEADING: "Prisoner {name}, from {cell}",
        "죄수 {name}, {cell}에서 출발";
    WALK: "walk {direction} {count} to {to}",
        "{direction}으로 {count}칸 걸어 {to} 도착";
    WALK_TO_DOOR: "walk {direction} {count} to {to}, a door",
        "{direction}으로 {count}칸 걸어 {to} 도착, 문";
    WALK_TO_SHARED_DOOR: "walk {direction} {count} to {to}, a shared door",
        "{direction}으로 {count}칸 걸어 {to} 도착, 함께 지나는 문";
    LEAVE: "leave the map from {cell}",
        "{cell}에서 맵 밖으로 탈출";
    DOORS_FROM_A: "Doors from A",
        "A에서부터 여는 문의 수";
    DOORS_FROM_B: "Doors from B",
        "B에서부터 여는 문의 수";
    DOORS_FROM_OUTSIDE: "Doors from outside",
        "바깥에서부터 여는 문의 수";
    WHY_SUM: "Any escape is three ways that meet in one place, from A, from B and from outside, so \
        it opens at least their sum there, less 2 on a door, which all three count.",
        "어떤 탈출이든 A, B, 바깥에서 출발한 세 경로가 한곳에서 만나는 꼴이므로, 적어도 그곳에서의 \
        세 값의 합만큼 문을 엽니다. 만나는 칸이 문이면 세 번 센 것이므로 2를 뺍니다.";
    NEVER_UNDER: "That is never under {doors}.",
        "이 값은 어디에서도 {doors}보다 작지 않습니다.";
    LEAST_ON_CELL: "That is least on {cell}: {sum}.",
        "이 값은 {cell}에서 가장 작습니다: {sum}.";
    LEAST_OUTSIDE: "No cell has a lower sum than the ground outside the map, so none is marked: \
        {sum}.",
        "맵 바깥보다 합이 작은 칸이 없으므로 표시한 칸이 없습니다: {sum}.";
    LEAST_SUM: "least sum",
        "합이 최소인 칸";

    // The page
    FIRST_LEVEL: "{table}: all that can be reached with no door.",
        "{table}: 문을 열지 않고 갈 수 있는 모든 칸입니다.";
    LEVEL: "{table}: all that can be reached through {doors} {doors|door|doors}.",
        "{table}: 문 {doors}개를 열고 갈 수 있는 모든 칸입니다.";
    SUM_TABLE: "Doors to meet here",
        "여기서 만날 때 여는 문의 수";
    ADD_THE_THREE: "Add the three, less 2 on a door, which all three count.",
        "세 값을 더하고, 문에서는 세 번 센 것이므로 2를 뺍니다.";
    DOORS_PASSED: "Doors that {name} has passed",
        "죄수 {name}가 지난 문의 수";
    VISIT: "{name}'s way out: {cell}[, with {doors} {doors|door|doors} so far].",
        "{name}의 탈출 경로: {cell}.[ 지금까지 문 {doors}개를 지났습니다.]";
    VISIT_DOOR: "{name}'s way out: {cell}, a door, with {doors} {doors|door|doors} so far.",
        "{name}의 탈출 경로: {cell}의 문. 지금까지 문 {doors}개를 지났습니다.";
    VISIT_SHARED_DOOR: "{name}'s way out: {cell}, a shared door, with {doors} {doors|door|doors} \
        so far.",
        "{name}의 탈출 경로: {cell}의 함께 지나는 문. 지금까지 문 {doors}개를 지났습니다.";

    // Mistakes
    SUM_OF_ESCAPES: "it adds the two prisoners' separate costs, so a door that they share counts \
        twice. Separate routes cannot work: count doors from both prisoners and from outside, and \
        try every cell as the place where the ways meet.",
        "두 죄수의 비용을 따로 구해 더하므로 함께 지나는 문을 두 번 셉니다. 경로를 따로 구해서는 \
        풀 수 없습니다. 두 죄수와 바깥에서 각각 탐색하고, 모든 칸을 만나는 지점으로 시도해 보세요.";
    MEETS_ONLY_ON_DOORS: "it lets the three routes meet only on a door, but they can also meet on \
        floor or outside.",
        "세 경로가 문에서만 만난다고 봅니다. 빈칸이나 바깥에서도 만날 수 있습니다.";
    STAYS_INSIDE: "the prisoners' searches never leave the map, so they must meet within it, but \
        they may leave apart.",
        "죄수의 탐색이 맵 밖으로 나가지 않아 반드시 안에서 만나게 됩니다. 두 죄수는 따로 나갈 수도 \
        있습니다.";
    SUMS_SEALED_ROOM: "it sums over sealed cells that no search reached, whose distances are still \
        -1, 0 or an infinity that overflows.",
        "도달할 수 없는 칸의 거리까지 합산합니다. 그 칸의 거리는 -1, 0 또는 더하면 오버플로가 나는 \
        INF입니다.";
    MEETS_IN_WALLS: "it sums over walls too, whose distances are still -1 or an infinity that \
        overflows.",
        "벽인 칸도 만나는 지점 후보에 넣습니다. 벽의 거리는 -1 또는 더하면 오버플로가 나는 \
        INF입니다.";
    SKIPS_LAST_COLUMN: "it does not see a prisoner in the last column, so that search is left out \
        of the sum.",
        "마지막 열에 있는 죄수를 찾지 못해 그 죄수의 탐색이 합에서 빠집니다.";
    FIRST_VISIT_WINS: "it fixes a cell's count on the first visit of a plain queue, but a longer \
        way can have fewer doors.",
        "일반 큐로 처음 방문한 값을 확정합니다. 돌아가는 길의 문이 더 적을 수 있으므로 0-1 BFS가 \
        필요합니다.";
    OVERCOUNTS_MEETING_DOOR: "where the three routes meet on a door, it counts that door more than \
        once or passes it over.",
        "세 경로가 문에서 만날 때 그 문을 여러 번 세거나 후보에서 뺍니다.";
    MAX_OF_ESCAPES: "it takes the larger of the prisoners' separate costs, but the other may need \
        doors too. Separate routes cannot work: count doors from both prisoners and from outside, \
        and try every cell as the place where the ways meet.",
        "두 죄수의 비용 중 큰 값만 씁니다. 다른 죄수도 따로 문을 열어야 할 수 있습니다. 두 죄수와 \
        바깥에서 각각 탐색하고, 모든 칸을 만나는 지점으로 시도해 보세요.";

    // Properties, and what to check for each
    SEALED_ROOM: "maps with a sealed room",
        "아무도 갈 수 없는 방이 있는 맵";
    CHECK_SEALED: "Check that a cell which nobody can reach has no part in the answer.",
        "아무도 갈 수 없는 칸이 답을 계산하는 데 들어가지 않는지 확인하세요.";
    SEALED_DOOR: "maps with a door that nobody can reach",
        "아무도 갈 수 없는 문이 있는 맵";
    TIED_ROUTES: "maps where a prisoner has equally cheap ways out, and only some share a door \
        with the other's",
        "비용이 같은 탈출 경로가 여럿이고 그중 일부만 다른 죄수와 문을 함께 쓰는 맵";
    CHECK_ONE_WAY_EACH: "Check whether it keeps one cheapest way for each prisoner or exit, which \
        loses shared doors. Try every cell as the place where the ways meet.",
        "죄수나 출구마다 최단 경로를 하나만 저장하면 함께 지나는 문을 놓칩니다. 모든 칸을 만나는 \
        지점으로 시도해 보세요.";
    OWN_WAYS_MISS_SHARING: "maps where each prisoner's own cheapest way out can miss a door that \
        they should share",
        "각자의 최단 경로로는 함께 쓸 문을 놓칠 수 있는 맵";
    SHARED_DOORS: "maps where the prisoners gain by sharing a door",
        "두 죄수가 문을 함께 쓰면 이득인 맵";
    CHECK_SHARED_DOORS: "Check that a door which both pass counts once, and that no way is fixed \
        before the other prisoner's is known.",
        "둘 다 지나는 문을 한 번만 세는지, 한 죄수의 경로를 먼저 확정해 버리지 않는지 확인하세요.";
    SEPARATE_EXITS: "maps where the prisoners must leave by different exits",
        "두 죄수가 서로 다른 출구로 나가야 하는 맵";
    CHECK_SEPARATE_EXITS: "Check that the prisoners may leave apart, and that both ways are then \
        counted.",
        "두 죄수가 따로 나가는 경우도 고려하고, 그때 두 경로의 문을 모두 세는지 확인하세요.";
    ROUTES_JOIN_ON_DOOR: "maps where the best routes join on a door",
        "최적 경로가 문에서 합쳐지는 맵";
    CHECK_ROUTES_JOIN_ON_DOOR: "Check that a door where the ways join is counted exactly once.",
        "경로가 합쳐지는 칸의 문을 정확히 한 번만 세는지 확인하세요.";
    LONG_WAY_ROUND: "maps where the ways with the fewest steps can have too many doors",
        "가까운 길보다 돌아가는 길의 문이 더 적을 수 있는 맵";
    CHECK_LONG_WAY_ROUND: "Check that cells are taken in order of doors, as in a 0-1 search, and \
        not of steps.",
        "이동 횟수가 아니라 문의 수 순서로 탐색하는지(0-1 BFS) 확인하세요.";
    PRISONER_IN_LAST_COLUMN: "maps with a prisoner in the last column",
        "죄수가 마지막 열에 있는 맵";
    PRISONER_IN_LAST_ROW: "maps with a prisoner in the last row",
        "죄수가 마지막 행에 있는 맵";
    CHECK_BOUNDS: "Check your bounds: the search, and the loop that finds the \
        prisoners, must cover the whole map and any padding.",
        "범위를 확인하세요. 탐색과 죄수를 찾는 반복문이 덧붙인 테두리까지 맵 전체를 돌아야 합니다.";
    PRISONER_ON_BORDER: "maps with a prisoner on the border",
        "죄수가 가장자리에 있는 맵";
    CHECK_PRISONER_ON_BORDER: "Check that a prisoner's own cell counts as floor, and as a way out.",
        "죄수가 있는 칸도 빈칸이자 출구로 다루는지 확인하세요.";
    PRISONERS_IN_ONE_ROW: "maps with both prisoners in one row",
        "두 죄수가 같은 행에 있는 맵";
    CHECK_PRISONERS_IN_ONE_ROW: "Check that a row is searched on after its first prisoner.",
        "한 행에서 첫 죄수를 찾은 뒤에도 계속 찾는지 확인하세요.";
    PRISONERS_IN_ONE_ROOM: "maps with no door between the prisoners",
        "두 죄수 사이에 문이 없는 맵";
    CHECK_PRISONERS_IN_ONE_ROOM: "Check that a search can pass through the other prisoner's cell.",
        "다른 죄수가 있는 칸도 지나갈 수 있는지 확인하세요.";
    LARGE_ROOM: "maps with a prisoner in a room of 750 cells or more",
        "죄수가 750칸 이상인 방에 있는 맵";
    CHECK_LARGE_ROOM: "Check the depth of any recursion, and the size of its queue.",
        "재귀의 깊이와 큐의 크기를 확인하세요.";
    MANY_DOORS: "maps with 15 doors or more",
        "문이 15개 이상인 맵";
    CHECK_MANY_DOORS: "Check whether it tries sets of doors or whole routes, of which there are \
        far too many. Three 0-1 searches are enough.",
        "문의 조합이나 모든 경로를 시도하면 경우의 수가 너무 많습니다. 0-1 BFS 세 번이면 \
        충분합니다.";

    // What errors in one direction mean
    SEPARATE_ROUTES: "Each is what one gets by choosing a cheapest way out for each prisoner, and \
        then counting their doors. If it works so, the approach itself cannot: a dearer or an \
        equal way may share more. Count doors from both prisoners and from outside, with three 0-1 \
        searches, and try every cell as the place where the ways meet.",
        "죄수마다 최단 경로를 따로 고른 뒤 문을 셀 때 나오는 값입니다. 그런 풀이라면 접근 자체가 \
        틀렸습니다. 더 비싸거나 비용이 같은 다른 경로가 문을 더 많이 함께 쓸 수 있기 때문입니다. \
        두 죄수와 바깥에서 0-1 BFS를 한 번씩 하고, 모든 칸을 만나는 지점으로 시도해 보세요.";
    TOO_MANY_DOORS: "So it counts a shared door more than once, or misses a cheaper way.",
        "함께 지나는 문을 여러 번 셌거나, 문이 더 적은 경로를 놓친 것입니다.";
    NEGATIVE_DOORS: "They are negative, so it counts with a value that means \"not reached\", or \
        overflows.",
        "음수가 나오므로 '도달하지 못함'을 뜻하는 값으로 계산했거나 오버플로가 난 것입니다.";
    TOO_FEW_DOORS: "So a door that must be opened goes uncounted, it takes a way that is not there, \
        or the minimum starts too low.",
        "열어야 하는 문을 세지 않았거나, 갈 수 없는 길을 지났거나, 최솟값의 초깃값이 너무 작은 것입니다.";
    SUBTASK_APART: "As `all-in-reach`, where sharing doors gains nothing, with one square map in \
        each file.",
        "`all-in-reach` 중 문을 함께 써도 이득이 없는 맵. 파일마다 정사각형 맵 하나입니다.";
    SUBTASK_ONE_ROOM: "As `all-in-reach`, with both prisoners in one room, and one square map in \
        each file.",
        "`all-in-reach` 중 두 죄수가 같은 방에 있는 맵. 파일마다 정사각형 맵 하나입니다.";
    SUBTASK_ONE_WAY: "As `all-in-reach`, with one gap in the outer wall and only one way between \
        any two cells.",
        "`all-in-reach` 중 출구가 하나이고 두 칸 사이의 길이 항상 하나뿐인 맵.";
    SUBTASK_ALL_IN_REACH: "Small maps with no sealed cell and no prisoner on the border.",
        "도달할 수 없는 칸이 없고 죄수가 가장자리에 있지 않은 작은 맵.";

    // What a solution must make room for
    ANSWER_SIZE: "the answer",
        "답";
    DOOR_COUNT: "the number of doors",
        "문의 수";
    EXIT_COUNT: "the number of ways off the map",
        "밖으로 나갈 수 있는 칸의 수";
    QUEUE_LENGTH: "the number of doors in a search's queue at once",
        "큐에 한꺼번에 들어가는 문의 수";
    ROOM_SIZE: "the floor that a search floods at once",
        "한 번에 탐색하는 빈칸의 수";

    // Families
    FAMILY_TINY: "Dense with walls and doors, with prisoners anywhere, the border too",
        "벽과 문이 빽빽하고 죄수가 가장자리를 포함해 어디에나 있는 맵입니다";
    FAMILY_WALLED: "Mostly wall all round, and prisoners inside",
        "둘레가 대부분 벽이고 죄수가 안쪽에 있는 맵입니다";
    FAMILY_SHARED: "The prisoners do best to share some doors but not all",
        "문의 일부만 함께 쓰는 것이 최선인 맵입니다";
    FAMILY_APART: "The prisoners do best to leave by different doors",
        "서로 다른 문으로 나가는 것이 최선인 맵입니다";
    FAMILY_BORDER: "A prisoner on the border or in a corner, and one inside",
        "한 죄수는 가장자리에, 다른 죄수는 안쪽에 있는 맵입니다";
    FAMILY_SEALED: "Floor or doors that nobody can reach",
        "아무도 갈 수 없는 빈칸이나 문이 있는 맵입니다";
    FAMILY_ROOMS: "A block of open rooms with doors between them",
        "여러 방이 문으로 이어진 맵입니다";
    FAMILY_MAZE: "Winding passages with doors along them and a few loops",
        "곳곳에 문이 있는 미로입니다";
    FAMILY_ALL_DOORS: "Nothing but doors, or doors around the smallest rooms",
        "문뿐이거나 아주 작은 방들을 문이 둘러싼 맵입니다";
    FAMILY_LONGEST: "One corridor of doors along the diagonals: an answer of over 6,250 at 100×100",
        "문으로 된 대각선 통로 하나라서 답이 매우 큰 맵입니다";
    FAMILY_LONG_WAY_ROUND: "A long free corridor beside short cuts with doors: hard for a plain \
        queue",
        "문이 있는 지름길 옆에 문이 없는 긴 통로가 있어 일반 큐에 불리한 맵입니다";
    FAMILY_COMB: "A room like a comb, with two thirds of the map as its doors: the longest queue",
        "빗 모양의 방에 문이 아주 많이 붙어 있어 큐가 길어지는 맵입니다";
    FAMILY_ONE_ROOM: "Nothing but floor, with or without a ring of doors: the deepest recursion",
        "큰 방 하나라서 재귀가 가장 깊어지는 맵입니다";

    // Packages
    PROBLEM_TITLE: "Jailbreak",
        "탈옥";
    PROBLEM_ORIGIN: "BAPC 2013, problem J",
        "BAPC 2013 J번";
}
