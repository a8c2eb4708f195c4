# A BallFight bot for botcade: it pops the largest group, and never rotates. Would rotating help?
import sys

columns, rows = map(int, input().split("x"))
balls = {}  # (x, y): type; (0, 0) is the bottom left
for y in range(rows):
    for x, ball in enumerate(input().split()):
        if ball != "0":
            balls[x, y] = ball


def lift(x, y, ball):
    """Removes the group at a cell, and counts it."""
    if balls.get((x, y)) != ball:
        return 0
    del balls[x, y]
    return 1 + lift(x - 1, y, ball) + lift(x + 1, y, ball) + lift(x, y - 1, ball) + lift(x, y + 1, ball)


size, x, y = max((lift(x, y, ball), x, y) for (x, y), ball in list(balls.items()))
print("a group of", size, file=sys.stderr)  # debug text shows in replays
print(f"n{x}x{y}")  # l or r instead of n turns the board first
