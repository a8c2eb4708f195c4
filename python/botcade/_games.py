"""Games that one botcade process plays for a learner."""

import os
import struct
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from botcade._arrays import Batch, Layout
from botcade._connection import IMAGE, LAYOUT, NUMBER, PLAY, RECORD, Connection, Flag, Text, as_flags

# Each game gets one of these commands, with a seed or an action.
WAIT, START, ACT = 0, 1, 2

LARGEST_SEED = 2**63 - 1
# A seed that is drawn is exact in any JSON reader.
DRAWN_SEEDS = 2**52
IMAGE_SIZE = struct.Struct("<II")

Rival = Text | Sequence[Text] | None


def list_rivals(game: str, rival: Rival) -> list[str]:
    if rival is None:
        return []
    if isinstance(rival, str | os.PathLike):
        seats = 3 if game.lower() == "pacman" else 1
        return [os.fspath(rival)] * seats
    return [os.fspath(player) for player in rival]


def choose_seed(given: int | None, generator: np.random.Generator) -> int:
    if given is None:
        return int(generator.integers(DRAWN_SEEDS))
    if given > LARGEST_SEED:
        raise ValueError(f"the seed must be below 2**63, not {given}")
    return given


class Games:
    def __init__(self, game: str, count: int, rival: Rival, render_mode: str | None, flags: Mapping[str, Flag]) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode must be "rgb_array" or None, not {render_mode!r}')
        args = ["environment", *as_flags(flags), f"--games={count}", "--", game, *list_rivals(game, rival)]
        self._count = count
        self._connection = Connection(args, own_session=True)
        self._layout = Layout(self._connection.ask(LAYOUT))
        self.observation_space = spaces.Box(0, self._layout.high, self._layout.shape, np.uint8)
        self.action_space: spaces.Space[np.int64] = spaces.Discrete(self._layout.actions)

    def play(self, commands: NDArray[np.int64]) -> Batch:
        """commands has a row for each game: the command, and its seed or action."""
        reply = self._connection.ask(PLAY, commands.astype("<i8", copy=False).tobytes())
        return self._layout.unpack(reply, self._count)

    def image(self, index: int) -> NDArray[np.uint8]:
        reply = self._connection.ask(IMAGE, NUMBER.pack(index))
        height, width = IMAGE_SIZE.unpack_from(reply)
        rgba = np.frombuffer(reply, np.uint8, offset=IMAGE_SIZE.size).reshape(height, width, 4)
        return rgba[:, :, :3].copy()

    def save_record(self, index: int, path: Text) -> None:
        Path(path).write_bytes(self._connection.ask(RECORD, NUMBER.pack(index)))

    def close(self) -> None:
        self._connection.close()
