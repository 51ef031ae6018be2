//! The Korean catalogue, model-translated from `en.rs`.

// Explanations
pub const CASE: &str = "케이스 {case}";
pub const CASE_WITH_ANSWER: &str = "케이스 {case}: {answer}";
pub const TITLE: &str = "{name}, 케이스 {case}";
pub const TITLE_WITH_ANSWER: &str = "{name}, 케이스 {case}: {answer}";
pub const UP: &str = "위쪽";
pub const LEFT: &str = "왼쪽";
pub const RIGHT: &str = "오른쪽";
pub const DOWN: &str = "아래쪽";
pub const STEPS_LEFT_OUT: &str =
    "… {count}줄 생략. 전체 경로는 `explain --format json`으로 볼 수 있습니다";
pub const TOO_LARGE_FOR_TEXT: &str =
    "{size} 맵은 여기에 그리기에는 너무 큽니다. SVG로 보려면: `{command}`";
pub const TOO_LARGE_FOR_SVG: &str = "{size} 맵은 너무 커서 SVG로도 그릴 수 없습니다.";
pub const TOO_MANY_DISTANCES: &str =
    "거리 표가 너무 커서 생략합니다. `explain --distances --format json`으로 볼 수 있습니다.";
pub const TABLE_HEADING: &str = "{title} (도달할 수 없는 칸은 -):";
pub const DIGITS_FOR_NUMBERS: &str = "값이 칸에 들어가지 않아 한 자리로 줄였습니다. 숫자 d가 \
    뜻하는 값은 {least} + {step}·d입니다.[ 실제 값은 이보다 {more}까지 클 수 있습니다.] 전체 값은 \
    `explain --distances --format json`으로 볼 수 있습니다.";

// Legends and charts
pub const BOTH_TRAILS: &str = "두 경로 모두";
pub const NEXT_STEP: &str = "다음 이동 방향";
pub const SEVERAL_DIRECTIONS: &str = "여러 방향으로 이동";
pub const LINK: &str = "{ground}: {from}에서 {to}까지, {label}";
pub const LINK_TAKEN: &str = "지나간 {ground}";
pub const LINK_NUMBERED: &str = "지나간 {ground} (숫자는 순서)";
pub const LINK_NOT_TAKEN: &str = "지나지 않은 {ground}";
pub const LINK_ARROW: &str = "이어지는 곳";
pub const ALL_LINKS: &str = "전체 목록: {links}[ 외 {more}개].";
pub const UNLABELLED_LINKS: &str = "맵에 표시하지 못한 것: {links}[ 외 {more}개].";
pub const ALL_TABLES: &str = "세 표의 공통 색상";
pub const SCALE_OF_RANGES: &str = "{title} (각 색은 아래에 적힌 값부터)";
pub const CHART_START: &str = "{name}: 전체 {whole}초 중 처음 {shown}초";
pub const CHART_LIMIT: &str = "{limit} 이상이면 실패";
pub const CHART_SECOND: &str = "{second}초";

// The page
pub const BACK: &str = "이전";
pub const PLAY: &str = "재생";
pub const PAUSE: &str = "일시정지";
pub const STEP: &str = "다음";
pub const END: &str = "끝";
pub const SLIDER: &str = "단계";
pub const SHOWN_TABLE: &str = "표시할 값:";
pub const STEP_COUNT: &str = "{step} / {steps}";
pub const CHANGED: &str = "이번 단계에서 바뀐 칸";
pub const KEYS: &str = "스페이스로 재생하고, ←, → 또는 Page Up, Page Down으로 한 단계씩 \
    움직입니다. 칸을 가리키거나 누르거나 Shift와 방향키로 고르면 값이 나옵니다.";
pub const CELL_GROUND: &str = "{cell} {ground}.";
pub const CELL_VALUE: &str = "{name}: {value}.";
pub const NOT_REACHED: &str = "도달 불가";
pub const NOT_REACHED_YET: &str = "아직 도달하지 않음";
pub const COORDINATES: &str = "칸은 (열, 행)으로 적고, 0부터 셉니다.";
pub const NOT_REACHED_IN_TIME: &str = "탐색이 끝날 때까지 도달하지 않음";
pub const NUMBERS_LEFT_OUT: &str =
    "칸에 들어가지 않는 숫자는 생략했습니다. 칸을 고르면 값을 볼 수 있습니다.";
pub const NUMBERS_ON_TWO_LINES: &str = "긴 숫자는 두 줄에 나누어 적었습니다.";
pub const LINK_LIST: &str = "각 {ground}의 도착 칸과 시간";
pub const ANSWER: &str = "정답은 {answer}입니다.";

// Families
pub const FAMILY_MIXED: &str =
    "아래 유형을 차례로 돌아가며 만듭니다. 시작하는 유형은 시드로 정합니다";

