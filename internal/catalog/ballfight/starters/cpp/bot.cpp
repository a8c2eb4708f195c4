// A BallFight bot for botcade: it pops the largest group, and never rotates. Would rotating help?
#include <algorithm>
#include <iostream>
#include <tuple>

int columns, rows, balls[20][20]; // balls[x][y], 0 if empty; (0, 0) is the bottom left

// Removes the group at a cell, and counts it.
int lift(int x, int y, int ball) {
    if (std::min(x, y) < 0 || x >= columns || y >= rows || ball == 0 || balls[x][y] != ball) return 0;
    balls[x][y] = 0;
    return 1 + lift(x - 1, y, ball) + lift(x + 1, y, ball) + lift(x, y - 1, ball) + lift(x, y + 1, ball);
}

int main() {
    char times;
    std::cin >> columns >> times >> rows;
    for (int i = 0; i < columns * rows; i++) std::cin >> balls[i % columns][i / columns];

    std::tuple<int, int, int> best;
    for (int x = 0; x < columns; x++)
        for (int y = 0; y < rows; y++) best = std::max(best, {lift(x, y, balls[x][y]), x, y});
    auto [size, x, y] = best;
    std::cerr << "a group of " << size << "\n";    // debug text shows in replays
    std::cout << 'n' << x << 'x' << y << std::endl; // l or r instead of n turns the board first
}
