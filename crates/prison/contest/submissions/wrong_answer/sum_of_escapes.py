# Wrong: it adds up the two prisoners' separate escapes, so a door that both use is paid twice.
from collections import deque


def escape_cost(prison, start):
    height, width = len(prison), len(prison[0])
    seen = {start}
    queue = deque([(0, start)])
    while queue:
        doors, (row, col) = queue.popleft()
        if row in (0, height - 1) or col in (0, width - 1):
            return doors
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if prison[r][c] == "*" or (r, c) in seen:
                continue
            seen.add((r, c))
            if prison[r][c] == "#":
                queue.append((doors + 1, (r, c)))
            else:
                queue.appendleft((doors, (r, c)))
    raise ValueError("every prisoner has a way out")


for _ in range(int(input())):
    h, w = map(int, input().split())
    prison = [input().strip() for _ in range(h)]
    prisoners = [(r, c) for r in range(h) for c in range(w) if prison[r][c] == "$"]
    print(sum(escape_cost(prison, prisoner) for prisoner in prisoners))
