// Wrong: there is one visited flag per cell instead of one per (cell, discomfort), so it never
// comes to a cell again, later but cooler.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <tuple>

const int DR[] = {-1, 1, 0, 0, 0};
const int DC[] = {0, 0, -1, 1, 0};

int n, m, cooling, heating;
char board[100][101];
bool visited[100][100];

int search(int startRow, int startCol) {
    std::queue<std::tuple<int, int, int, int>> queue;
    queue.emplace(startRow, startCol, 0, 0);
    visited[startRow][startCol] = true;
    for (; !queue.empty(); queue.pop()) {
        auto [r, c, heat, time] = queue.front();
        if (board[r][c] == 'E') return time;
        for (int d = 0; d < 5; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            char cell = board[nr][nc];
            if (cell == '#' || visited[nr][nc]) continue;
            int newHeat = cell == '.' || cell == 'E' ? heat + heating : std::max(heat - cooling, 0);
            if (newHeat >= 100) continue;
            visited[nr][nc] = true;
            queue.emplace(nr, nc, newHeat, time + 1);
        }
    }
    return -1;
}

int main() {
    scanf("%d %d %d %d", &n, &m, &cooling, &heating);
    for (int r = 0; r < n; r++) scanf("%100s", board[r]);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 'S') printf("%d\n", search(r, c));
        }
    }
}
