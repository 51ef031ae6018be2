// Wrong: the list of prisoners is not cleared between cases, so every case searches from where
// the first case's prisoners stood.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <vector>

struct Point {
    int r, c;
};

const int SIZE = 102, FAR = 100000;
int h, w;
char grid[SIZE][SIZE];
int dist[3][SIZE][SIZE];
std::vector<Point> prisoners;

void bfs(Point start, int doors[SIZE][SIZE]) {
    for (int r = 0; r < SIZE; r++) std::fill(doors[r], doors[r] + SIZE, FAR);
    doors[start.r][start.c] = 0;
    std::deque<Point> line{start};
    while (!line.empty()) {
        auto [r, c] = line.front();
        line.pop_front();
        for (Point p : {Point{r - 1, c}, Point{r + 1, c}, Point{r, c - 1}, Point{r, c + 1}}) {
            if (p.r < 0 || p.r > h + 1 || p.c < 0 || p.c > w + 1 || grid[p.r][p.c] == '*') continue;
            int cost = grid[p.r][p.c] == '#' ? 1 : 0;
            if (doors[r][c] + cost >= doors[p.r][p.c]) continue;
            doors[p.r][p.c] = doors[r][c] + cost;
            if (cost == 0) line.push_front(p);
            else line.push_back(p);
        }
    }
}

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &h, &w);
        for (int r = 0; r <= h + 1; r++) {
            for (int c = 0; c <= w + 1; c++) {
                grid[r][c] = '.';
                if (r >= 1 && r <= h && c >= 1 && c <= w) scanf(" %c", &grid[r][c]);
                if (grid[r][c] == '$') prisoners.push_back({r, c});
            }
        }
        bfs(prisoners[0], dist[0]);
        bfs(prisoners[1], dist[1]);
        bfs({0, 0}, dist[2]);
        int best = FAR;
        for (int r = 0; r <= h + 1; r++) {
            for (int c = 0; c <= w + 1; c++) {
                int sum = dist[0][r][c] + dist[1][r][c] + dist[2][r][c];
                best = std::min(best, grid[r][c] == '#' ? sum - 2 : sum);
            }
        }
        printf("%d\n", best);
    }
}
