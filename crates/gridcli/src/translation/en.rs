//! The English catalogue. The parent module describes the slots in braces.

// Explanations
pub const CASE: &str = "Case {case}";
pub const CASE_WITH_ANSWER: &str = "Case {case}: {answer}";
pub const TITLE: &str = "{name}, case {case}";
pub const TITLE_WITH_ANSWER: &str = "{name}, case {case}: {answer}";
pub const UP: &str = "up";
pub const LEFT: &str = "left";
pub const RIGHT: &str = "right";
pub const DOWN: &str = "down";
pub const STEPS_LEFT_OUT: &str =
    "… {count} {count|line|lines} left out; `explain --format json` has every step";
pub const TOO_LARGE_FOR_TEXT: &str =
    "The {size} map is too large to draw here. To see it as SVG: `{command}`";
pub const TOO_LARGE_FOR_SVG: &str = "The {size} map is too large to draw, even as SVG.";
pub const TOO_MANY_DISTANCES: &str =
    "The distances are too many to show here: `explain --distances --format json` has them.";
pub const TABLE_HEADING: &str = "{title}, or - where it is not reached:";
pub const DIGITS_FOR_NUMBERS: &str = "The numbers do not fit, so a digit d stands for {least} + \
    {step}·d[, or up to {more} more]. `explain --distances --format json` has them all.";

// Legends and charts
pub const BOTH_TRAILS: &str = "both";
pub const NEXT_STEP: &str = "next step";
pub const SEVERAL_DIRECTIONS: &str = "left in several directions";
pub const LINK: &str = "{ground} from {from} to {to}, {label}";
pub const LINK_TAKEN: &str = "{ground} taken";
pub const LINK_NUMBERED: &str = "{ground} taken, numbered in turn";
pub const LINK_NOT_TAKEN: &str = "{ground} not taken";
pub const LINK_ARROW: &str = "where it leads";
pub const ALL_LINKS: &str = "In full: {links}[; and {more} more].";
pub const UNLABELLED_LINKS: &str = "With no room for a label: {links}[; and {more} more].";
pub const ALL_TABLES: &str = "In all three";
pub const SCALE_OF_RANGES: &str = "{title}, from the number under each shade";
pub const CHART_START: &str = "{name}: the first {shown} s of {whole}";
pub const CHART_LIMIT: &str = "{limit} is failure";
pub const CHART_SECOND: &str = "{second} s";

// The page
pub const BACK: &str = "Back";
pub const PLAY: &str = "Play";
pub const PAUSE: &str = "Pause";
pub const STEP: &str = "Step";
pub const END: &str = "End";
pub const SLIDER: &str = "Step";
pub const SHOWN_TABLE: &str = "Shown:";
pub const STEP_COUNT: &str = "{step} of {steps}";
pub const CHANGED: &str = "changed in this step";
pub const KEYS: &str = "Space plays. ← and →, or Page Up and Page Down, step. For a cell's values, \
    point at it, tap it, or select it with Shift and the arrows.";
pub const CELL_GROUND: &str = "{cell} {ground}.";
pub const CELL_VALUE: &str = "{name}: {value}.";
pub const NOT_REACHED: &str = "not reached";
pub const NOT_REACHED_YET: &str = "not reached yet";
pub const COORDINATES: &str = "A cell is written (column, row), counting from 0.";
pub const NOT_REACHED_IN_TIME: &str = "not reached before the search ended";
pub const NUMBERS_LEFT_OUT: &str =
    "Numbers that do not fit are left out: select a cell to read its value.";
pub const NUMBERS_ON_TWO_LINES: &str = "A long number goes on in a second line.";
pub const LINK_LIST: &str = "Where each {ground} leads";
pub const ANSWER: &str = "The answer is {answer}.";

// Families
pub const FAMILY_MIXED: &str = "The families below in turn, from one chosen by the seed";

// Verdicts. Each starts with its id.
pub const ACCEPTED: &str = "accepted";
pub const WRONG_ANSWER: &str = "wrong-answer";
pub const TIME_LIMIT: &str = "time-limit";
pub const MEMORY_LIMIT: &str = "memory-limit";
pub const OUTPUT_LIMIT: &str = "output-limit";
pub const RUNTIME_ERROR: &str = "runtime-error";
pub const COMPILE_ERROR: &str = "compile-error";
pub const NOT_JUDGED: &str = "not-judged";