// Verdicts. Each starts with its id.
pub const ACCEPTED: &str = "accepted (맞았습니다)";
pub const WRONG_ANSWER: &str = "wrong-answer (틀렸습니다)";
pub const TIME_LIMIT: &str = "time-limit (시간 초과)";
pub const MEMORY_LIMIT: &str = "memory-limit (메모리 초과)";
pub const OUTPUT_LIMIT: &str = "output-limit (출력 초과)";
pub const RUNTIME_ERROR: &str = "runtime-error (런타임 에러)";
pub const COMPILE_ERROR: &str = "compile-error (컴파일 에러)";
pub const NOT_JUDGED: &str = "not-judged (채점 불가)";

// A report's first line
pub const PASSED: &str = "{verdict}: 케이스 {cases}개를 통과했습니다.";
pub const FAILED: &str = "{verdict}: 케이스 {cases}개를 실행해 반례를 찾았습니다.";
pub const CRASHED: &str =
    "{verdict}: 케이스 {cases}개를 실행하던 중 비정상 종료했습니다 ({status}).";
pub const TIMED_OUT: &str = "{verdict}: 케이스 {cases}개를 실행해 반례를 찾았습니다. {seconds}초가 지나도 끝나지 않았습니다.";
pub const OUTGREW: &str = "{verdict}: 케이스 {cases}개를 실행해 반례를 찾았습니다. 메모리가 \
    {memory} MB에 이르러 중단했습니다.";
pub const FLOODED: &str =
    "{verdict}: 케이스 {cases}개를 실행해 반례를 찾았습니다. 출력이 {mebibytes} MiB를 넘었습니다.";
pub const ONLY_OWN_TESTS: &str =
    "--input으로 준 입력만 실행했으므로 다른 입력에서는 아직 틀릴 수 있습니다.";
pub const STAGE_BUILDING: &str = "컴파일 중";
pub const STAGE_SCORING: &str = "서브태스크 채점 중";
pub const STAGE_TESTING: &str = "채점 중";
pub const STAGE_MEASURING: &str = "최대 입력 측정 중";
pub const STAGE_DIAGNOSING: &str = "원인 찾는 중";
pub const DIAGNOSING: &str = "원인을 찾는 중입니다. Ctrl-C를 누르면 반례를 바로 보여 줍니다";
pub const TOO_COSTLY: &str = "{verdict}: 문제의 조건을 지키는 케이스 {cases}개짜리 입력에서 제한을 \
    넘었습니다. 출력한 답은 모두 맞았습니다.";

// Causes
pub const BEHAVES_LIKE: &str = "출력이 `{id}` 실수를 한 풀이와 똑같습니다. {mistake}";
pub const ALSO_BEHAVES_LIKE: &str = "`{id}` 실수도 함께 있습니다. {mistake}";
pub const RESEMBLES: &str = "정확히 일치하는 실수는 없지만 `{id}` 실수와 비슷합니다. 틀린 {failed}개 중 \
    {explained}개의 답이 같습니다. 다음에 해당하는지 확인해 보세요. {mistake}";
pub const CLUE: &str = "{counted} 틀렸고, {others}.";
pub const FURTHER_CLUE: &str = "여기에 적은 다른 유형을 빼면 {counted} 틀렸고, {others}.";
pub const NEAR_CLUE: &str = "아래 입력을 조금씩 바꿔 보면 {counted} 틀렸고, {others}.";
pub const ALSO_GETS: &str =
    "다른 입력에서는 {verdict} 결과도 나옵니다. 실수가 하나 더 있을 수 있습니다.";
pub const ALL_FAIL: &str = "{maps} {tried}개에서 모두";
pub const SOME_FAIL: &str = "{maps} {tried}개 중 {failed}개에서";
pub const OTHERS_FAIL: &str = "나머지 {others}개 중에서는 {failed}개에서 틀렸습니다";
pub const NO_OTHERS_FAIL: &str = "나머지 {others}개는 모두 맞았습니다";
pub const FAILS_ON: &str = "{maps}에서 틀립니다.";
pub const TOO_HIGH: &str = "오답 {wrong}개 중 {count}개가 정답보다 큽니다.";
pub const TOO_LOW: &str = "오답 {wrong}개 중 {count}개가 정답보다 작습니다.";
pub const OFF_BY: &str = "차이는 거의 항상 {amount}입니다.";
pub const TWIN: &str = "아래 입력에서 {change} 맞는 답({answer})을 냅니다.";
pub const MIRRORED: &str = "맵의 좌우를 뒤집으면";
pub const UPSIDE_DOWN: &str = "맵의 위아래를 뒤집으면";
pub const TRANSPOSED: &str = "맵의 행과 열을 서로 바꾸면";
pub const SYMBOL_CHANGED: &str = "맵의 {row}행 {column}열을 `{value}` 칸으로 바꾸면";
pub const ONLY_LARGE: &str = "큰 입력에서만 틀립니다. 틀린 입력은 모두 {quantity} 값이 {least} \
    이상이고, 그보다 작은 맵 {passed}개는 모두 맞았습니다. 이 값은 {reached}까지도 커지므로 \
    배열, 큐, 자료형, INF, 반복 횟수가 충분한지 확인하세요.";
