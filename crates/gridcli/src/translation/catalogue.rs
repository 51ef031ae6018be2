//! The shared sentences, in English and in Korean. The Korean is model-translated.
//! The parent module explains the slots in braces.

crate::catalogue! {
    // Explanations
    CASE: "Case {case}",
        "케이스 {case}";
    CASE_WITH_ANSWER: "Case {case}: {answer}",
        "케이스 {case}: {answer}";
    TITLE: "{name}, case {case}",
        "{name}, 케이스 {case}";
    TITLE_WITH_ANSWER: "{name}, case {case}: {answer}",
        "{name}, 케이스 {case}: {answer}";
    UP: "up",
        "위쪽";
    LEFT: "left",
        "왼쪽";
    RIGHT: "right",
        "오른쪽";
    DOWN: "down",
        "아래쪽";
    STEPS_LEFT_OUT: "… {count} {count|line|lines} left out; `explain --format json` has every step",
        "… {count}줄 생략. 전체 경로는 `explain --format json`으로 볼 수 있습니다";
    TOO_LARGE_FOR_TEXT: "The {size} map is too large to draw here. To see it as SVG: `{command}`",
        "{size} 맵은 여기에 그리기에는 너무 큽니다. SVG로 보려면: `{command}`";
    TOO_LARGE_FOR_SVG: "The {size} map is too large to draw, even as SVG.",
        "{size} 맵은 너무 커서 SVG로도 그릴 수 없습니다.";
    TOO_MANY_DISTANCES: "The distances are too many to show here: `explain --distances --format \
        json` has them.",
        "거리 표가 너무 커서 생략합니다. `explain --distances --format json`으로 볼 수 있습니다.";
    TABLE_HEADING: "{title}, or - where it is not reached:",
        "{title} (도달할 수 없는 칸은 -):";
    DIGITS_FOR_NUMBERS: "The numbers do not fit, so a digit d stands for {least} + {step}·d[, or \
        up to {more} more]. `explain --distances --format json` has them all.",
        "값이 칸에 들어가지 않아 한 자리로 줄였습니다. 숫자 d가 뜻하는 값은 {least} + \
        {step}·d입니다.[ 실제 값은 이보다 {more}까지 클 수 있습니다.] 전체 값은 `explain \
        --distances --format json`으로 볼 수 있습니다.";

    // Legends and charts
    BOTH_TRAILS: "both",
        "두 경로 모두";
    NEXT_STEP: "next step",
        "다음 이동 방향";
    SEVERAL_DIRECTIONS: "several next steps",
        "여러 방향으로 이동";
    LINK: "{ground} from {from} to {to}, {label}",
        "{ground}: {from}에서 {to}까지, {label}";
    LINK_TAKEN: "{ground} taken",
        "지나간 {ground}";
    LINK_NUMBERED: "{ground} taken, numbered in turn",
        "지나간 {ground} (숫자는 순서)";
    LINK_NOT_TAKEN: "{ground} not taken",
        "지나지 않은 {ground}";
    LINK_ARROW: "where it leads",
        "이어지는 곳";
    ALL_LINKS: "In full: {links}[; and {more} more].",
        "전체 목록: {links}[ 외 {more}개].";
    UNLABELLED_LINKS: "With no room for a label: {links}[; and {more} more].",
        "맵에 표시하지 못한 것: {links}[ 외 {more}개].";
    ALL_TABLES: "In all three",
        "세 표의 공통 색상";
    SCALE_OF_RANGES: "{title}, from the number under each shade",
        "{title} (각 색은 아래에 적힌 값부터)";
    CHART_START: "{name}: the first {shown} s of {whole}",
        "{name}: 전체 {whole}초 중 처음 {shown}초";
    CHART_LIMIT: "{limit} is failure",
        "{limit} 이상이면 실패";
    CHART_SECOND: "{second} s",
        "{second}초";

    // The page
    BACK: "Back",
        "이전";
    PLAY: "Play",
        "재생";
    PAUSE: "Pause",
        "일시정지";
    STEP: "Step",
        "다음";
    END: "End",
        "끝";
    SLIDER: "Step",
        "단계";
    SHOWN_TABLE: "Shown:",
        "표시할 값:";
    STEP_COUNT: "{step} of {steps}",
        "{step} / {steps}";
    CHANGED: "changed in this step",
        "이번 단계에서 바뀐 칸";
    KEYS: "Space plays. ← and →, or Page Up and Page Down, step. For a cell's values, point at it, \
        tap it, or select it with Shift and the arrows.",
        "스페이스로 재생하고, ←, → 또는 Page Up, Page Down으로 한 단계씩 움직입니다. 칸을 \
        가리키거나 누르거나 Shift와 방향키로 고르면 값이 나옵니다.";
    CELL_GROUND: "{cell} {ground}.",
        "{cell} {ground}.";
    CELL_VALUE: "{name}: {value}.",
        "{name}: {value}.";
    NOT_REACHED: "not reached",
        "도달 불가";
    NOT_REACHED_YET: "not reached yet",
        "아직 도달하지 않음";
    COORDINATES: "A cell is written (column, row), counting from 0.",
        "칸은 (열, 행)으로 적고, 0부터 셉니다.";
    NOT_REACHED_IN_TIME: "not reached before the search ended",
        "탐색이 끝날 때까지 도달하지 않음";
    NUMBERS_LEFT_OUT: "Numbers that do not fit are left out: select a cell to read its value.",
        "칸에 들어가지 않는 숫자는 생략했습니다. 칸을 고르면 값을 볼 수 있습니다.";
    NUMBERS_ON_TWO_LINES: "A long number goes on in a second line.",
        "긴 숫자는 두 줄에 나누어 적었습니다.";
    LINK_LIST: "Where each {ground} leads",
        "각 {ground}의 도착 칸과 시간";
    ANSWER: "The answer is {answer}.",
        "정답은 {answer}입니다.";

    // Families
    FAMILY_MIXED: "The families below in turn, from one chosen by the seed",
        "아래 유형을 차례로 돌아가며 만듭니다. 시작하는 유형은 시드로 정합니다";

    // Verdicts. Each starts with its id.
    ACCEPTED: "accepted",
        "accepted (맞았습니다)";
    WRONG_ANSWER: "wrong-answer",
        "wrong-answer (틀렸습니다)";
    TIME_LIMIT: "time-limit",
        "time-limit (시간 초과)";
    MEMORY_LIMIT: "memory-limit",
        "memory-limit (메모리 초과)";
    OUTPUT_LIMIT: "output-limit",
        "output-limit (출력 초과)";
    RUNTIME_ERROR: "runtime-error",
        "runtime-error (런타임 에러)";
    COMPILE_ERROR: "compile-error",
        "compile-error (컴파일 에러)";
    NOT_JUDGED: "not-judged",
        "not-judged (채점 불가)";

    // A report's first line
    PASSED: "{verdict}: {cases} {cases|case|cases} passed.",
        "{verdict}: 케이스 {cases}개를 통과했습니다.";
    FAILED: "{verdict}, found within {cases} {cases|case|cases}.",
        "{verdict}: 케이스 {cases}개를 실행해 반례를 찾았습니다.";
    CRASHED: "{verdict} ({status}), found within {cases} {cases|case|cases}.",
        "{verdict}: 케이스 {cases}개를 실행하던 중 비정상 종료했습니다 ({status}).";
    TIMED_OUT: "{verdict} (stopped after {seconds} s), found within {cases} {cases|case|cases}.",
        "{verdict}: 케이스 {cases}개를 실행해 반례를 찾았습니다. {seconds}초가 지나도 끝나지 \
        않았습니다.";
    OUTGREW: "{verdict} (stopped at {memory} MB), found within {cases} {cases|case|cases}.",
        "{verdict}: 케이스 {cases}개를 실행해 반례를 찾았습니다. 메모리가 {memory} MB에 이르러 \
        중단했습니다.";
    FLOODED: "{verdict} (over {mebibytes} MiB), found within {cases} {cases|case|cases}.",
        "{verdict}: 케이스 {cases}개를 실행해 반례를 찾았습니다. 출력이 {mebibytes} MiB를 \
        넘었습니다.";
    ONLY_OWN_TESTS: "Only the inputs given to --input were run, so it may still be wrong on \
        others.",
        "--input으로 준 입력만 실행했으므로 다른 입력에서는 아직 틀릴 수 있습니다.";
    STAGE_BUILDING: "building",
        "컴파일 중";
    STAGE_SCORING: "running the subtasks",
        "서브태스크 채점 중";
    STAGE_TESTING: "testing",
        "채점 중";
    STAGE_MEASURING: "timing the largest files",
        "최대 입력 측정 중";
    STAGE_DIAGNOSING: "looking for the cause",
        "원인 찾는 중";
    DIAGNOSING: "looking for the cause; Ctrl-C shows the failing input at once",
        "원인을 찾는 중입니다. Ctrl-C를 누르면 반례를 바로 보여 줍니다";
    TOO_COSTLY: "{verdict} on a legal file of {cases} {cases|case|cases}. Every answer that it \
        gave was right.",
        "{verdict}: 문제의 조건을 지키는 케이스 {cases}개짜리 입력에서 제한을 넘었습니다. 출력한 \
        답은 모두 맞았습니다.";

    // Causes
    BEHAVES_LIKE: "It behaves like `{id}`: {mistake}",
        "출력이 `{id}` 실수를 한 풀이와 똑같습니다. {mistake}";
    ALSO_BEHAVES_LIKE: "It also behaves like `{id}`: {mistake}",
        "`{id}` 실수도 함께 있습니다. {mistake}";
    RESEMBLES: "No known mistake fits exactly, but it resembles `{id}`, whose answer it gives on \
        {explained} of its {failed} failures. Check whether this is true: {mistake}",
        "정확히 일치하는 실수는 없지만 `{id}` 실수와 비슷합니다. 틀린 {failed}개 중 \
        {explained}개의 답이 같습니다. 다음에 해당하는지 확인해 보세요. {mistake}";
    CLUE: "It fails {counted}, and {others}.",
        "{counted} 틀렸고, {others}.";
    FURTHER_CLUE: "Apart from the other kinds of map named here, it fails {counted}, and {others}.",
        "여기에 적은 다른 유형을 빼면 {counted} 틀렸고, {others}.";
    ALSO_GETS: "On other inputs it also gets {verdict}, which may be a second mistake.",
        "다른 입력에서는 {verdict} 결과도 나옵니다. 실수가 하나 더 있을 수 있습니다.";
    ALL_FAIL: "all {tried} {maps}",
        "{maps} {tried}개에서 모두";
    SOME_FAIL: "{failed} of {tried} {maps}",
        "{maps} {tried}개 중 {failed}개에서";
    OTHERS_FAIL: "{failed} of {others} others",
        "나머지 {others}개 중에서는 {failed}개에서 틀렸습니다";
    NO_OTHERS_FAIL: "none of {others} others",
        "나머지 {others}개는 모두 맞았습니다";
    FAILS_ON: "It fails on {maps}.",
        "{maps}에서 틀립니다.";
    TOO_HIGH: "Of its {wrong} wrong answers, {count} are too high.",
        "오답 {wrong}개 중 {count}개가 정답보다 큽니다.";
    TOO_LOW: "Of its {wrong} wrong answers, {count} are too low.",
        "오답 {wrong}개 중 {count}개가 정답보다 작습니다.";
    OFF_BY: "Nearly all are off by exactly {amount}.",
        "차이는 거의 항상 {amount}입니다.";
    TWIN: "It answers the input below rightly ({answer}) if {change}.",
        "아래 입력에서 {change} 맞는 답({answer})을 냅니다.";
    MIRRORED: "the map is mirrored left to right",
        "맵의 좌우를 뒤집으면";
    UPSIDE_DOWN: "the map is mirrored top to bottom",
        "맵의 위아래를 뒤집으면";
    TRANSPOSED: "the map's rows become its columns",
        "맵의 행과 열을 서로 바꾸면";
    SYMBOL_CHANGED: "row {row}, column {column} of the map becomes `{value}`",
        "맵의 {row}행 {column}열을 `{value}` 칸으로 바꾸면";
    ONLY_LARGE: "Only large inputs fail: in each that did, {quantity} is at least {least}, and all \
        {passed} maps with less passed. It can reach {reached}, so check what must have room for \
        that: an array, a queue, a type, an infinity or a cap on a loop.",
        "큰 입력에서만 틀립니다. 틀린 입력은 모두 {quantity} 값이 {least} 이상이고, 그보다 작은 맵 \
        {passed}개는 모두 맞았습니다. 이 값은 {reached}까지도 커지므로 배열, 큐, 자료형, INF, 반복 \
        횟수가 충분한지 확인하세요.";
    NO_CAUSE: "Its answers match no known mistake, and no kind of map stands out. Follow it by \
        hand on the input below.",
        "알려진 실수와 일치하지 않고, 특히 자주 틀리는 맵 유형도 없습니다. 아래 입력을 손으로 \
        따라가 보세요.";
    ONLY_RETRIED: "Only the saved failure was run, and it still fails. With --explain, the cause \
        is looked for again.",
        "저장한 반례만 실행했고, 여전히 틀립니다. --explain을 붙이면 원인을 다시 찾습니다.";
    FAULT: "At line {line}: {what}",
        "{line}번째 줄: {what}";
    FAULT_IN_FILE: "At line {line} of {file}: {what}",
        "{file}의 {line}번째 줄: {what}";
    AROSE_HERE: "the error arises here",
        "여기에서 오류가 났습니다";
    ABORTED: "the program aborted, as on a failed assertion, an index out of range or an uncaught \
        exception",
        "assert 실패, 범위를 벗어난 인덱스, 처리하지 않은 예외 등으로 프로그램이 중단되었습니다";
    BAD_ACCESS: "it used memory that is not its own, through a bad index or pointer",
        "잘못된 인덱스나 포인터로 메모리에 접근했습니다";
    DIVIDED_BY_ZERO: "it divided by zero",
        "0으로 나누었습니다";
    USED_AFTER_FREE: "it used memory that had been freed or moved",
        "이미 해제되었거나 옮겨진 메모리를 사용했습니다";
    OUT_OF_BOUNDS: "an index is outside its array",
        "인덱스가 배열 범위를 벗어났습니다";
    NARROW_LONG: "It uses `long`, which has 32 bits here but 64 on BOJ. If it needs 64, write \
        `long long` and judge it again.",
        "`long`은 이 컴퓨터에서 32비트, 백준에서는 64비트입니다. 64비트가 필요하면 `long long`으로 \
        바꾸고 다시 채점해 보세요.";
    NO_SANITIZERS: "No line can be given, because this compiler has no sanitizers.",
        "이 컴파일러에는 sanitizer가 없어서 문제가 된 줄을 찾을 수 없습니다.";
    REFUSED: "The sandbox may have refused it something: `{said}`. There a program can use only \
        standard input and its own folder. If you trust it, add --no-sandbox.",
        "샌드박스가 접근을 막은 것 같습니다: `{said}`. 샌드박스에서는 표준 입력과 자기 폴더만 쓸 \
        수 있습니다. 믿을 수 있는 코드라면 --no-sandbox를 붙이세요.";
    REFUSED_PROCESS: "It starts another process, which the sandbox refuses. Threads are allowed. \
        If you trust it, add --no-sandbox.",
        "샌드박스에서는 새 프로세스를 만들 수 없습니다. 스레드는 쓸 수 있습니다. 믿을 수 있는 \
        코드라면 --no-sandbox를 붙이세요.";
    BOJ_NEEDS_MAIN: "BOJ would refuse this source: there the class must be `Main`, with no \
        `package` line.",
        "백준에 제출할 때는 클래스 이름을 `Main`으로 하고 `package` 줄을 지워야 합니다.";
    HINT_CPP20: "This is C++20: set CXXFLAGS=-std=gnu++20, and choose C++20 on BOJ.",
        "C++20 코드입니다. CXXFLAGS=-std=gnu++20을 설정하고, 백준에서는 C++20을 고르세요.";
    HINT_HEADER: "A standard header is missing: it builds with `#include <bits/stdc++.h>`.",
        "표준 헤더가 빠졌습니다. `#include <bits/stdc++.h>`를 넣으면 컴파일됩니다.";
    HINT_NAME_CLASH: "A global name may clash with the standard library's, as `visit`, `size` and \
        `y1` do: rename it.",
        "전역 이름이 `visit`, `size`, `y1`처럼 표준 라이브러리의 이름과 겹치는 것 같습니다. 이름을 \
        바꾸세요.";
    HINT_VISUAL_STUDIO: "Only Visual Studio has this, and BOJ does not: write `scanf` for \
        `scanf_s`, and drop `stdafx.h` or `pch.h`.",
        "Visual Studio 전용이라 백준에서도 컴파일되지 않습니다. `scanf_s`는 `scanf`로 바꾸고 \
        `stdafx.h`나 `pch.h`는 지우세요.";
    HINT_VARIABLE_ARRAY: "This compiler cannot initialise an array whose size is a variable, \
        though BOJ's g++ can: use a `vector` or a fixed size.",
        "백준의 g++와 달리 이 컴파일러는 크기가 변수인 배열을 초기화하지 못합니다. `vector`나 고정 \
        크기를 쓰세요.";
    HINT_MAIN_TYPE: "Clang needs a type on every function, though BOJ's g++ lets `main` have none: \
        write `int main()`.",
        "백준의 g++와 달리 Clang에서는 `main`에도 반환형이 필요합니다. `int main()`으로 쓰세요.";
    SHRINKING_RAN_OUT: "Shrinking used up its budget: --save, and then --input with --explain, go \
        on from here.",
        "반례를 끝까지 줄이지 못했습니다. --save로 저장한 뒤 --input과 --explain으로 이어서 줄일 \
        수 있습니다.";
    FLUKES: "{runs} {runs|run|runs} failed but passed when repeated alone, and did not count. A \
        busy machine can do that, as can a file that runs share, or uninitialised memory.",
        "실행 {runs}번은 틀렸다가 다시 돌리자 통과해서 세지 않았습니다. 컴퓨터가 바쁘거나, 여러 \
        실행이 한 파일을 같이 쓰거나, 초기화하지 않은 메모리를 읽으면 이럴 수 있습니다.";

    // Remarks
    IGNORES_INPUT: "It never read standard input. Look for a leftover `freopen`, a file that it \
        opens, or a crash before it reads.",
        "표준 입력을 전혀 읽지 않았습니다. 지우지 않은 `freopen`이나 파일 입력이 있는지, 읽기 전에 \
        죽지 않는지 확인하세요.";
    CONSTANT_OUTPUT: "It gives the same answer to every input.",
        "모든 입력에 같은 답을 출력합니다.";
    PRINTS_INFINITY: "It prints its own value for infinity below, so its search found no route \
        there.",
        "아래 입력에서 INF 값을 그대로 출력합니다. 탐색이 경로를 찾지 못한 것입니다.";
    BYTE_ORDER_MARK: "Its output starts with a byte-order mark, which a judge rejects.",
        "출력이 BOM(바이트 순서 표시)으로 시작해서 오답으로 처리됩니다.";
    EXTRA_OUTPUT: "It prints more than one answer for each case: look for debugging text, a label, \
        or two branches that both print.",
        "케이스마다 답 말고 다른 것도 출력합니다. 디버깅용 출력이나 안내 문구가 있는지, 두 \
        분기에서 모두 출력하지 않는지 확인하세요.";
    MISSING_OUTPUT: "It prints fewer answers than there are cases.",
        "출력한 답이 케이스 수보다 적습니다.";
    ANSWERS_RUN_TOGETHER: "Its answers are right, but run together: end each line.",
        "답은 맞지만 서로 붙어 있습니다. 답마다 줄을 바꾸세요.";
    OUT_OF_ORDER: "Its answers are right, but in another order. Look for two ways of printing that \
        are mixed, such as `printf` and `cout` after `sync_with_stdio(false)`.",
        "답은 맞지만 순서가 다릅니다. `sync_with_stdio(false)` 뒤에 `printf`와 `cout`을 함께 쓰는 \
        등 출력 방법을 섞어 쓰지 않았는지 확인하세요.";
    MISSPELT: "Its answer is right, but must be written exactly as expected.",
        "답은 맞지만 철자와 형식까지 정답과 똑같이 출력해야 합니다.";
    BAD_EXIT: "Its answers are right, but it must then exit with 0, and does not.",
        "답은 맞지만 종료 코드가 0이 아닙니다.";
    DOES_NOT_END: "Its answers are right, but it then goes on running.",
        "답은 맞지만 출력한 뒤에도 프로그램이 끝나지 않습니다.";
    STACK_OVERFLOW: "Its stack overflowed: a recursion goes too deep or never ends, or a local \
        array is huge.",
        "스택이 넘쳤습니다. 재귀가 너무 깊거나 끝나지 않는지, 지역 배열이 너무 크지 않은지 \
        확인하세요.";
    CARRIES_STATE: "Each of these cases passes alone, so something carries over from one to the \
        next. Check what is reset between cases.",
        "케이스를 하나씩 넣으면 맞으므로, 앞 케이스의 값이 다음 케이스에 남아 있습니다. 케이스마다 \
        모두 초기화하는지 확인하세요.";
    ERRATIC: "It does not fail in the same way on every run: look for uninitialised memory or \
        randomness.",
        "실행할 때마다 결과가 다릅니다. 초기화하지 않은 메모리나 난수를 쓰는지 확인하세요.";
    FAILS_NEARLY_ALL: "It fails nearly everything: {failed} of {tried} small maps whose answer is \
        a positive number. Look for a basic fault, not a corner case.",
        "거의 모든 입력에서 틀립니다. 답이 양수인 작은 맵 {tried}개 중 {failed}개에서 틀렸습니다. \
        예외적인 경우보다 기본 로직을 먼저 확인하세요.";

    // Properties of every problem, and what to check for each
    ANSWER_ZERO: "maps whose answer is 0",
        "답이 0인 맵";
    CHECK_ANSWER_ZERO: "Check whether 0 also stands for \"not reached\" or \"no answer\".",
        "0을 '방문하지 않음'이나 '답 없음'의 뜻으로도 쓰고 있지 않은지 확인하세요.";
    ANSWER_LARGE: "maps whose answer is 1000 or more",
        "답이 1000 이상인 맵";
    CHECK_ANSWER_LARGE: "Check that its infinity, its types and any cap on the answer are large \
        enough.",
        "INF 값, 자료형, 답의 초깃값이 충분히 큰지 확인하세요.";
    LARGEST_MAP: "maps of the largest size",
        "최대 크기의 맵";
    LARGEST_SIDE: "maps with a side of the greatest length allowed",
        "한 변의 길이가 최대인 맵";
    CHECK_ARRAY_SIZES: "Check the sizes of its arrays and queues, with room for any border.",
        "배열과 큐의 크기가 테두리까지 담을 만큼 충분한지 확인하세요.";
    TALLER_THAN_WIDE: "maps with more rows than columns",
        "행이 열보다 많은 맵";
    WIDER_THAN_TALL: "maps with more columns than rows",
        "열이 행보다 많은 맵";
    NOT_SQUARE: "maps that are not square",
        "정사각형이 아닌 맵";
    CHECK_SIDES: "Check each bound and index for a width where the height belongs, or the reverse.",
        "범위 검사나 인덱스에서 가로와 세로를 바꿔 쓴 곳이 없는지 확인하세요.";
    NEEDS_UP: "maps that need a step up",
        "위쪽으로 이동해야 하는 맵";
    CHECK_UP: "Check the table of directions (dx, dy) for the entry with row -1 and column 0.",
        "방향 배열(dx, dy)에 행 -1, 열 0인 방향이 있는지 확인하세요.";
    NEEDS_DOWN: "maps that need a step down",
        "아래쪽으로 이동해야 하는 맵";
    CHECK_DOWN: "Check the table of directions (dx, dy) for the entry with row +1 and column 0.",
        "방향 배열(dx, dy)에 행 +1, 열 0인 방향이 있는지 확인하세요.";
    NEEDS_LEFT: "maps that need a step to the left",
        "왼쪽으로 이동해야 하는 맵";
    CHECK_LEFT: "Check the table of directions (dx, dy) for the entry with row 0 and column -1.",
        "방향 배열(dx, dy)에 행 0, 열 -1인 방향이 있는지 확인하세요.";
    NEEDS_RIGHT: "maps that need a step to the right",
        "오른쪽으로 이동해야 하는 맵";
    CHECK_RIGHT: "Check the table of directions (dx, dy) for the entry with row 0 and column +1.",
        "방향 배열(dx, dy)에 행 0, 열 +1인 방향이 있는지 확인하세요.";
    NEEDS_FIRST_ROW: "maps that need a step into the first row",
        "첫 행으로 들어가야 하는 맵";
    CHECK_FIRST_ROW: "Check the lower bound on a neighbour's row, such as `> 0` for `>= 0`.",
        "다음 칸의 행 범위 검사에서 `>= 0`을 `> 0`으로 쓰는 등 하한이 틀리지 않았는지 확인하세요.";
    NEEDS_LAST_ROW: "maps that need a step into the last row",
        "마지막 행으로 들어가야 하는 맵";
    CHECK_LAST_ROW: "Check the upper bound on a neighbour's row, which may stop one short.",
        "다음 칸의 행 범위 검사에서 상한이 1만큼 작지 않은지 확인하세요.";
    NEEDS_FIRST_COLUMN: "maps that need a step into the first column",
        "첫 열로 들어가야 하는 맵";
    CHECK_FIRST_COLUMN: "Check the lower bound on a neighbour's column, such as `> 0` for `>= 0`.",
        "다음 칸의 열 범위 검사에서 `>= 0`을 `> 0`으로 쓰는 등 하한이 틀리지 않았는지 확인하세요.";
    NEEDS_LAST_COLUMN: "maps that need a step into the last column",
        "마지막 열로 들어가야 하는 맵";
    CHECK_LAST_COLUMN: "Check the upper bound on a neighbour's column, which may stop one short.",
        "다음 칸의 열 범위 검사에서 상한이 1만큼 작지 않은지 확인하세요.";
    PAST_LAST_ROW: "maps where a step past the last row would change the answer",
        "마지막 행 너머로 나가면 답이 달라지는 맵";
    CHECK_PAST_LAST_ROW: "Check the upper bound on a neighbour's row, such as `<=` for `<`.",
        "다음 칸의 행 범위 검사에서 `<`를 `<=`로 쓰는 등 상한이 크지 않은지 확인하세요.";
    PAST_LAST_COLUMN: "maps where a step past the last column would change the answer",
        "마지막 열 너머로 나가면 답이 달라지는 맵";
    CHECK_PAST_LAST_COLUMN: "Check the upper bound on a neighbour's column, such as `<=` for `<`.",
        "다음 칸의 열 범위 검사에서 `<`를 `<=`로 쓰는 등 상한이 크지 않은지 확인하세요.";
    DIAGONAL_STEP: "maps where a diagonal step in place of a straight one would change the answer",
        "한 방향이 대각선으로 바뀌면 답이 달라지는 맵";
    CHECK_DIAGONAL_STEP: "Check the table of directions (dx, dy) for an entry in which neither is \
        0.",
        "방향 배열(dx, dy)에 둘 다 0이 아닌 항목이 없는지 확인하세요.";
    WIDTH: "the number of columns",
        "열의 수";
    HEIGHT: "the number of rows",
        "행의 수";
    CELL_COUNT: "the number of cells",
        "칸의 수";

    // Time and memory
    USAGE: "The most that a run took was {seconds} s and {memory} MB.",
        "한 번의 실행에 시간은 최대 {seconds}초, 메모리는 최대 {memory} MB를 썼습니다.";
    USAGE_BY_CLOCK: "The most that a run took was {seconds} s on the clock; memory is not measured \
        here.",
        "한 번의 실행에 최대 {seconds}초가 걸렸습니다. 이 환경에서는 메모리를 재지 않습니다.";
    STOPPED_UNFINISHED: "It was stopped unfinished.",
        "끝나지 않아 중단했습니다.";
    ALLOWED: "The contest allows {seconds} s and {memory} MB for {language}.",
        "{language}의 제한은 {seconds}초, {memory} MB입니다.";
    ALLOWED_TO_ANY: "Its language is unknown, so it gets the most that the contest allows any: \
        {seconds} s and {memory} MB.",
        "언어를 알 수 없어 가장 넉넉한 제한인 {seconds}초, {memory} MB를 적용합니다.";
    OVER_CONTEST_TIME: "So on this machine it is over the contest's time limit. It is accepted \
        because a run fails here only above {limit} s.",
        "이 컴퓨터에서는 대회의 시간 제한을 넘었습니다. 여기에서는 {limit}초까지 인정하므로 \
        통과했습니다.";
    FAILS_ABOVE: "Here a run fails above {limit} s. The contest's own tests may be easier than \
        ours.",
        "여기에서는 {limit}초를 넘으면 시간 초과입니다. 실제 대회의 테스트는 이보다 쉬울 수 \
        있습니다.";
    COSTLY_FAMILY: "That is on maps of the family `{family}`. {about}.",
        "`{family}` 유형의 맵에서 그렇습니다. {about}.";
    GROWTH: "From {small}×{small} to {large}×{large}, {cells} times the cells took {times} times \
        as long. The usual solution takes {usual} times as long.",
        "{small}×{small}에서 {large}×{large} 크기로 칸이 {cells}배가 되자 시간은 {times}배가 \
        되었습니다. 일반적인 풀이는 {usual}배가 됩니다.";
    GROWTH_CUT_SHORT: "From {small}×{small} to {large}×{large}, {cells} times the cells took over \
        {times} times as long. The usual solution takes {usual} times as long.",
        "{small}×{small}에서 {large}×{large} 크기로 칸이 {cells}배가 되자 시간은 {times}배를 \
        넘었습니다. 일반적인 풀이는 {usual}배가 됩니다.";
    CHECK_ALGORITHM: "Look for cells or states that are visited again and again, or a search \
        inside a loop.",
        "같은 칸이나 상태를 여러 번 방문하거나 반복문 안에서 탐색을 다시 하지 않는지 확인하세요.";
    CHECK_CONSTANT: "So look for slow input, slow containers or needless work for each cell, and \
        stop as soon as nothing changes.",
        "입력이나 자료 구조가 느리지 않은지, 칸마다 불필요한 일을 하지 않는지, 더 바뀌는 것이 없을 \
        때 바로 멈추는지 확인하세요.";

    // The rest of a report
    INPUT: "Input",
        "반례 입력";
    FAILING_CASE: "Case {case} of the {cases} in the input, the first with no right answer",
        "입력의 케이스 {cases}개 중 맞는 답이 처음으로 나오지 않은 {case}번";
    FROM_FILE: "The failing file is {file}.",
        "틀린 파일: {file}";
    EXPECTED: "Expected",
        "정답";
    GOT: "Got",
        "프로그램의 출력";
    STANDARD_ERROR: "Standard error",
        "표준 에러";
    COMPILER_SAYS: "The compiler says",
        "컴파일러 메시지";
    NOTHING: "{heading}: nothing",
        "{heading}: 없음";
    MORE_LINES: "… and {lines} {lines|line|lines} more",
        "… 외 {lines}줄";
    WHY: "Why the answer is {answer}:",
        "정답이 {answer}인 이유:";
    WHY_CASE: "Why the answer to case {case} is {answer}:",
        "케이스 {case}의 정답이 {answer}인 이유:";
    TO_REPEAT: "To repeat: {command}",
        "다시 채점하기: {command}";
    SAVED: "Saved as {path}, with its .ans.",
        "반례와 정답(.ans)을 저장했습니다: {path}";
    TO_RETRY: "To run only this input: {command}",
        "이 반례만 다시 돌리기: {command}";
    TO_RUN_ALL: "To run the whole suite: {command}",
        "전체 테스트 돌리기: {command}";
    TO_MARK: "To repeat the marking: {command}",
        "점수 다시 매기기: {command}";
    WHICH_FOLDER: "FOLDER is a folder that holds only your project's folder.",
        "FOLDER에는 자기 프로젝트 폴더만 들어 있는 폴더를 적으세요.";
    HOW_TO_SAVE: "Add --save DIR to keep this input, for a quick retry.",
        "--save DIR을 붙이면 이 반례를 저장해 빠르게 다시 돌려 볼 수 있습니다.";
    HOW_TO_EXPLAIN: "Add --explain for the right answer, step by step.",
        "--explain을 붙이면 정답이 나오는 과정을 볼 수 있습니다.";

    // Classes
    SCORE: "Score: {score} of 100.[ It passes {passed} of {files} test {files|file|files}.]",
        "점수: 100점 만점에 {score}점.[ 테스트 파일 {files}개 중 {passed}개를 통과했습니다.]";
    BARE_SCORE: "Score: {score} of 100.",
        "점수: 100점 만점에 {score}점.";
    SUBTASK_PASSED: "passed  {points} of {points}  {id}: {about}",
        "통과  {points}/{points}점  {id}: {about}";
    SUBTASK_FAILED: "failed   0 of {points}  {id}: {about}",
        "실패   0/{points}점  {id}: {about}";
    SUBTASK_SMALL: "Any small map, which is one with sides of at most 8.",
        "모든 작은 맵 (한 변의 길이가 8 이하).";
    SUBTASK_ANY: "Any input within the contest's limits.",
        "문제의 제한을 지키는 모든 입력.";
    PROGRAM_COLUMN: "program",
        "프로그램";
    VERDICT_COLUMN: "verdict",
        "결과";
    SCORE_COLUMN: "score",
        "점수";
    SECONDS_COLUMN: "seconds",
        "시간(초)";
    CAUSE_COLUMN: "cause",
        "원인";
    ROW_LINE: "line {line}",
        "{line}번째 줄";
    ROW_LINE_IN_FILE: "line {line} of {file}",
        "{file}의 {line}번째 줄";
    ROW_CLUE: "fails on {id}",
        "{id}에서 틀림";
    ROW_RESEMBLES: "resembles {id}",
        "{id} 의심";
    ROW_ALSO: "also {verdict}",
        "{verdict}도 발생";
    ROW_REFUSED: "refused by the sandbox",
        "샌드박스가 거부";
    ROW_OVER_TIME: "over the contest's time",
        "대회 시간 제한 초과";
    ROW_SAVED: "(saved as {path})",
        "(저장: {path})";
    ARCHIVE: "{file} is an archive: unpack it, and judge again",
        "압축 파일입니다 ({file}). 압축을 풀고 다시 채점하세요";
    MISNAMED: "{file} is not named as a source: if it is one, rename it to {name}",
        "소스 파일의 확장자가 아닙니다 ({file}). 소스 코드라면 이름을 바꾸세요: {name}";
    NO_SOURCE: "it holds {file}, but no source in a known language: hand in the source file",
        "{file} 파일은 있지만 채점할 수 있는 소스 파일이 없습니다. 소스 파일을 다시 제출해야 \
        합니다";
    EMPTY_HAND_IN: "it is empty: hand in the source file",
        "폴더가 비어 있습니다. 소스 파일을 다시 제출해야 합니다";
    LOOPING_LINK: "it is a link to a folder that holds it: point it at the student's own",
        "자신이 들어 있는 폴더를 가리키는 링크입니다. 학생의 폴더를 가리키게 고치세요";
    UNREADABLE: "{file} cannot be read ({error}): check its permissions, or where it links to",
        "{file}: 읽을 수 없습니다 ({error}). 권한이나 링크 대상을 확인하세요";
    LINK_LEADS_OUT: "{file} is a link that leads out of the hand-in, and was not followed: hand in \
        the file itself",
        "제출물 밖을 가리키는 링크라서 따라가지 않았습니다 ({file}). 파일 자체를 제출해야 합니다";
    LARGE_FILE: "{file} is over {limit} MB, which is too large",
        "파일이 {limit} MB를 넘습니다 ({file})";
    ZIP_PASSWORD: "{file} needs a password: make the ZIP again without one",
        "암호가 걸려 있습니다 ({file}). 암호 없이 다시 압축해야 합니다";
    ZIP_DAMAGED: "{file} is damaged, or compressed in an unusual way: make the ZIP again",
        "손상되었거나 읽을 수 없는 방식으로 압축되었습니다 ({file}). 다시 압축해야 합니다";
    ZIP_LEADS_OUT: "a path in its ZIP leads out of the folder, and was not unpacked",
        "ZIP 안에 폴더 밖을 가리키는 경로가 있어 풀지 않았습니다";
    ZIP_TOO_DEEP: "{file} lies within {most} other ZIP files: hand in one ZIP, or the sources",
        "ZIP {most}개 안에 또 ZIP이 들어 있습니다 ({file}). 한 번만 압축해서 제출해야 합니다";
    LARGE_HAND_IN: "it has over {sources} sources, {limit} MB of them, {zips} MB of ZIPs or \
        {files} files: hand in only the solution",
        "소스 {sources}개, 소스 합계 {limit} MB, ZIP 합계 {zips} MB, 파일 {files}개 중 하나를 \
        넘습니다. 풀이만 제출해야 합니다";
    PASSED_OVER: "Not judged: {why}.",
        "채점에서 뺀 것: {why}.";
    RIVALS: "This is the best program in the hand-in. The others are: {files}.",
        "제출물에서 점수가 가장 높은 프로그램입니다. 나머지: {files}.";
    LATE: "Handed in late.",
        "기한을 넘겨 제출했습니다.";
    ATTEMPTS: "Of {count} attempts, only the last counts.",
        "{count}번 제출한 것 중 마지막만 채점했습니다.";
    RIVAL_NOT_JUDGED: "{file} was not judged: {why}.",
        "채점하지 못한 파일이 있습니다 ({file}): {why}.";
    TIMES: "{count} {what}",
        "{what} {count}개";
    CLASS_VERDICTS: "Of {rows} {rows|row|rows}: {verdicts}.",
        "전체 {rows}개: {verdicts}.";
    CLASS_MARKS: "Of {count} {count|mark|marks}, the mean is {mean} and the median {median}.",
        "채점한 {count}개의 평균은 {mean}점, 중앙값은 {median}점입니다.";
    CLASS_SUBTASKS: "How many passed each subtask: {subtasks}.",
        "서브태스크별 통과 인원: {subtasks}.";
    CLASS_CAUSES: "Causes that several share:",
        "여러 명이 틀린 이유:";

    // Statements
    STATEMENT_LIMITS: "Time limit: {seconds} s. Memory limit: {memory} MB.",
        "시간 제한: {seconds}초. 메모리 제한: {memory} MB.";
    CREDIT: "The problem is from {origin}, and is its setters' work. This wording and these \
        samples are new.",
        "출처는 {origin}이며, 문제는 그 대회의 출제진이 만들었다. 지문과 예제는 새로 썼다.";
    SAMPLE_INPUT: "Sample input {number}",
        "예제 입력 {number}";
    SAMPLE_OUTPUT: "Sample output {number}",
        "예제 출력 {number}";
    ONLY_CASE: "The answer is {answer}",
        "정답: {answer}";
    FIRST_CASE: "Case 1 of {cases}: {answer}",
        "케이스 {cases}개 중 첫 번째: {answer}";

    // Errors and notes
    WAITING_FOR_INPUT: "waiting for input: type or paste it, and press Enter. {end} ends it early. \
        Or give a FILE; see --help",
        "입력을 기다립니다. 직접 치거나 붙여 넣고 Enter를 누르세요. {end}로 끝낼 수 있습니다. 파일 \
        이름을 줘도 됩니다";
    IS_A_FOLDER: "cannot open {name}: it is a directory",
        "파일이 아니라 폴더입니다: {name}";
    NO_SUCH_FILE: "cannot open {name}: there is no such file",
        "파일이 없습니다: {name}";
    CANNOT_OPEN: "cannot open {name}",
        "파일을 열 수 없습니다: {name}";
    MEANT_A_COMMAND: "there is no file {name}; did you mean the command `{command}`? It goes first",
        "파일이 없습니다: {name}. `{command}` 명령을 쓰려던 것이라면 맨 앞에 적으세요";
    MEANT_TO_JUDGE: "this looks like a program and not an input: try `{problem} judge {name}`",
        "입력이 아니라 소스 코드인 것 같습니다. 채점하려면: `{problem} judge {name}`";
    BAD_INPUT: "{error}",
        "입력을 읽을 수 없습니다.\n{error}";
    JSON_HAS_NO_QUESTION: "JSON holds only the solution, so --no-solution needs another format",
        "JSON에는 풀이만 들어가므로 --no-solution은 다른 형식에서만 쓸 수 있습니다";
    UNKNOWN_EXTENSION: "cannot tell the format from `.{extension}`: use .svg, .html, .json or \
        .txt, or give --format",
        "확장자 `.{extension}`의 형식을 알 수 없습니다. .svg, .html, .json, .txt 중 하나를 쓰거나 \
        --format을 붙이세요";
    FIRST_CASE_ONLY: "this shows the first of several cases: choose another with --case N",
        "케이스가 여러 개라서 첫 번째만 그렸습니다. 다른 케이스는 --case N으로 고르세요";
    NO_SUCH_CASE: "there is no case {wanted}[: the input has {count} {count|case|cases}]",
        "{wanted}번 케이스가 없습니다[. 입력에 있는 케이스는 {count}개입니다]";
    NO_CASE_TO_DRAW: "the input has no case to draw",
        "입력에 그릴 케이스가 없습니다";
    TOO_LARGE_FOR_PICTURE: "a picture holds at most {side}×{side} cells, and this map has {size}: \
        use --format text or json",
        "그림에는 {side}×{side} 칸까지만 들어가는데 이 맵은 {size}입니다. --format text나 json을 \
        쓰세요";
    TOO_LARGE_FOR_PAGE: "a page holds at most {most} cells, {side} to a side, and this map has \
        {size}: use --format svg, text or json",
        "페이지에는 {most}칸(한 변은 {side}칸)까지만 들어가는데 이 맵은 {size}입니다. --format \
        svg, text, json 중 하나를 쓰세요";
    WOULD_OVERWRITE_INPUT: "{name} is the input, and would be overwritten",
        "입력 파일을 덮어쓸 수는 없습니다: {name}";
    CANNOT_WRITE: "cannot write {name}",
        "파일을 쓸 수 없습니다: {name}";
    CANNOT_WRITE_OUTPUT: "cannot write the output",
        "결과를 쓸 수 없습니다";
    NO_SUCH_FOLDER: "there is no such folder",
        "폴더가 없습니다";
    LINKS_IN_A_CIRCLE: "its links lead in a circle",
        "링크가 순환합니다";
    BOM_NEEDS_CSV: "--bom needs --format csv",
        "--bom은 --format csv와 함께 써야 합니다";
    INTERRUPTED_DIAGNOSIS: "interrupted while looking for the cause; the failure itself is certain",
        "원인을 찾던 중에 중단했습니다. 반례는 확실합니다";
    INTERRUPTED_JUDGING: "interrupted: {name} has no verdict yet[, after {cases} {cases|case|cases}]",
        "결과가 나오기 전에 중단했습니다: {name}[ (케이스 {cases}개 실행)]";
    HOLDS_NO_SOURCE: "{name} holds no source",
        "폴더에 소스 파일이 없습니다: {name}";
    OTHER_PROBLEMS_FAILURES: "passed over {count} saved {count|failure|failures} of other problems",
        "다른 문제의 반례 {count}개는 건너뛰었습니다";
    HOLDS_NO_INPUT: "{name} holds no .in file for this problem",
        "폴더에 이 문제의 .in 파일이 없습니다: {name}";
    OVER_THE_LIMITS: "{error}\nA program need not handle this, so it is not judged on it.",
        "문제의 제한을 벗어난 입력으로는 채점하지 않습니다.\n{error}";
    HAS_NO_CASE: "{name} has no case",
        "입력에 케이스가 없습니다: {name}";
    TIDIED: "{name} is not as a contest would write it, so the program gets it tidied",
        "입력이 대회 형식과 조금 달라서 정리한 뒤 프로그램에 넣습니다: {name}";
    CANNOT_JUDGE: "cannot judge {name}",
        "채점할 수 없습니다: {name}";
    CANNOT_START: "cannot start {name}: {error}",
        "실행할 수 없습니다: {name}: {error}";
    SOURCE_AS_COMMAND: "this is source code: leave out the `--`, and it is built for you",
        "소스 파일은 `--` 없이 주면 알아서 컴파일합니다";
    NEEDS_DOT_SLASH: "a program in this folder is written ./{name}",
        "현재 폴더의 프로그램은 이렇게 적습니다: ./{name}";
    NO_SHELL: "there is no shell, so give the program and each argument as separate words",
        "셸을 거치지 않으므로 프로그램과 인자를 따옴표로 묶지 말고 따로 적으세요";
    CANNOT_CONFINE: "this system cannot confine programs, so any hand-in could read or change your \
        files\nhint: judge a class on Linux 5.13 or later with Landlock, which on Windows is WSL \
        2. If you trust every source, add --no-sandbox",
        "이 시스템에서는 프로그램을 격리할 수 없어 제출물이 내 파일을 읽거나 바꿀 수 \
        있습니다\nhint: 여러 제출물은 Landlock이 있는 Linux 5.13 이상(Windows에서는 WSL 2)에서 \
        채점하세요. 모든 소스를 믿을 수 있다면 --no-sandbox를 붙이세요";
    ONLY_HAND_IN: "{name} is the only hand-in: if it holds the class, give each student a folder \
        and judge the folder around those",
        "제출물이 하나뿐입니다 ({name}). 그 안에 반 전체가 들어 있다면 학생마다 폴더를 만들고, 그 \
        폴더들이 든 폴더를 채점하세요";
    EXPORT: "this is a {system} export of {count} {count|student|students}",
        "{system}에서 내려받은 학생 {count}명의 제출물입니다";
    AMBIGUOUS_NAMES: "some names could be a {system} export's, but could also be different \
        students', so each such source is judged alone. A folder for each student settles it",
        "일부 파일 이름은 {system} 형식일 수도, 서로 다른 학생의 것일 수도 있어 소스마다 따로 \
        채점합니다. 학생마다 폴더를 만들면 확실해집니다";
    UNKNOWN_FILES: "passed over {count} {count|file|files} in no known language: {names}",
        "채점할 수 없는 종류의 파일 {count}개는 건너뛰었습니다: {names}";
    NOTHING_SAVED: "nothing was saved in {name}",
        "저장하지 못했습니다: {name}";
    CANNOT_WRITE_TEMPORARY: "cannot write in {variable} ({folder}): {cause}\nhint: set {variable} \
        to a folder that has room",
        "임시 폴더({folder})에 쓸 수 없습니다: {cause}\nhint: {variable} 환경 변수를 여유 공간이 \
        있는 폴더로 설정하세요";
    CANNOT_RUN_TEMPORARY: "cannot run a program in {variable} ({folder}): {cause}\nhint: set \
        {variable} to a folder that lets programs run",
        "임시 폴더({folder})에서 프로그램을 실행할 수 없습니다: {cause}\nhint: {variable} 환경 \
        변수를 실행이 허용된 폴더로 설정하세요";
    NOT_A_PROGRAM: "this is neither an executable nor a source ({extensions})\nhint: a command \
        goes after `--`, and a test after `--input`",
        "실행 파일도 소스 파일({extensions})도 아닙니다\nhint: 명령은 `--` 뒤에, 입력 파일은 \
        `--input` 뒤에 적습니다";
    IRREGULAR_FILE: "{file} is not a regular file",
        "{file}: 일반 파일이 아닙니다";
    BROKEN_COMPILER: "the {name} compiler fails even on an empty program:\n{said}",
        "{name} 컴파일러가 빈 프로그램도 컴파일하지 못합니다:\n{said}";
    MAY_BE_CONFINED: "{error}\nhint: if it needs files outside its own installation, add \
        --no-sandbox",
        "{error}\nhint: 컴파일러가 설치 폴더 밖의 파일을 써야 한다면 --no-sandbox를 붙이세요";
    JAVA_TOO_OLD: "`java` cannot load what `javac` made: {said}",
        "`javac`가 만든 파일을 `java`가 읽지 못합니다: {said}";
    #[cfg(windows)]
    BAD_DLL: "a DLL that the program needs is missing or wrong: give its source, or link it with \
        -static",
        "프로그램에 필요한 DLL이 없거나 맞지 않습니다. 소스 파일을 채점하거나 -static으로 \
        링크하세요";
    NO_TOOL: "found no working `{name}`. Install it, or set {variable} to it\nhint: {install}",
        "쓸 수 있는 `{name}` 명령을 찾지 못했습니다. 설치하거나 {variable} 환경 변수에 경로를 \
        설정하세요\nhint: {install}";
    BAD_TOOL: "{variable} is `{value}`, which cannot be used. Unset it, or set it to \
        another\nhint: {install}",
        "{variable} 환경 변수의 값(`{value}`)은 쓸 수 없습니다. 지우거나 다른 경로로 \
        바꾸세요\nhint: {install}";
    BAD_VARIABLE: "{variable} has an open quote, or is not Unicode",
        "{variable} 환경 변수의 따옴표가 닫히지 않았거나 값이 유니코드가 아닙니다";
    INSTALL_GCC: "install GCC or Clang. On macOS: `xcode-select --install`. On Windows, Visual \
        Studio's compiler and LLVM's Clang for it will not do: run `winget install \
        BrechtSanders.WinLibs.POSIX.UCRT`, and open a new terminal",
        "GCC나 Clang을 설치하세요. macOS에서는 `xcode-select --install`을 실행합니다. \
        Windows에서는 Visual Studio의 컴파일러와 그것을 쓰는 LLVM Clang으로는 채점할 수 없으니 \
        `winget install BrechtSanders.WinLibs.POSIX.UCRT`를 실행하고 터미널을 새로 여세요";
    INSTALL_JDK: "install a JDK, such as OpenJDK, or set JAVA_HOME to one",
        "OpenJDK 같은 JDK를 설치하거나 JAVA_HOME 환경 변수를 설정하세요";
    INSTALL_KOTLIN: "install the Kotlin compiler from kotlinlang.org",
        "kotlinlang.org에서 Kotlin 컴파일러를 설치하세요";
    INSTALL_PYTHON: "install Python 3 from python.org",
        "python.org에서 Python 3을 설치하세요";
    INSTALL_NODE: "install Node.js from nodejs.org",
        "nodejs.org에서 Node.js를 설치하세요";
    INSTALL_RUST: "install Rust from rustup.rs",
        "rustup.rs에서 Rust를 설치하세요";
}
