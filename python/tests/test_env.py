import json
import sys

import numpy as np
import pytest
from conftest import command, play
from gymnasium.utils.env_checker import check_env, data_equivalence

import botcade


def test_gymnasiums_own_check(make, game):
    check_env(make(game, render_mode="rgb_array").unwrapped)


def test_a_seed_repeats_and_the_record_agrees(make, game, tmp_path):
    env = make(game)
    observations, rewards, info = play(env, 7)
    assert all(observation in env.observation_space for observation in observations[::20])
    assert info["faults"] == 0
    assert info["action_mask"].sum() == 1

    path = tmp_path / "game.json"
    env.unwrapped.save_record(path)
    command("replay", path, "--verify")
    record = json.loads(path.read_text())
    own = record["players"][0]
    assert record["setup"]["seed"] == 7
    assert (own["seat"], own["score"], own["rank"]) == (info["seat"], info["score"], info["rank"])
    assert sum(decision["seat"] == own["seat"] for decision in record["decisions"]) == len(rewards)
    assert info["rival_score"] == max(player["score"] for player in record["players"][1:])
    assert sum(rewards) == (np.sign(own["score"] - info["rival_score"]) if game == "ataxx" else own["score"])

    assert np.array_equal(observations[:100], play(make(game), 7, steps=99)[0])
    assert not np.array_equal(observations[:5], play(env, 11, steps=4)[0])


@pytest.mark.parametrize("game", ["ataxx", "ballfight"])
def test_the_champion_repeats(make, game):
    options = {"size": "6x5"} if game == "ballfight" else {"nodes": 200}
    env = make(game, rival="champion", **options)
    first, _, info = play(env, 3)
    assert info["rank"] == 2
    assert np.array_equal(first, play(env, 3)[0])


def test_a_vector_plays_as_single_games_do(make, game):
    vector = make(game, num_envs=3, jobs=2)
    singles = make(game, num_envs=3, vectorization_mode="sync")
    assert isinstance(vector, botcade.VectorEnv)
    got = vector.reset(seed=5)
    assert data_equivalence(got, singles.reset(seed=5), exact=True)
    rng = np.random.default_rng(1)
    ends = 0
    for _ in range(20 if game == "pacman" else 100):
        masks = got[-1]["action_mask"]
        actions = (masks * rng.uniform(1, 2, masks.shape)).argmax(axis=1)
        got = vector.step(actions)
        assert data_equivalence(got, singles.step(actions), exact=True)
        ends += got[2].sum()
    assert ends > 0 or game == "pacman"


def test_a_vector_truncates_as_single_games_do(make):
    vector = make("ataxx", num_envs=2, max_episode_steps=3)
    singles = make("ataxx", num_envs=2, max_episode_steps=3, vectorization_mode="sync")
    got = vector.reset(seed=5)
    singles.reset(seed=5)
    truncated = []
    for _ in range(8):
        actions = got[-1]["action_mask"].argmax(axis=1)
        got = vector.step(actions)
        assert data_equivalence(got, singles.step(actions), exact=True)
        truncated.append(got[3].all())
    assert truncated == [False, False, True, False] * 2
    with pytest.raises(ValueError, match="at least 1"):
        make("ataxx", num_envs=2, max_episode_steps=0)


def test_a_vector_resets_only_the_chosen_games(make):
    envs = make("ballfight", num_envs=2)
    first, _ = envs.reset(seed=[2, 4])
    second, *_ = envs.step([0, 0])
    third, _ = envs.reset(seed=[2, 4], options={"reset_mask": np.array([True, False])})
    assert np.array_equal(third, [first[0], second[1]])


def test_a_vector_renders_and_saves(make, tmp_path):
    envs = make("ballfight", num_envs=2, size="1x1", seat=0, render_mode="rgb_array")
    envs.reset(seed=0)
    before = envs.render()
    assert envs.step([0, 0])[2].all()
    assert before[1].shape == (520, 896, 3)
    assert not np.array_equal(before[1], envs.render()[1])
    envs.save_record(tmp_path / "game.json", 1)
    assert json.loads((tmp_path / "game.json").read_text())["setup"]["seed"] == 1


def test_ataxx_arrays_and_actions(make, tmp_path):
    (tmp_path / "a.fen").write_text("6o/7/7/7/7/1-5/x6 x 9 1\n")
    env = make("ataxx", map=tmp_path / "a.fen", seat=0)
    observation, info = env.reset(seed=0)
    assert np.argwhere(observation[:3]).tolist() == [[0, 0, 0], [1, 6, 6], [2, 1, 1]]
    assert (observation[3] == 9).all()
    # Two copies, and five jumps whose sources lie below and to the left.
    legal = [divmod(action, 49) for action in info["action_mask"].nonzero()[0]]
    assert legal == [(0, 1), (0, 7), (1, 16), (2, 15), (3, 14), (6, 9), (8, 2)]
    observation, *_ = env.step(8 * 49 + 2)
    assert np.argwhere(observation[0]).tolist() == [[0, 2]]