// A report's first line
pub const PASSED: &str = "{verdict}: {cases} {cases|case|cases} passed.";
pub const FAILED: &str = "{verdict}, found within {cases} {cases|case|cases}.";
pub const CRASHED: &str = "{verdict} ({status}), found within {cases} {cases|case|cases}.";
pub const TIMED_OUT: &str =
    "{verdict} (stopped after {seconds} s), found within {cases} {cases|case|cases}.";
pub const OUTGREW: &str =
    "{verdict} (stopped at {memory} MB), found within {cases} {cases|case|cases}.";
pub const FLOODED: &str =
    "{verdict} (over {mebibytes} MiB), found within {cases} {cases|case|cases}.";
pub const ONLY_OWN_TESTS: &str =
    "Only the inputs given to --input were run, so it may still be wrong on others.";
pub const STAGE_BUILDING: &str = "building";
pub const STAGE_SCORING: &str = "running the subtasks";
pub const STAGE_TESTING: &str = "testing";
pub const STAGE_MEASURING: &str = "timing the largest files";
pub const STAGE_DIAGNOSING: &str = "looking for the cause";
pub const DIAGNOSING: &str = "looking for the cause; Ctrl-C shows the failing input at once";
pub const TOO_COSTLY: &str =
    "{verdict} on a legal file of {cases} {cases|case|cases}. Every answer that it gave was right.";

// Causes
pub const BEHAVES_LIKE: &str = "It behaves like `{id}`: {mistake}";
pub const ALSO_BEHAVES_LIKE: &str = "It also behaves like `{id}`: {mistake}";
pub const RESEMBLES: &str = "No known mistake fits exactly, but it resembles `{id}`, whose answer \
    it gives on {explained} of its {failed} failures. Check whether this is true: {mistake}";
pub const CLUE: &str = "It fails {counted}, and {others}.";
pub const FURTHER_CLUE: &str =
    "Apart from the other kinds of map named here, it fails {counted}, and {others}.";
pub const NEAR_CLUE: &str =
    "Among small changes to the input below, it fails {counted}, and {others}.";
pub const ALSO_GETS: &str =
    "On other inputs it also gets {verdict}, which may be a second mistake.";
pub const ALL_FAIL: &str = "all {tried} {maps}";
pub const SOME_FAIL: &str = "{failed} of {tried} {maps}";
pub const OTHERS_FAIL: &str = "{failed} of {others} others";
pub const NO_OTHERS_FAIL: &str = "none of {others} others";
pub const FAILS_ON: &str = "It fails on {maps}.";
pub const TOO_HIGH: &str = "Of its {wrong} wrong answers, {count} are too high.";
pub const TOO_LOW: &str = "Of its {wrong} wrong answers, {count} are too low.";
pub const OFF_BY: &str = "Nearly all are off by exactly {amount}.";
pub const TWIN: &str = "It answers the input below rightly ({answer}) if {change}.";
pub const MIRRORED: &str = "the map is mirrored left to right";
pub const UPSIDE_DOWN: &str = "the map is mirrored top to bottom";
pub const TRANSPOSED: &str = "the map's rows become its columns";
pub const SYMBOL_CHANGED: &str = "row {row}, column {column} of the map becomes `{value}`";
pub const ONLY_LARGE: &str = "Only large inputs fail: in each that did, {quantity} is at least \
    {least}, and all {passed} maps with less passed. It can reach {reached}, so check what must \
    have room for that: an array, a queue, a type, an infinity or a cap on a loop.";
pub const NO_CAUSE: &str = "Its answers match no known mistake, and no kind of map stands out. \
    Follow it by hand on the input below.";
pub const ONLY_RETRIED: &str = "Only the saved failure was run, and it still fails. With \
    --explain, the cause is looked for again.";
pub const FAULT: &str = "At line {line}: {what}";
pub const FAULT_IN_FILE: &str = "At line {line} of {file}: {what}";
pub const AROSE_HERE: &str = "the error arises here";
pub const ABORTED: &str =
    "the program aborted, as on a failed assertion, an index out of range or an uncaught exception";
