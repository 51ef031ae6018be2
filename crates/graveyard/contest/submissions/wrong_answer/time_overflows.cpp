// Wrong: times are ints. Bellman-Ford relaxes in place, so every round goes once around a long
// negative ring of holes, and the times overflow before the last round.
#include <cstdio>
#include <vector>

const int INF = 1000000000;
const int DX[] = {1, -1, 0, 0}, DY[] = {0, 0, 1, -1};
enum Ground { GRASS, STONE, HOLE };
struct Edge {
    int from, to, cost;
};

int main() {
    int w, h;
    while (scanf("%d %d", &w, &h) == 2 && w != 0) {
        Ground ground[30][30] = {};
        std::vector<Edge> edges;
        int count, x1, y1, x2, y2, t;
        scanf("%d", &count);
        while (count--) {
            scanf("%d %d", &x1, &y1);
            ground[y1][x1] = STONE;
        }
        scanf("%d", &count);
        while (count--) {
            scanf("%d %d %d %d %d", &x1, &y1, &x2, &y2, &t);
            ground[y1][x1] = HOLE;
            edges.push_back({y1 * w + x1, y2 * w + x2, t});
        }
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                if (ground[y][x] != GRASS || (x == w - 1 && y == h - 1)) continue;
                for (int d = 0; d < 4; d++) {
                    int nx = x + DX[d], ny = y + DY[d];
                    if (nx < 0 || nx >= w || ny < 0 || ny >= h) continue;
                    if (ground[ny][nx] != STONE) edges.push_back({y * w + x, ny * w + nx, 1});
                }
            }
        }

        std::vector<int> dist(w * h, INF);
        dist[0] = 0;
        bool negativeCycle = false;
        for (int round = 1; round <= w * h; round++) {
            for (const Edge& e : edges) {
                if (dist[e.from] == INF || dist[e.from] + e.cost >= dist[e.to]) continue;
                dist[e.to] = dist[e.from] + e.cost;
                if (round == w * h) negativeCycle = true;
            }
        }

        if (negativeCycle) puts("Never");
        else if (dist.back() == INF) puts("Impossible");
        else printf("%d\n", dist.back());
    }
}
