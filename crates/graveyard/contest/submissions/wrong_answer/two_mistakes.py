# Wrong twice: it walks on from the exit, and it relaxes edges out of cells it has not reached,
# whose "infinite" time is only a large integer.
INF = 10**18


def read_ints():
    return tuple(map(int, input().split()))


def bellman_ford(cells, edges):
    """Return the least time to each cell, or None if there is a negative cycle."""
    time = [INF] * cells
    time[0] = 0
    for _ in range(cells):
        settled = True
        for source, target, cost in edges:
            if time[source] + cost < time[target]:
                time[target] = time[source] + cost
                settled = False
        if settled:
            return time
    return None


while True:
    w, h = read_ints()
    if w == 0:
        break
    number = {(x, y): y * w + x for y in range(h) for x in range(w)}
    for _ in range(int(input())):
        del number[read_ints()]
    holes = {}
    for _ in range(int(input())):
        x1, y1, x2, y2, t = read_ints()
        holes[x1, y1] = (number[x2, y2], t)

    edges = []
    for (x, y), cell in number.items():
        if (x, y) in holes:
            edges.append((cell, *holes[x, y]))
            continue
        for neighbour in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if neighbour in number:
                edges.append((cell, number[neighbour], 1))

    time = bellman_ford(w * h, edges)
    if time is None:
        print("Never")
    elif time[-1] == INF:
        print("Impossible")
    else:
        print(time[-1])
