# Wrong: there is no move that stays in place, so it cannot rest in a shelter to cool down.
from collections import deque

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def least_time(grid, cooling, heating):
    n, m = len(grid), len(grid[0])
    visited = [[bytearray(100) for _ in range(m)] for _ in range(n)]
    queue = deque()
    for r, line in enumerate(grid):
        if "S" in line:
            visited[r][line.index("S")][0] = True
            queue.append((r, line.index("S"), 0, 0))

    while queue:
        r, c, heat, time = queue.popleft()
        if grid[r][c] == "E":
            return time
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m) or grid[nr][nc] == "#":
                continue
            new_heat = max(0, heat - cooling) if grid[nr][nc] in "SH" else heat + heating
            if new_heat < 100 and not visited[nr][nc][new_heat]:
                visited[nr][nc][new_heat] = True
                queue.append((nr, nc, new_heat, time + 1))
    return -1


def main():
    n, _ = map(int, input().split())
    cooling, heating = map(int, input().split())
    grid = [input().strip() for _ in range(n)]
    print(least_time(grid, cooling, heating))


if __name__ == "__main__":
    main()
