# Crashes: the method is right, but it floods each room by recursion, and a large room goes past
# Python's default recursion limit.


def count_doors(grid, start):
    """Return the fewest doors from the start to each cell, or None where there is no way."""
    height, width = len(grid), len(grid[0])
    count = [[None] * width for _ in range(height)]

    def flood(y, x, opened, doors_found):
        for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if 0 <= ny < height and 0 <= nx < width and count[ny][nx] is None:
                if grid[ny][nx] == "#":
                    count[ny][nx] = opened + 1
                    doors_found.append((ny, nx))
                elif grid[ny][nx] != "*":
                    count[ny][nx] = opened
                    flood(ny, nx, opened, doors_found)

    count[start[0]][start[1]] = 0
    entrances = [start]
    for y, x in entrances:  # Each flood adds the doors it finds to the end of this list.
        flood(y, x, count[y][x], entrances)
    return count


def solve_case():
    h, w = map(int, input().split())
    edge = ["." * (w + 2)]
    grid = edge + ["." + input().strip() + "." for _ in range(h)] + edge
    cells = [(y, x) for y in range(h + 2) for x in range(w + 2)]
    starts = [(0, 0)] + [(y, x) for y, x in cells if grid[y][x] == "$"]
    outside, first, second = (count_doors(grid, start) for start in starts)
    return min(
        outside[y][x] + first[y][x] + second[y][x] - 2 * (grid[y][x] == "#")
        for y, x in cells
        if outside[y][x] is not None
    )


for _ in range(int(input())):
    print(solve_case())
