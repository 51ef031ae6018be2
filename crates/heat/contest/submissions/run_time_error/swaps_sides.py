# Crashes: its table has M rows of N where it needs N rows of M, so it raises IndexError on most
# maps that are not square.
from collections import deque

N, M = map(int, input().split())
K, C = map(int, input().split())
board = [input().strip() for _ in range(N)]


def neighbours(row, col):
    for r, c in (row, col), (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
        if 0 <= r < N and 0 <= c < M and board[r][c] != "#":
            yield r, c


def discomfort_after(discomfort, cell):
    if cell in ".E":
        return discomfort + C
    return max(discomfort - K, 0)


def bfs(start):
    lowest = [[100] * N for _ in range(M)]  # The least discomfort seen so far on each cell.
    queue = deque([(start, 0, 0)])
    while queue:
        (row, col), discomfort, seconds = queue.popleft()
        if board[row][col] == "E":
            return seconds
        for r, c in neighbours(row, col):
            after = discomfort_after(discomfort, board[r][c])
            if after < lowest[r][c]:
                lowest[r][c] = after
                queue.append(((r, c), after, seconds + 1))
    return -1


print(bfs(divmod("".join(board).index("S"), M)))
