// Wrong: it treats E as indoors, so the last step cools instead of heating.
#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

bool isIndoors(char cell) {
    return cell == 'S' || cell == 'H' || cell == 'E';
}

int main() {
    int rows, cols, fall, rise;
    std::cin >> rows >> cols >> fall >> rise;

    // The rows joined into one string, with walls all around.
    const int stride = cols + 2;
    std::string map(stride, '#');
    for (int i = 0; i < rows; ++i) {
        std::string line;
        std::cin >> line;
        map += '#' + line + '#';
    }
    map.append(stride, '#');

    // arrival[cell][discomfort] is the first second in that state, or -1.
    std::vector<std::vector<int>> arrival(map.size(), std::vector<int>(100, -1));
    const int start = map.find('S');
    arrival[start][0] = 0;
    std::deque<std::array<int, 2>> open;
    open.push_back({start, 0});
    int answer = -1;
    while (!open.empty() && answer == -1) {
        const auto [cell, level] = open.front();
        open.pop_front();
        if (map[cell] == 'E') answer = arrival[cell][level];
        for (int next : {cell - stride, cell - 1, cell, cell + 1, cell + stride}) {
            const int nextLevel = isIndoors(map[next]) ? std::max(level - fall, 0) : level + rise;
            if (map[next] != '#' && nextLevel < 100 && arrival[next][nextLevel] == -1) {
                arrival[next][nextLevel] = arrival[cell][level] + 1;
                open.push_back({next, nextLevel});
            }
        }
    }
    std::cout << answer << std::endl;
}
