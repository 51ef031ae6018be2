"""Lets a script import any other in its hand-in, whatever folder its author's editor ran it from.

Python runs this as it starts. files.txt lists the sources: the script, and then the nearest first.
"""
import os
import sys


def add_folders() -> None:
    support = os.path.dirname(__file__)
    with open(os.path.join(support, "files.txt"), encoding="utf-8") as listing:
        files = [name.split("/") for name in listing.read().split("\n")]
    for parts in files:
        for depth in range(len(parts) - 1, 0, -1):
            folder = os.path.join(os.path.dirname(support), *parts[:depth])
            # At the end, where no file can hide a standard module.
            if folder not in sys.path:
                sys.path.append(folder)
    # For `from .grid import search`.
    sys.modules["__main__"].__package__ = files[0][-2]
    sys.path.append(os.path.dirname(support))


add_folders()