pub const NO_CAUSE: &str = "알려진 실수와 일치하지 않고, 특히 자주 틀리는 맵 유형도 없습니다. \
    아래 입력을 손으로 따라가 보세요.";
pub const ONLY_RETRIED: &str =
    "저장한 반례만 실행했고, 여전히 틀립니다. --explain을 붙이면 원인을 다시 찾습니다.";
pub const FAULT: &str = "{line}번째 줄: {what}";
pub const FAULT_IN_FILE: &str = "{file}의 {line}번째 줄: {what}";
pub const AROSE_HERE: &str = "여기에서 오류가 났습니다";
pub const ABORTED: &str =
    "assert 실패, 범위를 벗어난 인덱스, 처리하지 않은 예외 등으로 프로그램이 중단되었습니다";
pub const BAD_ACCESS: &str = "잘못된 인덱스나 포인터로 메모리에 접근했습니다";
pub const DIVIDED_BY_ZERO: &str = "0으로 나누었습니다";
pub const USED_AFTER_FREE: &str = "이미 해제되었거나 옮겨진 메모리를 사용했습니다";
pub const OUT_OF_BOUNDS: &str = "인덱스가 배열 범위를 벗어났습니다";
pub const NARROW_LONG: &str = "`long`은 이 컴퓨터에서 32비트, 백준에서는 64비트입니다. 64비트가 \
    필요하면 `long long`으로 바꾸고 다시 채점해 보세요.";
pub const NO_SANITIZERS: &str =
    "이 컴파일러에는 sanitizer가 없어서 문제가 된 줄을 찾을 수 없습니다.";
pub const REFUSED: &str = "샌드박스가 접근을 막은 것 같습니다: `{said}`. 샌드박스에서는 표준 \
    입력과 자기 폴더만 쓸 수 있습니다. 믿을 수 있는 코드라면 --no-sandbox를 붙이세요.";
pub const REFUSED_PROCESS: &str = "샌드박스에서는 새 프로세스를 만들 수 없습니다. 스레드는 쓸 수 \
    있습니다. 믿을 수 있는 코드라면 --no-sandbox를 붙이세요.";
pub const BOJ_NEEDS_MAIN: &str =
    "백준에 제출할 때는 클래스 이름을 `Main`으로 하고 `package` 줄을 지워야 합니다.";
pub const HINT_CPP20: &str =
    "C++20 코드입니다. CXXFLAGS=-std=gnu++20을 설정하고, 백준에서는 C++20을 고르세요.";
pub const HINT_HEADER: &str =
    "표준 헤더가 빠졌습니다. `#include <bits/stdc++.h>`를 넣으면 컴파일됩니다.";
pub const HINT_NAME_CLASH: &str = "전역 이름이 `visit`, `size`, `y1`처럼 표준 라이브러리의 이름과 \
    겹치는 것 같습니다. 이름을 바꾸세요.";
pub const HINT_VISUAL_STUDIO: &str = "Visual Studio 전용이라 백준에서도 컴파일되지 않습니다. \
    `scanf_s`는 `scanf`로 바꾸고 `stdafx.h`나 `pch.h`는 지우세요.";
pub const HINT_VARIABLE_ARRAY: &str = "백준의 g++와 달리 이 컴파일러는 크기가 변수인 배열을 \
    초기화하지 못합니다. `vector`나 고정 크기를 쓰세요.";
pub const HINT_MAIN_TYPE: &str =
    "백준의 g++와 달리 Clang에서는 `main`에도 반환형이 필요합니다. `int main()`으로 쓰세요.";
pub const SHRINKING_RAN_OUT: &str = "반례를 끝까지 줄이지 못했습니다. --save로 저장한 뒤 --input과 \
    --explain으로 이어서 줄일 수 있습니다.";
pub const FLUKES: &str = "실행 {runs}번은 틀렸다가 다시 돌리자 통과해서 세지 않았습니다. 컴퓨터가 \
    바쁘거나, 여러 실행이 한 파일을 같이 쓰거나, 초기화하지 않은 메모리를 읽으면 이럴 수 있습니다.";

// Remarks
pub const IGNORES_INPUT: &str = "표준 입력을 전혀 읽지 않았습니다. 지우지 않은 `freopen`이나 파일 \
    입력이 있는지, 읽기 전에 죽지 않는지 확인하세요.";
pub const CONSTANT_OUTPUT: &str = "모든 입력에 같은 답을 출력합니다.";
pub const PRINTS_INFINITY: &str =
    "아래 입력에서 INF 값을 그대로 출력합니다. 탐색이 경로를 찾지 못한 것입니다.";
