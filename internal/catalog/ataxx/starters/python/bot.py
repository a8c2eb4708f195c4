"""An Ataxx engine for botcade. It plays the move that gains the most stones."""

import sys

SIDE = 7
FREE = "."
PASS = "0000"
# The time left, in milliseconds, if "go" names no time.
PLENTY_OF_TIME = 180_000

# A cell is (file, rank), counted from 0, so a1 is (0, 0).
Cell = tuple[int, int]
# Each cell holds "x" or "o" for a stone, "-" if it is blocked, or FREE.
Board = dict[Cell, str]


def distance(a: Cell, b: Cell) -> int:
    """Count the steps between two cells. A diagonal step is one, like any other."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def cell_name(cell: Cell) -> str:
    file, rank = cell
    return "abcdefg"[file] + str(rank + 1)


def count_flips(board: Board, cell: Cell, me: str) -> int:
    """Count the rival's stones next to a cell. They become ours if we move there."""
    rival = "o" if me == "x" else "x"
    flips = 0
    for other in board:
        if board[other] == rival and distance(other, cell) == 1:
            flips += 1
    return flips


def choose_move(board: Board, me: str, time_left: int) -> str:
    """Return the move to play.

    time_left is in milliseconds. This bot can ignore it, but a search must not.
    """
    my_cells = [cell for cell in board if board[cell] == me]
    free_cells = [cell for cell in board if board[cell] == FREE]
    best_move = PASS
    best_gain = -1
    for target in free_cells:
        flips = count_flips(board, target, me)
        for source in my_cells:
            if distance(source, target) > 2:
                continue
            # Each flip counts twice: we get a stone, and the rival loses one.
            gain = 2 * flips
            move = cell_name(source) + cell_name(target)
            if distance(source, target) == 1:
                # A single step makes a new stone, and is written without its source.
                gain += 1
                move = cell_name(target)
            if gain > best_gain:
                best_move = move
                best_gain = gain
    return best_move


def parse_board(text: str) -> Board:
    """Read a board such as "x5o/7/7/7/7/7/o5x". A digit is that many free cells."""
    board: Board = {}
    for row_number, row in enumerate(text.split("/")):
        rank = SIDE - 1 - row_number  # The top row comes first.
        symbols = ""
        for symbol in row:
            if symbol.isdigit():
                symbols += FREE * int(symbol)
            else:
                symbols += symbol
        for file, symbol in enumerate(symbols):
            board[file, rank] = symbol
    return board


def parse_time_left(words: list[str], me: str) -> int:
    """Read our time from "go btime 900 wtime 800" or "go movetime 100". x is black."""
    my_clock = "btime" if me == "x" else "wtime"
    for i in range(len(words) - 1):
        if words[i] in (my_clock, "movetime"):
            return int(words[i + 1])
    return PLENTY_OF_TIME


def main() -> None:
    board: Board = {}
    me = "x"
    for line in sys.stdin:
        words = line.split()
        if not words:
            continue
        # Without flush=True, an answer would wait in a buffer and come too late.
        if words[0] == "uai":
            print("id name {{.Name}}")
            print("uaiok", flush=True)
        elif words[0] == "isready":
            print("readyok", flush=True)
        elif words[:2] == ["position", "fen"]:
            board = parse_board(words[2])
            me = words[3]
        elif words[0] == "go":
            time_left = parse_time_left(words, me)
            print("bestmove", choose_move(board, me, time_left), flush=True)
        elif words[0] == "quit":
            return


if __name__ == "__main__":
    main()
