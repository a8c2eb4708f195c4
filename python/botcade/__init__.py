"""Gymnasium environments for botcade's games, and a way to enter a trained policy in a contest.

Importing this package registers botcade/Pacman-v0, botcade/BallFight-v0 and botcade/Ataxx-v0. The games are played by
the program botcade: the one that $BOTCADE names, or else the one on the PATH.
"""

import gymnasium

from botcade._arrays import Mask, Observation
from botcade._bot import Policy, run_bot
from botcade._connection import BotcadeError, RivalWarning
from botcade._env import Env, VectorEnv

__all__ = ["BotcadeError", "Env", "Mask", "Observation", "Policy", "RivalWarning", "VectorEnv", "run_bot"]

for _title in ("Pacman", "BallFight", "Ataxx"):
    gymnasium.register(
        id=f"botcade/{_title}-v0",
        entry_point="botcade:Env",
        vector_entry_point="botcade:VectorEnv",
        kwargs={"game": _title.lower()},
    )
