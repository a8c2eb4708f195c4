"""Learns Ataxx by playing against `random`, with nothing but numpy.

    python learn_ataxx.py learner       trains, and writes an entry into the folder learner
    botcade tournament ataxx mine=learner random greedy --out results

The entry is this file, as bot.py, and its weights. Run with no arguments, it plays.

The method is REINFORCE. The policy is a small network that scores each legal move from the squares around its target
and its source. After a batch of games, the moves that were followed by a better result than usual become more likely.
"""

import argparse
import shutil
import sys
from pathlib import Path

import gymnasium
import numpy as np
from numpy.typing import NDArray

import botcade

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Weights = dict[str, Floats]

WEIGHTS_FILE = "weights.npz"
GAMES = 64
HIDDEN = 16
LEARNING_RATE = 0.03
# How much of a later change in the lead is put down to a move, for each move in between.
DISCOUNT = 0.7

SIZE = 7
# A margin round the board gives every square eight neighbours, even the source of a jump.
MARGIN = 3
NEIGHBOURS = np.array([(rank, file) for rank in (-1, 0, 1) for file in (-1, 0, 1) if rank or file])
# Where a move starts, seen from its target: a copy, the 16 jumps, and the pass. See docs/learning.md.
JUMPS = [(rank, file) for rank in range(-2, 3) for file in range(-2, 3) if 2 in (abs(rank), abs(file))]
SOURCES = np.array([(0, 0), *JUMPS, (0, 0)])
# Own and rival stones around the target, the same around the source, and whether it is a jump.
FEATURES = 4 * len(NEIGHBOURS) + 1


def describe(observations: botcade.Observation, games: Integers, actions: Integers) -> Floats:
    """Returns a row of features for each of some actions. games says which observation each belongs to."""
    stones = np.pad(observations[:, :2], [(0, 0), (0, 0), (MARGIN, MARGIN), (MARGIN, MARGIN)])
    way, target = np.divmod(actions, SIZE * SIZE)
    targets = np.column_stack(np.divmod(target, SIZE)) + MARGIN

    def around(squares: Integers) -> botcade.Observation:
        cells = squares[:, None] + NEIGHBOURS
        return stones[games[:, None], :, cells[..., 0], cells[..., 1]].reshape(len(actions), -1)

    is_jump = (way > 0)[:, None]
    return np.hstack([around(targets), around(targets + SOURCES[way]) * is_jump, is_jump], dtype=np.float64)


def forward(weights: Weights, features: Floats) -> tuple[Floats, Floats]:
    """Returns the hidden layer, and the score of each row."""
    hidden = np.tanh(features @ weights["hidden"])
    return hidden, hidden @ weights["output"]


def choose(
    weights: Weights, observations: botcade.Observation, masks: botcade.Mask, rng: np.random.Generator
) -> tuple[Integers, Weights]:
    """Draws an action in each game. It also returns, for each game, the gradient of that action's log-probability."""
    games, actions = masks.nonzero()
    features = describe(observations, games, actions)
    hidden, scores = forward(weights, features)

    # The rows of a game lie together, so reduceat sums over each game's moves.
    firsts = np.searchsorted(games, np.arange(len(masks)))
    odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[games])
    chances = odds / np.add.reduceat(odds, firsts)[games]
    # The highest score after adding Gumbel noise is a draw with just those chances.
    noisy = np.full(masks.shape, -np.inf)
    noisy[games, actions] = scores + rng.gumbel(size=len(scores))
    chosen = noisy.argmax(axis=1)

    by_score = (actions == chosen[games]) - chances
    by_hidden = by_score[:, None] * weights["output"] * (1 - hidden**2)
    pieces = zip(np.split(features, firsts[1:]), np.split(by_hidden, firsts[1:]), strict=True)
    gradients = {
        "hidden": np.array([rows.T @ slopes for rows, slopes in pieces]),
        "output": np.add.reduceat(by_score[:, None] * hidden, firsts),
    }
    return chosen, gradients


def train(updates: int, seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    weights = {"hidden": rng.normal(0, 0.1, (FEATURES, HIDDEN)), "output": rng.normal(0, 0.1, HIDDEN)}
    envs = gymnasium.make_vec("botcade/Ataxx-v0", GAMES, rival="random")
    observations, info = envs.reset(seed=seed)
    # A trace is the sum of a game's gradients so far, the older ones discounted. Each reward is credited to it.
    traces = {name: np.zeros((GAMES, *array.shape)) for name, array in weights.items()}
    was_over = np.zeros(GAMES, np.bool_)
    results: list[float] = []

    for update in range(1, updates + 1):
        totals = {name: np.zeros_like(array) for name, array in weights.items()}
        for _ in range(20):
            actions, gradients = choose(weights, observations, info["action_mask"], rng)
            lead = info["score"] - info["rival_score"]
            observations, rewards, over, _, info = envs.step(actions)
            results += rewards[over].tolist()

            # A win comes only at the end. The change in the lead tells much sooner how good a move was.
            gains = info["score"] - info["rival_score"] - lead + 10 * rewards
            gains -= gains[~was_over].mean() if not was_over.all() else 0
            for name in weights:
                traces[name] = DISCOUNT * traces[name] + gradients[name]
                # This step only started those games anew.
                traces[name][was_over] = 0
                totals[name] += np.tensordot(gains, traces[name], axes=1)
            was_over = over

        for name, total in totals.items():
            weights[name] += LEARNING_RATE * total / (np.sqrt(np.mean(total**2)) + 1e-9)
        if update % 10 == 0 and results:
            print(f"update {update}: won {results.count(1) / len(results):.0%} of {len(results)} games", flush=True)
            results.clear()
    envs.close()
    return weights


def play() -> None:
    with np.load(Path(__file__).with_name(WEIGHTS_FILE)) as file:
        weights = dict(file)

    def policy(observation: botcade.Observation, mask: botcade.Mask) -> int:
        games, actions = mask[None].nonzero()
        _, scores = forward(weights, describe(observation[None], games, actions))
        return int(actions[scores.argmax()])

    botcade.run_bot("ataxx", policy)


def main() -> None:
    if len(sys.argv) == 1 and Path(__file__).with_name(WEIGHTS_FILE).exists():
        play()
        return
    parser = argparse.ArgumentParser(description="Learn Ataxx, and write an entry.")
    parser.add_argument("folder", type=Path, help="where the entry goes")
    parser.add_argument("--updates", type=int, default=100, help="how long to train (default 100)")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    args.folder.mkdir(parents=True, exist_ok=True)
    weights = train(args.updates, args.seed)
    np.savez(args.folder / WEIGHTS_FILE, hidden=weights["hidden"], output=weights["output"])
    shutil.copyfile(__file__, args.folder / "bot.py")
    print(f"Try it: botcade match ataxx {args.folder} random --games 100")


if __name__ == "__main__":
    main()