pub const BYTE_ORDER_MARK: &str = "출력이 BOM(바이트 순서 표시)으로 시작해서 오답으로 처리됩니다.";
pub const EXTRA_OUTPUT: &str = "케이스마다 답 말고 다른 것도 출력합니다. 디버깅용 출력이나 안내 \
    문구가 있는지, 두 분기에서 모두 출력하지 않는지 확인하세요.";
pub const MISSING_OUTPUT: &str = "출력한 답이 케이스 수보다 적습니다.";
pub const ANSWERS_RUN_TOGETHER: &str = "답은 맞지만 서로 붙어 있습니다. 답마다 줄을 바꾸세요.";
pub const OUT_OF_ORDER: &str = "답은 맞지만 순서가 다릅니다. `sync_with_stdio(false)` 뒤에 \
    `printf`와 `cout`을 함께 쓰는 등 출력 방법을 섞어 쓰지 않았는지 확인하세요.";
pub const MISSPELT: &str = "답은 맞지만 철자와 형식까지 정답과 똑같이 출력해야 합니다.";
pub const BAD_EXIT: &str = "답은 맞지만 종료 코드가 0이 아닙니다.";
pub const DOES_NOT_END: &str = "답은 맞지만 출력한 뒤에도 프로그램이 끝나지 않습니다.";
pub const STACK_OVERFLOW: &str =
    "스택이 넘쳤습니다. 재귀가 너무 깊거나 끝나지 않는지, 지역 배열이 너무 크지 않은지 확인하세요.";
pub const CARRIES_STATE: &str = "케이스를 하나씩 넣으면 맞으므로, 앞 케이스의 값이 다음 케이스에 \
    남아 있습니다. 케이스마다 모두 초기화하는지 확인하세요.";
pub const ERRATIC: &str =
    "실행할 때마다 결과가 다릅니다. 초기화하지 않은 메모리나 난수를 쓰는지 확인하세요.";
pub const FAILS_NEARLY_ALL: &str = "거의 모든 입력에서 틀립니다. 답이 양수인 작은 맵 {tried}개 \
    중 {failed}개에서 틀렸습니다. 예외적인 경우보다 기본 로직을 먼저 확인하세요.";

// Traits of every problem, and what to check for each
pub const ANSWER_ZERO: &str = "답이 0인 맵";
pub const CHECK_ANSWER_ZERO: &str =
    "0을 '방문하지 않음'이나 '답 없음'의 뜻으로도 쓰고 있지 않은지 확인하세요.";
pub const ANSWER_LARGE: &str = "답이 1000 이상인 맵";
pub const CHECK_ANSWER_LARGE: &str = "INF 값, 자료형, 답의 초깃값이 충분히 큰지 확인하세요.";
pub const LARGEST_MAP: &str = "최대 크기의 맵";
pub const LARGEST_SIDE: &str = "한 변의 길이가 최대인 맵";
pub const CHECK_ARRAY_SIZES: &str = "배열과 큐의 크기가 테두리까지 담을 만큼 충분한지 확인하세요.";
pub const TALLER_THAN_WIDE: &str = "행이 열보다 많은 맵";
pub const WIDER_THAN_TALL: &str = "열이 행보다 많은 맵";
pub const NOT_SQUARE: &str = "정사각형이 아닌 맵";
pub const CHECK_SIDES: &str =
    "범위 검사나 인덱스에서 가로와 세로를 바꿔 쓴 곳이 없는지 확인하세요.";
pub const NEEDS_UP: &str = "위쪽으로 이동해야 하는 맵";
pub const CHECK_UP: &str = "방향 배열(dx, dy)에 행 -1, 열 0인 방향이 있는지 확인하세요.";
pub const NEEDS_DOWN: &str = "아래쪽으로 이동해야 하는 맵";
pub const CHECK_DOWN: &str = "방향 배열(dx, dy)에 행 +1, 열 0인 방향이 있는지 확인하세요.";
pub const NEEDS_LEFT: &str = "왼쪽으로 이동해야 하는 맵";
pub const CHECK_LEFT: &str = "방향 배열(dx, dy)에 행 0, 열 -1인 방향이 있는지 확인하세요.";
pub const NEEDS_RIGHT: &str = "오른쪽으로 이동해야 하는 맵";
pub const CHECK_RIGHT: &str = "방향 배열(dx, dy)에 행 0, 열 +1인 방향이 있는지 확인하세요.";
pub const NEEDS_FIRST_ROW: &str = "첫 행으로 들어가야 하는 맵";
pub const CHECK_FIRST_ROW: &str =
    "다음 칸의 행 범위 검사에서 `>= 0`을 `> 0`으로 쓰는 등 하한이 틀리지 않았는지 확인하세요.";