pub const BAD_ACCESS: &str = "it used memory that is not its own, through a bad index or pointer";
pub const DIVIDED_BY_ZERO: &str = "it divided by zero";
pub const USED_AFTER_FREE: &str = "it used memory that had been freed or moved";
pub const OUT_OF_BOUNDS: &str = "an index is outside its array";
pub const NARROW_LONG: &str = "It uses `long`, which has 32 bits here but 64 on BOJ. If it needs \
    64, write `long long` and judge it again.";
pub const NO_SANITIZERS: &str = "No line can be given, because this compiler has no sanitizers.";
pub const REFUSED: &str = "The sandbox may have refused it something: `{said}`. There a program \
    can use only standard input and its own folder. If you trust it, add --no-sandbox.";
pub const REFUSED_PROCESS: &str = "It starts another process, which the sandbox refuses. Threads \
    are allowed. If you trust it, add --no-sandbox.";
pub const BOJ_NEEDS_MAIN: &str =
    "BOJ would refuse this source: there the class must be `Main`, with no `package` line.";
pub const HINT_CPP20: &str = "This is C++20: set CXXFLAGS=-std=gnu++20, and choose C++20 on BOJ.";
pub const HINT_HEADER: &str =
    "A standard header is missing: it builds with `#include <bits/stdc++.h>`.";
pub const HINT_NAME_CLASH: &str = "A global name may clash with the standard library's, as \
    `visit`, `size` and `y1` do: rename it.";
pub const HINT_VISUAL_STUDIO: &str = "Only Visual Studio has this, and BOJ does not: write `scanf` \
    for `scanf_s`, and drop `stdafx.h` or `pch.h`.";
pub const HINT_VARIABLE_ARRAY: &str = "This compiler cannot initialise an array whose size is a \
    variable, though BOJ's g++ can: use a `vector` or a fixed size.";
pub const HINT_MAIN_TYPE: &str = "Clang needs a type on every function, though BOJ's g++ lets \
    `main` have none: write `int main()`.";
pub const SHRINKING_RAN_OUT: &str =
    "Shrinking used up its budget: --save, and then --input with --explain, go on from here.";
pub const FLUKES: &str = "{runs} {runs|run|runs} failed but passed when repeated alone, and did \
    not count. A busy machine can do that, as can a file that runs share, or uninitialised memory.";

// Remarks
pub const IGNORES_INPUT: &str = "It never read standard input. Look for a leftover `freopen`, a \
    file that it opens, or a crash before it reads.";
pub const CONSTANT_OUTPUT: &str = "It gives the same answer to every input.";
pub const PRINTS_INFINITY: &str =
    "It prints its own value for infinity below, so its search found no route there.";
pub const BYTE_ORDER_MARK: &str =
    "Its output starts with a byte-order mark, which a judge rejects.";
pub const EXTRA_OUTPUT: &str = "It prints more than one answer for each case: look for debugging \
    text, a label, or two branches that both print.";
pub const MISSING_OUTPUT: &str = "It prints fewer answers than there are cases.";
pub const ANSWERS_RUN_TOGETHER: &str = "Its answers are right, but run together: end each line.";
pub const OUT_OF_ORDER: &str = "Its answers are right, but in another order. Look for two ways of \
    printing that are mixed, such as `printf` and `cout` after `sync_with_stdio(false)`.";
pub const MISSPELT: &str = "Its answer is right, but must be written exactly as expected.";
pub const BAD_EXIT: &str = "Its answers are right, but it must then exit with 0, and does not.";
pub const DOES_NOT_END: &str = "Its answers are right, but it then goes on running.";
pub const STACK_OVERFLOW: &str =
    "Its stack overflowed: a recursion goes too deep or never ends, or a local array is huge.";
pub const CARRIES_STATE: &str = "Each of these cases passes alone, so something carries over from \
    one to the next. Check what is reset between cases.";
pub const ERRATIC: &str =
    "It does not fail in the same way on every run: look for uninitialised memory or randomness.";
pub const FAILS_NEARLY_ALL: &str = "It fails nearly everything: {failed} of {tried} small maps \
    whose answer is a positive number. Look for a basic fault, not a corner case.";

// Traits of every problem, and what to check for each
pub const ANSWER_ZERO: &str = "maps whose answer is 0";
pub const CHECK_ANSWER_ZERO: &str =
    "Check whether 0 also stands for \"not reached\" or \"no answer\".";
