# Breadth-first search, a second at a time. Coming to a cell again is only worthwhile with less
# discomfort than ever before, so one number per cell replaces the visited states.
LIMIT = 100


def solve():
    rows, cols = map(int, input().split())
    cooling, heating = map(int, input().split())
    # The map as one string with walls around it, so that no move needs a bounds check.
    width = cols + 1
    town = "#" * width + "".join(input().strip() + "#" for _ in range(rows)) + "#" * width
    start, goal = town.index("S"), town.index("E")

    change = [-cooling if kind in "SH" else heating for kind in town]
    # Nothing beats a discomfort of 0, which keeps the search out of the walls.
    coolest = [0 if kind == "#" else LIMIT for kind in town]
    coolest[start] = 0
    frontier = {start: 0}
    seconds = 0
    while frontier:
        if goal in frontier:
            return seconds
        reached = {}
        for cell, discomfort in frontier.items():
            for target in cell, cell - 1, cell + 1, cell - width, cell + width:
                after = discomfort + change[target]
                if after < 0:
                    after = 0
                if after < coolest[target]:
                    coolest[target] = reached[target] = after
        frontier = reached
        seconds += 1
    return -1


print(solve())