pub const NEEDS_LAST_ROW: &str = "마지막 행으로 들어가야 하는 맵";
pub const CHECK_LAST_ROW: &str = "다음 칸의 행 범위 검사에서 상한이 1만큼 작지 않은지 확인하세요.";
pub const NEEDS_FIRST_COLUMN: &str = "첫 열로 들어가야 하는 맵";
pub const CHECK_FIRST_COLUMN: &str =
    "다음 칸의 열 범위 검사에서 `>= 0`을 `> 0`으로 쓰는 등 하한이 틀리지 않았는지 확인하세요.";
pub const NEEDS_LAST_COLUMN: &str = "마지막 열로 들어가야 하는 맵";
pub const CHECK_LAST_COLUMN: &str =
    "다음 칸의 열 범위 검사에서 상한이 1만큼 작지 않은지 확인하세요.";
pub const PAST_LAST_ROW: &str = "마지막 행 너머로 나가면 답이 달라지는 맵";
pub const CHECK_PAST_LAST_ROW: &str =
    "다음 칸의 행 범위 검사에서 `<`를 `<=`로 쓰는 등 상한이 크지 않은지 확인하세요.";
pub const PAST_LAST_COLUMN: &str = "마지막 열 너머로 나가면 답이 달라지는 맵";
pub const CHECK_PAST_LAST_COLUMN: &str =
    "다음 칸의 열 범위 검사에서 `<`를 `<=`로 쓰는 등 상한이 크지 않은지 확인하세요.";
pub const DIAGONAL_STEP: &str = "한 방향이 대각선으로 바뀌면 답이 달라지는 맵";
pub const CHECK_DIAGONAL_STEP: &str =
    "방향 배열(dx, dy)에 둘 다 0이 아닌 항목이 없는지 확인하세요.";
pub const WIDTH: &str = "열의 수";
pub const HEIGHT: &str = "행의 수";
pub const CELL_COUNT: &str = "칸의 수";

// Time and memory
pub const USAGE: &str =
    "한 번의 실행에 시간은 최대 {seconds}초, 메모리는 최대 {memory} MB를 썼습니다.";
pub const USAGE_BY_CLOCK: &str =
    "한 번의 실행에 최대 {seconds}초가 걸렸습니다. 이 환경에서는 메모리를 재지 않습니다.";
pub const STOPPED_UNFINISHED: &str = "끝나지 않아 중단했습니다.";
pub const ALLOWED: &str = "{language}의 제한은 {seconds}초, {memory} MB입니다.";
pub const ALLOWED_TO_ANY: &str =
    "언어를 알 수 없어 가장 넉넉한 제한인 {seconds}초, {memory} MB를 적용합니다.";
pub const OVER_CONTEST_TIME: &str = "이 컴퓨터에서는 대회의 시간 제한을 넘었습니다. 여기에서는 \
    {limit}초까지 인정하므로 통과했습니다.";
pub const FAILS_ABOVE: &str =
    "여기에서는 {limit}초를 넘으면 시간 초과입니다. 실제 대회의 테스트는 이보다 쉬울 수 있습니다.";
pub const COSTLY_FAMILY: &str = "`{family}` 유형의 맵에서 그렇습니다. {about}.";
pub const GROWTH: &str = "{small}×{small}에서 {large}×{large} 크기로 칸이 {cells}배가 되자 시간은 \
    {times}배가 되었습니다. 일반적인 풀이는 {usual}배가 됩니다.";
pub const GROWTH_CUT_SHORT: &str = "{small}×{small}에서 {large}×{large} 크기로 칸이 {cells}배가 \
    되자 시간은 {times}배를 넘었습니다. 일반적인 풀이는 {usual}배가 됩니다.";
pub const CHECK_ALGORITHM: &str =
    "같은 칸이나 상태를 여러 번 방문하거나 반복문 안에서 탐색을 다시 하지 않는지 확인하세요.";
pub const CHECK_CONSTANT: &str = "입력이나 자료 구조가 느리지 않은지, 칸마다 불필요한 일을 하지 \
    않는지, 더 바뀌는 것이 없을 때 바로 멈추는지 확인하세요.";

// The rest of a report
pub const INPUT: &str = "반례 입력";
pub const FAILING_CASE: &str = "입력의 케이스 {cases}개 중 맞는 답이 처음으로 나오지 않은 {case}번";
pub const FROM_FILE: &str = "틀린 파일: {file}";
pub const EXPECTED: &str = "정답";
pub const GOT: &str = "프로그램의 출력";
pub const STANDARD_ERROR: &str = "표준 에러";
pub const COMPILER_SAYS: &str = "컴파일러 메시지";
pub const NOTHING: &str = "{heading}: 없음";
pub const MORE_LINES: &str = "… 외 {lines}줄";
pub const WHY: &str = "정답이 {answer}인 이유:";
pub const WHY_CASE: &str = "케이스 {case}의 정답이 {answer}인 이유:";
pub const TO_REPEAT: &str = "다시 채점하기: {command}";
pub const SAVED: &str = "반례와 정답(.ans)을 저장했습니다: {path}";
pub const TO_RETRY: &str = "이 반례만 다시 돌리기: {command}";
pub const TO_RUN_ALL: &str = "전체 테스트 돌리기: {command}";
pub const TO_MARK: &str = "점수 다시 매기기: {command}";
pub const WHICH_FOLDER: &str = "FOLDER에는 자기 프로젝트 폴더만 들어 있는 폴더를 적으세요.";
pub const HOW_TO_SAVE: &str =
    "--save DIR을 붙이면 이 반례를 저장해 빠르게 다시 돌려 볼 수 있습니다.";
