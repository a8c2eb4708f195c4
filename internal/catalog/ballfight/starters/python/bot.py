"""A BallFight bot for botcade. It is started anew for each move.

It pops the largest group, and never rotates the board. Would rotating help?
"""

import sys

EMPTY = 0

# A board has the type of the ball at each (x, y). Empty cells are left out.
# (0, 0) is the bottom left.
Board = dict[tuple[int, int], int]


def read_board() -> Board:
    size = input().split("x")  # The first line is COLUMNSxROWS.
    rows = int(size[1])
    board: Board = {}
    for y in range(rows):
        for x, word in enumerate(input().split()):
            ball = int(word)
            if ball != EMPTY:
                board[x, y] = ball
    return board


def remove_group(board: Board, x: int, y: int, ball: int) -> int:
    """Remove the touching balls of one type, starting at a cell, and count them.

    Removing them keeps any ball from being counted twice.
    """
    if board.get((x, y)) != ball:
        return 0
    del board[x, y]
    size = 1
    size += remove_group(board, x - 1, y, ball)
    size += remove_group(board, x + 1, y, ball)
    size += remove_group(board, x, y - 1, ball)
    size += remove_group(board, x, y + 1, ball)
    return size


def main() -> None:
    board = read_board()
    uncounted = board.copy()
    best_size = 0
    best_x = 0
    best_y = 0
    for (x, y), ball in board.items():
        size = remove_group(uncounted, x, y, ball)
        if size > best_size:
            best_size = size
            best_x = x
            best_y = y

    # What goes to standard error is debug text, which shows in replays.
    print("a group of", best_size, file=sys.stderr)
    # With l or r in place of the n, the board turns left or right before the shot.
    print(f"n{best_x}x{best_y}")


if __name__ == "__main__":
    main()
