// An Ataxx engine for botcade. It plays the move that gains the most stones.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

// A board is a string of cells, row by row: 0 is a7, 1 is b7, and the last is g1.
// Each holds 'x' or 'o' for a stone, '-' if it is blocked, or FREE.
const int SIDE = 7;
const int CELLS = SIDE * SIDE;
const char FREE = '.';

const std::string PASS = "0000";
// The time left, in milliseconds, if "go" names no time.
const long PLENTY_OF_TIME = 180000;

// A diagonal step counts as one, like any other.
int distance(int a, int b) {
    int columns = std::abs(a % SIDE - b % SIDE);
    int rows = std::abs(a / SIDE - b / SIDE);
    return std::max(columns, rows);
}

std::string cell_name(int cell) {
    char file = 'a' + cell % SIDE;
    int rank = SIDE - cell / SIDE;
    return file + std::to_string(rank);
}

// Counts the rival's stones next to a cell. They become ours if we move there.
int count_flips(const std::string &board, int cell, char me) {
    char rival = me == 'x' ? 'o' : 'x';
    int flips = 0;
    for (int other = 0; other < CELLS; other++) {
        if (board[other] == rival && distance(other, cell) == 1) {
            flips++;
        }
    }
    return flips;
}

// time_left is in milliseconds. This bot is quick enough to ignore it, but a search must not.
std::string choose_move(const std::string &board, char me, [[maybe_unused]] long time_left) {
    std::string best_move = PASS;
    int best_gain = -1;
    for (int to = 0; to < CELLS; to++) {
        for (int from = 0; from < CELLS; from++) {
            if (board[to] != FREE || board[from] != me || distance(from, to) > 2) {
                continue;
            }
            // Each flip counts twice: we get a stone, and the rival loses one.
            int gain = 2 * count_flips(board, to, me);
            std::string move = cell_name(from) + cell_name(to);
            if (distance(from, to) == 1) {
                // A single step makes a new stone, and is written without the cell that it comes from.
                gain++;
                move = cell_name(to);
            }
            if (gain > best_gain) {
                best_move = move;
                best_gain = gain;
            }
        }
    }
    return best_move;
}

// Reads a board such as "x5o/7/7/7/7/7/o5x". A digit stands for that many free cells.
std::string parse_board(const std::string &text) {
    std::string board;
    for (char symbol : text) {
        if (symbol >= '1' && symbol <= '7') {
            board.append(symbol - '0', FREE);
        } else if (symbol != '/') {
            board += symbol;
        }
    }
    return board;
}

// Reads our time from a line such as "go btime 900 wtime 800" or "go movetime 100". x is black.
long parse_time_left(std::istream &words, char me) {
    std::string my_clock = me == 'x' ? "btime" : "wtime";
    std::string name;
    long value;
    while (words >> name >> value) {
        if (name == my_clock || name == "movetime") {
            return value;
        }
    }
    return PLENTY_OF_TIME;
}

int main() {
    std::string board(CELLS, FREE);
    char me = 'x';
    std::string line;
    while (std::getline(std::cin, line)) {
        std::istringstream words(line);
        std::string command;
        words >> command;
        // std::endl sends an answer at once. With "\n" it would wait in a buffer and come too late.
        if (command == "uai") {
            std::cout << "id name {{.Name}}" << std::endl;
            std::cout << "uaiok" << std::endl;
        } else if (command == "isready") {
            std::cout << "readyok" << std::endl;
        } else if (command == "position") {
            // The line starts "position fen BOARD SIDE".
            std::string format, text;
            if (words >> format >> text >> me) {
                board = parse_board(text);
            }
        } else if (command == "go") {
            long time_left = parse_time_left(words, me);
            std::cout << "bestmove " << choose_move(board, me, time_left) << std::endl;
        } else if (command == "quit") {
            break;
        }
    }
    return 0;
}
