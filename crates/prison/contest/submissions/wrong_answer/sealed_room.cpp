// Wrong: cells that the three searches never reach stay -1 and still enter the sum, so a sealed
// room looks like the best place to meet.
#include <algorithm>
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;
using Table = vector<vector<int>>;

Table search(const vector<string>& jail, pair<int, int> start) {
    const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
    int h = jail.size(), w = jail[0].size();
    Table opened(h, vector<int>(w, -1));
    opened[start.first][start.second] = 0;
    deque<pair<int, int>> todo(1, start);
    while (!todo.empty()) {
        auto [y, x] = todo.front();
        todo.pop_front();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
            if (jail[ny][nx] == '*' || opened[ny][nx] != -1) continue;
            opened[ny][nx] = opened[y][x] + (jail[ny][nx] == '#');
            if (jail[ny][nx] == '#') todo.emplace_back(ny, nx);
            else todo.emplace_front(ny, nx);
        }
    }
    return opened;
}

int main() {
    int tests, h, w;
    cin >> tests;
    while (tests-- && cin >> h >> w) {
        vector<string> jail(h + 2, string(w + 2, '.'));
        vector<pair<int, int>> prisoners;
        for (int y = 1; y <= h; y++) {
            for (int x = 1; x <= w; x++) {
                cin >> jail[y][x];
                if (jail[y][x] == '$') prisoners.emplace_back(y, x);
            }
        }
        Table a = search(jail, prisoners[0]), b = search(jail, prisoners[1]);
        Table outside = search(jail, {0, 0});
        int best = INT_MAX;
        for (int y = 0; y < h + 2; y++) {
            for (int x = 0; x < w + 2; x++) {
                if (jail[y][x] == '*') continue;
                best = min(best, a[y][x] + b[y][x] + outside[y][x] - (jail[y][x] == '#' ? 2 : 0));
            }
        }
        cout << best << '\n';
    }
}
