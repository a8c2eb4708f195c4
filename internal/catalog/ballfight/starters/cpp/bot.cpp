// A BallFight bot for botcade. It pops the largest group, and never rotates the board. Would rotating help?
// It is started anew for each move.
#include <iostream>

const int MAX_SIDE = 20;
const int EMPTY = 0;

struct Board {
    int columns = 0;
    int rows = 0;
    // balls[x][y] is the type of a ball, or EMPTY. (0, 0) is the bottom left.
    int balls[MAX_SIDE][MAX_SIDE] = {};
};

Board read_board() {
    Board board;
    char letter_x; // The first line is COLUMNSxROWS.
    std::cin >> board.columns >> letter_x >> board.rows;
    for (int y = 0; y < board.rows; y++) {
        for (int x = 0; x < board.columns; x++) {
            std::cin >> board.balls[x][y];
        }
    }
    return board;
}

// Removes the touching balls of one type, starting at a cell, and counts them.
// Removing them keeps any ball from being counted twice.
int remove_group(Board &board, int x, int y, int ball) {
    bool on_board = x >= 0 && x < board.columns && y >= 0 && y < board.rows;
    if (!on_board || ball == EMPTY || board.balls[x][y] != ball) {
        return 0;
    }
    board.balls[x][y] = EMPTY;
    int size = 1;
    size += remove_group(board, x - 1, y, ball);
    size += remove_group(board, x + 1, y, ball);
    size += remove_group(board, x, y - 1, ball);
    size += remove_group(board, x, y + 1, ball);
    return size;
}

int main() {
    Board board = read_board();

    int best_size = 0;
    int best_x = 0;
    int best_y = 0;
    for (int y = 0; y < board.rows; y++) {
        for (int x = 0; x < board.columns; x++) {
            int size = remove_group(board, x, y, board.balls[x][y]);
            if (size > best_size) {
                best_size = size;
                best_x = x;
                best_y = y;
            }
        }
    }

    // What goes to std::cerr is debug text, which shows in replays.
    std::cerr << "a group of " << best_size << std::endl;
    // With l or r in place of the n, the board turns left or right before the shot.
    std::cout << "n" << best_x << "x" << best_y << std::endl;
    return 0;
}
