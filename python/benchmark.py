"""Compares the environments' speed with that of Gymnasium's CartPole: python python/benchmark.py

Each plays 64 games with legal moves at random. Only the calls of step are timed, with the resets that they include.
The rounds take turns, so that a busy moment of the machine does not count against one environment alone.
"""

import statistics
import time
from typing import Any

import gymnasium
import numpy as np

import botcade

GAMES = 64
ROUNDS = 7
# A round of Pacman is about one whole game.
STEPS = 1000
YARDSTICK = "CartPole-v1"

gymnasium.register_envs(botcade)


def steps_a_second(envs: gymnasium.vector.VectorEnv[Any, Any, Any], seed: int) -> float:
    rng = np.random.default_rng(seed)
    _, info = envs.reset(seed=seed)
    seconds = 0.0
    for _ in range(STEPS):
        masks = info.get("action_mask", np.ones((GAMES, 2)))
        actions = (masks * rng.uniform(1, 2, masks.shape)).argmax(axis=1)
        start = time.perf_counter()
        *_, info = envs.step(actions)
        seconds += time.perf_counter() - start
    return GAMES * STEPS / seconds


def main() -> None:
    all_envs = {YARDSTICK: gymnasium.make_vec(YARDSTICK, GAMES, vectorization_mode="sync")}
    for name in ("botcade/Pacman-v0", "botcade/BallFight-v0", "botcade/Ataxx-v0"):
        all_envs[name] = gymnasium.make_vec(name, GAMES)
    speeds: dict[str, list[float]] = {name: [] for name in all_envs}
    for round_number in range(ROUNDS):
        for name, envs in all_envs.items():
            speeds[name].append(steps_a_second(envs, seed=round_number * GAMES))

    print(f"{'environment':22} {'steps/s':>9} {'slowest':>9} {'fastest':>9}  times CartPole")
    for name, envs in all_envs.items():
        median = statistics.median(speeds[name])
        ratio = median / statistics.median(speeds[YARDSTICK])
        print(f"{name:22} {median:9,.0f} {min(speeds[name]):9,.0f} {max(speeds[name]):9,.0f}  {ratio:.2f}")
        envs.close()


if __name__ == "__main__":
    main()