@pytest.mark.parametrize("action", [24, 49, 833])
def test_an_illegal_move_loses_ataxx(make, action):
    env = make("ataxx")
    env.reset(seed=1)
    _, reward, over, _, info = env.step(action)
    assert (reward, over, info["faults"], info["rank"]) == (-1, True, 1, 2)


@pytest.mark.parametrize("min_group", [1, 3])
def test_ballfights_mask_has_just_the_shots_that_score(make, min_group):
    envs = make("ballfight", num_envs=49, size="4x3", types=2, min_group=min_group, seat=0)
    observations, info = envs.reset(seed=[1] * 49)
    _, rewards, *_ = envs.step(np.arange(49))
    assert np.array_equal(rewards[:-1] > 0, info["action_mask"][0, :-1])
    assert (rewards[-1], info["action_mask"][0, -1]) == (0, 1)
    assert np.array_equal(observations[0, 1, :4, :3], np.rot90(observations[0, 0, :3, :4], -1))


def test_a_game_that_ends_before_the_first_decision(make):
    env = make("ballfight", types=1, seat=1)
    _, rewards, info = play(env, 0)
    assert (rewards, info["rank"]) == ([0], 2)


def test_pacmans_arrays_follow_the_pacman(make):
    observations, rewards, info = play(make("pacman", rival=None), 2)
    first, last = observations[0], observations[-1]
    assert (first[13].max(), last[13].max(), first[7].max()) == (120, 0, 0)
    assert last[12].max() == -(-info["score"] // 50) > 0
    # The last step is left out, as the game may end on the way to a cell.
    for before, after, reward in zip(observations[:-2], observations[1:-1], rewards[:-1], strict=True):
        here = after[6] == 1
        assert here.sum() == 1
        assert reward >= 5 * before[1][here][0] + 50 * before[2][here][0]
        assert after[0][here] == 0 or after[10][here] > 0


def test_a_rival_may_be_a_program_and_a_broken_one_is_reported(make, tmp_path):
    rival = tmp_path / "rival.py"
    rival.write_text("print('n0x0')\n")
    options = {"rival": f"exec:'{sys.executable}' -S '{rival}'", "size": "2x2", "move_time": "60s", "seat": 1}
    _, _, info = play(make("ballfight", **options), 0)
    assert (info["rival_faults"], info["rival_score"] > 0) == (0, True)

    rival.write_text("1 / 0\n")
    with pytest.warns(botcade.RivalWarning, match="ZeroDivisionError"):
        _, info = make("ballfight", **options).reset(seed=0)
    assert info["rival_faults"] == 1


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("ataxx", {"rival": "nobody"}, "neither a file nor a compiled-in"),
        ("ataxx", {"rival": "human"}, "needs a window"),
        ("pacman", {"rival": ["random"]}, "makes 2 players"),
        ("ataxx", {"seat": 2}, "from 0 to 1"),
        ("ataxx", {"colour": 2}, "unknown flag: --colour"),
        ("ataxx", {"num_envs": 0}, "from 1 to 4096"),
        ("pacman", {"map": ["maps/sprout.txt", "maps/test.txt"]}, "use maps of one size"),
    ],
)
def test_bad_settings(make, game, options, message):
    with pytest.raises(botcade.BotcadeError, match=message):
        make(game, **options)


def test_a_games_name_may_have_capitals():
    with botcade.Env("Pacman") as env:
        assert env.reset(seed=3)[1]["seat"] == 3


def test_a_mistake_leaves_the_games_as_they_were(make):
    envs = make("ballfight", num_envs=2)
    envs.reset(seed=0)
    expected = envs.step([0, 0])
    envs.reset(seed=0)
    for actions, error in [([0, 999], botcade.BotcadeError), ([0], ValueError), ([0.5, 1], TypeError)]:
        with pytest.raises(error):
            envs.step(actions)
    assert data_equivalence(expected, envs.step([0, 0]), exact=True)
    envs.close()
    with pytest.raises(botcade.BotcadeError, match="closed"):
        envs.step([0, 0])


def test_botcade_is_missing(make, monkeypatch, tmp_path):
    monkeypatch.setenv("BOTCADE", str(tmp_path / "nothing"))
    with pytest.raises(botcade.BotcadeError, match="is no program"):
        make("ataxx")
    monkeypatch.delenv("BOTCADE")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(botcade.BotcadeError, match="not on the PATH"):
        make("ataxx")


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_botcade_is_of_another_version(make, monkeypatch, tmp_path):
    other = tmp_path / "botcade"
    other.write_text("#!/bin/sh\nprintf 'a\\17\\0\\0\\0botcade-learn 2'\n")
    other.chmod(0o755)
    monkeypatch.setenv("BOTCADE", str(other))
    with pytest.raises(botcade.BotcadeError, match="install both from the same source"):
        make("ataxx")