pub const ANSWER_LARGE: &str = "maps whose answer is 1000 or more";
pub const CHECK_ANSWER_LARGE: &str =
    "Check that its infinity, its types and any cap on the answer are large enough.";
pub const LARGEST_MAP: &str = "maps of the largest size";
pub const LARGEST_SIDE: &str = "maps with a side of the greatest length allowed";
pub const CHECK_ARRAY_SIZES: &str =
    "Check the sizes of its arrays and queues, with room for any border.";
pub const TALLER_THAN_WIDE: &str = "maps with more rows than columns";
pub const WIDER_THAN_TALL: &str = "maps with more columns than rows";
pub const NOT_SQUARE: &str = "maps that are not square";
pub const CHECK_SIDES: &str =
    "Check each bound and index for a width where the height belongs, or the reverse.";
pub const NEEDS_UP: &str = "maps that need a step up";
pub const CHECK_UP: &str =
    "Check the table of directions (dx, dy) for the entry with row -1 and column 0.";
pub const NEEDS_DOWN: &str = "maps that need a step down";
pub const CHECK_DOWN: &str =
    "Check the table of directions (dx, dy) for the entry with row +1 and column 0.";
pub const NEEDS_LEFT: &str = "maps that need a step to the left";
pub const CHECK_LEFT: &str =
    "Check the table of directions (dx, dy) for the entry with row 0 and column -1.";
pub const NEEDS_RIGHT: &str = "maps that need a step to the right";
pub const CHECK_RIGHT: &str =
    "Check the table of directions (dx, dy) for the entry with row 0 and column +1.";
pub const NEEDS_FIRST_ROW: &str = "maps that need a step into the first row";
pub const CHECK_FIRST_ROW: &str =
    "Check the lower bound on a neighbour's row, such as `> 0` for `>= 0`.";
pub const NEEDS_LAST_ROW: &str = "maps that need a step into the last row";
pub const CHECK_LAST_ROW: &str =
    "Check the upper bound on a neighbour's row, which may stop one short.";
pub const NEEDS_FIRST_COLUMN: &str = "maps that need a step into the first column";
pub const CHECK_FIRST_COLUMN: &str =
    "Check the lower bound on a neighbour's column, such as `> 0` for `>= 0`.";
pub const NEEDS_LAST_COLUMN: &str = "maps that need a step into the last column";
pub const CHECK_LAST_COLUMN: &str =
    "Check the upper bound on a neighbour's column, which may stop one short.";
pub const PAST_LAST_ROW: &str = "maps where a step past the last row would change the answer";
pub const CHECK_PAST_LAST_ROW: &str =
    "Check the upper bound on a neighbour's row, such as `<=` for `<`.";
pub const PAST_LAST_COLUMN: &str = "maps where a step past the last column would change the answer";
pub const CHECK_PAST_LAST_COLUMN: &str =
    "Check the upper bound on a neighbour's column, such as `<=` for `<`.";
pub const DIAGONAL_STEP: &str =
    "maps where a diagonal step in place of a straight one would change the answer";
pub const CHECK_DIAGONAL_STEP: &str =
    "Check the table of directions (dx, dy) for an entry in which neither is 0.";
pub const WIDTH: &str = "the number of columns";
pub const HEIGHT: &str = "the number of rows";
pub const CELL_COUNT: &str = "the number of cells";

// Time and memory
pub const USAGE: &str = "The most that a run took was {seconds} s and {memory} MB.";
pub const USAGE_BY_CLOCK: &str =
    "The most that a run took was {seconds} s on the clock; memory is not measured here.";
pub const STOPPED_UNFINISHED: &str = "It was stopped unfinished.";
pub const ALLOWED: &str = "The contest allows {seconds} s and {memory} MB for {language}.";
pub const ALLOWED_TO_ANY: &str = "Its language is unknown, so it gets the most that the contest \
    allows any: {seconds} s and {memory} MB.";
pub const OVER_CONTEST_TIME: &str = "So on this machine it is over the contest's time limit. It is \
    accepted because a run fails here only above {limit} s.";
pub const FAILS_ABOVE: &str =
    "Here a run fails above {limit} s. The contest's own tests may be easier than ours.";
