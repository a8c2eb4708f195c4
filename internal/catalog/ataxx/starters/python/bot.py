# An Ataxx engine for botcade: it plays the move that wins the most stones.
import sys


def make_move(board, me):
    """board maps (file, rank), from 0, to x, o, - for blocked or . for free."""
    rival = "o" if me == "x" else "x"
    best, best_gain = "0000", -1

    def away(a, b):
        return max(abs(a[0] - b[0]), abs(a[1] - b[1]))

    def name(cell):
        return "abcdefg"[cell[0]] + str(cell[1] + 1)

    for target in (cell for cell in board if board[cell] == "."):
        flips = sum(board[cell] == rival and away(cell, target) == 1 for cell in board)
        for source in (cell for cell in board if board[cell] == me and away(cell, target) <= 2):
            copy = away(source, target) == 1
            if 2 * flips + copy > best_gain:
                best, best_gain = ("" if copy else name(source)) + name(target), 2 * flips + copy
    return best


for line in sys.stdin:
    words = line.split() or [""]
    if words[0] == "uai":
        print("id name {{.Name}}\nuaiok", flush=True)
    elif words[0] == "isready":
        print("readyok", flush=True)
    elif words[:2] == ["position", "fen"]:
        cells = "".join("." * int(c) if c.isdigit() else c for c in words[2] if c != "/")
        board, me = {(i % 7, 6 - i // 7): c for i, c in enumerate(cells)}, words[3]
    elif words[0] == "go":  # the rest of this line has the clocks
        print("bestmove", make_move(board, me), flush=True)
    elif words[0] == "quit":
        break