pub const HOW_TO_EXPLAIN: &str = "--explain을 붙이면 정답이 나오는 과정을 볼 수 있습니다.";

// Classes
pub const SCORE: &str =
    "점수: 100점 만점에 {score}점.[ 테스트 파일 {files}개 중 {passed}개를 통과했습니다.]";
pub const BARE_SCORE: &str = "점수: 100점 만점에 {score}점.";
pub const SUBTASK_PASSED: &str = "통과  {points}/{points}점  {id}: {about}";
pub const SUBTASK_FAILED: &str = "실패   0/{points}점  {id}: {about}";
pub const SUBTASK_SMALL: &str = "모든 작은 맵 (한 변의 길이가 8 이하).";
pub const SUBTASK_ANY: &str = "문제의 제한을 지키는 모든 입력.";
pub const PROGRAM_COLUMN: &str = "프로그램";
pub const VERDICT_COLUMN: &str = "결과";
pub const SCORE_COLUMN: &str = "점수";
pub const SECONDS_COLUMN: &str = "시간(초)";
pub const CAUSE_COLUMN: &str = "원인";
pub const ROW_LINE: &str = "{line}번째 줄";
pub const ROW_LINE_IN_FILE: &str = "{file}의 {line}번째 줄";
pub const ROW_CLUE: &str = "{id}에서 틀림";
pub const ROW_RESEMBLES: &str = "{id} 의심";
pub const ROW_ALSO: &str = "{verdict}도 발생";
pub const ROW_REFUSED: &str = "샌드박스가 거부";
pub const ROW_OVER_TIME: &str = "대회 시간 제한 초과";
pub const ROW_SAVED: &str = "(저장: {path})";
pub const ARCHIVE: &str = "압축 파일입니다 ({file}). 압축을 풀고 다시 채점하세요";
pub const MISNAMED: &str =
    "소스 파일의 확장자가 아닙니다 ({file}). 소스 코드라면 이름을 바꾸세요: {name}";
pub const NO_SOURCE: &str =
    "{file} 파일은 있지만 채점할 수 있는 소스 파일이 없습니다. 소스 파일을 다시 제출해야 합니다";
pub const EMPTY_HAND_IN: &str = "폴더가 비어 있습니다. 소스 파일을 다시 제출해야 합니다";
pub const LOOPING_LINK: &str =
    "자신이 들어 있는 폴더를 가리키는 링크입니다. 학생의 폴더를 가리키게 고치세요";
pub const UNREADABLE: &str = "읽을 수 없습니다 ({error}). 권한이나 링크 대상을 확인하세요";
pub const LINK_LEADS_OUT: &str =
    "제출물 밖을 가리키는 링크라서 따라가지 않았습니다 ({file}). 파일 자체를 제출해야 합니다";
pub const LARGE_FILE: &str = "파일이 {limit} MB를 넘습니다 ({file})";
pub const ZIP_PASSWORD: &str = "암호가 걸려 있습니다 ({file}). 암호 없이 다시 압축해야 합니다";
pub const ZIP_DAMAGED: &str =
    "손상되었거나 읽을 수 없는 방식으로 압축되었습니다 ({file}). 다시 압축해야 합니다";
pub const ZIP_LEADS_OUT: &str = "ZIP 안에 폴더 밖을 가리키는 경로가 있어 풀지 않았습니다";
pub const ZIP_TOO_DEEP: &str =
    "ZIP {most}개 안에 또 ZIP이 들어 있습니다 ({file}). 한 번만 압축해서 제출해야 합니다";
pub const LARGE_HAND_IN: &str = "소스 {sources}개, 소스 합계 {limit} MB, ZIP 합계 {zips} MB, 파일 \
    {files}개 중 하나를 넘습니다. 풀이만 제출해야 합니다";
pub const PASSED_OVER: &str = "채점에서 뺀 것: {why}.";
pub const RIVALS: &str = "제출물에서 점수가 가장 높은 프로그램입니다. 나머지: {files}.";
pub const LATE: &str = "기한을 넘겨 제출했습니다.";
pub const ATTEMPTS: &str = "{count}번 제출한 것 중 마지막만 채점했습니다.";
pub const RIVAL_NOT_JUDGED: &str = "채점하지 못한 파일이 있습니다 ({file}): {why}.";
pub const TIMES: &str = "{what} {count}개";
pub const CLASS_VERDICTS: &str = "전체 {rows}개: {verdicts}.";
pub const CLASS_MARKS: &str = "채점한 {count}개의 평균은 {mean}점, 중앙값은 {median}점입니다.";
pub const CLASS_SUBTASKS: &str = "서브태스크별 통과 인원: {subtasks}.";
pub const CLASS_CAUSES: &str = "여러 명이 틀린 이유:";