pub const COSTLY_FAMILY: &str = "That is on maps of the family `{family}`. {about}.";
pub const GROWTH: &str = "From {small}×{small} to {large}×{large}, {cells} times the cells took \
    {times} times as long. The usual solution takes {usual} times as long.";
pub const GROWTH_CUT_SHORT: &str = "From {small}×{small} to {large}×{large}, {cells} times the \
    cells took over {times} times as long. The usual solution takes {usual} times as long.";
pub const CHECK_ALGORITHM: &str =
    "Look for cells or states that are visited again and again, or a search inside a loop.";
pub const CHECK_CONSTANT: &str = "So look for slow input, slow containers or needless work for \
    each cell, and stop as soon as nothing changes.";

// The rest of a report
pub const INPUT: &str = "Input";
pub const FAILING_CASE: &str =
    "Case {case} of the {cases} in the input, the first with no right answer";
pub const FROM_FILE: &str = "The failing file is {file}.";
pub const EXPECTED: &str = "Expected";
pub const GOT: &str = "Got";
pub const STANDARD_ERROR: &str = "Standard error";
pub const COMPILER_SAYS: &str = "The compiler says";
pub const NOTHING: &str = "{heading}: nothing";
pub const MORE_LINES: &str = "… and {lines} {lines|line|lines} more";
pub const WHY: &str = "Why the answer is {answer}:";
pub const WHY_CASE: &str = "Why the answer to case {case} is {answer}:";
pub const TO_REPEAT: &str = "To repeat: {command}";
pub const SAVED: &str = "Saved as {path}, with its .ans.";
pub const TO_RETRY: &str = "To run only this input: {command}";
pub const TO_RUN_ALL: &str = "To run the whole suite: {command}";
pub const TO_MARK: &str = "To repeat the marking: {command}";
pub const WHICH_FOLDER: &str = "FOLDER is a folder that holds only your project's folder.";
pub const HOW_TO_SAVE: &str = "Add --save DIR to keep this input, for a quick retry.";
pub const HOW_TO_EXPLAIN: &str = "Add --explain for the right answer, step by step.";

// Classes
pub const SCORE: &str =
    "Score: {score} of 100.[ It passes {passed} of {files} test {files|file|files}.]";
pub const BARE_SCORE: &str = "Score: {score} of 100.";
pub const SUBTASK_PASSED: &str = "passed  {points} of {points}  {id}: {about}";
pub const SUBTASK_FAILED: &str = "failed   0 of {points}  {id}: {about}";
pub const SUBTASK_SMALL: &str = "Any small map, which is one with sides of at most 8.";
pub const SUBTASK_ANY: &str = "Any input within the contest's limits.";
pub const PROGRAM_COLUMN: &str = "program";
pub const VERDICT_COLUMN: &str = "verdict";
pub const SCORE_COLUMN: &str = "score";
pub const SECONDS_COLUMN: &str = "seconds";
pub const CAUSE_COLUMN: &str = "cause";
pub const ROW_LINE: &str = "line {line}";
pub const ROW_LINE_IN_FILE: &str = "line {line} of {file}";
pub const ROW_CLUE: &str = "fails on {id}";
pub const ROW_RESEMBLES: &str = "resembles {id}";
pub const ROW_ALSO: &str = "also {verdict}";
pub const ROW_REFUSED: &str = "refused by the sandbox";
pub const ROW_OVER_TIME: &str = "over the contest's time";
pub const ROW_SAVED: &str = "(saved as {path})";
pub const ARCHIVE: &str = "{file} is an archive: unpack it, and judge again";
pub const MISNAMED: &str = "{file} is not named as a source: if it is one, rename it to {name}";
pub const NO_SOURCE: &str =
    "it holds {file}, but no source in a known language: hand in the source file";
pub const EMPTY_HAND_IN: &str = "it is empty: hand in the source file";
pub const LOOPING_LINK: &str =
    "it is a link to a folder that holds it: point it at the student's own";
pub const UNREADABLE: &str =
    "it cannot be read ({error}): check its permissions, or where it links to";
pub const LINK_LEADS_OUT: &str =
    "{file} is a link that leads out of the hand-in, and was not followed: hand in the file itself";
