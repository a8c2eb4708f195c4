"""A Pacman bot for botcade. It walks to the nearest fruit."""

import sys
from collections import deque
from typing import NamedTuple

# A cell is (x, y), where x runs down and y runs right.
Cell = tuple[int, int]

FLOOR = "."
DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Setup(NamedTuple):
    """What stays the same for a whole game."""

    height: int
    width: int
    players: int
    ticks: int
    seed: int
    maze: list[str]  # maze[x][y] is FLOOR or a wall.


class Pacman(NamedTuple):
    x: int
    y: int
    score: int
    # Each of these is a number of ticks left, or 0 if it is off.
    moving: int
    powerup: int
    speedup: int
    ghost: int
    no_dead: int


class Turn(NamedTuple):
    """What the bot is told before each decision."""

    tick: int
    pacmen: list[Pacman]  # You are the first.
    apples: set[Cell]
    pineapples: set[Cell]
    boots: set[Cell]
    cloaks: set[Cell]
    stars: set[Cell]


def decide(game: Setup, turn: Turn) -> str:
    me = turn.pacmen[0]
    start = (me.x, me.y)
    # What goes to standard error is debug text, which shows in replays.
    print("I am at", start, file=sys.stderr)
    fruit = turn.apples | turn.pineapples
    return first_step(game, start, fruit)


def first_step(game: Setup, start: Cell, targets: set[Cell]) -> str:
    """Return the first step of a shortest way to any target.

    This searches outward from the start, nearest cells first.
    """
    # For each cell that has been reached, this has the first step of the way there.
    first_step_to = {start: "stay"}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        x, y = cell
        if cell != start and cell in targets:
            print("@mark", x, y, file=sys.stderr)  # This lights the cell in the window.
            return first_step_to[cell]
        for direction, (dx, dy) in DIRECTIONS.items():
            # A step over one border comes back in at the opposite one.
            next_x = (x + dx) % game.height
            next_y = (y + dy) % game.width
            neighbor = (next_x, next_y)
            if neighbor in first_step_to or game.maze[next_x][next_y] != FLOOR:
                continue
            if cell == start:
                first_step_to[neighbor] = direction
            else:
                first_step_to[neighbor] = first_step_to[cell]
            queue.append(neighbor)
    return "stay"


def read_numbers() -> list[int]:
    return [int(word) for word in input().split()]


def read_cells() -> set[Cell]:
    """Read a line that has a count, and then the x and y of that many cells."""
    numbers = read_numbers()
    cells = set()
    for i in range(1, len(numbers), 2):
        cells.add((numbers[i], numbers[i + 1]))
    return cells


def read_setup() -> Setup:
    input()  # The first line is "pacman 1".
    height, width, players, ticks, seed = read_numbers()
    maze = [input() for _ in range(height)]
    return Setup(height, width, players, ticks, seed, maze)


def read_turn(players: int) -> Turn:
    tick = int(input().split()[1])  # The first line is "turn TICK".
    pacmen = [Pacman(*read_numbers()) for _ in range(players)]
    apples = read_cells()
    pineapples = read_cells()
    boots = read_cells()
    cloaks = read_cells()
    stars = read_cells()
    return Turn(tick, pacmen, apples, pineapples, boots, cloaks, stars)


def main() -> None:
    game = read_setup()
    while True:
        try:
            turn = read_turn(game.players)
        except EOFError:
            return  # The game is over.
        # Without flush=True, the answer would wait in a buffer and come too late.
        print(decide(game, turn), flush=True)


if __name__ == "__main__":
    main()
