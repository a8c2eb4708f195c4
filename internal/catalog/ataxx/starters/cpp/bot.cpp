// An Ataxx engine for botcade: it plays the move that wins the most stones.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

int away(int a, int b) { return std::max(std::abs(a % 7 - b % 7), std::abs(a / 7 - b / 7)); }
std::string name(int cell) { return {char('a' + cell % 7), char('7' - cell / 7)}; }

// board is a7, b7, ... g1: x, o, - for blocked or . for free.
std::string make_move(const std::string &board, char me) {
    std::pair<int, std::string> best{-1, "0000"};
    for (int to = 0; to < 49; to++) {
        int flips = 0;
        for (int cell = 0; cell < 49; cell++) flips += board[cell] == (me == 'x' ? 'o' : 'x') && away(cell, to) == 1;
        for (int from = 0; from < 49 && board[to] == '.'; from++) {
            if (board[from] == me && away(from, to) == 1) best = std::max(best, {2 * flips + 1, name(to)});
            if (board[from] == me && away(from, to) == 2) best = std::max(best, {2 * flips, name(from) + name(to)});
        }
    }
    return best.second;
}

int main() {
    std::string line, board, command, fen;
    char me = 'x';
    while (std::getline(std::cin, line) && line != "quit") {
        std::istringstream words(line);
        words >> command;
        if (command == "uai") std::cout << "id name {{.Name}}\nuaiok" << std::endl;
        if (command == "isready") std::cout << "readyok" << std::endl;
        if (command == "position" && words >> fen >> fen >> me) {
            board.clear();
            for (char c : fen)
                if (c != '/') board += c >= '1' && c <= '7' ? std::string(c - '0', '.') : std::string(1, c);
        }
        if (command == "go") std::cout << "bestmove " << make_move(board, me) << std::endl; // words has the clocks
    }
}