pub const LARGE_FILE: &str = "{file} is over {limit} MB, which is too large";
pub const ZIP_PASSWORD: &str = "{file} needs a password: make the ZIP again without one";
pub const ZIP_DAMAGED: &str =
    "{file} is damaged, or compressed in an unusual way: make the ZIP again";
pub const ZIP_LEADS_OUT: &str = "a path in its ZIP leads out of the folder, and was not unpacked";
pub const ZIP_TOO_DEEP: &str =
    "{file} lies within {most} other ZIP files: hand in one ZIP, or the sources";
pub const LARGE_HAND_IN: &str = "it has over {sources} sources, {limit} MB of them, {zips} MB of \
    ZIPs or {files} files: hand in only the solution";
pub const PASSED_OVER: &str = "Not judged: {why}.";
pub const RIVALS: &str = "This is the best program in the hand-in. The others are: {files}.";
pub const LATE: &str = "Handed in late.";
pub const ATTEMPTS: &str = "Of {count} attempts, only the last counts.";
pub const RIVAL_NOT_JUDGED: &str = "{file} was not judged: {why}.";
pub const TIMES: &str = "{count} {what}";
pub const CLASS_VERDICTS: &str = "Of {rows} {rows|row|rows}: {verdicts}.";
pub const CLASS_MARKS: &str =
    "Of {count} {count|mark|marks}, the mean is {mean} and the median {median}.";
pub const CLASS_SUBTASKS: &str = "How many passed each subtask: {subtasks}.";
pub const CLASS_CAUSES: &str = "Causes that several share:";

// Statements
pub const STATEMENT_LIMITS: &str = "Time limit: {seconds} s. Memory limit: {memory} MB.";
pub const CREDIT: &str = "The problem is from {origin}, and is its setters' work. This wording and these samples are new.";
pub const SAMPLE_INPUT: &str = "Sample input {number}";
pub const SAMPLE_OUTPUT: &str = "Sample output {number}";
pub const ONLY_CASE: &str = "The answer is {answer}";
pub const FIRST_CASE: &str = "Case 1 of {cases}: {answer}";

// Errors and notes
pub const WAITING_FOR_INPUT: &str = "waiting for input: type or paste it, and press Enter. {end} \
    ends it early. Or give a FILE; see --help";
pub const IS_A_FOLDER: &str = "cannot open {name}: it is a directory";
pub const NO_SUCH_FILE: &str = "cannot open {name}: there is no such file";
pub const CANNOT_OPEN: &str = "cannot open {name}";
pub const MEANT_A_COMMAND: &str =
    "there is no file {name}; did you mean the command `{command}`? It goes first";
pub const MEANT_TO_JUDGE: &str =
    "this looks like a program and not an input: try `{problem} judge {name}`";
pub const BAD_INPUT: &str = "{error}";
pub const JSON_HAS_NO_QUESTION: &str =
    "JSON holds only the solution, so --no-solution needs another format";
pub const UNKNOWN_EXTENSION: &str =
    "cannot tell the format from `.{extension}`: use .svg, .html, .json or .txt, or give --format";
pub const FIRST_CASE_ONLY: &str =
    "this shows the first of several cases: choose another with --case N";
pub const NO_SUCH_CASE: &str =
    "there is no case {wanted}[: the input has {count} {count|case|cases}]";
pub const NO_CASE_TO_DRAW: &str = "the input has no case to draw";
pub const TOO_LARGE_FOR_PICTURE: &str = "a picture holds at most {side}×{side} cells, and this map \
    has {size}: use --format text or json";
pub const TOO_LARGE_FOR_PAGE: &str = "a page holds at most {most} cells, {side} to a side, and \
    this map has {size}: use --format svg, text or json";
pub const WOULD_OVERWRITE_INPUT: &str = "{name} is the input, and would be overwritten";
pub const CANNOT_WRITE: &str = "cannot write {name}";
pub const CANNOT_WRITE_OUTPUT: &str = "cannot write the output";
pub const NO_SUCH_FOLDER: &str = "there is no such folder";
pub const LINKS_IN_A_CIRCLE: &str = "its links lead in a circle";
pub const BOM_NEEDS_CSV: &str = "--bom needs --format csv";
pub const INTERRUPTED_DIAGNOSIS: &str =
    "interrupted while looking for the cause; the failure itself is certain";
