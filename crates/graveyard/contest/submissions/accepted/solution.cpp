// Bellman-Ford from the entrance. Without a negative cycle in reach, the times settle in
// fewer rounds than there are cells.
#include <iostream>
#include <limits>
#include <vector>
using namespace std;

struct Edge {
    int from, to, seconds;
};

const long long UNREACHED = numeric_limits<long long>::max();

int main() {
    int width, height;
    while (cin >> width >> height && width > 0) {
        int cells = width * height, exitCell = cells - 1, stones, holes;
        vector<bool> stone(cells), hole(cells);
        vector<Edge> edges;
        cin >> stones;
        for (int i = 0, x, y; i < stones; i++) {
            cin >> x >> y;
            stone[y * width + x] = true;
        }
        cin >> holes;
        for (int i = 0, x, y, toX, toY, seconds; i < holes; i++) {
            cin >> x >> y >> toX >> toY >> seconds;
            hole[y * width + x] = true;
            edges.push_back({y * width + x, toY * width + toX, seconds});
        }
        for (int cell = 0; cell < exitCell; cell++) {
            if (stone[cell] || hole[cell]) continue;
            int x = cell % width, y = cell / width;
            if (x > 0 && !stone[cell - 1]) edges.push_back({cell, cell - 1, 1});
            if (x + 1 < width && !stone[cell + 1]) edges.push_back({cell, cell + 1, 1});
            if (y > 0 && !stone[cell - width]) edges.push_back({cell, cell - width, 1});
            if (y + 1 < height && !stone[cell + width]) edges.push_back({cell, cell + width, 1});
        }

        // A negative ring can lose millions of seconds each round, which is too much for an int.
        vector<long long> best(cells, UNREACHED);
        best[0] = 0;
        bool improved = true;
        for (int round = 0; round < cells && improved; round++) {
            improved = false;
            for (const auto& [from, to, seconds] : edges) {
                if (best[from] != UNREACHED && best[from] + seconds < best[to]) {
                    best[to] = best[from] + seconds;
                    improved = true;
                }
            }
        }

        if (improved) cout << "Never\n";
        else if (best[exitCell] == UNREACHED) cout << "Impossible\n";
        else cout << best[exitCell] << '\n';
    }
}
