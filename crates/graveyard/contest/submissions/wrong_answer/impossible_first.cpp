// Wrong: it prints Impossible whenever the exit is unreached, even with a negative cycle in reach.
#include <iostream>
#include <optional>
#include <vector>

struct Cell {
    bool stone = false, hole = false;
    int toX = 0, toY = 0, delay = 0;
    std::optional<long long> time;
};

int width, height;
std::vector<std::vector<Cell>> yard;

bool arrive(int x, int y, long long time) {
    if (x < 0 || x >= width || y < 0 || y >= height) return false;
    Cell& cell = yard[x][y];
    if (cell.stone || (cell.time && *cell.time <= time)) return false;
    cell.time = time;
    return true;
}

// One round of Bellman-Ford. Returns whether any time improved.
bool sweep() {
    bool improved = false;
    for (int x = 0; x < width; x++) {
        for (int y = 0; y < height; y++) {
            const Cell& cell = yard[x][y];
            if (!cell.time || (x == width - 1 && y == height - 1)) continue;
            if (cell.hole) {
                improved |= arrive(cell.toX, cell.toY, *cell.time + cell.delay);
                continue;
            }
            for (int step : {-1, 1}) {
                improved |= arrive(x + step, y, *cell.time + 1);
                improved |= arrive(x, y + step, *cell.time + 1);
            }
        }
    }
    return improved;
}

int main() {
    while (std::cin >> width >> height && width != 0) {
        yard.assign(width, std::vector<Cell>(height));
        int count, x, y;
        for (std::cin >> count; count > 0 && std::cin >> x >> y; count--) yard[x][y].stone = true;
        for (std::cin >> count; count > 0 && std::cin >> x >> y; count--) {
            yard[x][y].hole = true;
            std::cin >> yard[x][y].toX >> yard[x][y].toY >> yard[x][y].delay;
        }
        yard[0][0].time = 0;
        int rounds = 0;
        while (rounds < width * height && sweep()) rounds++;
        const Cell& goal = yard[width - 1][height - 1];
        if (!goal.time) std::cout << "Impossible\n";
        else if (rounds == width * height) std::cout << "Never\n";
        else std::cout << *goal.time << '\n';
    }
}
