# Count the doors to every cell from outside and from each prisoner, one layer of doors at a time.
# The three ways meet in the cell with the least total, where a door is paid for only once.
import sys

UNREACHED = 10**6


def doors_from(start, plan, width):
    doors = [UNREACHED] * len(plan)
    unvisited = [kind != "*" for kind in plan]
    unvisited[start] = False
    layer, opened = [start], 0
    while layer:
        next_layer = []
        for cell in layer:  # The layer grows as more floor is found.
            doors[cell] = opened
            for neighbour in cell - 1, cell + 1, cell - width, cell + width:
                if unvisited[neighbour]:
                    unvisited[neighbour] = False
                    if plan[neighbour] == "#":
                        next_layer.append(neighbour)
                    else:
                        layer.append(neighbour)
        layer, opened = next_layer, opened + 1
    return doors


def fewest_doors(rows):
    # Open ground around the map, and walls around that so that no step needs a bounds check.
    ground = "." * len(rows[0])
    width = len(ground) + 3
    plan = "*" * width + "".join(f".{row}.*" for row in [ground, *rows, ground]) + "*" * width
    starts = plan.index("."), plan.index("$"), plan.rindex("$")
    counts = [doors_from(start, plan, width) for start in starts]
    return min(a + b + c - (2 if kind == "#" else 0) for kind, a, b, c in zip(plan, *counts))


def main():
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        height, _width = int(next(words)), next(words)
        print(fewest_doors([next(words) for _ in range(height)]))


main()
