#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid test, and with 43 if it is not.

Given the path of a test, it checks instead that standard input has the form of that test's answers.
"""
import re
import sys

# LIMITS

checks_answers = len(sys.argv) > 1 and sys.argv[1].endswith(".in")
test = open(sys.argv[1], "rb") if checks_answers else sys.stdin.buffer
lines = test.read().decode("latin-1").split("\n")
line_number = 0
seen = {}


def require(condition, fault):
    if not condition:
        print(f"line {line_number}: {fault}", file=sys.stderr)
        sys.exit(43)


def line():
    global line_number
    line_number += 1
    require(line_number < len(lines), "the input ends early, or without a line feed")
    return lines[line_number - 1]


def numbers(*ranges):
    """A line of whole numbers with one space between them, each within its (least, most).

    A range with a name as its third part is one whose ends the tests should reach.
    """
    words = line().split(" ")
    require(len(words) == len(ranges), f"expected {len(ranges)} numbers")
    for word, (least, most, *name) in zip(words, ranges):
        require(re.fullmatch("0|-?[1-9][0-9]{0,17}", word), f"{word[:20]!r} is no plain number")
        require(least <= int(word) <= most, f"{word} is not from {least} to {most}")
        if name:
            seen.setdefault((*name, least, most), []).append(int(word))
    return [int(word) for word in words]


def row(width, symbols):
    cells = line()
    require(len(cells) == width and set(cells) <= set(symbols), f"expected {width} of {symbols}")
    return cells


# CHECK


cases = check()
require(lines[line_number:] == [""], "something follows the end")
if checks_answers:
    answer = "|".join(["0", "-?[1-9][0-9]*", *WORDS])
    answers = sys.stdin.buffer.read().decode("latin-1")
    require(re.fullmatch(f"(({answer})\n){{{cases}}}", answers), f"expected {cases} answers")
# BAPCtools asks for this, to check that the tests reach every limit.
if "--constraints_file" in sys.argv:
    with open(sys.argv[sys.argv.index("--constraints_file") + 1], "w") as report:
        for (name, least, most), values in seen.items():
            reached = int(least in values), int(most in values), min(values), max(values)
            print(name, name, *reached, least, most, file=report)
sys.exit(42)