pub const INTERRUPTED_JUDGING: &str =
    "interrupted: {name} has no verdict yet[, and had passed {cases} {cases|case|cases}]";
pub const HOLDS_NO_SOURCE: &str = "{name} holds no source";
pub const OTHER_PROBLEMS_FAILURES: &str =
    "passed over {count} saved {count|failure|failures} of other problems";
pub const HOLDS_NO_INPUT: &str = "{name} holds no .in file for this problem";
pub const OVER_THE_LIMITS: &str =
    "{error}\nA program need not handle this, so it is not judged on it.";
pub const HAS_NO_CASE: &str = "{name} has no case";
pub const TIDIED: &str = "{name} is not as a contest would write it, so the program gets it tidied";
pub const CANNOT_JUDGE: &str = "cannot judge {name}";
pub const CANNOT_START: &str = "cannot start {name}: {error}";
pub const SOURCE_AS_COMMAND: &str =
    "this is source code: leave out the `--`, and it is built for you";
pub const NEEDS_DOT_SLASH: &str = "a program in this folder is written ./{name}";
pub const NO_SHELL: &str =
    "there is no shell, so give the program and each argument as separate words";
pub const CANNOT_CONFINE: &str = "this system cannot confine programs, so any hand-in could read \
    or change your files\nhint: judge a class on Linux 5.13 or later with Landlock, which on \
    Windows is WSL 2. If you trust every source, add --no-sandbox";
pub const ONLY_HAND_IN: &str = "{name} is the only hand-in: if it holds the class, give each \
    student a folder and judge the folder around those";
pub const EXPORT: &str = "this is a {system} export of {count} {count|student|students}";
pub const AMBIGUOUS_NAMES: &str = "some names could be a {system} export's, but could also be \
    different students', so each such source is judged alone. A folder for each student settles it";
pub const UNKNOWN_FILES: &str =
    "passed over {count} {count|file|files} in no known language: {names}";
pub const NOTHING_SAVED: &str = "nothing was saved in {name}";
pub const CANNOT_WRITE_TEMPORARY: &str = "cannot write in {variable} ({folder}): {cause}\nhint: \
    set {variable} to a folder that has room";
pub const CANNOT_RUN_TEMPORARY: &str = "cannot run a program in {variable} ({folder}): \
    {cause}\nhint: set {variable} to a folder that lets programs run";
pub const NOT_A_PROGRAM: &str = "this is neither an executable nor a source ({extensions})\nhint: \
    a command goes after `--`, and a test after `--input`";
pub const MISSING_FILE: &str = "there is no such file";
pub const IRREGULAR_FILE: &str = "this is not a regular file";
pub const BROKEN_COMPILER: &str = "the {name} compiler fails even on an empty program:\n{said}";
pub const MAY_BE_CONFINED: &str =
    "{error}\nhint: if it needs files outside its own installation, add --no-sandbox";
pub const JAVA_TOO_OLD: &str = "`java` cannot load what `javac` made: {said}";
#[cfg(windows)]
pub const BAD_DLL: &str =
    "a DLL that the program needs is missing or wrong: give its source, or link it with -static";
pub const NO_TOOL: &str =
    "found no working `{name}`. Install it, or set {variable} to it\nhint: {install}";
pub const BAD_TOOL: &str = "{variable} is `{value}`, which cannot be used. Unset it, or set it to \
    another\nhint: {install}";
pub const BAD_VARIABLE: &str = "{variable} has an open quote, or is not Unicode";
pub const INSTALL_GCC: &str = "install GCC or Clang. On macOS: `xcode-select --install`. On \
    Windows, Visual Studio's compiler and LLVM's Clang for it will not do: run `winget install \
    BrechtSanders.WinLibs.POSIX.UCRT`, and open a new terminal";
pub const INSTALL_JDK: &str = "install a JDK, such as OpenJDK, or set JAVA_HOME to one";
pub const INSTALL_KOTLIN: &str = "install the Kotlin compiler from kotlinlang.org";
pub const INSTALL_PYTHON: &str = "install Python 3 from python.org";
pub const INSTALL_NODE: &str = "install Node.js from nodejs.org";
pub const INSTALL_RUST: &str = "install Rust from rustup.rs";
