// Wrong: an unreached cell costs 1000000000 in each of three searches, and in a sealed room the
// sum of the three overflows an int.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr int INF = 1000000000;

std::vector<int> dijkstra(const std::string& map, int height, int width, int source) {
    using Entry = std::pair<int, int>;  // doors opened, cell
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> heap;
    std::vector<int> cost(map.size(), INF);
    auto relax = [&](int cell, int doors) {
        if (map[cell] == '#') ++doors;
        if (map[cell] != '*' && doors < cost[cell]) {
            cost[cell] = doors;
            heap.push({doors, cell});
        }
    };
    relax(source, 0);
    while (!heap.empty()) {
        auto [doors, cell] = heap.top();
        heap.pop();
        if (cell % width > 0) relax(cell - 1, doors);
        if (cell % width < width - 1) relax(cell + 1, doors);
        if (cell / width > 0) relax(cell - width, doors);
        if (cell / width < height - 1) relax(cell + width, doors);
    }
    return cost;
}

int main() {
    int cases;
    std::cin >> cases;
    for (int i = 0; i < cases; ++i) {
        int h, w;
        std::cin >> h >> w;
        std::string map((h + 2) * (w + 2), '.'), line;
        for (int row = 1; row <= h; ++row) {
            std::cin >> line;
            map.replace(row * (w + 2) + 1, w, line);
        }
        auto helper = dijkstra(map, h + 2, w + 2, 0);
        auto one = dijkstra(map, h + 2, w + 2, map.find('$'));
        auto other = dijkstra(map, h + 2, w + 2, map.rfind('$'));
        int answer = INF;
        for (int cell = 0; cell < (h + 2) * (w + 2); ++cell) {
            if (map[cell] == '*') continue;
            int sum = helper[cell] + one[cell] + other[cell];
            if (map[cell] == '#') sum -= 2;
            if (sum < answer) answer = sum;
        }
        std::cout << answer << '\n';
    }
}