// Statements
pub const STATEMENT_LIMITS: &str = "시간 제한: {seconds}초. 메모리 제한: {memory} MB.";
pub const CREDIT: &str =
    "출처는 {origin}이며, 문제는 그 대회의 출제진이 만들었다. 지문과 예제는 새로 썼다.";
pub const SAMPLE_INPUT: &str = "예제 입력 {number}";
pub const SAMPLE_OUTPUT: &str = "예제 출력 {number}";
pub const ONLY_CASE: &str = "정답: {answer}";
pub const FIRST_CASE: &str = "케이스 {cases}개 중 첫 번째: {answer}";

// Errors and notes
pub const WAITING_FOR_INPUT: &str = "입력을 기다립니다. 직접 치거나 붙여 넣고 Enter를 누르세요. \
    {end}로 끝낼 수 있습니다. 파일 이름을 줘도 됩니다";
pub const IS_A_FOLDER: &str = "파일이 아니라 폴더입니다: {name}";
pub const NO_SUCH_FILE: &str = "파일이 없습니다: {name}";
pub const CANNOT_OPEN: &str = "파일을 열 수 없습니다: {name}";
pub const MEANT_A_COMMAND: &str =
    "파일이 없습니다: {name}. `{command}` 명령을 쓰려던 것이라면 맨 앞에 적으세요";
pub const MEANT_TO_JUDGE: &str =
    "입력이 아니라 소스 코드인 것 같습니다. 채점하려면: `{problem} judge {name}`";
pub const BAD_INPUT: &str = "입력을 읽을 수 없습니다.\n{error}";
pub const JSON_HAS_NO_QUESTION: &str =
    "JSON에는 풀이만 들어가므로 --no-solution은 다른 형식에서만 쓸 수 있습니다";
pub const UNKNOWN_EXTENSION: &str = "확장자 `.{extension}`의 형식을 알 수 없습니다. .svg, .html, \
    .json, .txt 중 하나를 쓰거나 --format을 붙이세요";
pub const FIRST_CASE_ONLY: &str =
    "케이스가 여러 개라서 첫 번째만 그렸습니다. 다른 케이스는 --case N으로 고르세요";
pub const NO_SUCH_CASE: &str =
    "{wanted}번 케이스가 없습니다[. 입력에 있는 케이스는 {count}개입니다]";
pub const NO_CASE_TO_DRAW: &str = "입력에 그릴 케이스가 없습니다";
pub const TOO_LARGE_FOR_PICTURE: &str = "그림에는 {side}×{side} 칸까지만 들어가는데 이 맵은 \
    {size}입니다. --format text나 json을 쓰세요";
pub const TOO_LARGE_FOR_PAGE: &str = "페이지에는 {most}칸(한 변은 {side}칸)까지만 들어가는데 이 \
    맵은 {size}입니다. --format svg, text, json 중 하나를 쓰세요";
pub const WOULD_OVERWRITE_INPUT: &str = "입력 파일을 덮어쓸 수는 없습니다: {name}";
pub const CANNOT_WRITE: &str = "파일을 쓸 수 없습니다: {name}";
pub const CANNOT_WRITE_OUTPUT: &str = "결과를 쓸 수 없습니다";
pub const NO_SUCH_FOLDER: &str = "폴더가 없습니다";
pub const LINKS_IN_A_CIRCLE: &str = "링크가 순환합니다";
pub const BOM_NEEDS_CSV: &str = "--bom은 --format csv와 함께 써야 합니다";
pub const INTERRUPTED_DIAGNOSIS: &str = "원인을 찾던 중에 중단했습니다. 반례는 확실합니다";
pub const INTERRUPTED_JUDGING: &str =
    "결과가 나오기 전에 중단했습니다: {name}[ (케이스 {cases}개 통과)]";
pub const HOLDS_NO_SOURCE: &str = "폴더에 소스 파일이 없습니다: {name}";
pub const OTHER_PROBLEMS_FAILURES: &str = "다른 문제의 반례 {count}개는 건너뛰었습니다";
pub const HOLDS_NO_INPUT: &str = "폴더에 이 문제의 .in 파일이 없습니다: {name}";
pub const OVER_THE_LIMITS: &str = "문제의 제한을 벗어난 입력으로는 채점하지 않습니다.\n{error}";
pub const HAS_NO_CASE: &str = "입력에 케이스가 없습니다: {name}";
pub const TIDIED: &str = "입력이 대회 형식과 조금 달라서 정리한 뒤 프로그램에 넣습니다: {name}";
pub const CANNOT_JUDGE: &str = "채점할 수 없습니다: {name}";
pub const CANNOT_START: &str = "실행할 수 없습니다: {name}: {error}";
pub const SOURCE_AS_COMMAND: &str = "소스 파일은 `--` 없이 주면 알아서 컴파일합니다";
pub const NEEDS_DOT_SLASH: &str = "현재 폴더의 프로그램은 이렇게 적습니다: ./{name}";
pub const NO_SHELL: &str =
    "셸을 거치지 않으므로 프로그램과 인자를 따옴표로 묶지 말고 따로 적으세요";
