// Breadth-first search over (row, column, discomfort), where staying put is a fifth move.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int LIMIT = 100;
const int MOVES[5][2] = {{0, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}};

struct State {
    int row, col, discomfort, seconds;
};

bool seen[100][100][LIMIT];

int main() {
    int rows, cols, cooling, heating;
    cin >> rows >> cols >> cooling >> heating;
    vector<string> town(rows);
    queue<State> pending;
    for (int row = 0; row < rows; row++) {
        cin >> town[row];
        for (int col = 0; col < cols; col++) {
            if (town[row][col] == 'S') {
                seen[row][col][0] = true;
                pending.push({row, col, 0, 0});
            }
        }
    }

    while (!pending.empty()) {
        State now = pending.front();
        pending.pop();
        if (town[now.row][now.col] == 'E') {
            cout << now.seconds << '\n';
            return 0;
        }
        for (auto [down, across] : MOVES) {
            int row = now.row + down, col = now.col + across;
            if (row < 0 || row >= rows || col < 0 || col >= cols || town[row][col] == '#') continue;
            bool indoors = town[row][col] == 'S' || town[row][col] == 'H';
            int discomfort = indoors ? max(0, now.discomfort - cooling) : now.discomfort + heating;
            if (discomfort >= LIMIT || seen[row][col][discomfort]) continue;
            seen[row][col][discomfort] = true;
            pending.push({row, col, discomfort, now.seconds + 1});
        }
    }
    cout << "-1\n";
}
