"""Turns a policy into a bot. This only cuts the contest's input into decisions; botcade reads them."""

import contextlib
import functools
import itertools
import operator
import sys
from collections.abc import Callable, Iterator
from typing import SupportsIndex

from botcade._arrays import Layout, Mask, Observation
from botcade._connection import LAYOUT, MOVE, NUMBER, OBSERVE, Connection, Flag, as_flags

Policy = Callable[[Observation, Mask], SupportsIndex]
# Decide takes all that a new program would be sent for one decision, and returns the move.
Decide = Callable[[str], str]

PACMAN_ITEM_LINES = 5


def run_bot(game: str, policy: Policy, **flags: Flag) -> None:
    """Plays game's protocol on standard input and output, until the contest is done with this program.

    policy(observation, mask) gets what the environment would give it, and returns an action. What it prints becomes
    debug text. BallFight's input does not tell of min_group and top_first, so give those as in the contest.
    """
    if game.lower() not in PROTOCOLS:
        raise ValueError(f"there is no game {game!r}; choose {', '.join(PROTOCOLS)}")
    protocol = PROTOCOLS[game.lower()]
    lines = (text for line in sys.stdin if (text := line.lstrip("\ufeff").strip()))
    out = sys.stdout
    # botcade stays in this program's group of processes, so that a contest pauses and ends the two together.
    connection = Connection(["observe", game, *as_flags(flags)], own_session=False)

    # It is known after the first observation, and no protocol gives one process boards of two sizes.
    layout = functools.cache(lambda: Layout(connection.ask(LAYOUT)))

    def decide(text: str) -> str:
        reply = connection.ask(OBSERVE, text.encode())
        batch = layout().unpack(reply, 1)
        action = policy(batch.observations[0], batch.masks[0])
        try:
            number = operator.index(action)
        except TypeError:
            raise TypeError(f"the policy must return the number of an action, not {action!r}") from None
        return connection.ask(MOVE, NUMBER.pack(number)).decode()

    with contextlib.closing(connection), contextlib.redirect_stdout(sys.stderr):
        for answer in protocol(lines, decide):
            sys.stderr.flush()
            print(answer, file=out, flush=True)


def play_pacman(lines: Iterator[str], decide: Decide) -> Iterator[str]:
    header = list(itertools.islice(lines, 2))
    if len(header) < 2:
        return
    if not header[0].startswith("pacman"):
        raise ValueError(f"this bot plays Pacman, but its input starts with {header[0]!r}")
    height, _, players = (int(word) for word in header[1].split()[:3])
    intro = header + list(itertools.islice(lines, height))
    lines_in_turn = 1 + players + PACMAN_ITEM_LINES
    while len(turn := list(itertools.islice(lines, lines_in_turn))) == lines_in_turn:
        yield decide("\n".join(intro + turn))


def play_ballfight(lines: Iterator[str], decide: Decide) -> Iterator[str]:
    yield decide("\n".join(lines))


def play_ataxx(lines: Iterator[str], decide: Decide) -> Iterator[str]:
    position = "position startpos"
    for line in lines:
        match line.split()[0]:
            case "uai":
                yield "id name botcade policy\nuaiok"
            case "isready":
                yield "readyok"
            case "uainewgame":
                position = "position startpos"
            case "position":
                position = line
            case "go":
                yield "bestmove " + decide(position)
            case "quit":
                return


PROTOCOLS = {"pacman": play_pacman, "ballfight": play_ballfight, "ataxx": play_ataxx}
