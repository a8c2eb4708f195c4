import json
import os
import subprocess

import gymnasium
import numpy as np
import pytest

IDS = {"pacman": "botcade/Pacman-v0", "ballfight": "botcade/BallFight-v0", "ataxx": "botcade/Ataxx-v0"}


@pytest.fixture(params=IDS)
def game(request):
    return request.param


@pytest.fixture
def make():
    """Makes environments, and closes them after the test. With num_envs it makes a vector."""
    made = []

    def make_one(game, **options):
        maker = gymnasium.make_vec if "num_envs" in options else gymnasium.make
        made.append(maker("botcade:" + IDS[game], **options))
        return made[-1]

    yield make_one
    for env in made:
        env.close()


def command(*args, **options):
    """Runs botcade, and returns what it prints."""
    args = [os.environ.get("BOTCADE", "botcade"), *map(str, args)]
    done = subprocess.run(args, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def results(*args):
    return [json.loads(line) for line in command("match", *args, "--json").splitlines()]


def play(env, seed, policy=None, steps=None):
    """Plays an episode, by default with legal moves at random. Returns its observations, rewards and last info."""
    rng = np.random.default_rng(0)
    observation, info = env.reset(seed=seed)
    observations, rewards, over = [observation], [], False
    while not over and len(rewards) != steps:
        mask = info["action_mask"]
        action = policy(observation, mask) if policy else rng.choice(mask.nonzero()[0])
        observation, reward, over, truncated, info = env.step(action)
        assert not truncated
        observations.append(observation)
        rewards.append(reward)
    return observations, rewards, info
