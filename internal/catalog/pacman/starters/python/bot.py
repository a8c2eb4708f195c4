# A Pacman bot for botcade: it walks to the nearest fruit.
import sys
from collections import deque

input()  # "pacman 1"
height, width, players, ticks, seed = map(int, input().split())
maze = [input() for _ in range(height)]  # maze[x][y]; x runs down, y runs right
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def numbers():
    return [int(word) for word in input().split()]


def cells():
    values = numbers()[1:]
    return set(zip(values[::2], values[1::2]))


def first_step(start, targets):
    """Searches outward from start, across borders too."""
    queue, seen = deque([(start, None)]), {start}
    while queue:
        (x, y), first = queue.popleft()
        if first and (x, y) in targets:
            print("@mark", x, y, file=sys.stderr)  # lights the cell in the window
            return first
        for way, (dx, dy) in WAYS.items():
            cell = (x + dx) % height, (y + dy) % width
            if cell not in seen and maze[cell[0]][cell[1]] == ".":
                seen.add(cell)
                queue.append((cell, first or way))
    return "stay"


while sys.stdin.readline():  # "turn TICK"
    pacmen = [numbers() for _ in range(players)]  # x y score moving powerup speedup ghost no_dead
    apples, pineapples, boots, cloaks, stars = (cells() for _ in range(5))
    me = tuple(pacmen[0][:2])
    print("I am at", me, file=sys.stderr)  # debug text shows in replays
    print(first_step(me, apples | pineapples), flush=True)
