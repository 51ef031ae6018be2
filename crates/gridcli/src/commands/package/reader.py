#!/usr/bin/env python3
"""Checks a test on standard input. Exits with 42 if it is valid, and with 43 if it is not."""
import re
import sys

# LIMITS

lines = sys.stdin.buffer.read().decode("latin-1").split("\n")
line_number = 0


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
    """A line of whole numbers with one space between them, each within its (least, most)."""
    words = line().split(" ")
    require(len(words) == len(ranges), f"expected {len(ranges)} numbers")
    for word, (least, most) in zip(words, ranges):
        require(re.fullmatch("0|-?[1-9][0-9]{0,17}", word), f"{word[:20]!r} is no plain number")
        require(least <= int(word) <= most, f"{word} is not from {least} to {most}")
    return [int(word) for word in words]


def row(width, symbols):
    cells = line()
    require(len(cells) == width and set(cells) <= set(symbols), f"expected {width} of {symbols}")
    return cells


# CHECK


check()
require(lines[line_number:] == [""], "something follows the end")
sys.exit(42)
