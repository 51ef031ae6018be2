// Too slow: it follows hole after hole until it lands on grass, which never ends on a loop of
// holes.
#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const long long FAR = 1LL << 60;
const int NO_HOLE = -1;

string solve(int w, int h) {
    int n = w * h, count;
    vector<int> blocked(n), leadsTo(n, NO_HOLE), delay(n);
    cin >> count;
    for (int x, y; count > 0; count--) {
        cin >> x >> y;
        blocked[x * h + y] = true;
    }
    cin >> count;
    for (int x, y, toX, toY; count > 0; count--) {
        cin >> x >> y >> toX >> toY;
        cin >> delay[x * h + y];
        leadsTo[x * h + y] = toX * h + toY;
    }

    vector<tuple<int, int, long long>> edges;
    const int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    for (int from = 0; from < n - 1; from++) {
        if (blocked[from] || leadsTo[from] != NO_HOLE) continue;
        for (auto [dx, dy] : steps) {
            int x = from / h + dx, y = from % h + dy;
            if (x < 0 || x >= w || y < 0 || y >= h || blocked[x * h + y]) continue;
            volatile int to = x * h + y;  // volatile: a compiler may drop an endless loop otherwise
            long long cost = 1;
            while (leadsTo[to] != NO_HOLE) {
                cost += delay[to];
                to = leadsTo[to];
            }
            edges.push_back({from, int(to), cost});
        }
    }

    vector<long long> dist(n, FAR);
    dist[0] = 0;
    for (int round = 1; round <= n; round++) {
        for (auto [from, to, cost] : edges) {
            if (dist[from] == FAR || dist[from] + cost >= dist[to]) continue;
            if (round == n) return "Never";
            dist[to] = dist[from] + cost;
        }
    }
    return dist[n - 1] == FAR ? "Impossible" : to_string(dist[n - 1]);
}

int main() {
    for (int w, h; cin >> w >> h && w > 0;) cout << solve(w, h) << '\n';
}
