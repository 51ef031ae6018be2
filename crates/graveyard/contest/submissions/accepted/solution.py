# Bellman-Ford that only looks again at cells that improved. If following "where did I come
# from" never leads back to the start, it has run into a negative cycle.
import sys


def read_moves(numbers, width, height):
    stones = {(next(numbers), next(numbers)) for _ in range(next(numbers))}
    moves = [[] for _ in range(width * height)]
    for y in range(height):
        for x in range(width):
            for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
                if 0 <= nx < width and 0 <= ny < height and (nx, ny) not in stones:
                    moves[y * width + x].append((ny * width + nx, 1))
    for _ in range(next(numbers)):
        x, y, to_x, to_y, seconds = (next(numbers) for _ in range(5))
        moves[y * width + x] = [(to_y * width + to_x, seconds)]
    moves[-1] = []  # The walk ends at the exit.
    return moves


def goes_in_circles(came_from, cell):
    for _ in range(len(came_from)):
        cell = came_from[cell]
        if cell is None:
            return False
    return True


def solve(moves):
    unreached = 10**18
    best = [0] + [unreached] * (len(moves) - 1)
    came_from = [None] * len(moves)
    changed = [0]
    for _ in range(len(moves)):
        improved = set()
        for cell in changed:
            now = best[cell]
            for target, seconds in moves[cell]:
                if now + seconds < best[target]:
                    best[target] = now + seconds
                    came_from[target] = cell
                    improved.add(target)
        if not improved:
            return "Impossible" if best[-1] == unreached else best[-1]
        changed = sorted(improved)
        if goes_in_circles(came_from, changed[0]):
            break
    return "Never"


def main():
    numbers = map(int, sys.stdin.read().split())
    for width in numbers:
        if width == 0:
            break
        height = next(numbers)
        print(solve(read_moves(numbers, width, height)))


main()
