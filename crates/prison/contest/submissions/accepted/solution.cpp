// The ways from the two prisoners and from outside meet in some cell. Count the doors from all
// three with 0-1 breadth-first searches, and take the cell with the least total.
#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int UNREACHED = 1000000;  // More than any answer, and three of them fit in an int.

vector<int> doorsFrom(int start, const string& plan, int width) {
    vector<int> doors(plan.size(), UNREACHED);
    doors[start] = 0;
    deque<int> pending = {start};
    while (!pending.empty()) {
        int cell = pending.front();
        pending.pop_front();
        // A step off one side comes back on the other. Both are open ground, so it is harmless.
        for (int next : {cell - 1, cell + 1, cell - width, cell + width}) {
            if (next < 0 || next >= (int)plan.size()) continue;
            if (plan[next] == '*' || doors[next] != UNREACHED) continue;
            bool isDoor = plan[next] == '#';
            doors[next] = doors[cell] + isDoor;
            if (isDoor) pending.push_back(next);
            else pending.push_front(next);
        }
    }
    return doors;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        int rows, cols;
        cin >> rows >> cols;
        // The rows joined into one string, with a ring of open ground around them.
        int width = cols + 2;
        string plan(width, '.'), line;
        for (int row = 0; row < rows; row++) {
            cin >> line;
            plan += '.' + line + '.';
        }
        plan.append(width, '.');

        vector<int> outside = doorsFrom(0, plan, width);
        vector<int> first = doorsFrom(plan.find('$'), plan, width);
        vector<int> second = doorsFrom(plan.rfind('$'), plan, width);
        int fewest = UNREACHED;
        for (size_t cell = 0; cell < plan.size(); cell++) {
            int total = outside[cell] + first[cell] + second[cell];
            if (plan[cell] == '#') total -= 2;  // All three counted this door.
            fewest = min(fewest, total);
        }
        cout << fewest << '\n';
    }
}
