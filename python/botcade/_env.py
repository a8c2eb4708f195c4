"""The Gymnasium environments."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from botcade._arrays import INFO_COLUMNS, OVER, REWARD, Batch, Mask, Observation
from botcade._connection import BotcadeError, Flag, Text
from botcade._games import ACT, START, WAIT, Games, Rival, choose_seed

Info = dict[str, Any]
Flags = NDArray[np.bool_]

METADATA = {"render_modes": ["rgb_array"], "render_fps": 8}


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """One game against a rival. A step is one decision of the learner, and all that happens until its next.

    rival is any PLAYER of botcade's command line. In Pacman it takes all three other seats; a list names each, and
    None plays alone. Other keywords are flags of `botcade match`, such as map="maps/rings.txt" or nodes=1000, and
    seat, which fixes the learner's seat.
    """

    metadata = METADATA

    def __init__(self, game: str, rival: Rival = "random", render_mode: str | None = None, **flags: Flag) -> None:
        self._games = Games(game, 1, rival, render_mode, flags)
        self._mask: Mask | None = None
        self.render_mode = render_mode
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Starts a game. A seed gives the board and the luck of `botcade match --seed`."""
        super().reset(seed=seed)
        batch = self._play(START, choose_seed(seed, self.np_random))
        return batch.observations[0], self._info(batch)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Plays an action. One that the mask forbids costs what it would in a contest."""
        batch = self._play(ACT, operator.index(action))
        status = batch.status[0]
        return batch.observations[0], float(status[REWARD]), bool(status[OVER]), False, self._info(batch)

    def _play(self, command: int, value: int) -> Batch:
        batch = self._games.play(np.array([[command, value]], np.int64))
        self._mask = batch.masks[0].copy()
        return batch

    @staticmethod
    def _info(batch: Batch) -> Info:
        status = batch.status[0].tolist()
        info: Info = {name: status[column] for column, name in INFO_COLUMNS}
        info["action_mask"] = batch.masks[0]
        return info

    def action_masks(self) -> Flags:
        """Returns the latest mask as booleans, for libraries that ask the environment for it."""
        if self._mask is None:
            raise BotcadeError("the game has not begun; call reset first")
        return self._mask.astype(np.bool_)

    def render(self) -> Any:
        """Returns the game's picture as an array of RGB pixels, or None without a render_mode."""
        return self._games.image(0) if self.render_mode else None

    def save_record(self, path: Text) -> None:
        """Writes the game that has just ended to a file, for `botcade replay`."""
        self._games.save_record(0, path)

    def close(self) -> None:
        self._games.close()


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games that step in one exchange with botcade. It plays just as a SyncVectorEnv of Envs would.

    A game that has ended starts anew in the next step, which ignores its action. With max_episode_steps, a game is
    truncated after that many steps.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        rival: Rival = "random",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **flags: Flag,
    ) -> None:
        # As in gymnasium.make, -1 means no limit.
        self._max_steps = np.inf if max_episode_steps is None or max_episode_steps == -1 else max_episode_steps
        if self._max_steps < 1:
            raise ValueError(f"max_episode_steps must be at least 1, not {max_episode_steps}")
        self._games = Games(game, num_envs, rival, render_mode, flags)
        self._generators = [np.random.default_rng() for _ in range(num_envs)]
        self._over: Flags = np.zeros(num_envs, np.bool_)
        self._steps = np.zeros(num_envs, np.int64)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts all games, or those of options["reset_mask"]. Game i gets seed + i, or its own from a list."""
        seeds = self._list_seeds(seed)
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), np.bool_)
        self._check_shape(chosen, "reset_mask")
        commands = np.full((self.num_envs, 2), WAIT, np.int64)
        for i in chosen.nonzero()[0].tolist():
            if seeds[i] is not None:
                self._generators[i], _ = seeding.np_random(seeds[i])
            commands[i] = START, choose_seed(seeds[i], self._generators[i])
        batch = self._play(commands)
        return batch.observations, self._info(batch)

    def _list_seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            return range(seed, seed + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"{self.num_envs} games need as many seeds, not {len(seed)}")
        return seed

    def _check_shape(self, array: NDArray[Any], name: str) -> None:
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name} must have the shape ({self.num_envs},), not {array.shape}")

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        actions = np.asarray(actions)
        self._check_shape(actions, "the actions")
        if not np.issubdtype(actions.dtype, np.integer):
            raise TypeError(f"the actions must be integers, not {actions.dtype}")
        commands = np.full((self.num_envs, 2), ACT, np.int64)
        commands[:, 1] = actions
        for i in (self._over | self._truncated()).nonzero()[0].tolist():
            commands[i] = START, choose_seed(None, self._generators[i])
        batch = self._play(commands)
        rewards = batch.status[:, REWARD].astype(np.float64)
        return batch.observations, rewards, self._over.copy(), self._truncated(), self._info(batch)

    def _truncated(self) -> Flags:
        return self._steps >= self._max_steps

    def _play(self, commands: NDArray[np.int64]) -> Batch:
        batch = self._games.play(commands)
        self._over = batch.status[:, OVER].astype(np.bool_)
        self._steps[commands[:, 0] == ACT] += 1
        self._steps[commands[:, 0] == START] = 0
        return batch

    def _info(self, batch: Batch) -> Info:
        info: Info = {name: batch.status[:, column] for column, name in INFO_COLUMNS}
        info["action_mask"] = batch.masks
        # Gymnasium wants "_key" to say which games have "key". All of them do.
        present = np.ones((len(info), self.num_envs), np.bool_)
        return info | {"_" + name: row for name, row in zip(info, present, strict=True)}

    def render(self) -> Any:
        """Returns a tuple with each game's picture, or None without a render_mode."""
        return tuple(self._games.image(i) for i in range(self.num_envs)) if self.render_mode else None

    def save_record(self, path: Text, index: int) -> None:
        """Writes a game that the latest step has ended to a file, for `botcade replay`."""
        self._games.save_record(index, path)

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an environment whose making has failed.
        if hasattr(self, "_games"):
            self._games.close()
