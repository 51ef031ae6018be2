#!/usr/bin/env python3
"""Checks the form of an answer file on standard input. Exits with 42 if it is valid, or else 43."""
import re
import sys

sys.exit(42 if re.fullmatch(rb"((0|-?[1-9][0-9]*|WORDS)\n)+", sys.stdin.buffer.read()) else 43)
