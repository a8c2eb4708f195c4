"""Reads the arrays that botcade sends."""

import json
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Observation = NDArray[np.uint8]
# int8 is what Gymnasium's Discrete.sample takes as a mask.
Mask = NDArray[np.int8]

# The numbers that come with each observation. All but the first two go into info.
STATUS = ("reward", "over", "seat", "score", "rival_score", "rank", "faults", "rival_faults")
REWARD, OVER = 0, 1
INFO_COLUMNS = tuple(enumerate(STATUS))[2:]


class Batch(NamedTuple):
    """Each array has a row for each game, and belongs to the caller."""

    observations: Observation
    masks: Mask
    status: NDArray[np.int64]


class Layout:
    """The sizes of one game's arrays."""

    def __init__(self, text: bytes) -> None:
        fields = json.loads(text)
        self.shape: tuple[int, ...] = tuple(fields["shape"])
        self.actions: int = fields["actions"]
        self.high: int = fields["high"]
        self._dense: int = fields["dense"]
        self._cells = math.prod(self.shape)
        self._row = np.dtype(
            [("status", "<i4", (len(STATUS),)), ("dense", "u1", (self._dense,)), ("mask", "i1", (self.actions,))]
        )

    def unpack(self, reply: bytes, games: int) -> Batch:
        """The reply has a row for each game, and then the indexes and the values of all cells that no row holds."""
        rows = np.frombuffer(reply, self._row, games)
        observations = np.zeros((games, self._cells), np.uint8)
        observations[:, : self._dense] = rows["dense"]

        index_bytes = 4
        count = (len(reply) - rows.nbytes) // (index_bytes + 1)
        if count > 0:
            indexes = np.frombuffer(reply, "<u4", count, rows.nbytes)
            values = np.frombuffer(reply, np.uint8, count, rows.nbytes + indexes.nbytes)
            observations.put(indexes, values)
        return Batch(observations.reshape(games, *self.shape), rows["mask"].copy(), rows["status"].astype(np.int64))
