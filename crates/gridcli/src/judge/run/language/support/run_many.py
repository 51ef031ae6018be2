"""Runs a script on the files 0.in, 1.in and so on in the current folder, starting Python only once.

Each run is a fork, so nothing carries over. Its output goes to N.out, and then this script prints
"ended" or "crashed". It stops at anything else, which a process of its own must show. It also stops
on Windows, which cannot fork.
"""
import atexit
import gc
import os
import resource
import sys

MOST_OUTPUT = 1 << 20


def fork_for_each_input() -> None:
    """Returns only in the forks."""
    number = 0
    while os.path.exists("%d.in" % number):
        if os.fork() == 0:
            os.dup2(os.open("%d.in" % number, os.O_RDONLY), 0)
            os.dup2(os.open("%d.out" % number, os.O_WRONLY | os.O_CREAT), 1)
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT, MOST_OUTPUT))
            return
        _, status = os.wait()
        if not os.WIFEXITED(status) or os.path.getsize("%d.out" % number) >= MOST_OUTPUT:
            break
        os.write(1, b"crashed\n" if status else b"ended\n")
        number += 1
    sys.exit()


def exit_at_once() -> None:
    """Freeing every object takes longer than a small test does."""
    sys.stdout.flush()
    os._exit(0)


# Most solutions use these, and each fork would otherwise load them anew.
for name in ("collections", "heapq", "math"):
    __import__(name)
script = sys.argv.pop()
sys.argv[0], sys.path[0] = script, os.path.dirname(script)
with open(script, "rb") as source:
    code = compile(source.read(), script, "exec")
main = type(sys)("__main__")
main.__file__, main.__package__ = script, __package__
# Without this, each fork copies every page that the garbage collector looks at. PyPy lacks it.
getattr(gc, "freeze", lambda: None)()
fork_for_each_input()
sys.modules["__main__"] = main
atexit.register(exit_at_once)
try:
    exec(code, vars(main))
except BaseException as ending:
    if not isinstance(ending, SystemExit) or ending.code not in (None, 0):
        # Skip the traceback. Nobody reads it, and a deep one takes longer than the test.
        os._exit(1)