pub const CANNOT_CONFINE: &str = "이 시스템에서는 프로그램을 격리할 수 없어 제출물이 내 파일을 \
    읽거나 바꿀 수 있습니다\nhint: 여러 제출물은 Landlock이 있는 Linux 5.13 이상(Windows에서는 WSL \
    2)에서 채점하세요. 모든 소스를 믿을 수 있다면 --no-sandbox를 붙이세요";
pub const ONLY_HAND_IN: &str = "제출물이 하나뿐입니다 ({name}). 그 안에 반 전체가 들어 있다면 \
    학생마다 폴더를 만들고, 그 폴더들이 든 폴더를 채점하세요";
pub const EXPORT: &str = "{system}에서 내려받은 학생 {count}명의 제출물입니다";
pub const AMBIGUOUS_NAMES: &str = "일부 파일 이름은 {system} 형식일 수도, 서로 다른 학생의 것일 \
    수도 있어 소스마다 따로 채점합니다. 학생마다 폴더를 만들면 확실해집니다";
pub const UNKNOWN_FILES: &str = "채점할 수 없는 종류의 파일 {count}개는 건너뛰었습니다: {names}";
pub const NOTHING_SAVED: &str = "저장하지 못했습니다: {name}";
pub const CANNOT_WRITE_TEMPORARY: &str = "임시 폴더({folder})에 쓸 수 없습니다: {cause}\nhint: \
    {variable} 환경 변수를 여유 공간이 있는 폴더로 설정하세요";
pub const CANNOT_RUN_TEMPORARY: &str = "임시 폴더({folder})에서 프로그램을 실행할 수 없습니다: \
    {cause}\nhint: {variable} 환경 변수를 실행이 허용된 폴더로 설정하세요";
pub const NOT_A_PROGRAM: &str = "실행 파일도 소스 파일({extensions})도 아닙니다\nhint: 명령은 `--` \
    뒤에, 입력 파일은 `--input` 뒤에 적습니다";
pub const MISSING_FILE: &str = "파일이 없습니다";
pub const IRREGULAR_FILE: &str = "일반 파일이 아닙니다";
pub const BROKEN_COMPILER: &str = "{name} 컴파일러가 빈 프로그램도 컴파일하지 못합니다:\n{said}";
pub const MAY_BE_CONFINED: &str =
    "{error}\nhint: 컴파일러가 설치 폴더 밖의 파일을 써야 한다면 --no-sandbox를 붙이세요";
pub const JAVA_TOO_OLD: &str = "`javac`가 만든 파일을 `java`가 읽지 못합니다: {said}";
#[cfg(windows)]
pub const BAD_DLL: &str =
    "프로그램에 필요한 DLL이 없거나 맞지 않습니다. 소스 파일을 채점하거나 -static으로 링크하세요";
pub const NO_TOOL: &str = "쓸 수 있는 `{name}` 명령을 찾지 못했습니다. 설치하거나 {variable} 환경 \
    변수에 경로를 설정하세요\nhint: {install}";
pub const BAD_TOOL: &str = "{variable} 환경 변수의 값(`{value}`)은 쓸 수 없습니다. 지우거나 다른 \
    경로로 바꾸세요\nhint: {install}";
pub const BAD_VARIABLE: &str =
    "{variable} 환경 변수의 따옴표가 닫히지 않았거나 값이 유니코드가 아닙니다";
pub const INSTALL_GCC: &str = "GCC나 Clang을 설치하세요. macOS에서는 `xcode-select --install`을 \
    실행합니다. Windows에서는 Visual Studio의 컴파일러와 그것을 쓰는 LLVM Clang으로는 채점할 수 \
    없으니 `winget install BrechtSanders.WinLibs.POSIX.UCRT`를 실행하고 터미널을 새로 여세요";
pub const INSTALL_JDK: &str = "OpenJDK 같은 JDK를 설치하거나 JAVA_HOME 환경 변수를 설정하세요";
pub const INSTALL_KOTLIN: &str = "kotlinlang.org에서 Kotlin 컴파일러를 설치하세요";
pub const INSTALL_PYTHON: &str = "python.org에서 Python 3을 설치하세요";
pub const INSTALL_NODE: &str = "nodejs.org에서 Node.js를 설치하세요";
pub const INSTALL_RUST: &str = "rustup.rs에서 Rust를 설치하세요";
